//! The kira graph: a music bus and an effects bus, which meet in a master bus with a limiter.

mod backend;
mod cache;
mod device;
mod effects;
mod limiter;
mod music;
mod supervisor;

use std::sync::mpsc::Sender;
use std::time::Duration;

use kira::track::{MainTrackBuilder, TrackBuilder};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use self::backend::GraphOutput;
use self::effects::EffectsBus;
use self::limiter::Limiter;
use self::music::MusicBus;
use crate::Bank;

/// Long enough that dragging a slider does not crackle.
const VOLUME_GLIDE: Duration = Duration::from_millis(30);

/// How to play a sound this once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlayOptions {
    /// Multiplies the amplitude; from 0 to 4.
    pub volume: f32,
    /// Multiplies the frequency and the speed, so 2 is an octave up; from 1/16 to 16.
    pub pitch: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { volume: 1.0, pitch: 1.0, pan: 0.0 }
    }
}

/// The player's settings, each from 0 to 1 as a slider shows it: 0.5 is 12 dB down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, music: 1.0, effects: 1.0 }
    }
}

/// Plays the sounds and music of a [`Bank`].
pub struct Mixer {
    manager: AudioManager<GraphOutput>,
    effects: EffectsBus,
    music: MusicBus,
    volumes: Option<Volumes>,
    /// Dropping this ends the device's thread. An offline mixer has none.
    device: Option<Sender<()>>,
}

impl Mixer {
    /// Plays to the default device, and in silence whenever there is none. No method of this mixer waits
    /// for the device or for synthesis.
    pub fn device() -> Self {
        let mut mixer = Self::new(crate::synth::RATE as u32, false);
        mixer.device = Some(supervisor::spawn(mixer.manager.backend_mut().clone()));
        mixer
    }

    /// Plays into [`render`](Self::render), and waits for synthesis, so the same calls give the same samples.
    pub fn offline(sample_rate: u32) -> Self {
        Self::new(sample_rate.max(1), true)
    }

    fn new(sample_rate: u32, waits: bool) -> Self {
        let settings = AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            backend_settings: sample_rate,
            ..Default::default()
        };
        let Ok(mut manager) = AudioManager::<GraphOutput>::new(settings);
        let mut bus =
            || manager.add_sub_track(TrackBuilder::new()).expect("a new graph has room for two buses");
        let effects = EffectsBus::new(bus(), waits);
        let music = MusicBus::new(bus(), waits);
        Self { manager, effects, music, volumes: None, device: None }
    }

    /// Replaces all definitions. Only those that changed are made again, and music that is playing carries on
    /// from the same position in its new version.
    pub fn set_bank(&mut self, bank: Bank) {
        self.effects.set_recipes(bank.sounds);
        self.music.set_recipes(bank.music);
    }

    /// Starts a sound. An unknown id plays nothing. With too many playing, the oldest gives way.
    ///
    /// While no device plays it is dropped, since it would otherwise be heard with all the others when one does.
    pub fn play(&mut self, id: &str, play: PlayOptions) {
        if self.device.is_none() || self.manager.backend_mut().is_heard() {
            self.effects.play(id, play);
        }
    }

    /// Names the music that should be playing, and cross-fades to it unless it already is.
    pub fn set_music(&mut self, id: Option<&str>) {
        self.music.choose(id);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let duration = match self.volumes.replace(volumes) {
            Some(old) if old == volumes => return,
            Some(_) => VOLUME_GLIDE,
            // A game that starts muted must not be heard fading out.
            None => Duration::ZERO,
        };
        let tween = Tween { duration, ..Tween::default() };
        let level = |slider: f32| decibels(bounded(slider, 0.0, 1.0, 0.0).powi(2));
        self.manager.main_track().set_volume(level(volumes.master), tween);
        self.music.bus.set_volume(level(volumes.music), tween);
        self.effects.bus.set_volume(level(volumes.effects), tween);
        if duration.is_zero() {
            // kira spreads even an instant change over one block, so spend a block of one frame on it.
            self.manager.backend_mut().fill(&mut [0.0], 1);
        }
    }

    /// Starts whatever was waiting for its samples. Call it once a frame.
    pub fn update(&mut self) {
        self.effects.update();
        self.music.update();
    }

    /// The next frames of an offline mixer, as left and right. A mixer on a device gives silence here.
    pub fn render(&mut self, frames: usize) -> Vec<[f32; 2]> {
        self.update();
        let mut out = vec![[0.0; 2]; frames];
        if self.device.is_none() {
            self.manager.backend_mut().fill(out.as_flattened_mut(), 2);
        }
        out
    }
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(amplitude)).max(Decibels::SILENCE.0))
}

fn bounded(value: f32, min: f32, max: f32, if_nan: f32) -> f32 {
    if value.is_nan() { if_nan } else { value.clamp(min, max) }
}
