//! The system's monotonic clock, and its calendar.

use std::time::{Duration, Instant, UNIX_EPOCH};

use coinop_platform::Clock;
use coinop_sim::Date;

/// Counts from when it was made.
pub struct SystemClock {
    start: Instant,
}

impl Default for SystemClock {
    fn default() -> Self {
        Self { start: Instant::now() }
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn today(&self) -> Date {
        Date::at(UNIX_EPOCH.elapsed().unwrap_or_default())
    }
}
