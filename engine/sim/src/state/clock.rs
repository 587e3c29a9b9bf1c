//! The game's time.

use std::{cell::Cell, sync::Arc};

use crate::{Program, Tick};

pub(crate) struct GameClock {
    program: Arc<Program>,
    now: Cell<Tick>,
    ahead: Cell<f64>,
    is_in_event: Cell<bool>,
}

impl GameClock {
    pub(super) fn new(program: &Arc<Program>) -> Self {
        Self {
            program: program.clone(),
            now: Cell::default(),
            ahead: Cell::default(),
            is_in_event: Cell::default(),
        }
    }

    pub(crate) fn now(&self) -> Tick {
        self.now.get()
    }

    pub(crate) fn set(&self, now: Tick) {
        self.now.set(now);
    }

    pub(crate) fn advance(&self) {
        self.now.update(|now| now + 1);
        self.ahead.set(0.0);
    }

    pub(crate) fn seconds_since(&self, earlier: Tick) -> f64 {
        self.program.seconds(self.now().since(earlier))
    }

    /// Seconds into the tick of the input event that is being delivered.
    pub(crate) fn ahead(&self) -> f64 {
        self.ahead.get()
    }

    pub(crate) fn set_ahead(&self, micros: u32) {
        self.ahead.set(f64::from(micros) / 1e6);
        self.is_in_event.set(true);
    }

    /// Like [`Self::ahead`], but 0 again once the event's own handlers have run.
    pub(crate) fn event_offset(&self) -> f64 {
        if self.is_in_event.get() { self.ahead() } else { 0.0 }
    }

    pub(crate) fn end_event(&self) {
        self.is_in_event.set(false);
    }

    pub(crate) fn within_tick(&self, micros: u32) -> u32 {
        micros.min(1_000_000 / self.program.tick_rate())
    }
}
