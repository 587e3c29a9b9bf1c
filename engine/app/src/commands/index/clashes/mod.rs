//! Finds the mods that undo each other's changes. Each is loaded alone, so the loads do not grow with the pairs.

mod change;
mod footprint;

use std::collections::{BTreeMap, BTreeSet};

use coinop_index::{
    Clash,
    limits::{MAX_LIST_ITEMS, MAX_NAMED_PACKS, MAX_PATH_LENGTH},
};

use self::{change::Change, footprint::Footprint};
use super::{
    library::{Library, LibraryPack},
    zips::Zip,
};

/// For each other mod's id, the fields.
type Clashes = BTreeMap<String, BTreeSet<String>>;

/// Compares every version of a mod with the newest of each other mod, those that ship among them.
pub(super) fn add_to(zips: &mut [Zip], library: &Library) {
    let mut found = vec![Clashes::new(); zips.len()];
    for game in library.packs().filter(|pack| pack.is_game()) {
        find_in_game(&game.manifest.id, zips, library, &mut found);
    }
    for (zip, clashes) in zips.iter_mut().zip(found) {
        let clash = |(with, fields): (String, BTreeSet<String>)| {
            let fields = fields.iter().map(|field| field.chars().take(MAX_PATH_LENGTH).collect());
            Clash { with, fields: fields.take(MAX_LIST_ITEMS).collect() }
        };
        zip.entry.clashes = clashes.into_iter().map(clash).take(MAX_NAMED_PACKS).collect();
    }
}

fn find_in_game(game_id: &str, zips: &[Zip], library: &Library, found: &mut [Clashes]) {
    let mut listed = Vec::new();
    for (zip, clashes) in zips.iter().zip(found) {
        let is_for_game = zip.entry.games.is_empty() || zip.entry.games.iter().any(|id| id == game_id);
        if let Some(pack) = library.zip(&zip.manifest)
            && is_for_game
            && !pack.is_game()
            && let Some(footprint) = Footprint::of(pack, game_id, library)
            && !footprint.changes.is_empty()
        {
            listed.push((footprint, clashes));
        }
    }
    if listed.is_empty() {
        return;
    }
    let (footprints, found): (Vec<Footprint>, Vec<&mut Clashes>) = listed.into_iter().unzip();
    let shipped = library.packs().filter(|pack| pack.is_shipped() && !pack.is_game());
    let shipped: Vec<Footprint> = shipped.filter_map(|pack| Footprint::of(pack, game_id, library)).collect();
    let is_newest = |footprint: &&Footprint| {
        let is_this = |pack: &LibraryPack| pack.manifest.version == footprint.manifest.version;
        library.preferred(&footprint.manifest.id).is_some_and(is_this)
    };
    let mut by_definition: BTreeMap<&str, Vec<(&Footprint, &Change)>> = BTreeMap::new();
    for footprint in footprints.iter().filter(is_newest).chain(&shipped) {
        for change in &footprint.changes {
            by_definition.entry(&change.definition).or_default().push((footprint, change));
        }
    }
    for (own, clashes) in footprints.iter().zip(found) {
        for change in &own.changes {
            for (other, other_change) in by_definition.get(&*change.definition).into_iter().flatten() {
                if own.knows_of(other) || other.knows_of(own) {
                    continue;
                }
                let field = if own.loads_after(other) {
                    change.conflict_with(other_change)
                } else {
                    other_change.conflict_with(change)
                };
                if let Some(field) = field {
                    clashes.entry(other.manifest.id.clone()).or_default().insert(field);
                }
            }
        }
    }
}
