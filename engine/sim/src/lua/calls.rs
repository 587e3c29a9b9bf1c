//! The one way in which the engine calls a script, and what a script may do at the time.

use mlua::{Error, Function, IntoLuaMulti, MultiValue, Table, Value};

use super::{kit::describe, raw};
use crate::{Result, game::Game, limits::MAX_NESTED_HANDLERS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// Modules' top levels run. There is no state yet.
    Loading,
    Rules,
    /// A `screen` runs: state is read-only.
    Reading,
    /// Like reading, and `draw` works.
    Painting,
}

impl Game {
    /// Calls a function on a pack's account. It does nothing if that pack is switched off.
    pub(crate) fn call(
        &self,
        pack: usize,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<Value> {
        if self.warden.is_off(pack) {
            return Ok(Value::Nil);
        }
        let arguments = arguments.into_lua_multi(&self.lua())?;
        if self.phase.get() != Phase::Rules {
            self.freeze_state()?;
            return self.call_guarded(pack, function, arguments);
        }
        self.catch_up();
        self.calls.set(self.calls.get() + 1);
        self.call_guarded(pack, function, arguments)
    }

    fn call_guarded(&self, pack: usize, function: &Function, arguments: MultiValue) -> Result<Value> {
        let depth = self.depth.get();
        if depth >= MAX_NESTED_HANDLERS {
            return Err(Error::runtime(format!(
                "handlers set each other off without end: at most {MAX_NESTED_HANDLERS} can be under way"
            )));
        }
        let caller = self.warden.running();
        self.depth.set(depth + 1);
        self.enter_pack(pack);
        if depth == 0 {
            self.warden.watchdog.set_in_script(true);
        }
        let outcome = self.timed(pack, function, || {
            self.kit.xpcall.call::<(bool, Value)>((function, &self.kit.on_error, arguments))
        });
        match &outcome {
            Ok((true, _)) => {}
            // The error handler itself could not run, for want of stack or memory.
            Ok((false, error)) => self.warden.record(&[], &describe(error)),
            Err(error) => self.warden.record(&[], &super::message(error)),
        }
        self.depth.set(depth);
        self.enter_pack(caller);
        if depth == 0 {
            self.warden.watchdog.set_in_script(false);
            raw::charge_to(&self.lua(), None);
        }
        if self.warden.has_fault() { Err(Error::runtime("a handler failed")) } else { Ok(outcome?.1) }
    }

    /// Gives native code to one more of the engine's own chunks, or else to the function last found at work.
    pub(crate) fn make_one_native(&self) -> Result<()> {
        if self.outside.is_diagnosing {
            return Ok(());
        }
        let mut next = self.kit.interpreted.borrow_mut().pop_front();
        if next.is_none() && self.warden.take_sample() {
            next = raw::sampled(&self.lua())?;
        }
        next.map_or(Ok(()), |function| raw::make_native(&self.lua(), &function))
    }

    pub(crate) fn enter_pack(&self, pack: usize) {
        self.warden.set_running(pack);
        raw::charge_to(&self.lua(), Some(pack));
    }

    /// Runs `work` in a phase in which scripts cannot change the game's state.
    pub(crate) fn read_only<T>(&self, phase: Phase, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let before = self.phase.replace(phase);
        self.warden.set_phase(phase);
        let outcome = work();
        self.phase.set(before);
        self.warden.set_phase(before);
        if before == Phase::Rules && !self.frozen.is_empty() {
            raw::thaw(&self.lua(), &self.frozen)?;
        }
        outcome
    }

    /// Done only when a script is about to run, so a game with nothing to call pays nothing.
    fn freeze_state(&self) -> Result<()> {
        if !self.frozen.is_empty() {
            return Ok(());
        }
        let lua = self.lua();
        let running = self.packs.iter().enumerate().filter(|(pack, _)| !self.warden.is_off(*pack));
        let roots = lua.create_sequence_from(running.flat_map(|(_, pack)| [&pack.state, &pack.save]))?;
        for stage in self.stages.borrow().iter() {
            roots.raw_push(&stage.data)?;
        }
        self.charged(|| self.freeze(&roots), |_| self.last_data_shares.borrow().clone())?
    }

    fn freeze(&self, root: &Table) -> Result<()> {
        if raw::freeze(&self.lua(), &self.frozen, root)? {
            self.catch_up();
        }
        Ok(())
    }

    /// In a phase that only reads, makes entities read-only as a script is handed them. Freezing all of them for
    /// each frame would cost more than drawing them.
    pub(crate) fn guard(&self, entities: &Table) -> Result<()> {
        if self.phase.get() == Phase::Rules {
            return Ok(());
        }
        self.freeze_state()?;
        self.freeze(entities)
    }

    /// A value as another pack gets it.
    pub(crate) fn share(&self, value: Value, from: usize, to: usize) -> Result<Value> {
        if from != to && value.is_table() { self.kit.copy.call((value, false)) } else { Ok(value) }
    }
}
