//! Lists, installs, switches and removes the packs that a player has.

use std::{io::Read, path::Path};

use coinop_packs::{Manifest, Pack, Version};

use super::{admission, catalog::PackCatalog, error::StoreError, listed_pack::ListedPack, mods_folder};
use crate::{
    game_sources::{ContentCheck, GameSources},
    home::{Home, NoHome},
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
}

#[derive(Debug)]
pub struct Installation {
    pub manifest: Manifest,
    /// The version that it took the place of.
    pub replaced: Option<Version>,
}

impl PackStore {
    /// `shipped` has games and mods; those mods are off until the player switches them on. Without a `home` the store
    /// holds no others, and cannot be changed.
    pub fn new(base: PackSource, shipped: Vec<PackSource>, home: Option<Home>, check: ContentCheck) -> Self {
        Self { base, shipped, home, check }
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
        for path in mods_folder::list(home) {
            packs.push(ListedPack::read(PackSource::stored(&home.platform().storage, path), false));
        }
        PackCatalog::new(packs, Preferences::read(home))
    }

    /// Differs after anything has been installed, removed or switched, by any program. It reads no file.
    pub fn file_versions(&self) -> Vec<FileVersion> {
        let Some(home) = &self.home else { return Vec::new() };
        let mut paths = mods_folder::list(home);
        paths.push(home.preferences_file());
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

    /// Checks a folder or a zip, and keeps a copy of it: of a zip, byte for byte. One that is in the `mods` folder
    /// already stays as it is. After an error nothing has changed. Needs a 16 MiB stack.
    pub fn install(&self, source: &Path) -> Result<Installation, StoreError> {
        let storage = &self.required_home()?.platform().storage;
        let pack = PackSource::stored(storage, source).open().map_err(StoreError::Faulty)?;
        if storage.is_folder(source) {
            let zip = pack.to_zip().map_err(StoreError::NotZipped)?;
            self.add(&pack, source, &mut zip.as_slice())
        } else {
            let mut zip = storage.open(source).map_err(StoreError::SourceUnreadable)?;
            self.add(&pack, source, &mut zip)
        }
    }

    /// The same, for a zip in memory. `origin` is the path or the address that it came from.
    pub fn install_zip(&self, origin: &str, mut zip: &[u8]) -> Result<Installation, StoreError> {
        let pack = PackSource::Memory(Pack::from_zip(origin, zip)).open().map_err(StoreError::Faulty)?;
        self.add(&pack, Path::new(origin), &mut zip)
    }

    /// Removes every installed copy of a pack.
    pub fn remove(&self, id: &str) -> Result<(), StoreError> {
        let home = self.required_home()?;
        let catalog = self.catalog();
        let pack = catalog.require(id)?;
        if pack.is_shipped_game() {
            return Err(StoreError::ShippedGame(id.into()));
        }
        if pack.is_shipped {
            return Err(StoreError::ShippedMod(id.into()));
        }
        for path in catalog.copies(pack).filter_map(|copy| copy.source.path()) {
            mods_folder::remove(home, path)?;
        }
        Ok(())
    }

    fn add(&self, pack: &Pack, origin: &Path, zip: &mut dyn Read) -> Result<Installation, StoreError> {
        let home = self.required_home()?;
        let catalog = self.catalog();
        admission::check_manifest(&catalog, pack.manifest())?;
        admission::check_contents(&catalog, pack, &self.base, self.check)?;

        let id = pack.id();
        let installed = catalog.find(id).filter(|listed| !listed.is_shipped);
        let copies = installed.into_iter().flat_map(|listed| catalog.copies(listed));
        let is_origin = |path: &Path| home.storage().is_same_file(origin, path);
        let (in_place, old): (Vec<_>, Vec<_>) =
            copies.partition(|copy| copy.source.path().is_some_and(is_origin));

        let mut old_paths: Vec<&Path> = old.iter().filter_map(|copy| copy.source.path()).collect();
        for path in &old_paths {
            mods_folder::keep_if_hand_made(home, path)?;
        }
        if in_place.is_empty() {
            let file = mods_folder::write_zip(home, id, zip, &old_paths)?;
            old_paths.retain(|path| *path != file);
        }
        for path in old_paths {
            mods_folder::remove(home, path)?;
        }
        // A new mod starts switched on, whatever was once chosen for its id.
        if old.is_empty() && Preferences::read(home).is_ok_and(|preferences| preferences.knows_mod(id)) {
            Preferences::change(home, |preferences| preferences.forget_mod(id))?;
        }
        let replaced = old.first().and_then(|copy| copy.manifest()).map(|manifest| manifest.version.clone());
        Ok(Installation { manifest: pack.manifest().clone(), replaced })
    }

    fn required_home(&self) -> Result<&Home, NoHome> {
        self.home.as_ref().ok_or(NoHome)
    }
}
