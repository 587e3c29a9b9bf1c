//! Reads the layout from Carbon's text services, which only the main thread may use.

#![expect(unsafe_code)]

use std::{ffi::c_void, sync::Arc};

use winit::window::Window;

/// Asks for what a key is marked with, and not for what a press of it does.
const ACTION_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;

    fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_keys: *mut u32,
        room: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

/// What each of these keys types without Shift.
pub(super) fn characters(_: &Arc<Window>, scancodes: &[u32]) -> Option<Vec<Option<char>>> {
    // SAFETY: no null pointer is used, and the layout's bytes belong to the source, which is released last.
    unsafe {
        let source = TISCopyCurrentKeyboardLayoutInputSource();
        if source.is_null() {
            return None;
        }
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let mut characters = None;
        if !data.is_null() {
            let layout = CFDataGetBytePtr(data);
            characters = Some(scancodes.iter().map(|scancode| character(layout, *scancode as u16)).collect());
        }
        CFRelease(source);
        characters
    }
}

/// # Safety
/// `layout` must point to a live `UCKeyboardLayout`.
unsafe fn character(layout: *const u8, key: u16) -> Option<char> {
    let mut dead_keys = 0;
    let mut length = 0;
    let mut text = 0;
    // SAFETY: as the caller promises, and there is room for the one unit of text that is asked for.
    let status = unsafe {
        let keyboard = LMGetKbdType().into();
        UCKeyTranslate(
            layout,
            key,
            ACTION_DISPLAY,
            0,
            keyboard,
            NO_DEAD_KEYS,
            &mut dead_keys,
            1,
            &mut length,
            &mut text,
        )
    };
    if status == 0 && length == 1 { char::from_u32(text.into()) } else { None }
}
