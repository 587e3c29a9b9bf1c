//! The leaderboard [`Server`], which enters only the scores that it gets by playing a run again.
//! `docs/leaderboard.md` describes the routes, and [`coinop_timeline::leaderboard`] has what a client must agree on.

mod checker;
mod database;
mod leaderboards;
pub mod limits;
mod page;
mod rate_limiter;
mod recheck;
mod refusal;
mod routes;
mod run_key;
mod server;
mod settings;
mod text;

pub use database::{Database, DatabaseError};
pub use server::Server;
pub use settings::Settings;
