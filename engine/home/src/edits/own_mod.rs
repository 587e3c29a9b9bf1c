//! The player's own mod for one game, which takes the edits to packs that are not folders.

use std::path::PathBuf;

use coinop_packs::{API, Content, Manifest, Pack, Problem};
use serde_json::json;

use super::{error::DraftError, file_change::FileChange};
use crate::{
    home::{Home, Subfolder},
    pack_source::PackSource,
    preferences::Preferences,
};

const MANIFEST: &str = "pack.yaml";

/// One that the game does not have yet, because it is new or switched off.
#[derive(Clone)]
pub(super) struct OwnMod {
    home: Home,
    game: String,
    pack: Pack,
    is_new: bool,
}

/// The mod is known by its folder, so that the player can give it another id.
pub(super) fn folder(home: &Home, game: &str) -> PathBuf {
    home.subfolder(Subfolder::Mods).join(format!("my-{game}"))
}

impl OwnMod {
    /// Reads it, or else makes it in memory.
    pub(super) fn open(home: &Home, content: &Content) -> Result<Self, DraftError> {
        let game = content.game().manifest();
        let folder = folder(home, &game.id);
        let is_new = !home.storage().is_taken(&folder.join(MANIFEST));
        let opened = if is_new {
            let manifest = manifest(&free_id(home, content), game);
            Pack::from_files(&folder.to_string_lossy(), [(MANIFEST.to_owned(), manifest.into_bytes())])
        } else {
            PackSource::stored(&home.platform().storage, &folder).open()
        };
        let folder = home.storage().absolute(&folder);
        match opened {
            Ok(pack) if content.pack(pack.id()).is_some() => {
                Err(DraftError::OwnModHidden { id: pack.id().into(), folder })
            }
            Ok(pack) => Ok(Self { home: home.clone(), game: game.id.clone(), pack, is_new }),
            Err(mut problems) => {
                Err(DraftError::OwnModFaulty { folder, problem: problems.swap_remove(0).into() })
            }
        }
    }

    pub(super) fn pack(&self) -> &Pack {
        &self.pack
    }

    pub(super) fn folder(&self) -> PathBuf {
        folder(&self.home, &self.game)
    }

    pub(super) fn source(&self) -> PackSource {
        PackSource::stored(&self.home.platform().storage, self.folder())
    }

    pub(super) fn faulty(&self, problem: Problem) -> DraftError {
        DraftError::OwnModFaulty {
            folder: self.home.storage().absolute(&self.folder()),
            problem: problem.into(),
        }
    }

    /// What makes it a pack on disk, if it is new.
    pub(super) fn creation(&self) -> Option<FileChange> {
        let after = self.pack.file(MANIFEST).cloned();
        self.is_new.then(|| FileChange { file: self.folder().join(MANIFEST), before: None, after })
    }

    /// An installed mod is on unless the player has said otherwise.
    pub(super) fn switch_on(&self) -> Result<(), DraftError> {
        let id = self.pack.id();
        let game = Some(self.game.as_str());
        if Preferences::read(&self.home).is_ok_and(|chosen| chosen.mod_choice(id, game) == Some(false)) {
            Preferences::change(&self.home, |preferences| preferences.switch_mod(id, game, true))?;
        }
        Ok(())
    }
}

/// The player may have installed a mod that a friend made in the same way.
fn free_id(home: &Home, content: &Content) -> String {
    let manifest = |path| PackSource::stored(&home.platform().storage, path).manifest();
    let installed: Vec<Manifest> = home.list(Subfolder::Mods).into_iter().filter_map(manifest).collect();
    let game = content.game().id();
    let id = |number| if number == 1 { format!("my-{game}") } else { format!("my-{game}-{number}") };
    let is_free = |id: &String| content.pack(id).is_none() && installed.iter().all(|other| other.id != *id);
    (1..).map(id).find(is_free).unwrap_or_default()
}

fn manifest(id: &str, game: &Manifest) -> String {
    let name = json!(format!("My {}", game.name));
    let requirement = format!("{}: \"^{}\"", json!(game.id), game.version);
    format!(
        "id: {id}\nkind: mod\nversion: 0.1.0\napi: {API}\nname: {name}\n\
         description: Changes that were made in the overlay.\nrequires: {{{requirement}}}\n"
    )
}
