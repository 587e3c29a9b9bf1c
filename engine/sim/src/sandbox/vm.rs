//! A game's VM, and the conversion of the data in it.

use std::{
    cell::{Ref, RefCell, RefMut},
    rc::Rc,
};

use mlua::{Error, Function, Lua, Table, Value, WeakLua};
use serde_json::Value as Json;

use crate::{
    Cause, Result,
    budget::{Budget, Faults},
    data::{KnownTables, NotPlain, Strictness, from_json, measured_json},
    lua::{OUT_OF_MEMORY, Prelude, raw, thrown_message},
};

pub(crate) struct Vm {
    /// The VM holds the bindings, which hold the game.
    lua: WeakLua,
    prelude: Prelude,
    known_tables: RefCell<KnownTables>,
}

impl Vm {
    pub(super) fn new(lua: &Lua, budget: &Budget) -> Result<Self> {
        Ok(Self {
            lua: lua.weak(),
            prelude: Prelude::load(lua, caught(lua, &budget.faults)?, on_error(lua, &budget.faults)?)?,
            known_tables: RefCell::default(),
        })
    }

    pub(crate) fn lua(&self) -> Lua {
        self.lua.upgrade()
    }

    pub(crate) fn prelude(&self) -> &Prelude {
        &self.prelude
    }

    pub(crate) fn known_tables(&self) -> Ref<'_, KnownTables> {
        self.known_tables.borrow()
    }

    pub(crate) fn known_tables_mut(&self) -> RefMut<'_, KnownTables> {
        self.known_tables.borrow_mut()
    }

    pub(crate) fn new_table(&self) -> Result<Table> {
        self.lua().create_table()
    }

    pub(crate) fn to_json(&self, value: &Value, strictness: Strictness) -> Result<Result<Json, NotPlain>> {
        Ok(measured_json(&self.lua(), &self.known_tables(), value, strictness)?.map(|(json, _)| json))
    }

    /// For a person or a bot to read.
    pub(crate) fn readable(&self, value: &Value) -> Result<Json> {
        Ok(self.to_json(value, Strictness::Readable)?.unwrap_or_default())
    }

    pub(crate) fn to_lua(&self, json: &Json) -> Result<Value> {
        from_json(&self.lua(), json)
    }
}

/// What `pcall` hands back for an error. A fault, a spent budget or a lack of memory is thrown on instead.
fn caught(lua: &Lua, faults: &Rc<Faults>) -> Result<Function> {
    let faults = faults.clone();
    lua.create_function(move |lua, error: Value| {
        let text = thrown_message(&error);
        if text == OUT_OF_MEMORY {
            faults.record(&raw::frames(lua), &text, Cause::Error);
        }
        match error {
            _ if faults.is_raised() => Err(Error::runtime(text)),
            Value::Error(_) => lua.create_string(text).map(Value::String),
            _ => Ok(error),
        }
    })
}

/// Is given each error that no script catches.
fn on_error(lua: &Lua, faults: &Rc<Faults>) -> Result<Function> {
    let faults = faults.clone();
    lua.create_function(move |lua, error: Value| {
        faults.record_uncaught(lua, &thrown_message(&error));
        Ok(())
    })
}
