//! Answers the queries that crowds make without mlua's handles, which cost several times what most of them do.

use std::{
    ffi::c_int,
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
};

use coinop_world::EntityId;
use mlua::{Function, LightUserData, Lua, ffi};

use super::{TablesById, text_at};
use crate::Result;

/// The most numbers that a query takes.
const MAX_NUMBERS: usize = 4;

/// What a query found.
pub(crate) enum Found {
    List(Vec<EntityId>),
    One(Option<EntityId>),
    Count(usize),
}

/// Given a query's numbers and its tag, it gives what it found and the tables of that scene, or nothing to leave the call
/// to the usual function. It must change nothing.
pub(crate) type QuickQuery = Box<dyn Fn(&[f64], Option<&[u8]>) -> Option<(Found, Rc<TablesById>)>>;

struct Shortcut {
    numbers: usize,
    query: QuickQuery,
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
    // SAFETY: the three values become the upvalues that `call` expects, and the last keeps what the second points at.
    unsafe { lua.exec_raw((usual, address, owner), |state| ffi::lua_pushcclosure(state, call, 3)) }
}

unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with its own thread, on which there is room for 20 values. Nothing here needs dropping
    // when the usual function raises an error.
    unsafe {
        let arguments = ffi::lua_gettop(state);
        if push_answer(state) {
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
unsafe fn push_answer(state: *mut ffi::lua_State) -> bool {
    // SAFETY: the upvalues are as `with_quick_query` made them, and each value is read as the type that it has.
    unsafe {
        let shortcut = &*ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(2)).cast::<Shortcut>();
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
        let Ok(Some((found, tables))) = answer else { return false };
        match found {
            Found::Count(count) => ffi::lua_pushnumber(state, count as f64),
            Found::One(None) => ffi::lua_pushnil(state),
            Found::One(Some(id)) => {
                return tables.push_list(state, &[id]) && ffi::lua_rawgeti_(state, -1, 1) == ffi::LUA_TTABLE;
            }
            Found::List(ids) => return tables.push_list(state, &ids),
        }
        true
    }
}
