//! The command line. Wrong usage ends with status 2, a failure with 1.

use std::{env, ffi::OsString, path::PathBuf, process};

use clap::{
    Args, Parser, Subcommand,
    builder::{OsStringValueParser, TypedValueParser},
};
use coinop_packs::Pack;

use crate::commands::{
    Outcome,
    bench::{self, BenchArgs},
    check::{self, CheckArgs},
    completions::{self, CompletionsArgs},
    dump::{self, DumpArgs},
    explain::{self, ExplainArgs},
    export::{self, ExportArgs},
    mods::{self, ModArgs},
    new::{self, NewArgs},
    on_big_stack,
    pack::{self, PackIntoArgs},
    play::{self, PlayArgs},
    refresh::{self, RefreshArgs},
    replay::{self, ReplayArgs},
    serve::{self, ServeArgs},
    sim::{self, SimArgs},
    test::{self, TestArgs},
};
use crate::{home::Home, terminal};

/// 2D games that anyone can change while they run. Without a command, opens the launcher.
#[derive(Parser)]
#[command(name = "coinop", version)]
pub(crate) struct Cli {
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args, Clone)]
pub(crate) struct Global {
    /// Keep saves and other data of the player in this folder
    #[arg(long, global = true, env = "COINOP_HOME", value_name = "DIR", value_parser = any_path())]
    home: Option<PathBuf>,
    /// Load `base` from this folder, and the shipped games from its `games` folder
    #[arg(long, global = true, env = "COINOP_BASE", value_name = "PATH", value_parser = any_path(), hide = true)]
    base: Option<PathBuf>,
    /// The game that this executable was exported with.
    #[arg(skip)]
    pub(crate) exported: Option<Pack>,
}

/// An empty variable counts as unset, where clap would call it wrong usage.
impl Global {
    pub(crate) fn home(&self) -> Option<PathBuf> {
        self.home.clone().filter(|path| !path.as_os_str().is_empty())
    }

    pub(crate) fn base(&self) -> Option<PathBuf> {
        self.base.clone().filter(|path| !path.as_os_str().is_empty())
    }
}

fn any_path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(PathBuf::from)
}

/// A game and its mods.
#[derive(Args, Clone)]
pub(crate) struct GameArgs {
    /// The id of a shipped or installed game, or the path of a folder or zip
    pub(crate) game: String,
    /// Load a mod from a folder or zip, or by its id; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    pub(crate) mods: Vec<PathBuf>,
}

#[derive(Args, Clone, Default)]
pub(crate) struct ServerArgs {
    /// The leaderboard server, in place of the one in the settings; "" for none
    #[arg(long, value_name = "URL", value_parser = address)]
    server: Option<String>,
}

impl ServerArgs {
    /// As `Outside::server` takes it.
    pub(crate) fn given(&self) -> Option<Option<String>> {
        self.server.clone().map(|address| Some(address).filter(|address| !address.is_empty()))
    }
}

fn address(typed: &str) -> Result<String, String> {
    coinop_host::server_address(typed).map(Option::unwrap_or_default)
}

/// A game or a mod to work on.
#[derive(Args, Clone)]
pub(crate) struct PackArgs {
    /// `base`, the id of a shipped or installed pack, or the path of a game or mod
    pub(crate) pack: String,
    /// The game that a mod goes with, if that is not a shipped one
    #[arg(long, value_name = "PATH")]
    pub(crate) game: Option<String>,
    /// Load a mod from a folder or zip, or by its id; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    pub(crate) mods: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window; packs that are folders reload as they change
    Play(PlayArgs),
    /// Play without a window, from commands on standard input
    Sim(SimArgs),
    /// List every problem of a game or mod
    Check(CheckArgs),
    /// Print the definitions that would load, as JSON
    Dump(DumpArgs),
    /// Show where each value of a definition comes from
    Explain(ExplainArgs),
    /// Make a working game or mod, with a test and editor support
    New(NewArgs),
    /// Write a pack's JSON Schemas and Lua stubs again, for an editor
    Refresh(RefreshArgs),
    /// Run a pack's Lua tests
    Test(TestArgs),
    /// Watch, verify or export a recording or a run's replay
    Replay(ReplayArgs),
    /// Measure how long a frame takes
    Bench(BenchArgs),
    /// Install, list, switch and remove mods and games
    Mod(ModArgs),
    /// Check a game or mod, and write it as a zip
    Pack(PackIntoArgs),
    /// Write one executable that starts straight into a game
    Export(ExportArgs),
    /// Run the leaderboard server
    Serve(ServeArgs),
    /// Print a script that completes these commands in a shell
    Completions(CompletionsArgs),
}

/// clap quotes the words that it refuses, and a shell may have taken those from the names of files.
fn refuse(error: &clap::Error, words: &[OsString]) -> ! {
    if error.use_stderr()
        && words.iter().any(|word| word.to_string_lossy().contains(terminal::is_control_code))
    {
        terminal::log(error.render().to_string().trim_end());
        process::exit(error.exit_code());
    }
    error.exit()
}

impl Cli {
    /// Without a command, an exported game takes the flags of `play`.
    pub(crate) fn read(exported: Option<Pack>) -> Self {
        let names_a_command =
            || env::args_os().skip(1).any(|word| word.to_str().is_some_and(Command::has_subcommand));
        let is_plain = || {
            Self::try_parse()
                .map_or_else(|error| !error.use_stderr() || names_a_command(), |cli| cli.command.is_some())
        };
        let mut words: Vec<_> = env::args_os().collect();
        if let Some(game) = exported.as_ref().filter(|_| !words.is_empty() && !is_plain()) {
            words.splice(1..1, ["play".into(), game.id().into()]);
        }
        let mut cli = Self::try_parse_from(&words).unwrap_or_else(|error| refuse(&error, &words));
        cli.global.exported = exported;
        cli
    }

    /// The player's folder, if this command has one.
    pub(crate) fn home(&self) -> Option<Home> {
        match self.command {
            None | Some(Command::Play(_) | Command::Mod(_) | Command::Serve(_)) => {
                Home::asked_or_usual(&self.global)
            }
            _ => Home::asked(&self.global),
        }
    }

    /// A window belongs on the main thread, so the commands that open one make their own for the simulation.
    pub(crate) fn run(self) -> Outcome {
        let global = &self.global;
        match self.command {
            None => play::launcher(global),
            Some(Command::Play(args)) => play::play(args, global),
            Some(Command::Bench(args)) => bench::bench(args, global),
            Some(Command::Replay(args)) => replay::replay(&args, global),
            Some(Command::Sim(args)) => on_big_stack(|| sim::sim(&args, global)),
            Some(Command::Check(args)) => on_big_stack(|| check::check(&args, global)),
            Some(Command::Dump(args)) => on_big_stack(|| dump::dump(&args, global)),
            Some(Command::Explain(args)) => on_big_stack(|| explain::explain(&args, global)),
            Some(Command::New(args)) => on_big_stack(|| new::new(&args, global)),
            Some(Command::Refresh(args)) => on_big_stack(|| refresh::refresh(&args, global)),
            Some(Command::Test(args)) => on_big_stack(|| test::test(&args, global)),
            Some(Command::Mod(args)) => on_big_stack(|| mods::manage(&args, global)),
            Some(Command::Pack(args)) => on_big_stack(|| pack::pack(&args, global)),
            Some(Command::Export(args)) => on_big_stack(|| export::export(&args, global)),
            Some(Command::Serve(args)) => on_big_stack(|| serve::serve(&args, global)),
            Some(Command::Completions(args)) => completions::completions(&args),
        }
    }
}
