//! Pushing apart the entities that overlap. Every push is worked out from where they all began the step, so none
//! depends on the order in which they move.

use super::overlaps::{DiscColumns, Overlaps};
use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::{EntityTable, flag},
    filter::{EntityFilter, Matcher},
    math::{Bounds, Vec2, vec2},
    spatial::{Disc, DiscIndex},
    work::{Overload, Work, units},
};

/// The most of an overlap that one step undoes for one of the two. With any more they would swap sides.
const MAX_SHARE: f64 = 0.5;
/// In degrees. Its multiples spread evenly round a circle.
const GOLDEN_ANGLE: f64 = 137.507_764;
/// A share of a radius that is more than `f32` loses.
const ROUNDING: f64 = 1e-3;

#[derive(Debug, Default)]
pub(crate) struct Separation {
    /// How far each row is pushed in this step. Only the rows that separate are meaningful.
    pushes: Vec<Vec2>,
    /// The entities that keep away from each tag.
    crowds: Vec<Crowd>,
    /// The place in `crowds` for each binding that has one.
    by_binding: Vec<Option<usize>>,
    tagged: Tagged,
}

/// The entities that one crowd keeps away from.
#[derive(Debug, Default)]
struct Tagged {
    index: DiscIndex,
    columns: DiscColumns,
    /// By row.
    is_among: Vec<bool>,
}

#[derive(Debug)]
struct Crowd {
    tag: String,
    members: Vec<Member>,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    disc: Disc,
    /// Of each overlap, in this step.
    share: f64,
}

impl Separation {
    #[inline]
    pub(super) fn push_of(&self, row: usize) -> Vec2 {
        self.pushes[row]
    }

    #[inline(never)]
    pub(crate) fn find_pushes(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        dt: f64,
    ) -> Result<(), Overload> {
        if !entities.definitions(catalog).any(|def| def.motion.separate.is_some()) {
            return Ok(());
        }
        self.gather_crowds(entities, catalog, work, dt)?;
        self.pushes.clear();
        self.pushes.resize(entities.ids().len(), Vec2::ZERO);
        for crowd in &self.crowds {
            self.tagged.gather(entities, catalog, work, crowd);
            for member in &crowd.members {
                let push = self.tagged.push_on(entities, work, &member.disc) * member.share;
                self.pushes[member.disc.label as usize] = limited(push, member.disc.radius);
                work.check()?;
            }
        }
        Ok(())
    }

    fn gather_crowds(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        dt: f64,
    ) -> Result<(), Overload> {
        let Self { crowds, by_binding, .. } = self;
        // Only the first is kept, for its memory. Where the others stood would show in the count of work.
        let mut spare = crowds.drain(..).next().map(|crowd| crowd.members).unwrap_or_default();
        spare.clear();
        by_binding.clear();
        by_binding.resize(entities.bindings().len(), None);
        for (row, header) in entities.headers().iter().enumerate() {
            let def = entities.definition(catalog, row);
            let Some(separate) = &def.motion.separate else { continue };
            if header.has(flag::CHILD) {
                continue;
            }
            let mut find = || {
                work.add(row, row, crowds.len() as u32 * units::BOX);
                crowds.iter().position(|crowd| crowd.tag == separate.tag).unwrap_or_else(|| {
                    crowds.push(Crowd { tag: separate.tag.clone(), members: std::mem::take(&mut spare) });
                    crowds.len() - 1
                })
            };
            let crowd = match header.has(flag::OWN_DEFINITION) {
                true => find(),
                false => *by_binding[header.binding as usize].get_or_insert_with(find),
            };
            let share = (separate.strength * dt).min(MAX_SHARE);
            crowds[crowd].members.push(Member { disc: disc_of(entities, catalog, row, def), share });
            work.check()?;
        }
        Ok(())
    }
}

#[inline(always)]
fn disc_of(entities: &EntityTable, catalog: &Catalog, row: usize, def: &EntityDef) -> Disc {
    let transform = entities.transform_as(catalog, row, def);
    let center =
        if def.solid.center == Vec2::ZERO { transform.position } else { def.solid_at(transform).center };
    Disc { center, radius: def.crowding_radius * transform.scale.abs(), label: row as u32 }
}

impl Tagged {
    fn gather(&mut self, entities: &EntityTable, catalog: &Catalog, work: &Work, crowd: &Crowd) {
        let mut matcher = Matcher::default();
        let mut members = crowd.members.iter().map(|member| member.disc).peekable();
        let mut spent = entities.ids().len() as u32 * units::NODE;
        self.index.clear();
        self.is_among.clear();
        self.is_among.resize(entities.ids().len(), false);
        for (row, is_among) in self.is_among.iter_mut().enumerate() {
            let known = members.next_if(|disc| disc.label as usize == row);
            if !matcher.matches(entities, catalog, EntityFilter::Tag(&crowd.tag), row) {
                continue;
            }
            let def = entities.definition(catalog, row);
            if !def.is_map() {
                self.index.add(known.unwrap_or_else(|| disc_of(entities, catalog, row, def)));
                *is_among = true;
                spent += units::LOOKUP + entities.transform_work(row);
            }
        }
        let first = crowd.members[0].disc.label as usize;
        work.add(first, first, spent);
        self.index.build(crowd.usual_radius());
        self.columns.fill(self.index.discs());
    }

    /// The sum of its overlaps, each pointing away from the other disc.
    #[inline(always)]
    fn push_on(&self, entities: &EntityTable, work: &Work, own: &Disc) -> Vec2 {
        let row = own.label as usize;
        let mut overlaps = Overlaps::of(own);
        let mut tried = 0;
        let mut neighbour = 0;
        self.index.near(Bounds::around(own.center, vec2(own.radius, own.radius)), |stretch| {
            tried += stretch.len() + 1;
            neighbour = if stretch.is_empty() { neighbour } else { stretch.start };
            overlaps.add(&self.columns, stretch);
        });
        let other = self.index.discs().get(neighbour).map_or(row, |disc| disc.label as usize);
        work.add(row, other, tried as u32 * units::BOX);
        let with_itself = if self.is_among[row] { 2.0 * own.radius } else { 0.0 };
        let stacked = overlaps.stacked() - with_itself;
        if stacked <= own.radius * ROUNDING {
            return overlaps.sum();
        }
        // Discs with one centre have no way apart, so each takes a way of its own.
        overlaps.sum() + Vec2::towards(f64::from(entities.ids()[row].0) * GOLDEN_ANGLE) * stacked
    }
}

impl Crowd {
    /// The median of a sample, which one giant among them does not move.
    fn usual_radius(&self) -> f64 {
        let sample = self.members.iter().step_by(self.members.len().div_ceil(16));
        let mut radii: Vec<f64> = sample.map(|member| member.disc.radius).collect();
        radii.sort_unstable_by(f64::total_cmp);
        radii[radii.len() / 2]
    }
}

/// In a deep pile the sum is many times an entity's size, and would fling it out.
#[inline(always)]
fn limited(push: Vec2, most: f64) -> Vec2 {
    let square = push.dot(push);
    if square <= most * most {
        push
    } else if square.is_finite() {
        push * (most / square.sqrt())
    } else {
        Vec2::ZERO
    }
}
