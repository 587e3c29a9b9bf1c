//! Moves a game through time: it runs each tick that has ended with the events that were queued for it. Between any
//! two calls the game's state is whole, since a tick that fails is undone.

use std::{mem, sync::Arc};

use coinop_sim::{Event, Fault, HeldInput, Output, Program, Save, Sim, Tick};

use super::{
    blame::is_switch_off,
    logged_sim::{Evaluated, LoggedSim},
    queue::EventQueue,
    recovery::{Recovery, Unrecoverable},
    scene_changes::SceneChanges,
};
use crate::{Micros, TickRate, snapshot_index::RestorePoint};

/// How many times a second the save is read, to see whether it has changed. A large one is read once.
const SAVE_READINGS_A_SECOND: u64 = 6;
/// How many times a second a game with many entities takes a snapshot, so that going back a little way is quick.
const RECENT_POINTS_A_SECOND: u64 = 6;

#[derive(Debug, thiserror::Error)]
pub enum RewindError {
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error("what happened before {} s has been forgotten; `--record` keeps it all", .earliest.seconds())]
    Forgotten { earliest: Micros },
}

/// Whether the game has been reloaded, changed at the prompt, paused, rewound or slowed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Edited {
    pub since_launch: bool,
    /// Since the latest run started.
    pub in_run: bool,
}

/// The end of the history, set aside while the past is shown.
pub(super) struct Present {
    point: RestorePoint,
    program: Arc<Program>,
    now: Micros,
    stopped: Option<Fault>,
    save: Save,
}

impl Present {
    pub(super) fn tick(&self) -> Tick {
        self.point.tick()
    }

    pub(super) fn program(&self) -> &Arc<Program> {
        &self.program
    }
}

pub(super) struct Runner {
    logged: LoggedSim,
    queue: EventQueue,
    now: Micros,
    /// Ticks before this one have run already, so they make no output and print nothing when they run again.
    first_new_tick: Tick,
    /// Where the recorded input ends. None while the input is the player's.
    recorded_end: Option<Tick>,
    output: Output,
    stopped: Option<Fault>,
    scene_changes: SceneChanges,
    edited: Edited,
    is_rewritten: bool,
}

impl Runner {
    pub(super) fn new(mut logged: LoggedSim) -> Self {
        Self {
            queue: EventQueue::new(TickRate::of(logged.sim().program())),
            output: logged.sim_mut().take_output(),
            scene_changes: SceneChanges::new(logged.sim()),
            logged,
            now: Micros::ZERO,
            first_new_tick: Tick::FIRST,
            recorded_end: None,
            stopped: None,
            edited: Edited::default(),
            is_rewritten: false,
        }
    }

    pub(super) fn logged(&self) -> &LoggedSim {
        &self.logged
    }

    pub(super) fn logged_mut(&mut self) -> &mut LoggedSim {
        &mut self.logged
    }

    pub(super) fn queue(&self) -> &EventQueue {
        &self.queue
    }

    pub(super) fn scene_changes(&self) -> &SceneChanges {
        &self.scene_changes
    }

    pub(super) fn rate(&self) -> TickRate {
        self.queue.rate()
    }

    pub(super) fn now(&self) -> Micros {
        self.now
    }

    pub(super) fn tick(&self) -> Tick {
        self.logged.tick()
    }

    pub(super) fn last_tick_end(&self) -> Micros {
        self.rate().start_of(self.tick())
    }

    pub(super) fn next_tick_end(&self) -> Micros {
        self.rate().end_of(self.tick())
    }

    pub(super) fn stopped(&self) -> Option<&Fault> {
        self.stopped.as_ref()
    }

    pub(super) fn edited(&self) -> Edited {
        self.edited
    }

    pub(super) fn mark_edited(&mut self) {
        self.edited = Edited { since_launch: true, in_run: true };
    }

    pub(super) fn is_rewritten(&self) -> bool {
        self.is_rewritten
    }

    /// Every event that the game has received or is about to, in order.
    pub(super) fn events(&self) -> impl Iterator<Item = &Event> {
        let past = self.logged.history().events().iter().map(|(_, timed)| &timed.event);
        past.chain(self.queue.events())
    }

    pub(super) fn send(&mut self, time: Micros, event: Event) {
        self.queue.push(time, event);
    }

    pub(super) fn has_requests(&self) -> bool {
        !self.output.requests.is_empty()
    }

    pub(super) fn take_output(&mut self) -> Output {
        if !self.is_live() {
            self.output.requests.clear();
        }
        mem::take(&mut self.output)
    }

    pub(super) fn advance_to(&mut self, time: Micros) {
        if self.stopped.is_none() {
            self.now = self.now.max(time);
            self.run_due_ticks();
        }
    }

