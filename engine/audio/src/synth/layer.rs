//! A layer as it is written in YAML: one wave, and how its pitch, tone and level move during a note.

use serde::Deserialize;

use super::filter::ToneFilter;
use crate::error::{SoundError, within};
use crate::limits::{MAX_HARMONICS, MAX_LAYERS};
use crate::notation::{self, NotationError};

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub(super) struct Hertz(pub(super) f32);

impl TryFrom<serde_json::Value> for Hertz {
    type Error = NotationError;

    fn try_from(value: serde_json::Value) -> Result<Self, NotationError> {
        if let Some(hertz) = value.as_f64() {
            return Ok(Self(hertz as f32));
        }
        let name = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        notation::key(&name).map(|key| Self(notation::hertz(key))).ok_or(NotationError::NotANote(name))
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct SoundLayer {
    pub(super) wave: Wave,
    pub(super) harmonics: Vec<f32>,
    pub(super) pulse_width: f32,
    pub(super) note: Hertz,
    pub(super) notes: Option<String>,
    pub(super) length: f32,
    pub(super) delay: f32,
    pub(super) transpose: f32,
    pub(super) detune: f32,
    pub(super) slide: f32,
    pub(super) slide_time: Option<f32>,
    pub(super) volume: f32,
    pub(super) pan: f32,
    pub(super) envelope: Envelope,
    pub(super) filter: Option<ToneFilter>,
    pub(super) vibrato: Option<Vibrato>,
    pub(super) fm: Option<Fm>,
}

impl Default for SoundLayer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            harmonics: Vec::new(),
            pulse_width: 0.5,
            note: Hertz(440.0),
            notes: None,
            length: 0.1,
            delay: 0.0,
            transpose: 0.0,
            detune: 0.0,
            slide: 0.0,
            slide_time: None,
            volume: 1.0,
            pan: 0.0,
            envelope: Envelope::default(),
            filter: None,
            vibrato: None,
            fm: None,
        }
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct Envelope {
    attack: f32,
    decay: f32,
    sustain: f32,
    release: f32,
}

impl Default for Envelope {
    fn default() -> Self {
        Self { attack: 0.004, decay: 0.3, sustain: 0.0, release: 0.1 }
    }
}

impl Envelope {
    /// How long a note sounds when it is held for `held` seconds. With no sustain it is struck, like a bell.
    pub(super) fn ring(&self, held: f32) -> f32 {
        if self.sustain > 0.0 { held + self.release } else { self.attack + self.decay }
    }

    /// How long a held note takes to come to its `sustain`.
    pub(super) fn settling(&self) -> f32 {
        self.attack + self.decay
    }

    pub(super) fn level(&self, time: f32, held: f32) -> f32 {
        if self.sustain > 0.0 && time > held {
            self.level(held, held) * fade((time - held) / self.release)
        } else if time < self.attack {
            let rise = time / self.attack;
            rise * rise * (3.0 - 2.0 * rise)
        } else {
            self.sustain + (1.0 - self.sustain) * fade((time - self.attack) / self.decay)
        }
    }
}

/// Falls from 1 as a struck string does, but reaches exactly 0 when `progress` reaches 1.
pub(super) fn fade(progress: f32) -> f32 {
    libm::expf(-3.0 * progress) * (1.0 - progress).max(0.0)
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct Vibrato {
    pub(super) depth: f32,
    pub(super) rate: f32,
}

impl Default for Vibrato {
    fn default() -> Self {
        Self { depth: 0.2, rate: 5.5 }
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct Fm {
    pub(super) ratio: f32,
    pub(super) depth: f32,
    pub(super) decay: Option<f32>,
}

impl Default for Fm {
    fn default() -> Self {
        Self { ratio: 2.0, depth: 1.0, decay: None }
    }
}

/// Checks the `layers` field of a sound or an instrument.
pub(super) fn check_layers(layers: &[SoundLayer]) -> Result<(), SoundError> {
    if !(1..=MAX_LAYERS).contains(&layers.len()) {
        return Err(SoundError::new(
            "layers",
            format!("needs 1 to {MAX_LAYERS} layers, not {}", layers.len()),
        ));
    }
    let check =
        |(index, layer): (usize, &SoundLayer)| layer.check().map_err(|e| e.under(&format!("layers.{index}")));
    layers.iter().enumerate().try_for_each(check)
}

/// A span of time in which something moves. It is never zero, which would click.
pub(super) fn check_time(path: &str, seconds: impl Into<Option<f32>>) -> Result<(), SoundError> {
    seconds.into().map_or(Ok(()), |seconds| within(path, seconds, 0.001..=10.0))
}

impl SoundLayer {
    /// Whether it is one note that sounds the same for as long as it is held.
    pub(super) fn is_steady(&self) -> bool {
        let sweeps = self.filter.as_ref().is_some_and(|filter| filter.sweep_to.is_some());
        self.envelope.sustain > 0.0 && self.notes.is_none() && self.slide == 0.0 && !sweeps
    }

    fn check(&self) -> Result<(), SoundError> {
        if self.harmonics.len() > MAX_HARMONICS {
            return Err(SoundError::new("harmonics", format!("has more than {MAX_HARMONICS} entries")));
        }
        self.harmonics.iter().try_for_each(|&level| within("harmonics", level, 0.0..=1.0))?;
        within("pulse_width", self.pulse_width, 0.05..=0.95)?;
        within("note", self.note.0, 10.0..=20_000.0)?;
        check_time("length", self.length)?;
        within("delay", self.delay, 0.0..=10.0)?;
        within("transpose", self.transpose, -48.0..=48.0)?;
        within("detune", self.detune, 0.0..=1.0)?;
        within("slide", self.slide, -96.0..=96.0)?;
        check_time("slide_time", self.slide_time)?;
        within("volume", self.volume, 0.0..=4.0)?;
        within("pan", self.pan, -1.0..=1.0)?;
        check_time("envelope.attack", self.envelope.attack)?;
        check_time("envelope.decay", self.envelope.decay)?;
        within("envelope.sustain", self.envelope.sustain, 0.0..=1.0)?;
        check_time("envelope.release", self.envelope.release)?;
        if let Some(filter) = &self.filter {
            filter.check().map_err(|error| error.under("filter"))?;
        }
        if let Some(vibrato) = &self.vibrato {
            within("vibrato.depth", vibrato.depth, 0.0..=12.0)?;
            within("vibrato.rate", vibrato.rate, 0.0..=100.0)?;
        }
        if let Some(fm) = &self.fm {
            within("fm.ratio", fm.ratio, 0.1..=32.0)?;
            within("fm.depth", fm.depth, 0.0..=20.0)?;
            check_time("fm.decay", fm.decay)?;
        }
        Ok(())
    }
}
