//! The window. The main thread opens it and forwards its events (`event_loop`); the game's thread owns the
//! [`Window`] that it draws on.

mod display;
mod event_loop;
mod game_window;
mod graphics;
mod icon;
mod placement;

#[cfg(target_os = "linux")]
pub(crate) use self::display::connect;
pub use self::{
    display::has_display,
    event_loop::{OpeningWindow, WindowPurpose, open_window},
    game_window::Window,
    icon::icon_of,
    placement::WINDOW_SIZE,
};
