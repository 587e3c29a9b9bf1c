//! Time travel for an author: pause, step, scrub, play the recorded input again, or take over.

use coinop_sim::{Fault, Tick};

use super::{forecast::Forecast, left_behind::LeftBehind, runner::Runner, scrubber::Scrubber};

/// From a pause until it is [taken over](Self::take_over), a game is not live: it gets only recorded input, and its
/// requests are dropped.
pub struct TimeControls<'a> {
    runner: &'a mut Runner,
    scrubber: &'a mut Scrubber,
    forecast: &'a mut Forecast,
    left_behind: &'a mut LeftBehind,
}

impl<'a> TimeControls<'a> {
    pub(super) fn new(
        runner: &'a mut Runner,
        scrubber: &'a mut Scrubber,
        forecast: &'a mut Forecast,
        left_behind: &'a mut LeftBehind,
    ) -> Self {
        Self { runner, scrubber, forecast, left_behind }
    }

    pub fn pause(&mut self) {
        self.scrubber.pause(self.runner);
    }

    /// Pauses at the kept tick that is nearest to this one. A tick that has yet to run takes [`Self::approach`] too.
    /// After an error the game is at the end of its history.
    pub fn scrub_to(&mut self, tick: Tick) -> Result<(), Fault> {
        self.left_behind.look_before_going_to(tick, self.runner.logged_mut().sim_mut());
        self.scrubber.scrub_to(self.runner, tick)
    }

    /// Scrubs by some ticks. At the furthest one, a step forward runs a new tick.
    pub fn step(&mut self, ticks: i64) -> Result<(), Fault> {
        self.pause();
        let from = self.scrubber.tick(self.runner);
        if ticks > 0 && self.runner.stopped().is_none() {
            self.runner.treat_as_recorded_until(from + 1);
        }
        self.scrub_to(from.offset(ticks))
    }

    /// Runs silently towards the tick that was scrubbed to, for at least one tick and until the time is up.
    pub fn approach(&mut self, is_time_up: &dyn Fn() -> bool) {
        self.scrubber.approach_target(self.runner, is_time_up);
    }

    /// Lets the recorded input play under today's packs, up to a pause at its end. At that end, it takes over.
    pub fn resume(&mut self) -> Result<(), Fault> {
        if self.runner.has_recorded_future() { self.scrubber.unpause(self.runner) } else { self.take_over() }
    }

    /// Drops the recorded future, lets go of all that the recorded input held, and gives the player the game.
    pub fn take_over(&mut self) -> Result<(), Fault> {
        if self.runner.is_live() {
            return Ok(());
        }
        self.scrubber.unpause(self.runner)?;
        self.runner.go_live();
        *self.forecast = Forecast::default();
        Ok(())
    }
}
