//! What a server is started with.

use std::sync::Arc;

use coinop_sim::{Date, Program, Watchdog};

pub struct Settings {
    /// The games whose boards are kept, each without mods.
    pub games: Vec<Arc<Program>>,
    /// Scores from one address in a minute.
    pub rate: u32,
    /// Whether a client's address is taken from `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// Gives a watchdog whose loop is running. Each run is checked under one of its own.
    pub new_watchdog: fn() -> Watchdog,
    /// Decides which days' boards take runs.
    pub today: Arc<dyn Fn() -> Date + Send + Sync>,
}
