//! Collisions. After motion, blocked bodies are moved back to where they could go; then contacts are found.

mod blocking;
mod contacts;
mod grid;
mod solid;

use grid::{Grid, Pair};
pub(crate) use solid::{Hit, SKIN, Solid};

use crate::{
    Catalog, EntityId, Happenings, World,
    defs::EntityDef,
    family::Place,
    limits::MAX_COLLISION_TESTS,
    math::{Bounds, Vec2},
};

/// The storage that a step's collisions work in.
#[derive(Debug, Default)]
pub(crate) struct Colliders {
    /// One for each collision tag, so that bullets are never tried against bullets unless they ask.
    grids: Vec<Grid>,
    /// What the last search found, oldest first.
    near: Vec<Pair>,
    /// One for each of `near`.
    glances: Vec<contacts::Glance>,
    tests_left: usize,
    /// Each blocked body and what blocked it. They end apart, yet count as touching.
    pressed: Vec<(usize, usize)>,
    earlier_contacts: Vec<(EntityId, EntityId)>,
}

impl Colliders {
    /// Fills `near` with the others that have one of the tags and come within the boxes of the rows from `first` on.
    fn search(&mut self, first: usize, tags: u128, boxes: &[Bounds]) {
        self.near.clear();
        for bit in bits(tags) {
            self.grids[bit].search(first, boxes, &mut self.tests_left, &mut self.near);
        }
        let key = |pair: &Pair| u64::from(pair.index) << 32 | u64::from(pair.other);
        if !self.near.is_sorted_by(|a, b| key(a) < key(b)) {
            self.near.sort_unstable_by_key(key);
            self.near.dedup();
        }
    }
}

#[inline]
fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let bit = set.trailing_zeros() as usize;
            set &= set - 1;
            bit
        })
    })
}

/// An entity's area at the end of the step, and how far it came to get there.
#[derive(Clone, Copy)]
struct Swept {
    solid: Solid,
    travel: Vec2,
}

impl Swept {
    #[inline(always)]
    fn of(def: &EntityDef, place: Place, origin: Vec2) -> Self {
        Self { solid: Solid::of(def, place), travel: place.position - origin }
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        self.solid.bounds().swept(-self.travel)
    }
}

impl World {
    pub(crate) fn step_collisions(&mut self, catalog: &Catalog, happenings: &mut Happenings) {
        let mut colliders = std::mem::take(&mut self.scratch.colliders);
        let (blocking, hit) =
            self.definitions(catalog).fold((0, 0), |(a, b), def| (a | def.blocked_by, b | def.hits));
        self.fill_grids(catalog, blocking, &mut colliders);
        self.block(catalog, &mut colliders);
        self.fill_grids(catalog, hit, &mut colliders);
        self.find_contacts(catalog, &mut colliders, happenings);
        self.scratch.colliders = colliders;
    }

    fn fill_grids(&self, catalog: &Catalog, wanted: u128, colliders: &mut Colliders) {
        let Some(highest) = wanted.checked_ilog2() else { return };
        colliders.tests_left = MAX_COLLISION_TESTS;
        let grids = &mut colliders.grids;
        grids.resize_with(grids.len().max(highest as usize + 1), Grid::default);
        bits(wanted).for_each(|bit| grids[bit].clear());
        let mut next = 0;
        while let Some(run) = self.run(next) {
            next += 1;
            let def = self.definition(catalog, run.start);
            if !def.collides()
                || def.tag_bits & wanted == 0 && self.colds[run.clone()].iter().all(Option::is_none)
            {
                continue;
            }
            for index in run {
                for bit in bits(self.tag_bits(catalog, index, def) & wanted) {
                    grids[bit].add(index, self.swept(catalog, index, def).bounds());
                }
            }
        }
        bits(wanted).for_each(|bit| grids[bit].build());
    }

    #[inline(always)]
    fn tag_bits(&self, catalog: &Catalog, index: usize, def: &EntityDef) -> u128 {
        let Some(cold) = &self.colds[index] else { return def.tag_bits };
        cold.tags.iter().fold(def.tag_bits, |bits, (tag, &present)| {
            let bit = catalog.collision_bit(tag);
            if present { bits | bit } else { bits & !bit }
        })
    }

    #[inline(always)]
    fn swept(&self, catalog: &Catalog, index: usize, def: &EntityDef) -> Swept {
        Swept::of(def, self.place_as(catalog, index, def), self.origins[index])
    }
}
