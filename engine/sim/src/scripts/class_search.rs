//! Finds the tables that one pack's modules hold, in their fields or their locals. Any of them may be a metatable.

use std::collections::VecDeque;

use mlua::{Function, Lua, Table, Value};
use rustc_hash::FxHashSet;

use crate::{Result, limits::MAX_CLASS_SEARCH, lua::raw};

/// A longer name is not given, which also bounds how deep the search goes.
const MAX_NAME_BYTES: usize = 256;
/// A list that is longer than this is data, and takes long to look through.
const MAX_LIST_LENGTH: usize = 1000;

/// One way to a table or a function. A table may be found by several, of which the first is the shortest.
pub(super) struct Found {
    /// `pack:module/field`, or `pack:scripts/file.lua local name/field`.
    pub(super) name: String,
    pub(super) value: Value,
    /// Whether another pack can get there from `require`. The name is then a module's, followed by fields.
    pub(super) is_public: bool,
}

struct Search<'a> {
    lua: &'a Lua,
    /// What the source of each of the pack's own functions begins with.
    chunk_prefix: String,
    waiting: VecDeque<Found>,
    names: FxHashSet<String>,
    /// The name and the address of each local that has been met. Most are met in many functions.
    locals: FxHashSet<(String, usize)>,
}

/// Gives the tables, nearest first. `is_foreign` is asked about the address of each, and such a one is left alone.
pub(super) fn find_tables(
    lua: &Lua,
    pack: &str,
    modules: Vec<Found>,
    is_foreign: &dyn Fn(usize) -> bool,
) -> Result<Vec<Found>> {
    let mut search = Search {
        lua,
        chunk_prefix: format!("={pack}:"),
        waiting: VecDeque::new(),
        names: FxHashSet::default(),
        locals: FxHashSet::default(),
    };
    for module in modules {
        search.add(module);
    }
    let mut entered = FxHashSet::default();
    let mut tables = Vec::new();
    while let Some(found) = search.waiting.pop_front() {
        let address = found.value.to_pointer().addr();
        match &found.value {
            Value::Function(function) if entered.insert(address) => {
                search.add_locals(&found.name, function)?
            }
            Value::Table(table) if !is_foreign(address) => {
                if entered.insert(address) {
                    search.add_fields(&found, table)?;
                }
                tables.push(found);
            }
            _ => {}
        }
    }
    Ok(tables)
}

/// What is read-only while modules load is the engine's, another pack's, or the state.
fn can_hold_a_class(value: &Value) -> bool {
    value.is_function() || value.as_table().is_some_and(|table| !table.is_readonly())
}

impl Search<'_> {
    fn add(&mut self, found: Found) {
        let has_room = self.names.len() < MAX_CLASS_SEARCH && found.name.len() <= MAX_NAME_BYTES;
        if has_room && can_hold_a_class(&found.value) && self.names.insert(found.name.clone()) {
            self.waiting.push_back(found);
        }
    }

    fn add_fields(&mut self, parent: &Found, table: &Table) -> Result<()> {
        if table.raw_len() > MAX_LIST_LENGTH || self.names.len() >= MAX_CLASS_SEARCH {
            return Ok(());
        }
        let mut keys = Vec::new();
        table.for_each(|key: Value, value: Value| {
            if can_hold_a_class(&value)
                && let Some(key) = key.as_string().and_then(|key| key.to_str().ok())
                && key.len() <= MAX_NAME_BYTES
                && !key.contains('/')
            {
                keys.push(key.to_owned());
            }
            Ok(())
        })?;
        keys.sort_unstable();
        for key in keys {
            let value = table.raw_get(key.as_str())?;
            self.add(Found { name: format!("{}/{key}", parent.name), value, is_public: parent.is_public });
        }
        Ok(())
    }

    /// A local is named after its file, so that the name holds whichever functions come to use it.
    fn add_locals(&mut self, function_name: &str, function: &Function) -> Result<()> {
        let source = function.info().source.unwrap_or_default();
        // Another pack's function would lead to that pack's private tables.
        if !source.starts_with(&self.chunk_prefix) {
            return Ok(());
        }
        for (local, value) in raw::upvalues(self.lua, function)? {
            let mut name = format!("{} local {local}", &source[1..]);
            if !can_hold_a_class(&value) || !self.locals.insert((name.clone(), value.to_pointer().addr())) {
                continue;
            }
            // A function that makes classes gives each the same local.
            if self.names.contains(&name) {
                name = format!("{function_name} local {local}");
            }
            self.add(Found { name, value, is_public: false });
        }
        Ok(())
    }
}
