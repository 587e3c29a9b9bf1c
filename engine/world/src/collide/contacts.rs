//! Which pairs touch in a step, and which of those did not in the step before.

use super::{Colliders, Solid, Swept};
use crate::{Catalog, Happenings, World, entity::flag, limits::MAX_CONTACTS, math::Bounds};

/// How many entities search at once, so that each stage of a search is one short loop.
const PIECE: usize = 64;

impl World {
    pub(super) fn find_contacts(
        &mut self,
        catalog: &Catalog,
        colliders: &mut Colliders,
        happenings: &mut Happenings,
    ) {
        std::mem::swap(&mut self.contacts, &mut colliders.earlier_contacts);
        self.contacts.clear();
        let (mut next, mut boxes) = (0, [Bounds::default(); PIECE]);
        while let Some(run) = self.run(next) {
            next += 1;
            let def = self.definition(catalog, run.start);
            if def.hits == 0 {
                continue;
            }
            for first in run.clone().step_by(PIECE) {
                if self.contacts.len() >= MAX_CONTACTS {
                    break;
                }
                let boxes = &mut boxes[..PIECE.min(run.end - first)];
                for (index, bounds) in (first..).zip(&mut *boxes) {
                    *bounds = self.swept(catalog, index, def).bounds();
                }
                colliders.search(first, def.hits, boxes);
                for pair in &colliders.near {
                    let (index, other) = (pair.index as usize, pair.other as usize);
                    let swept = self.swept(catalog, index, def);
                    if self.touches(catalog, (index, other), &swept, &mut colliders.tests_left) {
                        self.contacts.push((self.ids[index], self.ids[other]));
                    }
                }
            }
        }
        self.add_pressed(catalog, colliders);
        self.contacts.truncate(MAX_CONTACTS);

        let mut earlier = colliders.earlier_contacts.iter().peekable();
        happenings.began.extend(self.contacts.iter().filter(|&pair| {
            while earlier.next_if(|&old| old < pair).is_some() {}
            earlier.peek() != Some(&pair)
        }));
    }

    fn add_pressed(&mut self, catalog: &Catalog, colliders: &mut Colliders) {
        let found = self.contacts.len();
        for (a, b) in colliders.pressed.drain(..).flat_map(|(a, b)| [(a, b), (b, a)]) {
            if self.definition(catalog, a).hits & self.tag_bits(catalog, b, self.definition(catalog, b)) != 0
            {
                self.contacts.push((self.ids[a], self.ids[b]));
            }
        }
        if self.contacts.len() > found {
            self.contacts.sort_unstable();
            self.contacts.dedup();
        }
    }

    fn touches(
        &self,
        catalog: &Catalog,
        (index, other): (usize, usize),
        own: &Swept,
        tests_left: &mut usize,
    ) -> bool {
        let def = self.definition(catalog, other);
        let theirs = self.swept(catalog, other, def);
        let travel = own.travel - theirs.travel;
        let start = own.solid.moved(-travel);
        // An overlap at the start was reported by the last step, unless one of the two was not there for it.
        let arrived = self.headers[index].has(flag::ARRIVED) || self.headers[other].has(flag::ARRIVED);
        let meets = |solid: &Solid| {
            own.solid.meets(solid) || start.sweep(travel, solid).is_some() || arrived && start.meets(solid)
        };
        let Some(map) = def.tiles.as_ref().and_then(|_| self.tile_map(catalog, other)) else {
            return meets(&theirs.solid);
        };
        let mut met = false;
        if *tests_left > 0 {
            let looked = map.along(start.bounds(), travel, |_, tile| met = met || meets(&tile));
            *tests_left = tests_left.saturating_sub(looked);
        }
        met
    }
}
