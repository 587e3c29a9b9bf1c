//! A simulation that logs what it is given, so that it can go back to any tick of its history. It knows ticks, and
//! no time.

use std::{collections::BTreeMap, mem, rc::Rc, sync::Arc};

use coinop_sim::{Event, Fault, Output, Printer, Program, Save, Sim, Start, Tick, Timed, Watchdog};

use super::{
    blame::can_switch_off,
    history::History,
    launch::{Launched, launch},
};
use crate::{format::LaunchLog, print_log::PrintLog, snapshot_index::RestorePoint};

/// Each mod that is off, and the tick from which it is, if it failed in play or at the launch. That tick moves back
/// when a later fault turns out to come from something that the mod did before it.
pub type ModsOff = BTreeMap<String, Option<Tick>>;

pub(super) struct LoggedSim {
    sim: Sim,
    history: History,
    start: Start,
    watchdog: Watchdog,
    print_log: Rc<PrintLog>,
    /// The last save that could be read.
    save: Save,
    /// Whether it has been read since it was last taken.
    is_save_new: bool,
    /// The latest of each mod that has failed.
    mod_faults: Vec<Fault>,
}

/// A logged tick that failed when it was run again.
pub(super) struct RerunError {
    pub(super) tick: Tick,
    pub(super) fault: Fault,
}

/// What a line of Lua came to.
pub(super) struct Evaluated {
    pub(super) text: String,
    pub(super) changed_state: bool,
}

impl LoggedSim {
    pub(super) fn new(
        program: &Arc<Program>,
        start: Start,
        watchdog: &Watchdog,
        print: Printer,
        keeps_everything: bool,
    ) -> Result<Self, Fault> {
        let print_log = PrintLog::new(print);
        let Launched { sim, start, save, first_point, mod_faults } =
            launch(program, start, watchdog, &print_log)?;
        let history = History::new(first_point, keeps_everything);
        Ok(Self {
            sim,
            history,
            start,
            watchdog: watchdog.clone(),
            print_log,
            save,
            is_save_new: true,
            mod_faults,
        })
    }

    pub(super) fn sim(&self) -> &Sim {
        &self.sim
    }

    pub(super) fn sim_mut(&mut self) -> &mut Sim {
        &mut self.sim
    }

