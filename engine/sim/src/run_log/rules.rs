//! Which rules the latest run was played under, since reloads and the Mods screen change them.

use std::sync::{Arc, Weak};

use crate::{Program, Sim, game::Game};

#[derive(Clone, Default)]
pub(super) enum Rules {
    #[default]
    Present,
    /// They have changed since the run ended.
    Earlier(Weak<Program>),
    /// They changed during the run, so no one program plays it again.
    Mixed,
}

impl Game {
    /// Call it once the state that ran under `before` has been restored into this game.
    pub(crate) fn note_reload(&self, before: &Arc<Program>) {
        let Some(is_active) = self.core.borrow().run.as_ref().map(|run| run.active) else { return };
        let journal = &mut *self.journal.borrow_mut();
        if matches!(journal.rules, Rules::Present) && !fingerprints(before).eq(fingerprints(&self.program)) {
            journal.rules = if is_active { Rules::Mixed } else { Rules::Earlier(Arc::downgrade(before)) };
        }
        if let Rules::Earlier(program) = &journal.rules {
            journal.earlier_program = program.upgrade();
        }
    }
}

/// Why no program plays the latest run again. A player may read it.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RulesChanged {
    #[error("the mods or the rules have changed since the run")]
    SinceRun,
    #[error("the mods or the rules were changed during the run")]
    DuringRun,
}

impl Sim {
    /// The program that plays the latest run again.
    pub fn program_for_replay(&self) -> Result<Arc<Program>, RulesChanged> {
        match &self.game.journal.borrow().rules {
            Rules::Present => Ok(self.program().clone()),
            Rules::Earlier(program) => program.upgrade().ok_or(RulesChanged::SinceRun),
            Rules::Mixed => Err(RulesChanged::DuringRun),
        }
    }

    pub fn program_of_run(&self) -> Result<Arc<Program>, String> {
        self.program_for_replay().map_err(|changed| changed.to_string())
    }
}

/// Of the packs that can change how a run goes.
fn fingerprints(program: &Program) -> impl Iterator<Item = (&str, u64)> {
    let content = program.content();
    let ids = content.packs().iter().map(|pack| pack.id()).filter(|id| !content.is_cosmetic(id));
    ids.map(|id| (id, content.fingerprint(id)))
}
