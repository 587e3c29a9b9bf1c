//! Decides when a scale is worth rasterising for exactly. One that is still changing borrows the next size up
//! from a short list of standard sizes instead, so an animation costs a few rasterisations and not one for every frame.

use rustc_hash::FxHashMap;

/// A scale that lasts this many frames is at rest. A fast display shows each tick for several frames.
const REST_FRAMES: u32 = 8;

#[derive(Default)]
pub(super) struct ScaleTracker {
    /// For each physical scale in use, as bits: the first and last frame of its present run.
    runs: FxHashMap<u32, [u32; 2]>,
    frame: u32,
    viewport_scale: f32,
    resized_at: u32,
    still: bool,
}

impl ScaleTracker {
    pub(super) fn begin_frame(&mut self, viewport_scale: f32, still: bool) {
        self.runs.retain(|_, [_, last]| *last == self.frame);
        if self.viewport_scale != viewport_scale {
            self.viewport_scale = viewport_scale;
            self.resized_at = self.frame;
        }
        self.frame += 1;
        self.still = still;
    }

    /// Whether a scale or a text size, given before the viewport's scale, is at rest. A whole number is taken
    /// to be so at once, as an animation seldom lands on one.
    pub(super) fn at_rest(&mut self, logical: f32) -> bool {
        let resizing = self.resized_at != 0 && self.frame - self.resized_at <= REST_FRAMES;
        if self.still || (is_whole(logical) && !resizing) {
            return true;
        }
        let run = self.runs.entry((logical * self.viewport_scale).to_bits()).or_insert([self.frame; 2]);
        run[1] = self.frame;
        self.frame - run[0] >= REST_FRAMES
    }
}

#[inline(always)]
pub(super) fn is_whole(value: f32) -> bool {
    value == value as i32 as f32
}
