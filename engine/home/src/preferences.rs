//! What the player has chosen for all games together. No script can change it, as it is in no game's save.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::PathBuf,
};

use coinop_platform::{IfLocked, WriteError};
use coinop_sim::Language;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::home::{Home, next_name_among};

const FORMAT: &str = "coinop preferences";
const VERSION: u64 = 1;
/// Stands for every game that has no choice of its own.
const EVERY_GAME: &str = "*";
/// Stands for whichever language the system has.
const SYSTEM_LANGUAGE: &str = "system";
/// The mod that was French in Coinop 0.1.0. Whoever had it on has chosen that language.
const FRENCH_MOD: &str = "french";

/// Whether one mod is on, by a game's id. Empty when the player has not said.
pub(crate) type ModChoices = BTreeMap<String, bool>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    server: Option<String>,
    /// A tag, or [`SYSTEM_LANGUAGE`]. None until the player has chosen.
    language: Option<String>,
    /// Whether each mod is on, by its id and then by a game's.
    mods: BTreeMap<String, BTreeMap<String, bool>>,
}

#[derive(Serialize, Deserialize)]
struct StoredPreferences {
    format: String,
    version: u64,
    server: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(default)]
    mods: BTreeMap<String, BTreeMap<String, bool>>,
}

#[derive(Debug, thiserror::Error)]
pub enum PreferencesError {
    #[error("{} is damaged, so it is passed over", .0.display())]
    Damaged(PathBuf),
    #[error("{} is from a newer version of Coinop", .0.display())]
    Newer(PathBuf),
    #[error("{} cannot be read: {source}", file.display())]
    Unreadable { file: PathBuf, source: io::Error },
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}

impl Preferences {
    /// The error is for the player, and the defaults hold meanwhile.
    pub fn read(home: &Home) -> Result<Self, PreferencesError> {
        let file = home.preferences_file();
        match home.storage().read(&file) {
            Ok(bytes) => Self::decode(&bytes, file),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(Self::default())
            }
            Err(source) => Err(PreferencesError::Unreadable { file, source }),
        }
    }

    /// Another program that changes them at the same time waits its turn. A damaged file is set aside, and one that
    /// is newer or cannot be read is left alone.
    pub fn change(home: &Home, edit: impl FnOnce(&mut Self)) -> Result<(), PreferencesError> {
        let storage = home.storage();
        let file = home.preferences_file();
        let unwritable = |source| WriteError { file: storage.absolute(&file), source };
        storage.make_folder(home.folder()).map_err(unwritable)?;
        let _lock = storage.lock(&file.with_extension("lock"), IfLocked::Wait).map_err(unwritable)?;
        let mut preferences = match Self::read(home) {
            Err(PreferencesError::Damaged(_)) => {
                let name = next_name_among(storage.list(home.folder()), "preferences-damaged");
                storage.rename(&file, &home.folder().join(name + ".json")).map_err(unwritable)?;
                Self::default()
            }
            outcome => outcome?,
        };
        edit(&mut preferences);
        Ok(storage.write_whole(&file, &preferences.encode())?)
    }

    /// The address of the leaderboard server. The file may have been edited by hand, so it may be no address.
    pub fn server(&self) -> Option<&str> {
        self.server.as_deref()
    }

    pub fn set_server(&mut self, address: Option<String>) {
        self.server = address;
    }

    /// None if the player follows the system.
    pub fn language(&self) -> Option<Language> {
        self.language.as_deref().filter(|tag| *tag != SYSTEM_LANGUAGE)?.parse().ok()
    }

    pub fn set_language(&mut self, language: Option<Language>) {
        self.language = Some(language.map_or(SYSTEM_LANGUAGE.into(), String::from));
    }

    /// Whether a mod is on for a game, or with None for every game. None if the player has not said.
    pub(crate) fn mod_choice(&self, id: &str, game: Option<&str>) -> Option<bool> {
        let choices = self.mods.get(id)?;
        game.and_then(|game| choices.get(game)).or(choices.get(EVERY_GAME)).copied()
    }

    /// A choice for every game takes the place of those for single games.
    pub(crate) fn switch_mod(&mut self, id: &str, game: Option<&str>, on: bool) {
        let choices = self.mods.entry(id.into()).or_default();
        if game.is_none() {
            choices.clear();
        }
        choices.insert(game.unwrap_or(EVERY_GAME).into(), on);
    }

    pub(crate) fn mod_choices(&self, id: &str) -> ModChoices {
        self.mods.get(id).cloned().unwrap_or_default()
    }

    /// The choices here, for each mod about which `other` has different ones.
    pub(crate) fn mod_choices_unlike(&self, other: &Self) -> BTreeMap<String, ModChoices> {
        let ids = self.mods.keys().chain(other.mods.keys());
        let differing = ids.filter(|id| self.mod_choices(id) != other.mod_choices(id));
        differing.map(|id| (id.clone(), self.mod_choices(id))).collect()
    }

    pub(crate) fn set_mod_choices(&mut self, id: &str, choices: ModChoices) {
        if choices.is_empty() {
            self.mods.remove(id);
        } else {
            self.mods.insert(id.into(), choices);
        }
    }

    fn encode(self) -> Vec<u8> {
        let stored = StoredPreferences {
            format: FORMAT.into(),
            version: VERSION,
            server: self.server,
            language: self.language,
            mods: self.mods,
        };
        let mut bytes = serde_json::to_vec_pretty(&stored).expect("maps with string keys always serialise");
        bytes.push(b'\n');
        bytes
    }

    fn decode(bytes: &[u8], file: PathBuf) -> Result<Self, PreferencesError> {
        let text = coinop_packs::decode_text(bytes).unwrap_or_default();
        // The version is read first, since the rest of a newer format may be anything.
        let value: Value = serde_json::from_str(&text).unwrap_or_default();
        if value["format"] != FORMAT {
            return Err(PreferencesError::Damaged(file));
        }
        if value["version"].as_u64() > Some(VERSION) {
            return Err(PreferencesError::Newer(file));
        }
        match serde_json::from_value(value) {
            Ok(StoredPreferences { server, mut language, mods, .. }) => {
                if mods.get(FRENCH_MOD).is_some_and(|choices| choices.values().any(|on| *on)) {
                    language.get_or_insert_with(|| "fr".into());
                }
                Ok(Self { server, language, mods })
            }
            Err(_) => Err(PreferencesError::Damaged(file)),
        }
    }
}

