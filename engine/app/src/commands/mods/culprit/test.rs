//! A Lua test that fails once the player's mods are on.

use std::rc::Rc;

use coinop_home::GameSources;
use coinop_packs::PackKind;
use coinop_testkit::{TestOutcome, TestRunner};

use super::case::{Case, GameWithMods};
use crate::{
    args::PackArgs,
    commands::{count, target::TargetPack, test::runner},
    context::CommandContext,
    failure::CommandResult,
    finder::{FoundGame, PackFinder, readable},
};

/// The case is the first test that fails, of those in `file` if one is given.
pub(super) fn open(
    args: &PackArgs,
    file: Option<String>,
    filter: &str,
    finder: &PackFinder,
    context: &CommandContext,
) -> CommandResult<Case> {
    let target = TargetPack::find_with(args, finder, context)?;
    let pack = readable(target.pack.clone())?;
    let kept = Vec::from_iter((pack.manifest().kind == PackKind::Mod).then(|| pack.id().to_owned()));
    let mut passed = 0;
    for (_, FoundGame { mut sources, cards }) in target.games_for_tests() {
        if let Some(game) = sources.game.manifest() {
            sources.installed = finder.catalog().switched_on(&game);
        }
        let mods = GameWithMods::read(&sources)?;
        let pack = pack.clone();
        let context = context.clone();
        // What scripts print would be repeated for each trial.
        let runner_for = move |sources: GameSources| TestRunner {
            print: Rc::new(|_| {}),
            ..runner(pack.clone(), FoundGame { sources, cards: cards.clone() }, &context)
        };
        let narrowest = if filter.is_empty() { file.as_deref().unwrap_or_default() } else { filter };
        let failed = runner_for(mods.all()).run(narrowest, |outcome| {
            if file.as_ref().is_some_and(|file| *file != outcome.file) {
                return Ok(());
            }
            passed += usize::from(outcome.failure.is_none());
            if outcome.failure.is_some() { Err(outcome) } else { Ok(()) }
        });
        let Err(TestOutcome { file, name, failure }) = failed else { continue };
        let symptom = format!("the test \"{name}\" fails: {}", failure.unwrap_or_default());
        let fails = move |sources| {
            let stop_at_it = |outcome: TestOutcome| {
                if outcome.file == file && outcome.name == name {
                    Err(outcome.failure.is_some())
                } else {
                    Ok(())
                }
            };
            runner_for(sources).run(&name, stop_at_it) == Err(true)
        };
        return Ok(Case { mods, kept, symptom, fails: Box::new(fails) });
    }
    match passed {
        0 => Err(format!("`{}` has no such test; they go in tests/NAME_test.lua", pack.id()).into()),
        _ => Err(format!("there is no culprit, as no test fails; {} passed", count(passed, "test")).into()),
    }
}
