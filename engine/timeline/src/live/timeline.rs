//! A game in play, as its front end sees it.

use std::sync::Arc;

use coinop_packs::Problem;
use coinop_sim::{EntityRef, Event, Fault, Output, Printer, Program, Save, Sim, Start, Tick, Watchdog};

use super::{
    blame::check_data,
    controls::TimeControls,
    forecast::{Forecast, Paths, Scenario},
    left_behind::LeftBehind,
    logged_sim::{LoggedSim, ModsOff},
    recordings::Recordings,
    runner::{Edited, RewindError, Runner},
    scrubber::{Position, Scrubber},
};
use crate::{Micros, snapshot_index::RestorePoint};

/// A running simulation with its past and its future. It stays on the thread that made it, which needs a 16 MiB stack.
///
/// A tick that fails is undone. Then the mod at fault is switched off, or else the game is [stopped](Self::stopped).
pub struct Timeline {
    runner: Runner,
    scrubber: Scrubber,
    forecast: Forecast,
    left_behind: LeftBehind,
}

impl Timeline {
    /// Starts the game, without the mods that fail to start. Unless it `keeps_everything`, a long game forgets its
    /// distant past, and then has no recording.
    pub fn new(
        program: &Arc<Program>,
        start: Start,
        watchdog: &Watchdog,
        print: Printer,
        keeps_everything: bool,
    ) -> Result<Self, Fault> {
        Ok(Self {
            runner: Runner::new(LoggedSim::new(program, start, watchdog, print, keeps_everything)?),
            scrubber: Scrubber::default(),
            forecast: Forecast::default(),
            left_behind: LeftBehind::default(),
        })
    }

    pub fn sim(&self) -> &Sim {
        self.runner.logged().sim()
    }

    /// Only for readings that need no recovery. A tick or a change that is made through this is missing from the history.
    pub fn sim_mut(&mut self) -> &mut Sim {
        self.runner.logged_mut().sim_mut()
    }

    /// Reads from the simulation, as by drawing it, and switches off any mod that makes the reading fail.
    pub fn inspect<T>(&mut self, mut read: impl FnMut(&mut Sim) -> Result<T, Fault>) -> Result<T, Fault> {
        // Recovery would change the history, which showing the past must not.
        if self.scrubber.shows_the_past() { read(self.sim_mut()) } else { self.runner.inspect(read) }
    }

    /// Today's packs. Those of [`Self::sim`] are older while a moment from before a reload is shown.
    pub fn latest_program(&self) -> &Arc<Program> {
        self.scrubber.latest_program(&self.runner)
    }

    /// It stands still while the game is stopped or paused, and jumps at a rewind.
    pub fn now(&self) -> Micros {
        self.runner.now()
    }

    pub fn tick(&self) -> Tick {
        self.runner.tick()
    }

    /// How far ahead of the last tick a frame is to be drawn.
    pub fn since_last_tick(&self) -> Micros {
        self.now() - self.runner.last_tick_end()
    }

    /// The time to advance to for exactly one more tick.
    pub fn next_tick_end(&self) -> Micros {
        self.runner.next_tick_end()
    }

    /// Queues an event. If its tick has already run, it is delivered at the start of the next.
    pub fn send(&mut self, time: Micros, event: impl Into<Event>) {
        self.runner.send(time, event.into());
    }

    pub fn has_queued_input(&self) -> bool {
        !self.runner.queue().is_empty()
    }

