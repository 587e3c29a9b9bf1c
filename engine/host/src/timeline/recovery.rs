//! What happens when a script fails: its tick is undone, then its mod is switched off or time stops.

use coinop_sim::{Cause, Fault, Sim};

use super::{
    Timeline,
    diagnosis::{Diagnosis, Verdict, switch_off},
    history::Mark,
};

impl Timeline {
    /// Reads from the simulation, switching off any mod that makes the reading fail.
    pub(crate) fn inspect<T>(
        &mut self,
        mut read: impl FnMut(&mut Sim) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        loop {
            let fault = match read(&mut self.sim) {
                Err(fault) if self.stopped.is_none() && !self.is_visiting() => fault,
                result => return result,
            };
            let off = self.sim.switched_off().len();
            if fault.cause == Cause::Timeout || check_data(&mut self.sim).is_ok() {
                self.blame_between_ticks(fault.clone());
            } else {
                self.trace(fault.clone());
            }
            self.run();
            if self.stopped.is_some() {
                return Err(fault);
            }
            if self.sim.switched_off().len() <= off {
                self.stop(fault.clone());
                return Err(fault);
            }
        }
    }

    /// Goes back to just before `tick`, which the fault is blamed on.
    pub(super) fn undo(&mut self, mut tick: u64, mut fault: Fault) {
        self.voice.again();
        if fault.is_mod && fault.is_costly {
            tick = self.history.mark_for(tick).tick();
        }
        while let Err((earlier, other)) = self.rerun(tick) {
            if earlier >= tick {
                // Not even the snapshot can be restored, so only a reload or a restart can help.
                self.history.cut(tick);
                return self.stop(fault);
            }
            (tick, fault) = (earlier, other);
        }
        if matches!(fault.cause, Cause::BadData(_)) {
            fault = self.find_writer(tick, &fault).unwrap_or(fault);
        }
        let Some(fault) = self.diagnose(fault, tick + 1) else { return };
        self.queue.put_back(self.clock, self.history.cut(tick));
        let event = switch_off(&fault.pack);
        if self.can_switch_off(&fault) && !self.queue.has(self.clock, tick, &event.event) {
            self.queue.put_back(self.clock, vec![(tick, event)]);
            self.note(fault);
        } else {
            self.now = self.last_tick_end();
            self.stop(fault);
        }
    }

    /// The same fault, on the line that leaves the bad data behind in the tick that is about to run.
    fn find_writer(&mut self, tick: u64, fault: &Fault) -> Option<Fault> {
        let before = self.sim.snapshot().ok()?;
        self.sim.find_writer(&before, &self.history.events_of(tick), fault)
    }

    /// Gives a fault back, unless it is the game's and a mod turns out to have caused it. The game has then gone back
    /// to where that mod is switched off. The fault came before the tick `end` began.
    fn diagnose(&mut self, fault: Fault, end: u64) -> Option<Fault> {
        if fault.is_mod || self.sim.program().content().mods().is_empty() {
            return Some(fault);
        }
        let diagnosis =
            Diagnosis { sim: &self.sim, history: &self.history, start: &self.start, leash: &self.leash, end };
        match diagnosis.of(fault) {
            Verdict::Game(fault) => return Some(fault),
            Verdict::Mod(fault, Some(tick)) => self.undo(tick, fault),
            Verdict::Mod(fault, None) => {
                let events = self.history.events.clone();
                let off = [&self.start.off[..], std::slice::from_ref(&fault.pack)].concat();
                self.note(fault);
                match self.begin_again(off) {
                    Ok(()) => self.queue.put_back(self.clock, events),
                    Err(fault) => return Some(fault),
                }
            }
        }
        None
    }

