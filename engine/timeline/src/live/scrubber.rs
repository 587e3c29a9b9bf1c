//! Pausing and scrubbing, which keep the recorded future.
//!
//! Scrubbing back only shows the past: the history stays whole, and each moment is shown under the packs that ran
//! then. Playing on, reloading or editing makes that moment the present. All later events then return to the queue, to
//! run again under today's packs.

use std::sync::Arc;

use coinop_sim::{Fault, Program, Tick};

use super::runner::{Present, Runner};
use crate::Micros;

/// Where a game is in its history.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub earliest: Tick,
    pub tick: Tick,
    pub furthest: Tick,
    pub tick_rate: u32,
    /// Where the packs were reloaded, or the state was edited.
    pub reloads: Vec<Tick>,
    pub scenes: Vec<(Tick, String)>,
}

#[derive(Default)]
pub(super) struct Scrubber {
    is_paused: bool,
    /// Where a scrub into the queued future is heading.
    target: Option<Tick>,
    /// What to come back to, while the past is shown.
    present: Option<Present>,
}

impl Scrubber {
    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether it is paused, and not on its way to another tick.
    pub(super) fn is_at_rest(&self) -> bool {
        self.is_paused && self.target.is_none()
    }

    pub(super) fn shows_the_past(&self) -> bool {
        self.present.is_some()
    }

    /// From this tick on, events are in the queue.
    pub(super) fn history_end(&self, runner: &Runner) -> Tick {
        self.present.as_ref().map_or(runner.tick(), Present::tick)
    }

    pub(super) fn latest_program<'a>(&'a self, runner: &'a Runner) -> &'a Arc<Program> {
        self.present.as_ref().map_or(runner.logged().sim().program(), Present::program)
    }

    /// The tick that it is at, or on its way to.
    pub(super) fn tick(&self, runner: &Runner) -> Tick {
        self.target.unwrap_or(runner.tick())
    }

    pub(super) fn position(&self, runner: &Runner) -> Position {
        let history = runner.logged().history();
        let furthest = runner.recorded_end().unwrap_or(runner.tick());
        Position {
            earliest: history.first_tick(),
            tick: self.tick(runner),
            furthest,
            tick_rate: self.latest_program(runner).tick_rate(),
            reloads: history.edits().collect(),
            scenes: runner.scene_changes().up_to(furthest),
        }
    }

    pub(super) fn pause(&mut self, runner: &mut Runner) {
        if runner.is_live() {
            runner.treat_as_recorded_until(runner.tick());
        }
        runner.mark_edited();
        self.is_paused = true;
    }

    /// Shows a tick of the history, or makes one in the future the target. After an error the game is at the end of its
    /// history.
    pub(super) fn scrub_to(&mut self, runner: &mut Runner, tick: Tick) -> Result<(), Fault> {
        self.pause(runner);
        let furthest = runner.recorded_end().unwrap_or(tick);
        let tick = tick.min(furthest).max(runner.logged().history().first_tick());
        let history_end = self.history_end(runner);
        self.target = (tick > history_end).then_some(tick);
        if tick >= history_end {
            self.return_to_present(runner);
            return Ok(());
        }
        if self.present.is_none() {
            self.present = Some(runner.leave_present()?);
        }
        runner.show(tick).inspect_err(|_| self.return_to_present(runner))
    }

    pub(super) fn approach_target(&mut self, runner: &mut Runner, is_time_up: &dyn Fn() -> bool) {
        let Some(target) = self.target else { return };
        runner.skip_to(target, is_time_up);
        if runner.tick() >= target || runner.stopped().is_some() {
            self.target = None;
        }
    }

    pub(super) fn drop_target(&mut self) {
        self.target = None;
    }

    /// Lets the recorded input play from here.
    pub(super) fn unpause(&mut self, runner: &mut Runner) -> Result<(), Fault> {
        self.make_shown_moment_present(runner)?;
        self.is_paused = false;
        self.target = None;
        Ok(())
    }

    /// Plays recorded input up to `time`, and pauses where it ends.
    pub(super) fn play_recorded_input(&mut self, runner: &mut Runner, time: Micros) {
        if let Some(end) = runner.recorded_end()
            && !self.is_paused
        {
            runner.advance_to(time.min(runner.rate().start_of(end)));
            self.is_paused = !runner.has_recorded_future();
        }
    }

    /// After an error the present is as it was, and is shown again.
    pub(super) fn make_shown_moment_present(&mut self, runner: &mut Runner) -> Result<(), Fault> {
        let Some(present) = self.present.take() else { return Ok(()) };
        let result = runner.branch(present.program());
        if result.is_err() {
            runner.return_to(present);
        }
        result
    }

    pub(super) fn return_to_present(&mut self, runner: &mut Runner) {
        if let Some(present) = self.present.take() {
            runner.return_to(present);
        }
    }
}
