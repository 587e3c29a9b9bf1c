//! The options of a test's `launch`.

use coinop_runtime::{LanguageSetting, LaunchOptions};
use coinop_sim::{Date, GameCard, Language, Save, Versions};
use serde::Deserialize;
use serde_json::Value;

use crate::DEFAULT_DATE;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct TestLaunch {
    seed: u64,
    save: Option<Save>,
    versions: Versions,
    mods: List<String>,
    start: Option<String>,
    game: Option<String>,
    games: Option<List<Card>>,
    language: Option<Language>,
    date: Option<Date>,
}

/// The folders, among the tests, of a game and its mods.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Fixtures {
    pub(super) game: Option<String>,
    pub(super) mods: Vec<String>,
}

impl TestLaunch {
    pub(super) fn fixtures(&self) -> Fixtures {
        Fixtures { game: self.game.clone(), mods: self.mods.0.clone() }
    }

    /// `save`, `games` and `language` are for a launch that names none.
    pub(super) fn into_options(
        self,
        save: Save,
        games: Option<Vec<GameCard>>,
        language: Option<Language>,
    ) -> LaunchOptions {
        let listed = self.games.map(|cards| cards.0.into_iter().map(GameCard::from).collect());
        LaunchOptions {
            seed: self.seed,
            start: self.start,
            throwaway_save: self.save.unwrap_or(save),
            throwaway_versions: self.versions,
            games: listed.or(games),
            language: LanguageSetting::chosen(self.language.or(language)),
            date: self.date.or(DEFAULT_DATE.parse().ok()),
            ..LaunchOptions::default()
        }
    }
}

impl From<Card> for GameCard {
    fn from(Card { id, name, description, color }: Card) -> Self {
        let name = name.unwrap_or_else(|| id.clone());
        Self { id, name, description: description.unwrap_or_default(), color, ..Self::default() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    id: String,
    name: Option<String>,
    description: Option<String>,
    color: Option<String>,
}

/// Lua cannot tell an empty list from an empty map, and gives the map.
struct List<T>(Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Object(map) if map.is_empty() => Ok(Self::default()),
            other => Vec::deserialize(other).map(Self).map_err(serde::de::Error::custom),
        }
    }
}
