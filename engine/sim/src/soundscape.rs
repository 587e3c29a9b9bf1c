//! What should be heard at one moment. A front end makes the sound device match it, so nothing has to be sent after a
//! reload, a rewind or a seek.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
pub struct Soundscape {
    pub music: Option<PlayingMusic>,
    /// The seconds that a change to this music, or to none, takes. None leaves that to the mixer.
    pub music_fade: Option<f32>,
    pub loops: Vec<PlayingLoop>,
    /// The sounds that play once and have moved or been changed since they began.
    pub changed: Vec<ChangedSound>,
    /// The game's seconds in one real second. It is 0 while the game waits.
    pub speed: f64,
}

impl Default for Soundscape {
    fn default() -> Self {
        Self { music: None, music_fade: None, loops: Vec::new(), changed: Vec::new(), speed: 1.0 }
    }
}

impl Soundscape {
    /// For a game that is paused or out of sight.
    pub fn silence(&mut self) {
        let is_in_step = self.music.take().is_some_and(|music| music.is_in_step);
        self.music_fade = is_in_step.then_some(0.0);
        self.speed = 0.0;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayingMusic {
    pub id: String,
    /// The seconds on its clock, which counts on where the piece repeats. Below 0 it has not begun.
    pub time: f64,
    pub repeats: bool,
    /// Scripts follow its clock, so the device must too. Other music plays on through stalls and dialogs.
    pub is_in_step: bool,
}

/// How a sound is heard, with its fades and its distance from the camera worked in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mix {
    pub volume: f64,
    pub pitch: f64,
    pub pan: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayingLoop {
    pub handle: u64,
    pub id: String,
    /// The seconds of the sound that have been played, over all its repeats.
    pub time: f64,
    #[serde(flatten)]
    pub mix: Mix,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChangedSound {
    pub handle: u64,
    /// None once it has been stopped.
    pub mix: Option<Mix>,
    pub is_in_range: bool,
}
