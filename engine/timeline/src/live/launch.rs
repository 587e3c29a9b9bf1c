//! Starts a game, without the mods that keep it from starting.

use std::{rc::Rc, sync::Arc};

use coinop_sim::{Cause, Fault, Program, Save, Sim, Start, Watchdog};

use super::blame::{blame, can_switch_off, check_data, find_culprit};
use crate::{
    print_log::{PrintLog, silent_printer},
    snapshot_index::RestorePoint,
};

pub(super) struct Launched {
    pub(super) sim: Sim,
    /// It lists the mods that had to be switched off too.
    pub(super) start: Start,
    pub(super) save: Save,
    pub(super) first_point: RestorePoint,
    pub(super) mod_faults: Vec<Fault>,
}

pub(super) fn launch(
    program: &Arc<Program>,
    mut start: Start,
    watchdog: &Watchdog,
    print_log: &Rc<PrintLog>,
) -> Result<Launched, Fault> {
    let attempt = |start: &Start| {
        let mut sim = Sim::new(program.clone(), start, watchdog, print_log.printer())?;
        Ok((sim.save()?, RestorePoint::of(&mut sim)?, sim))
    };
    let mut mod_faults = Vec::new();
    loop {
        let fault = match attempt(&start) {
            Ok((save, first_point, sim)) => {
                print_log.end_attempts();
                return Ok(Launched { sim, start, save, first_point, mod_faults });
            }
            Err(fault) => find_blame(program, &start, watchdog, fault),
        };
        if !can_switch_off(&fault, program, &start.off) {
            return Err(fault);
        }
        start.off.push(fault.pack.clone());
        mod_faults.push(fault);
        print_log.expect_retry();
    }
}

/// A second simulation of the same launch, with some more mods switched off.
pub(super) fn launch_silently_without(
    program: &Arc<Program>,
    start: &Start,
    watchdog: &Watchdog,
    off: &[String],
) -> Result<Sim, Fault> {
    let start = Start { off: [&start.off[..], off].concat(), ..start.clone() };
    Sim::new(program.clone(), &start, watchdog, silent_printer())
}

/// The same fault, on the line that wrote bad data, or on a mod without which the game does start.
fn find_blame(program: &Arc<Program>, start: &Start, watchdog: &Watchdog, mut fault: Fault) -> Fault {
    if matches!(fault.cause, Cause::BadData(_)) {
        fault = Sim::find_writer_at_launch(program, start, watchdog, &fault).unwrap_or(fault);
    }
    if fault.is_mod {
        return fault;
    }
    let starts_without = |off: &[String]| {
        launch_silently_without(program, start, watchdog, off)
            .is_ok_and(|mut sim| check_data(&mut sim).is_ok())
    };
    match find_culprit(program, &start.off, starts_without) {
        Some(culprit) => blame(fault, culprit),
        None => fault.naming_suspects(),
    }
}
