//! Decides from the manifests alone which mods can load, and in what order.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use semver::{Version, VersionReq};

use crate::{API, Pack, PackKind, Problem};

/// Mods by id.
pub(crate) type Mods<'a> = BTreeMap<&'a str, &'a Pack>;

/// Keeps one mod for each id: the newest, then a folder before a zip, then the first by path.
pub(crate) fn distinct<'a>(mods: &'a [Pack], problems: &mut Vec<Problem>) -> Mods<'a> {
    let mut sorted: Vec<&Pack> = mods.iter().collect();
    sorted.sort_by_key(|pack| {
        (pack.id(), Reverse(&pack.manifest().version), pack.folder().is_none(), pack.origin())
    });
    let mut chosen = Mods::new();
    for pack in sorted {
        let kept = *chosen.entry(pack.id()).or_insert(pack);
        if kept.origin() != pack.origin() {
            let message =
                format!("`{}` is found twice: using {}, and not {}", pack.id(), kept.origin(), pack.origin());
            problems.push(kept.manifest_error(&["id"], message).into_warning());
        }
    }
    chosen
}

/// What is wrong with `pack` in the place of a `wanted`, whatever else is loaded.
pub(crate) fn unfit(pack: &Pack, wanted: PackKind) -> Option<Problem> {
    let manifest = pack.manifest();
    let word = |kind| match kind {
        PackKind::Base => "the base pack",
        PackKind::Game => "a game",
        PackKind::Mod => "a mod",
    };
    if manifest.kind != wanted {
        return Some(pack.manifest_error(
            &["kind"],
            format!("`{}` is {}, not {}", pack.id(), word(manifest.kind), word(wanted)),
        ));
    }
    let message = || {
        format!("`{}` needs api {}, and this Coinop has api {API}; update Coinop", pack.id(), manifest.api)
    };
    (manifest.api > API).then(|| pack.manifest_error(&["api"], message()))
}

/// Whether a range takes a version. `*` takes pre-releases too, as nobody who writes it means to refuse them.
pub fn fits(range: &VersionReq, version: &Version) -> bool {
    *range == VersionReq::STAR || range.matches(version)
}

/// The dependencies of `pack` that are missing or of the wrong version. `given` is every mod asked for.
pub(crate) fn unmet(pack: &Pack, present: &Mods, given: &Mods) -> Vec<Problem> {
    let manifest = pack.manifest();
    let mut problems = Vec::new();
    for (key, ranges) in [("requires", &manifest.requires), ("optional", &manifest.optional)] {
        for (id, range) in ranges {
            let reason = match present.get(id.as_str()).map(|other| &other.manifest().version) {
                Some(version) if fits(range, version) => continue,
                Some(version) => format!("but its version is {version}"),
                None if key == "optional" => continue,
                None if manifest.kind != PackKind::Mod => "but a game can depend only on `base`".to_owned(),
                None if given.contains_key(id.as_str()) => "which was left out".to_owned(),
                None => "which is missing; install and enable it".to_owned(),
            };
            problems.push(
                pack.manifest_error(&[key, id], format!("`{}` needs `{id}` {range}, {reason}", pack.id())),
            );
        }
    }
    problems
}

/// The declared conflict that keeps the mod `pack` out: its own, or the game's with it.
fn conflict(pack: &Pack, game: &Pack, present: &Mods) -> Option<Problem> {
    let declared = |by: &Pack, with: &Pack| {
        by.id() != with.id()
            && by
                .manifest()
                .conflicts
                .get(with.id())
                .is_some_and(|range| fits(range, &with.manifest().version))
    };
    let mut named = pack.manifest().conflicts.keys().filter_map(|id| present.get(id.as_str()).copied());
    let other = named.find(|other| declared(pack, other)).or(declared(game, pack).then_some(game))?;
    let message = format!(
        "`{}` conflicts with `{}` {}; use one or the other",
        pack.id(),
        other.id(),
        other.manifest().version
    );
    Some(pack.manifest_error(&["conflicts", other.id()], message))
}

