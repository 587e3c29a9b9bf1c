//! Why a Lua test fails.

use std::{error::Error, fmt};

use coinop_packs::Problem;

/// In words for the test's author. Every error becomes one, since all that is done with it is to show it.
#[derive(Debug)]
pub(super) struct TestFailure(String);

impl TestFailure {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Fails with a line for each problem, if there are any.
    pub(super) fn unless_none(problems: impl IntoIterator<Item = Problem>) -> Result<(), Self> {
        let lines: Vec<String> = problems.into_iter().map(|problem| problem.to_string()).collect();
        if lines.is_empty() { Ok(()) } else { Err(Self(lines.join("\n"))) }
    }
}

impl<E: Error> From<E> for TestFailure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for TestFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
