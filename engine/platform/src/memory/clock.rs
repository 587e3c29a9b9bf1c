//! A clock that moves only when it is told to.

use std::{sync::Mutex, time::Duration};

use coinop_sim::Date;

use super::lock;
use crate::Clock;

/// Starts at zero, which is the start of 1970.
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

    fn today(&self) -> Date {
        Date::at(self.now())
    }
}
