//! The file `published.json`: the hash of every version that a folder has ever listed, even if its zip is gone.

use std::collections::BTreeMap;

use coinop_index::{Checksum, Index};
use coinop_packs::Version;
use serde::{Deserialize, Serialize};

pub(super) const LEDGER_FILE: &str = "published.json";

const FORMAT: u64 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Ledger {
    coinop_published: u64,
    packs: BTreeMap<String, BTreeMap<Version, Checksum>>,
}

impl Ledger {
    pub(super) fn new() -> Self {
        Self { coinop_published: FORMAT, packs: BTreeMap::new() }
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, String> {
        let advice = "it keeps published versions from changing, so put a good copy back";
        let json: serde_json::Value =
            serde_json::from_slice(bytes).map_err(|error| format!("it is damaged ({error}); {advice}"))?;
        if json["coinop_published"].as_u64().is_some_and(|format| format > FORMAT) {
            return Err("a newer Coinop wrote it; update Coinop".into());
        }
        serde_json::from_value(json).map_err(|error| format!("it is damaged ({error}); {advice}"))
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let json = serde_json::to_string_pretty(self).expect("its maps have text as their keys");
        (json + "\n").into_bytes()
    }

    /// Versions that differ only after a `+` count as one, as no range can tell them apart.
    pub(super) fn find(&self, id: &str, version: &Version) -> Option<Checksum> {
        let mut versions = self.packs.get(id)?.iter();
        versions.find(|(known, _)| known.cmp_precedence(version).is_eq()).map(|(_, checksum)| *checksum)
    }

    /// Leaves what it has already as it is.
    pub(super) fn record(&mut self, index: &Index) {
        for pack in &index.packs {
            let versions = self.packs.entry(pack.id.clone()).or_default();
            for published in &pack.versions {
                versions.entry(published.version.clone()).or_insert(published.sha256);
            }
        }
    }
}
