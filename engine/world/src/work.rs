//! Counting the work of a step or a query, so that it has an end and the caller can tell whose it was. The count
//! depends only on the world's state, so a limit is met at the same moment on every machine.

use std::{
    fmt,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use crate::{
    Catalog, EntityId, World,
    defs::EntityDef,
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
    pub(crate) const FILING: u32 = 30;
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

/// What a timer or a tween adds to each step, in the units of [`Cost`].
pub const TIMER_WORK: u32 = units::LOOKUP;
pub const TWEEN_WORK: u32 = 30;

/// Searching among more entities than this counts double, as they no longer fit in a processor's cache.
const MANY_ROWS: usize = 32_768;
/// Units between two samples. It is prime, so that it keeps in step with no loop.
const SAMPLING: u64 = 509;

/// A limit that a step or a query met. A world whose step met one is left part of the way through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    /// [`World::costs`] or [`Query::costs`](crate::Query::costs) says whose it was.
    Work,
    /// [`World::contacts`] holds those that were found.
    Contacts,
}

impl fmt::Display for Overload {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Work => write!(
                f,
                "the motion and collisions of one tick, or one query, can take at most {MAX_WORK} tests"
            ),
            Self::Contacts => write!(f, "a scene holds at most {MAX_CONTACTS} contacts at once"),
        }
    }
}

impl std::error::Error for Overload {}

/// Some work, and the two entities without which it would not have been done. They may be the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub entities: [EntityId; 2],
    pub units: u32,
}

/// Two rows, and the units that were spent since the sample before.
type Sample = ([u32; 2], u32);

/// An exact total, and a regular sample of the pairs of rows that it was spent on. Only one thread adds to it, but
/// plain cells would stop a world from being shared between threads.
#[derive(Debug, Default)]
pub(crate) struct Work {
    total: AtomicU64,
    is_doubled: bool,
    /// The total at the last sample.
    sampled: AtomicU64,
    samples: Mutex<Vec<Sample>>,
}

impl Work {
    /// Starts again from work that needs no samples.
    fn restart(&mut self, total: u64, rows: usize) {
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

    pub(crate) fn costs(&self, ids: &[EntityId]) -> Vec<Cost> {
        let cost = |&(rows, units): &Sample| Cost { entities: rows.map(|row| ids[row as usize]), units };
        self.samples().iter().map(cost).collect()
    }

    fn samples(&self) -> MutexGuard<'_, Vec<Sample>> {
        self.samples.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl World {
    /// Where the work of the last step went, apart from timers and tweens. Ask before anything else changes the world.
    pub fn costs(&self, catalog: &Catalog) -> Vec<Cost> {
        let mut costs = self.scratch.work.costs(&self.ids);
        for (index, &id) in self.ids.iter().enumerate() {
            let units = self.definition(catalog, index).upkeep + self.family_upkeep(index);
            costs.push(Cost { entities: [id; 2], units });
        }
        costs
    }

    /// Starts the count of a step with what each entity, timer and tween costs wherever it is.
    pub(crate) fn begin_work(&mut self, catalog: &Catalog) -> Result<(), Overload> {
        let mut total = self.timers.len() as u64 * u64::from(TIMER_WORK);
        total += self.tweens.len() as u64 * u64::from(TWEEN_WORK);
        let mut next = 0;
        while let Some(run) = self.run(next) {
            total += run.len() as u64 * u64::from(self.definition(catalog, run.start).upkeep);
            if self.has_children(next) {
                total += run.map(|index| u64::from(self.family_upkeep(index))).sum::<u64>();
            }
            next += 1;
        }
        self.scratch.work.restart(total, self.ids.len());
        self.scratch.work.check()
    }

    /// The work of finding where an entity is.
    #[inline]
    pub(crate) fn placing_work(&self, index: usize) -> u32 {
        self.depth(index) as u32 * units::ANCESTOR
    }

    /// Every step places a child a few times.
    fn family_upkeep(&self, index: usize) -> u32 {
        3 * self.placing_work(index)
    }
}

impl EntityDef {
    /// What one of these adds to each step before it comes near anything.
    pub(crate) fn find_upkeep(&self) -> u32 {
        let motion = &self.motion;
        let parts = [
            (motion.guided, units::TURN),
            (motion.face, units::TURN),
            (motion.wave.is_some(), 2 * units::TURN),
            (motion.path.is_some(), 3 * units::TURN),
            (motion.orbit.is_some(), 3 * units::TURN),
            (motion.seek.is_some(), 2 * units::TURN + units::SEARCH),
            (self.solid_turns && self.collides(), 2 * units::TURN),
            (self.blocked_by != 0, 2 * units::TURN),
            (self.off_screen_margin().is_some(), units::TURN),
            (self.emitter.is_some() || self.trail.is_some(), units::EFFECT),
        ];
        let searches = self.hits.count_ones() + self.blocked_by.count_ones();
        let extras: u32 = parts.into_iter().map(|(applies, units)| u32::from(applies) * units).sum();
        units::ENTITY + searches * units::SEARCH + extras
    }
}
