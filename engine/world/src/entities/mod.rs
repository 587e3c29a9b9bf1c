//! The table of entities, and the parts that it is made of. Every pass of a step works on this.

mod bindings;
mod change_log;
mod groups;
mod look;
mod overrides;
mod poses;
mod row;
mod table;

pub(crate) use bindings::SpawnValues;
pub(crate) use groups::Group;
pub(crate) use look::Look;
pub(crate) use overrides::Overrides;
pub(crate) use poses::Pose;
pub use row::HOT_FIELDS;
pub(crate) use row::{Body, Held, Orbiting, RowHeader, flag};
pub(crate) use table::EntityTable;
