//! A front end with no window. A [`Driver`] plays a game from the [`Command`]s of `coinop sim`, and a [`TestRunner`]
//! runs a pack's Lua tests, which play through a driver too. The tests' Lua API is described in `api/`.

#![expect(clippy::result_large_err, reason = "a fault is rare, and carries its whole report")]

mod command;
mod driver;
mod look;
mod lua_tests;

pub use command::{BadCommand, Command};
pub use driver::{CommandError, DEFAULT_DATE, Driver};
pub use lua_tests::{OfflineMixer, TestOutcome, TestRunner};
