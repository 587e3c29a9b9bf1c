//! Takes the keyboard on an X server that has no window manager to hand it over, such as a kiosk's or Xvfb.

use winit::{
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::Window,
};
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::xproto::{ConnectionExt, EventMask, InputFocus},
};

/// Does nothing where a window manager runs, or if anything goes wrong: the mouse still works.
pub(super) fn take_if_unmanaged(window: &Window) -> Option<()> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.get_window_attributes(server.setup().roots.get(screen)?.root).ok()?.reply().ok()?;
    if root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT) {
        return None;
    }
    server.set_input_focus(InputFocus::POINTER_ROOT, handle.window as u32, CURRENT_TIME).ok()?.check().ok()
}
