//! The window. The main thread opens it and forwards its events (`main_thread`); the game's thread owns the
//! [`Window`] that it draws on.

#[cfg(target_os = "linux")]
mod disconnection;
mod display;
#[cfg(target_os = "linux")]
mod focus;
mod game_window;
mod icon;
mod main_thread;

pub use self::{
    display::has_display,
    game_window::Window,
    main_thread::{OpeningWindow, WINDOW_SIZE, WindowPurpose, open_window},
};
