//! Carries a plan out. Whatever may be its author's only copy is kept under `removed`, never deleted.

use std::path::{Path, PathBuf};

use coinop_packs::Pack;

use super::{
    holdings::Holdings,
    mod_list::ModList,
    plan::{Arrival, Plan, Purpose, Source, Step},
};
use crate::{
    home::{Home, Subfolder},
    store::{EarlierPack, ListedPack, PackOrigin, StoreError, Transaction, Undo, versions},
    text::file_name,
};

pub(super) fn apply(plan: &Plan) -> Result<(), StoreError> {
    let holdings = &plan.holdings;
    if plan.changes_nothing() && plan.purpose != Purpose::Undo {
        return Ok(());
    }
    if let Purpose::List(game) = &plan.purpose
        && holdings.catalog.find(game).is_some()
    {
        ModList::keep_present(&holdings.store, game)?;
    }
    let mut transaction = Transaction::begin(&holdings.home)?;
    if holdings.store.file_versions() != holdings.files {
        return Err(StoreError::ChangedMeanwhile);
    }

    let mut record = holdings.record.clone();
    let switches = holdings.catalog.preferences().mod_choices_unlike(&plan.preferences);
    let mut undo = Undo { switches, ..Undo::default() };
    for step in &plan.steps {
        let earlier = take_out(step, holdings, &mut transaction)?;
        let is_in_place = matches!(step.arrival, Some(Arrival { source: Source::InPlace(_), .. }));
        if earlier.is_some() || !is_in_place {
            undo.packs.insert(step.id.clone(), earlier);
        }
    }
    for step in &plan.steps {
        let origin = step.arrival.as_ref().map_or_else(PackOrigin::default, |arrival| arrival.origin.clone());
        if let (Purpose::List(_), Some(arrival), Some(index)) = (&plan.purpose, &step.arrival, &origin.index)
            && arrival.origin.index.as_ref() != holdings.record.index_of(&step.id)
        {
            record.add_index(index.clone());
        }
        record.set_origin(&step.id, origin);
        if let Some(arrival) = &step.arrival {
            put_in(&step.id, arrival, &holdings.home, &mut transaction)?;
        }
    }
    if plan.purpose == Purpose::Undo {
        record.undos.pop();
    } else if undo != Undo::default() {
        record.add_undo(undo);
    }
    transaction.commit(&record, plan.switches())
}

/// Takes out every copy that the step replaces, and says how to bring back the one that was in use.
fn take_out(
    step: &Step,
    holdings: &Holdings,
    transaction: &mut Transaction,
) -> Result<Option<EarlierPack>, StoreError> {
    let staying = match &step.arrival {
        Some(Arrival { source: Source::InPlace(path), .. }) => Some(path.as_path()),
        _ => None,
    };
    let catalog = &holdings.catalog;
    let mut in_use = None;
    for copy in catalog.find_installed(&step.id).into_iter().flat_map(|pack| catalog.copies(pack)) {
        if let Some(path) = copy.source.path().filter(|path| Some(*path) != staying) {
            let earlier = take_out_copy(step, copy, path, holdings, transaction)?;
            in_use.get_or_insert(earlier);
        }
    }
    Ok(in_use)
}

fn take_out_copy(
    step: &Step,
    copy: &ListedPack,
    path: &Path,
    holdings: &Holdings,
    transaction: &mut Transaction,
) -> Result<EarlierPack, StoreError> {
    let home = &holdings.home;
    let name = file_name(path);
    let origin = holdings.record.origin(&step.id);
    let is_folder = home.storage().is_folder(path);
    // A pack that cannot be read must still be removable.
    let zip = holdings.zip_of(copy).ok();
    let sha256 = zip.as_ref().map(|zip| versions::keep(home, &step.id, zip)).transpose()?;
    if is_folder {
        let removed_as = home.next_name(&[Subfolder::Removed], &name);
        transaction.move_out(path, &home.subfolder(Subfolder::Removed).join(&removed_as));
        return Ok(EarlierPack { name, sha256, removed_as: Some(removed_as), origin });
    }
    let is_replaced = step.arrival.is_some() && origin.index.is_none() && !home.storage().is_link(path);
    if is_replaced && let Some(zip) = zip.filter(|zip| is_hand_made(zip)) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        home.storage().write_new(&home.next_file(Subfolder::Removed, &stem, "zip"), &zip)?;
    }
    transaction.delete_file(path);
    Ok(EarlierPack { name, sha256, removed_as: None, origin })
}

/// Any zip but one that `coinop pack` made may hold its author's sources.
fn is_hand_made(zip: &[u8]) -> bool {
    Pack::from_zip("", zip).ok().and_then(|pack| pack.to_zip().ok()).as_deref() != Some(zip)
}

fn put_in(id: &str, arrival: &Arrival, home: &Home, transaction: &mut Transaction) -> Result<(), StoreError> {
    let name = arrival.file_name.as_deref();
    match &arrival.source {
        Source::Zip(zip) => {
            versions::keep(home, id, zip)?;
            transaction.add_file(&free_path(name, id, ".zip", home, transaction), zip)?;
        }
        Source::Removed(folder) => transaction.move_in(folder, &free_path(name, id, "", home, transaction)),
        Source::InPlace(_) => {}
        Source::Download(_) => unreachable!("only a checked plan is applied"),
    }
    Ok(())
}

/// The name that is wanted may be that of another pack's file.
fn free_path(
    wanted: Option<&str>,
    id: &str,
    ending: &str,
    home: &Home,
    transaction: &Transaction,
) -> PathBuf {
    let numbered =
        |number| if number == 1 { format!("{id}{ending}") } else { format!("{id}-{number}{ending}") };
    let names = wanted.map(String::from).into_iter().chain((1..).map(numbered));
    let mut paths = names.map(|name| home.subfolder(Subfolder::Mods).join(name));
    paths.find(|path| transaction.is_free(path)).unwrap_or_default()
}
