//! Runs every pack's modules once, and keeps what they returned.

use std::{cell::RefCell, mem, rc::Rc, sync::Arc};

use coinop_packs::nearest;
use mlua::{Error, Function, Table, Value, chunk::ChunkMode};
use rustc_hash::FxHashMap;

use super::{calls::Calls, class_search::Found, classes::Classes};
use crate::{
    Program, Result,
    budget::{Accounts, Budget, Execution, Faults, Phase, Shares},
    pack_index::{GAME, PackIndex},
    pack_status::PackStatus,
    program::did_you_mean,
    sandbox::{HandlerMistake, Handlers, Registry, Sandbox, Vm},
};

enum Module {
    Waiting(Function),
    Running,
    /// With what it returned.
    Done(Value),
}

struct Required {
    owner: PackIndex,
    value: Value,
}

#[derive(Debug, thiserror::Error)]
enum RequireError {
    #[error("`{0}` is not loaded as a dependency of this pack; name it under `requires` in pack.yaml")]
    NoDependency(String),
    #[error("`{key}` is private to `{pack}`")]
    Private { key: String, pack: String },
    #[error("require `{0}` where it is used: its pack may be switched off at any time")]
    TooEarly(String),
}

pub(crate) struct Modules {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    execution: Rc<Execution>,
    faults: Rc<Faults>,
    accounts: Rc<Accounts>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    calls: Rc<Calls>,
    classes: Rc<Classes>,
    /// By "pack:name".
    modules: RefCell<FxHashMap<String, Module>>,
    /// For each pack, what it has been given since the modules loaded, by the name as it wrote it.
    required: RefCell<Vec<FxHashMap<Box<str>, Required>>>,
}

