//! Lists and switches the packs that a player has, and keeps the record of their indexes.

use std::collections::BTreeMap;

use coinop_packs::{Manifest, Pack};

use super::{
    admission,
    catalog::PackCatalog,
    error::StoreError,
    listed_pack::ListedPack,
    mods_folder,
    record::{ModRecord, PackOrigin},
    transaction::Transaction,
};
use crate::{
    game_sources::{ContentCheck, GameSources},
    home::{Home, NoHome},
    indexes::{IndexAddress, Indexes},
    pack_source::{FileVersion, PackSource},
    preferences::Preferences,
};

/// It remembers nothing of the player's folder, so it sees what other programs do there. Clone it for a task.
#[derive(Clone)]
pub struct PackStore {
    base: PackSource,
    shipped: Vec<PackSource>,
    home: Option<Home>,
    check: ContentCheck,
    /// The game that is running, which need be neither shipped nor installed.
    playing: Option<Manifest>,
}

impl PackStore {
    /// `shipped` has games and mods; those mods are off until the player switches them on. Without a `home` the store
    /// holds no others, and cannot be changed.
    pub fn new(base: PackSource, shipped: Vec<PackSource>, home: Option<Home>, check: ContentCheck) -> Self {
        Self { base, shipped, home, check, playing: None }
    }

    /// The same, but its plans take this game for present.
    pub fn while_playing(&self, game: &Manifest) -> Self {
        Self { playing: Some(game.clone()), ..self.clone() }
    }

    pub(crate) fn playing(&self) -> Option<&Manifest> {
        self.playing.as_ref()
    }

    pub fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    pub fn shipped(&self) -> &[PackSource] {
        &self.shipped
    }

    /// Reads the preview of every pack, and the player's choices.
    pub fn catalog(&self) -> PackCatalog {
        let mut packs: Vec<_> =
            self.shipped.iter().map(|source| ListedPack::read(source.clone(), true)).collect();
        let Some(home) = &self.home else { return PackCatalog::new(packs, Ok(Preferences::default())) };
        Transaction::finish_any(home);
        for path in mods_folder::list(home) {
            packs.push(ListedPack::read(PackSource::stored(&home.platform().storage, path), false));
        }
        PackCatalog::new(packs, Preferences::read(home))
    }

    /// Differs after anything has been installed, removed or switched, by any program. It reads no file.
    pub fn file_versions(&self) -> Vec<FileVersion> {
        let Some(home) = &self.home else { return Vec::new() };
        let mut paths = mods_folder::list(home);
        paths.extend([home.preferences_file(), home.mod_record_file()]);
        paths.iter().map(|path| FileVersion::of(home.storage(), path)).collect()
    }

    /// A game with just these mods.
    pub fn sources(&self, game: PackSource, mods: Vec<PackSource>) -> GameSources {
        GameSources { base: self.base.clone(), game, mods, installed: Vec::new(), check: self.check }
    }

    /// A game with these mods, and those that the player has switched on for it.
    pub fn sources_as_chosen(
        &self,
        catalog: &PackCatalog,
        game: PackSource,
        mods: Vec<PackSource>,
    ) -> GameSources {
        let installed = game.manifest().map(|game| catalog.switched_on(&game)).unwrap_or_default();
        GameSources { installed, ..self.sources(game, mods) }
    }

    /// Switches a mod on or off, for one game or for all. The mods that it requires are switched on with it.
    pub fn switch(&self, id: &str, game: Option<&str>, on: bool) -> Result<(), StoreError> {
        let catalog = self.catalog();
        let pack = catalog.find_mod(id)?;
        let packs = if on { catalog.with_requirements(pack) } else { vec![pack] };
        Preferences::change(self.required_home()?, |preferences| {
            for pack in packs {
                preferences.switch_mod(&pack.id, game, on);
            }
        })?;
        Ok(())
    }

    /// Switches every mod off, for one game or for all.
    pub fn switch_all_off(&self, game: Option<&str>) -> Result<(), StoreError> {
        let catalog = self.catalog();
        Preferences::change(self.required_home()?, |preferences| {
            for pack in catalog.packs().filter(|pack| !pack.is_game()) {
                preferences.switch_mod(&pack.id, game, false);
            }
        })?;
        Ok(())
    }

    pub fn record(&self) -> Result<ModRecord, StoreError> {
        let Some(home) = &self.home else { return Ok(ModRecord::default()) };
        Transaction::finish_any(home);
        ModRecord::read(home)
    }

    /// The player's indexes, none of which has been read yet.
    pub fn indexes(&self) -> Result<Indexes, StoreError> {
        let record = self.record()?;
        let catalog = self.catalog();
        // A folder is someone's own work, whatever once had its id.
        let is_installed =
            |id: &str| catalog.find(id).is_some_and(|pack| !pack.is_shipped && pack.source.is_zip());
        let installed = record.packs.into_iter().filter(|(id, _)| is_installed(id));
        let bound = installed.filter_map(|(id, origin)| Some((id, origin.index?))).collect();
        let shipped_games = catalog.games().filter(|game| game.is_shipped).map(|game| game.id.clone());
        Ok(Indexes::unread(record.indexes, bound, shipped_games.chain(["base".into()]).collect()))
    }

    /// Puts it after the others.
    pub fn add_index(&self, address: IndexAddress) -> Result<(), StoreError> {
        self.change_record(|record| record.add_index(address))
    }

    /// What came from it stays installed, and stays bound to it.
    pub fn remove_index(&self, address: &IndexAddress) -> Result<(), StoreError> {
        if !self.record()?.indexes.contains(address) {
            return Err(StoreError::NoSuchIndex(address.to_string()));
        }
        self.change_record(|record| record.indexes.retain(|known| known != address))
    }

    /// A pack that is pinned keeps its version, whatever is updated or installed from an index.
    pub fn pin(&self, id: &str, pinned: bool) -> Result<(), StoreError> {
        if self.catalog().require(id)?.is_shipped {
            return Err(StoreError::ShippedIsNotPinned(id.into()));
        }
        self.change_record(|record| record.set_origin(id, PackOrigin { pinned, ..record.origin(id) }))
    }

    pub(crate) fn base(&self) -> &PackSource {
        &self.base
    }

    /// Refuses a pack that may not join those that are here `now`, or that has errors among those that will be here
    /// `then`. Needs a 16 MiB stack.
    pub(crate) fn admit(&self, pack: &Pack, now: &PackCatalog, then: &PackCatalog) -> Result<(), StoreError> {
        admission::check_manifest(now, pack.manifest())?;
        admission::check_manifest(then, pack.manifest())?;
        admission::check_contents(then, pack, &self.base, self.check)
    }

    fn change_record(&self, edit: impl FnOnce(&mut ModRecord)) -> Result<(), StoreError> {
        let home = self.required_home()?;
        let transaction = Transaction::begin(home)?;
        let mut record = ModRecord::read(home)?;
        edit(&mut record);
        transaction.commit(&record, BTreeMap::new())
    }

    pub(crate) fn required_home(&self) -> Result<&Home, NoHome> {
        self.home.as_ref().ok_or(NoHome)
    }
}
