//! Runs a recording again, tick by tick, and notices where it goes differently.

use std::sync::Arc;

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Fault, Output, Printer, Program, Sim, Timed, Wishes};

use crate::{
    Header, Recording,
    clock::{Clock, micros, seconds},
    recording::Body,
    watchdog::Watchdog,
};

#[derive(Debug, thiserror::Error)]
pub enum PlaybackError {
    #[error("a script failed at {time} s, where none did in the recording: {fault}")]
    Fault { time: f64, fault: Box<Fault> },
    #[error("it diverges between {matched} s and {time} s")]
    Diverged { matched: f64, time: f64 },
    #[error("its time does not agree with its ticks")]
    WrongTime,
}

/// Needs a 16 MiB stack, as a [`crate::Session`] does. Times are microseconds of simulation time.
pub struct Playback {
    sim: Sim,
    watchdog: Watchdog,
    clock: Clock,
    header: Header,
    body: Body,
    next_event: usize,
    next_checkpoint: usize,
    now: u64,
    failed: bool,
}

impl Playback {
    /// Starts under whatever packs are given: [`Header::differences`] says whether they are the recorded ones.
    pub fn new(recording: Recording, program: Arc<Program>, print: Printer) -> Result<Self, PlaybackError> {
        let Recording { header, body } = recording;
        let (watchdog, clock) = (Watchdog::new(), Clock::new(program.tick_rate()));
        let _watch = watchdog.watch();
        let sim = Sim::new(program, &body.start, watchdog.leash(), print)
            .map_err(|fault| PlaybackError::Fault { time: 0.0, fault: Box::new(fault) })?;
        Ok(Self {
            sim,
            watchdog,
            clock,
            header,
            body,
            next_event: 0,
            next_checkpoint: 0,
            now: 0,
            failed: false,
        })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn program(&self) -> &Arc<Program> {
        self.sim.program()
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// Whether it has reached the end, or failed.
    pub fn is_finished(&self) -> bool {
        self.failed || self.sim.ticks() >= self.header.ticks
    }

    /// Runs every recorded tick that has ended by `time`. After an error it goes no further.
    pub fn advance_to(&mut self, time: u64) -> Result<(), PlaybackError> {
        if self.failed {
            return Ok(());
        }
        let _watch = self.watchdog.watch();
        self.now = self.now.max(time).min(self.clock.start_of(self.header.ticks));
        let result = self.run();
        self.failed = result.is_err();
        result
    }

    /// Runs to the end, which proves that the recording leads to the result in its header.
    pub fn verify(mut self) -> Result<(), PlaybackError> {
        if self.clock.tick_at(micros(self.header.time)) != self.header.ticks {
            return Err(PlaybackError::WrongTime);
        }
        loop {
            self.advance_to(self.clock.start_of(self.sim.ticks() + 1))?;
            self.sim.take_output();
            if self.is_finished() {
                return Ok(());
            }
        }
    }

    /// `dt` is the real seconds since the last frame. If a script fails, the list holds what it had drawn.
    pub fn draw(&mut self, list: &mut DrawList, dt: f32) -> Result<(), PlaybackError> {
        let _watch = self.watchdog.watch();
        let ahead = seconds(self.now.saturating_sub(self.clock.start_of(self.sim.ticks())));
        if self.failed { Ok(()) } else { self.sim.draw(list, ahead, dt).map_err(|fault| self.fault(fault)) }
    }

    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.sim.with_art(work)
    }

    pub fn take_output(&mut self) -> Output {
        self.sim.take_output()
    }

    pub fn wishes(&self) -> Wishes {
        self.sim.wishes()
    }

    fn run(&mut self) -> Result<(), PlaybackError> {
        self.compare()?;
        while !self.is_finished() && self.clock.start_of(self.sim.ticks() + 1) <= self.now {
            let tick = self.sim.ticks();
            let due = self.body.events[self.next_event..].iter().take_while(|(at, _)| *at == tick);
            let events: Vec<Timed> = due.map(|(_, event)| event.clone()).collect();
            self.next_event += events.len();
            self.sim.step(&events).map_err(|fault| self.fault(fault))?;
            self.compare()?;
        }
        Ok(())
    }

    fn compare(&mut self) -> Result<(), PlaybackError> {
        let (passed, ahead) = self.body.checkpoints.split_at(self.next_checkpoint);
        let Some(&(tick, hash)) = ahead.first().filter(|(tick, _)| *tick == self.sim.ticks()) else {
            return Ok(());
        };
        let time = |tick| seconds(self.clock.start_of(tick));
        let (matched, time) = (passed.last().map_or(0.0, |&(tick, _)| time(tick)), time(tick));
        self.next_checkpoint += 1;
        let snapshot = self.sim.snapshot().map_err(|fault| self.fault(fault))?;
        if snapshot.hash() == hash { Ok(()) } else { Err(PlaybackError::Diverged { matched, time }) }
    }

    fn fault(&self, fault: Fault) -> PlaybackError {
        PlaybackError::Fault { time: seconds(self.clock.start_of(self.sim.ticks())), fault: Box::new(fault) }
    }
}
