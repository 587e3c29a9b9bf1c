//! The plans that take their versions from the indexes: installing by id, and updating.

use coinop_index::Unsolvable;
use coinop_packs::{PackKind, Version, VersionReq, fits};

use super::{
    holdings::Holdings,
    plan::{Plan, PlanError, Purpose},
    reasons,
    resolver::{Leeway, Resolver, Solution},
};
use crate::{
    indexes::{Download, Indexes},
    sentence::{Sentence, pack_in_range},
};

/// Each takes the solver one more time to explain.
const MAX_EXPLAINED: usize = 5;

/// Only a range can break what is installed, and only when nothing else will do.
pub(super) fn install(
    holdings: Holdings,
    indexes: &Indexes,
    id: &str,
    range: Option<&VersionReq>,
) -> Result<Plan, PlanError> {
    let resolver = Resolver::new(&holdings, indexes, Some(id));
    let wanted = [(id.to_owned(), range.cloned().unwrap_or(VersionReq::STAR))];
    let mut solved = resolver.solve(&wanted, Leeway::Updates);
    solved = solved.or_else(|_| resolver.solve(&wanted, Leeway::Downgrades));
    if range.is_some() {
        solved = solved.or_else(|_| resolver.solve(&wanted, Leeway::Breakage));
    }
    let solution = solved.map_err(|unsolvable| impossible(&unsolvable, Some(id), &holdings, indexes))?;
    let considered = if range.is_none() { vec![id] } else { Vec::new() };
    let notes = held_back(&considered, &solution, &resolver, &holdings, indexes);
    let downloads = downloads(&solution, &resolver, &holdings);
    Ok(plan_of(holdings, indexes, downloads, notes))
}

/// Breaks nothing, and takes nothing back to an older version.
pub(super) fn update(holdings: Holdings, indexes: &Indexes, id: Option<&str>) -> Result<Plan, PlanError> {
    let ids: Vec<&str> = match id {
        Some(id) => vec![&holdings.catalog.require(id)?.id],
        None => holdings
            .catalog
            .packs()
            .map(|pack| &*pack.id)
            .filter(|id| indexes.bound_to(id).is_some())
            .collect(),
    };
    let resolver = Resolver::new(&holdings, indexes, None);
    let any_version = |id: &str| (id.to_owned(), VersionReq::STAR);
    let (working, broken): (Vec<&str>, Vec<&str>) = ids.iter().partition(|id| resolver.is_working(id));
    let mut wanted: Vec<_> = working.into_iter().map(any_version).collect();
    let solved = resolver.solve(&wanted, Leeway::Updates);
    let mut solution = solved.map_err(|unsolvable| impossible(&unsolvable, id, &holdings, indexes))?;
    let mut notes = Vec::new();
    // An update may mend a pack that does not load today. One that it cannot mend holds no other back.
    for id in broken {
        wanted.push(any_version(id));
        match resolver.solve(&wanted, Leeway::Updates) {
            Ok(better) => solution = better,
            Err(unsolvable) => {
                wanted.pop();
                notes.extend(reasons::explain(&unsolvable, Some(id), &holdings, indexes));
            }
        }
    }
    notes.extend(held_back(&ids, &solution, &resolver, &holdings, indexes));
    let downloads = downloads(&solution, &resolver, &holdings);
    Ok(plan_of(holdings, indexes, downloads, notes))
}

fn impossible(
    unsolvable: &Unsolvable,
    named: Option<&str>,
    holdings: &Holdings,
    indexes: &Indexes,
) -> PlanError {
    let mut reasons = reasons::explain(unsolvable, named, holdings, indexes);
    reasons.extend(indexes.failures());
    PlanError::Impossible(reasons)
}

