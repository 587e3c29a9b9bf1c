//! `coinop explain`: where each value of a definition comes from.

use clap::Args;
use coinop_packs::{Explained, ExplainedStep};
use serde_json::json;

use super::load;
use crate::{
    args::GameArgs, context::CommandContext, failure::CommandResult, finder::PackFinder, terminal::print,
};

#[derive(Args)]
pub(crate) struct ExplainArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The definition, such as `sounds/base:click`; a bare id is the game's
    #[arg(value_name = "KIND/ID", value_parser = kind_and_id)]
    definition: (String, String),
}

fn kind_and_id(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('/').map(|(kind, id)| (kind.into(), id.into())).ok_or("write it as KIND/ID")
}

pub(crate) fn explain(args: &ExplainArgs, context: &CommandContext) -> CommandResult {
    let program = load(&PackFinder::new(context).game(&args.game.game, &args.game.mods)?.sources)?;
    let (kind, id) = &args.definition;
    let def = program.content().find_definition(kind, id)?;
    let fields = program.content().explain(&def.kind, &def.id).unwrap_or_default();
    print(format_args!("{kind}/{}", def.id))?;
    for Explained { path, value, steps } in fields {
        print(format_args!("  {path} = {value}"))?;
        for ExplainedStep { action, value, pack, source } in steps {
            let step = format!("{} {value}", json!(action).as_str().unwrap_or_default());
            print(format_args!("    {step:<28} {pack} {source}"))?;
        }
    }
    Ok(())
}
