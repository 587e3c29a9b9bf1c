//! What is left to do after the engine has panicked in the middle of a game.

use std::time::Duration;

use coinop_packs::Problem;

use super::Session;
use crate::{Recording, clock::Clock, task::Task};

impl Session {
    /// The input that led to the panic, fit to send to a stranger: the present run's, or outside a run all since
    /// launch. Call it before [`Self::abandon`].
    pub fn replay_for_report(&self) -> Option<Recording> {
        let program = self.program()?.clone();
        let recording = self.run_to_panic().or_else(|| self.launch_to_panic())?;
        // It is played again for this, on a thread of its own in case the engine fails once more.
        Task::start(move || Some(recording.redacted(&program))).wait(Duration::MAX, None)?
    }

    /// Drops the game, whose state may be half written, so that none of it is saved. Gives what `--record` should
    /// write, which has the save and all that was typed.
    pub fn abandon(&mut self) -> Option<Recording> {
        let recording = self.launch_to_panic();
        self.uncover();
        self.timeline = None;
        recording
    }

    /// The tick that never ended is counted, and has no hash.
    fn launch_to_panic(&self) -> Option<Recording> {
        let timeline = self.timeline.as_ref()?;
        let program = timeline.sim.program();
        let ticks = timeline.sim.ticks() + 1;
        let end = Clock::new(program.tick_rate()).start_of(ticks);
        Some(Recording::new(program, (ticks, 0), end, self.is_edited(), timeline.body()?))
    }

    fn run_to_panic(&self) -> Option<Recording> {
        let mut log = self.current_run()?;
        log.ticks += 1;
        let mut replay = Recording::of_run(self.program()?, log.into());
        replay.header.edited = self.is_edited();
        Some(replay)
    }

    /// Shows the error screen with this message, from which the game can be started again.
    pub fn show_crash(&mut self, message: String) {
        (self.crashed, self.still) = (true, None);
        self.refusals = vec![(Problem::error("Coinop", "", 0, message), None)];
    }
}
