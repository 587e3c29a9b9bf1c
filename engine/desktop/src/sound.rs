//! Plays what a game asks for, to the sound device or to a buffer.

use coinop_audio::{Bank, Mixer, PlayOptions, Volumes};
use coinop_packs::{Content, Problem};
use coinop_sim::{Presentation, Sound};

pub(crate) const SAMPLE_RATE: u32 = 48_000;

pub struct GameAudio {
    mixer: Mixer,
}

impl GameAudio {
    /// It has no sounds until some are [loaded](Self::load).
    pub(crate) fn to_device() -> Self {
        Self { mixer: Mixer::device() }
    }

    /// With the sounds of these packs, for [`Self::render`].
    pub fn to_buffer(content: &Content) -> Self {
        let mut output = Self { mixer: Mixer::offline(SAMPLE_RATE) };
        output.load(content);
        output
    }

    /// Takes every sound and piece of music that has no error.
    pub(crate) fn load(&mut self, content: &Content) {
        let (bank, _) = build(content);
        self.mixer.set_bank(bank);
    }

    /// Starts these sounds, and follows the game's music and volumes.
    pub fn play(&mut self, sounds: &[Sound], presentation: &Presentation) {
        self.mixer.set_volumes(Volumes {
            master: presentation.master_volume,
            music: presentation.music_volume,
            effects: presentation.effects_volume,
        });
        self.mixer.set_music(presentation.music.as_deref());
        for sound in sounds {
            self.mixer
                .play(&sound.id, PlayOptions { volume: sound.volume, pitch: sound.pitch, pan: sound.pan });
        }
    }

    /// Call it once a frame, for a device.
    pub(crate) fn update(&mut self) {
        self.mixer.update();
    }

    /// The next stereo samples of a buffer.
    pub fn render(&mut self, seconds: f64) -> Vec<[f32; 2]> {
        self.mixer.render((seconds * f64::from(SAMPLE_RATE)).round() as usize)
    }
}

/// What is wrong with the definitions of sounds and music.
pub fn check_sounds(content: &Content) -> Vec<Problem> {
    let (_, problems) = build(content);
    problems
}

fn build(content: &Content) -> (Bank, Vec<Problem>) {
    let mut bank = Bank::default();
    let mut problems = Vec::new();
    for (family, is_music) in [("base:sounds", false), ("base:music", true)] {
        let add = if is_music { Bank::add_music } else { Bank::add_sound };
        for kind in content.kinds_extending(family) {
            for (id, def) in content.engine_defs(kind) {
                let file = def["file"].as_str().and_then(|name| content.asset(name)).cloned();
                if let Err(error) = add(&mut bank, id, def, file) {
                    problems.push(content.locate(kind, id, &error.path, format!("`{id}`: {error}")));
                }
            }
        }
    }
    (bank, problems)
}
