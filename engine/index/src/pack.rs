//! One pack of an index, with all of its versions.

use coinop_packs::{Manifest, PackKind, Version, excerpt};
use serde::{Deserialize, Serialize};

use crate::{error::EntryError, limits::MAX_VERSIONS, version::PublishedVersion};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IndexedPack {
    pub id: String,
    pub kind: PackKind,
    /// Newest first, and never empty.
    pub versions: Vec<PublishedVersion>,
}

impl IndexedPack {
    /// The newest version that is not a pre-release, or the newest of all if each one is.
    pub fn newest(&self) -> &PublishedVersion {
        self.versions.iter().find(|published| published.version.pre.is_empty()).unwrap_or(&self.versions[0])
    }

    pub fn find(&self, version: &Version) -> Option<&PublishedVersion> {
        self.versions.iter().find(|published| published.version == *version)
    }

    pub(crate) fn check(&self) -> Result<(), EntryError> {
        // An id names files in the player's folder, so it cannot be `..` or hidden.
        if !Manifest::is_id(&self.id) || self.id.starts_with('.') {
            return Err(EntryError::BadId(excerpt(&self.id)));
        }
        if self.kind == PackKind::Base || self.id == "base" {
            return Err(EntryError::Base);
        }
        if self.versions.is_empty() {
            return Err(EntryError::NoVersions);
        }
        if self.versions.len() > MAX_VERSIONS {
            return Err(EntryError::TooMany { key: "versions", limit: MAX_VERSIONS });
        }
        for published in &self.versions {
            published.check()?;
        }
        // No range can tell apart two versions that differ only after a `+`.
        match self.versions.windows(2).find(|pair| pair[0].version.cmp_precedence(&pair[1].version).is_eq()) {
            Some(pair) => Err(EntryError::RepeatedVersion(pair[0].version.to_string())),
            None => Ok(()),
        }
    }
}