    /// Runs towards a tick without output, for at least one tick. A single step still prints.
    pub(super) fn skip_to(&mut self, target: Tick, is_time_up: &dyn Fn() -> bool) {
        if target > self.tick() + 1 {
            self.first_new_tick = target;
        }
        while self.tick() < target && self.stopped.is_none() {
            self.advance_to(self.next_tick_end());
            if is_time_up() {
                break;
            }
        }
        self.first_new_tick = self.tick();
        self.output = Output::default();
    }

    /// Reads from the simulation, switching off any mod that makes the reading fail.
    pub(super) fn inspect<T>(
        &mut self,
        mut read: impl FnMut(&mut Sim) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        loop {
            let fault = match read(self.logged.sim_mut()) {
                Err(fault) if self.stopped.is_none() => fault,
                result => return result,
            };
            let mods_off = self.logged.mods_off();
            self.recover(|recovery| recovery.after_failed_reading(fault.clone()));
            self.run_due_ticks();
            if self.stopped.is_none() && self.logged.mods_off() == mods_off {
                self.stop(fault.clone());
            }
            if self.stopped.is_some() {
                return Err(fault);
            }
        }
    }

    /// If taking it stops the game, it is of the state that the game has stopped in.
    pub(super) fn restore_point(&mut self) -> Result<RestorePoint, Fault> {
        self.inspect(RestorePoint::of).or_else(|_| RestorePoint::of(self.logged.sim_mut()))
    }

    pub(super) fn is_live(&self) -> bool {
        self.recorded_end.is_none()
    }

    pub(super) fn recorded_end(&self) -> Option<Tick> {
        self.recorded_end
    }

    pub(super) fn has_recorded_future(&self) -> bool {
        self.recorded_end.is_some_and(|end| self.tick() < end)
    }

    /// From now on the input counts as recorded, at least up to this tick.
    pub(super) fn treat_as_recorded_until(&mut self, tick: Tick) {
        self.recorded_end = self.recorded_end.max(Some(tick));
    }

    /// Drops the recorded future, and lets go of all that the recorded input holds.
    pub(super) fn go_live(&mut self) {
        if self.has_recorded_future() {
            self.queue.drop_from(self.now);
        }
        self.recorded_end = None;
        self.output.requests.clear();
        let mut held = HeldInput::default();
        for event in self.events() {
            if let Event::Input(input) = event {
                held.note(input);
            }
        }
        for release in held.release_all() {
            self.queue.push(self.now, Event::Input(release));
        }
    }

    /// Until the game [returns](Self::return_to) to it or [branches](Self::branch), no tick may run.
    pub(super) fn leave_present(&mut self) -> Result<Present, Fault> {
        Ok(Present {
            point: self.restore_point()?,
            program: self.logged.sim().program().clone(),
            now: self.now,
            stopped: self.stopped.take(),
            save: self.logged.save().clone(),
        })
    }

    /// Goes to a tick of the history, once the present has been left.
    pub(super) fn show(&mut self, tick: Tick) -> Result<(), Fault> {
        self.logged.seek(tick).map_err(|error| error.fault)?;
        self.now = self.last_tick_end();
        Ok(())
    }

    pub(super) fn return_to(&mut self, present: Present) {
        self.stopped = self.logged.restore(&present.point).err().or(present.stopped);
        self.now = present.now;
        self.logged.set_save(present.save);
    }

    /// Makes the moment that is shown the present. The later events return to the queue, to run under `program`.
    pub(super) fn branch(&mut self, program: &Arc<Program>) -> Result<(), Fault> {
        let _muted = self.logged.print_log().mute();
        let mut later = self.logged.branch(program)?;
        // A mod that failed gets another chance.
        later.retain(|(_, timed)| !is_switch_off(timed));
        self.queue.put_back(later);
        self.first_new_tick = self.tick();
        self.is_rewritten = true;
        Ok(())
    }

    pub(super) fn reload(&mut self, program: &Arc<Program>, amends: bool) -> Result<(), Fault> {
        let output =
            if amends { self.logged.amend_reload(program) } else { self.logged.reload(program, Vec::new()) };
        self.output.extend(output?);
        self.stopped = None;
        self.mark_edited();
        let rate = TickRate::of(program);
        if rate != self.rate() {
            // Input that was recorded at another tick rate means nothing.
            if self.has_recorded_future() {
                self.queue.drop_from(self.now);
                self.recorded_end = Some(self.tick());
            }
            self.queue.change_rate(rate, self.tick());
            self.now = self.last_tick_end();
        }
        Ok(())
    }

    pub(super) fn eval(&mut self, pack: &str, code: &str, before: &RestorePoint) -> Result<Evaluated, Fault> {
        let evaluated = self.logged.eval(pack, code, before)?;
        self.output.extend(self.logged.sim_mut().take_output());
        if evaluated.changed_state {
            self.is_rewritten = true;
            self.mark_edited();
        }
        Ok(evaluated)
    }

