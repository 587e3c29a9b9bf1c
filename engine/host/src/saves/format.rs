//! A save as it is stored: JSON with a version and a checksum.

use std::{
    fmt,
    fs::File,
    io::{self, BufReader, Read, Seek},
    path::Path,
};

use coinop_sim::{Save, Versions};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{IgnoredAny, MapAccess, Visitor},
};
use xxhash_rust::xxh3::xxh3_64;

use crate::recording::hex;

const FORMAT: &str = "coinop save";
const VERSION: u64 = 1;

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
    /// Only gives bytes that can be read back. There is no limit to their number: the simulation holds the packs in
    /// play to theirs, and what absent mods have left must never keep the rest off the disk.
    pub(crate) fn encode(&self) -> Result<Vec<u8>, String> {
        let stored =
            Stored { format: FORMAT.into(), version: VERSION, checksum: self.checksum(), contents: self };
        let mut bytes = serde_json::to_vec(&stored).map_err(|error| error.to_string())?;
        bytes.push(b'\n');
        Self::decode(&bytes).map(|_| bytes).map_err(|_| "its tables are nested too deeply".into())
    }

    /// Reads the whole of a save, however large, and only the start of any other file.
    pub(super) fn read(path: &Path) -> io::Result<Result<Self, Unreadable>> {
        // Opening a pipe or a device could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        let mut file = File::open(path)?;
        if let Err(why) = check_version(BufReader::new(&file))? {
            return Ok(Err(why));
        }
        let mut bytes = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut bytes)?;
        Ok(Self::decode(&bytes))
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        check_version(bytes).unwrap_or(Err(Unreadable::Damaged))?;
        let stored: Stored<Self> = serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
        let sound = stored.format == FORMAT && stored.checksum == stored.contents.checksum();
        sound.then_some(stored.contents).ok_or(Unreadable::Damaged)
    }

    fn checksum(&self) -> String {
        hex(xxh3_64(&serde_json::to_vec(self).expect("JSON values with string keys always serialise")))
    }
}

/// Looks no further than `version`, since what follows it in a newer format may be anything.
fn check_version(source: impl Read) -> io::Result<Result<(), Unreadable>> {
    let mut version = None;
    let outcome = serde_json::Deserializer::from_reader(source).deserialize_map(VersionFinder(&mut version));
    match (version, outcome) {
        (Some(..=VERSION), _) => Ok(Ok(())),
        (Some(_), _) => Ok(Err(Unreadable::Newer)),
        (None, Err(error)) if error.is_io() => Err(error.into()),
        (None, _) => Ok(Err(Unreadable::Damaged)),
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
    }
}
