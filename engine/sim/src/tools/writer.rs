//! Finds the line that left bad data behind. A plain table cannot check what is put in it, so the tick is run again,
//! with a look at the data before one instruction each time, until the one that made the difference is found.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use crate::{
    Cause, Fault, Program, Result, Save, Snapshot, Start, Timed, Watchdog, game::GameParts,
    instance::Instance, lua::raw, setup::Setup,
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

/// `copy` is an instance for diagnosis, and `save` what its packs would start with.
pub(crate) fn find_writer(
    copy: &Instance,
    save: &Save,
    before: &Snapshot,
    events: &[Timed],
    fault: &Fault,
) -> Option<Fault> {
    copy.restore(before, save).ok()?;
    // A restored entity refuses at once what it would otherwise have held until the end of the call.
    if let Err(at_once) = copy.step(events)
        && at_once.cause == Cause::Error
    {
        return Some(at_once);
    }
    search(copy.game().setup.watchdog(), |probe| {
        copy.restore(before, save).ok()?;
        run_probed(copy.game(), fault, probe, || copy.step(events));
        Some(())
    })
}

pub(crate) fn find_writer_at_launch(
    program: &Arc<Program>,
    start: &Start,
    watchdog: &Watchdog,
    fault: &Fault,
) -> Option<Fault> {
    search(watchdog, |probe| {
        let copy =
            Instance::load(program.clone(), Rc::new(Setup::for_diagnosis(watchdog, start)), &start.off)
                .ok()?;
        run_probed(copy.game(), fault, probe, || copy.turn(|game| game.flow.startup.launch(start)));
        Some(())
    })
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

fn run_probed(
    game: &Rc<GameParts>,
    fault: &Fault,
    probe: &Rc<RefCell<Probe>>,
    run: impl FnOnce() -> Result<(), Fault>,
) {
    let weak_game = Rc::downgrade(game);
    let fault = fault.clone();
    let probe = probe.clone();
    game.budget.monitor.watch_instructions(Some(Box::new(move || {
        let probe = &mut *probe.borrow_mut();
        if probe.target == Some(probe.instructions)
            && let Some(game) = weak_game.upgrade()
        {
            let frames = raw::frames(&game.sandbox.vm.lua());
            let found = game.snapshots.roots.find_bad_data(&game.flow.changes.pending_data());
            probe.is_bad = found.is_ok_and(|found| found.map(Cause::BadData).as_ref() == Some(&fault.cause));
            probe.fault = Some(game.budget.faults.fault_at(&frames, &fault.problem.message));
        }
        probe.instructions += 1;
    })));
    raw::follow_instructions(&game.sandbox.vm.lua());
    // It may fail as it did before.
    let _ = run();
    game.budget.monitor.watch_instructions(None);
}
