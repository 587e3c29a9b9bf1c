//! When the X server goes away, Xlib ends the program from within a call. This lets the game write its files first.

#![expect(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};

use crate::shutdown;

const RTLD_LAZY: c_int = 1;

type XlibErrorHandler = extern "C" fn(display: *mut c_void) -> c_int;

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
}

/// winit loads Xlib only as the program runs, and has no way to set this handler.
pub(crate) fn catch() {
    // SAFETY: both names end in NUL, and neither pointer is used if it is null. `XSetIOErrorHandler` has this
    // signature, and the library is never unloaded.
    unsafe {
        let xlib = dlopen(c"libX11.so.6".as_ptr(), RTLD_LAZY);
        if xlib.is_null() {
            return;
        }
        let setter = dlsym(xlib, c"XSetIOErrorHandler".as_ptr());
        if !setter.is_null() {
            std::mem::transmute::<
                *mut c_void,
                unsafe extern "C" fn(XlibErrorHandler) -> Option<XlibErrorHandler>,
            >(setter)(handle);
        }
    }
}

extern "C" fn handle(_display: *mut c_void) -> c_int {
    shutdown::end_from_here("the display has gone")
}
