//! Plays what a game asks for on the sound device.

use coinop_audio::{Mixer, Play, Volumes};
use coinop_packs::Content;
use coinop_sim::{Sound, Wishes};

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
    pub(super) fn play(&mut self, sounds: &[Sound], wishes: &Wishes) {
        let (master, music, effects) = (wishes.master_volume, wishes.music_volume, wishes.effects_volume);
        self.0.set_volumes(Volumes { master, music, effects });
        self.0.set_music(wishes.music.as_deref());
        for sound in sounds {
            self.0.play(&sound.id, Play { volume: sound.volume, pitch: sound.pitch, pan: sound.pan });
        }
        self.0.update();
    }
}
