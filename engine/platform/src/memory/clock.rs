//! A clock that moves only when it is told to.

use std::{sync::Mutex, time::Duration};

use super::lock;
use crate::Clock;

/// Starts at zero.
#[derive(Default)]
pub struct MemoryClock {
    now: Mutex<Duration>,
}

impl MemoryClock {
    pub fn advance(&self, time: Duration) {
        *lock(&self.now) += time;
    }
}

impl Clock for MemoryClock {
    fn now(&self) -> Duration {
        *lock(&self.now)
    }
}
