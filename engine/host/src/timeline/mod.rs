//! A running simulation with its future (the queue) and its past (the history). Between any two calls its
//! state is whole: a tick that fails is undone.

mod deck;
mod diagnosis;
mod forecast;
mod history;
mod launch;
mod prompt;
mod queue;
mod recovery;
mod travel;
mod voice;

use std::{mem, rc::Rc, sync::Arc};

use coinop_sim::{Event, Fault, Output, Printer, Program, Save, Sim, Start, Watchdog};

use self::{
    deck::Deck,
    history::{History, Mark},
    queue::Queue,
    voice::Voice,
};
pub use self::{deck::Position, forecast::Paths};
use crate::{clock::Clock, recording::Body};

/// How many times a second the save is read, to see whether it has changed. A large one is read once.
const SAVE_CHECKS: u64 = 6;

/// Whether the game has been reloaded, edited, paused, rewound or slowed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edited {
    pub(crate) since_launch: bool,
    /// Since the latest run started.
    pub(crate) in_run: bool,
}

impl Edited {
    const NOW: Self = Self { since_launch: true, in_run: true };
}

pub(crate) struct Timeline {
    pub(crate) sim: Sim,
    start: Start,
    leash: Watchdog,
    voice: Rc<Voice>,
    clock: Clock,
    now: u64,
    /// Ticks before this one have been heard, and run silently from now on.
    heard: u64,
    queue: Queue,
    history: History,
    output: Output,
    /// The last sound save, and whether it has been read since it was last taken.
    save: Save,
    save_is_new: bool,
    stopped: Option<Fault>,
    mod_faults: Vec<Fault>,
    edited: Edited,
    deck: Deck,
}

impl Timeline {
    /// Starts the game, without the mods that fail to start.
    pub(crate) fn new(
        program: &Arc<Program>,
        start: Start,
        leash: &Watchdog,
        print: Printer,
        recording: bool,
    ) -> Result<Self, Fault> {
        Self::launch(program, start, leash, Voice::new(print), recording)
    }

    fn launch(
        program: &Arc<Program>,
        mut start: Start,
        leash: &Watchdog,
        voice: Rc<Voice>,
        recording: bool,
    ) -> Result<Self, Fault> {
        let mut mod_faults = Vec::new();
        let (mut sim, save, mark) = loop {
            let attempt = Sim::new(program.clone(), &start, leash, voice.printer())
                .and_then(|mut sim| Ok((sim.save()?, mark(&mut sim, false)?, sim)));
            let attempt = attempt.map_err(|fault| launch::find_blame(program, &start, leash, fault));
            match attempt {
                Ok((save, mark, sim)) => break (sim, save, mark),
                Err(fault) if can_switch_off(&fault, program, &start.off) => {
                    start.off.push(fault.pack.clone());
                    mod_faults.push(fault);
                    voice.again();
                }
                Err(fault) => return Err(fault),
            }
        };
        voice.move_on();
        Ok(Self {
            output: sim.take_output(),
            deck: Deck::new(sim.scene()),
            sim,
            start,
            leash: leash.clone(),
            voice,
            clock: Clock::new(program.tick_rate()),
            now: 0,
            heard: 0,
            queue: Queue::default(),
            history: History::new(mark, recording),
            save,
            save_is_new: true,
            stopped: None,
            mod_faults,
            edited: Edited::default(),
        })
    }

    pub(crate) fn now(&self) -> u64 {
        self.now
    }

    pub(crate) fn last_tick_end(&self) -> u64 {
        self.clock.start_of(self.sim.ticks())
    }

    pub(crate) fn next_tick_end(&self) -> u64 {
        self.clock.start_of(self.sim.ticks() + 1)
    }

    /// The game's own fault, for as long as it holds time still.
    pub(crate) fn stopped(&self) -> Option<&Fault> {
        self.stopped.as_ref()
    }

    /// Why each mod that is switched off failed.
    pub(crate) fn mod_faults(&self) -> impl Iterator<Item = &Fault> {
        let off = if self.mod_faults.is_empty() { Vec::new() } else { self.sim.switched_off() };
        self.mod_faults.iter().filter(move |fault| off.contains(&fault.pack))
    }

