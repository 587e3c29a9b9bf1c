//! The files that can be played again: a recording of all since launch, and the replay of one run. Each is a line
//! of JSON that any version can read, then the compressed input.

use std::{
    io::{self, Read, Write},
    sync::Arc,
};

use coinop_packs::PackKind;
use coinop_sim::{Program, RunLog, Start, Timed};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    clock::{Clock, seconds},
    packs::{BASE, game_id},
};

const OF_A_LAUNCH: &str = "coinop recording";
const OF_A_RUN: &str = "coinop replay";
const VERSION: u32 = 1;
const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// Checkpoints come once a second, so a small file cannot claim to be endless.
const MAX_TICKS_BETWEEN_CHECKPOINTS: u64 = 10_000;
/// A run has no checkpoints, so its length is bounded instead: to a day at the usual rate.
const MAX_RUN_TICKS: u64 = 24 * 3600 * 60;

#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("this is not a Coinop recording or replay")]
    Foreign,
    #[error("it is in format {0}, and this Coinop reads up to {VERSION}; update Coinop")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it unpacks to more than the limit of {0} MiB")]
    TooLarge(u64),
}

/// What a recording came to, and what it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    /// Seconds from the launch, or the start of the run, to the end.
    pub time: f64,
    pub ticks: u64,
    /// Of all game state at the end, as `look` shows it. A run's replay has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// A digest of the state, the save and the entities at the end, which any later version can compare. A run's
    /// replay has none, nor has a recording of Coinop 0.1.0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// What a run was finished with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
    /// It was reloaded, edited, rewound, paused or slowed, so the events alone may not lead to the result.
    pub edited: bool,
    /// It is of a crash, and the save and all typed text were taken out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub redacted: bool,
    /// The version of the simulation's rules.
    pub simulation: u32,
    pub packs: Vec<PackNote>,
    #[serde(default)]
    origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackNote {
    pub id: String,
    pub version: String,
    /// Of its rules and definitions, not its art, sound or strings.
    pub fingerprint: String,
    /// It is a mod that cannot change how a run goes, so a run's replay does not need it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cosmetic: bool,
}

/// The ids of the game and the mods. Coinop 0.1.0 wrote paths here. Anyone can write any, so it is never followed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Origin {
    game: String,
    mods: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    #[serde(with = "as_json")]
    pub(crate) start: Start,
    /// Each with the tick that delivers it.
    #[serde(with = "crate::stored_events")]
    pub(crate) events: Vec<(u64, Timed)>,
    /// How many ticks have run, and the hash then. The last is the end.
    pub(crate) checkpoints: Vec<(u64, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tape {
    Launch(Arc<Body>),
    Run(Arc<RunLog>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub header: Header,
    pub(crate) tape: Tape,
}

pub(crate) fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

impl Header {
    fn new(format: &str, program: &Program, now: u64, ticks: u64) -> Self {
        let mods = program.content().mods().iter().map(|pack| pack.id().into()).collect();
        Self {
            format: format.into(),
            version: VERSION,
            time: seconds(now),
            ticks,
            hash: None,
            outcome: None,
            result: None,
            edited: false,
            redacted: false,
            simulation: coinop_sim::VERSION,
            packs: pack_notes(program),
            origin: Origin { game: game_id(program).into(), mods },
        }
    }

    /// Reads only the first line, which works whatever the version and whatever has happened to the rest.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        let header = serde_json::from_slice::<Self>(split(bytes).0).ok();
        header
            .filter(|header| [OF_A_LAUNCH, OF_A_RUN].contains(&&*header.format))
            .ok_or(RecordingError::Foreign)
    }

    /// The game, and then the mods.
    pub fn game_and_mods(&self) -> impl Iterator<Item = &PackNote> {
        self.packs.iter().filter(|pack| pack.id != BASE)
    }

    /// Why the checkpoints of a recording say nothing under this program, if they do not. They are hashes of all
    /// state, which includes the engine's own and that of `base`.
    pub fn why_checkpoints_are_void(&self, program: &Program) -> Option<&'static str> {
        let is_todays_base =
            |pack: &PackNote| pack.id == BASE && pack.fingerprint == hex(program.content().fingerprint(BASE));
        if self.format == OF_A_RUN {
            None
        } else if self.redacted {
            Some("it is of a crash, and holds neither the save nor typed text")
        } else if self.simulation < coinop_sim::VERSION {
            Some("it was made with an older version of the simulation")
        } else if !self.packs.iter().any(is_todays_base) {
            Some("it was made with another version of `base`")
        } else {
            None
        }
    }

    /// Each way in which these packs, or this Coinop, cannot play what was recorded. `base` is part of the engine,
    /// which plays all that earlier versions made.
    pub fn differences(&self, program: &Program) -> Vec<String> {
        let mut differences = Vec::new();
        if self.simulation > coinop_sim::VERSION {
            differences.push(format!(
                "it needs version {} of the simulation, and this Coinop has {}; update Coinop",
                self.simulation,
                coinop_sim::VERSION
            ));
        }
        let matters = |pack: &&PackNote| pack.id != BASE && !(pack.cosmetic && self.format == OF_A_RUN);
        let loaded = pack_notes(program);
        let recorded = || self.packs.iter().filter(matters);
        for PackNote { id, version, fingerprint, .. } in recorded() {
            match loaded.iter().find(|pack| pack.id == *id) {
                None => differences.push(format!("the pack `{id}` {version} is missing")),
                Some(pack) if pack.fingerprint != *fingerprint => differences.push(format!(
                    "the rules or definitions of the pack `{id}` have changed (recorded {version}, loaded {})",
                    pack.version
                )),
                Some(_) => {}
            }
        }
        let extra = loaded.iter().filter(matters).filter(|pack| recorded().all(|other| other.id != pack.id));
        differences.extend(extra.map(|pack| format!("the pack `{}` is loaded, and was not then", pack.id)));
        differences
    }
}