#[cfg(test)]
mod tests {
    use coinop_platform::memory::MemoryPlatform;
    use serde_json::json;

    use super::*;

    const FILE: &str = "home/preferences.json";

    #[test]
    fn choices_are_stored_as_indented_json() {
        let memory = MemoryPlatform::new();
        let home = Home::new("home", memory.platform());
        Preferences::change(&home, |preferences| preferences.switch_mod("fast", None, false)).unwrap();
        Preferences::change(&home, |preferences| preferences.switch_mod("fast", Some("game"), true)).unwrap();
        let mods = json!({"fast": {"*": false, "game": true}});
        let expected = json!({"format": "coinop preferences", "version": 1, "server": null, "mods": mods});
        assert_eq!(memory.storage.get(FILE).unwrap(), format!("{expected:#}\n").as_bytes());
        let preferences = Preferences::read(&home).unwrap();
        assert_eq!(preferences.mod_choice("fast", Some("game")), Some(true));
        assert_eq!(preferences.mod_choice("fast", Some("other")), Some(false));
        assert_eq!(preferences.mod_choice("slow", None), None);
    }

    #[test]
    fn whoever_had_the_french_mod_on_gets_french_until_they_choose_otherwise() {
        let memory = MemoryPlatform::new();
        let home = Home::new("home", memory.platform());
        let language = || Preferences::read(&home).unwrap().language().map(String::from);
        for (is_on, expected) in [(false, None), (true, Some("fr"))] {
            let mods = json!({"french": {"*": false, "game": is_on}});
            memory.storage.insert(FILE, json!({"format": FORMAT, "version": 1, "mods": mods}).to_string());
            assert_eq!(language().as_deref(), expected);
        }
        Preferences::change(&home, |preferences| preferences.set_language(None)).unwrap();
        assert_eq!(language(), None);
        Preferences::change(&home, |preferences| preferences.set_language("pt-BR".parse().ok())).unwrap();
        assert_eq!(language().as_deref(), Some("pt-BR"));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
        let memory = MemoryPlatform::new();
        let home = Home::new("home", memory.platform());
        let change = || Preferences::change(&home, |preferences| preferences.set_server(Some("a".into())));
        memory.storage.insert(FILE, "{");
        assert!(matches!(Preferences::read(&home), Err(PreferencesError::Damaged(_))));
        change().unwrap();
        assert_eq!(memory.storage.get("home/preferences-damaged-1.json").unwrap(), b"{");
        assert_eq!(Preferences::read(&home).unwrap().server(), Some("a"));

        let newer = r#"{"format": "coinop preferences", "version": 2, "mods": 7}"#;
        memory.storage.insert(FILE, newer);
        assert!(matches!(change(), Err(PreferencesError::Newer(_))));
        assert_eq!(memory.storage.get(FILE).unwrap(), newer.as_bytes());
    }
}
