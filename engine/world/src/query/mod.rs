//! Finding entities. An entity's area is its collider, or else its solid tiles, or else its `size`, or else
//! just its position. Points are in world space, and results come oldest first unless stated.

mod filter;
mod members;
mod range;

use std::{cell::RefCell, cmp::Reverse};

pub use filter::Filter;
pub(crate) use filter::Matcher;
pub(crate) use members::Memory;
use members::View;
use rustc_hash::FxHashMap;

use crate::{
    Catalog, Cost, EntityId, Overload, World,
    collide::{Hit, SKIN, Solid},
    family::Place,
    limits::MAX_STEP,
    math::{Vec2, tame},
    spatial::{Probe, Region},
    work::{Work, units},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RayHit {
    pub entity: EntityId,
    pub point: [f64; 2],
    /// The unit vector out of the surface.
    pub normal: [f64; 2],
    pub distance: f64,
    /// The column and row, when the entity is a tile map.
    pub cell: Option<[u32; 2]>,
}

/// Asks about the entities that match a filter, and counts the work that it takes.
pub struct Query<'a> {
    world: &'a World,
    catalog: &'a Catalog,
    filter: Filter<'a>,
    work: Work,
}

impl World {
    pub fn query<'a>(&'a self, catalog: &'a Catalog, filter: Filter<'a>) -> Query<'a> {
        Query { world: self, catalog, filter, work: Work::default() }
    }

    pub fn find(&self, catalog: &Catalog, filter: Filter) -> impl Iterator<Item = EntityId> {
        self.matching(catalog, filter).map(|index| self.ids[index])
    }

    /// [`Query::in_circle`] for a tool, which finds nothing where the rules would meet a limit.
    pub fn in_circle(
        &self,
        catalog: &Catalog,
        center: [f64; 2],
        radius: f64,
        filter: Filter,
    ) -> Vec<EntityId> {
        self.query(catalog, filter).in_circle(center, radius).unwrap_or_default()
    }

    /// [`Query::at_point`] for a tool, likewise.
    pub fn at_point(&self, catalog: &Catalog, point: [f64; 2], ahead: f64, filter: Filter) -> Vec<EntityId> {
        self.query(catalog, filter).at_point(point, ahead).unwrap_or_default()
    }

    fn matching(&self, catalog: &Catalog, filter: Filter) -> impl Iterator<Item = usize> {
        let mut matcher = Matcher::default();
        (0..self.ids.len()).filter(move |&index| matcher.matches(self, catalog, filter, index))
    }
}

