//! Follows the installed packs: a mod that is installed, removed or switched, here or by another program, takes effect
//! in the running game.

use std::{mem, time::Duration};

use coinop_home::{FileVersion, PackSource, PackStore};

use crate::Game;

/// How often the player's folder is looked at for changes by other programs.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub(crate) struct InstalledPacks {
    store: PackStore,
    /// The store's files when they were last looked at, and the time of that.
    seen: Option<Vec<FileVersion>>,
    checked_at: Duration,
    /// The installed mods that the game has, as they were when they were read.
    loaded: Vec<FileVersion>,
    /// The game's [`Game::sources_revision`] at that time.
    loaded_revision: u64,
    /// A change cannot be made to the running game, which is to start again once nothing covers it.
    must_restart: bool,
}

/// What a look at the installed packs has led to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Followed {
    NoChange,
    /// Something has changed, but none of this game's mods.
    OtherChange,
    Reloaded,
}

impl InstalledPacks {
    pub(crate) fn new(store: PackStore, installed: &[PackSource], now: Duration) -> Self {
        Self {
            store,
            seen: None,
            checked_at: now,
            loaded: versions(installed),
            loaded_revision: 0,
            must_restart: false,
        }
    }

    pub(crate) fn store(&self) -> &PackStore {
        &self.store
    }

    /// Call it after anything that may have changed the game's sources. After Restart Without Mods, the mods stay out
    /// until the player next changes which are installed.
    pub(crate) fn note_sources(&mut self, game: &Game) {
        if self.loaded_revision != game.sources_revision() {
            self.loaded_revision = game.sources_revision();
            self.loaded = versions(&game.sources().installed);
            self.seen = Some(self.store.file_versions());
        }
    }

    pub(crate) fn is_check_due(&self, now: Duration) -> bool {
        now.saturating_sub(self.checked_at) >= CHECK_INTERVAL
    }

    /// Looks whether the store's files have changed, and if so [applies](Self::apply) that.
    pub(crate) fn check(&mut self, game: &mut Game, now: Duration) -> Followed {
        self.checked_at = now;
        if self.seen.as_ref() == Some(&self.store.file_versions()) {
            return Followed::NoChange;
        }
        self.apply(game)
    }

    /// Gives the game the mods that are switched on for it now.
    pub(crate) fn apply(&mut self, game: &mut Game) -> Followed {
        self.seen = Some(self.store.file_versions());
        let catalog = self.store.catalog();
        self.must_restart |= game.set_games(|| catalog.cards());
        let wanted = match game.sources().game.manifest() {
            Some(manifest) => catalog.switched_on(&manifest),
            None => game.sources().installed.clone(),
        };
        if mem::replace(&mut self.loaded, versions(&wanted)) == self.loaded {
            return Followed::OtherChange;
        }
        self.must_restart |= !game.set_installed(wanted);
        self.loaded_revision = game.sources_revision();
        Followed::Reloaded
    }

    /// Call it while nothing covers the game.
    pub(crate) fn restart_if_needed(&mut self, game: &mut Game) {
        if mem::take(&mut self.must_restart) {
            game.restart();
        }
    }
}

fn versions(sources: &[PackSource]) -> Vec<FileVersion> {
    sources.iter().map(PackSource::version).collect()
}
