//! Which stream a random number comes from. The run has its own streams, menus have theirs, and drawing has one that
//! no state depends on.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use super::runs::Runs;
use crate::{
    Program, Result,
    budget::{Budget, Execution, Phase},
    pack_index::PackIndex,
    random::{RandomStream, RandomStreams, TooManyStreams},
};

/// Seeds that the engine picks stay below this, so that Lua prints them in full.
const MAX_PICKED_SEED: u64 = 1 << 46;

pub(crate) struct Randomness {
    program: Arc<Program>,
    execution: Rc<Execution>,
    runs: Rc<Runs>,
    /// For all that is not a run.
    streams: RefCell<RandomStreams>,
    cosmetic: RefCell<RandomStream>,
}

impl Randomness {
    pub(super) fn new(program: &Arc<Program>, budget: &Budget, runs: &Rc<Runs>) -> Self {
        Self {
            program: program.clone(),
            execution: budget.execution.clone(),
            runs: runs.clone(),
            streams: RandomStreams::new(0).into(),
            cosmetic: RandomStream::new(0).into(),
        }
    }

    pub(crate) fn with_stream<T>(
        &self,
        pack: PackIndex,
        name: &str,
        work: impl FnOnce(&mut RandomStream) -> T,
    ) -> Result<T, TooManyStreams> {
        if self.execution.phase() != Phase::Rules {
            return Ok(work(&mut self.cosmetic.borrow_mut()));
        }
        let mut streams = self.runs.current_streams().unwrap_or_else(|| self.streams.borrow_mut());
        streams.get(self.program.id(pack), name).map(work)
    }

    /// Runs `work` with a cosmetic stream of its own.
    pub(crate) fn with_cosmetic_seed<T>(&self, seed: u64, work: impl FnOnce() -> T) -> T {
        let before = self.cosmetic.replace(RandomStream::new(seed));
        let outcome = work();
        self.cosmetic.replace(before);
        outcome
    }

    pub(crate) fn pick_run_seed(&self) -> u64 {
        self.streams.borrow_mut().get("", "runs").map_or(0, |stream| stream.below(MAX_PICKED_SEED))
    }

    pub(crate) fn streams(&self) -> RandomStreams {
        self.streams.borrow().clone()
    }

    pub(crate) fn set_streams(&self, streams: RandomStreams) {
        self.streams.replace(streams);
    }
}
