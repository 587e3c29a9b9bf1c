//! What the player has at the moment when a plan is made.

use std::path::Path;

use coinop_packs::Manifest;

use crate::{
    home::Home,
    pack_source::FileVersion,
    store::{ListedPack, ModRecord, PackCatalog, PackStore, StoreError},
};

pub(super) struct Holdings {
    pub(super) store: PackStore,
    pub(super) home: Home,
    pub(super) catalog: PackCatalog,
    pub(super) record: ModRecord,
    /// By these a later change is noticed.
    pub(super) files: Vec<FileVersion>,
}

impl Holdings {
    pub(super) fn read(store: &PackStore) -> Result<Self, StoreError> {
        let mut record = store.record()?;
        let files = store.file_versions();
        let catalog = store.catalog();
        // A pack that was deleted by hand is neither pinned nor bound when it comes again.
        record.packs.retain(|id, _| catalog.find_installed(id).is_some());
        Ok(Self { home: store.required_home()?.clone(), files, catalog, store: store.clone(), record })
    }

    /// Of the pack that is used for an id, whether it is installed, ships or is only being played.
    pub(super) fn manifest(&self, id: &str) -> Option<Manifest> {
        if id == "base" {
            return self.store.base().manifest();
        }
        match self.catalog.find(id) {
            Some(pack) => pack.manifest().cloned(),
            None => self.store.playing().filter(|game| game.id == id).cloned(),
        }
    }

    /// The zips and folders in `mods` that have an id. The one that is used comes first.
    pub(super) fn paths(&self, id: &str) -> Vec<&Path> {
        let copies = self.catalog.find_installed(id).into_iter().flat_map(|pack| self.catalog.copies(pack));
        copies.filter_map(|copy| copy.source.path()).collect()
    }

    pub(super) fn is_folder(&self, id: &str) -> bool {
        self.paths(id).iter().any(|path| self.home.storage().is_folder(path))
    }

    /// A zip's own bytes, or a folder as `coinop pack` would write it.
    pub(super) fn zip_of(&self, pack: &ListedPack) -> Result<Vec<u8>, StoreError> {
        let storage = self.home.storage();
        match pack.source.path() {
            Some(path) if !storage.is_folder(path) => storage
                .read(path)
                .map_err(|source| StoreError::Unreadable { file: storage.absolute(path), source }),
            _ => pack.source.open().map_err(StoreError::Faulty)?.to_zip().map_err(StoreError::NotZipped),
        }
    }
}