    pub(crate) fn has_queued_input(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(crate) fn send(&mut self, time: u64, event: impl Into<Event>) {
        self.queue.push(time, event.into());
    }

    pub(crate) fn advance_to(&mut self, time: u64) {
        if self.stopped.is_none() {
            self.now = self.now.max(time);
            self.run();
        }
    }

    /// The same, but it stops at the end of a tick that has made a request.
    pub(crate) fn advance_until_asked(&mut self, time: u64) {
        loop {
            self.advance_to(time.min(self.next_tick_end()));
            if self.now >= time || self.stopped.is_some() || !self.output.requests.is_empty() {
                return;
            }
        }
    }

    pub(crate) fn take_output(&mut self) -> Output {
        if self.is_away() {
            self.output.requests.clear();
        }
        mem::take(&mut self.output)
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    pub(crate) fn take_new_save(&mut self) -> Option<&Save> {
        mem::take(&mut self.save_is_new).then_some(&self.save)
    }

    /// Reads the save now, without waiting for the tick that would.
    pub(crate) fn refresh_save(&mut self) {
        if let Ok(save) = self.inspect(Sim::save) {
            (self.save, self.save_is_new) = (save, true);
        }
    }

    pub(crate) fn edited(&self) -> Edited {
        self.edited
    }

    /// All that has happened, unless the start has been forgotten.
    pub(crate) fn body(&self) -> Option<Body> {
        (self.history.first_tick() == 0).then(|| Body {
            start: self.start.clone(),
            events: self.history.events.clone(),
            checkpoints: self.history.checkpoints.clone(),
        })
    }

    /// Runs every tick that has ended.
    fn run(&mut self) {
        while self.stopped.is_none() && self.next_tick_end() <= self.now {
            let tick = self.sim.ticks();
            let live = tick >= self.heard;
            let events = self.queue.take(self.clock, tick);
            let (scene, run_ticks) = (self.sim.scene(), self.sim.run_ticks());
            self.history.events.extend(events.iter().map(|event| (tick, event.clone())));
            let result = self.voice.muted_if(!live, || self.sim.step(&events));
            let output = self.sim.take_output();
            if let Err(fault) = result {
                self.undo(tick, fault);
                continue;
            }
            self.note_scene(scene);
            if live {
                self.voice.move_on();
                self.heard = tick + 1;
                let is_new_run =
                    self.sim.run_ticks().is_some_and(|ticks| run_ticks.is_none_or(|before| ticks < before));
                self.edited.in_run &= !is_new_run || self.is_away();
                self.hear(output);
            }
            if let Err(fault) = self.keep_up() {
                self.trace(fault);
            }
        }
    }

    fn hear(&mut self, output: Output) {
        self.output.sounds.extend(output.sounds);
        self.output.requests.extend(output.requests);
        self.output.runs.extend(output.runs);
    }

    /// Reads the save and takes a snapshot, when each is due.
    fn keep_up(&mut self) -> Result<(), Fault> {
        let due = |times| self.sim.ticks().is_multiple_of(self.clock.period(times));
        let mark_due = due(1);
        let save_due = due(SAVE_CHECKS) && !self.sim.has_large_save();
        if mark_due || save_due {
            (self.save, self.save_is_new) = (self.sim.routinely(Sim::save)?, true);
        }
        if mark_due {
            self.history.add(self.sim.routinely(|sim| mark(sim, false))?);
        }
        Ok(())
    }
}

fn mark(sim: &mut Sim, after_reload: bool) -> Result<Mark, Fault> {
    let program = Arc::downgrade(sim.program());
    Ok(Mark { snapshot: sim.snapshot()?, program, off: sim.switched_off(), after_reload })
}

/// A mod that is off already, or has no scripts, can only be stopped by loading the game without it.
fn can_switch_off(fault: &Fault, program: &Program, off: &[String]) -> bool {
    fault.is_mod && program.has_scripts(&fault.pack) && !off.contains(&fault.pack)
}
