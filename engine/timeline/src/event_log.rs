//! Looking up a list of events that is in order of the ticks that deliver them.

use coinop_sim::{Tick, Timed};

/// Where the events of this tick, or else of the next that has any, begin.
pub(crate) fn position_of(events: &[(Tick, Timed)], tick: Tick) -> usize {
    events.partition_point(|(at, _)| *at < tick)
}

pub(crate) fn events_of(events: &[(Tick, Timed)], tick: Tick) -> Vec<Timed> {
    let later = &events[position_of(events, tick)..];
    later.iter().take_while(|(at, _)| *at == tick).map(|(_, event)| event.clone()).collect()
}
