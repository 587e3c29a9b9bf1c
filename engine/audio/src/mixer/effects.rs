//! The effects bus: starts sounds, and keeps their number in bounds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Panning, Tween};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::studio::{Studio, Take};
use super::{Play, bounded, decibels};
use crate::bank::{Recipe, Recipes};
use crate::limits::{MAX_COPIES, MAX_VOICES};
use crate::synth::interval;

/// A sound that would start later than this no longer belongs to what caused it.
const MAX_LATENESS: Duration = Duration::from_millis(250);

struct Voice {
    recipe: Arc<Recipe>,
    handle: StaticSoundHandle,
    /// Started since the last update, and so not heard yet.
    fresh: bool,
}

pub(super) struct Effects {
    pub(super) bus: TrackHandle,
    studio: Studio,
    /// Oldest first.
    voices: Vec<Voice>,
    waiting: Vec<(String, Play, Instant)>,
    random: Pcg32,
}

impl Effects {
    pub(super) fn new(bus: TrackHandle, patient: bool) -> Self {
        Self {
            bus,
            studio: Studio::new(patient),
            voices: Vec::new(),
            waiting: Vec::new(),
            random: Pcg32::new(1, 1),
        }
    }

    pub(super) fn set_recipes(&mut self, recipes: Recipes) {
        self.studio.set_recipes(recipes);
        self.studio.prepare();
    }

    pub(super) fn play(&mut self, id: &str, play: Play) {
        self.start_or_wait(id, play, Instant::now());
    }

    pub(super) fn update(&mut self) {
        self.voices.iter_mut().for_each(|voice| voice.fresh = false);
        for (id, play, asked) in std::mem::take(&mut self.waiting) {
            if asked.elapsed() < MAX_LATENESS {
                self.start_or_wait(&id, play, asked);
            }
        }
    }

    fn start_or_wait(&mut self, id: &str, play: Play, asked: Instant) {
        if let Some(take) = self.studio.get(id) {
            self.start(take, play);
        } else if self.waiting.len() < MAX_VOICES && self.studio.knows(id) {
            self.waiting.push((id.to_owned(), play, asked));
        }
    }

    fn start(&mut self, Take { recipe, samples }: Take, play: Play) {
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
            self.voices.push(Voice { recipe, handle, fresh: true });
        }
    }

    /// Fades out the oldest copy of this sound, or the oldest sound, if either is at its limit. A flood within
    /// one frame is refused instead, as it would only replace itself.
    fn make_room(&mut self, recipe: &Arc<Recipe>) -> bool {
        self.voices.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        let is_copy = |voice: &Voice| Arc::ptr_eq(&voice.recipe, recipe);
        let oldest = if self.voices.iter().filter(|voice| is_copy(voice)).count() >= MAX_COPIES {
            self.voices.iter().position(is_copy)
        } else {
            (self.voices.len() >= MAX_VOICES).then_some(0)
        };
        match oldest {
            Some(index) if self.voices[index].fresh => return false,
            Some(index) => self.voices.remove(index).handle.stop(Tween::default()),
            None => {}
        }
        true
    }
}
