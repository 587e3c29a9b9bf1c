//! The files of one game's save. Each is only ever replaced by renaming a whole, synced file over it.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use super::format::{Contents, MAX_SAVE_BYTES, Unreadable};
use crate::files;

const CURRENT: &str = "json";
const PREVIOUS: &str = "json.previous";
const ASIDE: &str = "json.writing";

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
        let bytes = match read(&path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Found::default());
            }
            result => result.map_err(|error| refusal(format!("cannot be read: {error}")))?,
        };
        match Contents::decode(&bytes) {
            Ok(contents) if contents.game == self.game => Ok(Found { contents, notice: None }),
            Ok(other) => Err(refusal(format!("belongs to another game, `{}`", other.game))),
            Err(Unreadable::Newer) => Err(refusal("is from a newer version of Coinop".into())),
            Err(Unreadable::Damaged) => self
                .recover(repair)
                .map_err(|error| refusal(format!("is damaged, and cannot be set aside: {error}"))),
        }
    }

    pub(super) fn write(&self, contents: &Contents) -> Result<(), String> {
        let bytes = contents.encode()?;
        let keep_previous = || match read(&self.path(CURRENT)) {
            Ok(current) if Contents::decode(&current).is_ok() => self.replace(PREVIOUS, &current),
            // The very first save is its own spare.
            _ => self.replace(PREVIOUS, &bytes),
        };
        let written = keep_previous().and_then(|()| self.replace(CURRENT, &bytes));
        written.map_err(|error| format!("{}: {error}", self.path(CURRENT).display()))
    }

    /// Keeps a copy under a name of its own, which a later copy with that label replaces.
    pub(super) fn back_up(&self, contents: &Contents, label: &str) -> Result<(), String> {
        let file = self.folder.join("backups").join(format!("{}-{label}.json", self.game));
        files::write_whole(&file, &contents.encode()?)
    }

    fn recover(&self, repair: bool) -> io::Result<Found> {
        let previous = read(&self.path(PREVIOUS)).ok().and_then(|bytes| {
            Some((Contents::decode(&bytes).ok().filter(|contents| contents.game == self.game)?, bytes))
        });
        let mut notice = String::from(match previous {
            Some(_) => "the save was damaged, so its previous copy is used",
            None => "the save was damaged and has no good copy, so the game starts afresh",
        });
        if repair {
            notice += &format!("; the damaged file is kept as {}", self.set_aside(CURRENT)?.display());
            match &previous {
                Some((_, bytes)) => self.replace(CURRENT, bytes)?,
                None => {
                    if self.path(PREVIOUS).exists() {
                        self.set_aside(PREVIOUS)?;
                    }
                    fs::remove_file(self.path(CURRENT))?;
                }
            }
        }
        Ok(Found {
            contents: previous.map(|(contents, _)| contents).unwrap_or_default(),
            notice: Some(notice),
        })
    }

    /// Copies, where moving would leave a moment without a save, in which a kill would look like a fresh start.
    fn set_aside(&self, suffix: &str) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path(&format!("json.damaged-{number}")));
        let free = names.find(|path| !path.exists()).unwrap_or_default();
        fs::copy(self.path(suffix), &free).map(|_| free)
    }

    fn replace(&self, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        let aside = self.path(ASIDE);
        let mut file = File::create(&aside)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&aside, self.path(suffix))?;
        // This makes the rename outlast a power cut, on the systems that can open a folder.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}.{suffix}", self.game))
    }
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SAVE_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
