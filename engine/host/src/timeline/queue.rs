//! Events that wait for their tick, in the order in which they were sent.

use std::collections::VecDeque;

use coinop_sim::{Event, Input, Timed};

use crate::clock::Clock;

/// Times are microseconds of simulation time, and never decrease along the queue.
#[derive(Default)]
pub(super) struct Queue(VecDeque<(u64, Event)>);

impl Queue {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn events(&self) -> impl Iterator<Item = &Event> {
        self.0.iter().map(|(_, event)| event)
    }

    /// A copy of what happens before `time`.
    pub(super) fn before(&self, time: u64) -> Self {
        Self(self.0.iter().take_while(|(at, _)| *at < time).cloned().collect())
    }

    pub(super) fn push(&mut self, time: u64, event: Event) {
        let last = self.0.back().map_or(0, |&(time, _)| time);
        self.0.push_back((time.max(last), event));
    }

    /// Takes the events of a tick. One that came too late for its own goes at this tick's start.
    pub(super) fn take(&mut self, clock: Clock, tick: u64) -> Vec<Timed> {
        let (start, end) = (clock.start_of(tick), clock.start_of(tick + 1));
        let due = self.0.partition_point(|&(time, _)| time < end);
        let timed = |(time, event): (u64, Event)| Timed { micros: time.saturating_sub(start) as u32, event };
        self.0.drain(..due).map(timed).collect()
    }

    /// Returns the events of undone ticks to the front.
    pub(super) fn put_back(&mut self, clock: Clock, events: Vec<(u64, Timed)>) {
        for (tick, Timed { micros, event }) in events.into_iter().rev() {
            let time = (clock.start_of(tick) + u64::from(micros)).min(clock.start_of(tick + 1) - 1);
            let next = self.0.front().map_or(u64::MAX, |&(time, _)| time);
            self.0.push_front((time.min(next), event));
        }
    }

    pub(super) fn has(&self, clock: Clock, tick: u64, wanted: &Event) -> bool {
        let end = clock.start_of(tick + 1);
        self.0.iter().any(|(time, event)| *time < end && event == wanted)
    }

    pub(super) fn drop_from(&mut self, time: u64) {
        self.0.retain(|&(at, _)| at < time);
    }

    /// Drops what was to happen from `time` on, except that buttons are still let go, just before then.
    pub(super) fn cut_short(&mut self, time: u64) {
        self.0.retain(|(at, event)| {
            *at < time || matches!(event.input(), Some(Input::Release { .. } | Input::Blur))
        });
        self.0.iter_mut().for_each(|(at, _)| *at = (*at).min(time - 1));
    }

    pub(super) fn move_all_to(&mut self, time: u64) {
        self.0.iter_mut().for_each(|(at, _)| *at = time);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wheel(dy: f32) -> Event {
        Input::Wheel { dy }.into()
    }

    #[test]
    fn a_late_event_goes_at_the_start_of_the_next_tick_and_none_overtakes() {
        let mut queue = Queue::default();
        for (time, dy) in [(5, 1.0), (100_007, 2.0), (100_003, 3.0), (200_000, 4.0)] {
            queue.push(time, wheel(dy));
        }
        let timed = |micros, dy| Timed { micros, event: wheel(dy) };
        assert_eq!(queue.take(Clock::new(10), 1), [timed(0, 1.0), timed(7, 2.0), timed(7, 3.0)]);
        assert_eq!(queue.take(Clock::new(10), 2), [timed(0, 4.0)]);
    }

    #[test]
    fn events_that_are_put_back_come_out_as_before() {
        let (clock, mut queue) = (Clock::new(60), Queue::default());
        queue.push(16_667, wheel(1.0));
        queue.push(33_332, wheel(2.0));
        let events = queue.take(clock, 1);
        queue.put_back(clock, events.iter().map(|event| (1, event.clone())).collect());
        assert_eq!(queue.take(clock, 1), events);
    }
}
