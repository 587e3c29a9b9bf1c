//! The log of the latest run while it is being written, and which rules it was played under.

use std::{
    mem,
    sync::{Arc, Weak},
};

use crate::{LogEntry, Program, Result, RunLog};

/// Why no program plays the latest run again. A player may read it.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RulesChanged {
    #[error("the mods or the rules have changed since the run")]
    SinceRun,
    #[error("the mods or the rules were changed during the run")]
    DuringRun,
}

#[derive(Clone, Default)]
enum Rules {
    #[default]
    Present,
    /// They have changed since the run ended.
    Earlier(Weak<Program>),
    /// They changed during the run, so no one program plays it again.
    Mixed,
}

/// Snapshots share its older chunks, so a long run does not make each of them large.
#[derive(Clone, Default)]
pub(crate) struct Journal {
    sealed: Option<Arc<Chunk>>,
    fresh: Vec<LogEntry>,
    ended: Option<Arc<RunLog>>,
    rules: Rules,
    /// Keeps [`Rules::Earlier`] alive. Snapshots do not, or a long history would hold a program for each run.
    earlier_program: Option<Arc<Program>>,
}

struct Chunk {
    earlier: Option<Arc<Chunk>>,
    entries: Vec<LogEntry>,
}

impl Journal {
    pub(super) fn push(&mut self, entry: LogEntry) {
        self.fresh.push(entry);
    }

    pub(super) fn entries(&self) -> Vec<LogEntry> {
        let chunks: Vec<&Chunk> =
            std::iter::successors(self.sealed.as_deref(), |chunk| chunk.earlier.as_deref()).collect();
        chunks.iter().rev().flat_map(|chunk| &chunk.entries).chain(&self.fresh).cloned().collect()
    }

    pub(super) fn close(&mut self, log: Option<RunLog>) {
        *self = Self { ended: log.map(Arc::new), rules: self.rules.clone(), ..Self::default() };
    }

    pub(super) fn ended(&self) -> Option<Arc<RunLog>> {
        self.ended.clone()
    }

    /// A copy for a snapshot.
    pub(super) fn share(&mut self) -> Self {
        if !self.fresh.is_empty() {
            let chunk = Chunk { earlier: self.sealed.take(), entries: mem::take(&mut self.fresh) };
            self.sealed = Some(Arc::new(chunk));
        }
        Self { earlier_program: None, ..self.clone() }
    }

    pub(super) fn note_reload(&mut self, before: &Arc<Program>, after: &Program, is_running: bool) {
        if matches!(self.rules, Rules::Present) && !fingerprints(before).eq(fingerprints(after)) {
            self.rules = if is_running { Rules::Mixed } else { Rules::Earlier(Arc::downgrade(before)) };
        }
        if let Rules::Earlier(program) = &self.rules {
            self.earlier_program = program.upgrade();
        }
    }

    pub(super) fn program(&self, present: &Arc<Program>) -> Result<Arc<Program>, RulesChanged> {
        match &self.rules {
            Rules::Present => Ok(present.clone()),
            Rules::Earlier(program) => program.upgrade().ok_or(RulesChanged::SinceRun),
            Rules::Mixed => Err(RulesChanged::DuringRun),
        }
    }
}

impl Drop for Chunk {
    /// By a loop, since hours of play make a chain too long to drop by recursion.
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut chunk) = next.and_then(Arc::into_inner) {
            next = chunk.earlier.take();
        }
    }
}

/// Of the packs that can change how a run goes.
fn fingerprints(program: &Program) -> impl Iterator<Item = (&str, u64)> {
    let content = program.content();
    let ids = content.packs().iter().map(|pack| pack.id()).filter(|id| !content.is_cosmetic(id));
    ids.map(|id| (id, content.fingerprint(id)))
}
