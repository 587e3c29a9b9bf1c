//! Luau's compiler of native code, for a chunk that is already loaded and may have run.

use mlua::{Function, Lua, ffi};

use crate::Result;

/// Compiles the functions within a chunk too. Where there is no such compiler, they stay interpreted.
pub(crate) fn make_native(lua: &Lua, chunk: &Function) -> Result<()> {
    // SAFETY: the chunk is at 1, and mlua has set the compiler up wherever it is supported.
    unsafe {
        lua.exec_raw(chunk, |state| {
            if ffi::luau_codegen_supported() != 0 && ffi::lua_iscfunction(state, 1) == 0 {
                ffi::luau_codegen_compile(state, 1);
            }
        })
    }
}
