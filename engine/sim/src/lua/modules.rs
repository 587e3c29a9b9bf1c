//! Runs every pack's modules once, and keeps what they returned.

use std::rc::Rc;

use coinop_packs::{Problem, nearest};
use mlua::{Error, Function, Table, Value, chunk::ChunkMode};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Handlers, Phase, handlers::Mistake};
use crate::{Result, game::Game, program::GAME};

/// How many tables deep in a module a function can lie and still be given a name.
const DEEPEST_NAME: usize = 2;
/// A function under a longer key than this gets no name.
const MAX_KEY_BYTES: usize = 256;

enum Module {
    Waiting(Function),
    Running,
    /// What it returned, and the read-only copy for other packs once one has asked.
    Done(Value, Option<Value>),
}

/// Everything here is keyed by "pack:name".
#[derive(Default)]
pub(crate) struct Modules {
    modules: FxHashMap<String, Module>,
    /// In load order.
    pub(crate) mains: Vec<Rc<Handlers>>,
    pub(crate) scenes: FxHashMap<String, Rc<Handlers>>,
    /// Those of each entity definition, by its index.
    pub(crate) behaviours: Vec<Rc<[Rc<Handlers>]>>,
    /// A timer keeps its handler by name, so that it runs the new code after a reload.
    names: FxHashMap<usize, String>,
    named: FxHashMap<String, (usize, Function)>,
}

impl Modules {
    pub(crate) fn name_of(&self, function: &Function) -> Option<String> {
        self.names.get(&function.to_pointer().addr()).cloned()
    }

    pub(crate) fn named(&self, name: &str) -> Option<(usize, Function)> {
        self.named.get(name).cloned()
    }

    /// `seen` has the tables that have been walked, so that one which many others share is walked once.
    fn name_functions(
        &mut self,
        pack: usize,
        name: String,
        value: &Value,
        depth: usize,
        seen: &mut FxHashSet<usize>,
    ) {
        match value {
            Value::Function(function) => {
                self.names.entry(function.to_pointer().addr()).or_insert_with(|| name.clone());
                self.named.insert(name, (pack, function.clone()));
            }
            Value::Table(table)
                if depth < DEEPEST_NAME && !table.is_readonly() && seen.insert(table.to_pointer().addr()) =>
            {
                let named = |(key, value): (Value, Value)| {
                    let key = key.as_string().filter(|key| key.as_bytes().len() <= MAX_KEY_BYTES)?;
                    let can_hold_one = value.is_function() || value.is_table() && depth + 1 < DEEPEST_NAME;
                    can_hold_one.then(|| (key.to_string_lossy(), value))
                };
                let mut fields: Vec<_> = table.pairs().flatten().filter_map(named).collect();
                fields.sort_by(|a, b| a.0.cmp(&b.0));
                for (key, value) in fields {
                    self.name_functions(pack, format!("{name}/{key}"), &value, depth + 1, seen);
                }
            }
            _ => {}
        }
    }
}

impl Game {
    pub(crate) fn load_modules(self: &Rc<Self>) -> Result<()> {
        self.read_only(Phase::Loading, || self.run_modules())
    }

    fn run_modules(self: &Rc<Self>) -> Result<()> {
        let mut behaviours = FxHashMap::default();
        for pack in (0..self.packs.len()).filter(|pack| !self.warden.is_off(*pack)) {
            self.warden.set_running(pack);
            self.load_chunks(pack)?;
            for script in self.program.scripts(pack) {
                let module = self.require(pack, &script.name)?;
                let full = |name: &str| format!("{}:{name}", self.program.id(pack));
                let handlers = || self.handlers(pack, &script.file, &module).map(Rc::new);
                let mut modules = self.modules.borrow_mut();
                modules.name_functions(pack, full(&script.name), &module, 0, &mut FxHashSet::default());
                if script.name == "main" {
                    modules.mains.push(handlers()?);
                } else if let Some(name) = script.name.strip_prefix("scenes.") {
                    modules.scenes.insert(full(name), handlers()?);
                } else if let Some(name) = script.name.strip_prefix("behaviours.") {
                    behaviours.insert(full(name), handlers()?);
                }
            }
        }
        self.warden.set_running(GAME);
        let of_def =
            |names: &Vec<String>| names.iter().filter_map(|name| behaviours.get(name).cloned()).collect();
        self.modules.borrow_mut().behaviours = self.program.behaviours.iter().map(of_def).collect();
        Ok(())
    }

    fn load_chunks(self: &Rc<Self>, pack: usize) -> Result<()> {
        if self.program.scripts(pack).is_empty() {
            return Ok(());
        }
        let environment = self.environment(pack)?;
        for script in self.program.scripts(pack) {
            let chunk = self.load_chunk(pack, &script.file, &script.bytecode, &environment)?;
            let key = self.program.full_id(pack, &script.name);
            self.modules.borrow_mut().modules.insert(key, Module::Waiting(chunk));
        }
        Ok(())
    }

