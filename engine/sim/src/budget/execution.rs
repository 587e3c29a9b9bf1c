//! Whose code is running, and what it may do at the time.

use std::cell::Cell;

use crate::pack_index::{GAME, PackIndex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// Modules' top levels run. There is no state yet.
    Loading,
    Rules,
    /// A `screen` runs: state is read-only.
    Reading,
    /// Like reading, and `draw` works.
    Painting,
}

pub(crate) struct Execution {
    running: Cell<PackIndex>,
    phase: Cell<Phase>,
    depth: Cell<u32>,
}

impl Execution {
    pub(super) fn new() -> Self {
        Self { running: Cell::new(GAME), phase: Cell::new(Phase::Rules), depth: Cell::new(0) }
    }

    /// The pack whose handler the engine called last. Memory is charged to it.
    pub(crate) fn running(&self) -> PackIndex {
        self.running.get()
    }

    pub(crate) fn set_running(&self, pack: PackIndex) {
        self.running.set(pack);
    }

    /// The pack that answers for a call that `pack`'s file makes.
    pub(crate) fn caller(&self, pack: PackIndex) -> PackIndex {
        if pack.is_mod() { pack } else { self.running().max(GAME) }
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase.get()
    }

    /// Gives the phase before.
    pub(crate) fn enter_phase(&self, phase: Phase) -> Phase {
        self.phase.replace(phase)
    }

    /// How many calls into scripts are under way.
    pub(crate) fn depth(&self) -> u32 {
        self.depth.get()
    }

    pub(crate) fn set_depth(&self, depth: u32) {
        self.depth.set(depth);
    }
}
