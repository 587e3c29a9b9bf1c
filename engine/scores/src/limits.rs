//! How much the server takes. `docs/leaderboard.md` lists the same figures.

use std::time::Duration;

pub use coinop_timeline::leaderboard::{MAX_BODY_BYTES, MAX_CHECK};

pub const MAX_UNPACKED_BYTES: u64 = 8 << 20;
pub const MAX_RUN: Duration = coinop_sim::limits::MAX_RUN_ON_A_BOARD;
pub const MAX_NAME_CHARACTERS: usize = 32;
/// Runs that are being checked, or are waiting to be.
pub const MAX_IN_PROGRESS: usize = 64;
pub const MAX_CONNECTIONS: usize = 512;
/// For the head of a request, and again for its body.
pub const MAX_UPLOAD: Duration = Duration::from_secs(10);
/// Scores from one address in a minute, unless the operator says otherwise.
pub const DEFAULT_RATE: u32 = 60;
/// Other requests that are allowed for each of those.
pub const READS_A_SCORE: u32 = 20;
/// Entries of a board in one answer.
pub const MAX_LISTED: u32 = 100;
