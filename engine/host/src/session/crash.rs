//! What is left to do after the engine has panicked in the middle of a game.

use coinop_packs::Problem;

use super::Session;
use crate::{Recording, clock::Clock};

impl Session {
    /// Drops the game, whose state may be half written, so that none of it is saved. Gives the input that led there:
    /// all since launch, or if that has been forgotten, the present run's.
    pub fn abandon(&mut self) -> Option<Recording> {
        let edited = self.is_edited();
        self.uncover();
        let timeline = self.timeline.take()?;
        let (program, ticks) = (timeline.sim.program(), timeline.sim.ticks() + 1);
        let origin = self.packs.origin(program);
        let Some(body) = timeline.body() else {
            let mut replay = Recording::of_run(program, timeline.sim.current_run()?.into());
            (replay.header.origin, replay.header.edited) = (origin, edited);
            return Some(replay);
        };
        // The last tick never ended, so it has no hash.
        Some(Recording::new(
            program,
            origin,
            (ticks, 0),
            Clock::new(program.tick_rate()).start_of(ticks),
            edited,
            body,
        ))
    }

    /// Shows the error screen with this message, from which the game can be started again.
    pub fn show_crash(&mut self, message: String) {
        (self.crashed, self.still) = (true, None);
        self.refusals = vec![(Problem::error("Coinop", "", 0, message), None)];
    }
}
