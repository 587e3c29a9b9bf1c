//! What an author's tools ask of a running game.

mod console;
mod hidden;
mod inspect;
mod timings;
mod writer;

pub(crate) use hidden::Locals;
pub use inspect::{EntityRef, Inspection};
pub(crate) use timings::Profile;
pub use timings::{Stopwatch, Timing};
