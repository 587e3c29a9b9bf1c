//! The past: every event delivered, and snapshots that thin out with age.

use std::{collections::VecDeque, sync::Arc};

use coinop_sim::{Program, SnapshotEncoding, Tick, Timed};

use crate::{
    event_log::{events_of, position_of},
    format::Checkpoint,
    snapshot_index::{PointSpacing, RestorePoint, SnapshotIndex},
};

/// Past this the older half is forgotten, unless everything is kept.
const MAX_EVENTS: usize = 250_000;
/// How many versions of the packs are kept, so that a rewind finds the past as it really was.
const MAX_PROGRAMS: usize = 5;
const MAX_RECENT_POINTS: usize = 3;

pub(super) struct History {
    index: SnapshotIndex,
    /// The latest point, which joins the index once it is encoded.
    pending: Option<(RestorePoint, SnapshotEncoding)>,
    /// These only shorten a rerun. They are since the last edit, and may hold a save that cannot be stored.
    recent: VecDeque<RestorePoint>,
    /// These keep the programs of the latest restore points alive.
    programs: VecDeque<Arc<Program>>,
    events: Vec<(Tick, Timed)>,
    /// No more are added once the launch has been forgotten.
    checkpoints: Vec<Checkpoint>,
    keeps_everything: bool,
}

impl History {
    pub(super) fn new(first: RestorePoint, keeps_everything: bool) -> Self {
        let first = first.encoded();
        Self {
            pending: None,
            recent: VecDeque::new(),
            programs: first.program().into_iter().collect(),
            events: Vec::new(),
            checkpoints: vec![Checkpoint::of(first.snapshot())],
            index: SnapshotIndex::new(first, PointSpacing::DenseNearTheEnd),
            keeps_everything,
        }
    }

    pub(super) fn keeps_everything(&self) -> bool {
        self.keeps_everything
    }

    pub(super) fn first_tick(&self) -> Tick {
        self.index.first_tick()
    }

    pub(super) fn goes_back_to_launch(&self) -> bool {
        self.first_tick() == Tick::FIRST
    }

    /// The latest point that is not after `tick`, or else the earliest. All its data has been checked.
    pub(super) fn point_for(&self, tick: Tick) -> &RestorePoint {
        match &self.pending {
            Some((point, _)) if point.tick() <= tick => point,
            _ => self.index.point_for(tick),
        }
    }

    /// The point from which `tick` is reached soonest.
    pub(super) fn nearest_point(&self, tick: Tick) -> &RestorePoint {
        let checked = self.point_for(tick);
        self.recent.iter().rfind(|point| (checked.tick()..=tick).contains(&point.tick())).unwrap_or(checked)
    }

    /// Whether a simulation at `from` reaches `to` at least as soon by running on as by restoring a checked point.
    pub(super) fn is_on_the_way(&self, from: Tick, to: Tick) -> bool {
        (self.point_for(to).tick()..=to).contains(&from)
    }

    /// Where the packs were reloaded, or the state was changed at the prompt.
    pub(super) fn edits(&self) -> impl Iterator<Item = Tick> {
        self.index.points().iter().filter(|point| point.is_after_edit()).map(RestorePoint::tick)
    }

    pub(super) fn events(&self) -> &[(Tick, Timed)] {
        &self.events
    }

    pub(super) fn events_of(&self, tick: Tick) -> Vec<Timed> {
        events_of(&self.events, tick)
    }

    pub(super) fn checkpoints(&self) -> Vec<Checkpoint> {
        let pending = self.pending.iter().map(|(point, _)| Checkpoint::of(point.snapshot()));
        self.checkpoints.iter().cloned().chain(pending).collect()
    }

    pub(super) fn add_events(&mut self, tick: Tick, events: &[Timed]) {
        self.events.extend(events.iter().map(|event| (tick, event.clone())));
    }

    /// Adds a point that events alone do not lead to.
    pub(super) fn add_edit(&mut self, point: RestorePoint) {
        self.finish_encoding();
        self.recent.clear();
        self.add_to_index(point.encoded());
    }

    /// Adds a point whose snapshot is then [encoded](Self::encoding) step by step.
    pub(super) fn add_point(&mut self, point: RestorePoint) {
        self.finish_encoding();
        let encoding = SnapshotEncoding::new(point.snapshot().clone());
        self.pending = Some((point, encoding));
    }

    pub(super) fn encoding(&mut self) -> Option<&mut SnapshotEncoding> {
        self.pending.as_mut().map(|(_, encoding)| encoding)
    }

    pub(super) fn finish_encoding(&mut self) {
        if let Some((point, encoding)) = self.pending.take() {
            self.add_to_index(point.encoded_by(encoding));
        }
    }

    /// Call it just before a snapshot is taken, which can then use the same memory.
    pub(super) fn make_room_for_recent_point(&mut self) {
        if self.recent.len() == MAX_RECENT_POINTS {
            self.recent.pop_front();
        }
    }

    pub(super) fn add_recent_point(&mut self, point: RestorePoint) {
        self.make_room_for_recent_point();
        self.recent.push_back(point);
    }

    pub(super) fn forget_recent_points(&mut self) {
        self.recent.clear();
    }

    pub(super) fn forget_reload(&mut self, program: &Arc<Program>) {
        self.index.forget_edits_under(program);
        self.programs.retain(|kept| !Arc::ptr_eq(kept, program));
    }

    /// Forgets that `tick` and all later ones ran, and returns their events.
    pub(super) fn cut(&mut self, tick: Tick) -> Vec<(Tick, Timed)> {
        self.index.forget_after(tick);
        self.pending.take_if(|(point, _)| point.tick() > tick);
        self.recent.retain(|point| point.tick() <= tick);
        self.checkpoints.retain(|checkpoint| checkpoint.tick <= tick);
        self.events.split_off(position_of(&self.events, tick))
    }

    fn add_to_index(&mut self, point: RestorePoint) {
        if !self.programs.back().is_some_and(|program| point.was_taken_under(program)) {
            self.programs.extend(point.program());
            if self.programs.len() > MAX_PROGRAMS {
                self.programs.pop_front();
            }
        }
        if self.goes_back_to_launch() {
            self.checkpoints.pop_if(|last| last.tick == point.tick());
            self.checkpoints.push(Checkpoint::of(point.snapshot()));
        }
        self.index.push(point);
        if self.events.len() > MAX_EVENTS && !self.keeps_everything {
            self.forget_older_half();
        }
    }

    fn forget_older_half(&mut self) {
        let (middle, _) = self.events[self.events.len() / 2];
        self.index.forget_before(middle);
        self.events.drain(..position_of(&self.events, self.first_tick()));
    }
}
