//! Saves that the player brings from elsewhere.

use std::{
    io,
    path::{Path, PathBuf},
};

use coinop_packs::{Manifest, Version};
use coinop_platform::Storage;

use super::{
    downgrade::converted_part,
    files::SaveFiles,
    format::{ReadError, SaveContents},
};
use crate::home::{Home, Subfolder};

/// Why a game cannot take a save.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is not a Coinop save, or it is damaged")]
    Damaged,
    #[error("it is from a newer version of Coinop")]
    NewerFormat,
    #[error("it belongs to another game, `{0}`")]
    OtherGame(String),
    #[error("it is from a newer version of the game, {written}, and this is {present}")]
    NewerGame { written: Version, present: Version },
}

/// Reads a save for this game. It changes nothing: [`SaveFile::replace`](super::SaveFile::replace) does that.
pub fn import_save(storage: &dyn Storage, file: &Path, game: &Manifest) -> Result<SaveContents, ImportError> {
    let contents = SaveContents::read(storage, file).map_err(|error| match error {
        ReadError::Io(error) => ImportError::Unreadable(error),
        ReadError::Damaged => ImportError::Damaged,
        ReadError::Newer => ImportError::NewerFormat,
    })?;
    if contents.game != game.id {
        return Err(ImportError::OtherGame(contents.game));
    }
    if let Some(written) = contents.versions.get(&game.id)
        && converted_part(&contents, game).is_some()
    {
        return Err(ImportError::NewerGame { written: written.clone(), present: game.version.clone() });
    }
    Ok(contents)
}

/// What to offer where there is no dialog for files: every export and this game's backups, newest first.
pub fn importable_saves(home: &Home, game: &str) -> Vec<PathBuf> {
    let mut files = home.list(Subfolder::Exports);
    files.extend(SaveFiles::new(home, game).backups());
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    home.storage().sort_by_age(&mut files);
    files.reverse();
    files
}
