//! Looks into a fault of the game while mods are running. A mod can leave the game in a state that it fails on
//! later, with none of the mod's code on the stack. So the last seconds are played again in a second simulation,
//! and a mod is to blame if the game fails with it and not without it.

use std::rc::Rc;

use coinop_draw::DrawList;
use coinop_sim::{Cause, Event, Fault, Sim, Start, Timed, Watchdog};

use super::{
    history::{History, Mark},
    recovery::check_data,
};

/// No further trial is begun after this much of the processor's time, and a long one is given up.
const MAX_SECONDS: f64 = 1.5;

pub(super) enum Verdict {
    /// With the mods whose data it was using.
    Game(Fault),
    /// The game goes on if this mod is off from that tick on, or from before the launch.
    Mod(Fault, Option<u64>),
}

pub(super) struct Diagnosis<'a> {
    pub(super) sim: &'a Sim,
    pub(super) history: &'a History,
    pub(super) start: &'a Start,
    pub(super) leash: &'a Watchdog,
    /// The fault came before this tick began.
    pub(super) end: u64,
}

impl Diagnosis<'_> {
    pub(super) fn of(&self, fault: Fault) -> Verdict {
        let Ok(mut copy) = self.sim.copy_for_diagnosis() else { return Verdict::Game(fault) };
        let latest = self.history.mark_for(self.end.saturating_sub(1));
        // Waiting for an endless loop once more would show nothing new.
        let fault = match fault.cause {
            Cause::Timeout => fault,
            _ if !latest.ran(self.sim.program()) => return Verdict::Game(fault),
            _ => match self.play(&mut copy, Some(latest), &[], f64::INFINITY) {
                Some(Err(again)) if again.cause == Cause::Error && !again.is_mod => again,
                Some(Err(_)) => fault,
                // It does not follow from the state and the input, so its absence would prove nothing.
                _ => return Verdict::Game(fault),
            },
        };
        let deadline = self.leash.processor_seconds() + MAX_SECONDS;
        for from in self.origins() {
            let off = from.map_or(&self.start.off, |mark| &mark.off);
            let mods = running_mods(self.sim.program(), off);
            let mut survives = |off: &[String]| self.play(&mut copy, from, off, deadline) == Some(Ok(()));
            if let Some(culprit) = find_culprit(&mods, &mut survives) {
                return Verdict::Mod(blame(fault, culprit), from.map(Mark::tick));
            }
            if self.leash.processor_seconds() > deadline {
                break;
            }
        }
        Verdict::Game(fault)
    }

    /// Snapshots that lie twice as far back each time, as far as the last reload or else the launch.
    fn origins(&self) -> Vec<Option<&Mark>> {
        let last_reload = self.history.reloads().filter(|tick| *tick <= self.end).last();
        let earliest = last_reload.unwrap_or(self.history.first_tick());
        let mut origins: Vec<Option<&Mark>> = Vec::new();
        let mut distance = 1;
        loop {
            let mark = self.history.mark_for(self.end.saturating_sub(distance).max(earliest));
            if mark.tick() < self.end && mark.ran(self.sim.program()) {
                origins.push(Some(mark));
            }
            if mark.tick() <= earliest {
                break;
            }
            distance = 2 * (self.end - mark.tick());
        }
        if last_reload.is_none() && earliest == 0 {
            origins.push(None);
        }
        origins
    }

    /// Plays to the end without some mods, and draws a frame there. Nothing if the deadline comes first.
    fn play(
        &self,
        copy: &mut Sim,
        from: Option<&Mark>,
        off: &[String],
        deadline: f64,
    ) -> Option<Result<(), Fault>> {
        let mut launched;
        let (sim, mut events) = match from {
            Some(mark) => {
                copy.restore(&mark.snapshot).ok()?;
                (copy, off.iter().map(|pack| switch_off(pack)).collect())
            }
            None => {
                let start = Start { off: [&self.start.off[..], off].concat(), ..self.start.clone() };
                launched = Sim::new(self.sim.program().clone(), &start, self.leash, Rc::new(|_| {})).ok()?;
                (&mut launched, Vec::new())
            }
        };
        for tick in sim.ticks()..self.end {
            if self.leash.processor_seconds() > deadline {
                return None;
            }
            events.extend(self.history.events_of(tick));
            if let Err(fault) = sim.step(&events) {
                return Some(Err(fault));
            }
            events.clear();
            sim.take_output();
        }
        Some(sim.draw(&mut DrawList::default(), 0.0, 0.0).and_then(|()| check_data(sim)))
    }
}

pub(super) fn switch_off(pack: &str) -> Timed {
    Timed { micros: 0, event: Event::SwitchOff { pack: pack.to_owned() } }
}

/// Those that have scripts, the last in the load order first.
pub(super) fn running_mods(program: &coinop_sim::Program, off: &[String]) -> Vec<String> {
    let ids = program.content().mods().iter().rev().map(|pack| pack.id().to_owned());
    ids.filter(|id| program.has_scripts(id) && !off.contains(id)).collect()
}

/// Switches off one more mod each time, and gives the one whose absence makes the difference.
pub(super) fn find_culprit(mods: &[String], survives: &mut dyn FnMut(&[String]) -> bool) -> Option<String> {
    if mods.is_empty() || !survives(mods) {
        return None;
    }
    let count = (1..mods.len()).find(|count| survives(&mods[..*count])).unwrap_or(mods.len());
    Some(mods[count - 1].clone())
}

/// The game's fault as the mod's. Its place becomes part of the message.
pub(super) fn blame(mut fault: Fault, culprit: String) -> Fault {
    let problem = &mut fault.problem;
    let place = match problem.line {
        0 => String::new(),
        line => format!(" (in {}'s {}:{line})", problem.pack, problem.file),
    };
    let message = format!("the game fails with this mod, and not without it: {}{place}", problem.message);
    Fault {
        problem: coinop_packs::Problem::error(&culprit, "", 0, message),
        pack: culprit,
        is_mod: true,
        cause: Cause::Error,
        is_costly: false,
        suspects: Vec::new(),
    }
}
