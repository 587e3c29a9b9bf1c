//! The system's monotonic clock.

use std::time::{Duration, Instant};

use coinop_platform::Clock;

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
}
