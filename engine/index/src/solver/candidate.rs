//! What the solver knows of one version of a pack.

use std::collections::BTreeMap;

use coinop_packs::{Manifest, Version, VersionReq};

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub version: Version,
    pub requires: BTreeMap<String, VersionReq>,
    pub optional: BTreeMap<String, VersionReq>,
    pub conflicts: BTreeMap<String, VersionReq>,
}

impl From<&Manifest> for Candidate {
    fn from(manifest: &Manifest) -> Self {
        Self {
            version: manifest.version.clone(),
            requires: manifest.requires.clone(),
            optional: manifest.optional.clone(),
            conflicts: manifest.conflicts.clone(),
        }
    }
}
