//! Hands entities' tables to scripts without mlua's handles, which cost several times what most queries do.

use std::{
    ffi::{CStr, c_int, c_void},
    panic::{AssertUnwindSafe, catch_unwind},
};

use coinop_world::EntityId;
use mlua::{Function, LightUserData, Lua, Table, ffi};

use super::text_at;
use crate::Result;

/// In the registry: each scene's table of entities, by its address. It keeps none of them alive.
const SCENES: &CStr = c"entity tables";
/// The most numbers that a query takes.
const MAX_NUMBERS: usize = 4;

/// What a query found.
pub(crate) enum Found {
    List(Vec<EntityId>),
    One(Option<EntityId>),
    Count(usize),
}

/// Given a query's numbers and its tag, it gives the address of a table from [`new_entity_tables`] and what it found
/// there, or nothing to leave the call to the usual function. It must change nothing, and may not use the VM.
pub(crate) type QuickQuery = Box<dyn Fn(&[f64], Option<&[u8]>) -> Option<(*const c_void, Found)>>;

struct Shortcut {
    numbers: usize,
    query: QuickQuery,
}

/// For the table of each of a scene's entities, by id.
pub(crate) fn new_entity_tables(lua: &Lua) -> Result<Table> {
    let tables = lua.create_table()?;
    scenes(lua)?.raw_set(LightUserData(tables.to_pointer().cast_mut()), &tables)?;
    Ok(tables)
}

fn scenes(lua: &Lua) -> Result<Table> {
    let name = SCENES.to_string_lossy();
    if let Some(scenes) = lua.named_registry_value(&name)? {
        return Ok(scenes);
    }
    let scenes = lua.create_table()?;
    scenes.set_metatable(Some(lua.create_table_from([("__mode", "v")])?))?;
    lua.set_named_registry_value(&name, &scenes)?;
    Ok(scenes)
}

/// A list of entities' tables, with `false` for each that has none yet, and the places of those, counted from 0.
pub(crate) fn list_tables(lua: &Lua, tables: &Table, ids: &[EntityId]) -> Result<(Table, Vec<usize>)> {
    let mut missing = Vec::new();
    // SAFETY: the table is at 1, mlua leaves room for the two values that are pushed, and the list takes its place.
    let list = unsafe {
        lua.exec_raw(tables, |state| {
            ffi::lua_createtable(state, ids.len() as c_int, 0);
            for (place, id) in ids.iter().enumerate() {
                if !push_table(state, 1, *id) {
                    ffi::lua_pop(state, 1);
                    ffi::lua_pushboolean(state, 0);
                    missing.push(place);
                }
                ffi::lua_rawseti_(state, 2, place as c_int + 1);
            }
            ffi::lua_replace(state, 1);
        })?
    };
    Ok((list, missing))
}

/// A function that takes so many numbers and then perhaps a tag. It tries `query`, and otherwise calls `usual`.
pub(crate) fn with_quick_query(
    lua: &Lua,
    usual: Function,
    numbers: usize,
    query: QuickQuery,
) -> Result<Function> {
    assert!(numbers <= MAX_NUMBERS);
    let shortcut = Box::new(Shortcut { numbers, query });
    let address = LightUserData((&raw const *shortcut).cast_mut().cast());
    let owner = lua.create_any_userdata(shortcut)?;
    // SAFETY: the four values become the upvalues that `call` expects, and the last keeps what the third points at.
    unsafe {
        lua.exec_raw((usual, scenes(lua)?, address, owner), |state| ffi::lua_pushcclosure(state, call, 4))
    }
}

unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with its own thread, on which there is room for 20 values. Nothing here needs dropping
    // when the usual function raises an error.
    unsafe {
        let arguments = ffi::lua_gettop(state);
        if push_answer(state, arguments) {
            return 1;
        }
        ffi::lua_settop(state, arguments);
        ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
        ffi::lua_insert(state, 1);
        ffi::lua_call(state, arguments, 1);
        1
    }
}

/// Leaves the answer on top, if there is a quick one.
///
/// # Safety
/// Only for [`call`].
unsafe fn push_answer(state: *mut ffi::lua_State, arguments: c_int) -> bool {
    // SAFETY: the upvalues are as `with_quick_query` made them, and each value is read as the type that it has.
    unsafe {
        let shortcut = &*ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(3)).cast::<Shortcut>();
        let mut numbers = [0.0; MAX_NUMBERS];
        for (index, number) in (1..).zip(&mut numbers[..shortcut.numbers]) {
            if ffi::lua_type(state, index) != ffi::LUA_TNUMBER {
                return false;
            }
            *number = ffi::lua_tonumber(state, index);
        }
        let index = shortcut.numbers as c_int + 1;
        let tag = match ffi::lua_type(state, index) {
            ffi::LUA_TSTRING => Some(text_at(state, index)),
            ffi::LUA_TNIL | ffi::LUA_TNONE => None,
            _ => return false,
        };
        // A panic cannot pass through native code. It comes again in the usual function, where it can.
        let answer = catch_unwind(AssertUnwindSafe(|| (shortcut.query)(&numbers[..shortcut.numbers], tag)));
        let Ok(Some((tables, found))) = answer else { return false };
        if ffi::lua_rawgetptagged(state, ffi::lua_upvalueindex(2), tables, 0) != ffi::LUA_TTABLE {
            return false;
        }
        let tables = arguments + 1;
        match found {
            Found::Count(count) => ffi::lua_pushnumber(state, count as f64),
            Found::One(None) => ffi::lua_pushnil(state),
            Found::One(Some(id)) => return push_table(state, tables, id),
            Found::List(ids) => {
                ffi::lua_createtable(state, ids.len() as c_int, 0);
                for (place, id) in (1..).zip(ids) {
                    if !push_table(state, tables, id) {
                        return false;
                    }
                    ffi::lua_rawseti_(state, tables + 1, place);
                }
            }
        }
        true
    }
}

/// Pushes one value, and says whether it is the entity's table.
///
/// # Safety
/// There must be a table at `tables`, which must be positive, and room on the stack.
#[inline(always)]
unsafe fn push_table(state: *mut ffi::lua_State, tables: c_int, id: EntityId) -> bool {
    // SAFETY: as the caller promises.
    let kind = unsafe {
        match c_int::try_from(id.0) {
            Ok(key) => ffi::lua_rawgeti_(state, tables, key),
            Err(_) => {
                ffi::lua_pushnumber(state, id.0.into());
                ffi::lua_rawget(state, tables)
            }
        }
    };
    kind == ffi::LUA_TTABLE
}
