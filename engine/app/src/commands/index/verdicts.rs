//! Holds each zip to `coinop check` and `coinop test`, with the newest sound packs that meet its requirements.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
};

use coinop_home::PackSource;
use coinop_packs::Version;
use coinop_testkit::TestOutcome;

use super::{
    library::{Library, LibraryPack},
    unmet,
    zips::Zip,
};
use crate::{
    commands::{check::CheckReport, count, target::TargetPack, test},
    context::CommandContext,
    failure::{CommandResult, Failure},
    terminal::{log, log_colored, print},
};

#[derive(Default)]
pub(super) struct Verdict {
    pub(super) is_sound: bool,
    /// The game that a mod requires, directly or through others.
    pub(super) games: Vec<String>,
    pub(super) tests_passed: u32,
}

/// One for each zip, in their order. A new zip that fails is taken out of the library.
pub(super) fn of_each(
    zips: &[Zip],
    library: &mut Library,
    context: &CommandContext,
) -> CommandResult<Vec<Verdict>> {
    let numbers: BTreeMap<(&str, &Version), usize> = zips
        .iter()
        .zip(0..)
        .map(|(zip, number)| ((&*zip.manifest.id, &zip.manifest.version), number))
        .collect();
    let mut verdicts = BTreeMap::new();
    for first in 0..zips.len() {
        // What a zip is loaded with is judged first, so that no zip is blamed for another's fault.
        let mut waiting = vec![first];
        while let Some(&number) = waiting.last().filter(|number| !verdicts.contains_key(*number)) {
            let zip = &zips[number];
            let pack = library.zip(&zip.manifest).expect("a zip stays in the library until it is judged");
            let setup = Setup::of(pack, library);
            let used = setup.iter().flat_map(|setup| &setup.packs).filter(|used| !used.is_shipped());
            let mut used = used.map(|used| numbers[&(&*used.manifest.id, &used.manifest.version)]);
            if let Some(next) = used.find(|next| !verdicts.contains_key(next) && !waiting.contains(next)) {
                waiting.push(next);
                continue;
            }
            let verdict = judge(zip, pack, library, context)?;
            if !verdict.is_sound && zip.is_published {
                library.mark_failing(&zip.manifest);
            } else if !verdict.is_sound {
                library.remove(&zip.manifest);
            }
            verdicts.insert(number, verdict);
            waiting.pop();
        }
    }
    Ok(verdicts.into_values().collect())
}

/// The games and mods with which one pack is checked.
struct Setup<'a> {
    game: Option<&'a LibraryPack>,
    mods: Vec<&'a LibraryPack>,
    /// For a mod that requires no game: each that it names under `optional`, with the mods that suit that game.
    optional_games: Vec<(&'a LibraryPack, Vec<&'a LibraryPack>)>,
    /// All of those.
    packs: Vec<&'a LibraryPack>,
}

impl<'a> Setup<'a> {
    fn of(pack: &'a LibraryPack, library: &'a Library) -> Result<Self, String> {
        let solve = |others: &[&str]| library.solve(pack, others).map_err(|error| unmet::describe(&error));
        let solution = solve(&[])?;
        if let [first, second, ..] = solution.games[..] {
            return Err(format!(
                "it needs two games at once, `{}` and `{}`",
                first.manifest.id, second.manifest.id
            ));
        }
        let game = solution.games.first().copied();
        let mut packs = [solution.games, solution.mods.clone()].concat();
        let mut optional_games = Vec::new();
        for id in pack.manifest.optional.keys() {
            if game.is_some() || !library.preferred(id).is_some_and(LibraryPack::is_game) {
                continue;
            }
            let in_game = solve(&[id])?;
            packs.extend(in_game.games.iter().chain(&in_game.mods));
            let named = in_game.games.iter().find(|game| game.manifest.id == *id);
            optional_games.extend(named.map(|game| (*game, in_game.mods)));
        }
        Ok(Self { game, mods: solution.mods, optional_games, packs })
    }

    fn target(&self, pack: &LibraryPack, library: &Library) -> TargetPack {
        let found = library.found_game(
            &self.game.map_or_else(PackSource::empty_game, |game| game.source.clone()),
            &self.mods,
        );
        let mut optional_games = Vec::new();
        for (game, mods) in &self.optional_games {
            optional_games.push((game.manifest.id.clone(), library.found_game(&game.source, mods)));
        }
        TargetPack { pack: pack.source.open(), sources: found.sources, cards: found.cards, optional_games }
    }
}

fn judge(
    zip: &Zip,
    pack: &LibraryPack,
    library: &Library,
    context: &CommandContext,
) -> CommandResult<Verdict> {
    let file = &zip.entry.file;
    let mut verdict = Verdict::default();
    let setup = match Setup::of(pack, library) {
        Ok(setup) => setup,
        Err(reason) => {
            log(format_args!("error: {file}: {reason}"));
            return Ok(verdict);
        }
    };
    if !pack.is_game() {
        verdict.games.extend(setup.game.map(|game| game.manifest.id.clone()));
    }
    let report = CheckReport::of(setup.target(pack, library), context);
    if report.has_errors() {
        log(format_args!("error: {file}: it fails `coinop check`"));
        log_colored(&report.render(io::stderr().is_terminal()));
        return Ok(verdict);
    }
    // Nobody can mend a published version, so its warnings are given only once.
    if !report.is_empty() && !zip.is_published {
        log(format_args!("warning: {file}: `coinop check` has warnings"));
        log_colored(&report.render(io::stderr().is_terminal()));
    }
    let (passed, failed) = run_tests(file, setup.target(pack, library), context)?;
    verdict.tests_passed = passed;
    verdict.is_sound = failed == 0;
    if verdict.is_sound {
        let tests = count(passed as usize, "test");
        print(format_args!("ok    {file}: `{}` {}, {tests}", zip.manifest.id, zip.manifest.version))?;
    }
    Ok(verdict)
}

/// How many passed, and how many failed.
fn run_tests(zip_name: &str, target: TargetPack, context: &CommandContext) -> CommandResult<(u32, u32)> {
    let pack = target.pack.clone().map_err(|_| format!("{zip_name} changed while it was being read"))?;
    let mut passed = 0;
    let mut failed = 0;
    for (id, game) in target.games_for_tests() {
        let in_game = id.map(|id| format!(" in the game `{id}`")).unwrap_or_default();
        test::runner(pack.clone(), game, context).run("", |TestOutcome { name, failure, .. }| {
            match failure {
                Some(failure) => {
                    failed += 1;
                    let failure = failure.replace('\n', "\n  ");
                    log(format_args!("error: {zip_name}: the test \"{name}\" fails{in_game}\n  {failure}"));
                }
                None => passed += 1,
            }
            Ok::<(), Failure>(())
        })?;
    }
    Ok((passed, failed))
}
