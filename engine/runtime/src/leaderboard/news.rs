//! The data of `base:server_changed`. A recording stores it as JSON, so the fields keep their order.

use std::collections::BTreeMap;

use coinop_home::{ScoreLabel, brief};
use coinop_timeline::leaderboard::{BoardEntry, Placing};
use serde::Serialize;
use serde_json::Number;

const MAX_NAME_CHARACTERS: usize = 32;
const MAX_REASON_CHARACTERS: usize = 300;

/// All that is known of the server.
#[derive(Serialize)]
pub(super) struct News<'a> {
    pub(super) address: &'a str,
    pub(super) status: ServerStatus,
    pub(super) reason: Option<String>,
    pub(super) boards: BTreeMap<String, Vec<BoardEntry>>,
    /// The boards that take the place of the game's own list of scores.
    pub(super) replaces: BTreeMap<String, bool>,
    pub(super) submission: Option<&'a Submission>,
    pub(super) waiting: Option<Vec<WaitingScore<'a>>>,
    /// Set if the latest run was edited.
    pub(super) edited: Option<bool>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ServerStatus {
    Connecting,
    Online,
    Offline,
}

#[derive(Serialize)]
pub(super) struct WaitingScore<'a> {
    board: &'a str,
    name: String,
    score: &'a Option<Number>,
}

/// Something that has happened to a score.
#[derive(Serialize)]
pub(super) struct Submission {
    number: u64,
    board: String,
    name: String,
    score: Option<Number>,
    seed: u64,
    status: &'static str,
    reason: Option<String>,
    #[serde(flatten)]
    placing: Option<Placing>,
}

pub(super) enum ScoreStatus<'a> {
    Sending,
    Entered(Placing),
    /// With the reason.
    Refused(&'a str),
    /// With the reason.
    Waiting(&'a str),
}

impl<'a> WaitingScore<'a> {
    pub(super) fn new(label: &'a ScoreLabel) -> Self {
        Self { board: &label.board, name: short_name(&label.name), score: &label.score }
    }
}

impl Submission {
    pub(super) fn new(number: u64, label: &ScoreLabel, status: ScoreStatus) -> Self {
        let (status, reason, placing) = match status {
            ScoreStatus::Sending => ("sending", None, None),
            ScoreStatus::Entered(placing) => ("entered", None, Some(placing)),
            ScoreStatus::Refused(reason) => ("refused", Some(reason), None),
            ScoreStatus::Waiting(reason) => ("waiting", Some(reason), None),
        };
        let ScoreLabel { board, name, score, seed, .. } = label.clone();
        let reason = reason.map(|reason| brief(reason, MAX_REASON_CHARACTERS));
        Self { number, board, name, score, seed, status, reason, placing }
    }
}

pub(super) fn short_name(name: &str) -> String {
    brief(name, MAX_NAME_CHARACTERS)
}
