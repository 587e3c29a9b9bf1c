//! Entities and all that the engine does for them each tick: motion, collisions, tile maps, timers, tweens and
//! particles. Knows no Lua.
//!
//! A [`Catalog`] holds definitions, a [`World`] holds the state that rules can see, and [`Effects`] holds what
//! they cannot. A world gives the same bytes on every machine, and never depends on a cosmetic sprite.
//! Lengths are logical pixels, times are seconds, and angles are degrees clockwise from the right.
//!
//! Start at [`World::step`]. The parts that it runs work on the table in `entities`, and none of them knows `World`.

mod animating;
mod base_work;
mod camera;
mod catalog;
mod clock;
mod collide;
mod defs;
mod easing;
mod entities;
mod error;
mod expiry;
mod family;
mod fields;
mod filter;
mod happenings;
mod ids;
pub mod limits;
mod maps;
mod math;
mod motion;
mod overriding;
mod painting;
mod placement;
mod query;
mod rebind;
mod resource;
mod revision;
mod scratch;
mod spatial;
mod spawn;
mod step_part;
mod timers;
mod transform;
mod tweens;
mod work;
mod world;

pub use animating::{Animated, AnimationEvent};
pub use camera::Camera;
pub use catalog::Catalog;
pub use clock::TIME_SLACK;
pub use defs::{
    ChildrenError, DefError, EntityDraft, NamedTile, ObjectSpawn, SpriteError, SpriteShape, UnknownTile,
    no_such,
};
pub use easing::{Easing, Repeat};
pub use entities::HOT_FIELDS;
pub use error::{AddError, WorldError};
pub use fields::{EntityField, FieldValue};
pub use filter::EntityFilter;
pub use happenings::{Fired, Happenings};
pub use ids::{DefId, EntityId, ParticlesId, SpriteId, TimerId};
pub use maps::{FoundTile, MapSpot, PathOptions, PlacedMap, Terrain, TileMap, find_path};
pub use overriding::Overriding;
pub use painting::{Burst, Effects, FloatingText};
pub use placement::Placement;
pub use query::{Area, Query, RayHit};
pub use resource::Resource;
pub use revision::Revision;
pub use spawn::Spawn;
pub use step_part::StepPart;
pub use tweens::{Tween, TweenField, TweenProgress, TweenTiming};
pub use work::{Overload, TIMER_WORK, TWEEN_WORK, WorkCost};
pub use world::{Floor, World};
