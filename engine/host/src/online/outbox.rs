//! The scores that a server has not taken yet. Each is a file in the player's folder: a line of JSON, then the run's
//! replay. One file for each lets several copies of Coinop share the folder without a lock.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Number;
use xxhash_rust::xxh3::xxh3_64;

use crate::files;

const FOLDER: &str = "outbox";
const EXTENSION: &str = "score";
const FORMAT: &str = "coinop score";
const VERSION: u32 = 1;

/// What a score is, and where it is going.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Label {
    pub(super) server: String,
    pub(super) game: String,
    pub(super) board: String,
    pub(super) name: String,
    pub(super) score: Option<Number>,
    pub(super) seed: u64,
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    format: String,
    version: u32,
    #[serde(flatten)]
    label: Label,
}

#[derive(Debug, PartialEq)]
pub(super) struct Score {
    pub(super) label: Label,
    pub(super) replay: Vec<u8>,
    /// None if it could not be written.
    file: Option<PathBuf>,
}

impl Score {
    /// A score that cannot be written can still be sent for as long as the game runs.
    pub(super) fn store(home: Option<&Path>, label: Label, replay: Vec<u8>) -> Self {
        let file = home.and_then(|home| write(home, &label, &replay));
        Self { label, replay, file }
    }

    /// A game's scores, oldest first. A file that is damaged, or is from a newer Coinop, is left alone.
    pub(super) fn load_all(home: &Path, game: &str) -> Vec<Self> {
        let is_wanted = |file: &PathBuf| {
            file.extension().is_some_and(|it| it == EXTENSION) && files::name_of(file).starts_with(game)
        };
        let mut found: Vec<PathBuf> = files::list(&home.join(FOLDER)).filter(is_wanted).collect();
        found.sort_by_cached_key(|file| (file.metadata().and_then(|it| it.modified()).ok(), file.clone()));
        found.into_iter().filter_map(read).filter(|score| score.label.game == game).collect()
    }

    /// A file that cannot be removed is only sent again, which is harmless.
    pub(super) fn remove(&self) {
        if let Some(file) = &self.file {
            let _ = fs::remove_file(file);
        }
    }
}

fn write(home: &Path, label: &Label, replay: &[u8]) -> Option<PathBuf> {
    let line = FirstLine { format: FORMAT.into(), version: VERSION, label: label.clone() };
    let mut bytes = serde_json::to_vec(&line).ok()?;
    bytes.push(b'\n');
    bytes.extend_from_slice(replay);
    let file = home.join(FOLDER).join(format!("{}-{:016x}.{EXTENSION}", label.game, xxh3_64(&bytes)));
    files::write_whole(&file, &bytes).ok()?;
    Some(file)
}

fn read(file: PathBuf) -> Option<Score> {
    let bytes = fs::read(&file).ok()?;
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    let line: FirstLine = serde_json::from_slice(&bytes[..end]).ok()?;
    if line.format != FORMAT || line.version > VERSION {
        return None;
    }
    Some(Score { label: line.label, replay: bytes[end + 1..].to_vec(), file: Some(file) })
}
