//! Where the packs of a `--record` recording were. A recording holds no path, and none in it would be trusted, so
//! the machine that made it keeps a note.

use std::{collections::BTreeMap, path::PathBuf};

use coinop_platform::WriteError;
use coinop_timeline::{Header, hex};
use serde::{Deserialize, Serialize};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    game_sources::GameSources,
    home::{Home, Subfolder},
};

const FORMAT: &str = "coinop recorded folders";
const VERSION: u32 = 1;
/// Past this the oldest notes are removed.
const MAX_NOTES: usize = 1000;

/// The folder or zip of each pack, by its id.
pub type PackFolders = BTreeMap<String, PathBuf>;

#[derive(Serialize, Deserialize)]
struct StoredNote {
    format: String,
    version: u32,
    folders: BTreeMap<String, PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum FolderNoteError {
    #[error("there is no folder for your data")]
    NoHome,
    /// A path is not Unicode.
    #[error(transparent)]
    Unencodable(#[from] serde_json::Error),
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}

/// None for a shared replay, and for a recording that was not noted in this player's folder.
pub fn recorded_folders(home: &Home, header: &Header) -> Option<PackFolders> {
    let bytes = home.storage().read(&note_file(home, header)).ok()?;
    let note: StoredNote = serde_json::from_slice(&bytes).ok()?;
    (note.format == FORMAT && note.version <= VERSION).then_some(note.folders)
}

/// Notes where the packs of a recording are. The note goes in the `usual` player's folder, so that it is found
/// whatever `--home` says, or failing that in the one that is `in_use`.
pub fn note_folders(
    sources: &GameSources,
    header: &Header,
    usual: Option<&Home>,
    in_use: Option<&Home>,
) -> Result<(), FolderNoteError> {
    let folders = folders_of(sources, header);
    if folders.is_empty() {
        return Ok(());
    }
    let note_in = |home: Option<&Home>| write_note(home.ok_or(FolderNoteError::NoHome)?, header, &folders);
    let outcome = note_in(usual);
    if outcome.is_err() && note_in(in_use).is_ok() {
        return Ok(());
    }
    outcome
}

/// Where the game and the mods of a recording are, if they are read from storage.
fn folders_of(sources: &GameSources, header: &Header) -> PackFolders {
    let mut folders = PackFolders::new();
    for source in sources.game_and_mods() {
        if let Some(path) = source.absolute_path()
            && let Some(manifest) = source.manifest()
            && header.packs.iter().any(|pack| pack.id == manifest.id)
        {
            folders.entry(manifest.id).or_insert(path);
        }
    }
    folders
}

fn write_note(home: &Home, header: &Header, folders: &PackFolders) -> Result<(), FolderNoteError> {
    let storage = home.storage();
    let note = StoredNote { format: FORMAT.into(), version: VERSION, folders: folders.clone() };
    storage.write_whole(&note_file(home, header), &serde_json::to_vec(&note)?)?;
    let mut notes = home.list(Subfolder::Recorded);
    if notes.len() > MAX_NOTES {
        storage.sort_by_age(&mut notes);
        for old in &notes[..notes.len() - MAX_NOTES] {
            // One that stays is tried again with the next recording.
            let _ = storage.remove_file(old);
        }
    }
    Ok(())
}

/// It is named for how the recording ends and for its packs, so the recording may be moved or renamed.
fn note_file(home: &Home, header: &Header) -> PathBuf {
    let packs: Vec<_> = header.packs.iter().map(|pack| [&pack.id, &pack.fingerprint]).collect();
    let key = xxh3_64(json!([header.hash, packs]).to_string().as_bytes());
    home.subfolder(Subfolder::Recorded).join(format!("{}.json", hex(key)))
}
