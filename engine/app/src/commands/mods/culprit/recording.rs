//! A replay or a recording in which a script fails, or which other mods make come out differently.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use coinop_home::{GameSources, PackSource};
use coinop_packs::{Pack, Problem};
use coinop_timeline::{Ending, Recording, ending_under, first_fault};

use super::case::{Case, GameWithMods};
use crate::{
    commands::{count, program_of, replay::packs::load_recorded},
    context::CommandContext,
    failure::CommandResult,
    finder::PackFinder,
    terminal::log,
};

/// The suspects are the mods that it was made with, those that are on, and those that are `named`.
pub(super) fn open(
    file: &Path,
    game: Option<&str>,
    named: &[PathBuf],
    finder: &PackFinder,
    context: &CommandContext,
) -> CommandResult<Case> {
    let name = file.display();
    let bytes = fs::read(file).map_err(|error| format!("cannot read {name}: {error}"))?;
    let recording = Recording::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
    let mods = GameWithMods::read(&sources_for(&recording, game, named, finder, context)?)?;
    let program = program_of(mods.all().prepare())?;
    let watchdog = context.platform().tasks.watchdog();

    if let Some(fault) = first_fault(&recording, &program, &watchdog) {
        let symptom = fault.to_string();
        // With fewer mods the game may go another way, and meet an error that has nothing to do with this one.
        let fails = move |sources: GameSources| {
            let found = sources.prepare().program.and_then(|it| first_fault(&recording, &it, &watchdog));
            found.is_some_and(|found| place(&found.problem) == place(&fault.problem))
        };
        return Ok(Case { mods, kept: Vec::new(), symptom, fails: Box::new(fails) });
    }

    let recorded: BTreeSet<String> =
        recording.header.game_and_mods().skip(1).map(|it| it.id.clone()).collect();
    let as_recorded = program_of(mods.only(&recorded).prepare())?;
    for difference in recording.header.differences(&as_recorded) {
        log(format_args!("warning: {difference}"));
    }
    // A recording's own digest covers which mods there are, so it is played with its own to have one to compare.
    let wanted = match recording.run() {
        Some(log) => Ending::of_run(log),
        None => ending_under(&recording, &as_recorded, &watchdog)?,
    };
    if ending_under(&recording, &program, &watchdog).is_ok_and(|ending| ending == wanted) {
        let mods = count(mods.len(), "mod");
        return Err(format!(
            "{name} does not fail with its {mods}: no script fails, and no mod changes its end"
        )
        .into());
    }
    let fails = move |sources: GameSources| {
        let ending = sources.prepare().program.and_then(|it| ending_under(&recording, &it, &watchdog).ok());
        ending.as_ref() != Some(&wanted)
    };
    let symptom = "it comes out differently than it was recorded".into();
    Ok(Case { mods, kept: Vec::from_iter(recorded), symptom, fails: Box::new(fails) })
}

fn sources_for(
    recording: &Recording,
    game: Option<&str>,
    named: &[PathBuf],
    finder: &PackFinder,
    context: &CommandContext,
) -> CommandResult<GameSources> {
    let loaded = load_recorded(&recording.header, game, &[], context)?;
    let in_memory = |pack: &Pack| PackSource::Memory(Ok(pack.clone()));
    let mut mods = finder.mods(named)?;
    mods.extend(loaded.packs.iter().skip(2).map(in_memory));
    // The errors of its mods are reported once they are all there.
    let program = match loaded.program {
        Some(program) => program,
        None => program_of(loaded)?,
    };
    Ok(finder.store().sources_as_chosen(finder.catalog(), in_memory(program.content().game()), mods))
}

fn place(problem: &Problem) -> (&str, &str, u32) {
    (&problem.pack, &problem.file, problem.line)
}
