//! Work on whole tables that would be several times slower through mlua's handles.

use coinop_world::HOT_FIELDS;
use mlua::{Error, Function, Lua, Table, Value, ffi};

use super::{TableKey, entity_number, text_at};
use crate::Result;

/// A table's keys in the order of `pairs`, with `extra` among them unless it is nil. With `first_only`, just the
/// first. An entity's numbers that the engine moves are left out, since whether its table holds them is an accident.
pub(crate) fn ordered_keys(lua: &Lua, table: &Table, extra: Value, first_only: bool) -> Result<Table> {
    const TABLE: i32 = 1;
    const EXTRA: i32 = 2;
    const FOUND: i32 = 3;
    let mut orderly = true;
    // SAFETY: the stack is given room, and is laid out as the constants say. FOUND keeps every string alive.
    let keys = unsafe {
        lua.exec_raw((table, extra), |state| {
            ffi::lua_rawcheckstack(state, 6);
            ffi::lua_createtable(state, 8, 0);
            let is_entity = entity_number(state, TABLE).is_some();
            let mut keys = Vec::new();
            let mut take_top = || {
                let key = match ffi::lua_type(state, -1) {
                    ffi::LUA_TNIL | ffi::LUA_TLIGHTUSERDATA => return ffi::lua_pop(state, 1),
                    ffi::LUA_TNUMBER => Some(TableKey::Number(ffi::lua_tonumber(state, -1))),
                    ffi::LUA_TSTRING => Some(TableKey::Text(text_at(state, -1))),
                    ffi::LUA_TTABLE => entity_number(state, -1).map(|number| TableKey::Entity(number as u64)),
                    ffi::LUA_TBOOLEAN => Some(TableKey::Bool(ffi::lua_toboolean(state, -1) != 0)),
                    _ => None,
                };
                orderly &= key.is_some();
                let is_hot = |key: &TableKey| {
                    is_entity && HOT_FIELDS.iter().any(|hot| *key == TableKey::Text(hot.as_bytes()))
                };
                let Some(key) = key.filter(|key| !is_hot(key)) else { return ffi::lua_pop(state, 1) };
                keys.push((key, keys.len() as i32 + 1));
                ffi::lua_rawseti_(state, FOUND, keys.len() as i32);
            };
            ffi::lua_pushvalue(state, EXTRA);
            take_top();
            let mut cursor = ffi::lua_rawiter(state, TABLE, 0);
            while cursor >= 0 {
                ffi::lua_pop(state, 1);
                take_top();
                cursor = ffi::lua_rawiter(state, TABLE, cursor);
            }
            if first_only {
                keys = keys.into_iter().min().into_iter().collect();
            }
            keys.sort_unstable();
            keys.dedup_by_key(|(key, _)| *key);
            ffi::lua_createtable(state, keys.len() as i32, 0);
            for (place, (_, found)) in keys.iter().enumerate() {
                ffi::lua_rawgeti_(state, FOUND, *found);
                ffi::lua_rawseti_(state, -2, place as i32 + 1);
            }
            ffi::lua_replace(state, 1);
            ffi::lua_settop(state, 1);
        })?
    };
    if orderly {
        Ok(keys)
    } else {
        Err(Error::runtime(
            "this table has a table or a function as a key, so it has no order to loop in; use numbers, strings \
             or entities as keys",
        ))
    }
}

/// A function that makes a table read-only, and returns it. Luau's own refuses one whose metatable is protected.
pub(crate) fn freezer(lua: &Lua) -> Result<Function> {
    unsafe extern "C-unwind" fn freeze_one(state: *mut ffi::lua_State) -> std::ffi::c_int {
        // SAFETY: Luau calls this where errors may be raised, and the argument is checked before it is used.
        unsafe {
            ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
            ffi::lua_setreadonly(state, 1, 1);
            ffi::lua_settop(state, 1);
        }
        1
    }
    // SAFETY: `freeze_one` leaves the one result that it declares.
    unsafe { lua.create_c_function(freeze_one) }
}

/// Makes read-only every table that `root` reaches, and appends those that were not
/// read-only before to `frozen`. Returns whether there was an entity among those.
pub(crate) fn freeze(lua: &Lua, frozen: &Table, root: &Table) -> Result<bool> {
    let mut any_entity = false;
    // SAFETY: the list is at 1 and holds only tables, the stack is given room, and each step pops what it pushes.
    unsafe {
        lua.exec_raw::<()>((frozen, root), |state| {
            ffi::lua_rawcheckstack(state, 4);
            let mut count = ffi::lua_objlen_(state, 1);
            let mut next = count;
            freeze_top(state, &mut count);
            while next < count {
                next += 1;
                ffi::lua_rawgeti_(state, 1, next);
                any_entity = any_entity || entity_number(state, -1).is_some();
                freeze_children(state, &mut count);
                ffi::lua_pop(state, 1);
            }
        })?;
    }
    Ok(any_entity)
}

unsafe fn freeze_children(state: *mut ffi::lua_State, count: &mut i32) {
    // SAFETY: a table is on top; the value and then the key of each step are popped.
    unsafe {
        let mut cursor = ffi::lua_rawiter(state, -1, 0);
        while cursor >= 0 {
            freeze_top(state, count);
            ffi::lua_pop(state, 1);
            cursor = ffi::lua_rawiter(state, -1, cursor);
        }
    }
}

/// Pops the top value.
unsafe fn freeze_top(state: *mut ffi::lua_State, count: &mut i32) {
    // SAFETY: the list is at 1, and there is a value above it.
    unsafe {
        if ffi::lua_type(state, -1) == ffi::LUA_TTABLE && ffi::lua_getreadonly(state, -1) == 0 {
            ffi::lua_setreadonly(state, -1, 1);
            *count += 1;
            ffi::lua_rawseti_(state, 1, *count);
        } else {
            ffi::lua_pop(state, 1);
        }
    }
}

/// Makes the tables in `frozen` writable again, and empties it.
pub(crate) fn thaw(lua: &Lua, frozen: &Table) -> Result<()> {
    // SAFETY: the list is at 1, and a value is only touched if it is a table.
    unsafe {
        lua.exec_raw(frozen, |state| {
            for index in 1..=ffi::lua_objlen_(state, 1) {
                if ffi::lua_rawgeti_(state, 1, index) == ffi::LUA_TTABLE {
                    ffi::lua_setreadonly(state, -1, 0);
                }
                ffi::lua_pop(state, 1);
            }
            ffi::lua_cleartable(state, 1);
        })
    }
}

/// The locals that a function has captured, by name.
pub(crate) fn upvalues(lua: &Lua, function: &Function) -> Result<Vec<(String, Value)>> {
    let mut names = Vec::new();
    // SAFETY: the function is at 1, each step makes room for the value that it pushes, and a name is copied at once.
    let values: mlua::MultiValue = unsafe {
        lua.exec_raw(function, |state| {
            for index in 1.. {
                ffi::lua_rawcheckstack(state, 1);
                let name = ffi::lua_getupvalue(state, 1, index);
                if name.is_null() {
                    break;
                }
                names.push(std::ffi::CStr::from_ptr(name).to_string_lossy().into_owned());
            }
            ffi::lua_remove(state, 1);
        })?
    };
    Ok(names.into_iter().zip(values).collect())
}
