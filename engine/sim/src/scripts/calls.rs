//! The one way in which the engine calls a script.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use mlua::{Error, Function, IntoLuaMulti, MultiValue, Table, Value};

use crate::{
    Activity, Cause, FramePhase, NativeCode, Program, Result,
    budget::{Accounts, Budget, Execution, Faults, Monitor, Phase, Shares},
    limits::MAX_NESTED_HANDLERS,
    lua::{message, raw, thrown_message},
    pack_index::PackIndex,
    pack_status::PackStatus,
    sandbox::{PackTables, Registry, Sandbox, Vm},
    setup::Setup,
    state::{GameState, SceneStack},
};

pub(crate) struct Calls {
    program: Arc<Program>,
    setup: Rc<Setup>,
    pack_status: Rc<PackStatus>,
    execution: Rc<Execution>,
    faults: Rc<Faults>,
    accounts: Rc<Accounts>,
    monitor: Rc<Monitor>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    pack_tables: Rc<PackTables>,
    scenes: Rc<SceneStack>,
    /// The tables that are read-only for the moment.
    frozen: Table,
    /// Each pack's share of the data, when a snapshot last took long enough to ask. Freezing is charged by it.
    data_shares: RefCell<Shares>,
}

impl Calls {
    pub(super) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
    ) -> Result<Self> {
        Ok(Self {
            program: program.clone(),
            setup: setup.clone(),
            pack_status: pack_status.clone(),
            execution: budget.execution.clone(),
            faults: budget.faults.clone(),
            accounts: budget.accounts.clone(),
            monitor: budget.monitor.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            pack_tables: sandbox.pack_tables.clone(),
            scenes: state.scenes.clone(),
            frozen: sandbox.vm.new_table()?,
            data_shares: RefCell::default(),
        })
    }

    /// Calls a function on a pack's account. It does nothing if that pack is switched off.
    pub(crate) fn call(
        &self,
        pack: PackIndex,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<Value> {
        if self.pack_status.is_off(pack) {
            return Ok(Value::Nil);
        }
        let arguments = arguments.into_lua_multi(&self.vm.lua())?;
        if self.execution.phase() == Phase::Rules {
            self.setup.profiler().time(FramePhase::Exchange, || self.scenes.catch_up_entities());
            self.scenes.next_revision();
        } else {
            self.freeze_state()?;
        }
        self.call_protected(pack, function, arguments)
    }

    /// The same, with a scene as the current one.
    pub(crate) fn call_in(
        &self,
        scene: usize,
        pack: PackIndex,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<Value> {
        self.scenes.with_current(scene, || self.call(pack, function, arguments))
    }

    /// What runs from here on is on this pack's account.
    pub(crate) fn enter_pack(&self, pack: PackIndex) {
        self.execution.set_running(pack);
        raw::charge_to(&self.vm.lua(), Some(pack));
    }

    /// The pack whose file holds the code that is running.
    pub(crate) fn calling_pack(&self) -> PackIndex {
        self.packs_on_stack().first().copied().unwrap_or(self.execution.running())
    }

    /// The innermost mod on the stack, or else the one on whose account the present handler runs.
    pub(crate) fn calling_mod(&self) -> Option<PackIndex> {
        self.packs_on_stack().into_iter().chain([self.execution.running()]).find(|pack| pack.is_mod())
    }

    /// Runs `work` in a phase in which scripts cannot change the game's state.
    pub(crate) fn read_only<T>(&self, phase: Phase, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let before = self.execution.enter_phase(phase);
        let outcome = work();
        self.execution.enter_phase(before);
        if before == Phase::Rules && !self.frozen.is_empty() {
            raw::thaw(&self.vm.lua(), &self.frozen)?;
        }
        outcome
    }

    pub(crate) fn is_read_only(&self) -> bool {
        self.execution.phase() != Phase::Rules
    }

    /// In a phase that only reads, makes entities read-only as a script is handed them. Freezing all of them for
    /// each frame would cost more than drawing them.
    pub(crate) fn protect(&self, entities: &Table) -> Result<()> {
        if !self.is_read_only() {
            return Ok(());
        }
        self.freeze_state()?;
        self.freeze(entities)
    }

    pub(crate) fn set_data_shares(&self, shares: Shares) {
        self.data_shares.replace(shares);
    }

    /// Gives native code to one more of the prelude's chunks, or else to the function last found at work.
    pub(crate) fn make_one_native(&self) -> Result<()> {
        if self.setup.native_code() == NativeCode::None {
            return Ok(());
        }
        let _timing = self.setup.profiler().begin(FramePhase::NativeCode);
        let mut next = self.vm.prelude().take_interpreted_chunk();
        if next.is_none() && self.monitor.take_sample() {
            next = raw::sampled(&self.vm.lua())?;
        }
        next.map_or(Ok(()), |function| raw::make_native(&self.vm.lua(), &function))
    }

    /// Gives native code to a chunk that has just been loaded, if every function is to have it.
    pub(crate) fn make_native_if_all_are(&self, chunk: &Function) -> Result<()> {
        if self.setup.native_code() != NativeCode::All {
            return Ok(());
        }
        let lua = self.vm.lua();
        if !raw::runs_native_code(&lua)? {
            return Err(Error::runtime("this machine cannot run scripts as native code"));
        }
        raw::make_native(&lua, chunk)
    }

    fn call_protected(&self, pack: PackIndex, function: &Function, arguments: MultiValue) -> Result<Value> {
        let depth = self.execution.depth();
        if depth >= MAX_NESTED_HANDLERS {
            return Err(Error::runtime(format!(
                "handlers set each other off without end: at most {MAX_NESTED_HANDLERS} can be under way"
            )));
        }
        let caller = self.execution.running();
        self.execution.set_depth(depth + 1);
        self.enter_pack(pack);
        if depth == 0 {
            self.setup.watchdog().set_in_script(true);
        }
        let timing = self.setup.profiler().begin_activity(|| self.activity_of(pack, function, depth));
        let outcome = self.vm.prelude().xpcall(function, arguments);
        drop(timing);
        match &outcome {
            Ok((true, _)) => {}
            // The error handler itself could not run, for want of stack or memory.
            Ok((false, error)) => self.faults.record(&[], &thrown_message(error), Cause::Error),
            Err(error) => self.faults.record(&[], &message(error), Cause::Error),
        }
        self.execution.set_depth(depth);
        self.enter_pack(caller);
        if depth == 0 {
            self.setup.watchdog().set_in_script(false);
            raw::charge_to(&self.vm.lua(), None);
        }
        if self.faults.is_raised() { Err(Error::runtime("a handler failed")) } else { Ok(outcome?.1) }
    }

    /// What the profiler calls a handler. One without a name counts as part of the handler that set it off, if any did.
    fn activity_of(&self, pack: PackIndex, function: &Function, depth: u32) -> Option<Activity> {
        let name = match self.registry.name_of(function) {
            Some(name) => name,
            None if depth > 0 => return None,
            None if function == self.vm.prelude().behaviour_ticker() => {
                format!("{}:(behaviours)/tick", self.program.id(pack))
            }
            None => format!("{}:(unnamed)", self.program.id(pack)),
        };
        Some(Activity::Handler(name.into()))
    }

    /// Innermost first.
    fn packs_on_stack(&self) -> Vec<PackIndex> {
        let frames = raw::frames(&self.vm.lua());
        frames.iter().filter_map(|frame| self.program.index(frame.chunk.split_once(':')?.0)).collect()
    }

    /// Done only when a script is about to run, so a game with nothing to call pays nothing.
    fn freeze_state(&self) -> Result<()> {
        if !self.frozen.is_empty() {
            return Ok(());
        }
        let tables_of = |pack| [self.pack_tables.state(pack), self.pack_tables.save(pack)];
        let roots = self.vm.lua().create_sequence_from(self.pack_status.packs_on().flat_map(tables_of))?;
        for scene in self.scenes.all().iter() {
            roots.raw_push(scene.data())?;
        }
        self.accounts.charged(|| self.freeze(&roots), |_| self.data_shares.borrow().clone())?
    }

    fn freeze(&self, root: &Table) -> Result<()> {
        if raw::freeze(&self.vm.lua(), &self.frozen, root)? {
            self.scenes.catch_up_entities();
        }
        Ok(())
    }
}
