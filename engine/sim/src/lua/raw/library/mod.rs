//! Stands in for the functions of Luau's library that could run long without looking at the interrupt hook, or
//! whose results depend on the machine.
//!
//! Each has Luau's own function as its upvalue, and hands over to that where it can.

mod directive;
mod format;
mod strings;
mod tables;
#[cfg(test)]
mod tests;

use std::{
    ffi::{CStr, c_int},
    mem,
    sync::atomic::{AtomicPtr, Ordering::Relaxed},
};

use mlua::{Function, Lua, Table, ffi};

use crate::Result;

const REPLACEMENTS: [(&str, &CStr, ffi::lua_CFunction); 12] = [
    ("bit32", c"arshift", shift),
    ("bit32", c"lshift", shift),
    ("bit32", c"rshift", shift),
    ("string", c"find", strings::find),
    ("string", c"format", format::format),
    ("string", c"gmatch", strings::search),
    ("string", c"gsub", strings::gsub),
    ("string", c"match", strings::search),
    ("string", c"rep", strings::rep),
    ("table", c"concat", tables::concat),
    ("table", c"move", tables::move_entries),
    ("table", c"sort", tables::sort),
];

/// Puts the functions into the `bit32`, `string` and `table` of `library`.
pub(crate) fn replace_library_functions(lua: &Lua, library: &Table) -> Result<()> {
    for (table, name, replacement) in REPLACEMENTS {
        let key = name.to_string_lossy();
        let original: Function = lua.globals().get::<Table>(table)?.get(&*key)?;
        // SAFETY: the original is on the stack, the name is static, and each replacement keeps the C API's rules.
        let function: Function = unsafe {
            lua.exec_raw(original, |state| ffi::lua_pushcclosured(state, replacement, name.as_ptr(), 1))?
        };
        library.get::<Table>(table)?.raw_set(&*key, function)?;
    }
    Ok(())
}

/// Runs Luau's own function on the present arguments.
///
/// # Safety
/// One of the replacements must be running.
unsafe fn call_original(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: as the caller promises; none of the originals has upvalues of its own.
    unsafe {
        match ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)) {
            Some(original) => original(state),
            None => 0,
        }
    }
}

/// Calls the interrupt hook if it is set, as the VM does in a loop.
///
/// # Safety
/// This must be the VM's own thread, at a point where errors may be raised.
unsafe fn allow_interrupt(state: *mut ffi::lua_State) {
    type Hook = Option<unsafe extern "C-unwind" fn(*mut ffi::lua_State, c_int)>;
    // SAFETY: as the caller promises. The field is a nullable function pointer, which another thread may set.
    unsafe {
        let field = (&raw mut (*ffi::lua_callbacks(state)).interrupt).cast::<*mut ()>();
        if let Some(hook) = mem::transmute::<*mut (), Hook>(AtomicPtr::from_ptr(field).load(Relaxed)) {
            hook(state, -1);
        }
    }
}

/// The argument at `index` as text. A number is turned into text in its place.
///
/// # Safety
/// Errors must be allowed, and the argument must stay where it is while the bytes are in use.
unsafe fn text_argument<'a>(state: *mut ffi::lua_State, index: c_int) -> &'a [u8] {
    let mut length = 0;
    // SAFETY: as the caller promises; Luau never moves a string.
    unsafe {
        let start = ffi::luaL_checklstring(state, index, &mut length);
        std::slice::from_raw_parts(start.cast(), length)
    }
}

/// A count that is NaN or out of range becomes the least `int`. Luau would negate that, which is undefined.
unsafe extern "C-unwind" fn shift(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with room on the stack.
    unsafe {
        if ffi::lua_tointeger_(state, 2) == c_int::MIN {
            ffi::lua_pushnumber(state, -32.0);
            ffi::lua_replace(state, 2);
        }
        call_original(state)
    }
}
