//! Nothing that a player or an author has is lost.

mod backups;
#[cfg(unix)]
mod endings;
mod outputs;
mod zips;
