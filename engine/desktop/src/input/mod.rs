//! From the devices to the game's thread: each event is stamped with the time, named, and sent as a [`WindowMessage`].

mod batch;
mod devices;
mod names;
pub(crate) mod pads;

use std::{path::PathBuf, time::Instant};

use coinop_sim::InputEvent;

pub(crate) use self::{batch::InputBatch, devices::Devices};

/// What the game's thread receives from the others. Positions are in the window's physical pixels.
pub(crate) enum WindowMessage {
    Input(Instant, InputEvent),
    /// Text from a key that repeats, which only a text field wants.
    RepeatedText(Instant, InputEvent),
    Hotkey(Hotkey),
    Dropped(PathBuf),
    Resized([u32; 2]),
    Focused(bool),
    Occluded(bool),
}

/// A key that the window keeps for itself.
#[derive(Clone, Copy)]
pub(crate) enum Hotkey {
    Restart,
    Mods,
    Fullscreen,
    Screenshot,
}
