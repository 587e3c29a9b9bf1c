//! `coinop serve`: the leaderboard server.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use clap::{Args, value_parser};
use coinop_packs::Manifest;
use coinop_platform::Tasks;
use coinop_scores::{Database, Server, Settings, limits::DEFAULT_RATE};
use coinop_sim::{Date, Program, read_boards};
use coinop_system::{PendingFile, Threads};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::load;
use crate::{
    context::CommandContext,
    failure::CommandResult,
    finder::PackFinder,
    terminal::{log, print},
};

#[derive(Args)]
pub(crate) struct ServeArgs {
    /// Where to listen; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7878")]
    listen: String,
    /// The database [default: scores.db in the player's folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
    /// Keep this game's boards too, beside those of the shipped and installed games; may be repeated
    #[arg(long = "game", value_name = "PATH")]
    games: Vec<String>,
    /// Take at most this many scores a minute from one address
    #[arg(long, value_name = "N", default_value_t = DEFAULT_RATE, value_parser = value_parser!(u32).range(1..))]
    rate: u32,
    /// Take each client's address from the X-Forwarded-For of a proxy
    #[arg(long)]
    behind_proxy: bool,
    /// Take this for today, to try a daily board with `coinop sim`
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Copy the database to this new file and exit; this is safe while a server runs
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

pub(crate) fn serve(args: &ServeArgs, context: &CommandContext) -> CommandResult {
    let file = match &args.db {
        Some(file) => file.clone(),
        None => context.required_home()?.database_file(),
    };
    let name = file.display();
    if let Some(copy) = &args.backup {
        back_up(&file, copy).map_err(|error| format!("cannot copy {name} to {}: {error}", copy.display()))?;
        return print(format_args!("Copied {name} to {}", copy.display()));
    }
    let games = games(args, &PackFinder::with_home(context, context.home()))?;
    let server =
        Server::bind(&args.listen).map_err(|error| format!("cannot listen on {}: {error}", args.listen))?;
    // If the folder cannot be made, opening the database says so.
    let _ = file.parent().map(fs::create_dir_all);
    let database = Database::open(&file).map_err(|error| format!("cannot use {name}: {error}"))?;
    let stopping = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, stopping.clone())?;
    }
    let ids: Vec<&str> = games.iter().map(|game| game.content().game().id()).collect();
    log(format_args!("Keeping the boards of {} in {name}", ids.join(", ")));
    print(format_args!("Listening on http://{}", server.address()?))?;
    let date = args.date;
    let clock = context.platform().clock.clone();
    let settings = Settings {
        games,
        rate: args.rate,
        behind_proxy: args.behind_proxy,
        new_watchdog: || Threads.watchdog(),
        today: Arc::new(move || date.unwrap_or_else(|| clock.today())),
    };
    Ok(server.run(settings, database, || stopping.load(Relaxed))?)
}

fn back_up(database: &Path, copy: &Path) -> Result<(), Box<dyn Error>> {
    // SQLite would take such a file for its own journal.
    let is_journal = |end: &&str| {
        database.file_name().is_some_and(|name| copy.ends_with(format!("{}{end}", name.display())))
    };
    if ["-wal", "-shm", "-journal"].iter().any(is_journal) {
        return Err("that name belongs to the database".into());
    }
    let pending = PendingFile::create_new(copy)?;
    Database::back_up(database, pending.path())?;
    Ok(pending.finish()?)
}

/// A game that is named takes the place of a shipped or installed one with its id, and must be sound.
fn games(args: &ServeArgs, finder: &PackFinder) -> CommandResult<Vec<Arc<Program>>> {
    let mut games: Vec<Arc<Program>> = Vec::new();
    for name in &args.games {
        let program = load(&finder.store().sources(finder.find(name)?, Vec::new()))?;
        if program.boards().is_empty() {
            return Err(format!("`{name}` has no `boards` in its pack.yaml").into());
        }
        games.push(program);
    }
    for pack in finder.catalog().games().filter(|pack| pack.manifest().is_some_and(has_boards)) {
        if games.iter().all(|game| game.content().pack(&pack.id).is_none()) {
            games.extend(load(&finder.store().sources(pack.source.clone(), Vec::new())).ok());
        }
    }
    Ok(games)
}

fn has_boards(game: &Manifest) -> bool {
    read_boards(game).is_ok_and(|boards| !boards.is_empty())
}
