//! `coinop mod changes`: what each mod of a game adds, patches and handles.

use std::path::PathBuf;

use clap::Args;
use coinop_home::ModChanges;
use serde_json::json;

use crate::{
    commands::target::add_required_mods,
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::{PackFinder, readable},
    terminal::{log_problems, print},
};

#[derive(Args)]
pub(super) struct ChangesArgs {
    /// One mod, by its id or its path, even if it is off [default: each mod that is on]
    id: Option<PathBuf>,
    /// The id of a shipped or installed game, or the path of a folder or zip
    #[arg(long, value_name = "GAME")]
    game: String,
    /// Print the changes as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn changes(args: &ChangesArgs, finder: &PackFinder, context: &CommandContext) -> CommandResult {
    let mut sources = finder.game(&args.game, args.id.as_slice())?.sources;
    let mut wanted = None;
    if let Some(source) = sources.mods.first() {
        wanted = Some(readable(source.open())?);
        add_required_mods(&mut sources, finder, context);
    }
    let loaded = sources.prepare();
    let Some(mut mods) = ModChanges::of_each(&loaded, &context.platform().tasks.watchdog()) else {
        log_problems(&loaded.problems);
        return Err(Failure::REPORTED);
    };
    if let Some(wanted) = &wanted {
        mods.retain(|changes| changes.id == wanted.id());
    }
    if args.json {
        return print(json!({"mods": mods}));
    }
    if mods.is_empty() {
        return print(format_args!("No mod is on for `{}`.", args.game));
    }
    for changes in &mods {
        print(format_args!("{} {}", changes.id, changes.version))?;
        for (verb, what) in lines(changes) {
            print(format_args!("  {verb:<8} {what}"))?;
        }
        log_problems(&changes.problems);
    }
    Ok(())
}

fn lines(changes: &ModChanges) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    lines.extend(changes.added.iter().map(|definition| ("adds", definition.clone())));
    for patch in &changes.patched {
        lines.push(("patches", format!("{} {}", patch.definition, patch.operation())));
    }
    lines.extend(changes.deleted.iter().map(|definition| ("deletes", definition.clone())));
    lines.extend(changes.hooks.iter().map(|hook| ("hooks", hook.clone())));
    lines.extend(changes.events.iter().map(|event| ("hears", event.clone())));
    if !changes.handlers.is_empty() {
        lines.push(("runs", changes.handlers.join(", ")));
    }
    if lines.is_empty() {
        lines.push(("changes", "nothing".into()));
    }
    lines
}
