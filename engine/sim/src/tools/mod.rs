//! What an author's tools ask of a running game.

mod console;
mod hidden;
mod inspect;
mod reads;
mod timings;
mod writer;

pub(crate) use hidden::Locals;
pub use inspect::{EntityRef, Inspection};
pub(crate) use reads::Reads;
pub(crate) use timings::Profile;
pub use timings::{Stopwatch, Timing};
