//! The zip of every version that has been installed or fetched, as `versions/ID/SHA256.zip`. Undo, lists of mods and
//! old replays find their packs here, with no network.

use std::path::PathBuf;

use coinop_index::Checksum;
use coinop_platform::WriteError;

use crate::{
    home::{Home, Subfolder},
    pack_source::PackSource,
};

/// Writes nothing if it is there already, and whole.
pub(crate) fn keep(home: &Home, id: &str, zip: &[u8]) -> Result<Checksum, WriteError> {
    let sha256 = Checksum::of(zip);
    if read(home, id, sha256).is_none() {
        home.storage().write_whole(&file(home, id, sha256), zip)?;
    }
    Ok(sha256)
}

/// None if it is gone, or is no longer what its name says.
pub(crate) fn read(home: &Home, id: &str, sha256: Checksum) -> Option<Vec<u8>> {
    let zip = home.storage().read(&file(home, id, sha256)).ok()?;
    (Checksum::of(&zip) == sha256).then_some(zip)
}

/// The latest to be kept comes first.
pub(crate) fn all_of(home: &Home, id: &str) -> Vec<PackSource> {
    let mut zips = home.storage().list(&folder(home, id));
    zips.retain(|path| path.extension().is_some_and(|extension| extension == "zip"));
    home.storage().sort_by_age(&mut zips);
    zips.into_iter().rev().map(|path| PackSource::stored(&home.platform().storage, path)).collect()
}

pub(crate) fn file(home: &Home, id: &str, sha256: Checksum) -> PathBuf {
    folder(home, id).join(format!("{sha256}.zip"))
}

/// An id may come from a stranger's replay or list, so it is never taken for a path.
fn folder(home: &Home, id: &str) -> PathBuf {
    let plain = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    home.subfolder(Subfolder::Versions).join(id.chars().map(plain).collect::<String>())
}
