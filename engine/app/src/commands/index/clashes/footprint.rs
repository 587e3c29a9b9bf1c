//! All that one version of a mod changes in one game.

use std::collections::BTreeSet;

use coinop_packs::{Manifest, Pack, fits};

use super::change::Change;
use crate::commands::index::library::{Library, LibraryPack};

pub(super) struct Footprint<'a> {
    pub(super) manifest: &'a Manifest,
    pub(super) changes: Vec<Change>,
    /// The mods that it depends on, at any remove.
    builds_on: BTreeSet<String>,
    /// Mods load in order of id, but none before what it requires. This is the last id among those and its own.
    waits_for: &'a str,
}

impl<'a> Footprint<'a> {
    /// None if the mod does not load in that game.
    pub(super) fn of(pack: &'a LibraryPack, game_id: &str, library: &'a Library) -> Option<Self> {
        let manifest = &pack.manifest;
        let mut others = vec![game_id];
        let mut solution = library.solve(pack, &others).ok()?;
        let waits_for = solution.mods.iter().map(|pack| pack.manifest.id.as_str()).max()?;
        // What it does to an optional mod's definitions shows only when that mod is there.
        for id in manifest.optional.keys() {
            if let Ok(larger) = library.solve(pack, &[&others[..], &[id]].concat())
                && larger.games.len() == 1
            {
                others.push(id);
                solution = larger;
            }
        }
        let [game] = solution.games[..] else { return None };
        let mods: Vec<Pack> = solution.mods.iter().filter_map(|pack| pack.source.open().ok()).collect();
        let loaded = coinop_packs::load(&library.base().open().ok()?, &game.source.open().ok()?, &mods);
        let changes = Change::all_by(&loaded.content?, &manifest.id);
        let ids = mods.iter().map(Pack::id).chain(manifest.dependencies());
        Some(Self { manifest, changes, builds_on: ids.map(str::to_owned).collect(), waits_for })
    }

    pub(super) fn loads_after(&self, other: &Self) -> bool {
        (self.waits_for, &self.manifest.id) > (other.waits_for, &other.manifest.id)
    }

    /// A mod means what it does to one that it depends on, and one that it `conflicts` with never loads beside it.
    pub(super) fn knows_of(&self, other: &Self) -> bool {
        let Manifest { id, version, .. } = other.manifest;
        self.builds_on.contains(id)
            || self.manifest.conflicts.get(id).is_some_and(|range| fits(range, version))
    }
}
