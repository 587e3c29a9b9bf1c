//! A state-variable filter, chosen because it stays stable while its cutoff sweeps.

use std::f32::consts::{PI, SQRT_2};

use kira::Frame;
use serde::Deserialize;

use super::layer::check_time;
use super::{MAX_HERTZ, RATE, settle};
use crate::error::{SoundError, within};

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
enum FilterPass {
    #[serde(rename = "lowpass")]
    Low,
    #[serde(rename = "highpass")]
    High,
    #[serde(rename = "bandpass")]
    Band,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct ToneFilter {
    mode: FilterPass,
    cutoff: f32,
    pub(super) sweep_to: Option<f32>,
    sweep_time: Option<f32>,
    resonance: f32,
}

impl Default for ToneFilter {
    fn default() -> Self {
        Self { mode: FilterPass::Low, cutoff: 2_000.0, sweep_to: None, sweep_time: None, resonance: 0.0 }
    }
}

/// What a filter remembers from one frame to the next.
#[derive(Default)]
pub(super) struct FilterState {
    band: Frame,
    low: Frame,
}

impl ToneFilter {
    pub(super) fn check(&self) -> Result<(), SoundError> {
        within("cutoff", self.cutoff, 20.0..=MAX_HERTZ)?;
        within("sweep_to", self.sweep_to.unwrap_or(self.cutoff), 20.0..=MAX_HERTZ)?;
        check_time("sweep_time", self.sweep_time)?;
        within("resonance", self.resonance, 0.0..=1.0)
    }

    /// Filters a short block that starts `time` seconds into a note which rings for `ring` seconds.
    pub(super) fn apply(&self, block: &mut [Frame], memory: &mut FilterState, time: f32, ring: f32) {
        let sweep = |to: f32| libm::powf(to / self.cutoff, settle(time, self.sweep_time.unwrap_or(ring)));
        let gain = libm::tanf(PI * self.cutoff * self.sweep_to.map_or(1.0, sweep) / RATE);
        let damping = SQRT_2 * (1.0 - 0.9 * self.resonance);
        let scale = 1.0 / (1.0 + gain * (gain + damping));
        for frame in block {
            let high = (*frame - memory.band * (gain + damping) - memory.low) * scale;
            let band = high * gain + memory.band;
            let low = band * gain + memory.low;
            *memory = FilterState { band: band + high * gain, low: low + band * gain };
            *frame = match self.mode {
                FilterPass::Low => low,
                FilterPass::High => high,
                FilterPass::Band => band * damping,
            };
        }
    }
}
