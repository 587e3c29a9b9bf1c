//! What a recorded game started from.

use std::{collections::BTreeMap, sync::Arc};

use coinop_packs::Version;
use coinop_sim::{GameCard, Language, ManifestWords, Start};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredStart {
    seed: u64,
    save: BTreeMap<String, Arc<Value>>,
    versions: BTreeMap<String, Version>,
    point: Option<String>,
    off: Vec<String>,
    games: Option<Vec<StoredCard>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredCard {
    id: String,
    name: String,
    description: String,
    color: Option<String>,
    picture: Option<(String, Arc<[u8]>)>,
    /// Each a language, a name and a description.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    translations: Vec<(String, String, String)>,
}

impl From<Start> for StoredStart {
    fn from(Start { seed, save, versions, point, off, games, language, .. }: Start) -> Self {
        let games = games.map(|cards| cards.into_iter().map(Into::into).collect());
        Self { seed, save, versions, point, off, games, language: language.map(String::from) }
    }
}

impl From<StoredStart> for Start {
    fn from(StoredStart { seed, save, versions, point, off, games, language }: StoredStart) -> Self {
        let games = games.map(|cards| cards.into_iter().map(Into::into).collect());
        let language = language.and_then(|tag| tag.parse().ok());
        Self { seed, save, versions, point, off, games, language, ..Self::default() }
    }
}

impl From<GameCard> for StoredCard {
    fn from(GameCard { id, name, description, color, picture, translations }: GameCard) -> Self {
        let store =
            |(language, words): (Language, ManifestWords)| (language.into(), words.name, words.description);
        Self {
            id,
            name,
            description,
            color,
            picture,
            translations: translations.into_iter().map(store).collect(),
        }
    }
}

impl From<StoredCard> for GameCard {
    fn from(StoredCard { id, name, description, color, picture, translations }: StoredCard) -> Self {
        let read = |(tag, name, description): (String, String, String)| {
            Some((tag.parse().ok()?, ManifestWords { name, description }))
        };
        Self {
            id,
            name,
            description,
            color,
            picture,
            translations: translations.into_iter().filter_map(read).collect(),
        }
    }
}

/// A save has no fixed shape, which postcard needs, so the start goes in as JSON text.
pub(super) mod as_json {
    use serde::{Deserialize, Deserializer, Serializer, de, ser};

    use super::StoredStart;

    pub(in crate::format) fn serialize<S: Serializer>(
        start: &StoredStart,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&serde_json::to_string(start).map_err(ser::Error::custom)?)
    }

    pub(in crate::format) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<StoredStart, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
