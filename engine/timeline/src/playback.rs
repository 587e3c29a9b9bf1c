//! Runs a recording or a run's replay again, tick by tick, and notices where it goes differently.

use std::sync::Arc;

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{
    Fault, Look, OutcomeMismatch, Presentation, Printer, Program, RunLog, Sim, Sound, Start, Tick, Watchdog,
};

use crate::{
    Micros, Recording, TickRate,
    event_log::events_of,
    format::{Checkpoint, LaunchLog, RecordedInput, hex, outcome},
    snapshot_index::RestorePoint,
};

/// Times are in seconds.
#[derive(Debug, thiserror::Error)]
pub enum PlaybackError {
    #[error("a script failed at {time} s, where none did in the recording: {fault}")]
    Fault { time: f64, fault: Box<Fault> },
    #[error("it diverges between {matched} s and {time} s")]
    Diverged { matched: f64, time: f64 },
    #[error("it diverges: {0}")]
    OtherOutcome(OutcomeMismatch),
    #[error("it diverges: the run goes on past its end")]
    PastItsEnd,
    #[error("it ends with another state, save or entities than were recorded")]
    OtherEnd,
    #[error("its time does not agree with its ticks")]
    WrongTime,
}

#[derive(Clone, Copy, PartialEq)]
enum PlaybackStatus {
    Playing,
    Ended,
    Failed,
}

/// It stays on the thread that made it, which needs a 16 MiB stack.
pub struct Playback {
    sim: Sim,
    rate: TickRate,
    recording: Recording,
    compares_checkpoints: bool,
    now: Micros,
    status: PlaybackStatus,
}

impl Playback {
    /// Starts under whatever packs are given: [`crate::Header::differences`] says whether they are the recorded
    /// ones. A run's replay prints nothing.
    pub fn new(
        recording: Recording,
        program: Arc<Program>,
        watchdog: &Watchdog,
        print: Printer,
    ) -> Result<Self, PlaybackError> {
        let rate = TickRate::of(&program);
        let compares_checkpoints = recording.header.why_checkpoints_are_void(&program).is_none();
        let simulation = recording.header.simulation;
        let sim = match recording.input() {
            RecordedInput::Launch(log) => {
                let start = Start { simulation: Some(simulation), ..log.start.clone() };
                Sim::new(program, &start, watchdog, print)
            }
            RecordedInput::Run(log) => {
                Sim::for_run_of_version(program, log, watchdog, simulation, recording.language.clone())
            }
        };
        let sim = sim.map_err(|fault| PlaybackError::Fault { time: 0.0, fault: Box::new(fault) })?;
        Ok(Self {
            sim,
            rate,
            recording,
            compares_checkpoints,
            now: Micros::ZERO,
            status: PlaybackStatus::Playing,
        })
    }

    pub fn program(&self) -> &Arc<Program> {
        self.sim.program()
    }

    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn length(&self) -> Micros {
        self.rate.start_of(self.recording.header.end())
    }

    /// Whether it has reached the end, or failed.
    pub fn is_finished(&self) -> bool {
        self.status != PlaybackStatus::Playing
    }

    /// Runs every recorded tick that has ended by `time`. After an error it goes no further.
    pub fn advance_to(&mut self, time: Micros) -> Result<(), PlaybackError> {
        if self.is_finished() {
            return Ok(());
        }
        self.now = self.now.max(time).min(self.length());
        let result = match self.recording.input().clone() {
            RecordedInput::Launch(log) => self.play_launch(&log),
            RecordedInput::Run(log) => self.play_run(&log),
        };
        if result.is_err() {
            self.status = PlaybackStatus::Failed;
        }
        result
    }

    /// Runs one more tick, and drops its sounds.
    pub fn step(&mut self) -> Result<(), PlaybackError> {
        let result = self.advance_to(self.next_tick_end());
        self.sim.take_output();
        result
    }

    /// Runs to the end, which proves that the input leads to the result in the header. Gives the hash there.
    pub fn verify(mut self) -> Result<String, PlaybackError> {
        let header = &self.recording.header;
        if self.rate.tick_at(Micros::from_seconds(header.time)) != header.end() {
            return Err(PlaybackError::WrongTime);
        }
        while !self.is_finished() {
            self.step()?;
        }
        Ok(hex(self.hash()?))
    }

