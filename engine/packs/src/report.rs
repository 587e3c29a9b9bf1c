//! Collects the problems of one merge, and holds each pack to its limits.

use std::collections::HashSet;

use crate::{
    Problem, Severity,
    limits::{MAX_PROBLEMS, MAX_VALUES},
    pack_index::PackIndex,
    scope::{Location, Scope},
};

#[derive(Default)]
struct PackReport {
    problems: Vec<Problem>,
    /// The file, the offset and the message of each, so that what aliases repeat is reported once.
    seen: HashSet<(u32, usize, String)>,
    values: usize,
    failed: bool,
}

pub(crate) struct Report<'a> {
    scope: &'a Scope,
    by_pack: Vec<PackReport>,
}

impl<'a> Report<'a> {
    /// Starts with what is wrong in the YAML itself.
    pub(crate) fn new(scope: &'a Scope) -> Self {
        let pack_report = |pack: &crate::Pack| {
            let problems = pack.documents().iter().flat_map(|document| &document.problems);
            let problems: Vec<_> = problems.take(MAX_PROBLEMS).cloned().collect();
            PackReport { failed: !problems.is_empty(), problems, ..PackReport::default() }
        };
        Self { scope, by_pack: scope.packs().iter().map(pack_report).collect() }
    }

    pub(crate) fn error(&mut self, at: Location, message: impl ToString) {
        self.add(Severity::Error, at, message.to_string());
    }

    /// An error whose message is slow to make, as it searches for a hint.
    pub(crate) fn error_with(&mut self, at: Location, message: impl FnOnce() -> String) {
        if !self.is_full(at) {
            self.error(at, message());
        }
    }

    pub(crate) fn in_manifest(&mut self, pack: PackIndex, error: Problem) {
        let pack_report = &mut self.by_pack[pack.position()];
        if !std::mem::replace(&mut pack_report.failed, true) || pack_report.problems.len() < MAX_PROBLEMS {
            pack_report.problems.push(error);
        }
    }

    pub(crate) fn warning(&mut self, at: Location, message: String) {
        self.add(Severity::Warning, at, message);
    }

    pub(crate) fn is_full(&self, at: Location) -> bool {
        let pack_report = &self.by_pack[at.pack().position()];
        pack_report.failed && pack_report.problems.len() >= MAX_PROBLEMS
    }

    fn add(&mut self, severity: Severity, at: Location, message: String) {
        let pack_report = &mut self.by_pack[at.pack().position()];
        let is_first_error = severity == Severity::Error && !pack_report.failed;
        pack_report.failed |= is_first_error;
        if (is_first_error || pack_report.problems.len() < MAX_PROBLEMS)
            && pack_report.seen.insert((
                at.file(),
                self.scope.document(at).offset(at.value()),
                message.clone(),
            ))
        {
            pack_report.problems.push(Problem { severity, ..self.scope.error(at, message) });
        }
    }

    /// Counts values against the pack at `at`. When this is false the work must be skipped.
    pub(crate) fn spend(&mut self, at: Location, values: usize) -> bool {
        let before = self.by_pack[at.pack().position()].values;
        let after = before.saturating_add(values);
        self.by_pack[at.pack().position()].values = after;
        if before <= MAX_VALUES && after > MAX_VALUES {
            let message = format!(
                "this pack makes more than the limit of {MAX_VALUES} values, counting what is inherited, filled in and patched"
            );
            self.error(at, message);
        }
        after <= MAX_VALUES
    }

    pub(crate) fn spent(&self, at: Location) -> usize {
        self.by_pack[at.pack().position()].values
    }

    /// The packs that have an error so far, in load order.
    pub(crate) fn failed(&self) -> Vec<PackIndex> {
        self.scope.indexes().filter(|pack| self.by_pack[pack.position()].failed).collect()
    }

    /// Each pack's problems, in the order of its files and lines.
    pub(crate) fn into_problems(self) -> Vec<Vec<Problem>> {
        let sorted = |PackReport { mut problems, .. }| {
            problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
            problems
        };
        self.by_pack.into_iter().map(sorted).collect()
    }
}
