//! Joining, moving and sorting, in ways that can be interrupted.

use std::{ffi::c_int, mem};

use mlua::ffi;

use super::{allow_interrupt, call_original};
use crate::limits::MAX_MOVED_ENTRIES;

// Luau sorts lists within these bounds in a fraction of a second, so it is left to compare them itself.
const MAX_QUICK_NUMBERS: usize = 500_000;
const MAX_QUICK_STRINGS: usize = 100_000;
const MAX_QUICK_STRING_BYTES: usize = 16 << 20;

pub(super) unsafe extern "C-unwind" fn concat(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with room on the stack, where errors may be raised. The separator and the buffer
    // stay on the stack, and adding an entry pops it.
    unsafe {
        let mut separator_length = 0;
        let separator = ffi::luaL_optlstring(state, 2, c"".as_ptr(), &mut separator_length);
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        let first = ffi::luaL_optinteger_(state, 3, 1);
        let last = ffi::luaL_optinteger_(state, 4, ffi::lua_objlen_(state, 1));
        let mut buffer: ffi::luaL_Strbuf = mem::zeroed();
        ffi::luaL_buffinit(state, &mut buffer);
        for index in first..=last {
            if !matches!(ffi::lua_rawgeti_(state, 1, index), ffi::LUA_TSTRING | ffi::LUA_TNUMBER) {
                let message = c"invalid value (%s) at index %d in table for 'concat'";
                ffi::luaL_error(state, message.as_ptr(), ffi::luaL_typename(state, -1), index);
            }
            ffi::luaL_addvalue(&mut buffer);
            if index < last && separator_length > 0 {
                ffi::luaL_addlstring(&mut buffer, separator, separator_length);
            }
            allow_interrupt(state);
        }
        ffi::luaL_pushresult(&mut buffer);
    }
    1
}

/// Luau is quick when the entries land in or just after a list. Elsewhere each one may rebuild the whole table.
pub(super) unsafe extern "C-unwind" fn move_entries(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with room on the stack, where errors may be raised. Both tables are checked.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        let [first, last, to] = [2, 3, 4].map(|index| ffi::luaL_checkinteger_(state, index));
        let target = if ffi::lua_isnoneornil(state, 5) == 0 { 5 } else { 1 };
        ffi::luaL_checktype(state, target, ffi::LUA_TTABLE);
        if last < first {
            return call_original(state);
        }
        let span = last.saturating_sub(first);
        if span >= MAX_MOVED_ENTRIES {
            let message = c"`table.move` was given too long a range; the limit is %d entries";
            ffi::luaL_error(state, message.as_ptr(), MAX_MOVED_ENTRIES);
        }
        let wraps_round = to.checked_add(span).is_none();
        if wraps_round || (1..=ffi::lua_objlen_(state, target) + 1).contains(&to) {
            return call_original(state);
        }
        let would_overwrite = first < to && to <= last && ffi::lua_rawequal(state, 1, target) != 0;
        for step in 0..=span {
            let offset = if would_overwrite { span - step } else { step };
            ffi::lua_rawgeti_(state, 1, first + offset);
            ffi::lua_rawseti_(state, target, to + offset);
            allow_interrupt(state);
        }
        ffi::lua_pushvalue(state, target);
    }
    1
}

/// A script's own comparison can be interrupted. Luau's cannot, and nor can a function of the library.
pub(super) unsafe extern "C-unwind" fn sort(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with room on the stack, where errors may be raised. The second argument becomes
    // the upvalue of the closure that takes its place.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(state, 2);
        if ffi::lua_iscfunction(state, 2) != 0 || ffi::lua_isnil(state, 2) != 0 && !is_quick_to_sort(state) {
            ffi::lua_pushcclosure(state, compare, 1);
        }
        call_original(state)
    }
}

/// # Safety
/// There must be a table at 1, and a free slot on the stack.
unsafe fn is_quick_to_sort(state: *mut ffi::lua_State) -> bool {
    // SAFETY: as the caller promises; what is pushed is popped.
    unsafe {
        let length = ffi::lua_objlen(state, 1);
        // Where the others are not numbers too, the first comparison fails.
        let starts_with_number = ffi::lua_rawgeti_(state, 1, 1) == ffi::LUA_TNUMBER;
        ffi::lua_pop(state, 1);
        if starts_with_number {
            return length <= MAX_QUICK_NUMBERS;
        }
        let mut bytes = 0;
        length <= MAX_QUICK_STRINGS
            && (1..=length as c_int).all(|index| {
                let is_string = ffi::lua_rawgeti_(state, 1, index) == ffi::LUA_TSTRING;
                bytes += ffi::lua_objlen(state, -1);
                ffi::lua_pop(state, 1);
                is_string && bytes <= MAX_QUICK_STRING_BYTES
            })
    }
}

/// Compares with the function that is its upvalue, or else with `<`.
unsafe extern "C-unwind" fn compare(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: only Luau's sort calls this, with two values and room on the stack.
    unsafe {
        allow_interrupt(state);
        if ffi::lua_isnil(state, ffi::lua_upvalueindex(1)) != 0 {
            ffi::lua_pushboolean(state, ffi::lua_lessthan(state, 1, 2));
        } else {
            ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
            ffi::lua_insert(state, 1);
            ffi::lua_call(state, 2, 1);
        }
    }
    1
}
