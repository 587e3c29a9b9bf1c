//! The music bus: keeps the chosen piece looping, and cross-fades when the choice or its definition changes.

use std::sync::Arc;
use std::time::Duration;

use kira::sound::PlaybackPosition;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Easing, Tween};

use super::cache::{MadeSound, SampleCache};
use crate::bank::{SoundRecipe, SoundRecipes};

const CROSS_FADE: Duration = Duration::from_millis(800);
/// Between two versions of one piece, and in from silence, where a slow fade would swallow the first beat.
const QUICK_FADE: Duration = Duration::from_millis(60);
/// kira fades in decibels. With this curve two pieces meet 4 dB down, where a straight line leaves a hole.
const FADE_POWER: i32 = 4;

struct PlayingMusic {
    id: String,
    recipe: Arc<SoundRecipe>,
    handle: StaticSoundHandle,
}

pub(super) struct MusicBus {
    pub(super) bus: TrackHandle,
    cache: SampleCache,
    chosen: Option<String>,
    playing: Option<PlayingMusic>,
    /// Whether what plays is known to be what should.
    settled: bool,
}

impl MusicBus {
    pub(super) fn new(bus: TrackHandle, waits: bool) -> Self {
        Self { bus, cache: SampleCache::new(waits), chosen: None, playing: None, settled: true }
    }

    pub(super) fn set_recipes(&mut self, recipes: SoundRecipes) {
        self.cache.set_recipes(recipes);
        self.settled = false;
    }

    pub(super) fn choose(&mut self, id: Option<&str>) {
        if self.chosen.as_deref() != id {
            self.chosen = id.map(str::to_owned);
            self.settled = false;
        }
    }

    /// What is playing goes on until its successor has been made.
    pub(super) fn update(&mut self) {
        if self.settled {
            return;
        }
        let Some(id) = self.chosen.clone().filter(|id| self.cache.knows(id)) else {
            self.stop(CROSS_FADE);
            self.settled = true;
            return;
        };
        if let Some(made) = self.cache.get(&id) {
            self.settled = self.start(id, made);
        }
    }

    /// False if the bus is too full of fading pieces for now.
    fn start(&mut self, id: String, MadeSound { recipe, samples }: MadeSound) -> bool {
        let (seconds, duration) = match &self.playing {
            Some(old) if old.id != id => (0.0, CROSS_FADE),
            Some(old) if Arc::ptr_eq(&old.recipe, &recipe) => return true,
            Some(old) => (old.handle.position(), QUICK_FADE),
            None => (0.0, QUICK_FADE),
        };
        let frame = (seconds * f64::from(samples.sample_rate)).round() as usize % samples.num_frames();
        let fade_in = Tween { duration, easing: Easing::OutPowi(FADE_POWER), ..Tween::default() };
        let piece =
            samples.loop_region(..).start_position(PlaybackPosition::Samples(frame)).fade_in_tween(fade_in);
        let Ok(handle) = self.bus.play(piece) else { return false };
        self.stop(duration);
        self.playing = Some(PlayingMusic { id, recipe, handle });
        true
    }

    fn stop(&mut self, duration: Duration) {
        if let Some(mut old) = self.playing.take() {
            old.handle.stop(Tween { duration, easing: Easing::InPowi(FADE_POWER), ..Tween::default() });
        }
    }
}
