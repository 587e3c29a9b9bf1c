//! `coinop mod`: what the Mods screen does, from a terminal.

mod list;

use std::{fs, path::Path};

use clap::{Args, Subcommand, value_parser};
use coinop_host::Installed;
use coinop_packs::PackKind;

use super::{Outcome, log, pack::sha256, say};
use crate::{
    cli::Global,
    download::{download, is_url},
    home::Home,
    library::Library,
};

#[derive(Args)]
pub(crate) struct ModArgs {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Install or update a mod or a game; a new mod is switched on
    Install(InstallArgs),
    /// List the mods and installed games, with their problems
    List {
        /// Only those for this game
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

pub(crate) fn manage(args: &ModArgs, global: &Global) -> Outcome {
    let library = Library::with_home(global, Some(&Home::required(global)?));
    match &args.action {
        Action::Install(args) => install(args, &library),
        Action::List { game, json } => list::list(&library, game.as_deref(), *json),
        Action::Enable(args) => switch(args, true, &library),
        Action::Disable(args) => switch(args, false, &library),
        Action::Remove { ids } => ids.iter().try_for_each(|id| {
            library.shelf.remove(id)?;
            say(format_args!("Removed `{id}`. What it has saved is kept."))
        }),
    }
}

fn install(args: &InstallArgs, library: &Library) -> Outcome {
    let source = &args.source;
    let installed = match &args.sha256 {
        _ if is_url(source) => install_zip(args, &download(source, args.max_size << 20)?, library),
        Some(_) if Path::new(source).is_dir() => {
            return Err("only a zip has a SHA-256, and this is a folder".into());
        }
        Some(_) => {
            let zip = fs::read(source).map_err(|error| format!("cannot read {source}: {error}"))?;
            install_zip(args, &zip, library)
        }
        None => library.shelf.install(Path::new(source)),
    };
    let Installed { manifest, replaced } =
        installed.map_err(|reasons| format!("{source} was not installed: {reasons}"))?;
    let (id, version) = (&manifest.id, &manifest.version);
    match replaced {
        Some(old) => say(format_args!("Updated `{id}` from {old} to {version}."))?,
        None if manifest.kind == PackKind::Game => say(format_args!("Installed the game `{id}` {version}."))?,
        None => say(format_args!("Installed the mod `{id}` {version}, and switched it on."))?,
    }
    warn_of_problems(library, id);
    Ok(())
}

fn install_zip(args: &InstallArgs, zip: &[u8], library: &Library) -> Result<Installed, String> {
    match args.sha256.as_ref().map(|wanted| (wanted, sha256(zip))) {
        Some((wanted, found)) if *wanted != found => Err(format!("its SHA-256 is {found}, not {wanted}")),
        _ => library.shelf.install_zip(&args.source, zip),
    }
}

fn switch(args: &SwitchArgs, on: bool, library: &Library) -> Outcome {
    let game = args.game.as_deref().map(|name| list::game_named(library, name)).transpose()?;
    for id in &args.ids {
        let item = library.stock.find_mod(id)?;
        if let Some(game) = game.as_ref().filter(|game| on && !library.stock.is_offered(item, game)) {
            let lack = library.stock.lack(item, Some(&game.id));
            let reason = lack.map_or_else(|| format!("it is not for `{}`", game.id), |lack| lack.message);
            return Err(format!("`{id}` cannot be switched on: {reason}").into());
        }
    }
    for id in &args.ids {
        library.shelf.switch(id, game.as_ref().map(|game| game.id.as_str()), on)?;
        let scope = game.as_ref().map(|game| format!(" for `{}`", game.id)).unwrap_or_default();
        say(format_args!("Switched `{id}` {}{scope}.", if on { "on" } else { "off" }))?;
    }
    args.ids.iter().filter(|_| on).for_each(|id| warn_of_problems(library, id));
    Ok(())
}

/// With the shelf as it is now.
fn warn_of_problems(library: &Library, id: &str) {
    let listings = list::listings(&Library::of(library.shelf.clone()), None);
    listings.iter().filter(|it| it.item.id == id).flat_map(|it| &it.problems).for_each(log);
}

fn digest(text: &str) -> Result<String, &'static str> {
    let is_sound = text.len() == 64 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_sound.then(|| text.to_ascii_lowercase()).ok_or("a SHA-256 is 64 hex digits")
}
