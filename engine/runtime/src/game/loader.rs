//! Which packs a game is to have, and reading them.

use std::sync::Arc;

use coinop_home::{GameSources, LoadedPacks, PackSource};
use coinop_packs::{Pack, Problem};
use coinop_sim::{Fault, Program};

use super::{left_out::LeftOut, trial::ModTrial};

pub(super) struct PackLoader {
    sources: GameSources,
    /// How often the sources have changed.
    revision: u64,
    left_out: LeftOut,
    trial: Option<ModTrial>,
}

impl PackLoader {
    pub(super) fn new(sources: GameSources) -> Self {
        Self { sources, revision: 0, left_out: LeftOut::default(), trial: None }
    }

    pub(super) fn sources(&self) -> &GameSources {
        &self.sources
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn set_installed(&mut self, installed: Vec<PackSource>) {
        self.sources.installed = installed;
        self.revision += 1;
    }

    pub(super) fn drop_mods(&mut self) {
        self.sources = self.sources.without_mods();
        self.revision += 1;
    }

    pub(super) fn trial(&self) -> Option<&ModTrial> {
        self.trial.as_ref()
    }

    /// Each trial begins with no mod left out, as the one before may have lost it only through another.
    pub(super) fn set_trial(&mut self, trial: Option<ModTrial>) {
        self.trial = trial;
        self.left_out = LeftOut::default();
    }

    /// Works again only on what differs from the `running` version.
    pub(super) fn load(&self, running: Option<&Arc<Program>>) -> LoadedPacks {
        match running {
            Some(program) => self.sources.prepare_again(program.content().packs(), Some(program)),
            None => self.sources.prepare(),
        }
    }

    /// Says whether the fault names any mod that is not left out already.
    pub(super) fn leave_out(&mut self, fault: &Fault, packs: &[Pack]) -> bool {
        self.left_out.add(fault, packs)
    }

    pub(super) fn without_left_out(&mut self, mut loaded: LoadedPacks) -> LoadedPacks {
        if let Some(trial) = &self.trial {
            loaded = trial.apply(loaded, self.sources.check);
        }
        self.left_out.apply(loaded, self.sources.check)
    }

    pub(super) fn notices(&self) -> impl Iterator<Item = Problem> {
        self.left_out.notices()
    }
}
