//! `coinop explain`: where each value of a definition comes from.

use clap::Args;
use coinop_packs::{Content, Explained, ExplainedStep, nearest};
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
    let (id, fields) = find(program.content(), kind, id)?;
    print(format_args!("{kind}/{id}"))?;
    for Explained { path, value, steps } in fields {
        print(format_args!("  {path} = {value}"))?;
        for ExplainedStep { action, value, pack, file, line } in steps {
            let step = format!("{} {value}", json!(action).as_str().unwrap_or_default());
            print(format_args!("    {step:<28} {pack} {file}:{line}"))?;
        }
    }
    Ok(())
}

fn find(content: &Content, kind: &str, id: &str) -> CommandResult<(String, Vec<Explained>)> {
    let game = content.game().id();
    let hint =
        |found: Option<&str>| found.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
    let full_kind = content.kind(kind).map(|kind| kind.name()).or_else(|| content.kind_name(game, kind));
    let full_kind = full_kind.ok_or_else(|| {
        let dump = content.dump();
        let names = dump.as_object().into_iter().flat_map(|kinds| kinds.keys().map(String::as_str));
        format!("there is no kind `{kind}`{}", hint(nearest(kind, names)))
    })?;
    let full_id = if id.contains(':') { id.into() } else { format!("{game}:{id}") };
    let fields = content.explain(full_kind, &full_id).ok_or_else(|| {
        let ids = || content.defs(full_kind).map(|(id, _)| id);
        let namesake = ids().find(|other| other.split_once(':').is_some_and(|(_, bare)| bare == id));
        format!(
            "there is no `{full_id}` among `{kind}`{}",
            hint(namesake.or_else(|| nearest(&full_id, ids())))
        )
    })?;
    Ok((full_id, fields))
}
