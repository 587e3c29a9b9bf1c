//! Real time. No result of a game depends on it.

use std::time::Duration;

pub trait Clock: Send + Sync {
    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;
}
