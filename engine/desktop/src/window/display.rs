//! Connects to the display, or says what is missing and how to get it.

use std::env;

use winit::event_loop::EventLoop;

use crate::WindowError;

pub fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos")) || is_wayland() || is_set("DISPLAY")
}

pub(crate) fn connect<T: 'static>() -> Result<EventLoop<T>, WindowError> {
    #[cfg(target_os = "linux")]
    find_keyboard_libraries()?;
    EventLoop::with_user_event().build().map_err(|error| {
        // winit starts its message with a line of its own source.
        let error = error.to_string();
        let reason = error.strip_prefix("os error at ").and_then(|rest| Some(rest.split_once(": ")?.1));
        let packages =
            if is_wayland() { "libwayland-client0" } else { "libx11-6, libx11-xcb1, libxcursor1 and libxi6" };
        WindowError::DisplayUnreachable { reason: reason.unwrap_or(&error).into(), packages }
    })
}

/// winit panics without them.
#[cfg(target_os = "linux")]
fn find_keyboard_libraries() -> Result<(), WindowError> {
    let (library, packages) = if xkbcommon_dl::xkbcommon_option().is_none() {
        ("libxkbcommon", "libxkbcommon0 and libxkbcommon-x11-0")
    } else if !is_wayland() && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        ("libxkbcommon-x11", "libxkbcommon-x11-0")
    } else {
        return Ok(());
    };
    Err(WindowError::MissingLibrary { library, packages })
}

pub(super) fn is_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
