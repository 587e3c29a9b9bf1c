//! Whose fault it is when a game does not start.

use std::{rc::Rc, sync::Arc};

use coinop_sim::{Cause, Fault, Program, Sim, Start, Watchdog};

use super::{
    diagnosis::{blame, find_culprit, running_mods},
    recovery::check_data,
};

/// The same fault, on the line that wrote bad data, or on a mod without which the game does start.
pub(super) fn find_blame(program: &Arc<Program>, start: &Start, leash: &Watchdog, mut fault: Fault) -> Fault {
    if matches!(fault.cause, Cause::BadData(_)) {
        fault = Sim::find_writer_at_launch(program, start, leash, &fault).unwrap_or(fault);
    }
    if fault.is_mod {
        return fault;
    }
    let mut starts_without = |off: &[String]| {
        let start = Start { off: [&start.off[..], off].concat(), ..start.clone() };
        Sim::new(program.clone(), &start, leash, Rc::new(|_| {}))
            .and_then(|mut sim| check_data(&mut sim))
            .is_ok()
    };
    match find_culprit(&running_mods(program, &start.off), &mut starts_without) {
        Some(culprit) => blame(fault, culprit),
        None => fault.naming_suspects(),
    }
}
