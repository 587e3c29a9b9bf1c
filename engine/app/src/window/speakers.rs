//! Plays what a game asks for on the sound device.

use coinop_audio::Mixer;
use coinop_packs::Content;
use coinop_sim::{Presentation, Sound};

use crate::sounds;

pub(super) struct Speakers(Mixer);

impl Speakers {
    pub(super) fn new() -> Self {
        Self(Mixer::device())
    }

    pub(super) fn load(&mut self, content: &Content) {
        self.0.set_bank(sounds::bank(content));
    }

    /// Call it once a frame.
    pub(super) fn play(&mut self, sounds: &[Sound], presentation: &Presentation) {
        sounds::obey(&mut self.0, sounds, presentation);
        self.0.update();
    }
}
