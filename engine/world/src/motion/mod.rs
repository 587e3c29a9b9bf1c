//! How entities move by themselves. Forces change the velocity first, and the velocity then moves the body;
//! waves, paths, orbits and separating add to its position without touching the velocity.

mod edges;
mod guided;
mod overlaps;
mod seek;
mod separate;

use std::ops::Range;

use coinop_draw::prefetch_after;

pub(crate) use self::separate::Separation;
use self::{
    edges::Edges,
    guided::Interval,
    seek::{MotionProgress, SeekIndex},
};
use crate::{
    camera::CameraView,
    catalog::Catalog,
    defs::{EntityDef, MotionDef},
    entities::{Body, EntityTable, flag},
    math::{Bounds, Vec2},
    work::{Overload, Work},
};

/// Few enough bodies that the next are being fetched while these go through their passes.
const PIECE: usize = 48;
/// Pixels sideways in one step. Any less is rounding, and must not turn an entity that goes straight up or down.
const MIN_FLIPPING_TRAVEL: f64 = 1e-9;

/// Moves every entity through the `dt` seconds from the time `began`.
#[inline(never)]
pub(crate) fn step(
    entities: &mut EntityTable,
    catalog: &Catalog,
    viewport: &CameraView,
    work: &Work,
    separation: &Separation,
    began: f64,
    dt: f64,
) -> Result<(), Overload> {
    let mut guided = GuidedPass { catalog, work, began, dt, seek_index: SeekIndex::default() };
    for number in 0..entities.group_count() {
        let group = entities.group(number);
        let def = &*entities.held_definition(catalog, group.rows.start);
        let edges = Edges::new(def, || view_of(viewport, def), dt);
        // A piece at a time, so that the bodies are still in the cache for what follows.
        for start in group.rows.clone().step_by(PIECE) {
            let piece = start..group.rows.end.min(start + PIECE);
            if def.motion.guided {
                for row in piece.clone() {
                    guided.step(entities, def, MotionProgress { row, settled: start });
                    work.check()?;
                }
            } else {
                for body in &mut entities.bodies_mut()[piece.clone()] {
                    prefetch_after(body);
                    coast(body, &def.motion, dt);
                }
            }
            if def.motion.separate.is_some() {
                for row in piece.clone() {
                    entities.bodies_mut()[row].position += separation.push_of(row);
                }
            }
            if let Some(edges) = &edges {
                meet_edges(entities, edges, piece.clone());
            }
            if group.moves_freely(def) {
                entities.extend_tracks(catalog, def, piece, false);
            }
        }
    }
    Ok(())
}

/// An entity's body as its own motion will leave it, `ahead` seconds from now.
pub(crate) fn predict(
    entities: &EntityTable,
    catalog: &Catalog,
    viewport: &CameraView,
    now: f64,
    index: usize,
    ahead: f64,
) -> Body {
    let mut body = entities.bodies()[index];
    let def = entities.definition(catalog, index);
    let cold = entities.cold(index);
    if def.motion.guided {
        let target = cold.target.and_then(|target| entities.index_of(target));
        let drift = target.map_or(Vec2::ZERO, |target| entities.bodies()[target].velocity * ahead);
        let center = target.and(cold.orbit).map(|orbit| body.position - orbit.offset + drift);
        let interval =
            Interval { def, age: now - entities.headers()[index].born, dt: ahead, goal: None, center };
        interval.guide(&mut body, cold.heading, cold.orbit);
    } else {
        coast(&mut body, &def.motion, ahead);
    }
    let edges = Edges::new(def, || view_of(viewport, def), ahead);
    if let Some(edges) = edges.filter(|edges| cold.parent.is_none() && edges.may_meet(&body)) {
        edges.meet(&mut body);
    }
    body
}

#[inline]
fn coast(body: &mut Body, motion: &MotionDef, dt: f64) {
    body.velocity += motion.pull * dt;
    body.position += body.velocity * dt;
    body.angle += motion.spin * dt;
}

#[inline(always)]
fn flip(entities: &mut EntityTable, def: &EntityDef, index: usize, travel: Vec2) {
    if def.motion.flip && travel.x.abs() > MIN_FLIPPING_TRAVEL {
        entities.look_mut(index).flip[0] = travel.x < 0.0;
    }
}

