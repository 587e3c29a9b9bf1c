//! A game as a pure function of its packs, its starting save, a seed and a stream of events. It touches no window,
//! device, clock, disk or network.
//!
//! [`prepare`] turns packs into a [`Program`], and a [`Sim`] runs one. The Lua API is described in `api/`.
//! `game.rs` lists the parts of a running game, from the lowest up.
#![expect(clippy::result_large_err, reason = "a fault is rare, and carries its whole report")]

mod api;
mod art;
mod boards;
mod budget;
mod buttons;
mod data;
mod date;
pub mod drawing_limits;
mod entities;
mod event;
mod fault;
mod flow;
mod game;
mod held;
mod instance;
mod interface;
pub mod language;
pub mod limits;
mod lookups;
mod lua;
mod output;
mod pack_index;
mod pack_status;
mod picture;
mod player;
mod profile;
mod program;
mod random;
mod read_log;
mod request;
mod run_log;
mod sandbox;
mod saves;
mod scripts;
mod sequencing;
mod setup;
mod sim;
mod snapshots;
mod soundscape;
mod start;
mod state;
mod suspects;
mod tick;
mod tools;
mod watchdog;
mod widget_controls;

#[cfg(test)]
mod tests;

pub use boards::{Board, BoardName, RunRefused, open_days, read_boards};
pub use buttons::{BUTTONS, STICKS};
pub use data::{PlainDataError, json_to_lua, lua_to_json};
pub use date::{Date, NotADate};
pub use event::{Event, Input, InputEvent, InputSource, Reply, Timed};
pub use fault::{Cause, Fault, Suspect};
pub use held::HeldInput;
pub use language::{Language, ManifestWords, Words};
pub use output::{Cursor, Output, Presentation, Sound};
pub use player::{Device, Player, PlayerStatus, Rumble};
pub use profile::{
    Activity, FramePhase, FunctionTime, HandlerTime, LuaFunction, PhaseTimes, Profile, Sample, Span,
    Stopwatch,
};
pub use program::{Mentions, Prepared, Program, prepare, prepare_again, undrawable_words};
pub use request::{Request, RequestId, RequestKind};
pub use run_log::{Delivery, LogEntry, Logged, OutcomeMismatch, RunLog, Signal};
pub use saves::is_outdated;
pub use setup::Printer;
pub use sim::{Sim, replay_run};
pub use snapshots::{Snapshot, SnapshotEncoding};
pub use soundscape::{ChangedSound, Mix, PlayingLoop, PlayingMusic, Soundscape};
pub use start::{GameCard, NativeCode, Save, Start, Versions};
pub use state::{RulesChanged, sound_limits};
pub use tick::Tick;
pub use tools::{
    EntityInfo, EntityRef, Inspection, Look, PackHandlers, PlacedEntity, lint_mods, read_handlers,
};
pub use watchdog::{Watchdog, WatchdogLoop};
pub use widget_controls::WidgetControls;

/// Every kind of [`Request`].
pub mod requests {
    pub use crate::api::{language::*, requests::*, server::*, system::*};
}

/// The stack that a thread needs to load packs and run scripts.
pub const STACK_BYTES: usize = 16 << 20;

/// Rises whenever the same packs and events could lead to another state. Recordings note it.
pub const VERSION: u32 = coinop_world::Revision::LATEST.0;

/// Inside the crate, most errors are on their way to or from a script.
type Result<T, E = mlua::Error> = std::result::Result<T, E>;
