//! Reads the layout of the calling thread, which is that of its windows.

use std::sync::Arc;

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
use winit::window::Window;

/// A dead key has a flag in the bits above these.
const CHARACTER_BITS: u32 = 0xffff;

/// What each of these keys types without Shift. Windows gives a letter key its Latin capital, in any layout.
#[expect(unsafe_code)]
pub(super) fn characters(_: &Arc<Window>, scancodes: &[u32]) -> Option<Vec<Option<char>>> {
    let character = |scancode: &u32| {
        // SAFETY: it takes any number.
        let typed = unsafe { MapVirtualKeyW(MapVirtualKeyW(*scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        char::from_u32(typed & CHARACTER_BITS).map(|character| character.to_ascii_lowercase())
    };
    Some(scancodes.iter().map(character).collect())
}
