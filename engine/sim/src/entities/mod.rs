//! How Lua sees an entity: as one plain table, made when a script first meets it.
//!
//! The table starts asleep, without the numbers that the engine moves. The first time a script touches one of them
//! it wakes: from then on it holds them itself, and they are exchanged with the world in bulk. So reading `e.x` is
//! a table lookup, and an entity that no script steers costs nothing. Every write goes to the table, and reaches the
//! world at the same moment whether the entity was awake before or not.

mod behaviours;
mod bridge;
mod fields;
mod fixed;
mod life;
mod tables;

pub(crate) use bridge::{Bridge, odd_number};
pub(crate) use coinop_world::HOT_FIELDS as HOT;
pub(crate) use tables::{EntityTypes, Handle, entity_number, scoped};
