//! Earlier names, for the crates that still use them.

pub use crate::PlayOptions as Play;
