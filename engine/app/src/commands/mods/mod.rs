//! `coinop mod`: what the Mods screen does, from a terminal.

mod changes;
mod culprit;
mod download;
mod list;

use std::{fmt::Display, fs, path::Path};

use clap::{Args, Subcommand, value_parser};
use coinop_home::Installation;
use coinop_packs::PackKind;

use self::download::{download, web_address};
use super::pack::sha256;
use crate::{
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::PackFinder,
    terminal::{log_problems, print},
};

#[derive(Args)]
pub(crate) struct ModArgs {
    #[command(subcommand)]
    action: ModAction,
}

#[derive(Subcommand)]
enum ModAction {
    /// Install or update a mod or a game; a new mod is switched on
    Install(InstallArgs),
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
    Enable(SwitchArgs),
    /// Switch mods off
    Disable(SwitchArgs),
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

#[derive(Args)]
struct InstallArgs {
    /// A zip, a folder, or the http or https address of a zip
    source: String,
    /// Refuse a zip unless this is its SHA-256
    #[arg(long, value_name = "HEX", value_parser = digest)]
    sha256: Option<String>,
    /// The most to download, in MiB
    #[arg(long, value_name = "N", default_value_t = 128, value_parser = value_parser!(u64).range(1..=4096))]
    max_size: u64,
}

#[derive(Args)]
struct SwitchArgs {
    /// Their ids
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,
    /// Only for this game [default: for every game]
    #[arg(long, value_name = "ID")]
    game: Option<String>,
}

pub(crate) fn manage(args: &ModArgs, context: &CommandContext) -> CommandResult {
    let finder = PackFinder::with_home(context, Some(context.required_home()?));
    match &args.action {
        ModAction::Install(args) => install(args, &finder, context),
        ModAction::List { game, json } => list::list(&finder, game.as_deref(), *json),
        ModAction::Enable(args) => switch(args, true, &finder),
        ModAction::Disable(args) => switch(args, false, &finder),
        ModAction::Changes(args) => changes::changes(args, &finder, context),
        ModAction::Culprit(args) => culprit::culprit(args, &finder, context),
        ModAction::Remove { ids } => remove(ids, &finder),
    }
}

fn remove(ids: &[String], finder: &PackFinder) -> CommandResult {
    for id in ids {
        finder.store().remove(id)?;
        print(format_args!("Removed `{id}`. What it has saved is kept."))?;
    }
    Ok(())
}

fn install(args: &InstallArgs, finder: &PackFinder, context: &CommandContext) -> CommandResult {
    let source = &args.source;
    let Installation { manifest, replaced } = if let Some(url) = web_address(source)? {
        let zip = download(&*context.platform().http, url, source, args.max_size << 20)?;
        install_zip(args, &zip, finder)?
    } else if args.sha256.is_none() {
        finder.store().install(Path::new(source)).map_err(|error| not_installed(source, error))?
    } else if Path::new(source).is_dir() {
        return Err("only a zip has a SHA-256, and this is a folder".into());
    } else {
        let zip = fs::read(source).map_err(|error| format!("cannot read {source}: {error}"))?;
        install_zip(args, &zip, finder)?
    };
    let id = &manifest.id;
    let version = &manifest.version;
    match replaced {
        Some(old) => print(format_args!("Updated `{id}` from {old} to {version}."))?,
        None if manifest.kind == PackKind::Game => {
            print(format_args!("Installed the game `{id}` {version}."))?
        }
        None => print(format_args!("Installed the mod `{id}` {version}, and switched it on."))?,
    }
    warn_of_problems(finder, id);
    Ok(())
}

fn install_zip(args: &InstallArgs, zip: &[u8], finder: &PackFinder) -> CommandResult<Installation> {
    if let Some(wanted) = &args.sha256 {
        let found = sha256(zip);
        if found != *wanted {
            return Err(not_installed(&args.source, format_args!("its SHA-256 is {found}, not {wanted}")));
        }
    }
    finder.store().install_zip(&args.source, zip).map_err(|error| not_installed(&args.source, error))
}

fn not_installed(source: &str, reason: impl Display) -> Failure {
    format!("{source} was not installed: {reason}").into()
}

fn switch(args: &SwitchArgs, on: bool, finder: &PackFinder) -> CommandResult {
    let game = list::game_named(finder, args.game.as_deref())?;
    for id in &args.ids {
        let pack = finder.catalog().find_mod(id)?;
        if on
            && let Some(game) = &game
            && !finder.catalog().is_offered(pack, game)
        {
            let missing = finder.catalog().missing_requirement(pack, Some(&game.id));
            let reason =
                missing.map_or_else(|| format!("it is not for `{}`", game.id), |missing| missing.message);
            return Err(format!("`{id}` cannot be switched on: {reason}").into());
        }
    }
    for id in &args.ids {
        finder.store().switch(id, game.as_ref().map(|game| game.id.as_str()), on)?;
        let scope = game.as_ref().map(|game| format!(" for `{}`", game.id)).unwrap_or_default();
        print(format_args!("Switched `{id}` {}{scope}.", if on { "on" } else { "off" }))?;
    }
    if on {
        for id in &args.ids {
            warn_of_problems(finder, id);
        }
    }
    Ok(())
}

/// With the packs as they are now.
fn warn_of_problems(finder: &PackFinder, id: &str) {
    for listing in list::listings(&finder.refreshed(), None) {
        if listing.pack.id == id {
            log_problems(&listing.problems);
        }
    }
}

fn digest(text: &str) -> Result<String, &'static str> {
    let is_sound = text.len() == 64 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_sound.then(|| text.to_ascii_lowercase()).ok_or("a SHA-256 is 64 hex digits")
}
