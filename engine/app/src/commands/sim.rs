//! `coinop sim`: plays without a window, from commands on standard input.

use std::{
    io,
    path::PathBuf,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
};

use clap::Args;
use coinop_host::{Command, Console, Inputs, Options, Session};

use super::{Failure, Outcome, camera::camera, log_problems, outside, printer, recorder::Recorder, say};
use crate::{
    cli::{GameArgs, Global, ServerArgs},
    crash, ending,
    home::Home,
    library::{Game, Library},
};

const MAX_LINES_READ_AHEAD: usize = 64;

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
    let mut inputs = Home::inputs(global);
    inputs.add_packs(packs.paths());
    inputs.add("/dev/stdin", "where the commands come from");
    let mut recorder = Recorder::new(args.record.as_deref(), &inputs)?;
    let interrupted = ending::listen(ending::MAX_CLOSING_TIME_WITHOUT_A_WINDOW)?;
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
    console.interrupted = interrupted;
    log_problems(&console.session.take_new_problems());
    let played = crash::catch(|| {
        let played = play(&mut console, args, &mut inputs);
        console.finish();
        played
    });
    let played = played.unwrap_or_else(|| {
        let replay = console.session.replay_for_report();
        recorder.keep_from_crash(console.session.abandon().as_ref());
        Err(crash::report(library.shelf.home.as_deref(), replay).into())
    });
    let written = recorder.write(&mut console.session, &inputs);
    console.finish_sending();
    log_problems(&console.session.take_new_problems());
    played.and(written)?;
    if console.session.is_stopped() { Err(Failure::REPORTED) } else { Ok(()) }
}

fn play(console: &mut Console, args: &SimArgs, inputs: &mut Inputs) -> Outcome {
    let lines = read_lines()?;
    let mut number = 0;
    while !console.has_quit() {
        if console.is_interrupted() {
            return Err("stopped by a signal".into());
        }
        let line = match lines.recv_timeout(ending::CHECK_INTERVAL) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        number += 1;
        let answer = line.map_err(|error| error.to_string()).and_then(|line| {
            let Some(command) = Command::parse(&line)? else { return Ok(None) };
            check_files(&command, args, inputs)?;
            console.execute(command)
        });
        log_problems(&console.session.take_new_problems());
        if let Some(answer) = answer.map_err(|reason| format!("line {number}: {reason}"))? {
            say(answer)?;
        }
    }
    Ok(())
}

/// On another thread, since a signal does not end a wait for input.
fn read_lines() -> io::Result<Receiver<io::Result<String>>> {
    let (sender, lines) = mpsc::sync_channel(MAX_LINES_READ_AHEAD);
    let read = move || io::stdin().lines().try_for_each(|line| sender.send(line)).is_ok();
    thread::Builder::new().name("input".into()).spawn(read)?;
    Ok(lines)
}

/// The console looks after the packs and the player's data, and knows nothing of these other files.
fn check_files(command: &Command, args: &SimArgs, inputs: &mut Inputs) -> Result<(), String> {
    match command {
        Command::Screenshot(file, _) => {
            let mut inputs = inputs.clone();
            if let Some(recording) = &args.record {
                inputs.add(recording, "where `--record` writes");
            }
            inputs.check(file)
        }
        Command::Drop(file) => {
            inputs.add_packs([file]);
            Ok(())
        }
        _ => Ok(()),
    }
}