    pub(super) fn rewind_to(&mut self, time: Micros) -> Result<(), RewindError> {
        let present = self.restore_point()?;
        let time = time.min(self.now);
        let tick = self.rate().tick_at(time);
        self.check_remembered(tick)?;
        let program = self.logged.sim().program().clone();
        let went_back = self.logged.rerun(tick).map_err(|error| error.fault);
        match went_back.and_then(|()| self.logged.branch(&program)) {
            Ok(later) => self.queue.put_back(later),
            Err(fault) => {
                self.stopped = self.logged.restore(&present).err().or(self.stopped.take());
                return Err(fault.into());
            }
        }
        self.queue.drop_from(time);
        self.now = time;
        self.first_new_tick = tick;
        self.stopped = None;
        self.is_rewritten |= tick < present.tick();
        self.mark_edited();
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), RewindError> {
        self.check_remembered(Tick::FIRST)?;
        let mut events = self.logged.relaunch(Vec::new())?;
        events.retain(|(_, timed)| !is_switch_off(timed));
        self.queue.put_back(events);
        self.stopped = None;
        self.is_rewritten = true;
        self.mark_edited();
        self.run_due_ticks();
        Ok(())
    }

    fn check_remembered(&self, tick: Tick) -> Result<(), RewindError> {
        let first = self.logged.history().first_tick();
        if tick < first {
            return Err(RewindError::Forgotten { earliest: self.rate().start_of(first) });
        }
        Ok(())
    }

    fn run_due_ticks(&mut self) {
        while self.stopped.is_none() && self.next_tick_end() <= self.now {
            let tick = self.tick();
            if let Err(fault) = self.run_tick() {
                self.recover(|recovery| recovery.undo_tick(tick, fault));
            } else if let Err(fault) = self.take_due_readings() {
                self.recover(|recovery| recovery.undo_bad_data(fault));
            }
        }
    }

    fn run_tick(&mut self) -> Result<(), Fault> {
        let is_repeat = self.tick() < self.first_new_tick;
        let _muted = is_repeat.then(|| self.logged.print_log().mute());
        let scene_before = self.logged.sim().scene();
        let run_ticks_before = self.logged.sim().run_ticks();
        let events = self.queue.take(self.tick());
        let output = self.logged.step(&events)?;
        self.scene_changes.note(self.logged.sim(), scene_before);
        if is_repeat {
            return Ok(());
        }
        self.logged.print_log().end_attempts();
        self.first_new_tick = self.tick();
        self.output.extend(output);
        let run_ticks = self.logged.sim().run_ticks();
        let is_new_run = run_ticks.is_some_and(|ticks| run_ticks_before.is_none_or(|before| ticks < before));
        if is_new_run && self.is_live() {
            self.edited.in_run = false;
        }
        Ok(())
    }

    /// Reads the save and takes a snapshot, when each is due. Other ticks share the work that those leave.
    fn take_due_readings(&mut self) -> Result<(), Fault> {
        let is_point_due = self.rate().is_due(self.tick(), 1);
        let is_save_due = self.rate().is_due(self.tick(), SAVE_READINGS_A_SECOND);
        if is_point_due || (is_save_due && !self.logged.sim().has_large_save()) {
            self.logged.read_save_routinely()?;
        } else {
            self.logged.continue_reading_save()?;
        }
        let is_recent_point_due = self.rate().is_due(self.tick(), RECENT_POINTS_A_SECOND);
        if is_point_due {
            self.logged.add_point_routinely()
        } else if is_recent_point_due && self.logged.sim().is_worth_frequent_snapshots() {
            self.logged.add_recent_point()
        } else {
            self.logged.continue_encoding()
        }
    }

    fn recover(&mut self, attempt: impl FnOnce(&mut Recovery) -> Result<(), Unrecoverable>) {
        match attempt(&mut Recovery::new(&mut self.logged, &mut self.queue)) {
            Ok(()) => {}
            Err(Unrecoverable::NextTick(fault)) => {
                self.now = self.last_tick_end();
                self.stop(fault);
            }
            Err(Unrecoverable::Other(fault)) => self.stop(fault),
        }
    }

    /// The events of the tick that failed stay queued: it is tried again after a reload.
    fn stop(&mut self, fault: Fault) {
        let tick = self.tick();
        self.stopped = Some(fault.naming_suspects());
        self.now = self.now.min(self.rate().last_moment_of(tick));
        self.first_new_tick = tick;
        if !self.has_recorded_future() {
            self.queue.end_with(tick);
        }
        self.logged.print_log().end_attempts();
        // No tick will come to read it.
        if let Ok(save) = self.logged.sim_mut().save() {
            self.logged.set_save(save);
        }
    }
}
