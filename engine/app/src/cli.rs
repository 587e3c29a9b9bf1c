//! The command line. Wrong usage ends with status 2, a failure with 1.

use std::{env, ffi::OsString, process};

use clap::{CommandFactory, Parser, Subcommand};
use coinop_home::Home;
use coinop_packs::Pack;

use crate::commands::{
    bench::{self, BenchArgs},
    check::{self, CheckArgs},
    completions::{self, CompletionsArgs},
    dump::{self, DumpArgs},
    explain::{self, ExplainArgs},
    export::{self, ExportArgs},
    index::{self, IndexArgs},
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
    translate::{self, TranslateArgs},
};
use crate::{
    args::GlobalArgs,
    context::{CommandContext, ScriptOutput},
    failure::CommandResult,
    message_box, terminal,
};

/// 2D games that anyone can change while they run. Without a command, opens the launcher.
#[derive(Parser)]
#[command(name = "coinop", version)]
pub struct Cli {
    #[command(flatten)]
    global: GlobalArgs,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play in a window, and reload a game's or mod's folder when its files change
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
    /// Update the JSON Schemas and Lua stubs that your editor uses
    Refresh(RefreshArgs),
    /// Run a pack's Lua tests
    Test(TestArgs),
    /// Write or update the template of a translation, into the language of `--language`
    Translate(TranslateArgs),
    /// Watch, verify or export a recording or a run's replay
    Replay(ReplayArgs),
    /// Measure how long a frame takes
    Bench(BenchArgs),
    /// Find, install, update, switch and remove mods and games
    Mod(ModArgs),
    /// Check a game or mod, and write it as a zip
    Pack(PackIntoArgs),
    /// Check the zips in a folder, and write an index and a web page beside them
    Index(IndexArgs),
    /// Write one executable that starts straight into a game
    Export(ExportArgs),
    /// Run the leaderboard server
    Serve(ServeArgs),
    /// Print a script that completes these commands in a shell
    Completions(CompletionsArgs),
}

/// clap quotes the words that it refuses, and a shell may have taken those from the names of files.
fn refuse(error: &clap::Error, words: &[OsString], name: &str) -> ! {
    // A file that is dropped on the program's icon comes here.
    if error.use_stderr() && !names_a_command(words) {
        message_box::show_unless_read(name, error.render().to_string().trim_end());
    }
    if error.use_stderr()
        && words.iter().any(|word| word.to_string_lossy().contains(terminal::is_control_code))
    {
        terminal::log(error.render().to_string().trim_end());
        process::exit(error.exit_code());
    }
    error.exit()
}

/// Whether the words name no command, and ask for neither help nor the version.
fn means_to_play(words: &[OsString]) -> bool {
    match Cli::try_parse_from(words) {
        _ if words.is_empty() => false,
        Ok(cli) => cli.command.is_none(),
        Err(error) => error.use_stderr() && !names_a_command(words),
    }
}

fn names_a_command(words: &[OsString]) -> bool {
    words.iter().skip(1).any(|word| word.to_str().is_some_and(CliCommand::has_subcommand))
}

impl Cli {
    /// Without a command, an exported game takes the flags of `play`. `name` is the game's, or the program's.
    pub(crate) fn read(exported: Option<&Pack>, name: &str) -> Self {
        let given: Vec<_> = env::args_os().collect();
        let mut words = given.clone();
        if let Some(game) = exported
            && means_to_play(&given)
        {
            words.splice(1..1, ["play".into(), game.id().into()]);
        }
        Self::try_parse_from(&words).unwrap_or_else(|error| refuse(&error, &given, name))
    }

    /// Whether it opens a window to play or to watch in, as an icon or a shortcut would have it do.
    pub(crate) fn is_for_a_player(&self) -> bool {
        match &self.command {
            None | Some(CliCommand::Play(_)) => true,
            Some(CliCommand::Replay(args)) => args.opens_a_window(),
            Some(_) => false,
        }
    }

    pub(crate) fn context(&self, exported: Option<Pack>, script_output: ScriptOutput) -> CommandContext {
        CommandContext::new(self.global.clone(), exported, script_output)
    }

    /// The player's folder, if this command has one.
    pub(crate) fn home(&self, context: &CommandContext) -> Option<Home> {
        match self.command {
            None | Some(CliCommand::Play(_) | CliCommand::Mod(_) | CliCommand::Serve(_)) => context.home(),
            _ => context.asked_home(),
        }
    }

    /// A window belongs on the main thread, so the commands that open one make their own for the simulation.
    pub(crate) fn run(self, context: &CommandContext) -> CommandResult {
        match self.command {
            None => play::launcher(context),
            Some(CliCommand::Play(args)) => play::play(args, context),
            Some(CliCommand::Bench(args)) => bench::bench(args, context),
            Some(CliCommand::Replay(args)) => replay::replay(&args, context),
            Some(CliCommand::Sim(args)) => on_big_stack(|| sim::sim(&args, context)),
            Some(CliCommand::Check(args)) => on_big_stack(|| check::check(&args, context)),
            Some(CliCommand::Dump(args)) => on_big_stack(|| dump::dump(&args, context)),
            Some(CliCommand::Explain(args)) => on_big_stack(|| explain::explain(&args, context)),
            Some(CliCommand::New(args)) => on_big_stack(|| new::new(&args, context)),
            Some(CliCommand::Refresh(args)) => on_big_stack(|| refresh::refresh(&args, context)),
            Some(CliCommand::Test(args)) => on_big_stack(|| test::test(&args, context)),
            Some(CliCommand::Translate(args)) => on_big_stack(|| translate::translate(&args, context)),
            Some(CliCommand::Mod(args)) => on_big_stack(|| mods::manage(&args, context)),
            Some(CliCommand::Pack(args)) => on_big_stack(|| pack::pack(&args, context)),
            Some(CliCommand::Index(args)) => on_big_stack(|| index::index(&args, context)),
            Some(CliCommand::Export(args)) => on_big_stack(|| export::export(&args, context)),
            Some(CliCommand::Serve(args)) => on_big_stack(|| serve::serve(&args, context)),
            Some(CliCommand::Completions(args)) => completions::completions(&args, Self::command()),
        }
    }
}
