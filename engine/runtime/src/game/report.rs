//! All that is wrong with a game at one moment: with its packs, its scripts and its save.

use coinop_packs::{Pack, Problem};
use coinop_sim::{Fault, Words};
use coinop_timeline::Timeline;

use super::{
    left_out::switched_off,
    load_problems::{LoadProblems, QuotedProblem},
    loader::PackLoader,
    saving::Saving,
};

/// Quoting decodes a whole file.
const MAX_RENDERED: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum GameStatus {
    NotStarted,
    Stopped,
    Crashed,
    Running,
}

/// Made by [`crate::Game::report`].
pub struct ProblemReport<'a> {
    pub(super) timeline: Option<&'a Timeline>,
    pub(super) loader: &'a PackLoader,
    pub(super) load_problems: &'a LoadProblems,
    pub(super) saving: &'a Saving,
}

impl<'a> ProblemReport<'a> {
    /// The gravest first.
    pub fn all(&self) -> Vec<Problem> {
        let mut problems: Vec<_> =
            self.load_problems.refusals().iter().map(|it| it.problem.clone()).collect();
        problems.extend(self.timeline.and_then(Timeline::stopped).map(|fault| fault.problem.clone()));
        problems.extend(self.notices());
        if let Some(timeline) = self.timeline {
            problems.extend_from_slice(timeline.left_behind());
        }
        problems
    }

    /// The gravest, as `coinop check` prints them.
    pub fn rendered(&self) -> Vec<String> {
        let packs = self.timeline.map_or(&[][..], |timeline| timeline.latest_program().content().packs());
        self.all()
            .iter()
            .take(MAX_RENDERED)
            .map(|problem| self.load_problems.render(problem, packs))
            .collect()
    }

    pub(crate) fn status(&self) -> GameStatus {
        match self.timeline {
            None if self.load_problems.has_crashed() => GameStatus::Crashed,
            None => GameStatus::NotStarted,
            Some(timeline) if timeline.stopped().is_some() => GameStatus::Stopped,
            Some(_) => GameStatus::Running,
        }
    }

    /// What stops the game, or keeps its newest version from running.
    pub(crate) fn blockers(&self) -> Vec<QuotedProblem> {
        let mut blockers = self.load_problems.refusals().to_vec();
        if self.timeline.is_some()
            && let Some((fault, packs)) = self.stopping_fault()
        {
            blockers.push(QuotedProblem::new(fault.problem.clone(), packs));
        }
        blockers
    }

    /// What the player should know, although the game goes on.
    pub(crate) fn notices(&self) -> Vec<Problem> {
        let mut notices: Vec<_> =
            self.timeline.into_iter().flat_map(Timeline::mod_faults).map(switched_off).collect();
        notices.extend(self.loader.notices());
        if let Some(timeline) = self.timeline {
            notices.extend(self.saving.notices(timeline));
            notices.extend_from_slice(timeline.sim().missing_glyphs());
            notices.extend(timeline.sim().program().refused_shaders());
        }
        notices.extend(self.load_problems.notices());
        notices
    }

    /// The names of the mods that a stopped game could go on without.
    pub(crate) fn suspects(&self, words: &Words) -> Vec<String> {
        let Some((fault, packs)) = self.stopping_fault() else { return Vec::new() };
        let is_suspect = |pack: &&Pack| fault.suspects.iter().any(|suspect| suspect.pack == pack.id());
        packs.iter().filter(is_suspect).map(|pack| words.manifest(pack.manifest()).name).collect()
    }

    /// Whether the game has gone back in time or been edited, so that nothing more is saved.
    pub(crate) fn is_on_a_copy(&self) -> bool {
        self.timeline.is_some_and(|timeline| self.saving.is_on_a_copy(timeline))
    }

    /// The fault that holds the game still, and the packs that it is of.
    pub(super) fn stopping_fault(&self) -> Option<(&'a Fault, &'a [Pack])> {
        match self.timeline {
            Some(timeline) => Some((timeline.stopped()?, timeline.sim().program().content().packs())),
            None => self.load_problems.launch_fault(),
        }
    }
}
