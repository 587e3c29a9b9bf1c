//! `coinop sim`: plays without a window, from commands on standard input.

use std::{
    error::Error,
    io,
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
};

use clap::{Args, ValueEnum};
use coinop_desktop::shutdown;
use coinop_home::ProtectedFiles;
use coinop_platform::{WriteError, memory::MemoryDesktop};
use coinop_runtime::{Game, LaunchOptions, Reach, Runtime, RuntimeOptions};
use coinop_sim::{Date, NativeCode};
use coinop_testkit::{Command, DEFAULT_DATE, Driver};
use serde_json::Value;

use super::{catch_signals, exit_files::ExitFiles};
use crate::{
    args::{GameArgs, ServerArgs},
    context::CommandContext,
    crash,
    failure::{CommandResult, Failure},
    finder::{FoundGame, PackFinder},
    terminal::{log, log_problems, print},
};

const MAX_LINES_READ_AHEAD: usize = 64;

#[derive(Args)]
pub(crate) struct SimArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Seed the random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Jump to one of the game's `starts`, on an empty save that is thrown away
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// What the game takes for today
    #[arg(long, value_name = "YYYY-MM-DD", default_value = DEFAULT_DATE)]
    date: Date,
    /// Write a recording of everything since launch
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    server: ServerArgs,
    /// Which Lua functions run as native code. The result must be the same with each
    #[arg(long, value_name = "WHICH", default_value = "busy")]
    native: NativeFunctions,
}

#[derive(Clone, Copy, ValueEnum)]
enum NativeFunctions {
    Busy,
    All,
    None,
}

pub(crate) fn sim(args: &SimArgs, context: &CommandContext) -> CommandResult {
    let desktop = Arc::new(MemoryDesktop::default());
    let context = &context.with_desktop(desktop.clone());
    let finder = PackFinder::new(context);
    let FoundGame { sources, cards } = finder.game(&args.game.game, &args.game.mods)?;
    let mut protected = context.protected_files();
    protected.add_packs(sources.paths());
    protected.add("/dev/stdin", "where the commands come from");
    let mut exit_files = ExitFiles::new(args.record.as_deref(), &protected)?;
    catch_signals()?;

    let launch = LaunchOptions {
        seed: args.seed,
        start: args.start.clone(),
        games: cards,
        date: Some(args.date),
        record: args.record.is_some(),
        native_code: match args.native {
            NativeFunctions::Busy => NativeCode::Busy,
            NativeFunctions::All => NativeCode::All,
            NativeFunctions::None => NativeCode::None,
        },
        ..LaunchOptions::default()
    };
    let reach = Reach::Everything { store: finder.store().clone(), server: args.server.setting() };
    let runtime = Runtime::new(sources, RuntimeOptions { reach, ..context.runtime_options(launch) });
    let mut driver = Driver::new(runtime, desktop, shutdown::flag());
    log_problems(&driver.runtime().take_new_problems());

    let played = crash::catch(|| {
        let played = play(&mut driver, args, &mut protected);
        driver.finish();
        played
    });
    let played = played.unwrap_or_else(|| Err(exit_files.report_crash(driver.runtime()).into()));
    let written = exit_files.write(driver.runtime(), &protected, context);
    driver.finish_sending();
    log_problems(&driver.runtime().take_new_problems());
    played?;
    written?;
    if driver.runtime().game().is_stopped() { Err(Failure::REPORTED) } else { Ok(()) }
}

fn play(driver: &mut Driver, args: &SimArgs, protected: &mut ProtectedFiles) -> CommandResult {
    let lines = read_lines()?;
    let mut number = 0;
    while !driver.has_quit() {
        if driver.is_interrupted() {
            return Err("stopped by a signal".into());
        }
        let line = match lines.recv_timeout(shutdown::CHECK_INTERVAL) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => {
                driver.runtime().with_game(Game::retry_saving);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => break,
        };
        number += 1;
        let answer = execute(line, driver, args, protected);
        log_problems(&driver.runtime().take_new_problems());
        if let Some(note) = driver.take_note() {
            log(format_args!("note: {note}"));
        }
        if let Some(answer) = answer.map_err(|reason| format!("line {number}: {reason}"))? {
            print(answer)?;
        }
    }
    Ok(())
}

fn execute(
    line: io::Result<String>,
    driver: &mut Driver,
    args: &SimArgs,
    protected: &mut ProtectedFiles,
) -> Result<Option<Value>, Box<dyn Error>> {
    let Some(command) = Command::parse(&line?)? else { return Ok(None) };
    check_files(&command, args, protected)?;
    Ok(driver.execute(command)?)
}

/// On another thread, since a signal does not end a wait for input.
fn read_lines() -> io::Result<Receiver<io::Result<String>>> {
    let (sender, lines) = mpsc::sync_channel(MAX_LINES_READ_AHEAD);
    let read = move || {
        for line in io::stdin().lines() {
            if sender.send(line).is_err() {
                return;
            }
        }
    };
    thread::Builder::new().name("input".into()).spawn(read)?;
    Ok(lines)
}

/// The driver looks after the packs and the player's data, and knows nothing of these other files.
fn check_files(command: &Command, args: &SimArgs, protected: &mut ProtectedFiles) -> Result<(), WriteError> {
    match command {
        Command::Screenshot(file, _) => {
            let mut protected = protected.clone();
            if let Some(recording) = &args.record {
                protected.add(recording, "where `--record` writes");
            }
            protected.check(file)
        }
        Command::Drop(file) => {
            protected.add_packs([file]);
            Ok(())
        }
        _ => Ok(()),
    }
}
