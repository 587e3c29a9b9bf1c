//! The world as a draw list, between its last two ticks, and the effects that only the eye sees. Nothing here changes
//! an entity.

mod appearance;
mod copies;
mod effects;
mod entities;
mod floating;
mod maps;
mod painter;
mod particles;
mod quota;
mod scenery;
mod trails;

pub use effects::Effects;
pub use floating::FloatingText;
pub(crate) use painter::{CopyBudget, WorldPainter};
pub use particles::Burst;
