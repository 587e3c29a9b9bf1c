//! A game with the screens over it and the services that answer it. It reaches the outside only through a
//! [`coinop_platform::Platform`], so it touches no disk, clock or thread, and runs wholly in memory in tests.
//!
//! - A [`Runtime`] is what a front end drives: it takes input and time, and gives frames and sounds.
//! - Its [`Game`] is the packs, the timeline and the save of the game in play.
//! - Its [`Layer`]s are what shows: the game, the error screen, the replay viewer, dialogs and notices.
//! - Its services, one file each in `services/`, take a request and give its reply.
//! - A [`ValueEditor`] changes a game's definitions while it runs, and writes them back.
//! - A [`ReplayPlayer`] is the replay viewer alone, with no game behind it.

#![expect(clippy::result_large_err, reason = "a fault is rare, and carries its whole report")]

mod context;
mod dropped_file;
mod frame;
mod game;
mod installed;
mod keyboard;
mod layer;
mod layers;
mod leaderboard;
mod replay_player;
mod runtime;
mod services;
#[cfg(test)]
mod tests;
mod value_editor;
mod widgets;

pub use frame::Frame;
pub use game::{Game, LanguageSetting, LaunchOptions, NotStarted, ProblemReport, TravelError};
pub use keyboard::KeyLabels;
pub use layer::{Layer, LayerContext, Mode, Routing, time_limit};
pub use layers::ViewerState;
pub use leaderboard::{Patience, ServerClient, ServerError, ServerSetting};
pub use replay_player::ReplayPlayer;
pub use runtime::{CrashRecordings, Reach, Runtime, RuntimeOptions};
pub use value_editor::{EditFailure, ValueEditor};
pub use widgets::Interface;
