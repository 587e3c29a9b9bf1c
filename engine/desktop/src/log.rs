//! Where this crate's warnings go.

use std::fmt::Display;

/// The program's standard error. Any thread may write to it.
pub trait Log: Sync {
    fn line(&self, line: &dyn Display);

    /// Waits until every line has been written.
    fn flush(&self);
}