impl Recording {
    pub(crate) fn new(
        program: &Program,
        (ticks, hash): (u64, u64),
        now: u64,
        edited: bool,
        mut body: Body,
    ) -> Self {
        body.checkpoints.pop_if(|(tick, _)| *tick == ticks);
        body.checkpoints.push((ticks, hash));
        let header = Header::new(OF_A_LAUNCH, program, now, ticks);
        Self { header: Header { hash: Some(hex(hash)), edited, ..header }, tape: Tape::Launch(body.into()) }
    }

    /// The replay of a run that was played under this program.
    pub fn of_run(program: &Program, log: Arc<RunLog>) -> Self {
        let end = Clock::new(program.tick_rate()).start_of(log.ticks);
        let header = Header::new(OF_A_RUN, program, end, log.ticks);
        Self { header: Header { result: result_of(&log), ..header }, tape: Tape::Run(log) }
    }

    /// None for a recording of all since launch.
    pub fn run(&self) -> Option<&Arc<RunLog>> {
        if let Tape::Run(log) = &self.tape { Some(log) } else { None }
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec(&self.header)?;
        bytes.push(b'\n');
        let (packed, effort) = match &self.tape {
            Tape::Launch(body) => (postcard::to_stdvec(body), Compression::default()),
            Tape::Run(log) => (postcard::to_stdvec(log), Compression::best()),
        };
        let mut encoder = ZlibEncoder::new(bytes, effort);
        encoder.write_all(&packed.map_err(io::Error::other)?)?;
        encoder.finish()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        Self::from_bytes_within(bytes, MAX_UNPACKED_BYTES)
    }

    /// The same, with a lower limit on how many bytes it may unpack to.
    pub fn from_bytes_within(bytes: &[u8], limit: u64) -> Result<Self, RecordingError> {
        let header = Header::from_bytes(bytes)?;
        if header.version > VERSION {
            return Err(RecordingError::Newer(header.version));
        }
        let damaged = |error: &dyn ToString| RecordingError::Damaged(error.to_string());
        let mut unpacked = Vec::new();
        let mut decoder = ZlibDecoder::new(split(bytes).1).take(limit + 1);
        decoder.read_to_end(&mut unpacked).map_err(|error| damaged(&error))?;
        if unpacked.len() as u64 > limit {
            return Err(RecordingError::TooLarge(limit >> 20));
        }
        let tape = match &*header.format {
            OF_A_RUN => postcard::from_bytes(&unpacked).map(Tape::Run),
            _ => postcard::from_bytes(&unpacked).map(Tape::Launch),
        };
        let recording = Self { header, tape: tape.map_err(|error| damaged(&error))? };
        if recording.holds_together() { Ok(recording) } else { Err(damaged(&"its parts do not agree")) }
    }

    fn holds_together(&self) -> bool {
        let header = &self.header;
        let Body { events, checkpoints, .. } = match &self.tape {
            Tape::Launch(body) => &**body,
            Tape::Run(log) => {
                return log.ticks == header.ticks
                    && log.ticks <= MAX_RUN_TICKS
                    && result_of(log) == header.result;
            }
        };
        let follows =
            |before: u64, after: u64| before < after && after - before <= MAX_TICKS_BETWEEN_CHECKPOINTS;
        events.is_sorted_by_key(|(tick, _)| *tick)
            && events.last().is_none_or(|(tick, _)| *tick < header.ticks)
            && checkpoints.first().is_some_and(|(tick, _)| *tick == 0)
            && checkpoints.is_sorted_by(|before, after| follows(before.0, after.0))
            && checkpoints
                .last()
                .is_some_and(|&(tick, hash)| tick == header.ticks && Some(hex(hash)) == header.hash)
    }
}

/// A null would not come back from the header as it went in.
fn result_of(log: &RunLog) -> Option<Value> {
    log.result().filter(|result| !result.is_null())
}

fn pack_notes(program: &Program) -> Vec<PackNote> {
    let content = program.content();
    let notes = content.packs().iter().map(|pack| PackNote {
        cosmetic: pack.manifest().kind == PackKind::Mod && content.is_cosmetic(pack.id()),
        id: pack.id().into(),
        version: pack.manifest().version.to_string(),
        fingerprint: hex(content.fingerprint(pack.id())),
    });
    notes.collect()
}

fn split(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |end| end + 1))
}

/// A save has no fixed shape, which postcard needs, so the start goes in as JSON text.
mod as_json {
    use serde::{Deserialize, Deserializer, Serializer, de, ser};

    use super::Start;

    pub(super) fn serialize<S: Serializer>(start: &Start, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&serde_json::to_string(start).map_err(ser::Error::custom)?)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Start, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
