//! A save as it is stored: JSON with a version and a checksum.

use coinop_sim::{Save, Versions};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::recording::hex;

const FORMAT: &str = "coinop save";
const VERSION: u64 = 1;
pub(super) const MAX_SAVE_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contents {
    pub(crate) game: String,
    /// The version of each pack when it last wrote its section.
    pub(crate) packs: Versions,
    pub(crate) data: Save,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Stored<C> {
    format: String,
    version: u64,
    checksum: String,
    #[serde(flatten)]
    contents: C,
}

impl Contents {
    /// Only gives bytes that can be read back.
    pub(crate) fn encode(&self) -> Result<Vec<u8>, String> {
        let stored =
            Stored { format: FORMAT.into(), version: VERSION, checksum: self.checksum(), contents: self };
        let mut bytes = serde_json::to_vec(&stored).map_err(|error| error.to_string())?;
        bytes.push(b'\n');
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(format!("it is over the limit of {} MiB", MAX_SAVE_BYTES >> 20));
        }
        Self::decode(&bytes).map(|_| bytes).map_err(|_| "its tables are nested too deeply".into())
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        if serde_json::from_slice(bytes).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(Unreadable::Newer);
        }
        let stored: Stored<Self> = serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
        let sound = stored.format == FORMAT && stored.checksum == stored.contents.checksum();
        sound.then_some(stored.contents).ok_or(Unreadable::Damaged)
    }

    fn checksum(&self) -> String {
        hex(xxh3_64(&serde_json::to_vec(self).expect("JSON values with string keys always serialise")))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn contents(section: serde_json::Value) -> Contents {
        Contents { game: "g".into(), data: [("g".into(), section.into())].into(), ..Contents::default() }
    }

    #[test]
    fn awkward_values_come_back_as_they_were() {
        let saved =
            contents(json!({"z": "Zoë \"日本\" <b>\n", "a": [0.1, 1e300, -0.0, 5e-324, 3.0, u64::MAX]}));
        assert_eq!(Contents::decode(&saved.encode().unwrap()), Ok(saved));
    }

    #[test]
    fn no_cut_or_changed_byte_gives_other_contents() {
        let saved = contents(json!({"best": 120, "name": "Ada"}));
        let bytes = saved.encode().unwrap();
        for index in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[index] ^= 1;
            for damaged in [&bytes[..index], &changed] {
                assert!(Contents::decode(damaged).ok().is_none_or(|read| read == saved), "byte {index}");
            }
        }
    }

    #[test]
    fn what_could_not_be_read_back_is_not_written() {
        let deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
        assert!(contents(deep).encode().unwrap_err().contains("nested"));
        assert!(contents("x".repeat(MAX_SAVE_BYTES).into()).encode().unwrap_err().contains("16 MiB"));
    }
}
