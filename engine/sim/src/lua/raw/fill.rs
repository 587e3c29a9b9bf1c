//! Writes many entries into many tables, without a handle for each.

use std::ffi::c_int;

use mlua::{Lua, Table, ffi};
use serde::{Deserialize, Serialize};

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
