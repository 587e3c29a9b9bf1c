//! The first line of a recording, which is JSON that any version can read.

use coinop_packs::PackKind;
use coinop_sim::{Program, Tick};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BASE, RecordingError, VERSION, hex, split_first_line};
use crate::{Micros, TickRate};

const LAUNCH_FORMAT: &str = "coinop recording";
const RUN_FORMAT: &str = "coinop replay";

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

impl Header {
    pub(crate) fn of_launch(program: &Program, time: Micros, end: Tick) -> Self {
        Self::new(LAUNCH_FORMAT, program, time, end)
    }

    pub(crate) fn of_run(program: &Program, end: Tick) -> Self {
        Self::new(RUN_FORMAT, program, TickRate::of(program).start_of(end), end)
    }

    fn new(format: &str, program: &Program, time: Micros, end: Tick) -> Self {
        let mods = program.content().mods().iter().map(|pack| pack.id().into()).collect();
        Self {
            format: format.into(),
            version: VERSION,
            time: time.seconds(),
            ticks: end.0,
            hash: None,
            outcome: None,
            result: None,
            edited: false,
            redacted: false,
            simulation: coinop_sim::VERSION,
            packs: pack_notes(program),
            origin: Origin { game: program.content().game().id().into(), mods },
        }
    }

    /// Reads only the first line, which works whatever the version and whatever has happened to the rest.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        match serde_json::from_slice::<Self>(split_first_line(bytes).0) {
            Ok(header) if header.format == LAUNCH_FORMAT || header.format == RUN_FORMAT => Ok(header),
            _ => Err(RecordingError::Foreign),
        }
    }

    pub(super) fn version(&self) -> u32 {
        self.version
    }

    pub(crate) fn set_version(&mut self, version: u32) {
        self.version = version;
    }

    pub(super) fn is_of_run(&self) -> bool {
        self.format == RUN_FORMAT
    }

    pub fn end(&self) -> Tick {
        Tick(self.ticks)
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
        if self.is_of_run() {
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
        let matters = |pack: &&PackNote| pack.id != BASE && !(pack.cosmetic && self.is_of_run());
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
