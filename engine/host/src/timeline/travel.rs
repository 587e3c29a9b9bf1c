//! Changing the code or the past of a running game: reload, rewind and redo.

use std::{mem, sync::Arc};

use coinop_sim::{Event, Fault, Output, Program, Start};

use super::{Edited, Timeline, history::Mark, mark, recovery::check_data};
use crate::clock::{Clock, seconds};

impl Timeline {
    /// Swaps in new code and definitions, and lets time go on. After an error nothing has changed.
    pub(crate) fn reload(&mut self, program: &Arc<Program>) -> Result<(), Fault> {
        // If the last version cannot take over at the moment that is visited, this one does at the present.
        let _ = self.land();
        // Bad data that the old code left behind is its fault, and is undone first.
        let _ = self.inspect(check_data);
        let (mark, output) = self.comparing(|timeline| {
            let swapped = timeline.swap(program, Vec::new());
            let changed = swapped.is_ok();
            (swapped, changed)
        })?;
        self.history.add(mark);
        self.hear(output);
        (self.stopped, self.edited) = (None, Edited::NOW);
        let clock = Clock::new(program.tick_rate());
        if clock != self.clock {
            self.forget_future();
            self.clock = clock;
            self.now = self.last_tick_end();
            self.queue.move_all_to(self.now);
        }
        Ok(())
    }

    /// Goes back to `time`, and forgets all that was sent from then on. After an error nothing has changed.
    pub(crate) fn rewind_to(&mut self, time: u64) -> Result<(), String> {
        let present = self.inspect(|sim| mark(sim, false)).or_else(|_| mark(&mut self.sim, false));
        let present = present.map_err(|fault| fault.to_string())?;
        let time = time.min(self.now);
        let (tick, program) = (self.clock.tick_at(time), self.sim.program().clone());
        if tick < self.history.first_tick() {
            return Err(self.forgotten());
        }
        let crosses_reload = !self.history.mark_for(tick).ran(&program);
        let arrival = self.rerun(tick).map_err(|(_, fault)| fault).and_then(|()| {
            // Today's code may need what its `reloaded` fills in.
            crosses_reload.then(|| self.swap(&program, Vec::new())).transpose()
        });
        let reloaded = match arrival {
            Ok(reloaded) => reloaded,
            Err(fault) => {
                self.stopped = self.assume(&present).err().or(self.stopped.take());
                return Err(fault.to_string());
            }
        };
        self.queue.put_back(self.clock, self.history.cut(tick));
        self.queue.drop_from(time);
        self.deck.rewritten |= tick < present.tick();
        if let Some((mark, _)) = reloaded {
            self.history.add(mark);
        }
        (self.now, self.heard, self.stopped, self.edited) = (time, tick, None, Edited::NOW);
        Ok(())
    }

    /// Plays all the input again from the start, under today's code. Every mod gets another chance.
    pub(crate) fn redo(&mut self) -> Result<(), String> {
        if self.history.first_tick() > 0 {
            return Err(self.forgotten());
        }
        let mut events = self.history.events.clone();
        events.retain(|(_, timed)| !matches!(timed.event, Event::SwitchOff { .. }));
        self.begin_again(Vec::new()).map_err(|fault| fault.to_string())?;
        self.queue.put_back(self.clock, events);
        self.edited = Edited::NOW;
        self.deck.rewritten = true;
        self.run();
        Ok(())
    }

    /// Silently starts a new simulation, with the same present time and queue.
    pub(super) fn begin_again(&mut self, off: Vec<String>) -> Result<(), Fault> {
        let (start, recording) = (Start { off, ..self.start.clone() }, self.history.is_recording());
        let launch = || Self::launch(self.sim.program(), start, &self.leash, self.voice.clone(), recording);
        let fresh = self.voice.muted_if(true, launch)?;
        let old = mem::replace(self, fresh);
        let faults = mem::replace(&mut self.mod_faults, old.mod_faults);
        faults.into_iter().for_each(|fault| self.note(fault));
        (self.now, self.heard, self.edited) = (old.now, old.heard, old.edited);
        (self.queue, self.output, self.deck) = (old.queue, old.output, old.deck);
        Ok(())
    }

    /// Reloads, without the mods that fail to. After an error nothing has changed.
    pub(super) fn swap(
        &mut self,
        program: &Arc<Program>,
        mut off: Vec<String>,
    ) -> Result<(Mark, Output), Fault> {
        let before = mark(&mut self.sim, false)?;
        let mut faults = Vec::new();
        loop {
            let fault = match self.sim.reload(program.clone(), &off) {
                Err(fault) => fault,
                Ok(()) => match self.sim.save().and_then(|_| mark(&mut self.sim, true)) {
                    Ok(mark) => {
                        faults.into_iter().for_each(|fault| self.note(fault));
                        self.voice.move_on();
                        return Ok((mark, self.sim.take_output()));
                    }
                    Err(fault) => self.assume(&before).map(|()| fault)?,
                },
            };
            if !super::can_switch_off(&fault, program, &off) {
                self.voice.move_on();
                return Err(fault.naming_suspects());
            }
            self.voice.again();
            off.push(fault.pack.clone());
            faults.push(fault);
        }
    }

    fn forgotten(&self) -> String {
        let earliest = seconds(self.clock.start_of(self.history.first_tick()));
        format!("what happened before {earliest} s has been forgotten; `--record` keeps it all")
    }
}
