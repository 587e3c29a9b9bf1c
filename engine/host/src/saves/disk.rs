//! The files of one game's save. Each is only ever replaced by renaming a whole, synced file over it.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use super::format::{Contents, Unreadable};
use crate::files::{self, PendingFile};

const CURRENT: &str = "json";
const PREVIOUS: &str = "json.previous";
const ASIDE: &str = "json.writing";
const BACKUPS: &str = "backups";

#[derive(Clone)]
pub(super) struct Disk {
    folder: PathBuf,
    game: String,
}

/// What was found at the start.
#[derive(Default)]
pub(super) struct Found {
    pub(super) contents: Contents,
    /// What the player must be told about it.
    pub(super) notice: Option<String>,
}

impl Disk {
    pub(super) fn new(folder: &Path, game: &str) -> Self {
        Self { folder: folder.into(), game: game.into() }
    }

    /// The system frees the lock when the file is closed, or the process killed.
    pub(super) fn lock(&self) -> Result<File, String> {
        let open = || File::options().create(true).append(true).open(self.path("lock"));
        let file = fs::create_dir_all(&self.folder).and_then(|()| open());
        let file = file.map_err(|error| format!("{} cannot be written: {error}", self.folder.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err("another copy of this game is running".into()),
            // A file system that has no locks still has saves.
            _ => Ok(file),
        }
    }

    /// Reads the save, or its previous copy if it is damaged. With `repair`, that copy takes its place.
    /// An error means that the file must be left alone.
    pub(super) fn load(&self, repair: bool) -> Result<Found, String> {
        let path = self.path(CURRENT);
        let refusal = |why: String| format!("the save {} {why}", path.display());
        let contents = match Contents::read(&path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Found::default());
            }
            result => result.map_err(|error| refusal(format!("cannot be read: {error}")))?,
        };
        match contents {
            Ok(contents) if contents.game == self.game => Ok(Found { contents, notice: None }),
            Ok(other) => Err(refusal(format!("belongs to another game, `{}`", other.game))),
            Err(Unreadable::Newer) => Err(refusal("is from a newer version of Coinop".into())),
            Err(Unreadable::Damaged) => {
                let previous = match Contents::read(&self.path(PREVIOUS)) {
                    Ok(Err(Unreadable::Newer)) => {
                        return Err(refusal(
                            "is damaged, and its previous copy is from a newer version of Coinop".into(),
                        ));
                    }
                    Ok(Ok(previous)) if previous.game == self.game => Some(previous),
                    _ => None,
                };
                self.recover(previous, repair)
                    .map_err(|error| refusal(format!("is damaged, and cannot be set aside: {error}")))
            }
        }
    }

    pub(super) fn write(&self, contents: &Contents) -> Result<(), String> {
        let bytes = contents.encode()?;
        let keep_previous = || match Contents::read(&self.path(CURRENT)) {
            Ok(Ok(_)) => self.replace(PREVIOUS, File::open(self.path(CURRENT))?),
            // The very first save is its own spare.
            _ => self.replace(PREVIOUS, &*bytes),
        };
        let written = keep_previous().and_then(|()| self.replace(CURRENT, &*bytes));
        written.map_err(|error| format!("{}: {error}", self.path(CURRENT).display()))
    }

    /// Keeps a copy from before what `label` names, under a name that is free, unless that very copy is there.
    pub(super) fn back_up(&self, contents: &Contents, label: &str) -> Result<(), String> {
        let bytes = contents.encode()?;
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let file =
                self.folder.join(BACKUPS).join(format!("{}{label}{suffix}.json", self.backup_prefix()));
            if file.symlink_metadata().is_err() {
                return files::write_new(&file, &bytes);
            }
            if file.is_file() && fs::read(&file).is_ok_and(|kept| kept == bytes) {
                return Ok(());
            }
            number += 1;
        }
    }

    pub(super) fn backups(&self) -> Vec<PathBuf> {
        let prefix = self.backup_prefix();
        files::list(&self.folder.join(BACKUPS))
            .filter(|file| files::name_of(file).starts_with(&prefix))
            .collect()
    }

    fn backup_prefix(&self) -> String {
        format!("{}-before-", self.game)
    }

    fn recover(&self, previous: Option<Contents>, repair: bool) -> io::Result<Found> {
        let mut notice = String::from(match previous {
            Some(_) => "the save was damaged, so its previous copy is used",
            None => "the save was damaged and has no good copy, so the game starts afresh",
        });
        if repair {
            notice += &format!("; the damaged file is kept as {}", self.set_aside(CURRENT)?.display());
            if previous.is_some() {
                self.replace(CURRENT, File::open(self.path(PREVIOUS))?)?;
            } else {
                if self.path(PREVIOUS).is_file() {
                    self.set_aside(PREVIOUS)?;
                }
                fs::remove_file(self.path(CURRENT))?;
            }
        }
        Ok(Found { contents: previous.unwrap_or_default(), notice: Some(notice) })
    }

    /// Copies, where moving would leave a moment without a save, in which a kill would look like a fresh start.
    fn set_aside(&self, suffix: &str) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path(&format!("json.damaged-{number}")));
        let free = names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        PendingFile::create_new(&free)?.finish_with(File::open(self.path(suffix))?)?;
        Ok(free)
    }

    fn replace(&self, suffix: &str, source: impl Read) -> io::Result<()> {
        PendingFile::create_as(&self.path(suffix), &format!("{}.{ASIDE}", self.game))?.finish_with(source)
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}.{suffix}", self.game))
    }
}
