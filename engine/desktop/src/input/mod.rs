//! From the devices to the game's thread: each event is stamped with the time, named, and sent as a [`WindowMessage`].

mod batch;
mod devices;
mod layout;
mod names;
pub(crate) mod pads;

use std::{path::PathBuf, time::Instant};

use coinop_runtime::KeyLabels;
use coinop_sim::InputEvent;
use gilrs::EventType;
use winit::window::Window as NativeWindow;

use self::pads::FoundPad;
pub use self::pads::Pads;
pub(crate) use self::{batch::InputBatch, devices::Devices, layout::KeyboardLayout};

/// What the game's thread receives from the others. Positions are in the window's physical pixels.
pub(crate) enum WindowMessage {
    Input(Instant, InputEvent),
    /// Text from a key that repeats, which only a text field wants.
    RepeatedText(Instant, InputEvent),
    /// `id` is gilrs's.
    Pad {
        time: Instant,
        id: usize,
        event: EventType,
    },
    FoundPad(FoundPad),
    /// What the input method is composing, which is no text yet.
    Composition(String),
    KeyLabels(KeyLabels),
    Hotkey(Hotkey),
    Dropped(PathBuf),
    Resized([u32; 2]),
    Monitor(Monitor),
    Focused(bool),
    Occluded(bool),
}

/// The one that the window is on.
#[derive(Clone, Copy)]
pub(crate) struct Monitor {
    /// Physical pixels to a unit of the desktop.
    pub(crate) scale: f32,
    /// In frames a second.
    pub(crate) refresh_rate: Option<f64>,
}

impl Monitor {
    /// Call it on the main thread.
    pub(crate) fn of(window: &NativeWindow) -> Self {
        let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let refresh_rate = millihertz.filter(|rate| *rate > 0).map(|rate| f64::from(rate) / 1000.0);
        Self { scale: window.scale_factor() as f32, refresh_rate }
    }
}

/// A key that the window keeps for itself.
#[derive(Clone, Copy)]
pub(crate) enum Hotkey {
    Restart,
    Mods,
    Fullscreen,
    Screenshot,
}
