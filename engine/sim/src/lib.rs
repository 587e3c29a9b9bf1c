//! A game as a pure function of its packs, its starting save, a seed and a stream of events. It touches no window,
//! device, clock, disk or network.
//!
//! [`prepare`] turns packs into a [`Program`], and a [`Sim`] runs one. The Lua API is described in `api/`.
#![expect(clippy::result_large_err, reason = "a fault is rare, and carries its whole report")]

mod api;
mod boards;
mod buttons;
mod costs;
mod data;
mod entities;
mod event;
mod fault;
mod flow;
mod game;
mod held;
pub mod limits;
mod look;
mod lua;
mod output;
mod overrides;
mod picture;
mod program;
mod random;
mod request;
mod roots;
mod run_log;
mod saving;
mod screen;
mod sim;
mod snapshot;
mod spawners;
mod start;
mod state;
mod suspects;
mod tick;
mod tools;
mod watchdog;
mod widget_controls;

#[cfg(test)]
mod tests;

pub use boards::{Board, OptionsRefused, read_boards};
pub use buttons::{BUTTONS, STICKS};
pub use data::{PlainDataError, json_to_lua, lua_to_json};
pub use event::{Event, Input, InputEvent, InputSource, Reply, Timed};
pub use fault::{Cause, Fault, Suspect};
pub use flow::is_outdated;
pub use held::HeldInput;
pub use look::{EntityInfo, Look};
pub use output::{Cursor, Output, Presentation, Sound};
pub use picture::limits as drawing_limits;
pub use program::{Prepared, Program, prepare, prepare_again};
pub use request::{Request, RequestId, RequestKind};
pub use run_log::{Delivery, LogEntry, Logged, OutcomeMismatch, RulesChanged, RunLog, Signal};
pub use sim::{Printer, Sim, replay_run};
pub use snapshot::Snapshot;
pub use start::{GameCard, Save, Start, Versions};
pub use tick::Tick;
pub use tools::{EntityRef, Inspection, Stopwatch, Timing};
pub use watchdog::{Watchdog, WatchdogLoop};
pub use widget_controls::WidgetControls;

/// Every kind of [`Request`].
pub mod requests {
    pub use crate::api::{requests::*, server::*, system::*};
}

/// Rises whenever the same packs and events could lead to another state. Recordings note it.
pub const VERSION: u32 = 2;

/// Inside the crate, most errors are on their way to or from a script.
type Result<T, E = mlua::Error> = std::result::Result<T, E>;