    /// The bytecode is the engine's own work: a pack's files are only ever read as text.
    pub(crate) fn load_chunk(
        &self,
        pack: usize,
        file: &str,
        bytecode: &[u8],
        globals: &Table,
    ) -> Result<Function> {
        // Luau looks a chunk's globals up as it loads, in the VM's own table of globals.
        let lua = self.lua();
        let engine_globals = lua.globals();
        lua.set_globals(globals.clone())?;
        let chunk = lua.load(bytecode).set_mode(ChunkMode::Binary);
        let function = chunk.set_name(format!("={}:{file}", self.program.id(pack))).into_function();
        lua.set_globals(engine_globals).and(function)
    }

    /// Each module's pack, file and value, in load order.
    pub(crate) fn loaded_modules(&self) -> Vec<(usize, String, Value)> {
        let modules = &self.modules.borrow().modules;
        let scripts = (0..self.packs.len())
            .flat_map(|pack| self.program.scripts(pack).iter().map(move |script| (pack, script)));
        let loaded = scripts.filter_map(|(pack, script)| {
            match modules.get(&self.program.full_id(pack, &script.name))? {
                Module::Done(value, _) => Some((pack, script.file.clone(), value.clone())),
                _ => None,
            }
        });
        loaded.collect()
    }

    fn handlers(&self, pack: usize, file: &str, module: &Value) -> Result<Handlers> {
        let fail = |Mistake { near, message }| {
            let line = self.program.line_of(pack, file, &near);
            self.warden.fail(pack, Problem::error(self.program.id(pack), file, line, &message));
            Error::runtime(message)
        };
        let table: Table = match module {
            Value::Table(table) => table.clone(),
            Value::Nil if file == "scripts/main.lua" => self.lua().create_table()?,
            _ => {
                let message = "this file must end by returning its table of handlers".into();
                return Err(fail(Mistake { near: "return".into(), message }));
            }
        };
        Handlers::read(&self.program, pack, file, &table).map_err(fail)
    }

    /// The pack `id`, if `pack` may have its module `key`; nothing while it is switched off.
    fn lender(&self, pack: usize, id: &str, key: &str) -> Result<Option<usize>, String> {
        let stranger = || {
            format!(
                "`{id}` is not loaded as a dependency of this pack; name it under `requires` in pack.yaml"
            )
        };
        let owner = self.program.index(id).ok_or_else(stranger)?;
        if owner != pack && key.split([':', '.']).skip(1).any(|folder| folder == "internal") {
            return Err(format!("`{key}` is private to `{id}`"));
        }
        if owner != pack && !self.program.depends_on(pack, owner) {
            if !self.program.named_modules.contains(key) {
                return Err(stranger());
            }
            if self.phase.get() == Phase::Loading {
                return Err(format!(
                    "require `{key}` where it is used: its pack may be switched off at any time"
                ));
            }
        }
        Ok(Some(owner).filter(|owner| !self.warden.is_off(*owner)))
    }

    pub(crate) fn require(&self, pack: usize, written: &str) -> Result<Value> {
        let (id, name) = written.split_once(':').unwrap_or((self.program.id(pack), written));
        let name = name.replace('/', ".");
        let key = format!("{id}:{name}");
        let Some(owner) = self.lender(pack, id, &key).map_err(Error::runtime)? else { return Ok(Value::Nil) };
        let module = self
            .modules
            .borrow_mut()
            .modules
            .get_mut(&key)
            .map(|module| std::mem::replace(module, Module::Running));
        let (value, mut copy) = match module {
            Some(Module::Waiting(chunk)) => (self.call(owner, &chunk, ())?, None),
            Some(Module::Done(value, copy)) => (value, copy),
            Some(Module::Running) => {
                return Err(Error::runtime(format!(
                    "`{written}` requires itself, directly or through other modules"
                )));
            }
            None => {
                let near =
                    nearest(&name, self.program.scripts(owner).iter().map(|script| script.name.as_str()));
                let hint = near.map_or(String::new(), |near| format!("; did you mean `{near}`?"));
                return Err(Error::runtime(format!(
                    "`{id}` has no scripts/{}.lua{hint}",
                    name.replace('.', "/")
                )));
            }
        };
        if owner != pack && copy.is_none() {
            copy = Some(self.kit.copy.call((&value, true))?);
        }
        let given = copy.clone().filter(|_| owner != pack).unwrap_or_else(|| value.clone());
        self.modules.borrow_mut().modules.insert(key, Module::Done(value, copy));
        Ok(given)
    }
}
