//! Runs a recording or a run's replay again, tick by tick, and notices where it goes differently.

use std::sync::Arc;

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Fault, Look, Presentation, Printer, Program, RunLog, Sim, Snapshot, Sound, Start, Timed};

use crate::{
    Recording,
    clock::{Clock, micros, seconds},
    outcome,
    recording::{Body, Tape, hex},
    watchdog::Watchdog,
};

#[derive(Debug, thiserror::Error)]
pub enum PlaybackError {
    #[error("a script failed at {time} s, where none did in the recording: {fault}")]
    Fault { time: f64, fault: Box<Fault> },
    #[error("it diverges between {matched} s and {time} s")]
    Diverged { matched: f64, time: f64 },
    #[error("it diverges: {0}")]
    OtherOutcome(String),
    #[error("it ends with another state, save or entities than were recorded")]
    OtherEnd,
    #[error("its time does not agree with its ticks")]
    WrongTime,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Playing,
    Ended,
    Failed,
}

/// Needs a 16 MiB stack, as a [`crate::Session`] does. Times are microseconds of simulation time.
pub struct Playback {
    sim: Sim,
    clock: Clock,
    recording: Recording,
    compares_checkpoints: bool,
    now: u64,
    status: Status,
}

impl Playback {
    /// Starts under whatever packs are given: [`crate::Header::differences`] says whether they are the recorded
    /// ones. A run's replay prints nothing.
    pub fn new(recording: Recording, program: Arc<Program>, print: Printer) -> Result<Self, PlaybackError> {
        let watchdog = Watchdog::new();
        let clock = Clock::new(program.tick_rate());
        let compares_checkpoints = recording.header.why_checkpoints_are_void(&program).is_none();
        let simulation = recording.header.simulation;
        let sim = match &recording.tape {
            Tape::Launch(body) => {
                let start = Start { simulation: Some(simulation), ..body.start.clone() };
                Sim::new(program, &start, watchdog.leash(), print)
            }
            Tape::Run(log) => Sim::for_run_of_version(program, log, watchdog.leash(), simulation),
        };
        let sim = sim.map_err(|fault| PlaybackError::Fault { time: 0.0, fault: Box::new(fault) })?;
        Ok(Self { sim, clock, recording, compares_checkpoints, now: 0, status: Status::Playing })
    }

    pub fn program(&self) -> &Arc<Program> {
        self.sim.program()
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn length(&self) -> u64 {
        self.clock.start_of(self.recording.header.ticks)
    }

    /// Whether it has reached the end, or failed.
    pub fn is_finished(&self) -> bool {
        self.status != Status::Playing
    }

    /// Runs every recorded tick that has ended by `time`. After an error it goes no further.
    pub fn advance_to(&mut self, time: u64) -> Result<(), PlaybackError> {
        if self.is_finished() {
            return Ok(());
        }
        self.now = self.now.max(time).min(self.length());
        let result = match self.recording.tape.clone() {
            Tape::Launch(body) => self.follow_events(&body),
            Tape::Run(log) => self.follow_run(&log),
        };
        if result.is_err() {
            self.status = Status::Failed;
        }
        result
    }

    /// Runs to the end, which proves that the input leads to the result in the header. Gives the hash there.
    pub fn verify(mut self) -> Result<String, PlaybackError> {
        let header = &self.recording.header;
        if self.clock.tick_at(micros(header.time)) != header.ticks {
            return Err(PlaybackError::WrongTime);
        }
        while !self.is_finished() {
            self.advance_to(self.next_tick_end())?;
            self.sim.take_output();
        }
        Ok(hex(self.snapshot()?.hash()))
    }

    /// `dt` is the seconds since the last frame. If a script fails, the list holds what it had drawn, and after
    /// a failed tick it is left as it was.
    pub fn draw(&mut self, list: &mut DrawList, dt: f32) -> Result<(), PlaybackError> {
        if self.status == Status::Failed {
            return Ok(());
        }
        let ahead = seconds(self.now.saturating_sub(self.clock.start_of(self.sim.ticks())));
        self.sim.draw(list, ahead, dt).map_err(|fault| self.fault(fault))
    }

    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.sim.with_art(work)
    }

    /// What has played since the last call. Nobody obeys a recorded game's requests.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sim.take_output().sounds
    }

    pub fn presentation(&self) -> Presentation {
        self.sim.presentation()
    }

    pub(crate) fn hold_steady(&mut self) {
        self.sim.hold_steady();
    }

    pub(crate) fn next_tick_end(&self) -> u64 {
        self.clock.start_of(self.sim.ticks() + 1)
    }

    /// Whether a text field has the keyboard.
    pub(crate) fn editing(&self) -> bool {
        self.sim.editing()
    }

    /// The game as it is now, without its widgets.
    pub fn look(&mut self) -> Option<Look> {
        self.sim.look_without_widgets().ok()
    }

    pub(crate) fn snapshot(&mut self) -> Result<Snapshot, PlaybackError> {
        self.sim.snapshot().map_err(|fault| self.fault(fault))
    }

    /// Jumps to a snapshot that any playback of the same recording took before it finished.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), PlaybackError> {
        let result = self.sim.restore(snapshot).map_err(|fault| self.fault(fault));
        self.now = self.clock.start_of(snapshot.ticks());
        self.status = if result.is_ok() { Status::Playing } else { Status::Failed };
        result
    }

    fn follow_events(&mut self, body: &Body) -> Result<(), PlaybackError> {
        if self.sim.ticks() == 0 {
            self.compare(body)?;
        }
        while self.next_tick_end() <= self.now {
            let tick = self.sim.ticks();
            let later = &body.events[body.events.partition_point(|(at, _)| *at < tick)..];
            let due = later.iter().take_while(|(at, _)| *at == tick);
            let events: Vec<Timed> = due.map(|(_, event)| event.clone()).collect();
            self.sim.step(&events).map_err(|fault| self.fault(fault))?;
            self.compare(body)?;
        }
        if self.now == self.length() {
            self.status = Status::Ended;
            self.compare_outcome()?;
        }
        Ok(())
    }

    fn follow_run(&mut self, log: &RunLog) -> Result<(), PlaybackError> {
        // The input that ends a run may come after its last tick, so the end takes one step more.
        while self.next_tick_end() <= self.now || self.now == self.length() {
            if let Some(outcome) = self.sim.step_run(log).map_err(|fault| self.fault(fault))? {
                self.status = Status::Ended;
                return log.same_outcome(&outcome).map_err(PlaybackError::OtherOutcome);
            }
            if self.sim.ticks() > log.ticks {
                return Err(PlaybackError::OtherOutcome("the run goes on past its end".into()));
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

    fn compare(&mut self, Body { checkpoints, .. }: &Body) -> Result<(), PlaybackError> {
        if !self.compares_checkpoints {
            return Ok(());
        }
        let Ok(index) = checkpoints.binary_search_by_key(&self.sim.ticks(), |&(tick, _)| tick) else {
            return Ok(());
        };
        if self.snapshot()?.hash() == checkpoints[index].1 {
            return Ok(());
        }
        let time = |index: usize| seconds(self.clock.start_of(checkpoints[index].0));
        Err(PlaybackError::Diverged { matched: time(index.saturating_sub(1)), time: time(index) })
    }

    fn fault(&self, fault: Fault) -> PlaybackError {
        PlaybackError::Fault { time: seconds(self.clock.start_of(self.sim.ticks())), fault: Box::new(fault) }
    }
}
