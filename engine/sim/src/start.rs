//! What a simulation starts from, besides its packs.

use std::{collections::BTreeMap, sync::Arc};

use coinop_packs::Version;
use serde_json::Value;

use crate::{Language, language::ManifestTranslations};

/// A game's save: a section for each pack, by id.
pub type Save = BTreeMap<String, Arc<Value>>;

/// The version of each pack that its section of a save was written by, by id.
pub type Versions = BTreeMap<String, Version>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    pub seed: u64,
    /// Sections of packs that are not loaded are kept as they are.
    pub save: Save,
    /// A section without one is taken to be up to date.
    pub versions: Versions,
    /// A `starts` definition to jump to.
    pub point: Option<String>,
    /// Mods whose code does not run.
    pub off: Vec<String>,
    /// Only the shipped launcher is given this, and with it the right to start a game.
    pub games: Option<Vec<GameCard>>,
    /// The version of the simulation that a recording was made by, whose rules then hold.
    pub simulation: Option<u32>,
    pub native_code: NativeCode,
    /// None for the packs' own words.
    pub language: Option<Language>,
}

/// Which of the packs' functions are compiled for the processor. No result depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NativeCode {
    /// Those that are found at work.
    #[default]
    Busy,
    /// All, as they load. A machine that cannot run native code is a fault.
    All,
    None,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameCard {
    pub id: String,
    pub name: String,
    pub description: String,
    /// Of the name and the description.
    pub translations: ManifestTranslations,
    pub color: Option<String>,
    /// The file's name, and its bytes.
    pub picture: Option<(String, Arc<[u8]>)>,
}
