//! `coinop dump`: the definitions that would load.

use clap::Args;

use super::{Outcome, load, say};
use crate::{
    cli::{GameArgs, Global},
    library::Library,
};

#[derive(Args)]
pub(crate) struct DumpArgs {
    #[command(flatten)]
    game: GameArgs,
}

pub(crate) fn dump(args: &DumpArgs, global: &Global) -> Outcome {
    let program = load(&Library::new(global).game(&args.game.game, &args.game.mods)?.packs)?;
    say(serde_json::to_string_pretty(&program.content().dump())?)
}
