//! `coinop replay`: watches or exports a recording or a run's replay, or sees that it leads to its result.

mod film;
pub(super) mod packs;

use std::{fs, path::PathBuf, sync::Arc};

use clap::Args;
use coinop_desktop::{MainLoop, ReplayFrontend, WindowPurpose};
use coinop_runtime::ReplayPlayer;
use coinop_sim::Program;
use coinop_timeline::{Header, Playback, Recording, silent_printer};
use serde_json::json;

use self::{
    film::{FilmArgs, export},
    packs::{fetch_missing, load_recorded},
};
use super::{in_window, on_big_stack, program_of};
use crate::{
    context::CommandContext,
    failure::{CommandResult, Failure},
    terminal::{TerminalLog, log, print},
};

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// A shared replay, or a file written by `--record`
    file: PathBuf,
    /// The game's folder or zip, if Coinop cannot find the game by its id
    #[arg(long, value_name = "PATH")]
    game: Option<String>,
    /// Use this mod instead of those that the file names; repeat it for every mod
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Get the packs that it needs from your indexes, and install none
    #[arg(long)]
    fetch: bool,
    /// With `--fetch`: print what would be fetched, and stop
    #[arg(long, requires = "fetch")]
    dry_run: bool,
    /// Run it without a window, and print its time and hash; fails if it comes out differently
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    export: FilmArgs,
}

impl ReplayArgs {
    pub(crate) fn opens_a_window(&self) -> bool {
        !self.verify && !self.dry_run && !self.export.is_asked_for()
    }
}

pub(crate) fn replay(args: &ReplayArgs, context: &CommandContext) -> CommandResult {
    let name = args.file.display();
    let bytes = fs::read(&args.file).map_err(|error| format!("cannot read {name}: {error}"))?;
    let header = Header::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
    if args.fetch {
        on_big_stack(|| fetch_missing(&header, args.game.as_deref(), &args.mods, args.dry_run, context))?;
    }
    if args.dry_run {
        return Ok(());
    }
    let open = || -> CommandResult<(Recording, Arc<Program>)> {
        let recording = Recording::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
        let loaded = load_recorded(&header, args.game.as_deref(), &args.mods, context)?;
        Ok((recording, program_of(loaded)?))
    };
    if !args.verify {
        let (mut recording, program) = on_big_stack(open)?;
        recording.language = if args.opens_a_window() {
            context.players_language().for_program(&program)
        } else {
            context.asked_language()
        };
        args.export.check(&args.file, &program, context)?;
        for difference in differences(&header, &program) {
            log(format_args!("warning: it may not play as it was recorded: {difference}"));
        }
        return match args.export.film(&recording, &program) {
            Some(film) => export(&film, context),
            None => watch(recording, program, context),
        };
    }
    let verified =
        on_big_stack(|| open().and_then(|(recording, program)| verify(recording, program, context)));
    let hash = verified.as_ref().ok().map(|verified| &verified.hash);
    let mut result = json!({"time": header.time, "hash": hash.or(header.hash.as_ref())});
    if let Some(outcome) = header.result {
        result["result"] = outcome;
    }
    if header.edited {
        result["edited"] = true.into();
    }
    match &verified {
        Ok(Verified { compared: Some(compared), .. }) => result["compared"] = (*compared).into(),
        Ok(_) => {}
        Err(_) => result["verified"] = false.into(),
    }
    print(result)?;
    verified?;
    Ok(())
}

struct Verified {
    /// At the end, as this Coinop works it out.
    hash: String,
    /// What was compared, if a recording's checkpoints could not be.
    compared: Option<&'static str>,
}

fn watch(recording: Recording, program: Arc<Program>, context: &CommandContext) -> CommandResult {
    let context = context.clone();
    in_window(WindowPurpose::Play, move |window| {
        let home = context.asked_home();
        let player =
            ReplayPlayer::new(recording, program, context.platform(), home.as_ref(), context.printer())?;
        let mut replay = ReplayFrontend::new(player, &TerminalLog);
        MainLoop::new(window.wait()?, None, home, &TerminalLog).run(&mut replay)?;
        if replay.has_failed() { Err(Failure::REPORTED) } else { Ok(()) }
    })
}

/// With what to do about a mod that is missing.
fn differences(header: &Header, program: &Program) -> Vec<String> {
    let mut differences = header.differences(program);
    let lacks_a_mod = header.game_and_mods().skip(1).any(|pack| program.content().pack(&pack.id).is_none());
    if lacks_a_mod && let Some(last) = differences.last_mut() {
        last.push_str("; add `--fetch`, install what is missing, or give each of its mods with `--mod PATH`");
    }
    differences
}

fn verify(recording: Recording, program: Arc<Program>, context: &CommandContext) -> CommandResult<Verified> {
    let header = recording.header.clone();
    let differences = differences(&header, &program);
    if !differences.is_empty() {
        return Err(format!("the recording cannot be verified: {}", differences.join("; ")).into());
    }
    let void = header.why_checkpoints_are_void(&program);
    let watchdog = context.platform().tasks.watchdog();
    let hash = Playback::new(recording, program, &watchdog, silent_printer())
        .and_then(Playback::verify)
        .map_err(|error| {
            let cause = if header.edited { " (it was edited by a reload or a rewind)" } else { "" };
            format!("the recording does not verify: {error}{cause}")
        })?;
    let Some(reason) = void else { return Ok(Verified { hash, compared: None }) };
    let (compared, found) = match header.outcome {
        Some(_) => ("outcome", "It ends with the recorded state, save and entities"),
        None => ("nothing", "It plays to its end, and holds nothing else to compare that end with"),
    };
    log(format_args!("note: its hashes were not compared, as {reason}. {found}."));
    Ok(Verified { hash, compared: Some(compared) })
}
