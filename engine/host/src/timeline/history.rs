//! The past: every event delivered, and snapshots that thin out with age.

use std::{
    collections::VecDeque,
    sync::{Arc, Weak},
};

use coinop_sim::{Program, Snapshot, Timed};

/// Past each count of snapshots, they may take only so many bytes. Most games so reach their limit within minutes.
const ALLOWANCES: [(usize, usize); 3] = [(0, 32 << 20), (100, 4 << 20), (600, 0)];
/// Past this the older half is forgotten, unless the game is being recorded.
const MAX_EVENTS: usize = 250_000;
/// How many versions of the packs are kept, so that a rewind finds the past as it really was.
const MAX_PROGRAMS: usize = 5;

/// A point that can be returned to.
#[derive(Clone)]
pub(super) struct Mark {
    pub(super) snapshot: Snapshot,
    pub(super) program: Weak<Program>,
    pub(super) off: Vec<String>,
    /// Events alone do not lead here.
    pub(super) after_reload: bool,
}

impl Mark {
    pub(super) fn tick(&self) -> u64 {
        self.snapshot.ticks()
    }

    pub(super) fn ran(&self, program: &Arc<Program>) -> bool {
        std::ptr::eq(self.program.as_ptr(), Arc::as_ptr(program))
    }
}

pub(super) struct History {
    /// Never empty, and in order of their ticks.
    marks: Vec<Mark>,
    programs: VecDeque<Arc<Program>>,
    pub(super) events: Vec<(u64, Timed)>,
    /// Ticks and their hashes, until the start has been forgotten.
    pub(super) checkpoints: Vec<(u64, u64)>,
    recording: bool,
}

impl History {
    pub(super) fn new(first: Mark, recording: bool) -> Self {
        let mut history = Self {
            marks: Vec::new(),
            programs: VecDeque::new(),
            events: Vec::new(),
            checkpoints: Vec::new(),
            recording,
        };
        history.add(first);
        history
    }

    pub(super) fn is_recording(&self) -> bool {
        self.recording
    }

    pub(super) fn first_tick(&self) -> u64 {
        self.marks[0].tick()
    }

    /// The latest mark that is not after `tick`, or else the earliest.
    pub(super) fn mark_for(&self, tick: u64) -> &Mark {
        &self.marks[self.marks.partition_point(|mark| mark.tick() <= tick).saturating_sub(1)]
    }

    pub(super) fn reloads(&self) -> impl Iterator<Item = u64> {
        self.marks.iter().filter(|mark| mark.after_reload).map(Mark::tick)
    }

    pub(super) fn events_of(&self, tick: u64) -> Vec<Timed> {
        let events = self.events[self.index_of(tick)..].iter();
        events.take_while(|(at, _)| *at == tick).map(|(_, event)| event.clone()).collect()
    }

    pub(super) fn add(&mut self, mark: Mark) {
        if !self.programs.back().is_some_and(|program| mark.ran(program)) {
            self.programs.extend(mark.program.upgrade());
            if self.programs.len() > MAX_PROGRAMS {
                self.programs.pop_front();
            }
        }
        self.marks.pop_if(|last| last.tick() == mark.tick());
        if self.marks.first().is_none_or(|first| first.tick() == 0) {
            self.checkpoints.pop_if(|(tick, _)| *tick == mark.tick());
            self.checkpoints.push((mark.tick(), mark.snapshot.hash()));
        }
        self.marks.push(mark);
        self.thin();
        if self.events.len() > MAX_EVENTS && !self.recording {
            self.forget_older_half();
        }
    }

    /// Forgets that `tick` and all later ones ran, and returns their events.
    pub(super) fn cut(&mut self, tick: u64) -> Vec<(u64, Timed)> {
        self.marks.truncate(self.marks.partition_point(|mark| mark.tick() <= tick).max(1));
        self.checkpoints.retain(|&(at, _)| at <= tick);
        self.events.split_off(self.index_of(tick))
    }

    fn index_of(&self, tick: u64) -> usize {
        self.events.partition_point(|&(at, _)| at < tick)
    }

    /// Removes the marks that leave the smallest gaps for their age, but never the first or the last two.
    fn thin(&mut self) {
        let mut bytes: usize = self.marks.iter().map(|mark| mark.snapshot.size()).sum();
        while ALLOWANCES.iter().any(|&(count, most)| self.marks.len() > count && bytes > most) {
            let marks = &self.marks;
            let now = marks[marks.len() - 1].tick();
            let worth = |&index: &usize| {
                let gap = marks[index + 1].tick() - marks[index - 1].tick();
                (marks[index].after_reload, (gap << 20) / (now - marks[index].tick()))
            };
            let Some(index) = (1..marks.len().saturating_sub(2)).min_by_key(worth) else { break };
            bytes -= self.marks.remove(index).snapshot.size();
        }
    }

    fn forget_older_half(&mut self) {
        let middle = self.events[self.events.len() / 2].0;
        let older = self.marks.partition_point(|mark| mark.tick() < middle);
        self.marks.drain(..older.min(self.marks.len().saturating_sub(2)));
        self.events.drain(..self.index_of(self.first_tick()));
    }
}
