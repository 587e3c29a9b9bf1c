//! Makes recordings of a game in play, and replays of its runs.

use std::sync::Arc;

use coinop_sim::{Program, RulesChanged, RunLog};

use super::{runner::Runner, scrubber::Scrubber};
use crate::{
    Playback, Recording, TickRate,
    format::{Checkpoint, hex, outcome},
    print_log::silent_printer,
};

/// Why no replay would show the latest run as it was, in words for the player.
#[derive(Debug, thiserror::Error)]
pub enum NoReplay {
    #[error(transparent)]
    RulesChanged(#[from] RulesChanged),
    #[error("the game was changed during the run")]
    StateChanged,
}

pub struct Recordings<'a> {
    runner: &'a mut Runner,
    scrubber: &'a mut Scrubber,
    is_slowed: bool,
}

impl<'a> Recordings<'a> {
    pub(super) fn new(runner: &'a mut Runner, scrubber: &'a mut Scrubber, is_slowed: bool) -> Self {
        Self { runner, scrubber, is_slowed }
    }

    /// Everything up to the present, which the game returns to if it shows the past. None if the launch has been
    /// forgotten.
    pub fn since_launch(&mut self) -> Option<Recording> {
        self.scrubber.return_to_present(self.runner);
        let end = Checkpoint::of(self.runner.restore_point().ok()?.snapshot());
        let logged = self.runner.logged();
        let mut log = logged.launch_log()?;
        // No playback reaches the tick that has stopped the game, but a search for the cause needs its events.
        if self.runner.stopped().is_some() {
            let events = self.runner.queue().before(end.tick + 1).take(end.tick);
            log.events.extend(events.into_iter().map(|event| (end.tick, event)));
        }
        let mut recording = Recording::of_launch(logged.sim().program(), log, end, self.runner.now());
        recording.header.edited = self.is_edited_since_launch();
        if let Ok(look) = self.runner.logged_mut().sim_mut().look_without_widgets() {
            recording.header.outcome = Some(hex(outcome::digest(&look)));
        }
        Some(recording)
    }

    /// Everything up to a panic of the engine, with the save and all that was typed. It runs no script. The tick that
    /// never ended is counted, and has no hash.
    pub fn since_launch_to_panic(&self) -> Option<Recording> {
        let logged = self.runner.logged();
        let program = logged.sim().program();
        let end = Checkpoint { tick: logged.tick() + 1, hash: 0 };
        let time = TickRate::of(program).start_of(end.tick);
        let mut recording = Recording::of_launch(program, logged.launch_log()?, end, time);
        recording.header.edited = self.is_edited_since_launch();
        Some(recording)
    }

    /// The input that led to a panic: the present run's, or outside a run all since launch. It must be
    /// [redacted](crate::redaction::redacted) before it is sent to a stranger.
    pub fn for_crash_report(&self) -> Option<Recording> {
        let sim = self.runner.logged().sim();
        let Some(mut log) = sim.current_run() else { return self.since_launch_to_panic() };
        log.ticks += 1;
        let mut replay = Recording::of_run(sim.program(), log.into());
        replay.header.edited = self.is_edited_since_launch();
        Some(replay)
    }

    /// The replay of the latest run, whose `log` this is, as of the packs that run now.
    pub fn replay_of(&self, log: Arc<RunLog>) -> Recording {
        self.replay_under(self.runner.logged().sim().program(), log)
    }

    /// The replay of the latest run, whose `log` this is, with the program that it was played under.
    pub fn latest_run(&self, log: Arc<RunLog>) -> Result<(Recording, Arc<Program>), NoReplay> {
        let logged = self.runner.logged();
        let program = logged.sim().program_for_replay()?;
        let replay = self.replay_under(&program, log);
        // The prompt and `reloaded` can change a run's state, and leave no trace in its log.
        if replay.header.edited {
            let playback =
                Playback::new(replay.clone(), program.clone(), logged.watchdog(), silent_printer());
            playback.and_then(Playback::verify).map_err(|_| NoReplay::StateChanged)?;
        }
        Ok((replay, program))
    }

    fn replay_under(&self, program: &Program, log: Arc<RunLog>) -> Recording {
        let mut replay = Recording::of_run(program, log);
        replay.header.edited = self.is_slowed || self.runner.edited().in_run;
        replay.language = self.runner.logged().sim().language();
        replay
    }

    fn is_edited_since_launch(&self) -> bool {
        self.is_slowed || self.runner.edited().since_launch
    }
}
