//! `coinop`, `coinop play` and the watching half of `coinop replay`: the commands that play in a window.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
};

use clap::{Args, value_parser};
use coinop_host::{Options, Outside, Player, Recording};
use coinop_sim::{Program, requests::LaunchGame};

use super::{Outcome, on_big_stack, outside, printer, recorder::Recorder};
use crate::{
    cli::{GameArgs, Global, ServerArgs},
    crash,
    home::Home,
    library::{Game, LAUNCHER, Library},
    window::{self, Ending, Live, Purpose, Rerun, System, Theatre},
};

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    how: How,
    #[command(flatten)]
    server: ServerArgs,
    /// Draw at most this many frames a second; ticks are not affected
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_fps: Option<u32>,
}

#[derive(Args, Default)]
struct How {
    /// Seed the random numbers [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Jump to a point that the game declares, on a throwaway save
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// On closing, write all that was played to this file, for `coinop replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(crate) fn launcher(global: &Global) -> Outcome {
    let game = GameArgs { game: LAUNCHER.into(), mods: Vec::new() };
    play(PlayArgs { game, how: How::default(), server: ServerArgs::default(), max_fps: None }, global)
}

pub(crate) fn play(args: PlayArgs, global: &Global) -> Outcome {
    let PlayArgs { game, how, server, max_fps } = args;
    let home = Home::asked_or_usual(global);
    let (shelf, first) = on_big_stack(|| {
        let library = Library::with_home(global, home.as_ref());
        library.game(&game.game, &game.mods).map(|first| (library.shelf, first))
    })?;
    let mut inputs = Home::inputs(global);
    inputs.add_packs(first.packs.paths());
    let mut recorder = Recorder::new(how.record.as_deref(), &inputs)?;
    window::open(Purpose::Play, move |window| {
        let start = |game: Game, how: &How| {
            start(game, how, home.as_ref(), outside(&shelf, &server, Some(Arc::new(System::default()))))
        };
        let first = start(first, &how)?;
        let mut theatre = Theatre::new(window.wait()?, max_fps, home.as_ref().map(Home::captures));
        // A file that cannot be written is no reason to close the launcher, but it decides the status.
        let mut written = Ok(());
        let mut run = |mut live: Live, recorder: &mut Recorder| {
            let ending = run(&mut theatre, &mut live, recorder, home.as_ref());
            // Also after a failure of the graphics driver, which is when a recording is most wanted.
            let inputs = live.session.inputs();
            if let Err(failure) = recorder.write(&mut live.session, &inputs) {
                written = Err(failure);
            }
            ending
        };
        // The player may have installed or switched something meanwhile.
        let find = |name: &str, mods: &[PathBuf]| Library::of(shelf.clone()).game(name, mods);
        // Only the launcher can ask for another game, and it comes back when that one quits.
        let mut ending = run(first, &mut recorder)?;
        while let Ending::Asked(request) = &ending
            && let Some(LaunchGame { game: picked }) = request.get()
        {
            match find(picked, &[]) {
                Ok(picked) => {
                    if let Ending::Closed = run(start(picked, &How::default())?, &mut Recorder::default())? {
                        break;
                    }
                }
                Err(failure) => failure.report(),
            }
            ending = run(start(find(&game.game, &game.mods)?, &how)?, &mut recorder)?;
        }
        written
    })
}

pub(super) fn watch(recording: Recording, program: Arc<Program>, global: &Global) -> Outcome {
    let home = Home::asked(global);
    window::open(Purpose::Play, move |window| {
        let mut player = Player::new(recording, program, printer())?;
        home.iter().for_each(|home| player.take_volumes_from(&home.saves()));
        let mut rerun = Rerun::new(player);
        Theatre::new(window.wait()?, None, home.as_ref().map(Home::captures)).run(&mut rerun)?;
        rerun.verdict()
    })
}

fn start(game: Game, how: &How, home: Option<&Home>, outside: Outside) -> Outcome<Live> {
    let options = Options {
        // Short enough to type, and to pass through Lua's numbers whole.
        seed: how.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
        saves: home.map(Home::saves),
        start: how.start.clone(),
        games: game.cards,
        record: how.record.is_some(),
        outside: Some(outside),
        ..Options::default()
    };
    Live::start(game.packs, options)
}

fn run(
    theatre: &mut Theatre,
    live: &mut Live,
    recorder: &mut Recorder,
    home: Option<&Home>,
) -> Outcome<Ending> {
    loop {
        if let Some(ending) = crash::catch(|| theatre.run(live)) {
            return ending;
        }
        let was_playing = live.session.program().is_some();
        let replay = live.session.replay_for_report();
        let recording = live.session.abandon();
        if was_playing {
            recorder.keep_from_crash(recording.as_ref());
        }
        let message = crash::report(home.map(Home::folder).as_deref(), replay);
        if !was_playing {
            return Err(message.into());
        }
        live.session.show_crash(message);
    }
}
