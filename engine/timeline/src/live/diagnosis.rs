//! Looks into a fault of the game while mods are running. A mod can leave the game in a state that it fails on
//! later, with none of the mod's code on the stack. So the last seconds are played again in a second simulation,
//! and a mod is to blame if the game fails with it and not without it.

use coinop_draw::DrawList;
use coinop_sim::{Cause, Fault, Sim, Tick};

use super::{
    blame::{blame, check_data, find_culprit, switch_off},
    launch::launch_silently_without,
    logged_sim::LoggedSim,
};
use crate::snapshot_index::RestorePoint;

/// No further trial is begun after this much of the processor's time, and a long one is given up.
const MAX_SECONDS: f64 = 1.5;

pub(super) enum FaultVerdict {
    /// No mod turns out to have caused it, beyond any that the fault names already.
    AsBlamed(Fault),
    /// The game goes on if this mod is off from that tick on.
    ModSince(Fault, Tick),
    /// The game goes on if it is launched without this mod.
    ModSinceLaunch(Fault),
}

/// Where a trial begins.
#[derive(Clone, Copy)]
enum TrialStart<'a> {
    Point(&'a RestorePoint),
    Launch,
}

struct Diagnosis<'a> {
    logged: &'a LoggedSim,
    second_sim: Sim,
    /// The fault came before this tick began.
    end: Tick,
    /// In seconds of the processor's time.
    deadline: f64,
}

/// Finds whose fault it is. It came before the tick `end` began.
pub(super) fn diagnose(logged: &LoggedSim, fault: Fault, end: Tick) -> FaultVerdict {
    if fault.is_mod || logged.sim().program().content().mods().is_empty() {
        return FaultVerdict::AsBlamed(fault);
    }
    match logged.sim().copy_for_diagnosis() {
        Ok(second_sim) => Diagnosis { logged, second_sim, end, deadline: f64::INFINITY }.verdict(fault),
        Err(_) => FaultVerdict::AsBlamed(fault),
    }
}

impl<'a> Diagnosis<'a> {
    fn verdict(mut self, mut fault: Fault) -> FaultVerdict {
        let logged = self.logged;
        let program = logged.sim().program();
        // Waiting for an endless loop once more would show nothing new.
        if fault.cause != Cause::Timeout {
            let latest = logged.history().point_for(self.end - 1);
            if !latest.was_taken_under(program) {
                return FaultVerdict::AsBlamed(fault);
            }
            match self.trial(TrialStart::Point(latest), &[]) {
                Some(Err(again)) if again.cause == Cause::Error && !again.is_mod => fault = again,
                Some(Err(_)) => {}
                // It does not follow from the state and the input, so its absence would prove nothing.
                Some(Ok(())) | None => return FaultVerdict::AsBlamed(fault),
            }
        }
        self.deadline = logged.watchdog().processor_seconds() + MAX_SECONDS;
        for from in self.trial_starts() {
            let off = match from {
                TrialStart::Point(point) => point.mods_off(),
                TrialStart::Launch => &logged.start().off,
            };
            if let Some(culprit) = find_culprit(program, off, |mods| self.trial(from, mods) == Some(Ok(()))) {
                return match from {
                    TrialStart::Point(point) => FaultVerdict::ModSince(blame(fault, culprit), point.tick()),
                    TrialStart::Launch => FaultVerdict::ModSinceLaunch(blame(fault, culprit)),
                };
            }
            if self.is_time_up() {
                break;
            }
        }
        FaultVerdict::AsBlamed(fault)
    }

    /// Each lies twice as far back as the one before, as far as the last edit or else the launch.
    fn trial_starts(&self) -> Vec<TrialStart<'a>> {
        let history = self.logged.history();
        let last_edit = history.edits().filter(|tick| *tick <= self.end).last();
        let earliest = last_edit.unwrap_or(history.first_tick());
        let mut starts = Vec::new();
        let mut distance = 1;
        loop {
            let point = history.point_for(earliest.max(self.end - distance));
            if point.tick() < self.end && point.was_taken_under(self.logged.sim().program()) {
                starts.push(TrialStart::Point(point));
            }
            if point.tick() <= earliest {
                break;
            }
            distance = 2 * self.end.since(point.tick());
        }
        if last_edit.is_none() && history.goes_back_to_launch() {
            starts.push(TrialStart::Launch);
        }
        starts
    }

    /// Plays to the end without some mods, and draws a frame there. None if it cannot start, or the time is up first.
    fn trial(&mut self, from: TrialStart, off: &[String]) -> Option<Result<(), Fault>> {
        let logged = self.logged;
        let mut events = Vec::new();
        let mut launched;
        let sim = match from {
            TrialStart::Point(point) => {
                self.second_sim.restore(point.snapshot()).ok()?;
                events.extend(off.iter().map(|pack| switch_off(pack)));
                &mut self.second_sim
            }
            TrialStart::Launch => {
                let program = logged.sim().program();
                launched = launch_silently_without(program, logged.start(), logged.watchdog(), off).ok()?;
                &mut launched
            }
        };
        for tick in sim.tick().until(self.end) {
            if logged.watchdog().processor_seconds() > self.deadline {
                return None;
            }
            events.extend(logged.history().events_of(tick));
            if let Err(fault) = sim.step(&events) {
                return Some(Err(fault));
            }
            events.clear();
            sim.take_output();
        }
        Some(sim.draw(&mut DrawList::default(), 0.0, 0.0).and_then(|()| check_data(sim)))
    }

    fn is_time_up(&self) -> bool {
        self.logged.watchdog().processor_seconds() > self.deadline
    }
}
