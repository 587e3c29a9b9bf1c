//! The synthesiser: a pure function from a definition to samples. It uses `libm` and seeded noise, so every
//! machine makes the same ones.

mod ambience;
mod effect;
mod filter;
mod layer;
mod layer_synth;
mod oscillator;
mod seam;
mod song;

pub(crate) use effect::Effect;
use kira::Frame;
pub(crate) use song::Song;

/// Frames a second.
pub(crate) const RATE: f32 = 48_000.0;
/// The highest frequency that is made, in Hz.
const MAX_HERTZ: f32 = 20_000.0;

fn frames(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(RATE)).round() as usize
}

/// The ratio of two frequencies that lie so many semitones apart.
pub(crate) fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

pub(crate) fn peak(frame: Frame) -> f32 {
    frame.left.abs().max(frame.right.abs())
}

/// From 0 to 1 over `duration`, fast at first and then settling.
fn settle(time: f32, duration: f32) -> f32 {
    let left = (1.0 - time / duration).max(0.0);
    1.0 - left * left
}