impl Query<'_> {
    pub fn first(&self) -> Option<EntityId> {
        self.members(|members| members.first()).map(|index| self.world.ids[index])
    }

    pub fn count(&self) -> usize {
        if self.filter == Filter::All { self.world.len() } else { self.members(|members| members.count()) }
    }

    /// The entity whose position is nearest, other than `except`. The older wins a tie.
    pub fn nearest(&self, point: [f64; 2], except: Option<EntityId>) -> Option<EntityId> {
        let point = range::point(point)?;
        let except = except.and_then(|id| self.world.index_of(id));
        self.members(|members| members.nearest(point, except)).map(|index| self.world.ids[index])
    }

    /// Entities whose area reaches into a circle.
    pub fn in_circle(&self, center: [f64; 2], radius: f64) -> Result<Vec<EntityId>, Overload> {
        match Vec2::finite(center) {
            Some(center) if radius >= 0.0 => {
                self.in_area(Solid::circle(center, radius.min(f32::MAX.into()) + SKIN))
            }
            _ => Ok(Vec::new()),
        }
    }

    /// Entities whose area reaches into the box with this top left corner.
    pub fn in_rect(&self, corner: [f64; 2], size: [f64; 2]) -> Result<Vec<EntityId>, Overload> {
        range::rect(corner, size).map_or(Ok(Vec::new()), |area| self.in_area(area))
    }

    /// Visible entities that will be drawn under a point `ahead` seconds after the last step, topmost first.
    /// Only their own motion is foreseen: not tweens, blocking or scripts.
    pub fn at_point(&self, point: [f64; 2], ahead: f64) -> Result<Vec<EntityId>, Overload> {
        let Self { world, catalog, .. } = *self;
        let Some(point) = Vec2::finite(point) else { return Ok(Vec::new()) };
        let ahead = tame(ahead, 0.0).clamp(0.0, MAX_STEP);
        let probe = Probe::new(Region::still(Solid::circle(point, SKIN)));
        let mut found = self
            .members(|members| if ahead > 0.0 { members.all() } else { members.near(probe.region, true) });
        let parents = RefCell::new(FxHashMap::default());
        let foresee = |index| {
            if world.cold(index).children.is_empty() {
                return world.foresee(catalog, index, ahead);
            }
            *parents.borrow_mut().entry(index).or_insert_with(|| world.foresee(catalog, index, ahead))
        };
        found.retain(|&index| {
            let mut place = world.place_by(catalog, index, foresee);
            place.position +=
                world.camera.parallax_shift(world.screen, world.definition(catalog, index).parallax);
            self.reaches(index, place, &probe) && world.is_shown(catalog, index)
        });
        self.work.check()?;
        let layer = |index| world.cold(index).layer.unwrap_or(world.definition(catalog, index).layer);
        found.sort_by_cached_key(|&index| Reverse((layer(index), index)));
        Ok(found.into_iter().map(|index| world.ids[index]).collect())
    }

    /// The first area that a line enters. One that it starts inside is passed over, so a shooter misses itself.
    pub fn raycast(&self, from: [f64; 2], to: [f64; 2]) -> Result<Option<RayHit>, Overload> {
        let Self { world, catalog, .. } = *self;
        let Some([from, to]) = range::line(from, to) else { return Ok(None) };
        let tip = Solid::circle(from, SKIN);
        let travel = to - from;
        let probe = Probe::new(Region { solid: tip, travel });
        let mut first: Option<(Hit, usize, Option<[u32; 2]>)> = None;
        for index in self.members(|members| members.near(probe.region, false)) {
            let mut consider = |hit: Option<Hit>, cell| {
                if let Some(hit) = hit.filter(|hit| first.is_none_or(|(first, ..)| hit.time < first.time)) {
                    first = Some((hit, index, cell));
                }
            };
            let place = world.place(catalog, index);
            let solid = Solid::of(world.definition(catalog, index), place);
            if !self.comes_near(index, &solid, &probe) {
                continue;
            }
            match world.tile_map_at(catalog, index, place.position, place.scale) {
                Some(map) => {
                    let units = map.along(tip.bounds(), travel, |cell, tile| {
                        consider(
                            tip.sweep(travel, &tile).filter(|hit| !map.is_seam(cell, hit.normal)),
                            Some(cell),
                        );
                    });
                    self.work.add(index, index, units);
                }
                None if solid.is_point() => {}
                None => consider(tip.sweep(travel, &solid), None),
            }
        }
        self.work.check()?;
        Ok(first.map(|(hit, index, cell)| RayHit {
            entity: world.ids[index],
            point: (from + travel * hit.time).into(),
            normal: hit.normal.into(),
            distance: travel.length() * hit.time,
            cell,
        }))
    }

    /// Where the work of what has been asked went.
    pub fn costs(&self) -> Vec<Cost> {
        self.work.costs(&self.world.ids)
    }

    fn members<T>(&self, ask: impl FnOnce(View) -> T) -> T {
        self.world.with_members(self.catalog, self.filter, ask)
    }

    fn in_area(&self, area: Solid) -> Result<Vec<EntityId>, Overload> {
        let probe = Probe::new(Region::still(area));
        let near = self.members(|members| members.near(probe.region, false)).into_iter();
        let inside = near.filter(|&index| self.reaches(index, self.world.place(self.catalog, index), &probe));
        let found = inside.map(|index| self.world.ids[index]).collect();
        self.work.check().map(|()| found)
    }

    fn reaches(&self, index: usize, place: Place, probe: &Probe) -> bool {
        let area = &probe.region.solid;
        let solid = Solid::of(self.world.definition(self.catalog, index), place);
        if !self.comes_near(index, &solid, probe) {
            return false;
        }
        let Some(map) = self.world.tile_map_at(self.catalog, index, place.position, place.scale) else {
            return area.meets(&solid);
        };
        let (reached, units) = map.any_along(area.bounds(), Vec2::ZERO, |_, tile| area.meets(&tile));
        self.work.add(index, index, units);
        reached
    }

    /// Whether an entity needs an exact test. Only those count as work, since no index would leave them out, and
    /// the count must not depend on what earlier queries have left behind.
    fn comes_near(&self, index: usize, solid: &Solid, probe: &Probe) -> bool {
        let is_near = probe.may_meet(solid.bounds()) && self.work.check().is_ok();
        if is_near {
            self.work.add(index, index, units::FILING);
        }
        is_near
    }
}

/// Where an entity can be hit: a box with rounded corners, which is a circle when its sides are nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub center: [f64; 2],
    pub size: [f64; 2],
    pub radius: f64,
    /// Degrees clockwise.
    pub angle: f64,
}

impl World {
    pub fn has_collider(&self, catalog: &Catalog, id: EntityId) -> bool {
        self.index_of(id).is_some_and(|index| self.definition(catalog, index).collider.is_some())
    }

    /// The area of each entity that has a collider.
    pub fn colliders(&self, catalog: &Catalog) -> impl Iterator<Item = Area> {
        let indices = self.matching(catalog, Filter::All);
        indices.filter(|&index| self.definition(catalog, index).collider.is_some()).map(|index| {
            let solid = Solid::of(self.definition(catalog, index), self.place(catalog, index));
            let size = [solid.half.x, solid.half.y].map(|half| 2.0 * (half + solid.radius));
            Area { center: solid.center.into(), size, radius: solid.radius, angle: solid.axis.degrees() }
        })
    }
}
