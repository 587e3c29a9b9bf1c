//! Pushing apart the entities that overlap. Every push is worked out from where they all began the step, so none
//! depends on the order in which they move.

use std::ops::Range;

use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::{EntityTable, flag},
    filter::{EntityFilter, Matcher},
    math::{Bounds, Vec2, vec2},
    spatial::{Disc, DiscColumns, DiscIndex, LANES},
    work::{Overload, Work, units},
};

/// The most of an overlap that one step undoes for one of the two. With any more they would swap sides.
const MAX_SHARE: f64 = 0.5;
/// In degrees. Its multiples spread evenly round a circle.
const GOLDEN_ANGLE: f64 = 137.507_764;

#[derive(Debug, Default)]
pub(crate) struct Separation {
    /// How far each row is pushed in this step. Only the rows that separate are meaningful.
    pushes: Vec<Vec2>,
    /// The entities that keep away from each tag.
    crowds: Vec<Crowd>,
    /// The place in `crowds` for each binding that has one.
    by_binding: Vec<Option<usize>>,
    index: DiscIndex,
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
            index_tagged(&mut self.index, entities, catalog, work, crowd);
            for member in &crowd.members {
                let push = push_on(&self.index, entities, work, member.disc) * member.share;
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

fn index_tagged(
    index: &mut DiscIndex,
    entities: &EntityTable,
    catalog: &Catalog,
    work: &Work,
    crowd: &Crowd,
) {
    let first = crowd.members[0].disc.label as usize;
    let mut matcher = Matcher::default();
    let mut tagged = 0;
    index.clear();
    for row in 0..entities.ids().len() {
        if !matcher.matches(entities, catalog, EntityFilter::Tag(&crowd.tag), row) {
            continue;
        }
        let def = entities.definition(catalog, row);
        if !def.is_map() {
            index.add(disc_of(entities, catalog, row, def));
            tagged += units::LOOKUP + entities.transform_work(row);
        }
    }
    work.add(first, first, entities.ids().len() as u32 * units::NODE + tagged);
    // The median of a sample, which one giant among them does not move.
    let sample = crowd.members.iter().step_by(crowd.members.len().div_ceil(16));
    let mut radii: Vec<f64> = sample.map(|member| member.disc.radius).collect();
    radii.sort_unstable_by(f64::total_cmp);
    index.build(radii[radii.len() / 2]);
}

/// The sum of its overlaps, each pointing away from the other disc.
#[inline(always)]
fn push_on(index: &DiscIndex, entities: &EntityTable, work: &Work, own: Disc) -> Vec2 {
    let columns = index.columns();
    let bounds = Bounds::around(own.center, vec2(own.radius, own.radius));
    let mut sums = OverlapSums::default();
    let mut tried = 0;
    let mut last = 0;
    index.near(bounds, |stretch| {
        tried += stretch.len() + 1;
        last = if stretch.is_empty() { last } else { stretch.start };
        sums.add(columns, stretch, own);
    });
    let other = if tried > 4 * LANES { columns.labels[last] } else { own.label };
    work.add(own.label as usize, other as usize, tried as u32 * units::BOX);
    let [x, y, stacked] =
        [sums.x, sums.y, sums.stacked].map(|lanes| (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]));
    let push = vec2(x.into(), y.into());
    if stacked > 0.0 { push + push_from_stacked(index, entities, work, own) } else { push }
}

/// Four sums side by side in `f32`, with no branch, so that a processor does four discs at once.
#[derive(Default)]
struct OverlapSums {
    x: [f32; 4],
    y: [f32; 4],
    /// How many other discs have the very same centre.
    stacked: [f32; 4],
}

impl OverlapSums {
    #[inline(always)]
    fn add(&mut self, columns: &DiscColumns, stretch: Range<usize>, own: Disc) {
        let mut first = stretch.start;
        loop {
            let count = (stretch.end - first) as i32;
            let xs = &columns.xs[first..][..LANES];
            let ys = &columns.ys[first..][..LANES];
            let radii = &columns.radii[first..][..LANES];
            let labels = &columns.labels[first..][..LANES];
            let mut pushes = [[0.0; LANES]; 3];
            for lane in 0..LANES {
                let x = (own.center.x - xs[lane]) as f32;
                let y = (own.center.y - ys[lane]) as f32;
                let reach = (own.radius + radii[lane]) as f32;
                let distance = (x * x + y * y).sqrt();
                let overlaps = ((lane as i32) < count) & (distance < reach) & (labels[lane] != own.label);
                let weight = (reach - distance) / distance;
                let is_apart = overlaps & (distance > 0.0);
                pushes[0][lane] = if is_apart { x * weight } else { 0.0 };
                pushes[1][lane] = if is_apart { y * weight } else { 0.0 };
                pushes[2][lane] = if overlaps & !is_apart { 1.0 } else { 0.0 };
            }
            for (sums, pushes) in [&mut self.x, &mut self.y, &mut self.stacked].into_iter().zip(pushes) {
                for lane in 0..4 {
                    sums[lane] += pushes[lane] + pushes[lane + 4];
                }
            }
            first += LANES;
            if first >= stretch.end {
                return;
            }
        }
    }
}

/// Discs with one centre have no way apart, so each takes a way of its own.
#[cold]
fn push_from_stacked(index: &DiscIndex, entities: &EntityTable, work: &Work, own: Disc) -> Vec2 {
    let row = own.label as usize;
    let columns = index.columns();
    let mut depth = 0.0;
    index.near(Bounds::at(own.center), |stretch| {
        work.add(row, row, stretch.len() as u32 * units::BOX);
        for place in stretch {
            let [x, y] = (own.center - vec2(columns.xs[place], columns.ys[place])).to_f32();
            if x * x + y * y == 0.0 && columns.labels[place] != own.label {
                depth += own.radius + columns.radii[place];
            }
        }
    });
    Vec2::towards(f64::from(entities.ids()[row].0) * GOLDEN_ANGLE) * depth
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
