//! Turns a new value for one field of a definition into the new bytes of a file. Nothing here writes.
//!
//! `trail` follows a dotted path into a definition, and `fields` lists all such paths. `plan` chooses where the value
//! goes: into the definition, into a patch that sets it already, or else through `patches` into a new one.

mod error;
mod fields;
mod patches;
mod plan;
mod request;
mod trail;

pub use self::{
    error::EditError,
    fields::{EditableField, FieldControl, FieldPresence},
    plan::PlannedEdit,
    request::{DefName, EditReach, FieldEdit, WritablePacks},
};
pub(crate) use self::{
    fields::fields,
    plan::{confirm, plan},
    request::find_definition,
};
