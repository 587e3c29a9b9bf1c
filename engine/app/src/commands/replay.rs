//! `coinop replay`: watches or exports a recording or a run's replay, or sees that it leads to its result.

use std::{fs, path::PathBuf, rc::Rc, sync::Arc};

use clap::Args;
use coinop_host::{Header, Playback, Recording};
use coinop_sim::Program;
use serde_json::json;

use super::{
    Failure, Outcome,
    filming::{FilmArgs, export},
    log, log_problems, on_big_stack, play, say,
};
use crate::{cli::Global, home::Home, library::Library};

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// A shared replay, or a file written by `--record`
    file: PathBuf,
    /// The game, if it is neither shipped nor installed, nor where this machine recorded it
    #[arg(long, value_name = "PATH")]
    game: Option<String>,
    /// A mod, in place of all the recorded ones; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Run it without a window, and print its time and hash; fails if it diverges
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    export: FilmArgs,
}

pub(crate) fn replay(args: &ReplayArgs, global: &Global) -> Outcome {
    let name = args.file.display();
    let bytes = fs::read(&args.file).map_err(|error| format!("cannot read {name}: {error}"))?;
    let header = Header::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
    let open = || -> Outcome<(Recording, Arc<Program>)> {
        let recording = Recording::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
        Ok((recording, load(args, &header, global)?))
    };
    if !args.verify {
        let (recording, program) = on_big_stack(open)?;
        args.export.check(&args.file, &program, global)?;
        for difference in differences(&header, &program) {
            log(format_args!("warning: it may not play as it was recorded: {difference}"));
        }
        return match args.export.film(&recording, &program) {
            Some(film) => export(&film),
            None => play::watch(recording, program, global),
        };
    }
    let verdict = on_big_stack(|| open().and_then(|(recording, program)| verify(recording, program)));
    let hash = verdict.as_ref().ok().map(|verdict| &verdict.hash);
    let mut result = json!({"time": header.time, "hash": hash.or(header.hash.as_ref())});
    if let Some(outcome) = header.result {
        result["result"] = outcome;
    }
    if header.edited {
        result["edited"] = true.into();
    }
    match &verdict {
        Ok(Verdict { compared: Some(compared), .. }) => result["compared"] = (*compared).into(),
        Ok(_) => {}
        Err(_) => result["verified"] = false.into(),
    }
    say(result)?;
    verdict.map(drop)
}

struct Verdict {
    /// At the end, as this Coinop works it out.
    hash: String,
    /// What was compared, if a recording's checkpoints could not be.
    compared: Option<&'static str>,
}

fn load(args: &ReplayArgs, header: &Header, global: &Global) -> Outcome<Arc<Program>> {
    let library = Library::with_home(global, Home::asked_or_usual(global).as_ref());
    let loaded = library.load_recorded(header, args.game.as_deref(), &args.mods)?;
    log_problems(&loaded.problems);
    loaded.program.ok_or(Failure::REPORTED)
}

/// With what to do about a mod that is missing.
fn differences(header: &Header, program: &Program) -> Vec<String> {
    let mut differences = header.differences(program);
    let lacks_a_mod = header.game_and_mods().skip(1).any(|pack| program.content().pack(&pack.id).is_none());
    if lacks_a_mod && let Some(last) = differences.last_mut() {
        last.push_str("; install what is missing, or give each of its mods with `--mod PATH`");
    }
    differences
}

fn verify(recording: Recording, program: Arc<Program>) -> Outcome<Verdict> {
    let header = recording.header.clone();
    let differences = differences(&header, &program);
    if !differences.is_empty() {
        return Err(format!("the recording cannot be verified: {}", differences.join("; ")).into());
    }
    let void = header.why_checkpoints_are_void(&program);
    let hash =
        Playback::new(recording, program, Rc::new(|_| {})).and_then(Playback::verify).map_err(|error| {
            let cause = if header.edited { " (it was edited by a reload or a rewind)" } else { "" };
            format!("the recording does not verify: {error}{cause}")
        })?;
    let Some(reason) = void else { return Ok(Verdict { hash, compared: None }) };
    let (compared, found) = match header.outcome {
        Some(_) => ("outcome", "It ends with the recorded state, save and entities"),
        None => ("nothing", "It plays to its end, and holds nothing else to compare that end with"),
    };
    log(format_args!("note: its hashes were not compared, as {reason}. {found}."));
    Ok(Verdict { hash, compared: Some(compared) })
}
