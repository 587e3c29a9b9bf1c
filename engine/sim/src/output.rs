//! Everything that leaves a simulation, apart from its picture.

use serde::{Deserialize, Serialize};

use crate::{Request, RunLog, Soundscape};

/// What has happened since the output was last taken.
#[derive(Debug, Default)]
pub struct Output {
    pub sounds: Vec<Sound>,
    pub requests: Vec<Request>,
    /// The runs that ended, finished or given up.
    pub runs: Vec<RunLog>,
}

impl Output {
    pub fn extend(&mut self, later: Self) {
        self.sounds.extend(later.sounds);
        self.requests.extend(later.requests);
        self.runs.extend(later.runs);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub id: String,
    pub volume: f32,
    pub pitch: f32,
    pub pan: f32,
    /// What a [`Soundscape`] calls it. Widgets' sounds have none.
    pub handle: Option<u64>,
    /// Mods have voices of their own, so that they cannot use up the game's.
    pub is_from_mod: bool,
}

impl Sound {
    /// Just as it is defined.
    pub fn plain(id: String) -> Self {
        Self { id, volume: 1.0, pitch: 1.0, pan: 0.0, handle: None, is_from_mod: false }
    }
}

/// What the game wants of the speakers and the window for as long as it does not say otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presentation {
    /// It is worked out afresh each time, and so is not stored.
    #[serde(skip)]
    pub soundscape: Soundscape,
    /// The seconds by which the player hears sound later than the device says.
    pub latency: f32,
    pub master_volume: f32,
    pub music_volume: f32,
    pub effects_volume: f32,
    pub fullscreen: bool,
    pub shake: bool,
    pub cursor: Cursor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cursor {
    System,
    Hidden,
    /// The simulation draws it, so the system's is hidden.
    Sprite(String),
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            soundscape: Soundscape::default(),
            latency: 0.0,
            master_volume: 1.0,
            music_volume: 1.0,
            effects_volume: 1.0,
            fullscreen: false,
            shake: true,
            cursor: Cursor::System,
        }
    }
}
