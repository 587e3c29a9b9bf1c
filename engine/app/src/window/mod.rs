//! The window. The main thread only stamps winit's events and sends them on (`pump`); another thread owns the
//! [`Stage`] to draw on, and a [`Theatre`] there runs a game or a recording in real time.

mod desktop;
mod devices;
#[cfg(target_os = "linux")]
mod disconnection;
mod display;
#[cfg(target_os = "linux")]
mod focus;
mod icon;
mod names;
mod pace;
mod pads;
mod pump;
mod reloader;
mod show;
mod speakers;
mod stage;
mod theatre;
mod watcher;

use std::{path::PathBuf, time::Instant};

use coinop_sim::Input;

pub(crate) use desktop::System;
pub(crate) use display::has_display;
pub(crate) use pump::{Purpose, SIZE, open};
pub(crate) use show::{Live, Rerun};
pub(crate) use stage::Stage;
pub(crate) use theatre::{Ending, Theatre};

/// What the game's thread hears from the others. Places are in the window's physical pixels.
enum Message {
    Input(Instant, Input),
    /// From a pad, which also speaks while another window has the focus.
    Pad(Instant, Input),
    /// Text from a key that repeats, which only a text field wants.
    Retyped(Instant, Input),
    Hotkey(Hotkey),
    Dropped(PathBuf),
    Resized([u32; 2]),
    Focused(bool),
    Occluded(bool),
}

/// A key that the window keeps for itself.
#[derive(Clone, Copy)]
enum Hotkey {
    Restart,
    Mods,
    Fullscreen,
    Screenshot,
}
