//! The files of one game's save. Each is only ever replaced by renaming a whole, synced file over it.

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
    sync::Arc,
};

use coinop_platform::{FileLock, IfLocked, Storage, TaskLost, WriteError, WriteMode};

use super::format::{ReadError, SaveContents, SaveTooDeep};
use crate::{
    home::{Home, Subfolder},
    text::file_name,
};

const CURRENT: &str = "json";
const PREVIOUS: &str = "json.previous";
const UNFINISHED: &str = "json.writing";
const LOCK: &str = "lock";
const BACKUPS: &str = "backups";

#[derive(Clone)]
pub(super) struct SaveFiles {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
    game: String,
}

#[derive(Default)]
pub(super) struct LoadedSave {
    pub(super) contents: SaveContents,
    /// What the player must be told, if the save was damaged.
    pub(super) notice: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("another copy of this game is running")]
    Locked,
    #[error("{} cannot be written: {source}", folder.display())]
    FolderUnwritable { folder: PathBuf, source: io::Error },
    #[error("the save {} {why}", file.display())]
    Refused { file: PathBuf, why: SaveRefusal },
    #[error("{}: {source}", file.display())]
    Unwritable { file: PathBuf, source: io::Error },
    #[error("the save could not be backed up {occasion}: {source}")]
    NotBackedUp { occasion: String, source: Box<SaveError> },
    #[error(transparent)]
    BackupUnwritable(#[from] WriteError),
    #[error(transparent)]
    TooDeep(#[from] SaveTooDeep),
    #[error(transparent)]
    TaskLost(#[from] TaskLost),
}

/// Why a save must be left alone.
#[derive(Debug, thiserror::Error)]
pub enum SaveRefusal {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("belongs to another game, `{0}`")]
    OtherGame(String),
    #[error("is from a newer version of Coinop")]
    Newer,
    #[error("is damaged, and its previous copy is from a newer version of Coinop")]
    PreviousIsNewer,
    #[error("is damaged, and cannot be set aside: {0}")]
    Unrepairable(io::Error),
}

impl SaveFiles {
    pub(super) fn new(home: &Home, game: &str) -> Self {
        let storage = home.platform().storage.clone();
        Self { storage, folder: home.subfolder(Subfolder::Saves), game: game.into() }
    }

    pub(super) fn lock(&self) -> Result<FileLock, SaveError> {
        let failed = |source: io::Error| match source.kind() {
            ErrorKind::WouldBlock => SaveError::Locked,
            _ => SaveError::FolderUnwritable { folder: self.folder.clone(), source },
        };
        self.storage.make_folder(&self.folder).map_err(failed)?;
        self.storage.lock(&self.path(LOCK), IfLocked::Fail).map_err(failed)
    }

    /// Reads the save, or its previous copy if it is damaged. With `repair`, that copy takes its place.
    pub(super) fn load(&self, repair: bool) -> Result<LoadedSave, SaveError> {
        let loaded = match self.read(CURRENT) {
            Ok(contents) if contents.game == self.game => Ok(LoadedSave { contents, notice: None }),
            Ok(other) => Err(SaveRefusal::OtherGame(other.game)),
            Err(ReadError::Io(error)) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(LoadedSave::default()),
                _ => Err(SaveRefusal::Unreadable(error)),
            },
            Err(ReadError::Newer) => Err(SaveRefusal::Newer),
            Err(ReadError::Damaged) => self.recover(repair),
        };
        loaded.map_err(|why| SaveError::Refused { file: self.path(CURRENT), why })
    }

    pub(super) fn write(&self, contents: &SaveContents) -> Result<(), SaveError> {
        let bytes = contents.encode()?;
        let failed = |source| SaveError::Unwritable { file: self.path(CURRENT), source };
        if self.read(CURRENT).is_ok() {
            self.copy(CURRENT, PREVIOUS).map_err(failed)?;
        } else {
            // The very first save is its own spare.
            self.replace(PREVIOUS, &bytes).map_err(failed)?;
        }
        self.replace(CURRENT, &bytes).map_err(failed)
    }

    /// Keeps a copy from before what `label` names, under a name that is free, unless that very copy is there.
    pub(super) fn back_up(&self, contents: &SaveContents, label: &str) -> Result<(), SaveError> {
        let bytes = contents.encode()?;
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let file =
                self.folder.join(BACKUPS).join(format!("{}{label}{suffix}.json", self.backup_prefix()));
            if !self.storage.is_taken(&file) {
                return Ok(self.storage.write_new(&file, &bytes)?);
            }
            if self.storage.is_file(&file) && self.storage.read(&file).is_ok_and(|kept| kept == bytes) {
                return Ok(());
            }
            number += 1;
        }
    }

    pub(super) fn backups(&self) -> Vec<PathBuf> {
        let prefix = self.backup_prefix();
        let mut files = self.storage.list(&self.folder.join(BACKUPS));
        files.retain(|file| file_name(file).starts_with(&prefix));
        files
    }

    /// Those that can be read, newest first.
    pub(super) fn read_backups(&self) -> impl Iterator<Item = (PathBuf, SaveContents)> {
        let mut files = self.backups();
        self.storage.sort_by_age(&mut files);
        let read =
            |file: PathBuf| SaveContents::read(&*self.storage, &file).ok().map(|contents| (file, contents));
        files.into_iter().rev().filter_map(read)
    }

    fn backup_prefix(&self) -> String {
        format!("{}-before-", self.game)
    }

    /// Makes the best of a damaged save.
    fn recover(&self, repair: bool) -> Result<LoadedSave, SaveRefusal> {
        let previous = match self.read(PREVIOUS) {
            Ok(previous) if previous.game == self.game => Some(previous),
            Err(ReadError::Newer) => return Err(SaveRefusal::PreviousIsNewer),
            _ => None,
        };
        let mut notice = String::from(match previous {
            Some(_) => "the save was damaged, so its previous copy is used",
            None => "the save was damaged and has no good copy, so the game starts afresh",
        });
        if repair {
            let kept = self.repair(previous.is_some()).map_err(SaveRefusal::Unrepairable)?;
            notice += &format!("; the damaged file is kept as {}", kept.display());
        }
        Ok(LoadedSave { contents: previous.unwrap_or_default(), notice: Some(notice) })
    }

    /// Gives the path at which the damaged file is kept.
    fn repair(&self, previous_is_good: bool) -> io::Result<PathBuf> {
        let kept = self.set_aside(CURRENT)?;
        if previous_is_good {
            self.copy(PREVIOUS, CURRENT)?;
        } else {
            if self.storage.is_file(&self.path(PREVIOUS)) {
                self.set_aside(PREVIOUS)?;
            }
            self.storage.remove_file(&self.path(CURRENT))?;
        }
        Ok(kept)
    }

    /// Copies, where moving would leave a moment without a save, in which a kill would look like a fresh start.
    fn set_aside(&self, suffix: &str) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path(&format!("json.damaged-{number}")));
        let free = names.find(|path| !self.storage.is_taken(path)).unwrap_or_default();
        self.storage.write(&free, &mut self.storage.open(&self.path(suffix))?, WriteMode::New)?;
        Ok(free)
    }

    fn read(&self, suffix: &str) -> Result<SaveContents, ReadError> {
        SaveContents::read(&*self.storage, &self.path(suffix))
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.replace(to, &self.storage.read(&self.path(from))?)
    }

    fn replace(&self, suffix: &str, mut bytes: &[u8]) -> io::Result<()> {
        let unfinished = format!("{}.{UNFINISHED}", self.game);
        self.storage.write(&self.path(suffix), &mut bytes, WriteMode::ReplaceThrough(&unfinished))
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}.{suffix}", self.game))
    }
}
