//! A synthesised sound: layers played together, then echo and reverb.

use kira::Frame;
use serde::Deserialize;
use serde_json::Value;

use super::ambience::{Ambience, Echo, Reverb};
use super::layer::{SoundLayer, check_layers};
use super::layer_synth::LayerSynth;
use super::{frames, peak, seam};
use crate::error::{SoundError, read, within};
use crate::limits::{MAX_SOUND_RING_SECONDS, MAX_SOUND_SECONDS};
use crate::notation::{Notation, Note};

/// A tail ends where it has fallen this far below the loudest moment.
const INAUDIBLE: f32 = 0.001;
const FADE_OUT_FRAMES: usize = 96;
/// The seconds that a held sound is given to settle before its loop is cut: at least, for its echo, and at most.
const MIN_SETTLING: f32 = 0.5;
const MAX_SETTLING: f32 = 10.0;

#[derive(Debug, PartialEq, Deserialize)]
struct EffectDefinition {
    layers: Option<Vec<SoundLayer>>,
    echo: Option<EchoDefinition>,
    reverb: Option<ReverbDefinition>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
struct EchoDefinition {
    time: f32,
    feedback: f32,
    volume: f32,
}

impl Default for EchoDefinition {
    fn default() -> Self {
        Self { time: 0.15, feedback: 0.35, volume: 0.3 }
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
struct ReverbDefinition {
    time: f32,
    volume: f32,
}

impl Default for ReverbDefinition {
    fn default() -> Self {
        Self { time: 1.0, volume: 0.25 }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Effect {
    layers: Vec<(SoundLayer, Vec<Note>)>,
    echo: Option<EchoDefinition>,
    reverb: Option<ReverbDefinition>,
}

impl Effect {
    pub(crate) fn new(def: &Value) -> Result<Self, SoundError> {
        let EffectDefinition { layers, echo, reverb } = read(def)?;
        let layers = layers.ok_or_else(|| SoundError::new("layers", "a sound needs a `file` or `layers`"))?;
        check_layers(&layers)?;
        if let Some(echo) = &echo {
            within("echo.time", echo.time, 0.01..=2.0)?;
            within("echo.feedback", echo.feedback, 0.0..=0.8)?;
            within("echo.volume", echo.volume, 0.0..=1.0)?;
        }
        if let Some(reverb) = &reverb {
            within("reverb.time", reverb.time, 0.1..=10.0)?;
            within("reverb.volume", reverb.volume, 0.0..=1.0)?;
        }
        let mut effect = Self { layers: Vec::new(), echo, reverb };
        let mut notation = Notation::default();
        let mut work = 0.0;
        for (index, layer) in layers.into_iter().enumerate() {
            let fault = |message: String| SoundError::new(format!("layers.{index}.notes"), message);
            let notes = notation
                .read(layer.notes.as_deref().unwrap_or("x"))
                .map_err(|error| fault(error.to_string()))?
                .notes;
            for note in &notes {
                let ring = layer.envelope.ring(note.steps as f32 * layer.length);
                work += ring;
                if start(&layer, note) + ring > MAX_SOUND_SECONDS {
                    return Err(fault(format!("a sound may last at most {MAX_SOUND_SECONDS} seconds")));
                }
                if work > MAX_SOUND_RING_SECONDS {
                    let limit = MAX_SOUND_RING_SECONDS;
                    return Err(fault(format!(
                        "the notes add up to over {limit} seconds; use fewer or shorter"
                    )));
                }
            }
            effect.layers.push((layer, notes));
        }
        Ok(effect)
    }

    pub(crate) fn render(&self) -> Vec<Frame> {
        let mut out = self.render_held(|layer, note| note.steps as f32 * layer.length);
        trim(&mut out);
        out
    }

    /// A sound whose layers each hold one steady note loops as that tone, without its attack and release.
    pub(crate) fn render_loop(&self) -> Vec<Frame> {
        if !self.layers.iter().all(|(layer, _)| layer.is_steady()) {
            return self.render();
        }
        let settled = |layer: &SoundLayer| layer.delay + layer.envelope.settling();
        let start = self
            .layers
            .iter()
            .map(|(layer, _)| settled(layer))
            .fold(MIN_SETTLING, f32::max)
            .min(MAX_SETTLING);
        let end = start + seam::NEEDED_SECONDS;
        let mut tone = self.render_held(|_, _| end);
        tone.resize(frames(end), Frame::ZERO);
        seam::cut_loop(&tone[frames(start)..])
    }

    /// `held` gives the seconds for which a note is held.
    fn render_held(&self, held: impl Fn(&SoundLayer, &Note) -> f32) -> Vec<Frame> {
        let mut out = Vec::new();
        for (index, (layer, notes)) in self.layers.iter().enumerate() {
            let mut synth = LayerSynth::new(layer, index);
            for note in notes {
                let samples = synth.note(note.key, held(layer, note));
                let at = frames(start(layer, note));
                out.resize(out.len().max(at + samples.len()), Frame::ZERO);
                for (frame, sample) in out[at..].iter_mut().zip(samples) {
                    *frame += sample * note.level;
                }
            }
        }
        if let Some(echo) = &self.echo {
            add(Echo::new(echo.time, echo.feedback), echo.volume, &mut out);
        }
        if let Some(reverb) = &self.reverb {
            add(Reverb::new(reverb.time), reverb.volume, &mut out);
        }
        out
    }
}

fn start(layer: &SoundLayer, note: &Note) -> f32 {
    layer.delay + note.start as f32 * layer.length
}

fn add(mut ambience: impl Ambience, volume: f32, out: &mut Vec<Frame>) {
    out.resize((out.len() + ambience.tail()).min(frames(MAX_SOUND_SECONDS)), Frame::ZERO);
    for frame in out {
        *frame += ambience.step(frame.as_mono().left * volume);
    }
}

/// Drops the inaudible end, which would only take the place of another sound, and eases what is left down to zero.
fn trim(out: &mut Vec<Frame>) {
    let quiet = out.iter().copied().map(peak).fold(0.0, f32::max) * INAUDIBLE;
    let last = out.iter().rposition(|&frame| peak(frame) > quiet).unwrap_or(0);
    out.resize(out.len().min(last + FADE_OUT_FRAMES), Frame::ZERO);
    for (index, frame) in out.iter_mut().rev().take(FADE_OUT_FRAMES).enumerate() {
        *frame *= index as f32 / FADE_OUT_FRAMES as f32;
    }
}
