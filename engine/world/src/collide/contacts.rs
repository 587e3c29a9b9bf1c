//! Which pairs touch in a step, and which of those did not in the step before.

use super::{Colliders, Filed, Phase, Solid, Swept, grid::PIECE};
use crate::{
    Catalog, Happenings, Overload, World,
    defs::EntityDef,
    entity::{Body, flag},
    family::Place,
    limits::MAX_CONTACTS,
    math::{Bounds, Vec2},
    work::units,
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
    ) -> Result<(), Overload> {
        std::mem::swap(&mut self.contacts, &mut colliders.earlier_contacts);
        self.contacts.clear();
        let mut boxes = [Bounds::default(); PIECE];
        let mut next = 0;
        while let Some(run) = self.run(next) {
            next += 1;
            let def = self.definition(catalog, run.start);
            if def.hits == 0 {
                continue;
            }
            // The area of a child or of a turned box is too dear to work out again for each pair.
            let is_dear = def.solid_turns || self.has_children(next - 1);
            for first in run.clone().step_by(PIECE) {
                let boxes = &mut boxes[..PIECE.min(run.end - first)];
                if is_dear {
                    for (index, bounds) in (first..).zip(&mut *boxes) {
                        colliders.filed[index].swept = self.swept(catalog, index, def);
                        *bounds = colliders.filed[index].swept.bounds();
                    }
                } else {
                    own_bounds(def, &self.bodies[first..], &self.origins[first..], boxes);
                }
                colliders.search(first, def.hits, boxes, &self.scratch.work)?;
                let before = self.contacts.len();
                self.add_near(catalog, def, is_dear, colliders);
                if !colliders.declined.is_empty() {
                    self.add_declined(catalog, def, colliders, before)?;
                }
                self.check_contacts(0)?;
            }
        }
        self.add_pressed(catalog, colliders)?;

        let mut earlier = colliders.earlier_contacts.iter().peekable();
        happenings.began.extend(self.contacts.iter().filter(|&pair| {
            while earlier.next_if(|&old| old < pair).is_some() {}
            earlier.peek() != Some(&pair)
        }));
        Ok(())
    }

    /// Up to `repeats` of the contacts may be in the list twice.
    fn check_contacts(&self, repeats: usize) -> Result<(), Overload> {
        if self.contacts.len() > MAX_CONTACTS + repeats {
            return Err(Overload::Contacts);
        }
        self.scratch.work.check()
    }

    #[inline(always)]
    fn add_near(&mut self, catalog: &Catalog, def: &EntityDef, is_filed: bool, colliders: &mut Colliders) {
        let Colliders { near, glances, filed, .. } = colliders;
        let own = |world: &Self, index: usize| {
            if is_filed {
                filed[index].swept
            } else {
                Swept::of(def, Place::of(&world.bodies[index], def), world.origins[index])
            }
        };
        glances.clear();
        glances.extend(
            near.iter().map(|pair| glance(&own(self, pair.index as usize), &filed[pair.other as usize])),
        );
        for (pair, glance) in near.iter().zip(&*glances) {
            let [index, other] = [pair.index as usize, pair.other as usize];
            if glance.meets
                || !glance.is_clear && self.touches(catalog, [index, other], &own(self, index), &filed[other])
            {
                self.contacts.push((self.ids[index], self.ids[other]));
            }
        }
    }

    /// Asks the trees, and puts the contacts from `first` on back in order.
    #[inline(never)]
    fn add_declined(
        &mut self,
        catalog: &Catalog,
        def: &EntityDef,
        colliders: &Colliders,
        first: usize,
    ) -> Result<(), Overload> {
        let mut met = Vec::new();
        for searches in colliders.declined.chunk_by(|a, b| a.0 == b.0) {
            let (index, _) = searches[0];
            let own = self.swept(catalog, index, def);
            let bounds = own.bounds();
            for &(_, bit) in searches {
                let count = |other, units| self.scratch.work.add(index, other, units);
                colliders.indexes[bit].tree.along(own.region(Phase::Contacts), Some(index), count, |other| {
                    let theirs = &colliders.filed[other];
                    count(other, units::PAIR);
                    let Glance { meets, is_clear } = glance(&own, theirs);
                    if theirs.bounds.meets(bounds)
                        && (meets || !is_clear && self.touches(catalog, [index, other], &own, theirs))
                    {
                        count(other, units::LOOKUP);
                        met.push(other);
                    }
                    1.0
                });
            }
            met.sort_unstable();
            met.dedup();
            self.contacts.extend(met.drain(..).map(|other| (self.ids[index], self.ids[other])));
            self.check_contacts(colliders.near.len())?;
        }
        let mut added = self.contacts.split_off(first);
        added.sort();
        added.dedup();
        self.contacts.append(&mut added);
        Ok(())
    }

    fn add_pressed(&mut self, catalog: &Catalog, colliders: &mut Colliders) -> Result<(), Overload> {
        let found = self.contacts.len();
        for (a, b) in colliders.pressed.drain(..).flat_map(|(a, b)| [(a, b), (b, a)]) {
            let hits = self.definition(catalog, a).hits;
            if hits != 0 && hits & self.tag_bits(catalog, b, self.definition(catalog, b)) != 0 {
                self.contacts.push((self.ids[a], self.ids[b]));
                self.scratch.work.add(a, b, units::LOOKUP);
            }
            self.scratch.work.check()?;
        }
        if self.contacts.len() > found {
            self.contacts.sort_unstable();
            self.contacts.dedup();
        }
        self.check_contacts(0)
    }

    #[inline(always)]
    fn touches(&self, catalog: &Catalog, [index, other]: [usize; 2], own: &Swept, filed: &Filed) -> bool {
        let work = &self.scratch.work;
        let theirs = &filed.swept;
        let travel = own.travel - theirs.travel;
        let start = own.solid.moved(-travel);
        // An overlap at the start was reported by the last step, unless one of the two was not there for it.
        let arrived = self.headers[index].has(flag::ARRIVED) || self.headers[other].has(flag::ARRIVED);
        let meets = |solid: &Solid| {
            own.solid.meets(solid) || start.sweep(travel, solid).is_some() || arrived && start.meets(solid)
        };
        work.add(index, other, 2 * own.solid.work_against(&theirs.solid));
        if work.check().is_err() {
            return false;
        }
        if !filed.is_map() {
            return meets(&theirs.solid);
        }
        let Some(map) = self.tile_map(catalog, other) else { return false };
        let (met, units) = map.any_along(start.bounds(), travel, |_, tile| meets(&tile));
        work.add(index, other, units + self.placing_work(other));
        met
    }
}

/// It has no branch on the outcome, so that the processor can work on several pairs at once.
#[inline(always)]
fn glance(own: &Swept, filed: &Filed) -> Glance {
    let theirs = &filed.swept;
    // A map with no size looks like a circle.
    if filed.is_map() || !own.solid.is_round() || !theirs.solid.is_round() {
        return Glance { meets: false, is_clear: false };
    }
    let gap = own.solid.center - theirs.solid.center;
    let travel = (own.travel - theirs.travel).abs();
    let reach = own.solid.radius + theirs.solid.radius + travel.x + travel.y;
    Glance { meets: own.solid.meets(&theirs.solid), is_clear: gap.dot(gap) > reach * reach }
}

/// For entities with no parent. Apart from its caller, so that the compiler keeps the definition in registers.
#[inline(never)]
fn own_bounds(def: &EntityDef, bodies: &[Body], origins: &[Vec2], boxes: &mut [Bounds]) {
    for ((body, origin), bounds) in bodies.iter().zip(origins).zip(boxes) {
        *bounds = Swept::of(def, Place::of(body, def), *origin).bounds();
    }
}
