//! Which pairs touch in a step, and which of those did not in the step before.

use super::{
    Colliders, Solid, Swept,
    grid::{PIECE, Pair},
};
use crate::{
    Catalog, Happenings, World,
    defs::EntityDef,
    entity::{Body, flag},
    family::Place,
    limits::MAX_CONTACTS,
    math::{Bounds, Vec2},
};

/// What is plain about two circles. Of anything else, neither holds.
#[derive(Debug)]
pub(super) struct Glance {
    meets: bool,
    /// They are too far apart to have met during the step.
    is_clear: bool,
}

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
                if self.has_children(next - 1) {
                    for (index, bounds) in (first..).zip(&mut *boxes) {
                        *bounds = self.swept(catalog, index, def).bounds();
                    }
                } else {
                    own_bounds(def, &self.bodies[first..], &self.origins[first..], boxes);
                }
                colliders.search(first, def.hits, boxes);
                colliders.glances.clear();
                colliders.glances.extend(colliders.near.iter().map(|pair| self.glance(catalog, def, *pair)));
                for (pair, glance) in colliders.near.iter().zip(&colliders.glances) {
                    let (index, other) = (pair.index as usize, pair.other as usize);
                    if glance.meets
                        || !glance.is_clear
                            && self.touches(catalog, (index, other), def, &mut colliders.tests_left)
                    {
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

    /// It has no branch on the outcome, so that the processor can work on several pairs at once.
    #[inline(always)]
    fn glance(&self, catalog: &Catalog, def: &EntityDef, pair: Pair) -> Glance {
        let other = self.definition(catalog, pair.other as usize);
        let own = self.swept(catalog, pair.index as usize, def);
        let theirs = self.swept(catalog, pair.other as usize, other);
        if other.tiles.is_some() || !own.solid.is_round() || !theirs.solid.is_round() {
            return Glance { meets: false, is_clear: false };
        }
        let (gap, travel) = (own.solid.center - theirs.solid.center, (own.travel - theirs.travel).abs());
        let reach = own.solid.radius + theirs.solid.radius + travel.x + travel.y;
        Glance { meets: own.solid.meets(&theirs.solid), is_clear: gap.dot(gap) > reach * reach }
    }

    fn touches(
        &self,
        catalog: &Catalog,
        (index, other): (usize, usize),
        own: &EntityDef,
        tests_left: &mut usize,
    ) -> bool {
        let def = self.definition(catalog, other);
        let (own, theirs) = (self.swept(catalog, index, own), self.swept(catalog, other, def));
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

/// For entities with no parent. Apart from its caller, so that the compiler keeps the definition in registers.
#[inline(never)]
fn own_bounds(def: &EntityDef, bodies: &[Body], origins: &[Vec2], boxes: &mut [Bounds]) {
    for ((body, origin), bounds) in bodies.iter().zip(origins).zip(boxes) {
        *bounds = Swept::of(def, Place::of(body, def), *origin).bounds();
    }
}
