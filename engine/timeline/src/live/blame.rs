//! What is needed to find the mod behind a fault and to switch it off, at the launch and in play alike.

use coinop_packs::Problem;
use coinop_sim::{Cause, Event, Fault, Program, Sim, Timed};

/// Fails if a pack holds anything but plain data.
pub(super) fn check_data(sim: &mut Sim) -> Result<(), Fault> {
    sim.snapshot()?;
    sim.save()?;
    Ok(())
}

/// A mod that is off already, or has no scripts, can only be stopped by loading the game without it.
pub(super) fn can_switch_off(fault: &Fault, program: &Program, off: &[String]) -> bool {
    fault.is_mod && program.has_scripts(&fault.pack) && !off.contains(&fault.pack)
}

pub(super) fn switch_off(pack: &str) -> Timed {
    Timed { micros: 0, event: Event::SwitchOff { pack: pack.to_owned() } }
}

pub(super) fn is_switch_off(timed: &Timed) -> bool {
    matches!(timed.event, Event::SwitchOff { .. })
}

/// Switches off one more of the running mods each time, the last in the load order first, and gives the one whose
/// absence makes the difference. `works_without` is asked about mods besides those that are `off` already.
pub(super) fn find_culprit(
    program: &Program,
    off: &[String],
    mut works_without: impl FnMut(&[String]) -> bool,
) -> Option<String> {
    let ids = program.content().mods().iter().rev().map(|pack| pack.id().to_owned());
    let running: Vec<String> = ids.filter(|id| program.has_scripts(id) && !off.contains(id)).collect();
    if running.is_empty() || !works_without(&running) {
        return None;
    }
    let count = (1..running.len()).find(|count| works_without(&running[..*count])).unwrap_or(running.len());
    Some(running[count - 1].clone())
}

/// The game's fault as the mod's. Its place becomes part of the message.
pub(super) fn blame(fault: Fault, culprit: String) -> Fault {
    let problem = fault.problem;
    let place = match problem.line {
        0 => String::new(),
        line => format!(" (in {}'s {}:{line})", problem.pack, problem.file),
    };
    let message = format!("the game fails with this mod, and not without it: {}{place}", problem.message);
    Fault {
        problem: Problem { callers: problem.callers, ..Problem::error(&culprit, "", 0, message) },
        pack: culprit,
        is_mod: true,
        cause: Cause::Error,
        is_costly: false,
        suspects: Vec::new(),
    }
}