fn meet_edges(entities: &mut EntityTable, edges: &Edges, mut rows: Range<usize>) {
    while let Some(found) = entities.bodies()[rows.clone()].iter().position(|body| edges.may_meet(body)) {
        let index = rows.start + found;
        if !entities.headers()[index].has(flag::CHILD) && edges.meet(&mut entities.bodies_mut()[index]) {
            entities.jump(index);
        }
        rows.start = index + 1;
    }
}

/// The positions at which an entity of this definition is on the screen.
fn view_of(viewport: &CameraView, def: &EntityDef) -> Bounds {
    let (view, shift) = viewport.view_for(def.parallax);
    view.moved(-shift)
}

/// What the entities with guided motion share in one step.
struct GuidedPass<'a> {
    catalog: &'a Catalog,
    work: &'a Work,
    began: f64,
    dt: f64,
    seek_index: SeekIndex,
}

impl GuidedPass<'_> {
    #[inline(always)]
    fn step(&mut self, entities: &mut EntityTable, def: &EntityDef, progress: MotionProgress) {
        if def.motion.only_chases && !entities.headers()[progress.row].has(flag::COLD) {
            self.chase(entities, def, progress);
        } else {
            self.guide(entities, def, progress);
        }
    }

    /// What [`guide`](Self::guide) comes to for an entity that has no parent or target, and only seeks.
    #[inline(always)]
    fn chase(&mut self, entities: &mut EntityTable, def: &EntityDef, progress: MotionProgress) {
        let tag = def.motion.seek.as_ref().and_then(|seek| seek.tag.as_deref());
        let target =
            tag.and_then(|tag| self.seek_index.nearest(entities, self.catalog, self.work, tag, progress));
        let goal = target.map(|target| {
            self.work.add(progress.row, target, entities.transform_work(target));
            entities.position(self.catalog, target)
        });
        let body = &mut entities.bodies_mut()[progress.row];
        if let Some(to_goal) = goal.and_then(|goal| (goal - body.position).unit()) {
            body.velocity = to_goal * body.velocity.length();
        }
        coast(body, &def.motion, self.dt);
        let travel = body.velocity * self.dt;
        flip(entities, def, progress.row, travel);
    }

    #[inline(never)]
    fn guide(&mut self, entities: &mut EntityTable, def: &EntityDef, progress: MotionProgress) {
        let index = progress.row;
        let header = entities.headers()[index];
        let aims = def.motion.seek.is_some() || def.motion.orbit.is_some();
        let goal = if aims { self.goal(entities, progress, def) } else { None };
        let center = goal.or(header.has(flag::CHILD).then_some(Vec2::ZERO));
        let interval = Interval { def, age: self.began - header.born, dt: self.dt, goal, center };
        let heading = entities.cold(index).heading;
        let earlier = entities.cold(index).orbit;
        let (travel, orbit) = interval.guide(&mut entities.bodies_mut()[index], heading, earlier);
        flip(entities, def, index, travel);
        if orbit.is_some() || earlier.is_some() {
            entities.cold_mut(index).orbit = orbit;
        }
        if orbit.is_some() && earlier.is_none() {
            entities.jump(index);
        }
    }

    /// Where the target or the nearest entity with the sought tag is, in the frame that the seeker moves in.
    #[inline(always)]
    fn goal(&mut self, entities: &EntityTable, progress: MotionProgress, def: &EntityDef) -> Option<Vec2> {
        let catalog = self.catalog;
        let index = progress.row;
        let target = entities.cold(index).target.and_then(|target| entities.index_of(target));
        let target = target.or_else(|| {
            let tag = def.motion.seek.as_ref()?.tag.as_deref()?;
            self.seek_index.nearest(entities, catalog, self.work, tag, progress)
        });
        let target = target.filter(|&target| target != index)?;
        self.work.add(index, target, entities.transform_work(target));
        let point = entities.position(catalog, target);
        Some(
            entities
                .parent_at(index)
                .map_or(point, |parent| entities.transform(catalog, parent).to_local(point)),
        )
    }
}