/// The load order of the `given` mods that are not `faulty`, and why any of the rest cannot load.
pub(crate) fn arrange(
    base: &Pack,
    game: &Pack,
    given: &Mods,
    faulty: &BTreeSet<String>,
) -> (Vec<Pack>, Vec<Problem>) {
    let mut problems = Vec::new();
    let mut present = Mods::from([(base.id(), base), (game.id(), game)]);
    for (id, pack) in given.iter().filter(|(id, _)| !faulty.contains(**id)) {
        let taken = || {
            pack.manifest_error(&["id"], format!("the id `{id}` belongs to the game; give the mod its own"))
        };
        match unfit(pack, PackKind::Mod).or_else(|| present.contains_key(id).then(taken)) {
            Some(problem) => problems.push(problem),
            None => {
                present.insert(id, pack);
            }
        }
    }
    loop {
        let mods: Vec<&Pack> =
            present.values().copied().filter(|pack| pack.manifest().kind == PackKind::Mod).collect();
        let mut found: Vec<Problem> = mods.iter().flat_map(|pack| unmet(pack, &present, given)).collect();
        if found.is_empty() {
            let (_, stuck) = sort(&mods, &required(&mods));
            found = stuck.iter().filter_map(|pack| cycle(pack, &stuck)).collect();
        }
        if found.is_empty() {
            // One at a time, since a conflict ends when either side leaves.
            found.extend(mods.iter().rev().find_map(|pack| conflict(pack, game, &present)));
        }
        if found.is_empty() {
            let (order, _) = sort(&mods, &predecessors(&mods));
            return ([base, game].into_iter().chain(order).cloned().collect(), problems);
        }
        present.retain(|id, _| found.iter().all(|problem| problem.pack != *id));
        problems.extend(found);
    }
}

/// For each mod's id, the ids of the packs that load before it.
type Predecessors<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn required<'a>(mods: &[&'a Pack]) -> Predecessors<'a> {
    let ids = |pack: &'a Pack| pack.manifest().requires.keys().map(String::as_str).collect();
    mods.iter().map(|pack| (pack.id(), ids(pack))).collect()
}

/// Each mod comes after those that it names. Mods that name each other in a cycle cannot, so they wait together for
/// the packs outside the cycle, and within it only for what they require.
fn predecessors<'a>(mods: &[&'a Pack]) -> Predecessors<'a> {
    let named: Predecessors =
        mods.iter().map(|pack| (pack.id(), pack.manifest().dependencies().collect())).collect();
    let (_, stuck) = sort(mods, &named);
    let reached: Predecessors = stuck.iter().map(|pack| (pack.id(), reachable(&named, pack.id()))).collect();
    let mut predecessors = named.clone();
    for (id, mut before) in required(&stuck) {
        let leads_back = |other: &&str| reached.get(other).is_some_and(|theirs| theirs.contains(id));
        let cycle: BTreeSet<&str> = reached[id].iter().copied().filter(leads_back).collect();
        before.extend(cycle.iter().flat_map(|member| named[member].difference(&cycle)));
        predecessors.insert(id, before);
    }
    predecessors
}

/// `start`, and all that it names at any remove.
fn reachable<'a>(named: &Predecessors<'a>, start: &'a str) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut pending = vec![start];
    while let Some(id) = pending.pop() {
        if reached.insert(id) {
            pending.extend(named.get(id).into_iter().flatten());
        }
    }
    reached
}

/// Each mod after its predecessors, ties broken by id; and those that a cycle holds up.
fn sort<'a>(mods: &[&'a Pack], predecessors: &Predecessors<'a>) -> (Vec<&'a Pack>, Vec<&'a Pack>) {
    let mut waiting: Mods = mods.iter().map(|pack| (pack.id(), *pack)).collect();
    let mut successors: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (id, before) in predecessors {
        for earlier in before {
            successors.entry(earlier).or_default().push(id);
        }
    }
    let is_ready =
        |id: &str, waiting: &Mods| predecessors[id].iter().all(|earlier| !waiting.contains_key(earlier));
    let mut ready: BTreeSet<&str> = waiting.keys().copied().filter(|id| is_ready(id, &waiting)).collect();
    let mut order = Vec::new();
    while let Some(id) = ready.pop_first() {
        order.extend(waiting.remove(id));
        ready.extend(successors.get(id).into_iter().flatten().filter(|next| is_ready(next, &waiting)));
    }
    (order, waiting.into_values().collect())
}

/// The error for `pack` if what it requires leads back to it.
fn cycle(pack: &Pack, among: &[&Pack]) -> Option<Problem> {
    let mut seen = BTreeSet::new();
    let mut trails = std::collections::VecDeque::from([(pack, vec![pack.id()])]);
    while let Some((last, trail)) = trails.pop_front() {
        let requires = &last.manifest().requires;
        for next in among.iter().filter(|next| requires.contains_key(next.id()) && seen.insert(next.id())) {
            let trail = [trail.as_slice(), &[next.id()]].concat();
            if next.id() == pack.id() {
                let message = format!(
                    "dependencies go round in a cycle: {}; remove one of them, or make it `optional`",
                    trail.join(" -> ")
                );
                return Some(pack.manifest_error(&["requires", trail[1]], message));
            }
            trails.push_back((next, trail));
        }
    }
    None
}
