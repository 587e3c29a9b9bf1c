//! Plays one note of one layer.

use std::f32::consts::TAU;

use kira::{Frame, Panning};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::filter::FilterState;
use super::layer::{SoundLayer, Wave, fade};
use super::oscillator::{Oscillator, SINE, phase};
use super::{MAX_HERTZ, RATE, frames, interval, settle};
use crate::notation;

/// Frames between updates of the pitch, the filter and the envelope.
const BLOCK: usize = 16;
/// The height of a layer at volume 1, which leaves room for a few of them together.
const HEIGHT: f32 = 0.25;

pub(super) struct LayerSynth<'a> {
    layer: &'a SoundLayer,
    oscillator: Oscillator<'a>,
    noise: Pcg32,
}

/// Where each wave of a note is in its cycle.
struct Phases {
    centre: u32,
    left: u32,
    right: u32,
    modulator: u32,
}

impl<'a> LayerSynth<'a> {
    /// Synthesisers with different seeds make unrelated noise.
    pub(super) fn new(layer: &'a SoundLayer, seed: usize) -> Self {
        Self { layer, oscillator: Oscillator::new(layer), noise: Pcg32::new(1, seed as u64) }
    }

    /// The samples of a key, or of the layer's own note, held for `held` seconds.
    pub(super) fn note(&mut self, key: Option<i32>, held: f32) -> Vec<Frame> {
        let layer = self.layer;
        let ring = layer.envelope.ring(held);
        let hertz = key.map_or(layer.note.0, notation::hertz);
        let sides = Frame::from_mono(HEIGHT * layer.volume).panned(Panning(layer.pan));
        let mut phases = Phases { centre: 0, left: phase(0.2), right: phase(0.8), modulator: 0 };
        let mut memory = FilterState::default();
        let mut level = 0.0;
        let mut out = vec![Frame::ZERO; frames(ring).next_multiple_of(BLOCK)];
        for (index, block) in out.chunks_mut(BLOCK).enumerate() {
            let time = (index * BLOCK) as f32 / RATE;
            match layer.wave {
                Wave::Noise => self.fill_noise(block),
                _ => self.fill_tone(block, &mut phases, hertz * interval(self.bend(time, ring)), time),
            }
            if let Some(filter) = &layer.filter {
                filter.apply(block, &mut memory, time, ring);
            }
            let rise = (layer.envelope.level(time + BLOCK as f32 / RATE, held) - level) / BLOCK as f32;
            for frame in block {
                level += rise;
                *frame = Frame::new(frame.left * sides.left, frame.right * sides.right) * level;
            }
        }
        out
    }

    /// Semitones away from the written note.
    fn bend(&self, time: f32, ring: f32) -> f32 {
        let layer = self.layer;
        let vibrato = layer.vibrato.as_ref().map_or(0.0, |v| v.depth * SINE.at(phase(v.rate * time)));
        layer.transpose + layer.slide * settle(time, layer.slide_time.unwrap_or(ring)) + vibrato
    }

    fn fill_noise(&mut self, block: &mut [Frame]) {
        let mut sample = || self.noise.next_u32() as i32 as f32 / i32::MAX as f32;
        for frame in block {
            let left = sample();
            *frame = Frame::new(left, if self.layer.detune > 0.0 { sample() } else { left });
        }
    }

    fn fill_tone(&mut self, block: &mut [Frame], phases: &mut Phases, hertz: f32, time: f32) {
        if hertz > MAX_HERTZ {
            return;
        }
        let (modulator, depth) = self.layer.fm.as_ref().map_or((0.0, 0.0), |fm| {
            // Sidebands reach about depth + 1 times the modulator's frequency above the note.
            let room = ((MAX_HERTZ - hertz) / (hertz * fm.ratio) - 1.0).max(0.0);
            (hertz * fm.ratio, fm.depth.min(room) * fm.decay.map_or(1.0, |decay| fade(time / decay)))
        });
        let spread = interval(self.layer.detune);
        let [centre, left, right, modulator] =
            [hertz, hertz / spread, hertz * spread, modulator].map(|hertz| phase(hertz / RATE));
        let table = self.oscillator.table(hertz);
        let sine = &*SINE;
        for frame in block {
            let shift = if depth > 0.0 { phase(sine.at(phases.modulator) * depth / TAU) } else { 0 };
            let wave = |phase: u32| table.at(phase.wrapping_add(shift));
            *frame = Frame::from_mono(wave(phases.centre));
            if self.layer.detune > 0.0 {
                *frame = *frame * 0.8 + Frame::new(wave(phases.left), wave(phases.right)) * 0.55;
            }
            phases.centre = phases.centre.wrapping_add(centre);
            phases.left = phases.left.wrapping_add(left);
            phases.right = phases.right.wrapping_add(right);
            phases.modulator = phases.modulator.wrapping_add(modulator);
        }
    }
}
