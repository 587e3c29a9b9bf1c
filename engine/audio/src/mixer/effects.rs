//! The effects bus: starts sounds, and keeps their number in bounds.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Panning, Tween};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::cache::{MadeSound, SampleCache};
use super::{Origin, PlayOptions, decibels};
use crate::bank::{SoundRecipe, SoundRecipes};
use crate::limits::{MAX_COPIES, MAX_VOICES};
use crate::synth::interval;

/// A sound that would start later than this no longer belongs to what caused it.
const MAX_LATENESS: Duration = Duration::from_millis(250);
/// About a frame, so that changes from one frame to the next join up.
const GLIDE: Duration = Duration::from_millis(16);

struct PlayingSound {
    recipe: Arc<SoundRecipe>,
    handle: StaticSoundHandle,
    origin: Origin,
    options: PlayOptions,
    /// What its `pitch_variation` came to.
    detuning: f32,
    /// Started since the last update, and so not heard yet.
    fresh: bool,
}

/// A sound whose samples are not made yet.
struct WaitingSound {
    id: String,
    options: PlayOptions,
    origin: Origin,
    asked: Instant,
}

pub(super) struct EffectsBus {
    pub(super) bus: TrackHandle,
    cache: SampleCache,
    /// Oldest first.
    playing: Vec<PlayingSound>,
    waiting: Vec<WaitingSound>,
    random: Pcg32,
}

impl EffectsBus {
    pub(super) fn new(bus: TrackHandle, waits: bool) -> Self {
        Self {
            bus,
            cache: SampleCache::new(waits, SoundRecipe::make),
            playing: Vec::new(),
            waiting: Vec::new(),
            random: Pcg32::new(1, 1),
        }
    }

    pub(super) fn set_recipes(&mut self, recipes: SoundRecipes) {
        self.cache.set_recipes(recipes);
        self.cache.prepare();
    }

    pub(super) fn play(&mut self, id: &str, options: PlayOptions, origin: Origin) {
        self.start_or_wait(WaitingSound { id: id.to_owned(), options, origin, asked: Instant::now() });
    }

    /// None stops it. After a rewind a handle is given out again, and means the later sound.
    pub(super) fn change(&mut self, handle: u64, options: Option<PlayOptions>) {
        if let Some(index) = self.waiting.iter().rposition(|sound| sound.origin.handle == Some(handle)) {
            match options {
                Some(options) => self.waiting[index].options = options,
                None => drop(self.waiting.remove(index)),
            }
            return;
        }
        let Some(index) = self.playing.iter().rposition(|sound| sound.origin.handle == Some(handle)) else {
            return;
        };
        let tween = Tween { duration: GLIDE, ..Tween::default() };
        let Some(options) = options.map(PlayOptions::bounded) else {
            self.playing.remove(index).handle.stop(tween);
            return;
        };
        let sound = &mut self.playing[index];
        if mem::replace(&mut sound.options, options) != options {
            sound.handle.set_volume(decibels(options.volume), tween);
            sound.handle.set_playback_rate(f64::from(options.pitch * sound.detuning), tween);
            sound.handle.set_panning(Panning(options.pan), tween);
        }
    }

    pub(super) fn update(&mut self) {
        for sound in &mut self.playing {
            sound.fresh = false;
        }
        for sound in mem::take(&mut self.waiting) {
            if sound.asked.elapsed() < MAX_LATENESS {
                self.start_or_wait(sound);
            }
        }
    }

    fn start_or_wait(&mut self, sound: WaitingSound) {
        let rivals = self.waiting.iter().filter(|other| other.origin.is_mod == sound.origin.is_mod).count();
        if let Some(made) = self.cache.get(&sound.id) {
            self.start(made, sound.options.bounded(), sound.origin);
        } else if rivals < MAX_VOICES && self.cache.knows(&sound.id) {
            self.waiting.push(sound);
        }
    }

    fn start(&mut self, MadeSound { recipe, samples }: MadeSound, options: PlayOptions, origin: Origin) {
        if !self.make_room(&recipe, origin) {
            return;
        }
        let chance = self.random.next_u32() as i32 as f32 / i32::MAX as f32;
        let detuning = interval(chance * recipe.pitch_variation);
        let sound = samples
            .volume(decibels(options.volume))
            .playback_rate(f64::from(options.pitch * detuning))
            .panning(Panning(options.pan));
        if let Ok(handle) = self.bus.play(sound) {
            self.playing.push(PlayingSound { recipe, handle, origin, options, detuning, fresh: true });
        }
    }

    /// Fades out the oldest copy of this sound, or the oldest sound, if either is at its limit. A flood within
    /// one frame is refused instead, as it would only replace itself. The game's sounds and the mods' count apart.
    fn make_room(&mut self, recipe: &Arc<SoundRecipe>, origin: Origin) -> bool {
        self.playing.retain(|sound| sound.handle.state() != PlaybackState::Stopped);
        let is_rival = |sound: &PlayingSound| sound.origin.is_mod == origin.is_mod;
        let is_copy = |sound: &PlayingSound| is_rival(sound) && Arc::ptr_eq(&sound.recipe, recipe);
        let oldest = if self.playing.iter().filter(|sound| is_copy(sound)).count() >= MAX_COPIES {
            self.playing.iter().position(is_copy)
        } else if self.playing.iter().filter(|sound| is_rival(sound)).count() >= MAX_VOICES {
            self.playing.iter().position(is_rival)
        } else {
            None
        };
        match oldest {
            Some(index) if self.playing[index].fresh => return false,
            Some(index) => self.playing.remove(index).handle.stop(Tween::default()),
            None => {}
        }
        true
    }
}
