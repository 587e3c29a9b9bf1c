//! Luau as packs get it: compiling a script, the engine's own Lua, and what needs the C API. Nothing here knows a game.

mod inlining;
mod lexer;
mod lints;
mod messages;
mod prelude;
pub(crate) mod raw;
mod source;

pub(crate) use inlining::LocalCalls;
pub(crate) use lints::handler_lints;
pub(crate) use messages::{OUT_OF_MEMORY, describe, entity_number, message, split_place, thrown_message};
pub(crate) use prelude::{Prelude, new_vm};
pub(crate) use source::compile;
