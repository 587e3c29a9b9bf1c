//! A list of mods: exactly which are on for one game, as a small file to keep or to send.

use std::{
    collections::BTreeSet,
    io::{self, Read},
    path::{Path, PathBuf},
};

use coinop_index::Checksum;
use coinop_packs::{PackKind, Version};
use coinop_platform::Storage;
use serde::{Deserialize, Serialize};

use super::holdings::Holdings;
use crate::{
    home::{Home, Subfolder},
    indexes::IndexAddress,
    server_address::server_address,
    store::{ListedPack, PackStore, StoreError, versions},
    stored_json::{FormatError, JsonFormat},
};

pub const LIST_EXTENSION: &str = "modlist";

const FORMAT: JsonFormat = JsonFormat { name: "coinop mod list", version: 1 };
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModList {
    pub(super) game: ListEntry,
    pub(super) mods: Vec<ListEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ListEntry {
    pub(super) id: String,
    pub(super) version: Version,
    /// Of its zip. None for a pack that ships with Coinop.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) sha256: Option<Checksum>,
    /// Only ever a web address: a folder's path is private, and means nothing on another machine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    index: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is over the limit of {} MiB for a list of mods", MAX_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("it names `{0}` twice")]
    Repeated(String),
}

impl ModList {
    /// The mods that are on for a game now. Their zips are kept, so that the list can always be used again.
    pub fn present(store: &PackStore, game: &str) -> Result<Self, StoreError> {
        let holdings = Holdings::read(store)?;
        let catalog = &holdings.catalog;
        let listed = catalog.require(game)?;
        let Some(manifest) = listed.manifest().filter(|manifest| manifest.kind == PackKind::Game) else {
            return Err(StoreError::NotAGame(game.into()));
        };
        let mods = catalog.packs().filter(|pack| catalog.games_with(pack).contains(&manifest));
        let mods = mods.filter_map(|pack| Some(entry(pack, pack.manifest()?.version.clone(), &holdings)));
        Ok(Self {
            game: entry(listed, manifest.version.clone(), &holdings)?,
            mods: mods.collect::<Result<_, _>>()?,
        })
    }

    /// Writes the present list among the player's own, unless the same is there. Gives its file.
    pub fn keep_present(store: &PackStore, game: &str) -> Result<PathBuf, StoreError> {
        let home = store.required_home()?;
        let present = Self::present(store, game)?;
        if let Some((file, _)) = Self::kept(home, game).into_iter().find(|(_, list)| *list == present) {
            return Ok(file);
        }
        let file = home.next_file(Subfolder::Lists, game, LIST_EXTENSION);
        home.storage().write_new(&file, &present.encode())?;
        Ok(file)
    }

    /// The player's own lists for a game, the newest first.
    pub fn kept(home: &Home, game: &str) -> Vec<(PathBuf, Self)> {
        let mut files = home.list(Subfolder::Lists);
        home.storage().sort_by_age(&mut files);
        let read = |file: PathBuf| Some((file.clone(), Self::read(home.storage(), &file).ok()?));
        files.into_iter().rev().filter_map(read).filter(|(_, list)| list.game.id == game).collect()
    }

    pub fn read(storage: &dyn Storage, file: &Path) -> Result<Self, ListError> {
        if !storage.is_file(file) {
            storage.info(file)?;
            return Err(FormatError::Foreign(FORMAT.name).into());
        }
        let mut bytes = Vec::new();
        storage.open(file)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let list: Self = FORMAT.decode(&bytes)?;
        let mut seen = BTreeSet::new();
        match list.entries().find(|entry| !seen.insert(&entry.id)) {
            Some(entry) => Err(ListError::Repeated(entry.id.clone())),
            None => Ok(list.clone()),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    pub fn game(&self) -> &str {
        &self.game.id
    }

    pub fn mod_ids(&self) -> impl Iterator<Item = &str> {
        self.mods.iter().map(|entry| entry.id.as_str())
    }

    /// Whether it can be used with no index.
    pub(super) fn is_all_here(&self, store: &PackStore) -> bool {
        Holdings::read(store).is_ok_and(|holdings| self.entries().all(|entry| entry.is_here(&holdings)))
    }

    /// The indexes that it names for packs which are not here, and that are not among the player's.
    pub fn unknown_indexes(&self, store: &PackStore) -> Vec<IndexAddress> {
        let Ok(holdings) = Holdings::read(store) else { return Vec::new() };
        let mut unknown = Vec::new();
        for index in self.entries().filter(|entry| !entry.is_here(&holdings)).filter_map(ListEntry::index) {
            if !holdings.record.indexes().contains(&index) && !unknown.contains(&index) {
                unknown.push(index);
            }
        }
        unknown
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &ListEntry> {
        [&self.game].into_iter().chain(&self.mods)
    }
}

impl ListEntry {
    /// A stranger may have written anything, so whatever is not a plain web address is passed over.
    pub(super) fn index(&self) -> Option<IndexAddress> {
        Some(server_address(self.index.as_deref()?).ok()??.into())
    }

    pub(super) fn is_installed(&self, holdings: &Holdings) -> bool {
        let zip = holdings.catalog.find_installed(&self.id).and_then(|pack| holdings.zip_of(pack).ok());
        zip.map(|zip| Checksum::of(&zip)) == self.sha256
    }

    fn is_here(&self, holdings: &Holdings) -> bool {
        let is_kept = |sha256| versions::read(&holdings.home, &self.id, sha256).is_some();
        self.sha256.is_none_or(is_kept) || self.is_installed(holdings)
    }
}

fn entry(pack: &ListedPack, version: Version, holdings: &Holdings) -> Result<ListEntry, StoreError> {
    let mut entry = ListEntry { id: pack.id.clone(), version, sha256: None, index: None };
    if !pack.is_shipped {
        entry.sha256 = Some(versions::keep(&holdings.home, &pack.id, &holdings.zip_of(pack)?)?);
        if let Some(address @ IndexAddress::Web(_)) = holdings.record.index_of(&pack.id) {
            entry.index = Some(address.to_string());
        }
    }
    Ok(entry)
}
