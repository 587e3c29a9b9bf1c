//! The world's time.

use serde::{Deserialize, Serialize};

/// A moment that rounding puts this many seconds after a tick still belongs to that tick.
pub const TIME_SLACK: f64 = 1e-6;

/// Multiplies rather than adds, so that rounding does not build up over hours.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct WorldClock {
    since: f64,
    steps: u64,
    dt: f64,
}

impl WorldClock {
    #[inline]
    pub(crate) fn now(&self) -> f64 {
        self.since + self.steps as f64 * self.dt
    }

    /// The length of the last step.
    #[inline]
    pub(crate) fn dt(&self) -> f64 {
        self.dt
    }

    pub(crate) fn advance(&mut self, dt: f64) {
        if dt != self.dt {
            *self = Self { since: self.now(), steps: 0, dt };
        }
        self.steps += 1;
    }
}
