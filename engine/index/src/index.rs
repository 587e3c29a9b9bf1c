//! The file `index.json`. It comes from a stranger, so all of it is checked as it is read.

use coinop_packs::excerpt;
use serde::Deserialize;

use crate::{
    error::{EntryError, IndexError},
    limits::MAX_INDEX_BYTES,
    pack::IndexedPack,
};

pub const INDEX_FILE: &str = "index.json";

/// Rises only when older programs would misread the file. They ignore keys that they do not know.
const FORMAT: u64 = 1;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
/// The JSON reader's messages quote the text that they refuse, however long it is.
const MAX_MESSAGE_LENGTH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Index {
    /// Sorted by id.
    pub packs: Vec<IndexedPack>,
}

#[derive(Deserialize)]
struct IndexFile {
    coinop_index: u64,
    packs: Vec<IndexedPack>,
}

/// What every format has.
#[derive(Deserialize)]
struct IndexHeader {
    coinop_index: u64,
}

impl Index {
    pub fn decode(bytes: &[u8]) -> Result<Self, IndexError> {
        if bytes.len() as u64 > MAX_INDEX_BYTES {
            return Err(IndexError::TooLarge);
        }
        let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes).trim_ascii_start();
        match json.first() {
            Some(b'{') => {}
            Some(b'<') => return Err(IndexError::WebPage),
            _ => return Err(IndexError::NotAnIndex),
        }
        let file: IndexFile = serde_json::from_slice(json).map_err(|error| explain(json, &error))?;
        check_format(file.coinop_index)?;
        Self::new(file.packs)
    }

    /// Sorts the packs and their versions, and refuses whatever [`Self::decode`] would.
    pub fn new(mut packs: Vec<IndexedPack>) -> Result<Self, IndexError> {
        let bad_entry = |pack: &IndexedPack, error| IndexError::BadEntry { id: excerpt(&pack.id), error };
        packs.sort_by(|a, b| a.id.cmp(&b.id));
        for pack in &mut packs {
            pack.versions.sort_by(|a, b| b.version.cmp(&a.version));
            pack.check().map_err(|error| bad_entry(pack, error))?;
        }
        if let Some(pair) = packs.windows(2).find(|pair| pair[0].id == pair[1].id) {
            return Err(bad_entry(&pair[0], EntryError::RepeatedId));
        }
        Ok(Self { packs })
    }

    /// Each pack has a line of its own, which keeps both the file and its differences small.
    pub fn encode(&self) -> Vec<u8> {
        let line = |pack| serde_json::to_string(pack).expect("a pack's maps have text as their keys");
        let lines: Vec<String> = self.packs.iter().map(line).collect();
        format!("{{\"coinop_index\":{FORMAT},\"packs\":[\n{}\n]}}\n", lines.join(",\n")).into_bytes()
    }

    pub fn find(&self, id: &str) -> Option<&IndexedPack> {
        let place = self.packs.binary_search_by(|pack| pack.id.as_str().cmp(id)).ok()?;
        Some(&self.packs[place])
    }
}

fn check_format(format: u64) -> Result<(), IndexError> {
    match format {
        0 => Err(IndexError::NotAnIndex),
        FORMAT => Ok(()),
        _ => Err(IndexError::NewerFormat(format)),
    }
}

/// Tells a newer format, and some other program's JSON, from an index that is damaged.
fn explain(json: &[u8], error: &serde_json::Error) -> IndexError {
    let damaged = IndexError::Damaged(error.to_string().chars().take(MAX_MESSAGE_LENGTH).collect());
    match serde_json::from_slice::<IndexHeader>(json) {
        Ok(header) => check_format(header.coinop_index).err().unwrap_or(damaged),
        Err(header_error) if header_error.is_data() => IndexError::NotAnIndex,
        Err(_) => damaged,
    }
}
