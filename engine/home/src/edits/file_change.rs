//! A change to one file, which is made only if the file still holds what it did.

use std::{io::ErrorKind, path::PathBuf, sync::Arc};

use coinop_platform::{Storage, WriteError};

use super::error::DraftError;

/// None stands for no file.
#[derive(Clone)]
pub(super) struct FileChange {
    pub file: PathBuf,
    pub before: Option<Arc<[u8]>>,
    pub after: Option<Arc<[u8]>>,
}

impl FileChange {
    pub(super) fn reversed(self) -> Self {
        Self { file: self.file, before: self.after, after: self.before }
    }

    pub(super) fn check(&self, storage: &dyn Storage) -> Result<(), DraftError> {
        let file = storage.absolute(&self.file);
        let now = match storage.read(&self.file) {
            Ok(bytes) => Some(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(source) => return Err(DraftError::Unreadable { file, source }),
        };
        if now.as_deref() != self.before.as_deref() {
            return Err(DraftError::ChangedMeanwhile(file));
        }
        if storage.info(&self.file).is_ok_and(|info| info.is_read_only) {
            return Err(DraftError::ReadOnly(file));
        }
        Ok(())
    }

    fn make(&self, storage: &dyn Storage) -> Result<(), WriteError> {
        match (&self.before, &self.after) {
            (Some(_), Some(bytes)) => storage.write_whole(&self.file, bytes),
            (None, Some(bytes)) => storage.write_new(&self.file, bytes),
            (_, None) => storage
                .remove_file(&self.file)
                .map_err(|source| WriteError { file: storage.absolute(&self.file), source }),
        }
    }
}

/// Writes nothing unless every file is as expected.
pub(super) fn make_all(changes: &[FileChange], storage: &dyn Storage) -> Result<(), DraftError> {
    for change in changes {
        change.check(storage)?;
    }
    for change in changes {
        change.make(storage)?;
    }
    Ok(())
}
