//! The world as a draw list, between its last two ticks, and the effects that only the eye sees. Nothing here changes
//! an entity.

mod appearance;
mod effects;
mod entities;
mod floating;
mod lights;
mod listing;
mod maps;
mod order;
mod painter;
mod particles;
mod quota;
mod row_payers;
mod scenery;
mod shaded;
mod shadows;
mod templates;
mod tile_cache;
mod trails;

pub use effects::Effects;
pub use floating::FloatingText;
pub(crate) use lights::draw_lights;
pub(crate) use painter::{CopyBudget, WorldPainter};
pub use particles::Burst;
