//! What the leaderboard server and its client must agree on. `docs/leaderboard.md` describes the routes.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::Number;

/// A replay as it is sent.
pub const MAX_BODY_BYTES: usize = 2 << 20;
/// How long the server may take to play one run again.
pub const MAX_CHECK: Duration = Duration::from_secs(60);

/// The best entries of each of a game's boards, best first.
pub type Boards = BTreeMap<String, Vec<BoardEntry>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardEntry {
    pub id: u64,
    pub name: String,
    pub score: Number,
}

/// Where a score was entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub id: u64,
    pub rank: u64,
}
