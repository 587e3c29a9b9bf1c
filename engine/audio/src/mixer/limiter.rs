//! Turns the master bus down just ahead of a peak, so that any number of sounds can meet without clipping.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

use crate::synth::peak;

const CEILING: f32 = 0.95;
const LOOKAHEAD: usize = 64;
/// Frames by which the output is delayed: 1.3 ms at 48 kHz.
pub(super) const DELAY_FRAMES: usize = LOOKAHEAD - 1;
const RECOVERY_SECONDS: f32 = 0.12;

pub(super) struct Limiter {
    delayed: [Frame; LOOKAHEAD],
    /// The most gain that each delayed frame can made.
    allowed: [f32; LOOKAHEAD],
    /// Recent gains. Each is low enough for the frame that is about to leave, so their mean is too.
    gains: [f32; LOOKAHEAD],
    at: usize,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { delayed: [Frame::ZERO; LOOKAHEAD], allowed: [1.0; LOOKAHEAD], gains: [1.0; LOOKAHEAD], at: 0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let recovery = (dt as f32 / RECOVERY_SECONDS).min(1.0);
        for frame in frames {
            let previous = self.gains[self.at];
            self.at = (self.at + 1) % LOOKAHEAD;
            self.delayed[self.at] = *frame;
            self.allowed[self.at] = CEILING / peak(*frame).max(CEILING);
            // The floor on the step lets the gain arrive at exactly 1.
            let recovered = previous + (1.0 - previous).max(0.01) * recovery;
            self.gains[self.at] = self.allowed.iter().copied().fold(recovered, f32::min);
            let gain = self.gains.iter().sum::<f32>() / LOOKAHEAD as f32;
            *frame = self.delayed[(self.at + 1) % LOOKAHEAD] * gain;
        }
    }
}
