//! The folder of an index: what an earlier run left there, and writing what this one made.

use std::{
    collections::BTreeSet,
    fmt::Display,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use coinop_index::{INDEX_FILE, Index, IndexError, MAX_INDEX_BYTES};
use coinop_platform::{FileLock, IfLocked, Storage};

use super::{
    ledger::{LEDGER_FILE, Ledger},
    page::{self, PAGE_FILE},
    picture::{self, CardPicture},
};
use crate::failure::CommandResult;

/// Two runs at once could each publish other bytes as one version.
const LOCK_FILE: &str = ".index.lock";

pub(super) struct Site<'a> {
    storage: &'a dyn Storage,
    folder: &'a Path,
    previous: Index,
    ledger: Ledger,
    _lock: FileLock,
}

impl<'a> Site<'a> {
    /// Refuses a folder in which it would write over somebody else's files.
    pub(super) fn open(storage: &'a dyn Storage, folder: &'a Path) -> CommandResult<Self> {
        if !storage.is_folder(folder) {
            return Err(
                format!("{} is not a folder; make one, and put the zips in it", folder.display()).into()
            );
        }
        let lock = storage.lock(&folder.join(LOCK_FILE), IfLocked::Wait);
        let lock = lock.map_err(|error| format!("cannot write in {}: {error}", folder.display()))?;
        let mut site =
            Self { storage, folder, previous: Index::default(), ledger: Ledger::new(), _lock: lock };
        if site.read(PAGE_FILE)?.is_some_and(|bytes| !page::is_generated(&bytes)) {
            let advice = "this page is not one that Coinop wrote; give the index a folder of its own";
            return Err(site.about(PAGE_FILE, advice).into());
        }
        site.read_history()?;
        Ok(site)
    }

    fn read_history(&mut self) -> CommandResult {
        let ledger = self.read(LEDGER_FILE)?;
        if let Some(bytes) = &ledger {
            self.ledger = Ledger::decode(bytes).map_err(|error| self.about(LEDGER_FILE, error))?;
        }
        match self.read(INDEX_FILE)?.map(|bytes| Index::decode(&bytes)) {
            Some(Ok(index)) => self.previous = index,
            Some(Err(error @ IndexError::NewerFormat(_))) => {
                return Err(self.about(INDEX_FILE, error).into());
            }
            Some(Err(error)) if ledger.is_none() => {
                return Err(self.about(INDEX_FILE, format!("{error}; move it away to start afresh")).into());
            }
            // The ledger has all that must not be forgotten.
            Some(Err(_)) | None => {}
        }
        self.ledger.record(&self.previous);
        Ok(())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The index as it was before this run.
    pub(super) fn previous(&self) -> &Index {
        &self.previous
    }

    pub(super) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Those directly in the folder, by name. macOS leaves hidden files beside the ones that it copies.
    pub(super) fn zips(&self) -> Vec<PathBuf> {
        let is_zip = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.ends_with(".zip") && !name.starts_with('.')
        };
        let mut zips: Vec<PathBuf> = self.storage.list(self.folder).into_iter().filter(is_zip).collect();
        zips.sort();
        zips
    }

    /// Each file is written before any that names it, so a kill at any point leaves an index that works.
    pub(super) fn write<'p>(
        &self,
        index: &Index,
        pictures: impl Iterator<Item = &'p CardPicture>,
    ) -> CommandResult {
        let json = index.encode();
        if json.len() as u64 > MAX_INDEX_BYTES {
            return Err(format!("{}; move some zips to another folder", IndexError::TooLarge).into());
        }
        for picture in pictures {
            self.write_if_changed(&picture.path, &picture.png)?;
        }
        let mut ledger = self.ledger.clone();
        ledger.record(index);
        self.write_if_changed(LEDGER_FILE, &ledger.encode())?;
        self.write_if_changed(INDEX_FILE, &json)?;
        self.write_if_changed(PAGE_FILE, page::render(index).as_bytes())?;
        for path in pictures_of(&self.previous).difference(&pictures_of(index)) {
            if picture::is_generated(path) {
                // One that stays does no harm.
                let _ = self.storage.remove_file(&self.path(path));
            }
        }
        Ok(())
    }

    /// A file that keeps its date is not uploaded again.
    fn write_if_changed(&self, name: &str, bytes: &[u8]) -> CommandResult {
        if self.read(name)?.as_deref() != Some(bytes) {
            self.storage.write_whole(&self.path(name), bytes)?;
        }
        Ok(())
    }

    fn read(&self, name: &str) -> CommandResult<Option<Vec<u8>>> {
        match self.storage.read(&self.path(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.about(name, error).into()),
        }
    }

    fn about(&self, name: &str, message: impl Display) -> String {
        format!("{}: {message}", self.path(name).display())
    }
}

fn pictures_of(index: &Index) -> BTreeSet<&str> {
    let versions = index.packs.iter().flat_map(|pack| &pack.versions);
    versions.filter_map(|published| published.picture.as_deref()).collect()
}
