//! The code in modules' tables, as it was when they had loaded.
//!
//! Entities are shared, so a mod can reach the class of an object that it finds on one. What it writes there must not
//! outlast it, or the game would go on running that code, and be blamed for it.

use mlua::{Lua, Table, Value};

use crate::Result;

pub(super) struct LoadedCode {
    /// For each table, one that has only its code, and the same metatable. Handles are few, so they wait in Lua.
    by_table: Table,
}

impl LoadedCode {
    pub(super) fn new(lua: &Lua) -> Result<Self> {
        Ok(Self { by_table: lua.create_table()? })
    }

    pub(super) fn keep(&self, lua: &Lua, table: &Table) -> Result<()> {
        if !self.by_table.raw_get::<Value>(table)?.is_nil() {
            return Ok(());
        }
        let code = lua.create_table()?;
        table.for_each(
            |key: Value, value: Value| {
                if is_code(&key, &value) { code.raw_set(key, value) } else { Ok(()) }
            },
        )?;
        code.set_metatable(table.metatable())?;
        self.by_table.raw_set(table, code)
    }

    pub(super) fn put_back(&self) -> Result<()> {
        self.by_table.for_each(|table: Table, code: Table| {
            table.for_each(|key: Value, value: Value| {
                // A constructor may have made the class its own `__index`.
                let is_foreign = is_code(&key, &value) && value.as_table() != Some(&table);
                if is_foreign { table.raw_set(key, Value::Nil) } else { Ok(()) }
            })?;
            code.for_each(|key: Value, value: Value| table.raw_set(key, value))?;
            table.set_metatable(code.metatable())
        })
    }
}

fn is_code(key: &Value, value: &Value) -> bool {
    value.is_function() || key.as_string().is_some_and(|name| name.as_bytes().starts_with(b"__"))
}
