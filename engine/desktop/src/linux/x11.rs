//! Requests to the X server, each on a connection of its own.

use winit::{
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::Window,
};
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::{
        screensaver::ConnectionExt as _,
        xkb::{self, ConnectionExt as _},
        xproto::{ConnectionExt as _, EventMask, InputFocus},
    },
    rust_connection::RustConnection,
};

/// The bits of a key's `group_info` that count its layouts.
const LAYOUT_COUNT: u8 = 0xf;

/// Whether a window manager runs. There is none on a kiosk's server, or on Xvfb.
pub(crate) fn is_managed() -> bool {
    let root_events = || {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        Some(server.get_window_attributes(root).ok()?.reply().ok()?.all_event_masks)
    };
    root_events().is_none_or(|events| events.contains(EventMask::SUBSTRUCTURE_REDIRECT))
}

/// Takes the keyboard where no window manager would hand it over. If anything goes wrong, the mouse still works.
pub(crate) fn take_focus_if_unmanaged(window: &Window) -> Option<()> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    if is_managed() {
        return None;
    }
    let (server, _) = x11rb::connect(None).ok()?;
    server.set_input_focus(InputFocus::POINTER_ROOT, handle.window as u32, CURRENT_TIME).ok()?.check().ok()
}

/// The server does not blank the screen for as long as this connection lasts.
pub(crate) fn suspend_screen_saver() -> Option<RustConnection> {
    let (server, _) = x11rb::connect(None).ok()?;
    server.screensaver_suspend(1).ok()?.check().ok()?;
    Some(server)
}

/// The symbol that each of these keys has without Shift, in the layout that is in use.
pub(crate) fn key_symbols(keycodes: &[u32]) -> Option<Vec<Option<u32>>> {
    let (server, _) = x11rb::connect(None).ok()?;
    let keyboard = xkb::ID::USE_CORE_KBD.into();
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let layout = u8::from(server.xkb_get_state(keyboard).ok()?.reply().ok()?.group);
    let whole = xkb::MapPart::KEY_SYMS;
    let no_part = xkb::MapPart::default();
    let request =
        server.xkb_get_map(keyboard, whole, no_part, 0, 0, 0, 0, 0, 0, 0, 0, 0u16.into(), 0, 0, 0, 0, 0, 0);
    let reply = request.ok()?.reply().ok()?;
    let keys = reply.map.syms_rtrn?;
    let symbol = |keycode: &u32| {
        let key = keys.get(keycode.checked_sub(reply.first_key_sym.into())? as usize)?;
        let layout = layout.checked_rem(key.group_info & LAYOUT_COUNT)?;
        key.syms.get(usize::from(layout) * usize::from(key.width)).copied()
    };
    Some(keycodes.iter().map(symbol).collect())
}
