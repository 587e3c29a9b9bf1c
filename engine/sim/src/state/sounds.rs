//! The sounds that have handles, and the music's clock.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{clock::GameClock, runs::Runs, settings::GameSettings, stack::SceneStack};
use crate::{Program, budget::Budget};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SoundState {}

pub(crate) struct GameSounds {
    state: RefCell<SoundState>,
}

impl GameSounds {
    pub(super) fn new(
        _program: &Arc<Program>,
        _budget: &Budget,
        _clock: &Rc<GameClock>,
        _scenes: &Rc<SceneStack>,
        _runs: &Rc<Runs>,
        _settings: &Rc<GameSettings>,
    ) -> Self {
        Self { state: RefCell::default() }
    }

    /// Call it at the start of each tick, once the clock has moved on.
    pub(crate) fn count_tick(&self) {}

    pub(crate) fn mods_involved(&self) -> BTreeSet<String> {
        BTreeSet::new()
    }

    pub(crate) fn withdraw(&self, _pack: &str) {}

    pub(crate) fn stored(&self) -> SoundState {
        self.state.borrow().clone()
    }

    pub(crate) fn restore(&self, state: SoundState) {
        self.state.replace(state);
    }
}
