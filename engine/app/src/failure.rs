//! How a command fails.

use std::fmt::Display;

pub(crate) type CommandResult<T = ()> = Result<T, Failure>;

/// Ends the program with status 1. `?` makes one from any error or string.
#[derive(Debug)]
pub(crate) struct Failure(Option<String>);

impl Failure {
    /// The reason has been printed already.
    pub(crate) const REPORTED: Self = Self(None);

    /// What is still to be printed.
    pub(crate) fn message(&self) -> Option<&str> {
        self.0.as_deref()
    }
}

impl<T: Display> From<T> for Failure {
    fn from(reason: T) -> Self {
        Self(Some(reason.to_string()))
    }
}
