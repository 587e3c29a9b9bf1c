//! Reads the layout from the X server or the Wayland compositor.

use std::sync::Arc;

use winit::window::Window;
use xkbcommon_dl::keysyms;

use crate::linux::{wayland::WaylandWindow, x11};

/// XKB numbers keys this much higher than the kernel does.
const KEYCODE_OFFSET: u32 = 8;

/// What each of these keys types without Shift.
pub(super) fn characters(window: &Arc<Window>, scancodes: &[u32]) -> Option<Vec<Option<char>>> {
    let keycodes: Vec<u32> = scancodes.iter().map(|scancode| scancode + KEYCODE_OFFSET).collect();
    let symbols = match WaylandWindow::of(window) {
        Some(window) => window.key_symbols(&keycodes)?,
        None => x11::key_symbols(&keycodes)?,
    };
    Some(symbols.into_iter().map(|symbol| character(symbol?)).collect())
}

/// A dead key types nothing by itself, and is marked with its accent.
#[expect(unsafe_code)]
fn character(symbol: u32) -> Option<char> {
    match symbol {
        keysyms::dead_acute => Some('´'),
        keysyms::dead_caron => Some('ˇ'),
        keysyms::dead_cedilla => Some('¸'),
        keysyms::dead_circumflex => Some('^'),
        keysyms::dead_diaeresis => Some('¨'),
        keysyms::dead_grave => Some('`'),
        keysyms::dead_tilde => Some('~'),
        // SAFETY: it takes any number.
        _ => char::from_u32(unsafe { (xkbcommon_dl::xkbcommon_option()?.xkb_keysym_to_utf32)(symbol) }),
    }
}
