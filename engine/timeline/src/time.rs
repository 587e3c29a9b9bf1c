//! Simulation time in whole microseconds, and where ticks fall in it.

use std::{
    ops::{Add, AddAssign, Sub},
    time::Duration,
};

use coinop_sim::{Program, Tick};

/// A moment or a stretch of simulation time. Its arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Micros(pub u64);

impl Micros {
    pub const ZERO: Self = Self(0);
    pub const SECOND: Self = Self(1_000_000);
    pub const MAX: Self = Self(u64::MAX);

    /// The nearest whole microsecond; zero for a negative time or NaN.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * Self::SECOND.0 as f64).round() as u64)
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / Self::SECOND.0 as f64
    }

    /// The nearest whole microsecond to this time at another speed.
    pub fn scaled(self, factor: f64) -> Self {
        Self((self.0 as f64 * factor).round() as u64)
    }
}

impl Add for Micros {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Micros {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Micros {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Rounds down.
impl From<Duration> for Micros {
    fn from(duration: Duration) -> Self {
        Self(duration.as_micros().try_into().unwrap_or(u64::MAX))
    }
}

/// Converts between ticks and time. Each boundary is worked out from the tick's number, so rounding never adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TickRate {
    ticks_a_second: u64,
}

impl TickRate {
    pub fn new(ticks_a_second: u32) -> Self {
        Self { ticks_a_second: u64::from(ticks_a_second.max(1)) }
    }

    pub fn of(program: &Program) -> Self {
        Self::new(program.tick_rate())
    }

    pub fn ticks_a_second(self) -> u64 {
        self.ticks_a_second
    }

    pub fn start_of(self, tick: Tick) -> Micros {
        let rate = self.ticks_a_second;
        Micros(tick.0.saturating_mul(Micros::SECOND.0).saturating_add(rate / 2) / rate)
    }

    /// This moment belongs to the next tick.
    pub fn end_of(self, tick: Tick) -> Micros {
        self.start_of(tick + 1)
    }

    /// The latest moment that belongs to the tick.
    pub(crate) fn last_moment_of(self, tick: Tick) -> Micros {
        self.end_of(tick) - Micros(1)
    }

    /// The tick that a time falls in, which is also how many ticks have ended by then.
    pub fn tick_at(self, time: Micros) -> Tick {
        let tick = Tick(time.0.saturating_mul(self.ticks_a_second) / Micros::SECOND.0);
        if self.end_of(tick) <= time { tick + 1 } else { tick }
    }

    /// Whether something that happens so many times a second happens at this tick.
    pub(crate) fn is_due(self, tick: Tick, times_a_second: u64) -> bool {
        tick.0.is_multiple_of((self.ticks_a_second / times_a_second).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_seconds_hold_whole_ticks_for_ever() {
        let day = Micros::from_seconds(86_400.0);
        for ticks_a_second in [1, 7, 60, 144, 1000] {
            let rate = TickRate::new(ticks_a_second);
            let ticks = Tick(86_400 * u64::from(ticks_a_second));
            assert_eq!(rate.tick_at(day), ticks);
            assert_eq!(rate.tick_at(day - Micros(1)), ticks - 1);
        }
    }

    #[test]
    fn the_end_of_a_tick_belongs_to_the_next() {
        for ticks_a_second in [7, 60, 144] {
            let rate = TickRate::new(ticks_a_second);
            for tick in Tick::FIRST.until(Tick(1000)) {
                let end = rate.end_of(tick);
                assert_eq!(end, Micros::from_seconds((tick.0 + 1) as f64 / f64::from(ticks_a_second)));
                assert_eq!(rate.tick_at(rate.last_moment_of(tick)), tick);
                assert_eq!(rate.tick_at(end), tick + 1);
            }
        }
    }

    #[test]
    fn time_stays_within_its_range() {
        assert_eq!(Micros::ZERO - Micros::SECOND, Micros::ZERO);
        assert_eq!(Micros::MAX + Micros::SECOND, Micros::MAX);
        assert_eq!(Micros::from(Duration::MAX), Micros::MAX);
        assert_eq!(Micros::from_seconds(f64::NAN), Micros::ZERO);
    }
}
