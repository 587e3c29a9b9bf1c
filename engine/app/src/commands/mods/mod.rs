//! `coinop mod`: what the Mods screen does, from a terminal.

mod changes;
mod changing;
mod culprit;
mod download;
mod indexes;
mod install;
mod list;
mod lists;
mod switching;
mod words;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use coinop_home::ChangeRequest;

use self::changing::Changer;
pub(crate) use self::{download::with_progress, indexes::read_indexes, words::Words};
use crate::{context::CommandContext, failure::CommandResult, finder::PackFinder};

#[derive(Args)]
pub(crate) struct ModArgs {
    #[command(subcommand)]
    action: ModAction,
    /// Print the plan, and change nothing
    #[arg(long, global = true)]
    dry_run: bool,
}

#[derive(Subcommand)]
enum ModAction {
    /// Add, remove or list the indexes in which mods are looked for
    #[command(subcommand)]
    Index(indexes::IndexAction),
    /// Look for mods and games in your indexes
    Search(indexes::SearchArgs),
    /// Install a mod or a game, with all that it needs; a new mod is switched on
    Install(install::InstallArgs),
    /// Update to the newest versions that break nothing
    Update {
        /// Only this pack [default: all that came from an index]
        id: Option<String>,
    },
    /// Keep a pack at its version
    Pin {
        /// Its id
        id: String,
    },
    /// Let a pinned pack be updated again
    Unpin {
        /// Its id
        id: String,
    },
    /// Take back the last install, update, removal or import, with no network
    Undo,
    /// List the mods and installed games, with their problems
    List {
        /// List only the mods for this game
        #[arg(long, value_name = "ID")]
        game: Option<String>,
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Switch mods on, with the mods that they require
    Enable(switching::EnableArgs),
    /// Switch mods off
    Disable(switching::DisableArgs),
    /// Write the exact list of a game's mods to a file
    Export(lists::ExportArgs),
    /// Give a game exactly the mods on such a list
    Import {
        /// The list
        file: PathBuf,
    },
    /// Show what each mod adds and changes
    Changes(changes::ChangesArgs),
    /// Find the mod that makes a replay, a recording or a test fail
    Culprit(culprit::CulpritArgs),
    /// Remove mods or games; what they have saved is kept
    Remove {
        /// Their ids
        #[arg(required = true, value_name = "ID")]
        ids: Vec<String>,
    },
}

pub(crate) fn manage(args: &ModArgs, context: &CommandContext) -> CommandResult {
    let finder = PackFinder::with_home(context, Some(context.required_home()?));
    let store = finder.store();
    let is_dry_run = args.dry_run;
    let changer = Changer { finder: &finder, context, is_dry_run };
    match &args.action {
        ModAction::Index(action) => indexes::manage(action, is_dry_run, store, context),
        ModAction::Search(args) => indexes::search(args, &finder, context),
        ModAction::Install(args) => install::install(args, &changer, context),
        ModAction::Update { id } => changer.change(&ChangeRequest::Update(id.clone()), "nothing was updated"),
        ModAction::Pin { id } => switching::pin(id, true, is_dry_run, &finder),
        ModAction::Unpin { id } => switching::pin(id, false, is_dry_run, &finder),
        ModAction::Undo => changer.change(&ChangeRequest::Undo, "nothing was undone"),
        ModAction::List { game, json } => list::list(&finder, game.as_deref(), *json),
        ModAction::Enable(args) => switching::enable(args, is_dry_run, &finder),
        ModAction::Disable(args) => switching::disable(args, is_dry_run, &finder),
        ModAction::Export(args) => lists::export(args, is_dry_run, store, context),
        ModAction::Import { file } => lists::import(file, &changer, context),
        ModAction::Changes(args) => changes::changes(args, &finder, context),
        ModAction::Culprit(args) => culprit::culprit(args, &finder, context),
        ModAction::Remove { ids } => {
            changer.change(&ChangeRequest::Remove(ids.clone()), "nothing was removed")
        }
    }
}
