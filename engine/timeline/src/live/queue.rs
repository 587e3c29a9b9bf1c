//! Events that wait for their tick, in the order in which they were sent.

use std::collections::VecDeque;

use coinop_sim::{Event, Input, Tick, Timed};

use crate::{Micros, TickRate};

pub(super) struct EventQueue {
    rate: TickRate,
    /// Their times never decrease along the queue.
    events: VecDeque<(Micros, Event)>,
}

impl EventQueue {
    pub(super) fn new(rate: TickRate) -> Self {
        Self { rate, events: VecDeque::new() }
    }

    pub(super) fn rate(&self) -> TickRate {
        self.rate
    }

    pub(super) fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub(super) fn events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().map(|(_, event)| event)
    }

    /// A copy of what is due before `tick`.
    pub(super) fn before(&self, tick: Tick) -> Self {
        let due = self.count_before(tick);
        Self { rate: self.rate, events: self.events.range(..due).cloned().collect() }
    }

    /// Whether this event is due by the end of `tick`.
    pub(super) fn has(&self, tick: Tick, wanted: &Event) -> bool {
        self.events().take(self.count_before(tick + 1)).any(|event| event == wanted)
    }

    pub(super) fn push(&mut self, time: Micros, event: Event) {
        let last = self.events.back().map_or(Micros::ZERO, |&(time, _)| time);
        self.events.push_back((time.max(last), event));
    }

    /// Takes the events of a tick. One that came too late for its own goes at this tick's start.
    pub(super) fn take(&mut self, tick: Tick) -> Vec<Timed> {
        let start = self.rate.start_of(tick);
        let due = self.count_before(tick + 1);
        let timed = |(time, event): (Micros, Event)| Timed { micros: (time - start).0 as u32, event };
        self.events.drain(..due).map(timed).collect()
    }

    /// Returns the events of undone ticks to the front.
    pub(super) fn put_back(&mut self, events: Vec<(Tick, Timed)>) {
        for (tick, Timed { micros, event }) in events.into_iter().rev() {
            let time = self.rate.start_of(tick) + Micros(micros.into());
            let next = self.events.front().map_or(Micros::MAX, |&(time, _)| time);
            self.events.push_front((time.min(self.rate.last_moment_of(tick)).min(next), event));
        }
    }

    pub(super) fn remove(&mut self, unwanted: &Event) {
        self.events.retain(|(_, event)| event != unwanted);
    }

    pub(super) fn drop_from(&mut self, time: Micros) {
        self.events.retain(|&(at, _)| at < time);
    }

    /// Drops what was to happen after `tick`, except that buttons are still let go, at its last moment.
    pub(super) fn end_with(&mut self, tick: Tick) {
        let last_moment = self.rate.last_moment_of(tick);
        self.events.retain(|(time, event)| {
            *time <= last_moment
                || matches!(event.input(), Some(Input::Release { .. } | Input::Blur | Input::Unplug))
        });
        for (time, _) in &mut self.events {
            *time = last_moment.min(*time);
        }
    }

    /// The old times mean nothing at another rate, so all that waits moves to the start of `tick`.
    pub(super) fn change_rate(&mut self, rate: TickRate, tick: Tick) {
        self.rate = rate;
        for (time, _) in &mut self.events {
            *time = rate.start_of(tick);
        }
    }

    fn count_before(&self, tick: Tick) -> usize {
        let start = self.rate.start_of(tick);
        self.events.partition_point(|&(time, _)| time < start)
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
        let mut queue = EventQueue::new(TickRate::new(10));
        for (time, dy) in [(5, 1.0), (100_007, 2.0), (100_003, 3.0), (200_000, 4.0)] {
            queue.push(Micros(time), wheel(dy));
        }
        let timed = |micros, dy| Timed { micros, event: wheel(dy) };
        assert_eq!(queue.take(Tick(1)), [timed(0, 1.0), timed(7, 2.0), timed(7, 3.0)]);
        assert_eq!(queue.take(Tick(2)), [timed(0, 4.0)]);
    }

    #[test]
    fn events_that_are_put_back_come_out_as_before() {
        let mut queue = EventQueue::new(TickRate::new(60));
        queue.push(Micros(16_667), wheel(1.0));
        queue.push(Micros(33_332), wheel(2.0));
        let events = queue.take(Tick(1));
        queue.put_back(events.iter().map(|event| (Tick(1), event.clone())).collect());
        assert_eq!(queue.take(Tick(1)), events);
    }
}
