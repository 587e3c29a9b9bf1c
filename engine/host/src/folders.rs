//! Where the packs of a `--record` recording were. A recording holds no path, and none in it would be trusted, so
//! the machine that made it keeps a note.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Header, files, recording::hex};

const FOLDER: &str = "recorded";
const FORMAT: &str = "coinop recorded folders";
const VERSION: u32 = 1;
/// Past this the oldest notes are removed.
const MAX_NOTES: usize = 1000;

/// The folder or zip of each pack, by its id.
pub type Folders = BTreeMap<String, PathBuf>;

#[derive(Serialize, Deserialize)]
struct Note {
    format: String,
    version: u32,
    folders: Folders,
}

/// None for a shared replay, and for a recording that was not noted in this player's folder.
pub fn recorded_folders(home: &Path, header: &Header) -> Option<Folders> {
    let note: Note = serde_json::from_slice(&fs::read(file(home, header)).ok()?).ok()?;
    (note.format == FORMAT && note.version <= VERSION).then_some(note.folders)
}

pub(crate) fn note(home: &Path, header: &Header, folders: &Folders) -> Result<(), String> {
    let note = Note { format: FORMAT.into(), version: VERSION, folders: folders.clone() };
    let bytes = serde_json::to_vec(&note).map_err(|error| error.to_string())?;
    files::write_whole(&file(home, header), &bytes)?;
    let mut notes: Vec<PathBuf> = files::list(&home.join(FOLDER)).collect();
    if notes.len() > MAX_NOTES {
        notes.sort_by_cached_key(|note| note.metadata().and_then(|about| about.modified()).ok());
        for old in &notes[..notes.len() - MAX_NOTES] {
            // One that stays is tried again with the next recording.
            let _ = fs::remove_file(old);
        }
    }
    Ok(())
}

/// It is named for how the recording ends and for its packs, so the recording may be moved or renamed.
fn file(home: &Path, header: &Header) -> PathBuf {
    let packs: Vec<_> = header.packs.iter().map(|pack| [&pack.id, &pack.fingerprint]).collect();
    let key = xxh3_64(json!([header.hash, packs]).to_string().as_bytes());
    home.join(FOLDER).join(format!("{}.json", hex(key)))
}
