//! Finds the packs that a plan would stop from working: first by their manifests, and later by loading them.

use std::collections::{BTreeMap, BTreeSet};

use coinop_index::Candidate;
use coinop_packs::{Manifest, Problem, fits};

use super::{
    holdings::Holdings,
    plan::{Plan, shown_name},
};
use crate::{
    sentence::{Sentence, pack_in_range},
    store::{ListedPack, PackCatalog, PackStore},
};

/// A pack, as far as its manifest says whether it can load.
struct Member {
    name: String,
    needs: Candidate,
    is_game: bool,
    is_on: bool,
}

type Members = BTreeMap<String, Member>;

/// The ids of the packs that lack something which they require.
pub(super) fn unmet_today(holdings: &Holdings) -> BTreeSet<String> {
    unmet(&members(holdings, &holdings.catalog)).into_keys().collect()
}

/// By id. A pack that is broken already is named only if the plan brings it with another fault.
pub(super) fn from_manifests(plan: &Plan) -> BTreeMap<String, Sentence> {
    let holdings = &plan.holdings;
    let removed: Vec<&str> =
        plan.steps.iter().filter(|step| step.arrival.is_none()).map(|step| &*step.id).collect();
    let mut then =
        members(holdings, &holdings.catalog.changed(&removed, Vec::new(), plan.preferences.clone()));
    for step in &plan.steps {
        let Some(arrival) = &step.arrival else { continue };
        let Some(needs) = arrival.needs.clone() else { continue };
        let is_on = step.from.is_none() || then.get(&step.id).is_none_or(|member| member.is_on);
        let name = shown_name(&step.name, &step.id);
        then.insert(step.id.clone(), Member { name, needs, is_game: arrival.is_game, is_on });
    }
    let broken_now = faults(&members(holdings, &holdings.catalog));
    let mut broken_then = faults(&then);
    broken_then.retain(|id, fault| match broken_now.get(id) {
        Some(earlier) => earlier != fault && plan.steps.iter().any(|step| step.id == *id),
        None => true,
    });
    broken_then
}

/// By id: the packs that load `now` and would not `then`, as when a patch has lost its target. Needs a 16 MiB stack.
pub(super) fn from_loading(plan: &Plan, then: &PackCatalog) -> BTreeMap<String, Sentence> {
    let store = &plan.holdings.store;
    let now = &plan.holdings.catalog;
    let is_step = |id: &str| plan.steps.iter().any(|step| step.id == id);
    let mut broken = BTreeMap::new();
    for game in then.games().filter_map(|game| game.manifest()) {
        let ids_then = ids_in(then, game);
        let is_affected = ids_then.iter().chain(&ids_in(now, game)).chain([&game.id]).any(|id| is_step(id));
        if !is_affected || ids_then.iter().all(|id| is_step(id)) {
            continue;
        }
        let errors_then = errors(store, then, &game.id);
        if errors_then.is_empty() {
            continue;
        }
        let errors_now = errors(store, now, &game.id);
        for error in errors_then {
            let Some(manifest) = then.find(&error.pack).and_then(|pack| pack.manifest()) else { continue };
            if is_step(&error.pack) || errors_now.iter().all(|earlier| earlier.pack != error.pack) {
                let sentence =
                    Sentence::new("breaks_loading").with("name", shown_name(&manifest.name, &manifest.id));
                broken.entry(error.pack).or_insert(sentence.with("reason", error.message));
            }
        }
    }
    broken
}

fn ids_in(catalog: &PackCatalog, game: &Manifest) -> Vec<String> {
    let is_in_game =
        |pack: &&ListedPack| catalog.is_on(pack, Some(&game.id)) && catalog.is_offered(pack, game);
    catalog.packs().filter(is_in_game).map(|pack| pack.id.clone()).collect()
}

fn errors(store: &PackStore, catalog: &PackCatalog, game: &str) -> Vec<Problem> {
    let Some(game) = catalog.find(game) else { return Vec::new() };
    let mut problems = store.sources_as_chosen(catalog, game.source.clone(), Vec::new()).prepare().problems;
    problems.retain(Problem::is_error);
    problems
}

fn members(holdings: &Holdings, catalog: &PackCatalog) -> Members {
    let member = |manifest: &Manifest, is_game, is_on| {
        let name = shown_name(&manifest.name, &manifest.id);
        (manifest.id.clone(), Member { name, needs: manifest.into(), is_game, is_on })
    };
    let mut members = Members::from_iter(holdings.manifest("base").map(|base| member(&base, false, true)));
    members.extend(holdings.store.playing().map(|game| member(game, true, true)));
    for pack in catalog.packs() {
        let is_on = pack.is_game() || !catalog.games_with(pack).is_empty();
        members.extend(pack.manifest().map(|manifest| member(manifest, pack.is_game(), is_on)));
    }
    members
}

fn faults(members: &Members) -> BTreeMap<String, Sentence> {
    let mut faults = unmet(members);
    for (id, member) in members.iter().filter(|(_, member)| member.is_on) {
        for (other, range) in member.needs.conflicts.iter().filter(|(other, _)| *other != id) {
            if members.get(other).is_some_and(|other| other.is_on && fits(range, &other.needs.version)) {
                let sentence = Sentence::new("breaks_conflict").with("name", &member.name);
                faults.entry(id.clone()).or_insert(sentence.with("other", pack_in_range(other, range)));
            }
        }
    }
    faults
}

fn unmet(members: &Members) -> BTreeMap<String, Sentence> {
    let mut unmet = BTreeMap::new();
    // A pack that cannot load takes those that require it along, so this goes on until no more are found.
    loop {
        let sound = members.iter().filter(|(id, _)| !unmet.contains_key(*id));
        let found: Vec<_> =
            sound.filter_map(|(id, member)| Some((id.clone(), lack(member, members, &unmet)?))).collect();
        if found.is_empty() {
            return unmet;
        }
        unmet.extend(found);
    }
}

fn lack(member: &Member, members: &Members, broken: &BTreeMap<String, Sentence>) -> Option<Sentence> {
    let sentence = |words, id, range| {
        Sentence::new(words).with("name", &member.name).with("other", pack_in_range(id, range))
    };
    for (id, range) in &member.needs.requires {
        match members.get(id) {
            None => return Some(sentence("breaks_missing", id, range)),
            Some(other) if !fits(range, &other.needs.version) => {
                return Some(sentence("breaks_version", id, range).with("version", &other.needs.version));
            }
            Some(_) if broken.contains_key(id) => return Some(sentence("breaks_chain", id, range)),
            Some(_) => {}
        }
    }
    member.needs.optional.iter().find_map(|(id, range)| {
        let other = members.get(id).filter(|other| other.is_on && !other.is_game)?;
        let version = &other.needs.version;
        (!fits(range, version)).then(|| sentence("breaks_version", id, range).with("version", version))
    })
}
