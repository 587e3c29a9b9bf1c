//! Finds the line that left bad data behind. A plain table cannot check what is put in it, so the tick is run again,
//! with a look at the data before one instruction each time, until the one that made the difference is found.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use crate::{
    Cause, Fault, Program, Sim, Snapshot, Start, Timed, Watchdog,
    game::Game,
    lua::raw::{self, Frame},
};

/// The search is given up after this much of the processor's time.
const MAX_SECONDS: f64 = 1.0;

/// What one more run has shown.
#[derive(Default)]
struct Probe {
    /// The instruction to look before, counted from 0.
    target: Option<u64>,
    instructions: u64,
    is_bad: bool,
    /// The fault, were that instruction the one that wrote it.
    fault: Option<Fault>,
}

impl Sim {
    /// `fault` is of bad data that these events left behind, after this snapshot. Gives it with the pack and the
    /// line that wrote the data, if they can be found.
    pub fn find_writer(&self, before: &Snapshot, events: &[Timed], fault: &Fault) -> Option<Fault> {
        let mut copy = self.copy_for_diagnosis().ok()?;
        copy.restore(before).ok()?;
        // A restored entity refuses at once what it would otherwise have held until the end of the call.
        if let Err(at_once) = copy.step(events)
            && at_once.cause == Cause::Error
        {
            return Some(at_once);
        }
        search(&self.game.outside.watchdog, |probe| {
            copy.restore(before).ok()?;
            copy.game.watch_for(fault, probe);
            // It may fail as it did before.
            let _ = copy.step(events);
            copy.game.warden.watch_instructions(None);
            Some(())
        })
    }

    /// The same, for bad data that was there as soon as the game had started.
    pub fn find_writer_at_launch(
        program: &Arc<Program>,
        start: &Start,
        watchdog: &Watchdog,
        fault: &Fault,
    ) -> Option<Fault> {
        search(watchdog, |probe| {
            let sim = Self::for_diagnosis(program.clone(), start, watchdog).ok()?;
            sim.game.watch_for(fault, probe);
            let _ = sim.turn(|game| game.launch(start));
            sim.game.warden.watch_instructions(None);
            Some(())
        })
    }
}

fn search(watchdog: &Watchdog, mut run: impl FnMut(&Rc<RefCell<Probe>>) -> Option<()>) -> Option<Fault> {
    let deadline = watchdog.processor_seconds() + MAX_SECONDS;
    let mut look_before = |target: Option<u64>| {
        let probe = Rc::new(RefCell::new(Probe { target, ..Probe::default() }));
        run(&probe)?;
        (watchdog.processor_seconds() < deadline).then(|| probe.take())
    };
    let count = look_before(None)?.instructions;
    let mut sound = 0;
    let mut bad = count;
    let mut writer = None;
    while bad - sound > 1 {
        let middle = sound.midpoint(bad);
        let probe = look_before(Some(middle))?;
        if probe.is_bad {
            bad = middle;
        } else {
            sound = middle;
            writer = probe.fault;
        }
    }
    // If no look found it, no instruction is known to have written it.
    if bad < count { writer } else { None }
}

impl Game {
    fn watch_for(self: &Rc<Self>, fault: &Fault, probe: &Rc<RefCell<Probe>>) {
        let game = Rc::downgrade(self);
        let fault = fault.clone();
        let probe = probe.clone();
        self.warden.watch_instructions(Some(Box::new(move || {
            let probe = &mut *probe.borrow_mut();
            if probe.target == Some(probe.instructions)
                && let Some(game) = game.upgrade()
            {
                let frames: Vec<Frame> = raw::frames(&game.lua());
                probe.is_bad = game
                    .bad_data()
                    .is_ok_and(|found| found.map(Cause::BadData).as_ref() == Some(&fault.cause));
                probe.fault = Some(game.warden.fault_at(&frames, &fault.problem.message));
            }
            probe.instructions += 1;
        })));
        raw::follow_instructions(&self.lua());
    }
}
