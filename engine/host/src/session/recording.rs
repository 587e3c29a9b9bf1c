//! What `--record` writes.

use coinop_sim::Sim;

use super::Session;
use crate::Recording;

impl Session {
    /// Everything since the game last started. None if it has not, or without [`crate::Options::record`] if it was long ago.
    pub fn recording(&mut self) -> Option<Recording> {
        let (edited, origin) = (self.is_edited(), self.packs.origin(self.latest_program()?));
        self.with_timeline(|timeline| {
            timeline.come_back();
            let snapshot = timeline.inspect(Sim::snapshot).or_else(|_| timeline.sim.snapshot()).ok()?;
            let program = timeline.sim.program();
            Some(Recording::new(
                program,
                origin,
                (snapshot.ticks(), snapshot.hash()),
                timeline.now(),
                edited,
                timeline.body()?,
            ))
        })?
    }
}
