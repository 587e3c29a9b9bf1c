//! Whether an older version of a pack can go on with what a newer one saved.

use std::collections::BTreeMap;

use coinop_packs::{Manifest, Version};
use coinop_sim::Save;
use serde::{Deserialize, Serialize};

/// How one version of a pack converts older saves. An older version cannot know this, so the save keeps it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conversions {
    /// The version of its newest migration.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub migration: Option<Version>,
    /// As in its manifest.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub renamed: BTreeMap<String, String>,
}

impl Conversions {
    pub(super) fn has_migration_after(&self, older: &Manifest) -> bool {
        self.migration.as_ref().is_some_and(|version| *version > older.version)
    }

    /// Whether any section of the save holds an id that `older` knows by another name.
    pub(super) fn has_rename_after(&self, older: &Manifest, save: &Save) -> bool {
        let later = self.renamed.iter().filter(|(old, new)| older.renamed.get(*old) != Some(new));
        let ids: Vec<String> = later.map(|(_, new)| format!("\"{}:{new}\"", older.id)).collect();
        if ids.is_empty() {
            return false;
        }
        let text = serde_json::to_string(save).unwrap_or_default();
        ids.iter().any(|id| text.contains(id))
    }
}
