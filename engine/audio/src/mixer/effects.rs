//! The effects bus: starts sounds, and keeps their number in bounds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Panning, Tween};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::cache::{MadeSound, SampleCache};
use super::{PlayOptions, bounded, decibels};
use crate::bank::{SoundRecipe, SoundRecipes};
use crate::limits::{MAX_COPIES, MAX_VOICES};
use crate::synth::interval;

/// A sound that would start later than this no longer belongs to what caused it.
const MAX_LATENESS: Duration = Duration::from_millis(250);

struct PlayingSound {
    recipe: Arc<SoundRecipe>,
    handle: StaticSoundHandle,
    /// Started since the last update, and so not heard yet.
    fresh: bool,
}

pub(super) struct EffectsBus {
    pub(super) bus: TrackHandle,
    cache: SampleCache,
    /// Oldest first.
    playing: Vec<PlayingSound>,
    waiting: Vec<(String, PlayOptions, Instant)>,
    random: Pcg32,
}

impl EffectsBus {
    pub(super) fn new(bus: TrackHandle, waits: bool) -> Self {
        Self {
            bus,
            cache: SampleCache::new(waits),
            playing: Vec::new(),
            waiting: Vec::new(),
            random: Pcg32::new(1, 1),
        }
    }

    pub(super) fn set_recipes(&mut self, recipes: SoundRecipes) {
        self.cache.set_recipes(recipes);
        self.cache.prepare();
    }

    pub(super) fn play(&mut self, id: &str, play: PlayOptions) {
        self.start_or_wait(id, play, Instant::now());
    }

    pub(super) fn update(&mut self) {
        for sound in &mut self.playing {
            sound.fresh = false;
        }
        for (id, play, asked) in std::mem::take(&mut self.waiting) {
            if asked.elapsed() < MAX_LATENESS {
                self.start_or_wait(&id, play, asked);
            }
        }
    }

    fn start_or_wait(&mut self, id: &str, play: PlayOptions, asked: Instant) {
        if let Some(made) = self.cache.get(id) {
            self.start(made, play);
        } else if self.waiting.len() < MAX_VOICES && self.cache.knows(id) {
            self.waiting.push((id.to_owned(), play, asked));
        }
    }

    fn start(&mut self, MadeSound { recipe, samples }: MadeSound, play: PlayOptions) {
        if !self.make_room(&recipe) {
            return;
        }
        let chance = self.random.next_u32() as i32 as f32 / i32::MAX as f32;
        let pitch = bounded(play.pitch, 1.0 / 16.0, 16.0, 1.0) * interval(chance * recipe.pitch_variation);
        let sound = samples
            .volume(decibels(bounded(play.volume, 0.0, 4.0, 1.0)))
            .playback_rate(f64::from(pitch))
            .panning(Panning(bounded(play.pan, -1.0, 1.0, 0.0)));
        if let Ok(handle) = self.bus.play(sound) {
            self.playing.push(PlayingSound { recipe, handle, fresh: true });
        }
    }

    /// Fades out the oldest copy of this sound, or the oldest sound, if either is at its limit. A flood within
    /// one frame is refused instead, as it would only replace itself.
    fn make_room(&mut self, recipe: &Arc<SoundRecipe>) -> bool {
        self.playing.retain(|sound| sound.handle.state() != PlaybackState::Stopped);
        let is_copy = |sound: &PlayingSound| Arc::ptr_eq(&sound.recipe, recipe);
        let oldest = if self.playing.iter().filter(|sound| is_copy(sound)).count() >= MAX_COPIES {
            self.playing.iter().position(is_copy)
        } else {
            (self.playing.len() >= MAX_VOICES).then_some(0)
        };
        match oldest {
            Some(index) if self.playing[index].fresh => return false,
            Some(index) => self.playing.remove(index).handle.stop(Tween::default()),
            None => {}
        }
        true
    }
}
