//! An edit before it is written, and after.

use std::{fmt, path::PathBuf, sync::Arc};

use coinop_platform::Storage;

use super::{
    error::DraftError,
    file_change::{FileChange, make_all},
    own_mod::OwnMod,
};
use crate::{game_sources::LoadedPacks, pack_source::PackSource};

/// The packs with some values changed, in memory.
pub struct EditDraft {
    loaded: LoadedPacks,
    changes: Vec<FileChange>,
    place: Option<EditPlace>,
    added_mod: Option<OwnMod>,
    storage: Arc<dyn Storage>,
}

/// Where the last value of an edit is.
pub(super) struct EditPlace {
    /// That of its pack, in full.
    pub folder: PathBuf,
    pub file: String,
    pub line: u32,
    pub is_own_mod: bool,
}

/// It shows as the place that it was written to.
pub struct WrittenEdit {
    changes: Vec<FileChange>,
    place: EditPlace,
    storage: Arc<dyn Storage>,
}

impl EditDraft {
    pub(super) fn new(
        loaded: LoadedPacks,
        changes: Vec<FileChange>,
        place: Option<EditPlace>,
        added_mod: Option<OwnMod>,
        storage: Arc<dyn Storage>,
    ) -> Self {
        Self { loaded, changes, place, added_mod, storage }
    }

    pub fn loaded(&self) -> &LoadedPacks {
        &self.loaded
    }

    /// The player's own mod, if the game does not have it yet.
    pub fn added_mod(&self) -> Option<PackSource> {
        self.added_mod.as_ref().map(OwnMod::source)
    }

    /// Whether the files, and the mods that are on, would stay as they are.
    pub fn changes_nothing(&self) -> bool {
        self.changes.is_empty() && self.added_mod.is_none()
    }

    /// None if no file had to change.
    pub fn write(self) -> Result<Option<WrittenEdit>, DraftError> {
        let Self { mut changes, place, added_mod, storage, .. } = self;
        if let Some(own_mod) = &added_mod {
            own_mod.switch_on()?;
        }
        make_all(&changes, &*storage)?;
        // A folder among the mods would be an error without its manifest, so an undo leaves that.
        if let Some(creation) = added_mod.and_then(|own_mod| own_mod.creation()) {
            changes.retain(|change| change.file != creation.file);
        }
        match place {
            Some(place) if !changes.is_empty() => Ok(Some(WrittenEdit { changes, place, storage })),
            _ => Ok(None),
        }
    }
}

impl WrittenEdit {
    /// Puts the files back as they were, unless one has been changed since.
    pub fn undo(&self) -> Result<(), DraftError> {
        let reversed: Vec<FileChange> =
            self.changes.iter().rev().cloned().map(FileChange::reversed).collect();
        make_all(&reversed, &*self.storage)
    }
}

impl fmt::Display for WrittenEdit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let EditPlace { folder, file, line, is_own_mod } = &self.place;
        if *is_own_mod {
            write!(f, "{file}:{line} of your own mod, which is in {}", folder.display())
        } else {
            write!(f, "{}:{line}", folder.join(file).display())
        }
    }
}
