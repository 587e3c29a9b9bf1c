//! `coinop sim`: plays without a window, from commands on standard input.

use std::{
    fs::{self, File},
    io::{self, BufRead},
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_host::{Command, Console, Options, Session};

use super::{Failure, Outcome, camera::camera, log_problems, outside, printer, say};
use crate::{
    cli::{GameArgs, Global, ServerArgs},
    crash,
    home::Home,
    library::{Game, Library},
};

#[derive(Args)]
pub(crate) struct SimArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Seed the random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Jump to a point that the game declares, on a throwaway save
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// Write a recording of everything since launch
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    server: ServerArgs,
}

pub(crate) fn sim(args: &SimArgs, global: &Global) -> Outcome {
    let library = Library::new(global);
    let Game { packs, cards } = library.game(&args.game.game, &args.game.mods)?;
    if let Some(file) = &args.record {
        check_writable(file)?;
    }
    let options = Options {
        seed: args.seed,
        saves: Home::asked(global).map(|home| home.saves()),
        start: args.start.clone(),
        games: cards,
        record: args.record.is_some(),
        outside: Some(outside(&library.shelf, &args.server, None)),
        ..Options::default()
    };
    let mut console = Console::new(Session::new(packs, options, printer()), camera());
    log_problems(&console.session.take_new_problems());
    let Some(played) = crash::catch(|| play(&mut console)) else {
        return Err(crash::report(library.shelf.home.as_deref(), console.session.abandon()).into());
    };
    console.finish();
    let recorded = args.record.as_deref().map(|file| write_recording(&mut console.session, file));
    log_problems(&console.session.take_new_problems());
    played?;
    recorded.transpose()?;
    if console.session.is_stopped() { Err(Failure::REPORTED) } else { Ok(()) }
}

pub(crate) fn write_recording(session: &mut Session, file: &Path) -> Outcome {
    let recording = session.recording().ok_or("the game never started, so there is no recording")?;
    recording.to_bytes().and_then(|bytes| fs::write(file, bytes)).map_err(|error| unwritable(file, &error))
}

/// Finds out before the game is played, and leaves the file as it was.
pub(crate) fn check_writable(file: &Path) -> Outcome {
    let existed = file.symlink_metadata().is_ok();
    File::options().append(true).create(true).open(file).map_err(|error| unwritable(file, &error))?;
    if !existed {
        fs::remove_file(file)?;
    }
    Ok(())
}

fn unwritable(file: &Path, error: &io::Error) -> Failure {
    format!("cannot write {}: {error}", file.display()).into()
}

fn play(console: &mut Console) -> Outcome {
    for (line, number) in io::stdin().lock().lines().zip(1..) {
        let command = line.map_err(|error| error.to_string()).and_then(|line| Command::parse(&line));
        let answer = command.and_then(|command| command.map_or(Ok(None), |command| console.execute(command)));
        log_problems(&console.session.take_new_problems());
        if let Some(answer) = answer.map_err(|reason| format!("line {number}: {reason}"))? {
            say(answer)?;
        }
        if console.has_quit() {
            break;
        }
    }
    Ok(())
}
