//! Real time: how much of it has gone by, where an event falls in it, and when the next frame is due.

use std::{
    thread,
    time::{Duration, Instant, SystemTime},
};

use coinop_timeline::Micros;

/// A longer gap between two frames is a stall, and the game never learns how long it was.
const MAX_FRAME_GAP: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub(super) struct RealTime {
    steady: Instant,
    /// Some systems stop the steady clock while they are suspended.
    calendar: SystemTime,
}

impl RealTime {
    pub(super) fn now() -> Self {
        Self { steady: Instant::now(), calendar: SystemTime::now() }
    }
}

/// The real time between two frames.
pub(super) struct FrameInterval {
    start: Instant,
    /// None after a stall.
    length: Option<Micros>,
}

impl FrameInterval {
    /// None after a stall.
    pub(super) fn length(&self) -> Option<Micros> {
        self.length
    }

    pub(super) fn is_stall(&self) -> bool {
        self.length.is_none()
    }

    /// The simulation time of a stamp, given that of the interval's start and the speed of the game since then.
    pub(super) fn game_time_of(&self, stamp: Instant, start: Micros, speed: f64) -> Micros {
        if self.is_stall() {
            return start;
        }
        match stamp.checked_duration_since(self.start) {
            Some(after) => start + Micros::from(after).scaled(speed),
            None => start - Micros::from(self.start - stamp),
        }
    }
}

pub(super) struct FramePacer {
    last: RealTime,
    due: Instant,
    /// The least time from one frame to the next.
    period: Duration,
}

impl FramePacer {
    pub(super) fn new(now: RealTime) -> Self {
        Self { last: now, due: now.steady, period: Duration::ZERO }
    }

    pub(super) fn limit(&mut self, frames_a_second: f64) {
        self.period = Duration::from_secs_f64(1.0 / frames_a_second);
    }

    /// The instant that the game's present stands for.
    pub(super) fn present(&self) -> Instant {
        self.last.steady
    }

    /// Drops the time since the last interval, without calling it a stall.
    pub(super) fn skip(&mut self) {
        self.last = RealTime::now();
    }

    pub(super) fn next_interval(&mut self, now: RealTime) -> FrameInterval {
        let start = self.last.steady;
        let steady = now.steady - start;
        let calendar = now.calendar.duration_since(self.last.calendar).unwrap_or_default();
        if steady.max(calendar) > MAX_FRAME_GAP.max(self.period * 2) {
            self.last = now;
            return FrameInterval { start, length: None };
        }
        // What is left of a microsecond is kept for the next interval, so the game never drifts.
        let length = Micros::from(steady);
        self.last = RealTime { steady: start + Duration::from_micros(length.0), ..now };
        FrameInterval { start, length: Some(length) }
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

    fn after(start: RealTime, nanos: u64) -> RealTime {
        let gap = Duration::from_nanos(nanos);
        RealTime { steady: start.steady + gap, calendar: start.calendar + gap }
    }

    #[test]
    fn an_event_keeps_its_place_within_a_slow_frame() {
        let start = RealTime::now();
        let mut pacer = FramePacer::new(after(start, 1_000_000));
        let interval = pacer.next_interval(after(start, 201_000_000));
        assert_eq!(interval.length(), Some(Micros(200_000)));
        assert_eq!(
            interval.game_time_of(after(start, 13_345_000).steady, Micros::SECOND, 1.0),
            Micros(1_012_345)
        );
        assert_eq!(
            interval.game_time_of(after(start, 11_000_000).steady, Micros::SECOND, 0.5),
            Micros(1_005_000)
        );
        assert_eq!(interval.game_time_of(start.steady, Micros::SECOND, 1.0), Micros(999_000));
    }

    #[test]
    fn a_stall_drops_its_time() {
        let start = RealTime::now();
        let mut pacer = FramePacer::new(start);
        let interval = pacer.next_interval(after(start, 251_000_000));
        assert_eq!(
            (interval.length(), interval.game_time_of(after(start, 100_000_000).steady, Micros(7), 1.0)),
            (None, Micros(7))
        );
        assert_eq!(pacer.next_interval(after(start, 261_000_000)).length(), Some(Micros(10_000)));
    }

    #[test]
    fn a_suspend_that_the_steady_clock_missed_is_a_stall() {
        let start = RealTime::now();
        let woken = RealTime { calendar: start.calendar + Duration::from_secs(3600), ..after(start, 1000) };
        assert_eq!(FramePacer::new(start).next_interval(woken).length(), None);
    }

    #[test]
    fn the_wait_of_a_low_frame_rate_is_no_stall() {
        let start = RealTime::now();
        let mut pacer = FramePacer::new(start);
        pacer.limit(2.0);
        assert_eq!(pacer.next_interval(after(start, 500_000_000)).length(), Some(Micros(500_000)));
    }

    #[test]
    fn parts_of_a_microsecond_add_up() {
        let start = RealTime::now();
        let mut pacer = FramePacer::new(start);
        let intervals =
            (1..=600).filter_map(|frame| pacer.next_interval(after(start, frame * 16_666_667)).length());
        assert_eq!(intervals.map(|length| length.0).sum::<u64>(), 10_000_000);
    }
}
