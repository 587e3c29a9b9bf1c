//! Native code for the functions that are found at work. Compiling all would take longer than the rest of a launch
//! or a reload, and most never run for long enough to gain by it.

use mlua::{Function, Lua, ffi};

use crate::Result;

/// How far down the stack a sample looks.
const MAX_LEVELS: std::ffi::c_int = 8;

/// In the registry.
const SAMPLED: &std::ffi::CStr = c"sampled";

/// Luau leaves a chunk's own code interpreted, since that runs once, so this is a function within one.
const CALLER: &str = "return function(ask) local is_native = ask() return is_native end";

/// Notes the innermost function on the stack that is still interpreted. What it calls, such as an entity's `__newindex`,
/// may take most of the time only because it is.
///
/// # Safety
/// This must be the VM's own thread, at a point where errors may be raised.
pub(super) unsafe fn sample(state: *mut ffi::lua_State) {
    // SAFETY: as the caller promises; the record is plain C data, and each function that is pushed is stored or popped.
    unsafe {
        ffi::lua_rawcheckstack(state, 2);
        for level in 0..MAX_LEVELS {
            if ffi::lua_getinfo(state, level, c"f".as_ptr(), &mut std::mem::zeroed()) == 0 {
                return;
            }
            if ffi::lua_iscfunction(state, -1) == 0 && ffi::lua_incustomexecution(state, level) == 0 {
                return ffi::lua_rawsetfield(state, ffi::LUA_REGISTRYINDEX, SAMPLED.as_ptr());
            }
            ffi::lua_pop(state, 1);
        }
    }
}

/// The function that the watchdog last found running.
pub(crate) fn sampled(lua: &Lua) -> Result<Option<Function>> {
    lua.named_registry_value(&SAMPLED.to_string_lossy())
}

/// Compiles the functions within it too, and none twice. Where there is no such compiler, they stay interpreted.
pub(crate) fn make_native(lua: &Lua, function: &Function) -> Result<()> {
    // SAFETY: the function is at 1, and mlua has set the compiler up wherever it is supported.
    unsafe {
        lua.exec_raw(function, |state| {
            if ffi::luau_codegen_supported() != 0 && ffi::lua_iscfunction(state, 1) == 0 {
                ffi::luau_codegen_compile(state, 1);
            }
        })
    }
}

/// Luau says nothing when it cannot compile, as on a processor that it does not know, so this tries a function.
pub(crate) fn runs_native_code(lua: &Lua) -> Result<bool> {
    let caller = lua.load(CALLER).eval()?;
    make_native(lua, &caller)?;
    caller.call(caller_is_native(lua)?)
}

/// A function that says whether the one that called it runs as native code.
fn caller_is_native(lua: &Lua) -> Result<Function> {
    unsafe extern "C-unwind" fn answer(state: *mut ffi::lua_State) -> std::ffi::c_int {
        // SAFETY: Luau calls this with its own thread, on which there is room for a result.
        unsafe { ffi::lua_pushboolean(state, ffi::lua_incustomexecution(state, 1)) };
        1
    }
    // SAFETY: `answer` leaves the one result that it declares.
    unsafe { lua.create_c_function(answer) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn native_code_is_told_from_interpreted() {
        let lua = Lua::new();
        lua.enable_jit(false);
        let interpreted = lua.load(CALLER).eval::<Function>().unwrap();
        assert!(!interpreted.call::<bool>(caller_is_native(&lua).unwrap()).unwrap());
        assert!(runs_native_code(&lua).unwrap());
    }
}
