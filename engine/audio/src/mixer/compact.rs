//! The samples of music and loops, at 16 bits. One piece of music is the largest thing that a small game keeps.

use std::sync::Arc;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::cache::Samples;
use crate::synth::peak;

#[derive(Clone)]
pub(super) struct CompactSamples {
    frames: Arc<[[i16; 2]]>,
    /// The amplitude of one step. The loudest sample takes the whole range, so a quiet piece loses no more than a loud one.
    step: f32,
    sample_rate: u32,
}

impl CompactSamples {
    pub(super) fn sample_rate(&self) -> f64 {
        f64::from(self.sample_rate)
    }

    pub(super) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub(super) fn frame(&self, index: usize) -> Frame {
        let [left, right] = self.frames[index];
        Frame::new(f32::from(left), f32::from(right)) * self.step
    }
}

impl From<StaticSoundData> for CompactSamples {
    fn from(sound: StaticSoundData) -> Self {
        let step = sound.frames.iter().copied().map(peak).fold(0.0, f32::max) / f32::from(i16::MAX);
        // In silence this divides 0 by 0, which the cast turns into 0.
        let to_steps = |sample: f32| (sample / step + 0.5_f32.copysign(sample)) as i16;
        let frames = sound.frames.iter().map(|frame| [to_steps(frame.left), to_steps(frame.right)]).collect();
        Self { frames, step, sample_rate: sound.sample_rate }
    }
}

impl Samples for CompactSamples {
    fn bytes(&self) -> usize {
        size_of_val(&*self.frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bank::samples;

    #[test]
    fn the_error_is_as_small_beside_a_quiet_sound_as_beside_a_loud_one() {
        for height in [1.0, 0.001, 0.0] {
            let wave = |index| Frame::new(libm::sinf(index as f32), -1.0) * height;
            let compact = CompactSamples::from(samples(48_000, (0..1000).map(wave).collect()));
            assert_eq!(compact.bytes(), 4000);
            for index in 0..1000 {
                assert!(peak(compact.frame(index) - wave(index)) <= height / 60_000.0);
            }
        }
    }
}
