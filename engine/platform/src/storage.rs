//! Files and folders, by path.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use coinop_packs::{Pack, PackPreview, Problem};

/// Links are followed, unless a method says otherwise.
pub trait Storage: Send + Sync {
    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>>;

    /// What is directly in a folder, in no set order. Empty if the folder cannot be read.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    fn info(&self, path: &Path) -> io::Result<FileInfo>;

    /// Whether the path itself is a link, even one that leads nowhere.
    fn is_link(&self, path: &Path) -> bool;

    /// Writes the whole file or nothing: a failure or a kill leaves what was there. Its folder must exist.
    fn write(&self, file: &Path, contents: &mut dyn Read, mode: WriteMode) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a link itself, and not what it leads to.
    fn remove_file(&self, file: &Path) -> io::Result<()>;

    /// Makes the folders above it too. It may exist already.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Keeps every other program from locking this file, which is made if need be. Its folder must exist.
    fn lock(&self, file: &Path, if_locked: IfLocked) -> io::Result<FileLock>;

    /// Whether both exist, and are one file or folder.
    fn is_same_file(&self, first: &Path, second: &Path) -> bool;

    /// The whole path, as the player would look for it.
    fn absolute(&self, path: &Path) -> PathBuf;

    /// The absolute path with no link, `.` or `..` in it, even if some of its folders are still to be made.
    fn real_path(&self, path: &Path) -> PathBuf;

    /// The real path of what [`Self::write`] would change. Fails for a folder.
    fn destination(&self, file: &Path) -> io::Result<PathBuf>;

    /// The executable that is running.
    fn this_program(&self) -> Option<PathBuf>;

    /// Reads a folder or a zip. It may keep what was made from files that are the same in the `earlier` packs.
    fn open_pack(&self, path: &Path, earlier: &[Pack]) -> Result<Pack, Vec<Problem>>;

    /// Reads only the manifest and the picture of a folder or a zip.
    fn open_preview(&self, path: &Path) -> Result<PackPreview, Vec<Problem>>;

    /// The files that a pack is made of: a zip, or some of those in a folder.
    fn files_of_pack(&self, path: &Path) -> Vec<PathBuf>;

    // The rest are shorthands, which are the same for every storage.

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(file)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes a file or replaces it, and makes its folder if need be.
    fn write_whole(&self, file: &Path, mut bytes: &[u8]) -> Result<(), WriteError> {
        self.write_with_folder(file, &mut bytes, WriteMode::Replace)
    }

    /// The same, but it fails rather than replace anything.
    fn write_new(&self, file: &Path, mut bytes: &[u8]) -> Result<(), WriteError> {
        self.write_with_folder(file, &mut bytes, WriteMode::New)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.info(path).is_ok_and(|info| info.kind == FileKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.info(path).is_ok_and(|info| info.kind == FileKind::Folder)
    }

    /// Whether anything has this name, even a link that leads nowhere.
    fn is_taken(&self, path: &Path) -> bool {
        self.info(path).is_ok() || self.is_link(path)
    }

    /// Puts the file that was written longest ago first. Files of one age go by name.
    fn sort_by_age(&self, files: &mut [PathBuf]) {
        files.sort_by_cached_key(|file| (self.info(file).ok().and_then(|info| info.modified), file.clone()));
    }

    /// As [`Self::write`], but it makes the folder if need be, and its error names the file.
    fn write_with_folder(
        &self,
        file: &Path,
        contents: &mut dyn Read,
        mode: WriteMode,
    ) -> Result<(), WriteError> {
        let failed = |source| WriteError { file: self.absolute(file), source };
        self.make_folder(file.parent().unwrap_or(file)).map_err(failed)?;
        self.write(file, contents, mode).map_err(failed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FileInfo {
    pub kind: FileKind,
    pub bytes: u64,
    pub modified: Option<SystemTime>,
    pub is_read_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A device or a pipe. Opening one could wait for ever.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode<'a> {
    /// A file that is replaced passes on its permissions.
    Replace,
    /// Fails rather than replace anything, even a link.
    New,
    /// As `Replace`, but the unfinished file always has this name, so that kills do not pile files up. The writer must
    /// hold a lock.
    ReplaceThrough(&'a str),
}

/// What to do about a lock that another program holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfLocked {
    Wait,
    /// With [`io::ErrorKind::WouldBlock`].
    Fail,
}

/// The lock is held until this is dropped, or the program is killed.
pub type FileLock = Box<dyn Send + Sync>;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {source}", file.display())]
pub struct WriteError {
    pub file: PathBuf,
    pub source: io::Error,
}