    /// Finds the tick that left something other than plain data behind, and undoes it. It halves its way
    /// there, because the data may be large, which makes every check slow.
    pub(super) fn trace(&mut self, mut fault: Fault) {
        if fault.cause == Cause::Timeout {
            return self.blame_between_ticks(fault);
        }
        let mut bad = self.sim.ticks();
        let mut good = self.history.mark_for(bad).tick();
        if good == bad {
            return match self.rerun(bad) {
                Ok(()) => self.blame_between_ticks(fault),
                Err(_) => self.stop(fault),
            };
        }
        while bad - good > 1 && !(fault.is_mod && fault.is_costly) {
            let middle = good.midpoint(bad);
            if let Err((tick, fault)) = self.rerun(middle) {
                return self.undo(tick, fault);
            }
            match check_data(&mut self.sim) {
                Ok(()) => good = middle,
                Err(earlier) => (bad, fault) = (middle, earlier),
            }
        }
        self.undo(good, fault);
    }

    /// Only a tick can switch a mod off, and the next may be long in coming, so the last is run again.
    fn blame_between_ticks(&mut self, fault: Fault) {
        let Some(fault) = self.diagnose(fault, self.sim.ticks()) else { return };
        if !self.can_switch_off(&fault) {
            return self.stop(fault);
        }
        let (ticks, program) = (self.sim.ticks(), self.sim.program().clone());
        let latest = self.history.mark_for(ticks);
        let just_reloaded = latest.after_reload && latest.tick() == ticks;
        let mut off = self.sim.switched_off();
        off.push(fault.pack.clone());
        self.note(fault.clone());
        let result = if ticks == 0 && !just_reloaded {
            self.begin_again(off)
        } else if !just_reloaded && self.history.mark_for(ticks - 1).ran(&program) {
            return self.undo(ticks - 1, fault);
        } else {
            let voice = self.voice.clone();
            voice.muted_if(true, || self.swap(&program, off)).map(|(mark, _)| self.history.add(mark))
        };
        if let Err(fault) = result {
            self.stop(fault);
        }
    }

    /// Restores a snapshot and silently runs the logged events up to `tick`, leaving the history as it is.
    /// An error has the tick that failed.
    pub(super) fn rerun(&mut self, tick: u64) -> Result<(), (u64, Fault)> {
        let mark = self.history.mark_for(tick).clone();
        self.assume(&mark).map_err(|fault| (mark.tick(), fault))?;
        self.run_logged(tick)
    }

    /// Silently runs the logged events from where the simulation is, up to `tick`.
    pub(super) fn run_logged(&mut self, tick: u64) -> Result<(), (u64, Fault)> {
        let Self { sim, history, voice, .. } = self;
        voice.muted_if(true, || {
            (sim.ticks()..tick).try_for_each(|tick| {
                let result = sim.step(&history.events_of(tick));
                sim.take_output();
                result.map_err(|fault| (tick, fault))
            })
        })
    }

    /// Restores a snapshot, under the code that made it if that is still kept.
    pub(super) fn assume(&mut self, mark: &Mark) -> Result<(), Fault> {
        let sim = &mut self.sim;
        let result = self.voice.muted_if(true, || {
            sim.restore(&mark.snapshot)?;
            match mark.program.upgrade() {
                Some(program) if !mark.ran(sim.program()) => {
                    sim.reload(program, &mark.off)?;
                    sim.restore(&mark.snapshot)
                }
                _ => Ok(()),
            }
        });
        sim.take_output();
        result
    }

    pub(super) fn note(&mut self, fault: Fault) {
        self.mod_faults.retain(|other| other.pack != fault.pack);
        self.mod_faults.push(fault);
    }

    fn can_switch_off(&self, fault: &Fault) -> bool {
        super::can_switch_off(fault, self.sim.program(), &self.sim.switched_off())
    }

    /// The events of the tick that failed stay queued: it is tried again after a reload.
    fn stop(&mut self, fault: Fault) {
        self.stopped = Some(fault.naming_suspects());
        self.now = self.now.min(self.next_tick_end() - 1);
        self.heard = self.sim.ticks();
        if !self.has_future() {
            self.queue.cut_short(self.next_tick_end());
        }
        self.voice.move_on();
    }
}

/// Fails if a pack holds anything but plain data.
pub(super) fn check_data(sim: &mut Sim) -> Result<(), Fault> {
    sim.snapshot().and_then(|_| sim.save()).map(drop)
}
