//! The real file system.

mod paths;
mod pending_file;
#[cfg(test)]
mod tests;

use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read},
    path::{self, Path, PathBuf},
};

use coinop_packs::{Pack, PackPreview, Problem};
use coinop_platform::{FileInfo, FileKind, FileLock, IfLocked, Storage, WriteError, WriteMode};

use self::paths::Destination;
pub use self::pending_file::PendingFile;

pub struct Disk;

impl Disk {
    /// Finds out whether a file could be written, without touching it.
    pub fn check_writable(&self, file: &Path) -> Result<(), WriteError> {
        match PendingFile::create(file) {
            Ok(_) => Ok(()),
            Err(source) => Err(WriteError { file: file.into(), source }),
        }
    }
}

impl Storage for Disk {
    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(file)?))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let metadata = path.metadata()?;
        let kind = if metadata.is_file() {
            FileKind::File
        } else if metadata.is_dir() {
            FileKind::Folder
        } else {
            FileKind::Other
        };
        Ok(FileInfo {
            kind,
            bytes: metadata.len(),
            modified: metadata.modified().ok(),
            is_read_only: metadata.permissions().readonly(),
        })
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn write(&self, file: &Path, contents: &mut dyn Read, mode: WriteMode) -> io::Result<()> {
        let pending = match mode {
            WriteMode::Replace => PendingFile::create(file),
            WriteMode::New => PendingFile::create_new(file),
            WriteMode::ReplaceThrough(name) => PendingFile::create_as(file, name),
        };
        pending?.finish_with(contents)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove_file(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn lock(&self, file: &Path, if_locked: IfLocked) -> io::Result<FileLock> {
        // Windows locks only a file that is open to read or to write, and appending is neither.
        let file = File::options().create(true).read(true).append(true).open(file)?;
        let outcome = match if_locked {
            IfLocked::Wait => file.lock().map_err(TryLockError::Error),
            IfLocked::Fail => file.try_lock(),
        };
        match outcome {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::PermissionDenied => Err(error),
            // A file system that has no locks still has files.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Box::new(file)),
        }
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        paths::identity(first).is_some_and(|first| paths::identity(second) == Some(first))
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path::absolute(path).unwrap_or_else(|_| path.into())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        paths::real_path(path)
    }

    fn destination(&self, file: &Path) -> io::Result<PathBuf> {
        let (Destination::File(path) | Destination::Stream(path)) = paths::destination(file)?;
        Ok(path)
    }

    fn this_program(&self) -> Option<PathBuf> {
        env::current_exe().ok()
    }

    fn open_pack(&self, path: &Path, earlier: &[Pack]) -> Result<Pack, Vec<Problem>> {
        Pack::open_again(path, earlier)
    }

    fn open_preview(&self, path: &Path) -> Result<PackPreview, Vec<Problem>> {
        PackPreview::open(path)
    }

    fn files_of_pack(&self, path: &Path) -> Vec<PathBuf> {
        Pack::files_at(path)
    }
}
