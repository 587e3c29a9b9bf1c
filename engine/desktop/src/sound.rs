//! Plays what a game asks for, to the sound device or to a buffer.

use std::time::Instant;

use coinop_audio::{Bank, Loop, Mixer, Moment, Music, Origin, PlayOptions, Volumes};
use coinop_packs::{Content, Problem};
use coinop_sim::{Mix, Presentation, Sound, Soundscape};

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
        Self::to_buffer_at(SAMPLE_RATE, content)
    }

    /// The same at another sample rate, for [`Self::render_heard_at`].
    pub fn to_buffer_at(sample_rate: u32, content: &Content) -> Self {
        let mut output = Self { mixer: Mixer::offline(sample_rate) };
        output.load(content);
        output
    }

    /// Takes every sound and piece of music that has no error.
    pub(crate) fn load(&mut self, content: &Content) {
        let (bank, _) = build(content);
        self.mixer.set_bank(bank);
    }

    /// Starts these sounds where a buffer has got to, and follows the game's music, loops and volumes.
    pub fn play(&mut self, sounds: &[Sound], presentation: &Presentation) {
        self.play_at(self.mixer.rendered_seconds(), sounds, presentation);
    }

    /// The same, for a game whose present is at these seconds of the clock that the device reports by.
    pub fn play_at(&mut self, seconds: f64, sounds: &[Sound], presentation: &Presentation) {
        self.mixer.set_volumes(Volumes {
            master: presentation.master_volume,
            music: presentation.music_volume,
            effects: presentation.effects_volume,
        });
        let soundscape = &presentation.soundscape;
        let moment = Moment { seconds, speed: soundscape.speed, latency: f64::from(presentation.latency) };
        self.follow_music_and_loops(soundscape, moment);
        for sound in sounds {
            self.start(sound, soundscape);
        }
        for changed in &soundscape.changed {
            self.mixer.change(changed.handle, changed.mix.map(options_of));
        }
    }

    pub(crate) fn seconds_at(&self, instant: Instant) -> f64 {
        self.mixer.seconds_at(instant)
    }

    /// Call it once a frame, for a device.
    pub(crate) fn update(&mut self) {
        self.mixer.update();
    }

    /// The next stereo samples of a buffer.
    pub fn render(&mut self, seconds: f64) -> Vec<[f32; 2]> {
        self.mixer.render((seconds * f64::from(SAMPLE_RATE)).round() as usize)
    }

    /// The next frames of a buffer, for something that stands in for a device and says when they will be heard.
    pub fn render_heard_at(&mut self, seconds: f64, frames: usize) -> Vec<[f32; 2]> {
        self.mixer.report_heard_at(seconds);
        self.mixer.render(frames)
    }

    fn follow_music_and_loops(&mut self, soundscape: &Soundscape, moment: Moment) {
        let music = soundscape.music.as_ref().map(|music| Music {
            id: &music.id,
            time: music.time,
            repeats: music.repeats,
            is_in_step: music.is_in_step,
        });
        self.mixer.set_music(music, soundscape.music_fade, moment);
        let mut loops = Vec::new();
        for playing in &soundscape.loops {
            loops.push(Loop {
                handle: playing.handle,
                id: &playing.id,
                time: playing.time,
                options: options_of(playing.mix),
            });
        }
        self.mixer.set_loops(&loops, moment);
    }

    /// A sound that has been changed since the script played it starts as it is now. One that is out of range would
    /// only take the place of one that can be heard.
    fn start(&mut self, sound: &Sound, soundscape: &Soundscape) {
        let options = match soundscape.changed.iter().find(|changed| Some(changed.handle) == sound.handle) {
            Some(changed) if changed.is_in_range => changed.mix.map(options_of),
            Some(_) => None,
            None => Some(PlayOptions { volume: sound.volume, pitch: sound.pitch, pan: sound.pan }),
        };
        if let Some(options) = options {
            self.mixer.play_from(
                Origin { handle: sound.handle, is_mod: sound.is_from_mod },
                &sound.id,
                options,
            );
        }
    }
}

fn options_of(mix: Mix) -> PlayOptions {
    PlayOptions { volume: mix.volume as f32, pitch: mix.pitch as f32, pan: mix.pan as f32 }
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
