//! Definitions that have been checked and are ready to be turned into samples.

use std::collections::BTreeMap;
use std::sync::Arc;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use serde::Deserialize;
use serde_json::Value;

use crate::decode::SoundFile;
use crate::error::{SoundError, read, within};
use crate::limits::{MAX_MUSIC_FILE_SECONDS, MAX_SOUND_SECONDS};
use crate::synth::{self, Effect, Song};

pub(crate) type SoundRecipes = BTreeMap<String, Arc<SoundRecipe>>;

/// Every sound and piece of music that a game can play, by id. Cheap to build and to clone.
#[derive(Debug, Clone, Default)]
pub struct Bank {
    pub(crate) sounds: SoundRecipes,
    pub(crate) music: SoundRecipes,
}

impl Bank {
    /// Checks a `sounds` definition and adds it. `file` holds the bytes of its `file` asset.
    pub fn add_sound(&mut self, id: &str, def: &Value, file: Option<Arc<[u8]>>) -> Result<(), SoundError> {
        let source = match file {
            Some(bytes) => SampleSource::File(SoundFile::new(bytes, MAX_SOUND_SECONDS)?),
            None => SampleSource::Effect(Effect::new(without_file(def)?)?),
        };
        self.sounds.insert(id.to_owned(), SoundRecipe::new(def, source)?);
        Ok(())
    }

    /// Checks a `music` definition and adds it. `file` holds the bytes of its `file` asset.
    pub fn add_music(&mut self, id: &str, def: &Value, file: Option<Arc<[u8]>>) -> Result<(), SoundError> {
        let source = match file {
            Some(bytes) => SampleSource::File(SoundFile::new(bytes, MAX_MUSIC_FILE_SECONDS)?),
            None => SampleSource::Song(Song::new(without_file(def)?)?),
        };
        self.music.insert(id.to_owned(), SoundRecipe::new(def, source)?);
        Ok(())
    }
}

fn without_file(def: &Value) -> Result<&Value, SoundError> {
    match def["file"].as_str() {
        Some(name) => Err(SoundError::new("file", format!("`{name}` could not be read"))),
        None => Ok(def),
    }
}

#[derive(Debug, PartialEq)]
enum SampleSource {
    File(SoundFile),
    Effect(Effect),
    Song(Song),
}

#[derive(Deserialize)]
#[serde(default)]
struct SharedFields {
    volume: f32,
    pitch_variation: f32,
}

impl Default for SharedFields {
    fn default() -> Self {
        Self { volume: 1.0, pitch_variation: 0.0 }
    }
}

/// How to make one definition's samples. Equal recipes make equal samples.
#[derive(Debug, PartialEq)]
pub(crate) struct SoundRecipe {
    source: SampleSource,
    volume: f32,
    /// Semitones either way.
    pub(crate) pitch_variation: f32,
}

impl SoundRecipe {
    fn new(def: &Value, source: SampleSource) -> Result<Arc<Self>, SoundError> {
        let SharedFields { volume, pitch_variation } = read(def)?;
        within("volume", volume, 0.0..=4.0)?;
        within("pitch_variation", pitch_variation, 0.0..=12.0)?;
        Ok(Arc::new(Self { source, volume, pitch_variation }))
    }

    /// Decodes or synthesises, which takes too long for a frame.
    pub(crate) fn make(&self) -> StaticSoundData {
        let (sample_rate, frames) = match &self.source {
            SampleSource::File(recording) => recording.decode(),
            SampleSource::Effect(effect) => (synth::RATE as u32, effect.render()),
            SampleSource::Song(song) => (synth::RATE as u32, song.render()),
        };
        self.at_volume(sample_rate, frames)
    }

    /// The same, for a sound that is to repeat.
    pub(crate) fn make_loop(&self) -> StaticSoundData {
        match &self.source {
            SampleSource::Effect(effect) => self.at_volume(synth::RATE as u32, effect.render_loop()),
            _ => self.make(),
        }
    }

    fn at_volume(&self, sample_rate: u32, mut frames: Vec<Frame>) -> StaticSoundData {
        let peak = frames.iter().copied().map(synth::peak).fold(0.0, f32::max);
        let gain = self.volume.min(1.0 / peak);
        for frame in frames.iter_mut() {
            *frame *= gain;
        }
        samples(sample_rate, frames)
    }
}

pub(crate) fn samples(sample_rate: u32, mut frames: Vec<Frame>) -> StaticSoundData {
    // Nothing can loop over no frames.
    frames.resize(frames.len().max(1), Frame::ZERO);
    StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None }
}
