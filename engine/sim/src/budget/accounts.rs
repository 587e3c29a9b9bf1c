//! Charges packs for the time and memory of their scripts, and mods for the engine's work on their behalf.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use mlua::Error;

use super::{
    allowances::{Allowances, TurnKind},
    execution::Execution,
    faults::Faults,
    memory::{Finding, MemoryCheck},
    shares::Shares,
};
use crate::{
    Cause, Fault, Program, Result,
    lua::raw::{Heap, StackFrame},
    pack_index::{GAME, PackIndex},
    setup::Setup,
};

/// Work that takes fewer seconds than this is not worth sharing out.
const MIN_CHARGED_SECONDS: f64 = 0.002;
/// The most that one piece of the game's own work is charged to mods. A long one, such as making a level, is the
/// game's business unless it comes again and again.
const MAX_INDIRECT_SECONDS: f64 = 0.25;
/// The game's scripts cost mods nothing until they take this long in one tick or frame.
const MIN_INDIRECT_SECONDS: f64 = 0.01;

pub(crate) struct Accounts {
    program: Arc<Program>,
    setup: Rc<Setup>,
    execution: Rc<Execution>,
    faults: Rc<Faults>,
    allowances: RefCell<Allowances>,
    /// The processor's time up to which charges have been made.
    charged_until: Cell<f64>,
    memory: MemoryCheck,
}

impl Accounts {
    pub(super) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        execution: &Rc<Execution>,
        faults: &Rc<Faults>,
    ) -> Self {
        Self {
            program: program.clone(),
            setup: setup.clone(),
            execution: execution.clone(),
            faults: faults.clone(),
            allowances: Allowances::new(program.packs().len(), program.tick_rate()).into(),
            charged_until: Cell::new(0.0),
            memory: MemoryCheck::default(),
        }
    }

    pub(crate) fn begin_turn(&self, turn_kind: TurnKind) {
        self.allowances.borrow_mut().begin(turn_kind);
        self.skip_time();
    }

    /// Notes in a fault whether its pack had been slow. The ticks before it are run again, and must not fail for the
    /// time that it took, so every account starts afresh.
    pub(crate) fn end_failed_turn(&self, fault: &mut Fault) {
        let mut allowances = self.allowances.borrow_mut();
        fault.is_costly |=
            self.program.index(&fault.pack).is_some_and(|pack| allowances.was_slowing_ticks(pack));
        allowances.clear();
    }

    /// Always 0 without a clock.
    pub(crate) fn processor_seconds(&self) -> f64 {
        self.setup.watchdog().processor_seconds()
    }

    /// Charges the time that has passed to whoever is on the stack, and checks the running pack's memory.
    pub(super) fn is_over_budget(&self, frames: &[StackFrame], heap: &Heap) -> bool {
        let Some(mut seconds) = self.setup.watchdog().collect() else { return false };
        if self.setup.watchdog().has_clock() {
            // The watchdog counts real time, for part of which the thread may have been waiting for a processor.
            let now = self.processor_seconds();
            seconds = seconds.min(now - self.charged_until.replace(now));
        }
        if let Some(limit) = self.allowances.borrow_mut().charge(self.faults.culprit(frames), seconds) {
            let message =
                format!("this code has held the game up for over {limit} s; is it in an endless loop?");
            self.faults.record(frames, &message, Cause::Timeout);
            return true;
        }
        let running = self.execution.running();
        match self.memory.check(heap, running, self.program.packs()) {
            Finding::Within => return false,
            Finding::Collected => {
                self.skip_time();
                return false;
            }
            Finding::Over(pack, message) if pack == running => {
                self.faults.record(frames, &message, Cause::Error)
            }
            Finding::Over(pack, message) => self.faults.fail_for_cost(pack, frames, &message, Cause::Error),
        }
        true
    }

    /// Adds seconds to each mod's account. The game is the author's to make fast, and is not stopped for this.
    pub(crate) fn charge(&self, seconds: &Shares) -> Result<()> {
        if self.setup.is_playback() {
            return Ok(());
        }
        for (pack, seconds) in seconds.iter().filter(|(pack, _)| pack.is_mod()) {
            if let Some(limit) = self.allowances.borrow_mut().charge(pack, seconds) {
                let message = format!(
                    "its entities, scenes, drawing or data have held the game up for over {limit} s; it needs fewer or \
                     simpler ones"
                );
                self.faults.fail_for_cost(pack, &[], &message, Cause::Timeout);
                return Err(Error::runtime(message));
            }
        }
        Ok(())
    }

    /// Charges mods for the time that the game's scripts took in this turn. `shares` is asked only if that was long.
    pub(crate) fn share_out_games_time(&self, shares: impl FnOnce() -> Shares) -> Result<()> {
        let seconds = self.owed(GAME);
        if !self.program.has_mods() || seconds < MIN_INDIRECT_SECONDS {
            return Ok(());
        }
        self.charge(&shares().scaled_to(seconds.min(MAX_INDIRECT_SECONDS)))
    }

    /// Runs work that a pack has asked for and that may call other packs' scripts, such as opening their scene.
    pub(crate) fn on_behalf_of(&self, pack: PackIndex, work: impl FnOnce() -> Result<()>) -> Result<()> {
        if !pack.is_mod() {
            return work();
        }
        let began = self.processor_seconds();
        let owed = self.owed(pack);
        work()?;
        let already_charged = self.owed(pack) - owed;
        let seconds = self.processor_seconds() - began - already_charged;
        self.charge(&Shares::all_of(pack).scaled_to(seconds.clamp(0.0, MAX_INDIRECT_SECONDS)))
    }

    /// Runs some of the engine's own work, and charges its time to packs by their shares, which are asked for only
    /// if it was slow.
    pub(crate) fn charged<T>(
        &self,
        work: impl FnOnce() -> T,
        shares: impl FnOnce(&T) -> Shares,
    ) -> Result<T> {
        // Within a script's call, the watchdog charges the time.
        if !self.program.has_mods() || self.execution.depth() > 0 {
            return Ok(work());
        }
        let began = self.processor_seconds();
        let result = work();
        let ended = self.processor_seconds();
        self.charged_until.set(ended);
        if ended - began >= MIN_CHARGED_SECONDS {
            self.charge(&shares(&result).scaled_to(ended - began))?;
            self.skip_time();
        }
        Ok(result)
    }

    /// For the present kind of turn. The game starts each turn with nothing.
    fn owed(&self, pack: PackIndex) -> f64 {
        self.allowances.borrow().owed(pack)
    }

    /// No script is charged for the time up to now.
    fn skip_time(&self) {
        self.charged_until.set(self.processor_seconds());
    }
}
