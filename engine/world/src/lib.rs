//! Entities and all that the engine does for them each tick: motion, collisions, tile maps, timers, tweens and
//! particles. Knows no Lua.
//!
//! A [`Catalog`] holds definitions, a [`World`] holds the state that rules can see, and [`Effects`] holds what
//! they cannot. A world gives the same bytes on every machine, and never depends on a sprite's size or frames.
//! Lengths are logical pixels, times are seconds, and angles are degrees clockwise from the right.

mod binding;
mod camera;
mod catalog;
mod collide;
mod defs;
mod easing;
mod edges;
mod entity;
mod family;
mod fields;
pub mod limits;
mod math;
mod motion;
mod picture;
mod query;
mod runs;
mod seek;
mod spatial;
mod spawn;
mod step;
mod stock;
mod tiles;
mod timers;
mod tweens;
mod work;
mod world;

pub use camera::Camera;
pub use catalog::{Catalog, DefId, ParticlesId, SpriteId};
pub use defs::{DefError, EntityDraft};
pub use easing::{Easing, Repeat};
pub use entity::{EntityId, HOT_FIELDS};
pub use fields::{Field, FieldValue};
pub use picture::{Burst, Effects};
pub use query::{Area, Filter, Query, RayHit};
pub use spawn::Spawn;
pub use step::Happenings;
pub use stock::{Refusal, Stock};
pub use timers::{Fired, TimerId};
pub use tweens::{Tween, TweenField};
pub use work::{Cost, Overload, TIMER_WORK, TWEEN_WORK};
pub use world::World;
