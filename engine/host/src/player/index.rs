//! Snapshots along a recording, taken by a second playback that runs ahead, so that a seek has little to do.

use std::{rc::Rc, sync::Arc, time::Instant};

use coinop_sim::{Program, Snapshot};

use crate::{Playback, Recording, micros};

/// Past either limit every other snapshot is dropped, and later ones are twice as far apart.
const MAX_SNAPSHOTS: usize = 1200;
const MAX_BYTES: usize = 32 << 20;

pub(super) struct Index {
    /// Until it has come to the end.
    scout: Option<Playback>,
    /// Each with its time, in order; the first is the start.
    marks: Vec<(u64, Snapshot)>,
    bytes: usize,
    spacing: u64,
}

impl Index {
    pub(super) fn new(recording: Recording, program: Arc<Program>, start: Snapshot) -> Self {
        let scout = Playback::new(recording, program, Rc::new(|_| {})).ok();
        Self { scout, bytes: start.size(), marks: vec![(0, start)], spacing: micros(1.0) }
    }

    /// Works until `time` is covered, which it then says, or until the deadline.
    pub(super) fn reach(&mut self, time: u64, deadline: Option<Instant>) -> bool {
        while let Some(scout) = self.scout.as_mut().filter(|scout| scout.next_tick_end() <= time) {
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return false;
            }
            // The playback that is watched meets any failure at the same place, and reports it then.
            let _ = scout.advance_to(scout.next_tick_end());
            scout.take_sounds();
            if scout.is_finished() {
                self.scout = None;
            } else if scout.now() >= self.marks[self.marks.len() - 1].0 + self.spacing {
                match scout.snapshot().map(|snapshot| (scout.now(), snapshot)) {
                    Ok(mark) => self.add(mark),
                    Err(_) => self.scout = None,
                }
            }
        }
        true
    }

    /// The latest snapshot that is not after `time`.
    pub(super) fn before(&self, time: u64) -> &(u64, Snapshot) {
        &self.marks[self.marks.partition_point(|(at, _)| *at <= time) - 1]
    }

    fn add(&mut self, mark: (u64, Snapshot)) {
        self.bytes += mark.1.size();
        self.marks.push(mark);
        if self.marks.len() > MAX_SNAPSHOTS || self.bytes > MAX_BYTES {
            self.marks = self.marks.drain(..).step_by(2).collect();
            self.bytes = self.marks.iter().map(|(_, snapshot)| snapshot.size()).sum();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }
}
