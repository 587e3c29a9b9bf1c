//! Cuts a loop out of a steady tone, at a place where the join is not heard.

use kira::Frame;

use super::frames;

/// A loop is about this many seconds long, so that noise is not heard to repeat.
const SHORTEST: f32 = 1.5;
/// The seconds over which its end is looked for. They hold a whole cycle of a vibrato.
const SEARCH: f32 = 0.25;
/// The seconds over which its end is blended into its start.
const BLEND: f32 = 0.04;
/// Only one frame in so many is compared. It is a prime, so that no note's cycle falls in with it.
const STRIDE: usize = 7;

/// How much of the tone [`cut_loop`] needs.
pub(super) const NEEDED_SECONDS: f32 = SHORTEST + SEARCH + BLEND;

pub(super) fn cut_loop(tone: &[Frame]) -> Vec<Frame> {
    let blend = frames(BLEND);
    let unlikeness = |end: usize| -> f32 {
        let pairs = tone[..blend].iter().zip(&tone[end..]).step_by(STRIDE);
        pairs.map(|(&start, &end)| start - end).map(|gap| gap.left * gap.left + gap.right * gap.right).sum()
    };
    let ends = (frames(SHORTEST)..tone.len() - blend).map(|end| (unlikeness(end), end));
    let Some((_, end)) = ends.min_by(|one, other| one.0.total_cmp(&other.0)) else { return tone.to_vec() };
    let mut cut = tone[..end].to_vec();
    for (index, frame) in cut[..blend].iter_mut().enumerate() {
        let share = index as f32 / blend as f32;
        *frame = *frame * share + tone[end + index] * (1.0 - share);
    }
    cut
}
