//! Simulation time in whole microseconds, and where ticks fall in it.

const SECOND: u64 = 1_000_000;

/// The nearest whole microsecond; 0 for a negative time or NaN.
pub fn micros(seconds: f64) -> u64 {
    (seconds * SECOND as f64).round() as u64
}

pub fn seconds(micros: u64) -> f64 {
    micros as f64 / SECOND as f64
}

/// Each boundary is worked out from the tick's number, so rounding never adds up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    rate: u64,
}

impl Clock {
    pub(crate) fn new(ticks_a_second: u32) -> Self {
        Self { rate: u64::from(ticks_a_second.max(1)) }
    }

    pub(crate) fn start_of(self, tick: u64) -> u64 {
        tick.saturating_mul(SECOND).saturating_add(self.rate / 2) / self.rate
    }

    /// The tick that a time falls in, which is also how many ticks have ended by then.
    pub(crate) fn tick_at(self, time: u64) -> u64 {
        let tick = time.saturating_mul(self.rate) / SECOND;
        tick + u64::from(self.start_of(tick + 1) <= time)
    }

    /// The ticks between things that happen `times` a second.
    pub(crate) fn period(self, times: u64) -> u64 {
        (self.rate / times).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_seconds_hold_whole_ticks_for_ever() {
        for rate in [1, 7, 60, 144, 1000] {
            let clock = Clock::new(rate);
            assert_eq!(clock.tick_at(micros(86_400.0)), 86_400 * u64::from(rate));
            assert_eq!(clock.tick_at(micros(86_400.0) - 1), 86_400 * u64::from(rate) - 1);
        }
    }

    #[test]
    fn the_end_of_a_tick_belongs_to_the_next() {
        for rate in [7, 60, 144] {
            let clock = Clock::new(rate);
            for tick in 1..1000 {
                let end = clock.start_of(tick);
                assert_eq!(end, micros(tick as f64 / f64::from(rate)));
                assert_eq!((clock.tick_at(end - 1), clock.tick_at(end)), (tick - 1, tick));
            }
        }
    }
}
