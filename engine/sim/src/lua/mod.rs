//! The sandbox: a VM, each pack's environment and modules, and the budgets that they run under.

mod budgets;
mod calls;
mod defs;
mod environment;
mod handlers;
mod kit;
mod lexer;
mod memory;
mod modules;
pub(crate) mod raw;
mod slips;
mod source;
mod warden;

pub(crate) use budgets::Activity;
pub(crate) use calls::Phase;
pub(crate) use handlers::{Handlers, Hook, Transition};
pub(crate) use kit::{Kit, message};
pub(crate) use modules::Modules;
pub(crate) use slips::handler_slips;
pub(crate) use source::compile;
pub(crate) use warden::Warden;
