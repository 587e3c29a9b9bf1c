//! Looking at scripts as a debugger does: before each instruction, and at their locals.

use std::ffi::{CStr, c_int, c_void};

use mlua::{Lua, ffi};

use super::{interrupt::handler_of, text_at};

/// How many frames' locals are looked at, and how many entries of a table among them.
const MAX_FRAMES: c_int = 12;
const MAX_ENTRIES: usize = 40;
const MAX_TEXT_BYTES: usize = 300;

/// From now on the VM interprets all its code, and tells its interrupt handler of each instruction of a pack.
pub(crate) fn follow_instructions(lua: &Lua) {
    // SAFETY: the VM is alive, and this is its thread.
    unsafe {
        (*ffi::lua_callbacks(lua.state())).debugstep = Some(step);
        ffi::lua_singlestep(lua.state(), 1);
    }
}

unsafe extern "C-unwind" fn step(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: the record is plain C data, whose source outlives this call. Luau lets a hook use the VM.
    unsafe {
        let mut record: ffi::lua_Debug = std::mem::zeroed();
        ffi::lua_getinfo(state, 0, c"s".as_ptr(), &mut record);
        // The engine's own Lua, whose chunks name no pack, also runs while the game's state is borrowed.
        if CStr::from_ptr(record.source).to_bytes().contains(&b':')
            && let Some(handler) = handler_of(state)
        {
            handler.before_instruction();
        }
    }
}

/// What the innermost functions on the stack hold in their locals. Those that run as native code show nothing.
#[derive(Default)]
pub(crate) struct StackValues {
    /// Tables and their metatables.
    pub(crate) addresses: Vec<usize>,
    pub(crate) texts: Vec<String>,
}

pub(crate) fn stack_values(lua: &Lua) -> StackValues {
    let mut found = StackValues::default();
    let state = lua.state();
    // SAFETY: this is the VM's thread, the stack is checked for room, and all that is pushed is popped.
    unsafe {
        if ffi::lua_checkstack(state, 4) == 0 {
            return found;
        }
        for level in 0..MAX_FRAMES {
            let mut number = 1;
            while !ffi::lua_getlocal(state, level, number).is_null() {
                found.add_top(state);
                if ffi::lua_type(state, -1) == ffi::LUA_TTABLE {
                    found.add_values_of_top(state);
                }
                ffi::lua_pop(state, 1);
                number += 1;
            }
        }
    }
    found
}

impl StackValues {
    unsafe fn add_top(&mut self, state: *mut ffi::lua_State) {
        // SAFETY: a value is on top, and is read as the type that it has.
        unsafe {
            match ffi::lua_type(state, -1) {
                ffi::LUA_TTABLE => {
                    let pointers: [*const c_void; 2] =
                        [ffi::lua_topointer(state, -1), ffi::lua_getmetatablepointer(state, -1)];
                    self.addresses.extend(pointers.iter().filter(|it| !it.is_null()).map(|it| it.addr()));
                }
                ffi::LUA_TSTRING if text_at(state, -1).len() <= MAX_TEXT_BYTES => {
                    self.texts.push(String::from_utf8_lossy(text_at(state, -1)).into_owned());
                }
                _ => {}
            }
        }
    }

    unsafe fn add_values_of_top(&mut self, state: *mut ffi::lua_State) {
        let mut cursor = 0;
        for _ in 0..MAX_ENTRIES {
            // SAFETY: a table is on top; each step pushes a key and a value, which are popped.
            unsafe {
                cursor = ffi::lua_rawiter(state, -1, cursor);
                if cursor < 0 {
                    return;
                }
                self.add_top(state);
                ffi::lua_pop(state, 2);
            }
        }
    }
}
