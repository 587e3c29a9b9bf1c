//! What happens when a script fails: its tick is undone, and then its mod is switched off or the game stops.

use coinop_sim::{Cause, Fault, Tick};

use super::{
    blame::{can_switch_off, check_data, switch_off},
    diagnosis::{FaultVerdict, diagnose},
    logged_sim::{LoggedSim, RerunError},
    queue::EventQueue,
};

/// The game cannot go on, since switching a mod off does not help.
pub(super) enum Unrecoverable {
    /// The next tick fails, so time goes back to its start.
    NextTick(Fault),
    Other(Fault),
}

/// When a method returns `Ok`, the game may be at an earlier tick, with the events of the undone ticks queued again.
pub(super) struct Recovery<'a> {
    logged: &'a mut LoggedSim,
    queue: &'a mut EventQueue,
}

impl<'a> Recovery<'a> {
    pub(super) fn new(logged: &'a mut LoggedSim, queue: &'a mut EventQueue) -> Self {
        Self { logged, queue }
    }

    /// Goes back to just before `tick`, which the fault is blamed on.
    pub(super) fn undo_tick(&mut self, mut tick: Tick, mut fault: Fault) -> Result<(), Unrecoverable> {
        self.logged.print_log().expect_retry();
        if fault.is_mod && fault.is_costly {
            tick = self.logged.history().point_for(tick).tick();
        }
        while let Err(earlier) = self.logged.rerun(tick) {
            if earlier.tick >= tick {
                // Not even the snapshot can be restored, so only a reload or a restart can help.
                self.logged.cut_history(tick);
                return Err(Unrecoverable::Other(fault));
            }
            RerunError { tick, fault } = earlier;
        }
        if matches!(fault.cause, Cause::BadData(_)) {
            fault = self.find_writer(tick, &fault).unwrap_or(fault);
        }
        let Some(fault) = self.undo_hidden_culprit(fault, tick + 1)? else { return Ok(()) };
        self.queue.put_back(self.logged.cut_history(tick));
        let event = switch_off(&fault.pack);
        if !self.can_switch_off(&fault) || self.queue.has(tick, &event.event) {
            return Err(Unrecoverable::NextTick(fault));
        }
        self.queue.remove(&event.event);
        self.queue.put_back(vec![(tick, event)]);
        self.logged.note_mod_fault(fault);
        Ok(())
    }

    /// For a fault in reading from the game between ticks, as in drawing it.
    pub(super) fn after_failed_reading(&mut self, fault: Fault) -> Result<(), Unrecoverable> {
        if fault.cause == Cause::Timeout || check_data(self.logged.sim_mut()).is_ok() {
            self.blame_between_ticks(fault)
        } else {
            self.undo_bad_data(fault)
        }
    }

    /// Finds the tick that left something other than plain data behind, and undoes it. It halves its way
    /// there, because the data may be large, which makes every check slow.
    pub(super) fn undo_bad_data(&mut self, mut fault: Fault) -> Result<(), Unrecoverable> {
        if fault.cause == Cause::Timeout {
            return self.blame_between_ticks(fault);
        }
        let mut bad = self.logged.tick();
        let mut good = self.logged.history().point_for(bad).tick();
        if good == bad {
            return match self.logged.rerun(bad) {
                Ok(()) => self.blame_between_ticks(fault),
                Err(_) => Err(Unrecoverable::Other(fault)),
            };
        }
        while bad.since(good) > 1 && !(fault.is_mod && fault.is_costly) {
            let middle = good + bad.since(good) / 2;
            if let Err(RerunError { tick, fault }) = self.logged.rerun(middle) {
                return self.undo_tick(tick, fault);
            }
            match check_data(self.logged.sim_mut()) {
                Ok(()) => good = middle,
                Err(earlier) => {
                    bad = middle;
                    fault = earlier;
                }
            }
        }
        self.undo_tick(good, fault)
    }

    /// Only a tick can switch a mod off, and the next may be long in coming, so the last is run again.
    fn blame_between_ticks(&mut self, fault: Fault) -> Result<(), Unrecoverable> {
        let Some(fault) = self.undo_hidden_culprit(fault, self.logged.tick())? else { return Ok(()) };
        if !self.can_switch_off(&fault) {
            return Err(Unrecoverable::Other(fault));
        }
        let tick = self.logged.tick();
        let program = self.logged.sim().program().clone();
        let latest = self.logged.history().point_for(tick);
        let was_just_edited = latest.is_after_edit() && latest.tick() == tick;
        let mut off = self.logged.sim().switched_off();
        off.push(fault.pack.clone());
        self.logged.note_mod_fault(fault.clone());
        if !was_just_edited && tick == Tick::FIRST {
            self.logged.relaunch(off).map_err(Unrecoverable::Other)?;
        } else if !was_just_edited && self.logged.history().point_for(tick - 1).was_taken_under(&program) {
            self.undo_tick(tick - 1, fault)?;
        } else {
            // Running the last tick again would lose the edit, so the mod is left out by a reload.
            let _muted = self.logged.print_log().mute();
            self.logged.reload(&program, off).map_err(Unrecoverable::Other)?;
        }
        Ok(())
    }

    /// If the fault is the game's and a mod turns out to have caused it, goes back to where that mod is switched off.
    /// Otherwise it gives a fault back. The fault came before the tick `end` began.
    fn undo_hidden_culprit(&mut self, fault: Fault, end: Tick) -> Result<Option<Fault>, Unrecoverable> {
        match diagnose(self.logged, fault, end) {
            FaultVerdict::AsBlamed(fault) => return Ok(Some(fault)),
            FaultVerdict::ModSince(fault, tick) => self.undo_tick(tick, fault)?,
            FaultVerdict::ModSinceLaunch(fault) => {
                let mut off = self.logged.start().off.clone();
                off.push(fault.pack.clone());
                let event = switch_off(&fault.pack);
                self.logged.note_mod_fault(fault);
                match self.logged.relaunch(off) {
                    Ok(events) => self.queue.put_back(events),
                    Err(fault) => return Ok(Some(fault)),
                }
                self.queue.remove(&event.event);
            }
        }
        Ok(None)
    }

    /// The same fault, on the line that leaves the bad data behind in the tick that is about to run.
    fn find_writer(&mut self, tick: Tick, fault: &Fault) -> Option<Fault> {
        let before = self.logged.sim_mut().snapshot().ok()?;
        self.logged.sim().find_writer(&before, &self.logged.history().events_of(tick), fault)
    }

    fn can_switch_off(&self, fault: &Fault) -> bool {
        let sim = self.logged.sim();
        can_switch_off(fault, sim.program(), &sim.switched_off())
    }
}
