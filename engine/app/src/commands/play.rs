//! `coinop play`, and `coinop` alone, which plays the launcher.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use clap::{Args, value_parser};
use coinop_desktop::{Exit, GameFrontend, MainLoop, WindowPurpose};
use coinop_home::{LAUNCHER, PackStore};
use coinop_runtime::{LaunchOptions, Reach, RuntimeOptions};

use super::{exit_files::ExitFiles, in_window, on_big_stack};
use crate::{
    args::{GameArgs, ServerArgs},
    context::CommandContext,
    crash,
    failure::CommandResult,
    finder::{FoundGame, PackFinder},
    terminal::{TerminalLog, log_failure},
};

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    launch: LaunchArgs,
    #[command(flatten)]
    server: ServerArgs,
    /// Draw at most this many frames a second; ticks are not affected
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_fps: Option<u32>,
    /// In an exported game, let F1 open the developer's overlay, as it always does elsewhere
    #[arg(long)]
    overlay: bool,
}

#[derive(Args, Default)]
struct LaunchArgs {
    /// Seed the random numbers [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Jump to one of the game's `starts`, on an empty save that is thrown away
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// On closing, write a recording to this file, for `coinop replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(crate) fn launcher(context: &CommandContext) -> CommandResult {
    let game = GameArgs { game: LAUNCHER.into(), mods: Vec::new() };
    play(
        PlayArgs {
            game,
            launch: LaunchArgs::default(),
            server: ServerArgs::default(),
            max_fps: None,
            overlay: false,
        },
        context,
    )
}

pub(crate) fn play(args: PlayArgs, context: &CommandContext) -> CommandResult {
    let (store, first) = on_big_stack(|| {
        let finder = PackFinder::with_home(context, context.home());
        Ok((finder.store().clone(), finder.game(&args.game.game, &args.game.mods)?))
    })?;
    let mut protected = context.protected_files();
    protected.add_packs(first.sources.paths());
    let exit_files = ExitFiles::new(args.launch.record.as_deref(), &protected)?;
    let has_overlay = args.overlay || !context.is_exported_game();
    let context = context.clone();
    in_window(WindowPurpose::Play, move |window| {
        let context = context.with_window(window.desktop());
        let games = GameStarter { context, store, server: args.server.clone(), has_overlay };
        // The game starts while the window opens.
        let first = games.start(first, &args.launch)?;
        let main_loop = MainLoop::new(window.wait()?, args.max_fps, games.context.home(), &TerminalLog);
        PlayWindow { games, main_loop, written: Ok(()) }.play_until_closed(first, exit_files, &args)
    })
}

struct GameStarter {
    context: CommandContext,
    store: PackStore,
    server: ServerArgs,
    has_overlay: bool,
}

impl GameStarter {
    /// Looks afresh, since the player may have installed or switched something meanwhile.
    fn find(&self, name: &str, mods: &[PathBuf]) -> CommandResult<FoundGame> {
        PackFinder::of_store(&self.context, self.store.clone()).game(name, mods)
    }

    fn start(&self, game: FoundGame, args: &LaunchArgs) -> CommandResult<GameFrontend> {
        let launch = LaunchOptions {
            // Short enough to type, and to pass through Lua's numbers whole.
            seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
            start: args.start.clone(),
            games: game.cards,
            record: args.record.is_some(),
            date: Some(self.context.platform().clock.today()),
            ..LaunchOptions::default()
        };
        let reach = Reach::Everything { store: self.store.clone(), server: self.server.setting() };
        let mut options = RuntimeOptions { reach, ..self.context.runtime_options(launch) };
        options.launch.language = self.context.players_language();
        Ok(GameFrontend::start(game.sources, options, self.has_overlay, &TerminalLog)?)
    }
}

/// A window in which games are played one after another.
struct PlayWindow {
    games: GameStarter,
    main_loop: MainLoop,
    /// A file that cannot be written is no reason to close the launcher, but it decides the status.
    written: CommandResult,
}

impl PlayWindow {
    /// Only the launcher can ask for another game, and it comes back when that one quits.
    fn play_until_closed(
        mut self,
        first: GameFrontend,
        mut exit_files: ExitFiles,
        args: &PlayArgs,
    ) -> CommandResult {
        let mut exit = self.play(first, &mut exit_files)?;
        while let Exit::Launch(picked) = exit {
            match self.games.find(&picked, &[]) {
                Ok(picked) => {
                    let game = self.games.start(picked, &LaunchArgs::default())?;
                    if let Exit::Closed = self.play(game, &mut ExitFiles::default())? {
                        break;
                    }
                }
                Err(failure) => log_failure(&failure),
            }
            let launcher = self.games.find(&args.game.game, &args.game.mods)?;
            let launcher = self.games.start(launcher, &args.launch)?;
            exit = self.play(launcher, &mut exit_files)?;
        }
        self.written
    }

    fn play(&mut self, mut game: GameFrontend, exit_files: &mut ExitFiles) -> CommandResult<Exit> {
        let exit = self.run_through_crashes(&mut game, exit_files);
        // Also after a failure of the graphics driver, which is when a recording is most wanted.
        let protected = game.runtime().protected_files();
        if let Err(failure) = exit_files.write(game.runtime(), &protected, &self.games.context) {
            self.written = Err(failure);
        }
        exit
    }

    /// After a panic it shows the error screen. If even that panics, it gives up.
    fn run_through_crashes(
        &mut self,
        game: &mut GameFrontend,
        exit_files: &mut ExitFiles,
    ) -> CommandResult<Exit> {
        loop {
            if let Some(exit) = crash::catch(|| self.main_loop.run(game)) {
                return Ok(exit?);
            }
            let runtime = game.runtime();
            let was_playing = runtime.game().program().is_some();
            let message = exit_files.report_crash(runtime);
            if !was_playing {
                return Err(message.into());
            }
            runtime.with_game(|game| game.show_crash(message));
        }
    }
}
