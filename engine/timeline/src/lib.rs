//! A running game with its past and its future, and recordings. It touches no disk, clock or thread.
//!
//! - A [`Timeline`] is a game in play: it takes events, runs ticks, recovers from faults, and goes back in time.
//! - A [`Recording`] is a file that can be played again. A [`Playback`] plays it, and a [`SeekablePlayback`] also
//!   jumps about in it.
//! - Time is in [`Micros`], and a [`TickRate`] turns it into ticks.
//!
//! Whatever runs scripts takes the [`coinop_sim::Watchdog`] of its thread. Long work takes `is_time_up`, which it asks
//! between ticks, and goes on from there at the next call.
#![expect(clippy::result_large_err, reason = "a fault is rare, and carries its whole report")]

mod event_log;
mod format;
pub mod leaderboard;
mod live;
mod playback;
mod print_log;
mod recording;
pub mod redaction;
mod release;
mod rerun;
mod seekable;
mod snapshot_index;
mod time;
mod trial;

#[cfg(test)]
mod tests;

pub use format::{Header, PackNote, RecordingError, hex};
pub use live::{Edited, ModsOff, NoReplay, Paths, Position, Recordings, RewindError, TimeControls, Timeline};
pub use playback::{Playback, PlaybackError};
pub use print_log::silent_printer;
pub use recording::Recording;
pub use release::Release;
pub use rerun::{RunCheckError, check_run, result_under};
pub use seekable::SeekablePlayback;
pub use time::{Micros, TickRate};
pub use trial::{Ending, ending_under, first_fault};
