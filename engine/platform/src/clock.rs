//! Real time. No result of a game depends on it, except through a recorded event.

use std::time::Duration;

use coinop_sim::Date;

pub trait Clock: Send + Sync {
    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    fn today(&self) -> Date;
}