    /// Every event that the game has received or is about to, in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.runner.events()
    }

    /// Runs every tick that has ended by `time`, but returns early after one that has made a request: take the output,
    /// and call it again. A game that is not live plays its recorded input, unless it is paused.
    pub fn advance_to(&mut self, time: Micros) {
        if !self.is_live() {
            self.scrubber.play_recorded_input(&mut self.runner, time);
            return;
        }
        loop {
            self.runner.advance_to(time.min(self.next_tick_end()));
            if self.now() >= time || self.stopped().is_some() || self.runner.has_requests() {
                return;
            }
        }
    }

    /// The sounds, requests and ended runs since the last call.
    pub fn take_output(&mut self) -> Output {
        self.runner.take_output()
    }

    /// The fault that holds time still, until a reload or a rewind.
    pub fn stopped(&self) -> Option<&Fault> {
        self.runner.stopped()
    }

    /// Why each mod that is switched off failed.
    pub fn mod_faults(&self) -> impl Iterator<Item = &Fault> {
        self.runner.logged().mod_faults()
    }

    pub fn mods_off(&self) -> ModsOff {
        self.runner.logged().mods_off()
    }

    /// The save as it was last read. That happens several times a second, and when the game stops.
    pub fn save(&self) -> &Save {
        self.runner.logged().save()
    }

    /// The same, if it has been read since the last call.
    pub fn take_new_save(&mut self) -> Option<&Save> {
        self.runner.logged_mut().take_new_save()
    }

    /// Reads the save now, without waiting for the tick that would.
    pub fn refresh_save(&mut self) {
        if let Ok(save) = self.inspect(Sim::save) {
            self.runner.logged_mut().set_save(save);
        }
    }

    /// Whether it has gone on from a moment in its past, or been changed at the prompt. Its save is then no longer what
    /// the player has earned.
    pub fn is_rewritten(&self) -> bool {
        self.runner.is_rewritten()
    }

    /// Whether it neither shows its past nor is rewritten, so that its save is fit to be kept.
    pub fn is_at_real_present(&self) -> bool {
        !self.scrubber.shows_the_past() && !self.is_rewritten()
    }

    pub fn edited(&self) -> Edited {
        self.runner.edited()
    }

    /// For what the timeline cannot see for itself, such as a change of speed.
    pub fn mark_edited(&mut self) {
        self.runner.mark_edited();
    }

    /// Swaps in new code and definitions, and lets time go on. After an error nothing has changed.
    pub fn reload(&mut self, program: &Arc<Program>) -> Result<(), Fault> {
        self.swap_program(program, false)
    }

    /// The same, but in the history it takes the place of the last reload, and paths are still compared with those
    /// from before that one. It is for each step of a drag but the first.
    pub fn amend_reload(&mut self, program: &Arc<Program>) -> Result<(), Fault> {
        self.swap_program(program, true)
    }

    fn swap_program(&mut self, program: &Arc<Program>, amends: bool) -> Result<(), Fault> {
        // If the last version cannot take over at the moment that is shown, this one does at the present.
        let _ = self.scrubber.make_shown_moment_present(&mut self.runner);
        // Bad data that the old code left behind is its fault, and is undone first.
        let _ = self.inspect(check_data);
        let unedited = if amends { None } else { Scenario::from_here(&mut self.runner, &self.scrubber) };
        let rate = self.runner.rate();
        self.runner.reload(program, amends)?;
        if self.runner.rate() != rate {
            self.scrubber.drop_target();
        }
        if amends {
            self.forecast.note_amendment();
        } else {
            self.forecast.note_edit(self.tick(), unedited);
        }
        self.left_behind = LeftBehind::default();
        Ok(())
    }

    /// Runs a line of Lua as a pack, and gives its value. After an error nothing has changed.
    pub fn eval(&mut self, pack: &str, code: &str) -> Result<String, Fault> {
        self.scrubber.make_shown_moment_present(&mut self.runner)?;
        let before = self.inspect(RestorePoint::of)?;
        let unedited = Scenario::from_here(&mut self.runner, &self.scrubber);
        let evaluated = self.runner.eval(pack, code, &before)?;
        if evaluated.changed_state {
            self.forecast.note_edit(self.tick(), unedited);
        }
        Ok(evaluated.text)
    }

    /// Takes over, goes back to `time`, and forgets all that was sent from then on. After an error it has not gone back.
    pub fn rewind_to(&mut self, time: Micros) -> Result<(), RewindError> {
        let tick = self.runner.rate().tick_at(time);
        self.left_behind.look_before_going_to(tick, self.runner.logged_mut().sim_mut());
        self.controls().take_over()?;
        self.runner.rewind_to(time)
    }

    /// Takes over, and plays all the input again from the launch, under today's code. Every mod gets another chance.
    pub fn redo(&mut self) -> Result<(), RewindError> {
        self.controls().take_over()?;
        self.runner.redo()
    }

    /// A warning for each local, or field of a module's table, that a scrub or a rewind did not put back.
    pub fn left_behind(&self) -> &[Problem] {
        self.left_behind.problems()
    }

    pub fn controls(&mut self) -> TimeControls<'_> {
        TimeControls::new(&mut self.runner, &mut self.scrubber, &mut self.forecast, &mut self.left_behind)
    }

    /// False from a pause until the game is taken over again.
    pub fn is_live(&self) -> bool {
        self.runner.is_live()
    }

    pub fn is_paused(&self) -> bool {
        self.scrubber.is_paused()
    }

    pub fn position(&self) -> Position {
        self.scrubber.position(&self.runner)
    }

    /// Where the recorded input takes an entity, while the game is not live. Each call works on them for at least one
    /// tick, and until the time is up.
    pub fn paths(&mut self, entity: EntityRef, is_time_up: &dyn Fn() -> bool) -> Paths {
        self.forecast.paths(entity, &mut self.runner, &self.scrubber, is_time_up)
    }

    /// What is recorded of a game that `is_slowed` just now counts as edited.
    pub fn recordings(&mut self, is_slowed: bool) -> Recordings<'_> {
        Recordings::new(&mut self.runner, &mut self.scrubber, is_slowed)
    }
}
