//! What can be played again: a recording of all since launch, or the replay of one run.

use std::{io, sync::Arc};

use coinop_sim::{Language, Program, RunLog, Tick};
use serde_json::Value;

use crate::{
    Header, Micros, RecordingError,
    format::{self, Checkpoint, LaunchLog, RecordedInput, hex},
};

const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// Checkpoints come once a second, so a small file cannot claim to be endless.
const MAX_TICKS_BETWEEN_CHECKPOINTS: u64 = 10_000;
/// A run has no checkpoints, so its length is bounded instead: to a day at the usual rate.
const MAX_RUN_TICKS: u64 = 24 * 3600 * 60;

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub header: Header,
    /// What a run's replay is shown in, which is not stored. A recording has the language that it was made in.
    pub language: Option<Language>,
    input: RecordedInput,
}

impl Recording {
    /// `time` is when the recording ends, which may be part of the way through the tick after `end`.
    pub(crate) fn of_launch(program: &Program, mut log: LaunchLog, end: Checkpoint, time: Micros) -> Self {
        log.checkpoints.pop_if(|last| last.tick == end.tick);
        log.checkpoints.push(end);
        let mut header = Header::of_launch(program, time, end.tick);
        header.hash = Some(hex(end.hash));
        Self::new(header, RecordedInput::Launch(log.into()))
    }

    /// The replay of a run that was played under this program.
    pub fn of_run(program: &Program, log: Arc<RunLog>) -> Self {
        let mut header = Header::of_run(program, Tick(log.ticks));
        header.result = result_of(&log);
        Self::new(header, RecordedInput::Run(log))
    }

    fn new(mut header: Header, input: RecordedInput) -> Self {
        header.set_version(input.version());
        Self { header, language: None, input }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        Self::from_bytes_within(bytes, MAX_UNPACKED_BYTES)
    }

    /// The same, with a lower limit on how many bytes it may unpack to.
    pub fn from_bytes_within(bytes: &[u8], max_unpacked_bytes: u64) -> Result<Self, RecordingError> {
        let (header, input) = format::read(bytes, max_unpacked_bytes)?;
        let is_consistent = match &input {
            RecordedInput::Launch(log) => launch_agrees_with(log, &header),
            RecordedInput::Run(log) => run_agrees_with(log, &header),
        };
        if !is_consistent {
            return Err(RecordingError::Damaged("its parts do not agree".into()));
        }
        Ok(Self { header, language: None, input })
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        format::write(&self.header, &self.input)
    }

    /// None for a recording of all since launch.
    pub fn run(&self) -> Option<&Arc<RunLog>> {
        match &self.input {
            RecordedInput::Run(log) => Some(log),
            RecordedInput::Launch(_) => None,
        }
    }

    pub(crate) fn input(&self) -> &RecordedInput {
        &self.input
    }

    pub(crate) fn with_input(&self, input: RecordedInput) -> Self {
        Self { input, ..self.clone() }
    }
}

fn launch_agrees_with(LaunchLog { events, checkpoints, .. }: &LaunchLog, header: &Header) -> bool {
    let follows = |before: &Checkpoint, after: &Checkpoint| {
        (1..=MAX_TICKS_BETWEEN_CHECKPOINTS).contains(&after.tick.since(before.tick))
    };
    let is_the_end = |last: &Checkpoint| last.tick == header.end() && Some(hex(last.hash)) == header.hash;
    events.is_sorted_by_key(|(tick, _)| *tick)
        && events.last().is_none_or(|(tick, _)| *tick <= header.end())
        && checkpoints.first().is_some_and(|first| first.tick == Tick::FIRST)
        && checkpoints.is_sorted_by(follows)
        && checkpoints.last().is_some_and(is_the_end)
}

fn run_agrees_with(log: &RunLog, header: &Header) -> bool {
    log.ticks == header.ticks && log.ticks <= MAX_RUN_TICKS && result_of(log) == header.result
}

/// A null would not come back from the header as it went in.
fn result_of(log: &RunLog) -> Option<Value> {
    log.result().filter(|result| !result.is_null())
}
