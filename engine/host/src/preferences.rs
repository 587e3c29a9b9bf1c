//! What the player has chosen for all games together. No script can change it, as it is in no game's save.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::files;

const FORMAT: &str = "coinop preferences";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// The address of the leaderboard server.
    pub(crate) server: Option<String>,
    /// Whether each mod is on, by its id and then by a game's id, or `*` for every other game.
    pub(crate) mods: BTreeMap<String, BTreeMap<String, bool>>,
}

enum Unreadable {
    Damaged,
    /// The file must be left alone, for this reason.
    Refused(String),
}

impl Preferences {
    pub(crate) fn file(home: &Path) -> PathBuf {
        home.join("preferences.json")
    }

    /// The error is for the player, and the defaults hold meanwhile.
    pub(crate) fn read(home: &Path) -> Result<Self, String> {
        Self::decode(home).map_err(|why| match why {
            Unreadable::Damaged => format!("{} is damaged, so it is passed over", Self::file(home).display()),
            Unreadable::Refused(reason) => reason,
        })
    }

    /// Another program that changes them at the same time waits its turn. A damaged file is set aside.
    pub(crate) fn change(home: &Path, edit: impl FnOnce(&mut Self)) -> Result<(), String> {
        let file = Self::file(home);
        let unwritable = |error| format!("cannot write {}: {error}", files::shown(&file));
        fs::create_dir_all(home).map_err(unwritable)?;
        let lock = File::options()
            .create(true)
            .append(true)
            .open(file.with_extension("lock"))
            .map_err(unwritable)?;
        // A file system that has no locks still has preferences.
        let _ = lock.lock();
        let mut preferences = match Self::decode(home) {
            Ok(preferences) => preferences,
            Err(Unreadable::Refused(reason)) => return Err(reason),
            Err(Unreadable::Damaged) => {
                let aside = files::next_name(home, &[""], "preferences-damaged");
                fs::rename(&file, home.join(aside + ".json")).map_err(unwritable)?;
                Self::default()
            }
        };
        edit(&mut preferences);
        let Self { server, mods } = preferences;
        let stored = json!({"format": FORMAT, "version": VERSION, "server": server, "mods": mods});
        files::write_whole(&file, format!("{stored:#}\n").as_bytes())
    }

    fn decode(home: &Path) -> Result<Self, Unreadable> {
        let file = Self::file(home);
        let refused = |why: String| Unreadable::Refused(format!("{} {why}", file.display()));
        let bytes = match fs::read(&file) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Self::default());
            }
            result => result.map_err(|error| refused(format!("cannot be read: {error}")))?,
        };
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let stored: Value = serde_json::from_slice(text).map_err(|_| Unreadable::Damaged)?;
        match stored["version"].as_u64().filter(|_| stored["format"] == FORMAT) {
            Some(..=VERSION) => serde_json::from_value(stored).map_err(|_| Unreadable::Damaged),
            Some(_) => Err(refused("is from a newer version of Coinop".into())),
            None => Err(Unreadable::Damaged),
        }
    }
}
