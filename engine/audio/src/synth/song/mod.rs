//! Synthesised music as it is written: instruments, and sections of tracks, arranged into one list of notes
//! for each instrument.

mod render;

use std::collections::BTreeMap;

use kira::Frame;
use serde::Deserialize;
use serde_json::Value;

use super::layer::{SoundLayer, check_layers};
use crate::error::{SoundError, read, within};
use crate::limits::{MAX_NOTES, MAX_SONG_RING_SECONDS, MAX_SONG_SECONDS};
use crate::notation::{Notation, Note, Pattern};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
struct SongDefinition {
    tempo: f32,
    beats_per_bar: u32,
    steps_per_beat: u32,
    swing: f32,
    echo_beats: f32,
    echo_feedback: f32,
    reverb_time: f32,
    instruments: BTreeMap<String, Instrument>,
    patterns: BTreeMap<String, String>,
    sections: BTreeMap<String, BTreeMap<String, String>>,
    order: Vec<String>,
}

impl Default for SongDefinition {
    fn default() -> Self {
        Self {
            tempo: 120.0,
            beats_per_bar: 4,
            steps_per_beat: 4,
            swing: 0.0,
            echo_beats: 0.75,
            echo_feedback: 0.35,
            reverb_time: 2.0,
            instruments: BTreeMap::new(),
            patterns: BTreeMap::new(),
            sections: BTreeMap::new(),
            order: Vec::new(),
        }
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
struct Instrument {
    layers: Vec<SoundLayer>,
    volume: f32,
    echo: f32,
    reverb: f32,
    pump: f32,
}

impl Default for Instrument {
    fn default() -> Self {
        Self { layers: Vec::new(), volume: 1.0, echo: 0.0, reverb: 0.0, pump: 0.0 }
    }
}

impl Instrument {
    fn check(&self) -> Result<(), SoundError> {
        check_layers(&self.layers)?;
        within("volume", self.volume, 0.0..=4.0)?;
        within("echo", self.echo, 0.0..=1.0)?;
        within("reverb", self.reverb, 0.0..=1.0)?;
        within("pump", self.pump, 0.0..=1.0)
    }
}

struct SongSection<'a> {
    steps: u32,
    tracks: Vec<(&'a str, Pattern)>,
}

impl SongDefinition {
    fn check(&self) -> Result<(), SoundError> {
        within("tempo", self.tempo, 30.0..=400.0)?;
        within("beats_per_bar", self.beats_per_bar as f32, 1.0..=16.0)?;
        within("steps_per_beat", self.steps_per_beat as f32, 1.0..=12.0)?;
        within("swing", self.swing, 0.0..=0.5)?;
        within("echo_beats", self.echo_beats, 0.1..=2.0)?;
        within("echo_feedback", self.echo_feedback, 0.0..=0.8)?;
        within("reverb_time", self.reverb_time, 0.1..=10.0)?;
        for (name, instrument) in &self.instruments {
            instrument.check().map_err(|error| error.under(&format!("instruments.{name}")))?;
        }
        if self.sections.is_empty() {
            return Err(SoundError::new("sections", "music needs a `file`, or `instruments` and `sections`"));
        }
        if self.order.is_empty() && self.sections.len() > 1 {
            let message = format!("list the sections in the order of playing: [{}]", names(&self.sections));
            return Err(SoundError::new("order", message));
        }
        Ok(())
    }

    fn step_seconds(&self) -> f32 {
        60.0 / self.tempo / self.steps_per_beat as f32
    }

    fn read_sections(&self) -> Result<BTreeMap<String, SongSection<'_>>, SoundError> {
        let mut notation = Notation::with_bar(self.beats_per_bar * self.steps_per_beat);
        notation
            .define(&self.patterns)
            .map_err(|(name, why)| SoundError::new(format!("patterns.{name}"), why))?;
        let mut sections = BTreeMap::new();
        for (name, texts) in &self.sections {
            let fault = |track: &str, why: String| SoundError::new(format!("sections.{name}.{track}"), why);
            let mut tracks = Vec::new();
            for (track, text) in texts {
                if !self.instruments.contains_key(track) {
                    let known = names(&self.instruments);
                    return Err(fault(track, format!("`{track}` is not one of the instruments: {known}")));
                }
                tracks.push((
                    track.as_str(),
                    notation.read(text).map_err(|error| fault(track, error.to_string()))?,
                ));
            }
            let Some((longest, steps)) =
                tracks.iter().map(|(track, line)| (*track, line.steps)).max_by_key(|t| t.1)
            else {
                return Err(SoundError::new(
                    format!("sections.{name}"),
                    "a section needs at least one track",
                ));
            };
            if let Some((track, line)) = tracks.iter().find(|(_, line)| !steps.is_multiple_of(line.steps)) {
                let why =
                    format!("its {} steps do not repeat evenly into the {steps} of `{longest}`", line.steps);
                return Err(fault(track, why));
            }
            sections.insert(name.clone(), SongSection { steps, tracks });
        }
        Ok(sections)
    }

    /// The length in steps, and every instrument's notes with all repeats written out.
    fn arrange(&self) -> Result<(u32, BTreeMap<String, Vec<Note>>), SoundError> {
        let sections = self.read_sections()?;
        let order: Vec<&String> =
            if self.order.is_empty() { sections.keys().collect() } else { self.order.iter().collect() };
        let mut steps = 0;
        let mut count = 0;
        let mut parts = BTreeMap::<String, Vec<Note>>::new();
        for (index, name) in order.into_iter().enumerate() {
            let section = sections.get(name).ok_or_else(|| {
                let why = format!("`{name}` is not one of the sections: {}", names(&sections));
                SoundError::new(format!("order.{index}"), why)
            })?;
            if (steps + section.steps) as f32 * self.step_seconds() > MAX_SONG_SECONDS {
                return Err(SoundError::new(
                    "sections",
                    format!("music may last at most {MAX_SONG_SECONDS} seconds"),
                ));
            }
            for (track, line) in &section.tracks {
                count += line.notes.len() * (section.steps / line.steps) as usize;
                if count > MAX_NOTES {
                    return Err(SoundError::new(
                        "sections",
                        format!("there are more than {MAX_NOTES} notes in all"),
                    ));
                }
                let starts = (steps..steps + section.steps).step_by(line.steps as usize);
                let repeat = |at| line.notes.iter().map(move |note| Note { start: at + note.start, ..*note });
                parts.entry((*track).to_owned()).or_default().extend(starts.flat_map(repeat));
            }
            steps += section.steps;
        }
        Ok((steps, parts))
    }
}

fn names<T>(map: &BTreeMap<String, T>) -> String {
    map.keys().cloned().collect::<Vec<_>>().join(", ")
}

#[derive(Debug, PartialEq)]
pub(crate) struct Song {
    def: SongDefinition,
    steps: u32,
    /// By instrument.
    parts: BTreeMap<String, Vec<Note>>,
}

impl Song {
    pub(crate) fn new(def: &Value) -> Result<Self, SoundError> {
        let def: SongDefinition = read(def)?;
        def.check()?;
        let (steps, parts) = def.arrange()?;
        let mut work = 0.0;
        for (name, notes) in &parts {
            for SoundLayer { envelope, .. } in &def.instruments[name].layers {
                work += notes
                    .iter()
                    .map(|note| envelope.ring(note.steps as f32 * def.step_seconds()))
                    .sum::<f32>();
            }
        }
        if work > MAX_SONG_RING_SECONDS {
            let why =
                format!("the notes add up to over {MAX_SONG_RING_SECONDS} seconds; use fewer or shorter");
            return Err(SoundError::new("sections", why));
        }
        Ok(Self { def, steps, parts })
    }

    pub(crate) fn render(&self) -> Vec<Frame> {
        render::render(&self.def, self.steps, &self.parts)
    }
}
