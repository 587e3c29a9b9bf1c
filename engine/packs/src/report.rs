//! Collects the problems of one merge, and holds each pack to its limits.

use std::collections::HashSet;

use crate::{
    Problem, Severity,
    limits::{MAX_PROBLEMS, MAX_VALUES},
    scope::{Scope, Spot},
};

#[derive(Default)]
struct Account {
    problems: Vec<Problem>,
    seen: HashSet<(Spot, String)>,
    values: usize,
    failed: bool,
}

pub(crate) struct Report<'a> {
    scope: &'a Scope,
    accounts: Vec<Account>,
}

impl<'a> Report<'a> {
    /// Starts with what is wrong in the YAML itself.
    pub(crate) fn new(scope: &'a Scope) -> Self {
        let account = |pack: &crate::Pack| {
            let problems = pack.documents().iter().flat_map(|document| &document.problems);
            let problems: Vec<_> = problems.take(MAX_PROBLEMS).cloned().collect();
            Account { failed: !problems.is_empty(), problems, ..Account::default() }
        };
        Self { scope, accounts: scope.packs.iter().map(account).collect() }
    }

    pub(crate) fn error(&mut self, at: Spot, message: impl Into<String>) {
        self.add(Severity::Error, at, message.into());
    }

    /// An error whose message is slow to make, as it searches for a hint.
    pub(crate) fn error_with(&mut self, at: Spot, message: impl FnOnce() -> String) {
        if !self.is_full(at) {
            self.error(at, message());
        }
    }

    pub(crate) fn in_manifest(&mut self, pack: usize, error: Problem) {
        let account = &mut self.accounts[pack];
        if !std::mem::replace(&mut account.failed, true) || account.problems.len() < MAX_PROBLEMS {
            account.problems.push(error);
        }
    }

    pub(crate) fn warning(&mut self, at: Spot, message: String) {
        self.add(Severity::Warning, at, message);
    }

    pub(crate) fn is_full(&self, at: Spot) -> bool {
        let account = &self.accounts[at.pack()];
        account.failed && account.problems.len() >= MAX_PROBLEMS
    }

    fn add(&mut self, severity: Severity, at: Spot, message: String) {
        let account = &mut self.accounts[at.pack()];
        let is_first_error = severity == Severity::Error && !account.failed;
        account.failed |= is_first_error;
        if (is_first_error || account.problems.len() < MAX_PROBLEMS)
            && account.seen.insert((at, message.clone()))
        {
            account.problems.push(Problem { severity, ..self.scope.error(at, message) });
        }
    }

    /// Counts values against the pack at `at`. When this is false the work must be skipped.
    pub(crate) fn spend(&mut self, at: Spot, values: usize) -> bool {
        let before = self.accounts[at.pack()].values;
        let after = before.saturating_add(values);
        self.accounts[at.pack()].values = after;
        if before <= MAX_VALUES && after > MAX_VALUES {
            let message = format!(
                "this pack makes more than the limit of {MAX_VALUES} values, counting what is inherited, filled in and patched"
            );
            self.error(at, message);
        }
        after <= MAX_VALUES
    }

    pub(crate) fn spent(&self, at: Spot) -> usize {
        self.accounts[at.pack()].values
    }

    /// The packs that have an error so far, in load order.
    pub(crate) fn failed(&self) -> Vec<usize> {
        (0..self.accounts.len()).filter(|pack| self.accounts[*pack].failed).collect()
    }

    /// Each pack's problems, in the order of its files and lines.
    pub(crate) fn into_problems(self) -> Vec<Vec<Problem>> {
        let sorted = |Account { mut problems, .. }| {
            problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
            problems
        };
        self.accounts.into_iter().map(sorted).collect()
    }
}
