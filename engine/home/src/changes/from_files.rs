//! The plans that need no index: installing a file, removing, and undoing.

use std::path::Path;

use coinop_packs::Pack;

use super::{
    holdings::Holdings,
    plan::{Arrival, Plan, PlanError, Purpose, Source},
};
use crate::{
    home::Subfolder,
    pack_source::PackSource,
    sentence::Sentence,
    store::{EarlierPack, PackOrigin, StoreError, versions},
};

/// A zip is kept byte for byte, and one that is in `mods` already stays as it is.
pub(super) fn install_file(holdings: Holdings, path: &Path) -> Result<Plan, StoreError> {
    let storage = &holdings.home.platform().storage;
    let pack = PackSource::stored(storage, path).open().map_err(StoreError::Faulty)?;
    let in_place = holdings.paths(pack.id()).into_iter().find(|copy| storage.is_same_file(path, copy));
    let source = match in_place {
        Some(copy) => Source::InPlace(copy.into()),
        None if storage.is_folder(path) => Source::Zip(pack.to_zip().map_err(StoreError::NotZipped)?.into()),
        None => Source::Zip(storage.read(path).map_err(StoreError::SourceUnreadable)?.into()),
    };
    Ok(install(holdings, &pack, source))
}

pub(super) fn install_zip(holdings: Holdings, origin: &str, zip: &[u8]) -> Result<Plan, StoreError> {
    let pack = PackSource::Memory(Pack::from_zip(origin, zip)).open().map_err(StoreError::Faulty)?;
    Ok(install(holdings, &pack, Source::Zip(zip.into())))
}

/// The player has chosen this very file, so no index updates it from now on.
fn install(holdings: Holdings, pack: &Pack, source: Source) -> Plan {
    let origin = PackOrigin { index: None, ..holdings.record.origin(pack.id()) };
    let mut plan = Plan::new(holdings, Purpose::Ordinary);
    plan.add_step(pack.id(), &pack.manifest().name, Some(Arrival::of(Some(pack.manifest()), source, origin)));
    plan
}

pub(super) fn remove(holdings: Holdings, ids: &[String]) -> Result<Plan, StoreError> {
    let mut plan = Plan::new(holdings, Purpose::Ordinary);
    for id in ids {
        let pack = plan.holdings.catalog.require(id)?;
        if pack.is_shipped_game() {
            return Err(StoreError::ShippedGame(id.into()));
        }
        if pack.is_shipped {
            return Err(StoreError::ShippedMod(id.into()));
        }
        if plan.steps.iter().all(|step| step.id != *id) {
            add_removal(&mut plan, id);
        }
    }
    Ok(plan)
}

/// Does nothing for a pack that is not installed.
pub(super) fn add_removal(plan: &mut Plan, id: &str) {
    if let Some(pack) = plan.holdings.catalog.find_installed(id) {
        let name = pack.manifest().map_or(id, |manifest| &manifest.name).to_owned();
        plan.add_step(id, &name, None);
    }
}

pub(super) fn undo(holdings: Holdings) -> Result<Plan, PlanError> {
    let Some(undo) = holdings.record.undos.last().cloned() else {
        return Err(PlanError::Impossible(vec![Sentence::new("why_nothing_to_undo")]));
    };
    let mut plan = Plan::new(holdings, Purpose::Undo);
    for (id, earlier) in &undo.packs {
        match earlier {
            Some(earlier) => add_return(&mut plan, id, earlier)?,
            None => add_removal(&mut plan, id),
        }
    }
    // A pack that comes back is not new, so it has the choices that it had.
    plan.preferences = plan.holdings.catalog.preferences();
    for (id, choices) in undo.switches {
        plan.preferences.set_mod_choices(&id, choices);
    }
    Ok(plan)
}

fn add_return(plan: &mut Plan, id: &str, earlier: &EarlierPack) -> Result<(), PlanError> {
    let home = &plan.holdings.home;
    let storage = &home.platform().storage;
    let folder = earlier.removed_as.as_ref().map(|name| home.subfolder(Subfolder::Removed).join(name));
    let kept = earlier.sha256.and_then(|sha256| Some((versions::read(home, id, sha256)?, sha256)));
    let (path, source, file_name) = match (folder, kept) {
        (Some(folder), _) if storage.is_folder(&folder) => {
            (folder.clone(), Source::Removed(folder), Some(earlier.name.clone()))
        }
        (folder, Some((zip, sha256))) => {
            let file_name = folder.is_none().then(|| earlier.name.clone());
            (versions::file(home, id, sha256), Source::Zip(zip.into()), file_name)
        }
        (_, None) => return Err(PlanError::Impossible(vec![Sentence::new("why_not_kept").with("pack", id)])),
    };
    let manifest = PackSource::stored(storage, path).manifest();
    let arrival = Arrival { file_name, ..Arrival::of(manifest.as_ref(), source, earlier.origin.clone()) };
    plan.add_step(id, manifest.as_ref().map_or(id, |manifest| &manifest.name), Some(arrival));
    Ok(())
}
