//! The plan that gives a game exactly the mods on a list. The player's others stay installed, and are switched off.

use coinop_index::Checksum;
use coinop_packs::PackKind;

use super::{
    from_files,
    holdings::Holdings,
    mod_list::{ListEntry, ModList},
    plan::{Arrival, Plan, PlanError, Purpose, Source},
};
use crate::{
    indexes::Indexes,
    pack_source::PackSource,
    sentence::Sentence,
    store::{PackOrigin, versions},
};

pub(super) fn plan(holdings: Holdings, indexes: &Indexes, list: &ModList) -> Result<Plan, PlanError> {
    let game = list.game();
    let mut plan = Plan::new(holdings, Purpose::List(game.into()));
    let mut reasons = Vec::new();
    for entry in list.entries() {
        let outcome = match entry.sha256 {
            Some(sha256) => add_exact(&mut plan, indexes, entry, sha256),
            None => add_shipped(&mut plan, entry),
        };
        reasons.extend(outcome.err());
    }
    if !reasons.is_empty() {
        reasons.extend(indexes.failures());
        return Err(PlanError::Impossible(reasons));
    }

    let catalog = &plan.holdings.catalog;
    let manifest = catalog.find(game).and_then(|game| game.manifest());
    for pack in catalog.packs().filter(|pack| !pack.is_game()) {
        // A game that is still to come has the mods that wait for it, and those for every game.
        let is_offered = manifest.is_none_or(|game| catalog.is_offered(pack, game));
        let is_listed = list.mod_ids().any(|id| id == pack.id);
        if is_offered && !is_listed && catalog.is_on(pack, Some(game)) {
            plan.preferences.switch_mod(&pack.id, Some(game), false);
        }
    }
    for entry in &list.mods {
        // A friend's mod for every game joins only the game that the list is for.
        if entry.sha256.is_some() && catalog.find_installed(&entry.id).is_none() {
            plan.preferences.switch_mod(&entry.id, None, false);
        }
        let is_on = plan.preferences.mod_choice(&entry.id, Some(game)).unwrap_or(entry.sha256.is_some());
        if !is_on {
            plan.preferences.switch_mod(&entry.id, Some(game), true);
        }
    }
    if !plan.changes_nothing() && manifest.is_some() {
        plan.notes.push(Sentence::new("plan_list_kept"));
    }
    Ok(plan)
}

fn add_exact(
    plan: &mut Plan,
    indexes: &Indexes,
    entry: &ListEntry,
    sha256: Checksum,
) -> Result<(), Sentence> {
    let holdings = &plan.holdings;
    let id = &entry.id;
    if entry.is_installed(holdings) {
        return Ok(());
    }
    check_unpinned(holdings, id)?;
    if let Some(download) = indexes.find(id, |published| published.sha256 == sha256) {
        let is_game = indexes
            .offers(id)
            .any(|offer| *offer.index == download.index && offer.pack.kind == PackKind::Game);
        plan.add_download(download, is_game);
        return Ok(());
    }
    let storage = &holdings.home.platform().storage;
    let kept = versions::read(&holdings.home, id, sha256);
    let manifest = PackSource::stored(storage, versions::file(&holdings.home, id, sha256)).manifest();
    let Some((zip, manifest)) = kept.zip(manifest) else { return Err(why_missing(entry, holdings, indexes)) };
    let named_index = entry.index().filter(|index| holdings.record.indexes().contains(index));
    let origin = PackOrigin { index: indexes.bound_to(id).cloned().or(named_index), pinned: false };
    plan.add_step(id, &manifest.name, Some(Arrival::of(Some(&manifest), Source::Zip(zip.into()), origin)));
    Ok(())
}

fn add_shipped(plan: &mut Plan, entry: &ListEntry) -> Result<(), Sentence> {
    let sentence = |words| Sentence::new(words).with("pack", &entry.id).with("version", &entry.version);
    let mut shipped = plan.holdings.store.shipped().iter().filter_map(PackSource::manifest);
    let here = shipped.find(|manifest| manifest.id == entry.id).ok_or_else(|| sentence("why_not_shipped"))?;
    if here.version != entry.version {
        plan.notes.push(sentence("plan_other_shipped").with("here", &here.version));
    }
    if here.kind != PackKind::Game {
        check_unpinned(&plan.holdings, &entry.id)?;
        from_files::add_removal(plan, &entry.id);
    }
    Ok(())
}

fn check_unpinned(holdings: &Holdings, id: &str) -> Result<(), Sentence> {
    match holdings.catalog.find_installed(id).and_then(|pack| pack.manifest()) {
        Some(manifest) if holdings.record.is_pinned(id) => {
            Err(Sentence::new("why_pinned").with("pack", id).with("version", &manifest.version))
        }
        _ => Ok(()),
    }
}

fn why_missing(entry: &ListEntry, holdings: &Holdings, indexes: &Indexes) -> Sentence {
    let unknown_index = entry.index().filter(|index| indexes.addresses().all(|known| known != index));
    let has_version = indexes.find(&entry.id, |published| published.version == entry.version).is_some();
    let sentence = match (holdings.record.index_of(&entry.id), unknown_index) {
        _ if has_version => Sentence::new("why_other_file"),
        (Some(bound), _) => Sentence::new("why_not_in_bound").with("index", bound),
        (None, Some(index)) => Sentence::new("why_other_index").with("index", index),
        (None, None) => Sentence::new("why_nowhere"),
    };
    sentence.with("pack", &entry.id).with("version", &entry.version)
}
