//! Merges a game and its mods, leaving out the mods that are at fault.

use std::collections::BTreeSet;

use crate::{
    Content, Pack, PackKind, Problem, declare, define, finish,
    limits::MAX_PROBLEMS,
    merged::MergedPacks,
    order::{self, Mods},
    pack_index::{GAME, PackIndex},
    patch, renames,
    report::Report,
    scope::Scope,
};

#[derive(Debug)]
pub struct Loaded {
    /// `None` when `base` or the game has an error.
    pub content: Option<Content>,
    pub problems: Vec<Problem>,
    /// The ids of the mods that did not load, sorted. Each has an error among the problems.
    pub left_out: Vec<String>,
}

/// Loads `game` on `base`, with as many of `mods` as are sound. Their order does not matter.
pub fn load(base: &Pack, game: &Pack, mods: &[Pack]) -> Loaded {
    load_again(base, game, mods, None)
}

/// The same, but quicker, as it shares with `earlier` the definitions that have not changed.
pub fn load_again(base: &Pack, game: &Pack, mods: &[Pack], earlier: Option<&Content>) -> Loaded {
    let mut problems: Vec<Problem> = order::unfit(base, PackKind::Base).into_iter().collect();
    problems.extend(order::unfit(game, PackKind::Game));
    if !problems.is_empty() {
        return Loaded { content: None, problems, left_out: Vec::new() };
    }
    problems = order::unmet(game, &Mods::from([(base.id(), base)]), &Mods::new());
    let is_supported = problems.is_empty();
    let given = order::distinct(mods, &mut problems);
    let mut faulty = BTreeSet::new();
    loop {
        let (packs, refusals) = order::arrange(base, game, &given, &faulty);
        let mut merged = merge(packs, earlier);
        let faulty_mods = merged.faulty_mods();
        if faulty_mods.is_empty() {
            faulty.extend(refusals.iter().map(|problem| problem.pack.clone()));
            problems.extend(refusals);
            problems.extend(merged.content.packs().iter().flat_map(Pack::misnamed_files));
            problems.extend(merged.problems.into_iter().flatten());
            let content = (is_supported && merged.failed.is_empty()).then_some(merged.content);
            return Loaded { content, problems, left_out: faulty.into_iter().collect() };
        }
        for pack in faulty_mods {
            faulty.insert(merged.content.merged().scope.id(pack).to_owned());
            problems.append(&mut merged.problems[pack.position()]);
        }
    }
}

struct MergeAttempt {
    content: Content,
    /// By pack.
    problems: Vec<Vec<Problem>>,
    /// The packs with an error.
    failed: Vec<PackIndex>,
    /// Those that had one before any patch, when only its dependencies can affect a pack.
    failed_alone: Vec<PackIndex>,
}

fn merge(packs: Vec<Pack>, earlier: Option<&Content>) -> MergeAttempt {
    let scope = Scope::new(packs);
    let mut report = Report::new(&scope);
    let (mut kinds, declarations) = declare::names(&scope, &mut report);
    let (mut defs, bodies) = define::list(&scope, &mut kinds, &mut report);
    for (pack, error) in renames::check(&scope, &defs).into_iter() {
        report.in_manifest(pack, error);
    }
    declare::fields(&scope, &mut kinds, &defs, &declarations, &mut report);
    define::read(&scope, &kinds, &mut defs, &bodies, &mut report);
    define::inherit(&mut defs, &bodies, &mut report);
    let failed_alone = report.failed();
    patch::apply_all(&scope, &kinds, &mut defs, &mut report);
    finish::finish(&scope, &mut kinds, &mut defs, earlier.map(Content::merged), &mut report);
    let failed = report.failed();
    let mut problems = report.into_problems();
    for last in problems.iter_mut().filter(|all| all.len() >= MAX_PROBLEMS).filter_map(|all| all.last_mut()) {
        last.message += &format!(" (the limit of {MAX_PROBLEMS} problems is reached, so there may be more)");
    }
    MergeAttempt { content: Content::new(MergedPacks { scope, kinds, defs }), problems, failed, failed_alone }
}

impl MergeAttempt {
    /// The mods that are surely at fault. Another's error may be only an effect of theirs, so it is judged
    /// again without them.
    fn faulty_mods(&mut self) -> Vec<PackIndex> {
        let scope = &self.content.merged().scope;
        let alone = || self.failed_alone.iter().copied().filter(|pack| pack.is_mod());
        let mut faulty_mods: Vec<PackIndex> = alone()
            .filter(|pack| !alone().any(|other| other < *pack && scope.builds_on(*pack, other)))
            .collect();
        if faulty_mods.is_empty() {
            faulty_mods.extend(self.failed.iter().find(|pack| pack.is_mod()));
        }
        if faulty_mods.is_empty() {
            faulty_mods.extend(self.mod_that_breaks_game());
        }
        faulty_mods
    }

    /// When the game has errors that it does not have by itself, the first mod with which they appear.
    fn mod_that_breaks_game(&mut self) -> Option<PackIndex> {
        let packs = self.content.packs();
        let is_sound = |last: PackIndex| merge(packs[..=last.position()].to_vec(), None).failed.is_empty();
        let symptom = self.problems.iter().flatten().find(|problem| problem.is_error())?;
        let mods: Vec<PackIndex> = PackIndex::all(packs.len()).filter(|pack| pack.is_mod()).collect();
        let (_, earlier_mods) = mods.split_last()?;
        if !self.failed_alone.is_empty() || !is_sound(GAME) {
            return None;
        }
        let pack = mods[earlier_mods.partition_point(|last| is_sound(*last))];
        let problem =
            packs[pack.position()].manifest_error(&["id"], format!("this mod breaks the game: {symptom}"));
        self.problems[pack.position()].push(problem);
        Some(pack)
    }
}
