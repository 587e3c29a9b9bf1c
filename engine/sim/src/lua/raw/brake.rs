//! Interrupting a script. The hook is only set when the watchdog asks, so scripts otherwise run at full speed.

use std::{
    ffi::{CStr, c_int},
    mem,
    rc::Rc,
    sync::atomic::{AtomicPtr, Ordering::Relaxed},
};

use mlua::{Lua, ffi};

use crate::lua::Warden;

/// Runaway recursion makes a deep stack, and its top says all that is needed.
const DEEPEST_FRAME: c_int = 200;

/// A place in a script.
pub(crate) struct Frame {
    pub(crate) chunk: String,
    pub(crate) line: u32,
}

/// Sets one VM's hook, from any thread.
#[derive(PartialEq)]
pub(crate) struct Trigger(*mut ffi::lua_Callbacks);

// SAFETY: Luau allows the interrupt hook to be set from another thread, and a trigger does nothing else.
unsafe impl Send for Trigger {}

impl Trigger {
    pub(crate) fn pull(&self) {
        self.set(interrupt as *mut ());
    }

    fn set(&self, hook: *mut ()) {
        // SAFETY: a trigger leaves its watchdog before its VM closes. The field is a nullable function pointer.
        unsafe { AtomicPtr::from_ptr((&raw mut (*self.0).interrupt).cast::<*mut ()>()).store(hook, Relaxed) }
    }
}

/// Keeps a VM on its warden's watchdog for as long as it lives.
pub(crate) struct Brake {
    lua: Lua,
    warden: Rc<Warden>,
}

impl Brake {
    pub(crate) fn fit(lua: &Lua, warden: &Rc<Warden>) -> Self {
        let brake = Self { lua: lua.clone(), warden: warden.clone() };
        // SAFETY: the brake owns a share of the warden, and takes the pointer back when it is dropped.
        unsafe { ffi::lua_setthreaddata(lua.state(), Rc::as_ptr(warden).cast_mut().cast()) };
        warden.watchdog.triggers().push(brake.trigger());
        brake
    }

    fn trigger(&self) -> Trigger {
        // SAFETY: the VM is alive.
        Trigger(unsafe { ffi::lua_callbacks(self.lua.state()) })
    }
}

impl Drop for Brake {
    fn drop(&mut self) {
        let trigger = self.trigger();
        self.warden.watchdog.triggers().retain(|other| *other != trigger);
        trigger.set(std::ptr::null_mut());
        // SAFETY: the VM is alive.
        unsafe { ffi::lua_setthreaddata(self.lua.state(), std::ptr::null_mut()) };
    }
}

unsafe extern "C-unwind" fn interrupt(state: *mut ffi::lua_State, collecting: c_int) {
    // The collector calls the hook too, at points where no error may be raised.
    if collecting >= 0 {
        return;
    }
    // SAFETY: Luau calls this on the VM's own thread, where errors may be raised. The thread's data is null or
    // the warden that the brake keeps alive. Nothing that needs dropping is live when the error is thrown.
    unsafe {
        Trigger(ffi::lua_callbacks(state)).set(std::ptr::null_mut());
        let Some(warden) = ffi::lua_getthreaddata(state).cast::<Warden>().as_ref() else { return };
        if warden.wants_sample() {
            super::native::sample(state);
        }
        if warden.is_over_budget(&frames_of(state), &Heap(state)) {
            ffi::lua_rawcheckstack(state, 1);
            ffi::lua_pushliteral(state, c"over budget");
            ffi::lua_error(state);
        }
    }
}

/// A VM's memory, lent while a script is interrupted.
pub(crate) struct Heap(*mut ffi::lua_State);

impl Heap {
    pub(crate) fn bytes(&self) -> usize {
        // SAFETY: the VM is alive, and a negative category means all.
        unsafe { ffi::lua_totalbytes(self.0, -1) }
    }

    pub(crate) fn bytes_of(&self, pack: usize) -> usize {
        // SAFETY: the VM is alive, and the category is below Luau's 256.
        unsafe { ffi::lua_totalbytes(self.0, category(pack)) }
    }

    pub(crate) fn collect(&self) {
        // SAFETY: a script may be suspended wherever it is interrupted, so Luau allows a collection there.
        unsafe { ffi::lua_gc(self.0, ffi::LUA_GCCOLLECT, 0) };
    }
}

/// The pack that the table at `index` was charged to, unless that was the engine.
///
/// # Safety
/// There must be a table at `index`.
pub(super) unsafe fn maker_of(state: *mut ffi::lua_State, index: c_int) -> Option<usize> {
    // SAFETY: each of Luau's objects begins with three bytes: its type, its mark and its category.
    let [_, _, category] = unsafe { *ffi::lua_topointer(state, index).cast::<[u8; 3]>() };
    usize::from(category).checked_sub(1)
}

/// Category 0 is the engine's own. Packs past the last category share it.
fn category(pack: usize) -> c_int {
    (pack + 1).min(255) as c_int
}

/// Charges what is allocated from now on to a pack, or to the engine.
pub(crate) fn charge_to(lua: &Lua, pack: Option<usize>) {
    // SAFETY: the VM is alive, and the category is below Luau's 256.
    unsafe { ffi::lua_setmemcat(lua.state(), pack.map_or(0, category)) }
}

/// The script frames on the stack, innermost first.
pub(crate) fn frames(lua: &Lua) -> Vec<Frame> {
    // SAFETY: the VM is alive, and this is its thread.
    unsafe { frames_of(lua.state()) }
}

unsafe fn frames_of(state: *mut ffi::lua_State) -> Vec<Frame> {
    let mut frames = Vec::new();
    for level in 0..DEEPEST_FRAME {
        // SAFETY: the record is plain C data, and Luau fills `source` with a string that outlives this call.
        unsafe {
            let mut record: ffi::lua_Debug = mem::zeroed();
            if ffi::lua_getinfo(state, level, c"sl".as_ptr(), &mut record) == 0 {
                break;
            }
            if let Ok(line) = u32::try_from(record.currentline) {
                let source = CStr::from_ptr(record.source).to_string_lossy();
                frames.push(Frame { chunk: source.trim_start_matches('=').to_owned(), line });
            }
        }
    }
    frames
}
