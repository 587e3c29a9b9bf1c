//! `coinop dump`: the definitions that would load.

use clap::Args;

use super::load;
use crate::{
    args::GameArgs, context::CommandContext, failure::CommandResult, finder::PackFinder, terminal::print,
};

#[derive(Args)]
pub(crate) struct DumpArgs {
    #[command(flatten)]
    game: GameArgs,
}

pub(crate) fn dump(args: &DumpArgs, context: &CommandContext) -> CommandResult {
    let program = load(&PackFinder::new(context).game(&args.game.game, &args.game.mods)?.sources)?;
    print(serde_json::to_string_pretty(&program.content().dump())?)
}
