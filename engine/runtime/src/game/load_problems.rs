//! What was wrong with the packs that run, and why newer ones do not run.

use std::collections::HashSet;

use coinop_home::{LoadedPacks, source_of};
use coinop_packs::{Pack, Problem};
use coinop_sim::{Fault, Program};

/// Quoting decodes a whole file, and no screen has room for more.
const MAX_QUOTED: usize = 20;

/// A problem with its line of source.
#[derive(Clone)]
pub(crate) struct QuotedProblem {
    pub(crate) problem: Problem,
    pub(crate) line: Option<String>,
}

#[derive(Default)]
pub(super) struct LoadProblems {
    /// What was wrong when the running version was loaded.
    of_running: Vec<Problem>,
    /// Why the packs as they are now do not run.
    refusals: Vec<QuotedProblem>,
    /// Why the game did not start, if its packs did load, and those packs.
    launch_fault: Option<(Fault, Vec<Pack>)>,
    /// The engine has panicked, and the game is gone.
    has_crashed: bool,
    /// The digests of the packs as an edit wrote them, until any other version is loaded or refused.
    own_write: Option<Vec<u64>>,
}

impl QuotedProblem {
    pub(super) fn new(problem: Problem, packs: &[Pack]) -> Self {
        let index = (problem.line as usize).checked_sub(1);
        let line = source_of(packs, &problem).and_then(|text| Some(text.lines().nth(index?)?.to_owned()));
        Self { problem, line }
    }
}

impl LoadProblems {
    /// A version with these problems runs from now on.
    pub(super) fn accept(&mut self, problems: Vec<Problem>) {
        *self = Self { of_running: problems, ..Self::default() };
    }

    /// The same for a version that is not from the files, and so says nothing about them.
    pub(super) fn accept_edit(&mut self, problems: Vec<Problem>) {
        self.of_running = problems;
    }

    pub(super) fn note_own_write(&mut self, written: &Program) {
        self.own_write = self.refusals.is_empty().then(|| digests(written));
    }

    pub(super) fn forget_own_write(&mut self) {
        self.own_write = None;
    }

    /// Whether a reading of the files has found only what an edit wrote, which the game has already.
    pub(super) fn is_own_write(&self, loaded: &LoadedPacks) -> bool {
        let errors = |problems: &[Problem]| -> HashSet<Problem> {
            problems.iter().filter(|problem| problem.is_error()).cloned().collect()
        };
        self.own_write.is_some()
            && self.own_write == loaded.program.as_deref().map(digests)
            && errors(&loaded.problems) == errors(&self.of_running)
    }

    /// A version of these packs does not run, for the errors among these problems.
    pub(super) fn refuse(&mut self, problems: Vec<Problem>, packs: &[Pack]) {
        self.refusals.clear();
        self.own_write = None;
        for problem in problems.into_iter().filter(Problem::is_error) {
            let packs = if self.refusals.len() < MAX_QUOTED { packs } else { &[] };
            self.refusals.push(QuotedProblem::new(problem, packs));
        }
    }

    pub(super) fn refuse_launch(&mut self, fault: Fault, packs: Vec<Pack>) {
        self.refuse(vec![fault.problem.clone()], &packs);
        self.launch_fault = Some((fault, packs));
    }

    pub(super) fn note_crash(&mut self, message: String) {
        self.has_crashed = true;
        self.refuse(vec![Problem::error("Coinop", "", 0, message)], &[]);
    }

    pub(super) fn has_crashed(&self) -> bool {
        self.has_crashed
    }

    pub(super) fn launch_fault(&self) -> Option<(&Fault, &[Pack])> {
        self.launch_fault.as_ref().map(|(fault, packs)| (fault, &packs[..]))
    }

    pub(super) fn of_running(&self) -> &[Problem] {
        &self.of_running
    }

    pub(super) fn refusals(&self) -> &[QuotedProblem] {
        &self.refusals
    }

    /// Those of the running version that are not among the refusals too.
    pub(super) fn notices(&self) -> impl Iterator<Item = Problem> {
        let refused: HashSet<&Problem> = self.refusals.iter().map(|refusal| &refusal.problem).collect();
        self.of_running.iter().filter(move |problem| !refused.contains(problem)).cloned()
    }

    /// As `coinop check` prints it. `packs` are those that run.
    pub(super) fn render(&self, problem: &Problem, packs: &[Pack]) -> String {
        // The files of a version that was refused are gone, but for the lines at fault.
        let source = match self.refusals.iter().find(|refusal| refusal.problem == *problem) {
            Some(refusal) => refusal.line.as_ref().map(|line| "\n".repeat(problem.line as usize - 1) + line),
            None => source_of(packs, problem),
        };
        problem.render(source.as_deref(), false)
    }
}

fn digests(program: &Program) -> Vec<u64> {
    program.content().packs().iter().map(Pack::digest).collect()
}
