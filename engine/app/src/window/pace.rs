//! Real time: how much of it the game is owed, where an event falls in it, and when the next frame is due.

use std::{
    thread,
    time::{Duration, Instant, SystemTime},
};

/// A longer gap between two frames is a stall, and the game never learns how long it was.
const STALL: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub(super) struct Moment {
    steady: Instant,
    /// Some systems stop the steady clock while they are suspended.
    calendar: SystemTime,
}

impl Moment {
    pub(super) fn now() -> Self {
        Self { steady: Instant::now(), calendar: SystemTime::now() }
    }
}

/// The real time between two frames.
pub(super) struct Lap {
    start: Instant,
    /// None after a stall.
    pub(super) micros: Option<u64>,
}

impl Lap {
    /// The simulation time of a stamp, given that of the lap's start.
    pub(super) fn place(&self, stamp: Instant, start: u64) -> u64 {
        match (self.micros, stamp.checked_duration_since(self.start)) {
            (None, _) => start,
            (_, Some(after)) => start + after.as_micros() as u64,
            (_, None) => start.saturating_sub((self.start - stamp).as_micros() as u64),
        }
    }
}

pub(super) struct Pace {
    last: Moment,
    due: Instant,
    /// The least time from one frame to the next.
    period: Duration,
}

impl Pace {
    pub(super) fn new(now: Moment) -> Self {
        Self { last: now, due: now.steady, period: Duration::ZERO }
    }

    pub(super) fn limit(&mut self, frames_a_second: f64) {
        self.period = Duration::from_secs_f64(1.0 / frames_a_second);
    }

    /// Drops the time since the last lap, without calling it a stall.
    pub(super) fn skip(&mut self) {
        self.last = Moment::now();
    }

    pub(super) fn lap(&mut self, now: Moment) -> Lap {
        let start = self.last.steady;
        let steady = now.steady - start;
        let calendar = now.calendar.duration_since(self.last.calendar).unwrap_or_default();
        if steady.max(calendar) > STALL.max(self.period * 2) {
            self.last = now;
            return Lap { start, micros: None };
        }
        // What is left of a microsecond is kept for the next lap, so the game never drifts.
        let micros = steady.as_micros() as u64;
        self.last = Moment { steady: start + Duration::from_micros(micros), ..now };
        Lap { start, micros: Some(micros) }
    }

    pub(super) fn wait_for_next_frame(&mut self) {
        let now = Instant::now();
        self.due = (self.due + self.period).max(now);
        thread::sleep(self.due - now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(start: Moment, nanos: u64) -> Moment {
        let gap = Duration::from_nanos(nanos);
        Moment { steady: start.steady + gap, calendar: start.calendar + gap }
    }

    #[test]
    fn an_event_keeps_its_place_within_a_slow_frame() {
        let start = Moment::now();
        let mut pace = Pace::new(after(start, 1_000_000));
        let lap = pace.lap(after(start, 201_000_000));
        assert_eq!(lap.micros, Some(200_000));
        assert_eq!(lap.place(after(start, 13_345_000).steady, 1_000_000), 1_012_345);
        assert_eq!(lap.place(start.steady, 1_000_000), 999_000);
    }

    #[test]
    fn a_stall_drops_its_time() {
        let start = Moment::now();
        let mut pace = Pace::new(start);
        let lap = pace.lap(after(start, 251_000_000));
        assert_eq!((lap.micros, lap.place(after(start, 100_000_000).steady, 7)), (None, 7));
        assert_eq!(pace.lap(after(start, 261_000_000)).micros, Some(10_000));
    }

    #[test]
    fn a_suspend_that_the_steady_clock_missed_is_a_stall() {
        let start = Moment::now();
        let woken = Moment { calendar: start.calendar + Duration::from_secs(3600), ..after(start, 1000) };
        assert_eq!(Pace::new(start).lap(woken).micros, None);
    }

    #[test]
    fn the_wait_of_a_low_frame_rate_is_no_stall() {
        let start = Moment::now();
        let mut pace = Pace::new(start);
        pace.limit(2.0);
        assert_eq!(pace.lap(after(start, 500_000_000)).micros, Some(500_000));
    }

    #[test]
    fn parts_of_a_microsecond_add_up() {
        let start = Moment::now();
        let mut pace = Pace::new(start);
        let laps = (1..=600).filter_map(|frame| pace.lap(after(start, frame * 16_666_667)).micros);
        assert_eq!(laps.sum::<u64>(), 10_000_000);
    }
}
