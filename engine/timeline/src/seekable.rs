//! A playback that can jump to any moment. A second playback runs ahead and takes snapshots, so that a seek has
//! little to do.

use std::sync::Arc;

use coinop_sim::{Printer, Program, Watchdog};

use crate::{
    Micros, Playback, PlaybackError, Recording, TickRate,
    print_log::silent_printer,
    snapshot_index::{PointSpacing, SnapshotIndex},
};

pub struct SeekablePlayback {
    playback: Playback,
    rate: TickRate,
    index: SnapshotIndex,
    /// The playback that runs ahead, until it has come to the end.
    indexer: Option<Playback>,
    /// Where a seek is going.
    target: Option<Micros>,
}

impl SeekablePlayback {
    pub fn new(
        recording: Recording,
        program: Arc<Program>,
        watchdog: &Watchdog,
        print: Printer,
    ) -> Result<Self, PlaybackError> {
        let mut playback = Playback::new(recording.clone(), program.clone(), watchdog, print)?;
        Ok(Self {
            rate: TickRate::of(&program),
            index: SnapshotIndex::new(playback.restore_point()?, PointSpacing::Even),
            indexer: Playback::new(recording, program, watchdog, silent_printer()).ok(),
            playback,
            target: None,
        })
    }

    /// The playback that is watched. It stays where it was until a seek is complete.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    /// Where it is, or where it is seeking to.
    pub fn time(&self) -> Micros {
        self.target.unwrap_or(self.playback.now())
    }

    pub fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    /// Whether it has reached the end or failed, and is not seeking away from there.
    pub fn is_at_the_end(&self) -> bool {
        !self.is_seeking() && self.playback.is_finished()
    }

    /// Only sets the target; [`Self::continue_seek`] does the work.
    pub fn seek(&mut self, time: Micros) {
        self.target = Some(time.min(self.playback.length()));
    }

    /// Completes any seek silently, unless the time is up first.
    pub fn continue_seek(&mut self, is_time_up: &dyn Fn() -> bool) -> Result<(), PlaybackError> {
        let Some(time) = self.target else { return Ok(()) };
        if !self.index_up_to(time, is_time_up) {
            return Ok(());
        }
        self.target = None;
        let result = self.jump_to(time);
        self.playback.take_sounds();
        result
    }

    /// Prepares for later seeks until the time is up.
    pub fn index_ahead(&mut self, is_time_up: &dyn Fn() -> bool) {
        self.index_up_to(Micros::MAX, is_time_up);
    }

    fn jump_to(&mut self, time: Micros) -> Result<(), PlaybackError> {
        let tick = self.rate.tick_at(time);
        let can_run_on = !self.playback.is_finished() && self.playback.now() <= time;
        if !(can_run_on && self.index.is_on_the_way(self.playback.tick(), tick)) {
            self.playback.restore(self.index.point_for(tick))?;
        }
        self.playback.advance_to(time)
    }

    /// Says whether the index has come to cover `time`.
    fn index_up_to(&mut self, time: Micros, is_time_up: &dyn Fn() -> bool) -> bool {
        while let Some(indexer) = &mut self.indexer
            && indexer.next_tick_end() <= time
        {
            if is_time_up() {
                return false;
            }
            // The playback that is watched meets any failure at the same place, and reports it then.
            if indexer.step().is_err() || indexer.is_finished() {
                self.indexer = None;
            } else if self.rate.is_due(indexer.tick(), 1) {
                match indexer.restore_point() {
                    Ok(point) => self.index.push(point),
                    Err(_) => self.indexer = None,
                }
            }
        }
        true
    }
}
