//! The leaderboard [`Server`], which enters only the scores that it gets by playing a run again, and its [`Client`].
//! `docs/leaderboard.md` describes the routes.

mod client;
mod database;
mod judge;
pub mod limits;
mod page;
mod rate;
mod recheck;
mod refusal;
mod routes;
mod server;

pub use client::{Client, agent};
pub use database::{Database, DatabaseError};
pub use server::{Server, Settings};
