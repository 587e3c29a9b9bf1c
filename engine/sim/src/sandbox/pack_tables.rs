//! Each pack's `state` and `save`. The tables last as long as the VM, since the packs' globals hold them.

use std::rc::Rc;

use mlua::{Table, Value};
use serde_json::Value as Json;

use super::vm::Vm;
use crate::{
    Program, Result,
    data::{NotPlain, Strictness},
    limits::MAX_IDLE_STATE_ENTRIES,
    lua::raw::{self, Scanned},
    pack_index::PackIndex,
};

pub(crate) struct PackTables {
    vm: Rc<Vm>,
    states: Vec<Table>,
    saves: Vec<Table>,
}

impl PackTables {
    pub(super) fn new(program: &Program, vm: &Rc<Vm>) -> Result<Self> {
        Ok(Self {
            vm: vm.clone(),
            states: table_for_each_pack(program, vm)?,
            saves: table_for_each_pack(program, vm)?,
        })
    }

    pub(crate) fn state(&self, pack: PackIndex) -> &Table {
        &self.states[pack.position()]
    }

    pub(crate) fn save(&self, pack: PackIndex) -> &Table {
        &self.saves[pack.position()]
    }

    pub(crate) fn save_as_json(&self, pack: PackIndex) -> Result<Result<Json, NotPlain>> {
        self.vm.to_json(&Value::Table(self.save(pack).clone()), Strictness::Save)
    }

    pub(crate) fn fill_save(&self, pack: PackIndex, section: &Json) -> Result<()> {
        let Value::Table(section) = self.vm.to_lua(section)? else { return Ok(()) };
        section.for_each(|key: Value, value: Value| self.save(pack).raw_set(key, value))
    }

    pub(crate) fn clear(&self) -> Result<()> {
        for table in self.states.iter().chain(&self.saves) {
            table.clear()?;
            table.set_metatable(None)?;
        }
        Ok(())
    }

    /// For a mod that is switched off, whose `state` would go on slowing every snapshot.
    pub(crate) fn drop_large_state(&self, pack: PackIndex) -> Result<()> {
        let lua = self.vm.lua();
        let state = self.state(pack);
        let known_tables = self.vm.known_tables();
        let is_own =
            |table: &Scanned| table.entity.is_none() && known_tables.definition(table.address).is_none();
        let scan = raw::scan(&lua, &lua.create_sequence_from([state])?, &[MAX_IDLE_STATE_ENTRIES], &is_own)?;
        if scan.too_large.is_some() { state.clear() } else { Ok(()) }
    }
}

fn table_for_each_pack(program: &Program, vm: &Vm) -> Result<Vec<Table>> {
    program.packs().map(|_| vm.new_table()).collect()
}
