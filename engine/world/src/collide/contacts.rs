//! Which pairs touch in a step.

use super::{
    colliders::{Colliders, tag_bits},
    grid::PIECE,
    swept::{CollisionPhase, IndexedCollider, Outline, Swept},
};
use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::{Body, EntityTable, Group, flag},
    ids::EntityId,
    limits::MAX_CONTACTS,
    maps::Terrain,
    math::{Bounds, Vec2},
    spatial::Form,
    work::{Overload, Work, units},
};

/// What is plain about two circles. Of anything else, neither holds.
#[derive(Debug)]
pub(super) struct QuickTest {
    meets: bool,
    /// They are too far apart to have met during the step.
    is_clear: bool,
}

pub(super) struct ContactPass<'a> {
    pub entities: &'a EntityTable,
    pub catalog: &'a Catalog,
    pub work: &'a Work,
    /// Starts empty, and ends in order of age.
    pub contacts: &'a mut Vec<(EntityId, EntityId)>,
}

impl ContactPass<'_> {
    pub(super) fn run(
        &mut self,
        colliders: &mut Colliders,
        quick_tests: &mut Vec<QuickTest>,
        pressed: &[(usize, usize)],
    ) -> Result<(), Overload> {
        if !colliders.wants_any() {
            return Ok(());
        }
        let mut boxes = [Bounds::default(); PIECE];
        for number in 0..self.entities.group_count() {
            let Group { rows, any_child } = self.entities.group(number);
            let def = self.entities.definition(self.catalog, rows.start);
            if def.hits == 0 {
                continue;
            }
            // The area of a child or of a turned box is too costly to work out again for each pair.
            let is_costly = def.solid_turns || any_child;
            for first in rows.clone().step_by(PIECE) {
                let boxes = &mut boxes[..PIECE.min(rows.end - first)];
                if is_costly {
                    for (index, bounds) in (first..).zip(&mut *boxes) {
                        let swept = Swept::at(self.entities, self.catalog, index, def);
                        colliders.set_swept(index, swept);
                        *bounds = swept.bounds();
                    }
                } else {
                    own_bounds(
                        def,
                        &self.entities.bodies()[first..],
                        &self.entities.origins()[first..],
                        boxes,
                    );
                }
                colliders.search(first, def.hits, boxes, self.work)?;
                let before = self.contacts.len();
                self.add_near(def, is_costly, colliders, quick_tests);
                if !colliders.declined().is_empty() {
                    self.add_declined(def, colliders, before)?;
                }
                self.check_contacts(0)?;
            }
        }
        self.add_pressed(pressed)
    }

    /// Up to `repeats` of the contacts may be in the list twice.
    fn check_contacts(&self, repeats: usize) -> Result<(), Overload> {
        if self.contacts.len() > MAX_CONTACTS + repeats {
            return Err(Overload::Contacts);
        }
        self.work.check()
    }

    #[inline(always)]
    fn add_near(
        &mut self,
        def: &EntityDef,
        is_indexed: bool,
        colliders: &Colliders,
        quick_tests: &mut Vec<QuickTest>,
    ) {
        let near = colliders.near();
        let indexed = colliders.indexed();
        let ids = self.entities.ids();
        let bodies = self.entities.bodies();
        let origins = self.entities.origins();
        let own = |index: usize| {
            if is_indexed {
                indexed[index].swept
            } else {
                Swept::of(def, bodies[index].transform(def), origins[index])
            }
        };
        quick_tests.clear();
        quick_tests.extend(
            near.iter().map(|pair| quick_test(&own(pair.index as usize), &indexed[pair.other as usize])),
        );
        for (pair, quick_test) in near.iter().zip(&*quick_tests) {
            let [index, other] = [pair.index as usize, pair.other as usize];
            if quick_test.meets
                || !quick_test.is_clear && self.touches([index, other], def, &own(index), &indexed[other])
            {
                self.contacts.push((ids[index], ids[other]));
            }
        }
    }

    /// Asks the trees, and puts the contacts from `first` on back in order.
    #[inline(never)]
    fn add_declined(&mut self, def: &EntityDef, colliders: &Colliders, first: usize) -> Result<(), Overload> {
        let mut met = Vec::new();
        for searches in colliders.declined().chunk_by(|a, b| a.0 == b.0) {
            let (index, _) = searches[0];
            let own = Swept::at(self.entities, self.catalog, index, def);
            let bounds = own.bounds();
            for &(_, bit) in searches {
                let count = |other, units| self.work.add(index, other, units);
                colliders.tree(bit).along(
                    own.region(CollisionPhase::Contacts),
                    Some(index),
                    count,
                    |other| {
                        let theirs = &colliders.indexed()[other];
                        count(other, units::PAIR);
                        let QuickTest { meets, is_clear } = quick_test(&own, theirs);
                        if theirs.bounds.meets(bounds)
                            && (meets || !is_clear && self.touches([index, other], def, &own, theirs))
                        {
                            count(other, units::LOOKUP);
                            met.push(other);
                        }
                        1.0
                    },
                );
            }
            met.sort_unstable();
            met.dedup();
            self.contacts
                .extend(met.drain(..).map(|other| (self.entities.ids()[index], self.entities.ids()[other])));
            self.check_contacts(colliders.near().len())?;
        }
        let mut added = self.contacts.split_off(first);
        added.sort();
        added.dedup();
        self.contacts.append(&mut added);
        Ok(())
    }

    fn add_pressed(&mut self, pressed: &[(usize, usize)]) -> Result<(), Overload> {
        let found = self.contacts.len();
        for (a, b) in pressed.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            let hits = self.entities.definition(self.catalog, a).hits;
            if hits != 0
                && hits
                    & tag_bits(
                        self.entities,
                        self.catalog,
                        self.work,
                        b,
                        self.entities.definition(self.catalog, b),
                    )
                    != 0
            {
                self.contacts.push((self.entities.ids()[a], self.entities.ids()[b]));
                self.work.add(a, b, units::LOOKUP);
            }
            self.work.check()?;
        }
        if self.contacts.len() > found {
            self.contacts.sort_unstable();
            self.contacts.dedup();
        }
        self.check_contacts(0)
    }

    #[inline(always)]
    fn touches(
        &self,
        [index, other]: [usize; 2],
        def: &EntityDef,
        own: &Swept,
        indexed: &IndexedCollider,
    ) -> bool {
        let work = self.work;
        let theirs = &indexed.swept;
        let travel = own.travel - theirs.travel;
        let end = def.form(own.solid);
        let start = end.moved(-travel);
        // An overlap at the start was reported by the last step, unless one of the two was not there for it.
        let arrived = self.entities.headers()[index].has(flag::ARRIVED)
            || self.entities.headers()[other].has(flag::ARRIVED);
        let meets = |form: &Form| {
            end.meets(form) || start.sweep(travel, form).is_some() || arrived && start.meets(form)
        };
        let form = match indexed.outline {
            Outline::Polygon => self.entities.definition(self.catalog, other).form(theirs.solid),
            Outline::Whole | Outline::Map => Form::Solid(theirs.solid),
        };
        work.add(index, other, 2 * end.work_against(&form));
        if work.check().is_err() {
            return false;
        }
        if !indexed.is_map() {
            return meets(&form);
        }
        let Some(map) = Terrain::of(self.entities, self.catalog, other) else { return false };
        let (met, units) = map.any_along(&start, travel, |piece| meets(&piece.form));
        work.add(index, other, units + self.entities.transform_work(other));
        met
    }
}

/// It has no branch on the outcome, so that the processor can work on several pairs at once.
#[inline(always)]
fn quick_test(own: &Swept, indexed: &IndexedCollider) -> QuickTest {
    let theirs = &indexed.swept;
    // A map with no size looks like a circle.
    if indexed.is_map() || !own.solid.is_round() || !theirs.solid.is_round() {
        return QuickTest { meets: false, is_clear: false };
    }
    let gap = own.solid.center - theirs.solid.center;
    let travel = (own.travel - theirs.travel).abs();
    let reach = own.solid.radius + theirs.solid.radius + travel.x + travel.y;
    QuickTest { meets: own.solid.meets(&theirs.solid), is_clear: gap.dot(gap) > reach * reach }
}

/// For entities with no parent. Apart from its caller, so that the compiler keeps the definition in registers.
#[inline(never)]
fn own_bounds(def: &EntityDef, bodies: &[Body], origins: &[Vec2], boxes: &mut [Bounds]) {
    for ((body, origin), bounds) in bodies.iter().zip(origins).zip(boxes) {
        *bounds = Swept::of(def, body.transform(def), *origin).bounds();
    }
}
