//! The player's folder, and where each thing goes in it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use coinop_platform::{Platform, Storage};

/// The player's folder, which need not exist yet. Cheap to clone.
#[derive(Clone)]
pub struct Home {
    folder: Arc<Path>,
    platform: Platform,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subfolder {
    Saves,
    Replays,
    /// Pictures and films.
    Captures,
    /// Exported saves, and the backups that are made before an import.
    Exports,
    /// Installed packs, whether mods or games.
    Mods,
    /// Packs that were removed or replaced, and may be their author's only copy.
    Removed,
    /// The zip of every version that has been installed or fetched.
    Versions,
    /// Lists of mods.
    Lists,
    /// Scores that wait to be sent.
    Outbox,
    /// Notes of where the packs of each recording were.
    Recorded,
    Crashes,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("there is no folder for your data; name one with --home")]
pub struct NoHome;

impl Home {
    pub fn new(folder: impl Into<PathBuf>, platform: Platform) -> Self {
        Self { folder: folder.into().into(), platform }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.platform.storage
    }

    pub fn subfolder(&self, subfolder: Subfolder) -> PathBuf {
        self.folder.join(match subfolder {
            Subfolder::Saves => "saves",
            Subfolder::Replays => "replays",
            Subfolder::Captures => "captures",
            Subfolder::Exports => "exports",
            Subfolder::Mods => "mods",
            Subfolder::Removed => "removed",
            Subfolder::Versions => "versions",
            Subfolder::Lists => "lists",
            Subfolder::Outbox => "outbox",
            Subfolder::Recorded => "recorded",
            Subfolder::Crashes => "crashes",
        })
    }

    pub fn preferences_file(&self) -> PathBuf {
        self.folder.join("preferences.json")
    }

    /// The player's indexes, where each pack came from, and the changes that can be undone.
    pub fn mod_record_file(&self) -> PathBuf {
        self.folder.join("mods.json")
    }

    /// The database of a leaderboard server that is run from this folder.
    pub fn database_file(&self) -> PathBuf {
        self.folder.join("scores.db")
    }

    /// What is directly in a subfolder, in no set order.
    pub fn list(&self, subfolder: Subfolder) -> Vec<PathBuf> {
        self.storage().list(&self.subfolder(subfolder))
    }

    /// `PREFIX-N`, where N is above that of any such file in these subfolders.
    pub fn next_name(&self, subfolders: &[Subfolder], prefix: &str) -> String {
        self.next_name_after(Vec::new(), subfolders, prefix)
    }

    /// The same, counting some files that have not been written yet.
    pub fn next_name_after(&self, coming: Vec<PathBuf>, subfolders: &[Subfolder], prefix: &str) -> String {
        next_name_among(subfolders.iter().flat_map(|&subfolder| self.list(subfolder)).chain(coming), prefix)
    }

    /// The path of `PREFIX-N.EXTENSION` in a subfolder, numbered in the same way.
    pub fn next_file(&self, subfolder: Subfolder, prefix: &str, extension: &str) -> PathBuf {
        let name = self.next_name(&[subfolder], prefix);
        self.subfolder(subfolder).join(format!("{name}.{extension}"))
    }
}

/// `PREFIX-N`, where N is above that of any of these files.
pub(crate) fn next_name_among(files: impl IntoIterator<Item = PathBuf>, prefix: &str) -> String {
    let number = |file: PathBuf| {
        let rest = file.file_name()?.to_str()?.strip_prefix(prefix)?.strip_prefix('-')?;
        rest.split('.').next()?.parse::<u32>().ok()
    };
    let highest = files.into_iter().filter_map(number).max().unwrap_or(0);
    format!("{prefix}-{}", u64::from(highest) + 1)
}

#[cfg(test)]
mod tests {
    use coinop_platform::memory::MemoryPlatform;

    use super::*;

    #[test]
    fn a_new_name_is_numbered_above_every_file_like_it() {
        let memory = MemoryPlatform::new();
        let home = Home::new("home", memory.platform());
        for file in ["replays/game-2.replay", "captures/game-7.gif.part", "captures/game-picture-9.png"] {
            memory.storage.insert(home.folder().join(file), "");
        }
        assert_eq!(home.next_name(&[Subfolder::Replays, Subfolder::Captures], "game"), "game-8");
        assert_eq!(home.next_file(Subfolder::Exports, "game", "json"), Path::new("home/exports/game-1.json"));
    }
}
