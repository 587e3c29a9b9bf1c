//! Everything that enters a simulation from outside. Recordings store these, so variants are only ever appended.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// `at` moves the pointer first.
    Press {
        button: String,
        at: Option<[f32; 2]>,
    },
    Release {
        button: String,
        at: Option<[f32; 2]>,
    },
    /// A key that is held repeats. Only widgets hear it.
    Repeat {
        button: String,
    },
    Move {
        at: [f32; 2],
    },
    /// Notches, downwards.
    Wheel {
        dy: f32,
    },
    Axis {
        name: String,
        value: f32,
    },
    Text {
        text: String,
    },
    /// Focus was lost, a pad was unplugged or the machine stalled: all that is held is released.
    Blur,
    /// None of this mod's code runs from here on.
    SwitchOff {
        pack: String,
    },
    /// All that is now known of the leaderboard server, as JSON: the data of `base:server_changed`.
    Server {
        news: String,
    },
}

/// An event and its place within the tick that delivers it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    /// Microseconds after the tick's start.
    pub micros: u32,
    pub event: Event,
}