    /// `dt` is the seconds since the last frame. If a script fails, the list holds what it had drawn, and after
    /// a failed tick it is left as it was.
    pub fn draw(&mut self, list: &mut DrawList, dt: f32) -> Result<(), PlaybackError> {
        if self.status == PlaybackStatus::Failed {
            return Ok(());
        }
        let ahead = self.now - self.rate.start_of(self.sim.tick());
        self.sim.draw(list, ahead.seconds(), dt).map_err(|fault| self.fault(fault))
    }

    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.sim.with_art(work)
    }

    /// What has played since the last call. Nobody obeys a recorded game's requests.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sim.take_output().sounds
    }

    pub fn presentation(&self) -> Presentation {
        let ahead = self.now - self.rate.start_of(self.sim.tick());
        self.sim.presentation_ahead(ahead.seconds())
    }

    /// Keeps the screen from shaking, whatever the recorded settings say.
    pub fn forbid_shaking(&mut self) {
        self.sim.forbid_shaking();
    }

    /// The game as it is now, without its widgets.
    pub fn look(&mut self) -> Option<Look> {
        self.sim.look_without_widgets().ok()
    }

    pub(crate) fn tick(&self) -> Tick {
        self.sim.tick()
    }

    pub(crate) fn next_tick_end(&self) -> Micros {
        self.rate.end_of(self.sim.tick())
    }

    /// Whether a text field has the keyboard.
    pub(crate) fn editing(&self) -> bool {
        self.sim.editing()
    }

    pub(crate) fn restore_point(&mut self) -> Result<RestorePoint, PlaybackError> {
        RestorePoint::of(&mut self.sim).map_err(|fault| self.fault(fault))
    }

    /// Jumps to a point that any playback of the same recording took before it finished.
    pub(crate) fn restore(&mut self, point: &RestorePoint) -> Result<(), PlaybackError> {
        let result = self.sim.restore(point.snapshot()).map_err(|fault| self.fault(fault));
        self.now = self.rate.start_of(point.tick());
        self.status = if result.is_ok() { PlaybackStatus::Playing } else { PlaybackStatus::Failed };
        result
    }

    fn play_launch(&mut self, log: &LaunchLog) -> Result<(), PlaybackError> {
        if self.sim.tick() == Tick::FIRST {
            self.compare_checkpoint(&log.checkpoints)?;
        }
        while self.next_tick_end() <= self.now {
            let events = events_of(&log.events, self.sim.tick());
            self.sim.step(&events).map_err(|fault| self.fault(fault))?;
            self.compare_checkpoint(&log.checkpoints)?;
        }
        if self.now == self.length() {
            self.status = PlaybackStatus::Ended;
            self.compare_outcome()?;
        }
        Ok(())
    }

    fn play_run(&mut self, log: &RunLog) -> Result<(), PlaybackError> {
        // The input that ends a run may come after its last tick, so the end takes one step more.
        while self.next_tick_end() <= self.now || self.now == self.length() {
            if let Some(outcome) = self.sim.step_run(log).map_err(|fault| self.fault(fault))? {
                self.status = PlaybackStatus::Ended;
                return log.check_outcome(&outcome).map_err(PlaybackError::OtherOutcome);
            }
            if self.sim.tick() > Tick(log.ticks) {
                return Err(PlaybackError::PastItsEnd);
            }
        }
        Ok(())
    }

    fn compare_outcome(&mut self) -> Result<(), PlaybackError> {
        let Some(recorded) = &self.recording.header.outcome else { return Ok(()) };
        match self.sim.look_without_widgets() {
            Ok(look) if hex(outcome::digest(&look)) == *recorded => Ok(()),
            Ok(_) => Err(PlaybackError::OtherEnd),
            Err(fault) => Err(self.fault(fault)),
        }
    }

    fn compare_checkpoint(&mut self, checkpoints: &[Checkpoint]) -> Result<(), PlaybackError> {
        if !self.compares_checkpoints {
            return Ok(());
        }
        let Ok(index) = checkpoints.binary_search_by_key(&self.sim.tick(), |checkpoint| checkpoint.tick)
        else {
            return Ok(());
        };
        if self.hash()? == checkpoints[index].hash {
            return Ok(());
        }
        let time = |index: usize| self.rate.start_of(checkpoints[index].tick).seconds();
        Err(PlaybackError::Diverged { matched: time(index.saturating_sub(1)), time: time(index) })
    }

    fn hash(&mut self) -> Result<u64, PlaybackError> {
        let snapshot = self.sim.snapshot().map_err(|fault| self.fault(fault))?;
        Ok(snapshot.hash())
    }

    fn fault(&self, fault: Fault) -> PlaybackError {
        PlaybackError::Fault { time: self.rate.start_of(self.sim.tick()).seconds(), fault: Box::new(fault) }
    }
}