impl Modules {
    pub(super) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        calls: &Rc<Calls>,
        classes: &Rc<Classes>,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            execution: budget.execution.clone(),
            faults: budget.faults.clone(),
            accounts: budget.accounts.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            calls: calls.clone(),
            classes: classes.clone(),
            modules: RefCell::default(),
            required: RefCell::new(program.packs().map(|_| FxHashMap::default()).collect()),
        }
    }

    /// Runs the modules of each pack that is on, and fills the [`Registry`]. `globals_of` makes a pack's globals.
    pub(crate) fn load(&self, globals_of: impl Fn(PackIndex) -> Result<Table>) -> Result<()> {
        self.calls.read_only(Phase::Loading, || {
            let mut behaviours = FxHashMap::default();
            let with_scripts =
                self.pack_status.packs_on().filter(|pack| !self.program.scripts(*pack).is_empty());
            let packs: Vec<PackIndex> = with_scripts.collect();
            // In a cycle of `optional`, a module may require one of a later pack.
            for &pack in &packs {
                self.execution.set_running(pack);
                self.load_chunks(pack, &globals_of(pack)?)?;
            }
            for &pack in &packs {
                self.execution.set_running(pack);
                self.run_modules(pack, &mut behaviours)?;
            }
            self.execution.set_running(GAME);
            self.registry.set_behaviours(behaviours, self.program.behaviours());
            if self.classes.are_needed() {
                for &pack in &packs {
                    self.accounts.charged(|| self.find_classes(pack), |_| Shares::all_of(pack))??;
                }
            }
            Ok(())
        })
    }

    /// The bytecode is the engine's own work: a pack's files are only ever read as text.
    pub(crate) fn load_chunk(
        &self,
        pack: PackIndex,
        file: &str,
        bytecode: &[u8],
        globals: &Table,
    ) -> Result<Function> {
        // Luau looks a chunk's globals up as it loads, in the VM's own table of globals.
        let lua = self.vm.lua();
        let engine_globals = lua.globals();
        lua.set_globals(globals.clone())?;
        let chunk = lua.load(bytecode).set_mode(ChunkMode::Binary);
        let function = chunk.set_name(format!("={}:{file}", self.program.id(pack))).into_function();
        lua.set_globals(engine_globals)?;
        let function = function?;
        self.calls.make_native_if_all_are(&function)?;
        Ok(function)
    }

    /// Each module's pack, file and value, in load order.
    pub(crate) fn loaded(&self) -> Vec<(PackIndex, String, Value)> {
        let modules = self.modules.borrow();
        let mut loaded = Vec::new();
        for pack in self.program.packs() {
            for script in self.program.scripts(pack) {
                if let Some(Module::Done(value)) = modules.get(&self.program.full_id(pack, &script.name)) {
                    loaded.push((pack, script.file.clone(), value.clone()));
                }
            }
        }
        loaded
    }

    /// Nil for a module of a pack that is switched off.
    pub(crate) fn require(&self, pack: PackIndex, written: &str) -> Result<Value> {
        if let Some(Required { owner, value }) = self.required.borrow()[pack.position()].get(written) {
            return Ok(if self.pack_status.is_off(*owner) { Value::Nil } else { value.clone() });
        }
        let (id, name) = written.split_once(':').unwrap_or((self.program.id(pack), written));
        let name = name.replace('/', ".");
        let key = format!("{id}:{name}");
        let owner = self.owner_if_allowed(pack, id, &key).map_err(Error::runtime)?;
        if self.pack_status.is_off(owner) {
            return Ok(Value::Nil);
        }
        let module =
            self.modules.borrow_mut().get_mut(&key).map(|module| mem::replace(module, Module::Running));
        let value = match module {
            Some(Module::Waiting(chunk)) => self.calls.call(owner, &chunk, ())?,
            Some(Module::Done(value)) => value,
            Some(Module::Running) => {
                return Err(Error::runtime(format!(
                    "`{written}` requires itself, directly or through other modules"
                )));
            }
            None => {
                let names = self.program.scripts(owner).iter().map(|script| script.name.as_str());
                let hint = did_you_mean(nearest(&name, names));
                let path = name.replace('.', "/");
                return Err(Error::runtime(format!("`{id}` has no scripts/{path}.lua{hint}")));
            }
        };
        self.modules.borrow_mut().insert(key.clone(), Module::Done(value.clone()));
        let value = if owner == pack { value } else { self.classes.shared_module(&key, &value)? };
        // With slashes, a long name could be written in countless ways.
        if self.execution.phase() != Phase::Loading && !written.contains('/') {
            let required = Required { owner, value: value.clone() };
            self.required.borrow_mut()[pack.position()].insert(written.into(), required);
        }
        Ok(value)
    }

    fn load_chunks(&self, pack: PackIndex, globals: &Table) -> Result<()> {
        for script in self.program.scripts(pack) {
            let chunk = self.load_chunk(pack, &script.file, &script.bytecode, globals)?;
            self.modules
                .borrow_mut()
                .insert(self.program.full_id(pack, &script.name), Module::Waiting(chunk));
        }
        Ok(())
    }

    fn run_modules(&self, pack: PackIndex, behaviours: &mut FxHashMap<String, Rc<Handlers>>) -> Result<()> {
        for script in self.program.scripts(pack) {
            let module = self.require(pack, &script.name)?;
            let full = |name: &str| format!("{}:{name}", self.program.id(pack));
            let handlers = || self.read_handlers(pack, &script.file, &module).map(Rc::new);
            self.registry.name_functions(pack, full(&script.name), &module);
            if script.name == "main" {
                self.registry.add_main(handlers()?);
            } else if let Some(name) = script.name.strip_prefix("scenes.") {
                self.registry.add_scene(full(name), handlers()?);
            } else if let Some(name) = script.name.strip_prefix("behaviours.") {
                behaviours.insert(full(name), handlers()?);
            }
        }
        Ok(())
    }

    fn find_classes(&self, pack: PackIndex) -> Result<()> {
        let mut modules = Vec::new();
        for script in self.program.scripts(pack) {
            let name = self.program.full_id(pack, &script.name);
            let value = self.require(pack, &script.name)?;
            modules.push(Found { is_public: !is_private(&name), name, value });
        }
        self.classes.find(pack, modules)
    }

    fn read_handlers(&self, pack: PackIndex, file: &str, module: &Value) -> Result<Handlers> {
        let fail = |HandlerMistake { near, message }| {
            self.faults.fail_at(pack, pack, file, self.program.line_of(pack, file, &near), &message)
        };
        let table = match module {
            Value::Table(table) => table.clone(),
            Value::Nil if file == "scripts/main.lua" => self.vm.new_table()?,
            _ => {
                let message = "this file must end by returning its table of handlers".into();
                return Err(fail(HandlerMistake { near: "return".into(), message }));
            }
        };
        Handlers::read(&self.program, pack, file, &table).map_err(fail)
    }

    /// The pack `id`, if `pack` may have its module `key`.
    fn owner_if_allowed(&self, pack: PackIndex, id: &str, key: &str) -> Result<PackIndex, RequireError> {
        let owner = self.program.index(id).ok_or_else(|| RequireError::NoDependency(id.into()))?;
        if owner != pack && is_private(key) {
            return Err(RequireError::Private { key: key.into(), pack: id.into() });
        }
        if owner != pack && !self.program.depends_on(pack, owner) {
            if !self.program.is_named_by_a_definition(key) {
                return Err(RequireError::NoDependency(id.into()));
            }
            if self.execution.phase() == Phase::Loading {
                return Err(RequireError::TooEarly(key.into()));
            }
        }
        Ok(owner)
    }
}

/// `key` is a module's full name.
fn is_private(key: &str) -> bool {
    key.split([':', '.']).skip(1).any(|folder| folder == "internal")
}
