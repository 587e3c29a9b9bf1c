//! Time travel for an author: pause, step, slow down, scrub, play the recorded input again, or take over.
//!
//! From a pause until the player has the game again it is *away*: it hears only recorded input, and its
//! requests are dropped.

use std::time::Instant;

use coinop_sim::{Fault, Input};

use super::{Held, NOT_STARTED, Session};
use crate::timeline::{Position, Timeline};

const SLOWEST: f64 = 1.0 / 64.0;
/// A stick at rest trembles by less than this.
const LEAST_PUSH: f32 = 0.5;
/// These switch to the author's editor, which must not cost the recorded future.
const SWITCHING_KEYS: [&str; 7] =
    ["left_alt", "right_alt", "left_ctrl", "right_ctrl", "left_shift", "right_shift", "tab"];

impl Session {
    /// None if the game has not started.
    pub fn position(&self) -> Option<Position> {
        self.timeline.as_ref().map(Timeline::position)
    }

    pub fn is_paused(&self) -> bool {
        self.timeline.as_ref().is_some_and(Timeline::is_paused)
    }

    /// Whether the game is paused, or is playing recorded input.
    pub fn is_away(&self) -> bool {
        self.timeline.as_ref().is_some_and(Timeline::is_away)
    }

    /// Whether the game has been reloaded, edited, paused, rewound or slowed since it started.
    pub fn is_edited(&self) -> bool {
        self.speed < 1.0 || self.timeline.as_ref().is_some_and(|timeline| timeline.edited().since_launch)
    }

    /// The share of real time that the front end should advance the game by.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn set_speed(&mut self, speed: f64) {
        // Also on the way back to full speed, since the game may have restarted meanwhile.
        let was_slow = self.speed < 1.0;
        self.speed = if speed < 1.0 { speed.max(SLOWEST) } else { 1.0 };
        if was_slow || self.speed < 1.0 {
            self.timeline.iter_mut().for_each(Timeline::mark_edited);
        }
    }

    pub fn pause(&mut self) {
        if !self.is_away() {
            self.uncover();
            self.save_soon();
        }
        if let Some(timeline) = &mut self.timeline {
            timeline.pause();
        }
    }

    /// Pauses at the kept tick that is nearest to this one. [`Self::tend`] completes a long way forward.
    pub fn scrub_to(&mut self, tick: u64) -> Result<(), String> {
        self.pause();
        self.note_left_behind(tick);
        self.operate(|timeline| timeline.scrub_to(tick))
    }

    /// Scrubs by some ticks. At the furthest one, a step forward runs a new tick.
    pub fn step(&mut self, ticks: i64) -> Result<(), String> {
        self.pause();
        let from = self.position().ok_or(NOT_STARTED)?.tick;
        if ticks > 0 {
            self.timeline.iter_mut().for_each(|timeline| timeline.extend_to(from + 1));
        }
        self.scrub_to(from.saturating_add_signed(ticks))
    }

    /// Plays the recorded input under today's packs, and pauses at its end. From there, the player has the game.
    pub fn resume(&mut self) -> Result<(), String> {
        if self.timeline.as_ref().is_some_and(Timeline::has_future) {
            self.operate(Timeline::play)
        } else {
            self.take_over()
        }
    }

    /// Drops the recorded future, lets go of all that the recorded input held, and gives the player the game.
    pub fn take_over(&mut self) -> Result<(), String> {
        if !self.is_away() {
            return Ok(());
        }
        self.operate(Timeline::go_live)?;
        if let Some(timeline) = &mut self.timeline {
            let mut held = Held::default();
            timeline.events().filter_map(coinop_sim::Event::input).for_each(|event| _ = held.admit(event));
            held.release_all().into_iter().for_each(|event| timeline.send(timeline.now(), event));
        }
        self.held.release_all();
        self.news = None;
        self.save_soon();
        Ok(())
    }

    /// Whether an event is kept from a game that is away. A deliberate one takes the game over instead.
    pub(super) fn withholds(&mut self, event: &Input) -> bool {
        if !self.is_away() {
            return false;
        }
        let is_deliberate = match event {
            Input::Press { button, .. } => !SWITCHING_KEYS.contains(&button.as_str()),
            Input::Axis { value, .. } => value.abs() >= LEAST_PUSH,
            _ => false,
        };
        if is_deliberate && !self.is_stopped() && self.take_over().is_ok() {
            return false;
        }
        self.held.divert(event);
        true
    }

    pub(super) fn approach(&mut self, deadline: Option<Instant>) {
        if self.is_paused() {
            self.with_timeline(|timeline| timeline.approach(deadline));
        }
    }

    /// Does something that may leave the game at another moment.
    pub(super) fn operate<T>(
        &mut self,
        work: impl FnOnce(&mut Timeline) -> Result<T, Fault>,
    ) -> Result<T, String> {
        self.still = None;
        self.save_before_leaving_the_present();
        self.with_timeline(work).ok_or(NOT_STARTED)?.map_err(|fault| fault.to_string())
    }
}
