//! What an author's tools ask of a running game.

mod console;
mod handlers;
mod hidden;
mod inspect;
mod look;
mod mod_lints;
mod placed;
mod reads;
mod writer;

pub(crate) use console::eval;
pub(crate) use handlers::latest_migrations;
pub use handlers::{PackHandlers, read_handlers};
pub(crate) use hidden::{Locals, hidden_state, left_behind};
pub(crate) use inspect::Inspector;
pub use inspect::{EntityInfo, EntityRef, Inspection};
pub use look::Look;
pub(crate) use look::look;
pub use mod_lints::lint_mods;
pub use placed::PlacedEntity;
pub(crate) use reads::deciding_read;
pub(crate) use writer::{find_writer, find_writer_at_launch};
