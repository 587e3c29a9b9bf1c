//! The music bus: keeps the chosen piece where its clock says, and fades when the choice or its definition changes.

use std::sync::Arc;

use kira::track::TrackHandle;

use super::cache::{MadeSound, SampleCache};
use super::clock::BlockTime;
use super::compact::CompactSamples;
use super::stream::{CUT, StreamHandle, StreamStart, start_time};
use super::{Moment, Music, PlayOptions};
use crate::bank::{SoundRecipe, SoundRecipes};

/// In seconds.
const CROSS_FADE: f32 = 0.8;
/// Between two versions of one piece, and in from silence, where a slow fade would swallow the first beat.
const QUICK_FADE: f32 = 0.06;

struct PlayingMusic {
    id: String,
    recipe: Arc<SoundRecipe>,
    stream: StreamHandle,
}

/// A piece as it was when it was chosen, since its samples may take a while.
struct Choice {
    id: String,
    time: f64,
    fade: Option<f32>,
}

pub(super) struct MusicBus {
    pub(super) bus: TrackHandle,
    cache: SampleCache<CompactSamples>,
    block: Arc<BlockTime>,
    /// Until it plays.
    waiting: Option<Choice>,
    playing: Option<PlayingMusic>,
}

impl MusicBus {
    pub(super) fn new(bus: TrackHandle, waits: bool, block: Arc<BlockTime>) -> Self {
        Self { bus, cache: SampleCache::new(waits, SoundRecipe::make), block, waiting: None, playing: None }
    }

    pub(super) fn set_recipes(&mut self, recipes: SoundRecipes) {
        self.cache.set_recipes(recipes);
    }

    pub(super) fn follow(&mut self, music: Option<Music>, fade: Option<f32>, moment: Moment) {
        let Some(music) = music.filter(|music| self.cache.knows(music.id)) else {
            self.waiting = None;
            self.stop(fade.unwrap_or(CROSS_FADE));
            return;
        };
        if music.is_in_step && moment.speed == 0.0 {
            self.stop(CUT);
        } else if self.playing.as_ref().is_some_and(|playing| playing.id == music.id) {
            self.waiting = None;
            self.carry_on(music, moment);
        } else {
            self.change_to(music, fade, moment);
        }
    }

    fn carry_on(&mut self, music: Music, moment: Moment) {
        let Some(playing) = &mut self.playing else { return };
        steer(&mut playing.stream, music, moment);
        if !self.cache.is_current(music.id, &playing.recipe)
            && let Some(made) = self.cache.get(music.id)
        {
            let time = playing.stream.position();
            self.start(made, time, QUICK_FADE, music, moment);
        }
    }

    /// Unless a fade was asked for, what is playing goes on until its successor has been made.
    fn change_to(&mut self, music: Music, fade: Option<f32>, moment: Moment) {
        self.waiting.take_if(|choice| choice.id != music.id);
        let choice =
            self.waiting.get_or_insert_with(|| Choice { id: music.id.to_owned(), time: music.time, fade });
        let time =
            if music.is_in_step || music.time < 0.0 { music.time } else { start_time(choice.time.max(0.0)) };
        let fade = choice.fade;
        if let Some(fade) = fade {
            self.stop(fade);
        }
        let usual = if self.playing.is_some() { CROSS_FADE } else { QUICK_FADE };
        if let Some(made) = self.cache.get(music.id) {
            self.start(made, time, fade.unwrap_or(usual), music, moment);
        }
    }

    fn start(&mut self, made: MadeSound<CompactSamples>, time: f64, fade: f32, music: Music, moment: Moment) {
        let start = StreamStart { time, fade_in: fade, options: PlayOptions::default() };
        let started = StreamHandle::start(&mut self.bus, &made.samples, &self.block, start, |stream| {
            steer(stream, music, moment)
        });
        if let Some(stream) = started {
            self.stop(fade);
            self.waiting = None;
            self.playing = Some(PlayingMusic { id: music.id.to_owned(), recipe: made.recipe, stream });
        }
    }

    fn stop(&mut self, fade: f32) {
        if let Some(old) = self.playing.take() {
            old.stream.fade_out(fade);
        }
    }
}

fn steer(stream: &mut StreamHandle, music: Music, moment: Moment) {
    stream.set_repeats(music.repeats);
    if music.is_in_step {
        stream.keep_in_step(music.time, moment);
    } else {
        stream.follow_jumps(music.time, moment, PlayOptions::default());
    }
}
