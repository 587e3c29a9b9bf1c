//! The definitions as read-only Lua tables. Each is made when it is first read, so a reload need not make them all.

use std::{rc::Rc, sync::Arc};

use mlua::{LuaString, Table, Value};

use super::vm::Vm;
use crate::{
    Program, Result, Words,
    budget::{Budget, Execution},
    lua::raw::{self, STEP},
    setup::Setup,
};

pub(crate) struct Definitions {
    program: Arc<Program>,
    words: Arc<Words>,
    setup: Rc<Setup>,
    execution: Rc<Execution>,
    vm: Rc<Vm>,
    /// The tables that have been made so far, by path.
    tables: Table,
}

impl Definitions {
    pub(super) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        budget: &Budget,
        vm: &Rc<Vm>,
    ) -> Result<Self> {
        Ok(Self {
            program: program.clone(),
            words: program.words(setup.language().as_ref()),
            setup: setup.clone(),
            execution: budget.execution.clone(),
            vm: vm.clone(),
            tables: vm.new_table()?,
        })
    }

    /// In the language that this VM was made for.
    pub(crate) fn words(&self) -> &Words {
        &self.words
    }

    /// The global `defs` of one pack, in which its own ids may be bare.
    pub(crate) fn global_for(self: &Rc<Self>, pack: &str) -> Result<Table> {
        let lua = self.vm.lua();
        let content = self.program.content();
        let this = self.clone();
        let one = lua.create_function(move |_, (kind, id): (String, LuaString)| {
            let Ok(id) = id.to_str() else { return Ok(None) };
            this.uncharged(|| this.get(&kind, &this.program.content().current_id(&*id)))
        })?;
        let this = self.clone();
        let all = lua.create_function(move |_, kind: String| this.uncharged(|| this.whole_kind(&kind)))?;
        let names = lua.create_table()?;
        for kind in content.kinds().map(|kind| kind.name()) {
            let name = kind.split_once(':').map_or(kind, |(_, name)| name);
            names.raw_set(kind, if content.kind_name(pack, name) == Some(kind) { name } else { kind })?;
        }
        self.vm.prelude().definitions(pack, names, one, all)
    }

    /// By its kind's full name and its full id.
    pub(crate) fn get(&self, kind: &str, id: &str) -> Result<Option<Table>> {
        let Some(json) = self.words.def(self.program.content(), kind, id) else { return Ok(None) };
        let path = format!("{kind}{STEP}{id}");
        if let Value::Table(table) = self.tables.raw_get(&*path)? {
            return Ok(Some(table));
        }
        let mut made = Vec::new();
        let note = |address, path: &str| made.push((address, path.to_owned()));
        let table = raw::constant(&self.vm.lua(), self.vm.prelude().constants(), json, &path, note)?;
        self.tables.raw_set(path, &table)?;
        let mut known_tables = self.vm.known_tables_mut();
        for (address, path) in made {
            known_tables.add_definition(address, path.into());
        }
        Ok(Some(table))
    }

    /// The table at a path that [`KnownTables`] gave, unless it has gone from the files.
    pub(crate) fn at_path(&self, path: &str) -> Result<Option<Table>> {
        let mut steps = path.split(STEP);
        let (kind, id) = steps.next().zip(steps.next()).unwrap_or_default();
        let within = |table: Table, step: &str| {
            table.raw_get(step).ok().or_else(|| table.raw_get(step.parse::<u32>().ok()?).ok())
        };
        Ok(self.get(kind, id)?.and_then(|table| steps.try_fold(table, within)))
    }

    /// Of every definition or whole kind that a script has read, itself or through an entity.
    pub(crate) fn paths_read(&self) -> Vec<String> {
        self.tables.pairs::<String, Value>().flatten().map(|(path, _)| path).collect()
    }

    fn whole_kind(&self, kind: &str) -> Result<Table> {
        if let Some(read_log) = self.setup.read_log() {
            let count = self.program.content().defs(kind).count();
            read_log.note(&self.vm.lua(), "the loop over `defs`", vec![count.into()], false);
        }
        if let Value::Table(table) = self.tables.raw_get(kind)? {
            return Ok(table);
        }
        let table = self.vm.new_table()?;
        for (id, _) in self.program.content().defs(kind) {
            table.raw_set(id, self.get(kind, id)?)?;
        }
        table.set_readonly(true);
        self.tables.raw_set(kind, &table)?;
        Ok(table)
    }

    /// All packs share these tables, so their memory is not charged to the one that happens to ask first.
    fn uncharged<T>(&self, work: impl FnOnce() -> T) -> T {
        let lua = self.vm.lua();
        raw::charge_to(&lua, None);
        let result = work();
        raw::charge_to(&lua, (self.execution.depth() > 0).then(|| self.execution.running()));
        result
    }
}
