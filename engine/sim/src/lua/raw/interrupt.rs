//! Interrupting a script. The hook is only set when the watchdog asks, so scripts otherwise run at full speed.

use std::{
    ffi::{CStr, c_int},
    mem,
    rc::Rc,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicPtr, Ordering::Relaxed},
    },
};

use mlua::{Lua, ffi};

use crate::pack_index::PackIndex;

/// Runaway recursion makes a deep stack, and its top says all that is needed.
const MAX_FRAMES: c_int = 200;

/// A place in a script.
#[derive(Default)]
pub(crate) struct StackFrame {
    pub(crate) chunk: String,
    pub(crate) line: u32,
    /// Where the function on the stack starts. `line` lies in another if that was inlined.
    pub(crate) function_line: u32,
    /// For the last frame that is read of a deep stack, how many lie beyond it.
    pub(crate) unread_callers: u32,
}

/// What the VM's hooks call, on its own thread.
pub(crate) trait InterruptHandler {
    /// For the profiler. `is_collecting` says that the interrupt was asked for during a step of the collector.
    fn offer_stack(&self, frames: &dyn Fn() -> Vec<StackFrame>, is_collecting: bool);
    /// False if only the profiler has asked for this interrupt.
    fn is_check_due(&self) -> bool;
    /// Whether the function that is running should be noted for native code.
    fn wants_sample(&self) -> bool;
    /// True raises an error in the script.
    fn must_stop(&self, frames: &[StackFrame], heap: &Heap) -> bool;
    /// Only after [`super::follow_instructions`].
    fn before_instruction(&self);
}

/// The VMs that one watchdog interrupts.
#[derive(Default)]
pub(crate) struct Triggers(Mutex<Vec<Trigger>>);

impl Triggers {
    /// Any thread may call it.
    pub(crate) fn interrupt_all(&self) {
        for trigger in self.lock().iter() {
            trigger.set(interrupt as *mut ());
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Trigger>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sets one VM's hook, from any thread.
#[derive(PartialEq)]
struct Trigger(*mut ffi::lua_Callbacks);

// SAFETY: Luau allows the interrupt hook to be set from another thread, and a trigger does nothing else.
unsafe impl Send for Trigger {}

impl Trigger {
    fn set(&self, hook: *mut ()) {
        // SAFETY: a trigger leaves its watchdog before its VM closes. The field is a nullable function pointer.
        unsafe { AtomicPtr::from_ptr((&raw mut (*self.0).interrupt).cast::<*mut ()>()).store(hook, Relaxed) }
    }
}

/// Lets a VM be interrupted for as long as this lives.
pub(crate) struct Interrupt {
    lua: Lua,
    /// The VM holds the address of the inner `Rc`, since that of a trait object is too wide.
    handler: Rc<Rc<dyn InterruptHandler>>,
    triggers: Arc<Triggers>,
}

impl Interrupt {
    pub(crate) fn install(lua: &Lua, handler: Rc<dyn InterruptHandler>, triggers: Arc<Triggers>) -> Self {
        let installed = Self { lua: lua.clone(), handler: Rc::new(handler), triggers };
        // SAFETY: this owns the handler, and takes the pointer back when it is dropped.
        unsafe { ffi::lua_setthreaddata(lua.state(), Rc::as_ptr(&installed.handler).cast_mut().cast()) };
        installed.triggers.lock().push(installed.trigger());
        installed
    }

    fn trigger(&self) -> Trigger {
        // SAFETY: the VM is alive.
        Trigger(unsafe { ffi::lua_callbacks(self.lua.state()) })
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        let trigger = self.trigger();
        self.triggers.lock().retain(|other| *other != trigger);
        trigger.set(std::ptr::null_mut());
        // SAFETY: the VM is alive.
        unsafe { ffi::lua_setthreaddata(self.lua.state(), std::ptr::null_mut()) };
    }
}

/// # Safety
/// This must be the VM's own thread, and the handler must not be used after the hook that asked has returned.
pub(super) unsafe fn handler_of<'a>(state: *mut ffi::lua_State) -> Option<&'a Rc<dyn InterruptHandler>> {
    // SAFETY: the thread's data is null, or the handler that an `Interrupt` keeps alive.
    unsafe { ffi::lua_getthreaddata(state).cast::<Rc<dyn InterruptHandler>>().as_ref() }
}

unsafe extern "C-unwind" fn interrupt(state: *mut ffi::lua_State, collecting: c_int) {
    // SAFETY: Luau calls this on the VM's own thread. Reading the stack allocates nothing in the VM and raises no error.
    unsafe {
        if let Some(handler) = handler_of(state) {
            // The collector passes 0 before a step, and the state that it was in after one.
            handler.offer_stack(&|| frames_of(state), collecting > 0);
        }
    }
    // The collector calls the hook too, at points where no error may be raised.
    if collecting >= 0 {
        return;
    }
    // SAFETY: Luau calls this on the VM's own thread, where errors may be raised. Nothing that needs dropping
    // is live when the error is thrown.
    unsafe {
        Trigger(ffi::lua_callbacks(state)).set(std::ptr::null_mut());
        let Some(handler) = handler_of(state) else { return };
        if !handler.is_check_due() {
            return;
        }
        if handler.wants_sample() {
            super::native::sample(state);
        }
        if handler.must_stop(&frames_of(state), &Heap(state)) {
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

    pub(crate) fn bytes_of(&self, pack: PackIndex) -> usize {
        // SAFETY: the VM is alive, and the category is below Luau's 256.
        unsafe { ffi::lua_totalbytes(self.0, category(pack)) }
    }

    pub(crate) fn collect(&self) {
        // SAFETY: a script may be suspended wherever it is interrupted, so Luau allows a collection there.
        unsafe { ffi::lua_gc(self.0, ffi::LUA_GCCOLLECT, 0) };
    }
}

/// Category 0 is the engine's own. Packs past the last category share it.
fn category(pack: PackIndex) -> c_int {
    (pack.position() + 1).min(255) as c_int
}

/// Charges what is allocated from now on to a pack, or to the engine.
pub(crate) fn charge_to(lua: &Lua, pack: Option<PackIndex>) {
    // SAFETY: the VM is alive, and the category is below Luau's 256.
    unsafe { ffi::lua_setmemcat(lua.state(), pack.map_or(0, category)) }
}

/// The script frames on the stack, innermost first.
pub(crate) fn frames(lua: &Lua) -> Vec<StackFrame> {
    // SAFETY: the VM is alive, and this is its thread.
    unsafe { frames_of(lua.state()) }
}

unsafe fn frames_of(state: *mut ffi::lua_State) -> Vec<StackFrame> {
    let mut frames = Vec::new();
    for level in 0..MAX_FRAMES {
        // SAFETY: the record is plain C data, and Luau fills `source` with a string that outlives this call.
        unsafe {
            let mut record: ffi::lua_Debug = mem::zeroed();
            if ffi::lua_getinfo(state, level, c"sl".as_ptr(), &mut record) == 0 {
                break;
            }
            if let Ok(line) = u32::try_from(record.currentline) {
                let source = CStr::from_ptr(record.source).to_string_lossy();
                let chunk = source.trim_start_matches('=').to_owned();
                frames.push(StackFrame {
                    chunk,
                    line,
                    function_line: record.linedefined as u32,
                    unread_callers: 0,
                });
            }
        }
    }
    if let Some(last) = frames.last_mut() {
        // SAFETY: this only counts the thread's frames.
        last.unread_callers = (unsafe { ffi::lua_stackdepth(state) } - MAX_FRAMES).max(0) as u32;
    }
    frames
}
