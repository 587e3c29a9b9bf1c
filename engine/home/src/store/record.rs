//! `mods.json`: the player's indexes, where each installed pack came from, and how to undo the last changes.

use std::{collections::BTreeMap, io::ErrorKind};

use coinop_index::Checksum;
use serde::{Deserialize, Serialize};

use super::error::StoreError;
use crate::{home::Home, indexes::IndexAddress, preferences::ModChoices, stored_json::JsonFormat};

const FORMAT: JsonFormat = JsonFormat { name: "coinop mods", version: 1 };
const MAX_UNDOS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModRecord {
    pub(crate) indexes: Vec<IndexAddress>,
    /// By id. A pack with nothing to note has no entry.
    pub(crate) packs: BTreeMap<String, PackOrigin>,
    /// The latest last.
    pub(crate) undos: Vec<Undo>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PackOrigin {
    /// None for a pack that was installed from a file.
    pub(crate) index: Option<IndexAddress>,
    pub(crate) pinned: bool,
}

/// How things were before one change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Undo {
    /// By id. None for a pack that was not installed.
    pub(crate) packs: BTreeMap<String, Option<EarlierPack>>,
    pub(crate) switches: BTreeMap<String, ModChoices>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EarlierPack {
    /// Of its zip or folder in `mods`.
    pub(crate) name: String,
    /// None for a folder that could not be zipped.
    pub(crate) sha256: Option<Checksum>,
    /// Where in `removed` it went, if it was a folder.
    pub(crate) removed_as: Option<String>,
    pub(crate) origin: PackOrigin,
}

impl ModRecord {
    /// A file that cannot be understood is an error and is left alone, as it says which index may update what.
    pub(super) fn read(home: &Home) -> Result<Self, StoreError> {
        let path = home.mod_record_file();
        let file = home.storage().absolute(&path);
        match home.storage().read(&path) {
            Ok(bytes) => FORMAT.decode(&bytes).map_err(|source| StoreError::BadRecord { file, source }),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(Self::default())
            }
            Err(source) => Err(StoreError::Unreadable { file, source }),
        }
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    pub fn indexes(&self) -> &[IndexAddress] {
        &self.indexes
    }

    pub fn index_of(&self, id: &str) -> Option<&IndexAddress> {
        self.packs.get(id)?.index.as_ref()
    }

    pub fn is_pinned(&self, id: &str) -> bool {
        self.packs.get(id).is_some_and(|origin| origin.pinned)
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub(crate) fn origin(&self, id: &str) -> PackOrigin {
        self.packs.get(id).cloned().unwrap_or_default()
    }

    pub(crate) fn set_origin(&mut self, id: &str, origin: PackOrigin) {
        if origin == PackOrigin::default() {
            self.packs.remove(id);
        } else {
            self.packs.insert(id.into(), origin);
        }
    }

    pub(crate) fn add_index(&mut self, address: IndexAddress) {
        if !self.indexes.contains(&address) {
            self.indexes.push(address);
        }
    }

    pub(crate) fn add_undo(&mut self, undo: Undo) {
        self.undos.push(undo);
        self.undos.drain(..self.undos.len().saturating_sub(MAX_UNDOS));
    }
}
