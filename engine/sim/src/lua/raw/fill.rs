//! Empties and fills many tables, without a handle for each.

use std::ffi::c_int;

use coinop_world::HOT_FIELDS;
use mlua::{Lua, Table, ffi};
use serde::{Deserialize, Serialize};

use super::{
    ValueView,
    layout::{KEY_TYPE, RawTable},
    view_tables,
};
use crate::Result;

const TABLES: c_int = 1;
const TEXTS: c_int = 2;
const FILLED: c_int = 3;

/// A key or a value of plain data. Texts and tables are numbered from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Atom {
    Bool(bool),
    Number(f64),
    Text(u32),
    Table(u32),
}

/// Gives each table in the list `tables` its entries. `texts` is the list of their strings.
pub(crate) fn fill_tables<'a>(
    lua: &Lua,
    tables: &Table,
    texts: &Table,
    entries: impl Iterator<Item = &'a [[Atom; 2]]>,
) -> Result<()> {
    // SAFETY: the stack is given room and is laid out as the constants say, and only a table is written to.
    unsafe {
        lua.exec_raw((tables, texts), |state| {
            ffi::lua_rawcheckstack(state, 3);
            for (entries, place) in entries.zip(1..).filter(|(entries, _)| !entries.is_empty()) {
                if ffi::lua_rawgeti_(state, TABLES, place) == ffi::LUA_TTABLE {
                    for [key, value] in entries {
                        push(state, *key);
                        push(state, *value);
                        ffi::lua_rawset(state, FILLED);
                    }
                }
                ffi::lua_pop(state, 1);
            }
        })
    }
}

/// Leaves each entity's table in `by_id` only its number and its [`HOT_FIELDS`]. None of them may have a list.
pub(crate) fn clear_own_fields(lua: &Lua, by_id: &Table) -> Result<()> {
    let names = lua.create_sequence_from(HOT_FIELDS)?;
    let mut hot = Vec::new();
    let mut tables: Vec<*const RawTable> = Vec::new();
    view_tables(lua, [&names, by_id].into_iter(), |views| {
        for value in views.iter().flat_map(|view| view.values()) {
            match value {
                ValueView::Text(name) => hot.push(name.address()),
                ValueView::Table(table) => tables.push(table.0),
                _ => {}
            }
        }
    });
    for table in tables {
        // SAFETY: `by_id` keeps the table alive, and it has that many nodes. A node with a value has a key. Luau too
        // removes an entry by making its value nil, and so the empty node that tables share is never written.
        unsafe {
            for slot in 0..1 << (*table).log_of_nodes {
                let node = (*table).nodes.add(slot);
                let is_kept = || match (*node).key_type_and_next & KEY_TYPE {
                    ffi::LUA_TLIGHTUSERDATA => true,
                    ffi::LUA_TSTRING => hot.contains(&(*node).key.string.addr()),
                    _ => false,
                };
                if (*node).value_type != ffi::LUA_TNIL && !is_kept() {
                    (*node).value_type = ffi::LUA_TNIL;
                }
            }
        }
    }
    Ok(())
}

#[inline(always)]
unsafe fn push(state: *mut ffi::lua_State, atom: Atom) {
    // SAFETY: the two lists are in their places, and there is room for a value.
    unsafe {
        match atom {
            Atom::Bool(value) => ffi::lua_pushboolean(state, value.into()),
            Atom::Number(number) => ffi::lua_pushnumber(state, number),
            Atom::Text(text) => _ = ffi::lua_rawgeti_(state, TEXTS, text as c_int + 1),
            Atom::Table(table) => _ = ffi::lua_rawgeti_(state, TABLES, table as c_int + 1),
        }
    }
}
