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

/// `*` takes pre-releases too, as nobody who writes it means to refuse them.
fn fits(range: &VersionReq, version: &Version) -> bool {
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
        let (order, stuck) = sort(&mods);
        if found.is_empty() {
            found = stuck.iter().filter_map(|pack| cycle(pack, &stuck)).collect();
        }
        if found.is_empty() {
            // One at a time, since a conflict ends when either side leaves.
            found.extend(mods.iter().rev().find_map(|pack| conflict(pack, game, &present)));
        }
        if found.is_empty() {
            return ([base, game].into_iter().chain(order).cloned().collect(), problems);
        }
        present.retain(|id, _| found.iter().all(|problem| problem.pack != *id));
        problems.extend(found);
    }
}

/// Each mod after those that it needs, ties broken by id; and those that a cycle holds up.
fn sort<'a>(mods: &[&'a Pack]) -> (Vec<&'a Pack>, Vec<&'a Pack>) {
    let mut waiting: Mods = mods.iter().map(|pack| (pack.id(), *pack)).collect();
    let mut dependants: BTreeMap<&str, Vec<&Pack>> = BTreeMap::new();
    for pack in mods {
        for id in pack.manifest().dependencies() {
            dependants.entry(id).or_default().push(pack);
        }
    }
    let is_ready =
        |pack: &Pack, waiting: &Mods| pack.manifest().dependencies().all(|id| !waiting.contains_key(id));
    let mut ready: BTreeSet<&str> =
        mods.iter().filter(|pack| is_ready(pack, &waiting)).map(|pack| pack.id()).collect();
    let mut order = Vec::new();
    while let Some(id) = ready.pop_first() {
        order.extend(waiting.remove(id));
        let freed = dependants.get(id).into_iter().flatten().filter(|pack| is_ready(pack, &waiting));
        ready.extend(freed.map(|pack| pack.id()));
    }
    (order, waiting.into_values().collect())
}

/// The error for `pack` if its dependencies lead back to it.
fn cycle(pack: &Pack, among: &[&Pack]) -> Option<Problem> {
    let mut seen = BTreeSet::new();
    let mut trails = std::collections::VecDeque::from([(pack, vec![pack.id()])]);
    while let Some((last, trail)) = trails.pop_front() {
        for next in
            among.iter().filter(|next| last.manifest().depends_on(next.id()) && seen.insert(next.id()))
        {
            let trail = [trail.as_slice(), &[next.id()]].concat();
            if next.id() == pack.id() {
                let key =
                    if pack.manifest().requires.contains_key(trail[1]) { "requires" } else { "optional" };
                let message =
                    format!("dependencies go round in a cycle: {}; remove one of them", trail.join(" -> "));
                return Some(pack.manifest_error(&[key, trail[1]], message));
            }
            trails.push_back((next, trail));
        }
    }
    None
}