    pub(super) fn tick(&self) -> Tick {
        self.sim.tick()
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    pub(super) fn start(&self) -> &Start {
        &self.start
    }

    pub(super) fn watchdog(&self) -> &Watchdog {
        &self.watchdog
    }

    pub(super) fn print_log(&self) -> &Rc<PrintLog> {
        &self.print_log
    }

    /// All that has happened, unless the launch has been forgotten.
    pub(super) fn launch_log(&self) -> Option<LaunchLog> {
        self.history.goes_back_to_launch().then(|| LaunchLog {
            start: self.start.clone(),
            events: self.history.events().to_vec(),
            checkpoints: self.history.checkpoints(),
        })
    }

    pub(super) fn save(&self) -> &Save {
        &self.save
    }

    pub(super) fn set_save(&mut self, save: Save) {
        self.save = save;
        self.is_save_new = true;
    }

    pub(super) fn take_new_save(&mut self) -> Option<&Save> {
        mem::take(&mut self.is_save_new).then_some(&self.save)
    }

    /// Why each mod that is switched off failed.
    pub(super) fn mod_faults(&self) -> impl Iterator<Item = &Fault> {
        self.mod_faults.iter().filter(|fault| self.sim.switched_off().contains(&fault.pack))
    }

    pub(super) fn note_mod_fault(&mut self, fault: Fault) {
        self.mod_faults.retain(|other| other.pack != fault.pack);
        self.mod_faults.push(fault);
    }

    pub(super) fn mods_off(&self) -> ModsOff {
        let with_tick = |id: String| {
            let since = self.off_since(&id);
            (id, since)
        };
        self.sim.switched_off().into_iter().map(with_tick).collect()
    }

    fn off_since(&self, id: &str) -> Option<Tick> {
        let switches_it_off = |event: &Event| matches!(event, Event::SwitchOff { pack } if pack == id);
        match self.history.events().iter().rfind(|(_, timed)| switches_it_off(&timed.event)) {
            Some((tick, _)) => Some(*tick),
            None => self.start.off.iter().any(|pack| pack == id).then_some(Tick::FIRST),
        }
    }

    /// Logs the events and runs a tick. After a fault the state is half written: [rerun](Self::rerun) up to here.
    pub(super) fn step(&mut self, events: &[Timed]) -> Result<Output, Fault> {
        self.history.add_events(self.sim.tick(), events);
        let result = self.sim.step(events);
        let output = self.sim.take_output();
        result.map(|()| output)
    }

    /// For the readings that play needs again and again, whose time counts against mods.
    pub(super) fn read_save_routinely(&mut self) -> Result<(), Fault> {
        if let Some(save) = self.sim.routinely(Sim::begin_reading_save)? {
            self.set_save(save);
        }
        Ok(())
    }

    /// Does one tick's share of reading a large save.
    pub(super) fn continue_reading_save(&mut self) -> Result<(), Fault> {
        if let Some(save) = self.sim.routinely(Sim::continue_reading_save)? {
            self.set_save(save);
        }
        Ok(())
    }

    pub(super) fn add_point_routinely(&mut self) -> Result<(), Fault> {
        while self.history.encoding().is_some() {
            self.continue_encoding()?;
        }
        self.history.make_room_for_recent_point();
        let point = self.sim.routinely(RestorePoint::of)?;
        if self.sim.is_worth_frequent_snapshots() {
            self.history.add_recent_point(point.clone());
        } else {
            self.history.forget_recent_points();
        }
        self.history.add_point(point);
        Ok(())
    }

    /// Bad data is left for the next checked point to find, so that a fault does not depend on these.
    pub(super) fn add_recent_point(&mut self) -> Result<(), Fault> {
        self.history.make_room_for_recent_point();
        if let Some(snapshot) = self.sim.routinely(Sim::snapshot_if_sound)? {
            self.history.add_recent_point(RestorePoint::new(snapshot, &self.sim));
        }
        Ok(())
    }

    /// Does one tick's share of encoding the latest point.
    pub(super) fn continue_encoding(&mut self) -> Result<(), Fault> {
        let Some(encoding) = self.history.encoding() else { return Ok(()) };
        self.sim.routinely(|sim| sim.continue_encoding(encoding))?;
        if encoding.is_finished() {
            self.history.finish_encoding();
        }
        Ok(())
    }

    /// Restores a snapshot, under the code that made it if that is still kept.
    pub(super) fn restore(&mut self, point: &RestorePoint) -> Result<(), Fault> {
        let _muted = self.print_log.mute();
        let result = self.sim.restore(point.snapshot()).and_then(|()| match point.program() {
            Some(program) if !point.was_taken_under(self.sim.program()) => {
                self.sim.reload(program, point.mods_off())?;
                self.sim.restore(point.snapshot())
            }
            _ => Ok(()),
        });
        self.sim.take_output();
        result
    }

    /// Restores a snapshot and silently runs the logged events up to `tick`, leaving the history as it is.
    pub(super) fn rerun(&mut self, tick: Tick) -> Result<(), RerunError> {
        let point = self.history.nearest_point(tick).clone();
        self.restore(&point).map_err(|fault| RerunError { tick: point.tick(), fault })?;
        self.run_logged(tick)
    }

    /// The same, but from where it is if that is quicker. So the state must not be half written.
    pub(super) fn seek(&mut self, tick: Tick) -> Result<(), RerunError> {
        if self.history.is_on_the_way(self.sim.tick(), tick) {
            self.run_logged(tick)
        } else {
            self.rerun(tick)
        }
    }

    /// Forgets that `tick` and all later ones ran, and returns their events.
    pub(super) fn cut_history(&mut self, tick: Tick) -> Vec<(Tick, Timed)> {
        self.history.cut(tick)
    }

    /// Ends the history at this tick, to go on from here under `program`, and returns the later events. After an error
    /// nothing has changed.
    pub(super) fn branch(&mut self, program: &Arc<Program>) -> Result<Vec<(Tick, Timed)>, Fault> {
        let tick = self.sim.tick();
        if self.history.point_for(tick).was_taken_under(program) {
            return Ok(self.history.cut(tick));
        }
        // Today's code may need what its `reloaded` fills in.
        let point = self.swap_program(program, Vec::new())?;
        self.sim.take_output();
        let later = self.history.cut(tick);
        self.history.add_edit(point);
        Ok(later)
    }

    /// Swaps in new code and definitions, without the mods that are `off` or fail to reload. After an error nothing has
    /// changed.
    pub(super) fn reload(&mut self, program: &Arc<Program>, off: Vec<String>) -> Result<Output, Fault> {
        let point = self.swap_program(program, off)?;
        self.history.add_edit(point);
        Ok(self.sim.take_output())
    }

    /// The same, and the history forgets the reload that brought the version which this replaces.
    pub(super) fn amend_reload(&mut self, program: &Arc<Program>) -> Result<Output, Fault> {
        let replaced = self.sim.program().clone();
        let point = self.swap_program(program, Vec::new())?;
        self.history.forget_reload(&replaced);
        self.history.add_edit(point);
        Ok(self.sim.take_output())
    }

    /// Silently starts again from the launch, with these mods off, and returns all the events that were logged. After
    /// an error nothing has changed.
    pub(super) fn relaunch(&mut self, off: Vec<String>) -> Result<Vec<(Tick, Timed)>, Fault> {
        let _muted = self.print_log.mute();
        let start = Start { off, ..self.start.clone() };
        let launched = launch(self.sim.program(), start, &self.watchdog, &self.print_log)?;
        let events = self.history.cut(Tick::FIRST);
        self.history = History::new(launched.first_point, self.history.keeps_everything());
        self.sim = launched.sim;
        self.sim.take_output();
        self.start = launched.start;
        self.set_save(launched.save);
        for fault in launched.mod_faults {
            self.note_mod_fault(fault);
        }
        Ok(events)
    }

    /// What the line changes joins the history as a reload does. After an error the state is that of `before` again.
    pub(super) fn eval(&mut self, pack: &str, code: &str, before: &RestorePoint) -> Result<Evaluated, Fault> {
        let sim = &mut self.sim;
        let result =
            sim.eval(pack, code).and_then(|text| Ok((text, sim.save()?, RestorePoint::after_edit(sim)?)));
        self.print_log.end_attempts();
        if result.is_err() {
            self.restore(before)?;
        }
        let (text, save, after) = result?;
        let changed_state = after.snapshot().hash() != before.snapshot().hash();
        if changed_state {
            self.history.add_edit(after);
            self.set_save(save);
        }
        Ok(Evaluated { text, changed_state })
    }

    fn run_logged(&mut self, end: Tick) -> Result<(), RerunError> {
        let _muted = self.print_log.mute();
        for tick in self.sim.tick().until(end) {
            let result = self.sim.step(&self.history.events_of(tick));
            self.sim.take_output();
            result.map_err(|fault| RerunError { tick, fault })?;
        }
        Ok(())
    }

    /// Reloads, and gives the point just after that, which is not in the history yet.
    fn swap_program(&mut self, program: &Arc<Program>, mut off: Vec<String>) -> Result<RestorePoint, Fault> {
        let before = RestorePoint::of(&mut self.sim)?;
        let mut mod_faults = Vec::new();
        let point = loop {
            let fault = match self.sim.reload(program.clone(), &off) {
                Err(fault) => fault,
                Ok(()) => match self.sim.save().and_then(|_| RestorePoint::after_edit(&mut self.sim)) {
                    Ok(point) => break point,
                    Err(fault) => {
                        self.restore(&before)?;
                        fault
                    }
                },
            };
            if !can_switch_off(&fault, program, &off) {
                self.print_log.end_attempts();
                return Err(fault.naming_suspects());
            }
            self.print_log.expect_retry();
            off.push(fault.pack.clone());
            mod_faults.push(fault);
        };
        self.print_log.end_attempts();
        for fault in mod_faults {
            self.note_mod_fault(fault);
        }
        Ok(point)
    }
}
