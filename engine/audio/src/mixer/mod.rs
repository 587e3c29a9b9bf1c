//! The kira graph: a music bus and an effects bus with its loops, which meet in a master bus with a limiter.

mod backend;
mod cache;
mod clock;
mod compact;
mod device;
mod effects;
mod limiter;
mod loops;
mod music;
mod stream;
mod supervisor;

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use kira::track::{MainTrackBuilder, TrackBuilder};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use self::backend::GraphOutput;
use self::effects::EffectsBus;
use self::limiter::Limiter;
use self::loops::LoopsBus;
use self::music::MusicBus;
use crate::Bank;

/// Long enough that dragging a slider does not crackle.
const VOLUME_GLIDE: Duration = Duration::from_millis(30);
/// Room on a bus for all that may play, and for what is still fading out.
const BUS_CAPACITY: usize = 256;

/// How a sound is played.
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

impl PlayOptions {
    fn bounded(self) -> Self {
        Self {
            volume: bounded(self.volume, 0.0, 4.0, 1.0),
            pitch: bounded(self.pitch, 1.0 / 16.0, 16.0, 1.0),
            pan: bounded(self.pan, -1.0, 1.0, 0.0),
        }
    }
}

/// Who has started a sound.
#[derive(Debug, Clone, Copy, Default)]
pub struct Origin {
    /// By which [`Mixer::change`] finds it.
    pub handle: Option<u64>,
    /// Mods' sounds give way only to each other.
    pub is_mod: bool,
}

/// A sound that should be repeating.
#[derive(Debug, Clone, Copy)]
pub struct Loop<'a> {
    pub handle: u64,
    pub id: &'a str,
    /// The seconds of it that have been played, over all its repeats.
    pub time: f64,
    pub options: PlayOptions,
}

/// A piece that should be playing.
#[derive(Debug, Clone, Copy)]
pub struct Music<'a> {
    pub id: &'a str,
    /// The seconds on its clock, over all its repeats. Below 0 it has not begun.
    pub time: f64,
    pub repeats: bool,
    /// What is heard is held to the clock. Otherwise it only moves when the clock jumps.
    pub is_in_step: bool,
}

/// The moment at which the times of loops and music hold.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    /// As [`Mixer::seconds_at`] or [`Mixer::rendered_seconds`] gives them.
    pub seconds: f64,
    /// How fast those times go on from there. At 0, loops and music that is in step are silent.
    pub speed: f64,
    /// The seconds by which sound is heard later than the device says.
    pub latency: f64,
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
    output: GraphOutput,
    effects: EffectsBus,
    loops: LoopsBus,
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
        mixer.device = Some(supervisor::spawn(mixer.output.clone()));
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
        let output = manager.backend_mut().clone();
        let bus = || TrackBuilder::new().sound_capacity(BUS_CAPACITY);
        let mut effects = manager.add_sub_track(bus()).expect("a new graph has room for a bus");
        let loops = effects.add_sub_track(bus()).expect("a new bus has room for another");
        let music = manager.add_sub_track(bus()).expect("a new graph has room for two buses");
        Self {
            effects: EffectsBus::new(effects, waits),
            loops: LoopsBus::new(loops, waits, output.block.clone()),
            music: MusicBus::new(music, waits, output.block.clone()),
            manager,
            output,
            volumes: None,
            device: None,
        }
    }

    /// Replaces all definitions. Only those that changed are made again, and music that is playing carries on
    /// from the same position in its new version.
    pub fn set_bank(&mut self, bank: Bank) {
        self.loops.set_recipes(bank.sounds.clone());
        self.effects.set_recipes(bank.sounds);
        self.music.set_recipes(bank.music);
    }

    /// Starts a sound. An unknown id plays nothing. With too many playing, the oldest gives way.
    ///
    /// While no device plays it is dropped, since it would otherwise be heard with all the others when one does.
    pub fn play(&mut self, id: &str, options: PlayOptions) {
        self.play_from(Origin::default(), id, options);
    }

    /// The same, for a sound that may be changed or is a mod's.
    pub fn play_from(&mut self, origin: Origin, id: &str, options: PlayOptions) {
        if self.device.is_none() || self.output.is_heard() {
            self.effects.play(id, options, origin);
        }
    }

    /// Changes a sound if it is still playing, or with None stops it.
    pub fn change(&mut self, handle: u64, options: Option<PlayOptions>) {
        self.effects.change(handle, options);
    }

    /// Names all the loops that should be playing. Call it once a frame.
    pub fn set_loops(&mut self, loops: &[Loop], moment: Moment) {
        self.loops.follow(loops, moment);
    }

    /// Names the music that should be playing. Call it once a frame. `fade` is the seconds that a change to it takes.
    pub fn set_music(&mut self, music: Option<Music>, fade: Option<f32>, moment: Moment) {
        self.music.follow(music, fade, moment);
    }

    /// An instant on the clock of a mixer that plays to a device.
    pub fn seconds_at(&self, instant: Instant) -> f64 {
        self.output.seconds_at(instant)
    }

    /// The present on the clock of an offline mixer.
    pub fn rendered_seconds(&self) -> f64 {
        self.output.clock().next_heard_at()
    }

    /// Says when the next frames of an offline mixer will be heard, as a device does with each buffer.
    pub fn report_heard_at(&mut self, seconds: f64) {
        self.output.clock().report(seconds);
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
            self.output.fill(&mut [0.0], 1);
        }
    }

    /// Starts whatever was waiting for its samples. Call it once a frame.
    pub fn update(&mut self) {
        self.effects.update();
    }

    /// The next frames of an offline mixer, as left and right. A mixer on a device gives silence here.
    pub fn render(&mut self, frames: usize) -> Vec<[f32; 2]> {
        self.update();
        let mut out = vec![[0.0; 2]; frames];
        if self.device.is_none() {
            self.output.fill(out.as_flattened_mut(), 2);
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
