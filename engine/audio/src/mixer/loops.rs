//! Starts, changes and stops streams until they are the loops that the game wants.

use std::mem;
use std::sync::Arc;

use kira::track::TrackHandle;

use super::cache::SampleCache;
use super::clock::BlockTime;
use super::compact::CompactSamples;
use super::stream::{CUT, StreamHandle, StreamStart, start_time};
use super::{Loop, Moment};
use crate::bank::{SoundRecipe, SoundRecipes};

/// The seconds in which a loop that is no longer wanted dies away. A low hum needs more than a cut.
const RELEASE: f32 = 0.03;

struct PlayingLoop {
    handle: u64,
    recipe: Arc<SoundRecipe>,
    stream: StreamHandle,
}

pub(super) struct LoopsBus {
    bus: TrackHandle,
    cache: SampleCache<CompactSamples>,
    block: Arc<BlockTime>,
    playing: Vec<PlayingLoop>,
}

impl LoopsBus {
    pub(super) fn new(bus: TrackHandle, waits: bool, block: Arc<BlockTime>) -> Self {
        Self { bus, cache: SampleCache::new(waits, SoundRecipe::make_loop), block, playing: Vec::new() }
    }

    pub(super) fn set_recipes(&mut self, recipes: SoundRecipes) {
        self.cache.set_recipes(recipes);
    }

    pub(super) fn follow(&mut self, loops: &[Loop], moment: Moment) {
        let mut before = mem::take(&mut self.playing);
        if moment.speed > 0.0 {
            for wanted in loops {
                let playing = self.carry_on_or_start(wanted, &mut before, moment);
                self.playing.extend(playing);
            }
        }
        for unwanted in before {
            unwanted.stream.fade_out(RELEASE);
        }
    }

    /// Takes the loop out of `before` if it goes on. One whose definition has changed starts again in the same place.
    fn carry_on_or_start(
        &mut self,
        wanted: &Loop,
        before: &mut Vec<PlayingLoop>,
        moment: Moment,
    ) -> Option<PlayingLoop> {
        let steer = |stream: &mut StreamHandle| stream.follow_jumps(wanted.time, moment, wanted.options);
        let is_it = |playing: &PlayingLoop| {
            playing.handle == wanted.handle && self.cache.is_current(wanted.id, &playing.recipe)
        };
        if let Some(index) = before.iter().position(is_it) {
            let mut playing = before.swap_remove(index);
            steer(&mut playing.stream);
            return Some(playing);
        }
        let made = self.cache.get(wanted.id)?;
        // A loop's samples may begin at full height, so even its start is faded.
        let start =
            StreamStart { time: start_time(wanted.time), fade_in: 2.0 * CUT, options: wanted.options };
        let stream = StreamHandle::start(&mut self.bus, &made.samples, &self.block, start, steer)?;
        Some(PlayingLoop { handle: wanted.handle, recipe: made.recipe, stream })
    }
}