/// Why each of `ids` that stays behind its newest version does.
fn held_back(
    ids: &[&str],
    solution: &Solution,
    resolver: &Resolver,
    holdings: &Holdings,
    indexes: &Indexes,
) -> Vec<Sentence> {
    let mut notes = Vec::new();
    let mut explained = 0;
    for &id in ids {
        let Some(chosen) = solution.get(id) else { continue };
        let newest = indexes.offer(id).map(|offer| offer.pack.newest());
        if newest.is_some_and(|newest| newest.version <= *chosen) {
            continue;
        }
        if resolver.offer(id).is_none() {
            notes.extend(reasons::why_fixed(id, None, holdings, indexes));
            continue;
        }
        let Some(newest) = newest else { continue };
        let sentence = |words| Sentence::new(words).with("pack", id).with("version", &newest.version);
        notes.push(sentence("plan_held_back"));
        if newest.failing {
            notes.push(sentence("plan_failing"));
        }
        let exactly = VersionReq::parse(&format!("={}", newest.version)).unwrap_or(VersionReq::STAR);
        if explained < MAX_EXPLAINED
            && let Err(unsolvable) = resolver.solve(&[(id.to_owned(), exactly)], Leeway::Updates)
        {
            explained += 1;
            notes.extend(reasons::explain(&unsolvable, Some(id), holdings, indexes));
        }
    }
    notes
}

/// The versions in a solution that are not here yet, each with whether it is a game.
fn downloads(solution: &Solution, resolver: &Resolver, holdings: &Holdings) -> Vec<(Download, bool)> {
    let is_new = |(id, version): &(&String, &Version)| {
        holdings.manifest(id).is_none_or(|here| here.version != **version)
    };
    let download = |(id, version): (&String, &Version)| {
        let offer = resolver.offer(id)?;
        let published = offer.pack.versions.iter().find(|published| published.version == *version)?;
        Some((offer.download(published), offer.pack.kind == PackKind::Game))
    };
    solution.iter().filter(is_new).filter_map(download).collect()
}

fn plan_of(
    holdings: Holdings,
    indexes: &Indexes,
    downloads: Vec<(Download, bool)>,
    notes: Vec<Sentence>,
) -> Plan {
    let mut plan = Plan::new(holdings, Purpose::Ordinary);
    for (download, _) in &downloads {
        note_clashes(&mut plan, download, &downloads);
    }
    for (download, is_game) in downloads {
        plan.add_download(download, is_game);
    }
    switch_requirements_on(&mut plan);
    for note in notes.into_iter().chain(indexes.failures()) {
        if !plan.notes.contains(&note) {
            plan.notes.push(note);
        }
    }
    plan
}

fn note_clashes(plan: &mut Plan, download: &Download, all: &[(Download, bool)]) {
    let catalog = &plan.holdings.catalog;
    let published = &download.published;
    for clash in &published.clashes {
        let is_on = catalog.find(&clash.with).is_some_and(|pack| !catalog.games_with(pack).is_empty());
        let comes_too = all.iter().any(|(other, _)| other.id == clash.with && other.id < download.id);
        if is_on || comes_too {
            let sentence = Sentence::new("plan_clash").with("pack", &download.id).with("other", &clash.with);
            plan.notes.push(sentence.with("fields", clash.fields.join(", ")));
        }
    }
    if published.failing {
        plan.notes.push(
            Sentence::new("plan_failing").with("pack", &download.id).with("version", &published.version),
        );
    }
    let ranges =
        published.optional.iter().filter(|(id, _)| catalog.find(id).is_some_and(|pack| pack.is_game()));
    for (game, range) in ranges {
        if plan.holdings.manifest(game).is_some_and(|game| !fits(range, &game.version)) {
            let sentence = Sentence::new("why_works_with").with("pack", &download.id);
            plan.notes.push(sentence.with("other", pack_in_range(game, range)));
        }
    }
}

/// What a pack requires is on wherever that pack is.
fn switch_requirements_on(plan: &mut Plan) {
    let catalog = &plan.holdings.catalog;
    for step in &plan.steps {
        let Some(needs) = step.arrival.as_ref().and_then(|arrival| arrival.needs.as_ref()) else { continue };
        let required = needs.requires.keys().filter_map(|id| catalog.find_mod(id).ok());
        let required: Vec<_> = required.flat_map(|pack| catalog.with_requirements(pack)).collect();
        for game in catalog.games().filter_map(|game| game.manifest()) {
            if plan.preferences.mod_choice(&step.id, Some(&game.id)) == Some(false) {
                continue;
            }
            for pack in &required {
                if catalog.is_offered(pack, game) && !catalog.is_on(pack, Some(&game.id)) {
                    plan.preferences.switch_mod(&pack.id, Some(&game.id), true);
                }
            }
        }
    }
}
