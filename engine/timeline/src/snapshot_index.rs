//! Snapshots in order of their ticks. To reach any tick, a live game or a playback restores the nearest earlier one,
//! and runs the events from there.

use std::sync::{Arc, Weak};

use coinop_sim::{Fault, Program, Sim, Snapshot, SnapshotEncoding, Tick};

/// Past each count of snapshots, they may take only so many bytes. Most games so reach their limit within minutes.
const RECENT_ALLOWANCES: [(usize, usize); 3] = [(0, 32 << 20), (100, 4 << 20), (600, 0)];
const EVEN_ALLOWANCES: [(usize, usize); 2] = [(0, 32 << 20), (1200, 0)];

/// A snapshot, and the code that was running when it was taken.
#[derive(Clone)]
pub(crate) struct RestorePoint {
    snapshot: Snapshot,
    program: Weak<Program>,
    mods_off: Vec<String>,
    is_after_edit: bool,
}

impl RestorePoint {
    pub(crate) fn of(sim: &mut Sim) -> Result<Self, Fault> {
        Ok(Self::new(sim.snapshot()?, sim))
    }

    /// The snapshot must be the one that has just been taken.
    pub(crate) fn new(snapshot: Snapshot, sim: &Sim) -> Self {
        Self {
            snapshot,
            program: Arc::downgrade(sim.program()),
            mods_off: sim.switched_off(),
            is_after_edit: false,
        }
    }

    /// The same, just after a reload or a change at the prompt. Events alone do not lead to such a point.
    pub(crate) fn after_edit(sim: &mut Sim) -> Result<Self, Fault> {
        Ok(Self { is_after_edit: true, ..Self::of(sim)? })
    }

    /// The same point, with its snapshot in the form that is kept for long.
    pub(crate) fn encoded(self) -> Self {
        let encoding = SnapshotEncoding::new(self.snapshot.clone());
        self.encoded_by(encoding)
    }

    /// The same, where some of the work has been done.
    pub(crate) fn encoded_by(self, encoding: SnapshotEncoding) -> Self {
        Self { snapshot: encoding.finish(), ..self }
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub(crate) fn tick(&self) -> Tick {
        self.snapshot.tick()
    }

    /// None once that version of the packs has been let go.
    pub(crate) fn program(&self) -> Option<Arc<Program>> {
        self.program.upgrade()
    }

    pub(crate) fn was_taken_under(&self, program: &Arc<Program>) -> bool {
        std::ptr::eq(self.program.as_ptr(), Arc::as_ptr(program))
    }

    pub(crate) fn mods_off(&self) -> &[String] {
        &self.mods_off
    }

    pub(crate) fn is_after_edit(&self) -> bool {
        self.is_after_edit
    }
}

/// Which snapshots an index keeps when it has too many.
#[derive(Clone, Copy)]
pub(crate) enum PointSpacing {
    /// For a live game, which mostly goes back a little way.
    DenseNearTheEnd,
    /// For a playback, in which any moment is as likely to be sought as any other.
    Even,
}

/// It is never empty, and all its snapshots are encoded.
pub(crate) struct SnapshotIndex {
    points: Vec<RestorePoint>,
    spacing: PointSpacing,
}

impl SnapshotIndex {
    pub(crate) fn new(first: RestorePoint, spacing: PointSpacing) -> Self {
        Self { points: vec![first.encoded()], spacing }
    }

    pub(crate) fn first_tick(&self) -> Tick {
        self.points[0].tick()
    }

    pub(crate) fn points(&self) -> &[RestorePoint] {
        &self.points
    }

    /// The latest point that is not after `tick`, or else the earliest.
    pub(crate) fn point_for(&self, tick: Tick) -> &RestorePoint {
        &self.points[self.count_up_to(tick).saturating_sub(1)]
    }

    /// Whether a simulation at `from` reaches `to` at least as soon by running on as by restoring a point. Running on
    /// also keeps the particles.
    pub(crate) fn is_on_the_way(&self, from: Tick, to: Tick) -> bool {
        (self.point_for(to).tick()..=to).contains(&from)
    }

    /// Adds a point at the end, in place of one of the same tick.
    pub(crate) fn push(&mut self, point: RestorePoint) {
        self.points.pop_if(|last| last.tick() == point.tick());
        self.points.push(point.encoded());
        self.thin();
    }

    /// Keeps the first in any case.
    pub(crate) fn forget_after(&mut self, tick: Tick) {
        self.points.truncate(self.count_up_to(tick).max(1));
    }

    /// Keeps the first in any case.
    pub(crate) fn forget_edits_under(&mut self, program: &Arc<Program>) {
        let first = self.first_tick();
        self.points
            .retain(|point| point.tick() == first || !point.is_after_edit || !point.was_taken_under(program));
    }

    /// Keeps the last two in any case.
    pub(crate) fn forget_before(&mut self, tick: Tick) {
        let older = self.points.partition_point(|point| point.tick() < tick);
        self.points.drain(..older.min(self.points.len().saturating_sub(2)));
    }

    fn count_up_to(&self, tick: Tick) -> usize {
        self.points.partition_point(|point| point.tick() <= tick)
    }

    /// Removes the points that will be missed least, but never the first or the last two.
    fn thin(&mut self) {
        let allowances: &[(usize, usize)] = match self.spacing {
            PointSpacing::DenseNearTheEnd => &RECENT_ALLOWANCES,
            PointSpacing::Even => &EVEN_ALLOWANCES,
        };
        let mut bytes: usize = self.points.iter().map(|point| point.snapshot.size()).sum();
        while allowances.iter().any(|&(count, max_bytes)| self.points.len() > count && bytes > max_bytes) {
            let removable = 1..self.points.len().saturating_sub(2);
            let least_missed =
                removable.min_by_key(|&index| (self.points[index].is_after_edit, self.worth(index)));
            let Some(index) = least_missed else { break };
            bytes -= self.points.remove(index).snapshot.size();
        }
    }

    /// It grows with the gap that the point would leave.
    fn worth(&self, index: usize) -> u64 {
        let points = &self.points;
        let gap = points[index + 1].tick().since(points[index - 1].tick());
        match self.spacing {
            PointSpacing::Even => gap,
            PointSpacing::DenseNearTheEnd => {
                let age = points[points.len() - 1].tick().since(points[index].tick());
                (gap << 20) / age
            }
        }
    }
}
