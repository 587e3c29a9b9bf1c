//! Something that fails, in a form that can be tried with any of its mods.

use std::collections::{BTreeMap, BTreeSet};

use coinop_home::{GameSources, PackSource};
use coinop_packs::{Manifest, Pack};

use crate::{failure::CommandResult, finder::readable, terminal::log_problems};

pub(super) struct Case {
    pub(super) mods: GameWithMods,
    /// The mods without which it cannot be tried.
    pub(super) kept: Vec<String>,
    /// How it fails with all the mods.
    pub(super) symptom: String,
    pub(super) fails: Box<dyn Fn(GameSources) -> bool>,
}

/// Each pack is read once, so that every trial has the same files and parses none again.
pub(super) struct GameWithMods {
    game: GameSources,
    mods: BTreeMap<String, Pack>,
}

impl GameWithMods {
    /// Of several mods with one id, a named one counts before an installed one, and then the first.
    pub(super) fn read(sources: &GameSources) -> CommandResult<Self> {
        let mut game = sources.without_mods();
        game.base = PackSource::Memory(Ok(readable(sources.base.open())?));
        game.game = PackSource::Memory(Ok(readable(sources.game.open())?));
        let mut mods = BTreeMap::new();
        for source in sources.mods.iter().chain(&sources.installed) {
            match source.open() {
                Ok(pack) => _ = mods.entry(pack.id().to_owned()).or_insert(pack),
                Err(problems) => log_problems(&problems),
            }
        }
        Ok(Self { game, mods })
    }

    pub(super) fn len(&self) -> usize {
        self.mods.len()
    }

    pub(super) fn manifests(&self) -> impl Iterator<Item = &Manifest> {
        self.mods.values().map(Pack::manifest)
    }

    pub(super) fn all(&self) -> GameSources {
        self.only(&self.mods.keys().cloned().collect())
    }

    pub(super) fn only(&self, ids: &BTreeSet<String>) -> GameSources {
        let packs = self.mods.values().filter(|pack| ids.contains(pack.id()));
        GameSources {
            mods: packs.map(|pack| PackSource::Memory(Ok(pack.clone()))).collect(),
            ..self.game.clone()
        }
    }
}
