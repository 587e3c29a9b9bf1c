//! A save as it is stored: JSON with a version and a checksum.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, BufReader, Read},
    path::Path,
    sync::Arc,
};

use coinop_packs::Version;
use coinop_platform::{FileKind, Storage};
use coinop_sim::{Save, Versions};
use coinop_timeline::hex;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{IgnoredAny, MapAccess, Visitor},
};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::conversions::Conversions;

const FORMAT: &str = "coinop save";
const VERSION: u64 = 1;

/// All that a save's file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveContents {
    pub game: String,
    /// The version of each pack when it last wrote its section.
    pub versions: Versions,
    pub data: Save,
    /// Those of each pack at its version in `versions`, where they are known.
    pub conversions: BTreeMap<String, Conversions>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("its tables are nested too deeply")]
pub struct SaveTooDeep;

/// Why a file gives no save.
#[derive(Debug)]
pub(super) enum ReadError {
    Io(io::Error),
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct StoredSave {
    format: String,
    version: u64,
    checksum: String,
    #[serde(flatten)]
    body: StoredBody,
    /// Coinop 0.1.0 ignores this, and would take the save for damaged if the checksum covered it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    conversions: BTreeMap<String, Conversions>,
}

/// The part that the checksum covers.
#[derive(Serialize, Deserialize)]
struct StoredBody {
    game: String,
    packs: BTreeMap<String, Version>,
    data: BTreeMap<String, Arc<Value>>,
}

impl SaveContents {
    /// Only gives bytes that can be read back. There is no limit to their number: the simulation holds the packs in
    /// play to theirs, and what absent mods have left must never keep the rest off the disk.
    pub fn encode(&self) -> Result<Vec<u8>, SaveTooDeep> {
        let body =
            StoredBody { game: self.game.clone(), packs: self.versions.clone(), data: self.data.clone() };
        let stored = StoredSave {
            format: FORMAT.into(),
            version: VERSION,
            checksum: checksum(&body),
            body,
            conversions: self.conversions.clone(),
        };
        let mut bytes = to_json(&stored);
        bytes.push(b'\n');
        match Self::decode(&bytes) {
            Ok(_) => Ok(bytes),
            Err(_) => Err(SaveTooDeep),
        }
    }

    /// Reads the whole of a save, however large, and only the start of any other file.
    pub(super) fn read(storage: &dyn Storage, file: &Path) -> Result<Self, ReadError> {
        // Opening a pipe or a device could wait for ever.
        if storage.info(file)?.kind != FileKind::File {
            return Err(io::Error::other("it is not a file").into());
        }
        check_version(BufReader::new(storage.open(file)?))?;
        Self::decode(&storage.read(file)?)
    }

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        check_version(bytes)?;
        let stored: StoredSave = serde_json::from_slice(bytes).map_err(|_| ReadError::Damaged)?;
        if stored.format != FORMAT || stored.checksum != checksum(&stored.body) {
            return Err(ReadError::Damaged);
        }
        let StoredBody { game, packs, data } = stored.body;
        Ok(Self { game, versions: packs, data, conversions: stored.conversions })
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The sections that hold something, each with its pack's id.
pub(super) fn sections(save: &Save) -> impl Iterator<Item = (&String, &Arc<Value>)> {
    save.iter().filter(|(_, section)| match section.as_ref() {
        Value::Object(map) => !map.is_empty(),
        Value::Array(list) => !list.is_empty(),
        other => !other.is_null(),
    })
}

fn checksum(body: &StoredBody) -> String {
    hex(xxh3_64(&to_json(body)))
}

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("JSON values with string keys always serialise")
}

/// Looks no further than `version`, since what follows it in a newer format may be anything.
fn check_version(source: impl Read) -> Result<(), ReadError> {
    let mut version = None;
    let outcome = serde_json::Deserializer::from_reader(source).deserialize_map(VersionFinder(&mut version));
    match (version, outcome) {
        (Some(..=VERSION), _) => Ok(()),
        (Some(_), _) => Err(ReadError::Newer),
        (None, Err(error)) if error.is_io() => Err(ReadError::Io(error.into())),
        (None, _) => Err(ReadError::Damaged),
    }
}

struct VersionFinder<'a>(&'a mut Option<u64>);

impl<'de> Visitor<'de> for VersionFinder<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a save")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == "version" {
                *self.0 = Some(map.next_value()?);
                break;
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn contents(section: Value) -> SaveContents {
        SaveContents {
            game: "g".into(),
            data: [("g".into(), section.into())].into(),
            ..SaveContents::default()
        }
    }

    #[test]
    fn awkward_values_come_back_as_they_were() {
        let saved =
            contents(json!({"z": "Zoë \"日本\" <b>\n", "a": [0.1, 1e300, -0.0, 5e-324, 3.0, u64::MAX]}));
        assert_eq!(SaveContents::decode(&saved.encode().unwrap()).unwrap(), saved);
    }

    #[test]
    fn no_cut_or_changed_byte_gives_other_contents() {
        let saved = contents(json!({"best": 120, "name": "Ada"}));
        let bytes = saved.encode().unwrap();
        for index in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[index] ^= 1;
            for damaged in [&bytes[..index], &changed] {
                assert!(SaveContents::decode(damaged).ok().is_none_or(|read| read == saved), "byte {index}");
            }
        }
    }

    #[test]
    fn what_could_not_be_read_back_is_not_written() {
        let deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
        assert_eq!(contents(deep).encode(), Err(SaveTooDeep));
    }
}
