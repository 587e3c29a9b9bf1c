//! All that a game has received since its launch.

use coinop_sim::{Snapshot, Start, Tick, Timed};
use serde::{Deserialize, Serialize};

use super::{
    events::StoredTimedEvent,
    start::{self, StoredStart},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LaunchLog {
    pub(crate) start: Start,
    /// Each with the tick that delivers it.
    pub(crate) events: Vec<(Tick, Timed)>,
    /// The last is the end.
    pub(crate) checkpoints: Vec<Checkpoint>,
}

/// The hash of all state at one tick, by which a playback notices that it has gone differently.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    pub(crate) tick: Tick,
    pub(crate) hash: u64,
}

impl Checkpoint {
    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        Self { tick: snapshot.tick(), hash: snapshot.hash() }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLaunchLog {
    #[serde(with = "start::as_json")]
    start: StoredStart,
    events: Vec<StoredTimedEvent>,
    /// Each a tick and a hash.
    checkpoints: Vec<(u64, u64)>,
}

impl From<LaunchLog> for StoredLaunchLog {
    fn from(log: LaunchLog) -> Self {
        Self {
            start: log.start.into(),
            events: log.events.into_iter().map(Into::into).collect(),
            checkpoints: log
                .checkpoints
                .iter()
                .map(|checkpoint| (checkpoint.tick.0, checkpoint.hash))
                .collect(),
        }
    }
}

impl From<StoredLaunchLog> for LaunchLog {
    fn from(stored: StoredLaunchLog) -> Self {
        let checkpoint = |(tick, hash)| Checkpoint { tick: Tick(tick), hash };
        Self {
            start: stored.start.into(),
            events: stored.events.into_iter().map(Into::into).collect(),
            checkpoints: stored.checkpoints.into_iter().map(checkpoint).collect(),
        }
    }
}
