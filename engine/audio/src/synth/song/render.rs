//! Turns a song into one loop of samples. Whatever rings past the end carries on at the start, so the seam
//! is a moment like any other.

use std::collections::BTreeMap;

use kira::Frame;

use super::{Instrument, SongDefinition};
use crate::notation::Note;
use crate::synth::ambience::{Ambience, Echo, Reverb};
use crate::synth::frames;
use crate::synth::layer_synth::LayerSynth;

/// The parts of a beat in which a pumping instrument dips, and by which it has come back.
const DIP: f32 = 0.02;
const RECOVERED: f32 = 0.7;

/// `parts` has each instrument's notes.
pub(super) fn render(def: &SongDefinition, steps: u32, parts: &BTreeMap<String, Vec<Note>>) -> Vec<Frame> {
    let length = frames(steps as f32 * def.step_seconds());
    let mut out = vec![Frame::ZERO; length];
    let mut part = vec![Frame::ZERO; length];
    let mut echo = vec![0.0; length];
    let mut reverb = vec![0.0; length];
    let beats = (steps / def.steps_per_beat).max(1);
    let beats_per_frame = f64::from(beats) / length as f64;
    for (seed, (name, notes)) in parts.iter().enumerate() {
        let instrument = &def.instruments[name];
        play(def, instrument, notes, seed, &mut part);
        for (index, frame) in part.iter_mut().enumerate() {
            let mut frame = std::mem::take(frame) * instrument.volume;
            if instrument.pump > 0.0 {
                let beat = index as f64 * beats_per_frame;
                frame *= 1.0 - instrument.pump * dip((beat - f64::from(beat as u32)) as f32);
            }
            let mono = (frame.left + frame.right) / 2.0;
            out[index] += frame;
            echo[index] += mono * instrument.echo;
            reverb[index] += mono * instrument.reverb;
        }
    }
    Echo::new(def.echo_beats * 60.0 / def.tempo, def.echo_feedback).add_to_loop(&echo, &mut out);
    Reverb::new(def.reverb_time).add_to_loop(&reverb, &mut out);
    out
}

fn play(def: &SongDefinition, instrument: &Instrument, notes: &[Note], seed: usize, out: &mut [Frame]) {
    // Music repeats itself, so each different note is made once and copied.
    let mut notes = notes.to_vec();
    notes.sort_by_key(|note| (note.key, note.steps));
    let step = def.step_seconds();
    for (index, layer) in instrument.layers.iter().enumerate() {
        let mut synth = LayerSynth::new(layer, seed * crate::limits::MAX_LAYERS + index);
        for alike in notes.chunk_by(|a, b| (a.key, a.steps) == (b.key, b.steps)) {
            let samples = synth.note(alike[0].key, alike[0].steps as f32 * step);
            for note in alike {
                let late = if note.start % 2 == 1 { def.swing } else { 0.0 };
                add_round(out, frames((note.start as f32 + late) * step + layer.delay), &samples, note.level);
            }
        }
    }
}

fn add_round(out: &mut [Frame], at: usize, mut samples: &[Frame], level: f32) {
    let mut at = at % out.len();
    while !samples.is_empty() {
        let (now, later) = samples.split_at(samples.len().min(out.len() - at));
        for (frame, &sample) in out[at..].iter_mut().zip(now) {
            *frame += sample * level;
        }
        samples = later;
        at = 0;
    }
}

/// How far down a pumping instrument is, from 0 to 1, at a point within the beat.
fn dip(beat: f32) -> f32 {
    let depth = if beat < DIP { beat / DIP } else { ((RECOVERED - beat) / (RECOVERED - DIP)).max(0.0) };
    depth * depth * (3.0 - 2.0 * depth)
}
