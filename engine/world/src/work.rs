//! Counting the work of a step or a query, so that it has an end and the caller can tell whose it was. The count
//! depends only on the world's state, so a limit is met at the same moment on every machine.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::{
    ids::EntityId,
    limits::{MAX_CONTACTS, MAX_WORK},
};

/// What each piece of work counts as. One unit is a test of two upright boxes.
pub(crate) mod units {
    pub(crate) const BOX: u32 = 1;
    pub(crate) const NODE: u32 = 3;
    /// An exact test of two solids.
    pub(crate) const SOLID: u32 = 4;
    /// The same for two boxes that are not both upright.
    pub(crate) const TURNED_BOXES: u32 = 16;
    /// Keeping a pair that is near, and putting it in order.
    pub(crate) const PAIR: u32 = 6;
    /// For each item and each level of a tree.
    pub(crate) const SORTING: u32 = 5;
    /// Putting an entity in an index, or moving it there.
    pub(crate) const INDEXING: u32 = 30;
    /// Starting a search of an index.
    pub(crate) const SEARCH: u32 = 8;
    /// Looking a name or an id up.
    pub(crate) const LOOKUP: u32 = 8;
    /// A sine and cosine, or the like.
    pub(crate) const TURN: u32 = 10;
    /// For each ancestor of a child whose place is worked out.
    pub(crate) const ANCESTOR: u32 = LOOKUP + TURN;
    pub(crate) const ENTITY: u32 = 2;
    /// An emitter or a trail.
    pub(crate) const EFFECT: u32 = 40;
}

/// What a timer or a tween adds to each step, in the units of [`WorkCost`].
pub const TIMER_WORK: u32 = units::LOOKUP;
pub const TWEEN_WORK: u32 = 30;

/// Searching among more entities than this counts double, as they no longer fit in a processor's cache.
const MANY_ROWS: usize = 32_768;
/// Units between two samples. It is prime, so that it keeps in step with no loop.
const SAMPLING: u64 = 509;

/// A limit that a step or a query met. A world whose step met one is left part of the way through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Overload {
    /// [`World::costs`](crate::World::costs) or [`Query::costs`](crate::Query::costs) says whose it was.
    #[error("the motion and collisions of one tick, or one query, can take at most {MAX_WORK} tests")]
    Work,
    /// [`World::contacts`](crate::World::contacts) holds those that were found.
    #[error("a scene holds at most {MAX_CONTACTS} contacts at once")]
    Contacts,
}

/// Some work, and the two entities without which it would not have been done. They may be the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkCost {
    pub entities: [EntityId; 2],
    pub units: u32,
}

/// Two rows, and the units that were spent since the sample before.
type WorkSample = ([u32; 2], u32);

/// An exact total, and a regular sample of the pairs of rows that it was spent on. Only one thread adds to it, but
/// plain cells would stop a world from being shared between threads.
#[derive(Debug, Default)]
pub(crate) struct Work {
    total: AtomicU64,
    is_doubled: bool,
    /// The total at the last sample.
    sampled: AtomicU64,
    samples: Mutex<Vec<WorkSample>>,
}

impl Work {
    /// Starts again from work that needs no samples.
    pub(crate) fn restart(&mut self, total: u64, rows: usize) {
        self.is_doubled = rows > MANY_ROWS;
        self.total = total.into();
        self.sampled = total.into();
        self.samples().clear();
    }

    #[inline(always)]
    pub(crate) fn add(&self, row: usize, other: usize, units: u32) {
        let total = self.total.load(Relaxed) + (u64::from(units) << u8::from(self.is_doubled));
        self.total.store(total, Relaxed);
        if total - self.sampled.load(Relaxed) >= SAMPLING {
            self.sample(row, other, total);
        }
    }

    #[cold]
    fn sample(&self, row: usize, other: usize, total: u64) {
        let units = total - self.sampled.swap(total, Relaxed);
        self.samples().push(([row as u32, other as u32], units as u32));
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Overload> {
        if self.total.load(Relaxed) > MAX_WORK { Err(Overload::Work) } else { Ok(()) }
    }

    pub(crate) fn costs(&self, ids: &[EntityId]) -> Vec<WorkCost> {
        let cost =
            |&(rows, units): &WorkSample| WorkCost { entities: rows.map(|row| ids[row as usize]), units };
        self.samples().iter().map(cost).collect()
    }

    fn samples(&self) -> MutexGuard<'_, Vec<WorkSample>> {
        self.samples.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
