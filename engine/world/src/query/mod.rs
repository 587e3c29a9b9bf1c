//! Finding entities. An entity's area is its collider, or else its solid tiles, or else its `size`, or else
//! just its position. Points are in world space, and results come oldest first unless stated.

mod cache;
mod range;

use std::{cell::RefCell, cmp::Reverse};

use rustc_hash::FxHashMap;

use self::cache::MemberSearch;
pub(crate) use self::cache::QueryCache;
use crate::{
    camera::CameraView,
    catalog::Catalog,
    entities::EntityTable,
    filter::EntityFilter,
    ids::EntityId,
    limits::MAX_STEP,
    math::{Vec2, clamp_finite},
    motion::predict,
    spatial::{Hit, RegionTest, SKIN, Solid, SweptRegion},
    tiles::TileMap,
    transform::Transform,
    work::{Overload, Work, WorkCost, units},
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
    entities: &'a EntityTable,
    viewport: &'a CameraView,
    /// The world's time.
    now: f64,
    cache: &'a QueryCache,
    catalog: &'a Catalog,
    filter: EntityFilter<'a>,
    work: Work,
}

impl<'a> Query<'a> {
    pub(crate) fn new(
        entities: &'a EntityTable,
        viewport: &'a CameraView,
        now: f64,
        cache: &'a QueryCache,
        catalog: &'a Catalog,
        filter: EntityFilter<'a>,
    ) -> Self {
        Self { entities, viewport, now, cache, catalog, filter, work: Work::default() }
    }

    pub fn first(&self) -> Option<EntityId> {
        self.members(|members| members.first()).map(|index| self.entities.ids()[index])
    }

    pub fn count(&self) -> usize {
        if self.filter == EntityFilter::All {
            self.entities.living()
        } else {
            self.members(|members| members.count())
        }
    }

    /// The entity whose position is nearest, other than `except`. The older wins a tie.
    pub fn nearest(&self, point: [f64; 2], except: Option<EntityId>) -> Option<EntityId> {
        let point = range::point(point)?;
        let except = except.and_then(|id| self.entities.index_of(id));
        self.members(|members| members.nearest(point, except)).map(|index| self.entities.ids()[index])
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
    /// Only their own motion is predicted: not tweens, blocking or scripts.
    pub fn at_point(&self, point: [f64; 2], ahead: f64) -> Result<Vec<EntityId>, Overload> {
        let Self { entities, catalog, .. } = *self;
        let Some(point) = Vec2::finite(point) else { return Ok(Vec::new()) };
        let ahead = clamp_finite(ahead, 0.0).clamp(0.0, MAX_STEP);
        let probe = RegionTest::new(SweptRegion::still(Solid::circle(point, SKIN)));
        let mut found = self
            .members(|members| if ahead > 0.0 { members.all() } else { members.near(probe.region, true) });
        let parents = RefCell::new(FxHashMap::default());
        let predict = |index| predict(entities, catalog, self.viewport, self.now, index, ahead);
        let predicted_body = |index| {
            if entities.cold(index).children.is_empty() {
                return predict(index);
            }
            *parents.borrow_mut().entry(index).or_insert_with(|| predict(index))
        };
        found.retain(|&index| {
            let mut transform = entities.transform_with(catalog, index, predicted_body);
            transform.position += self.viewport.parallax_shift(entities.definition(catalog, index).parallax);
            self.reaches(index, transform, &probe) && entities.is_shown(catalog, index)
        });
        self.work.check()?;
        let layer = |index| entities.cold(index).layer.unwrap_or(entities.definition(catalog, index).layer);
        found.sort_by_cached_key(|&index| Reverse((layer(index), index)));
        Ok(found.into_iter().map(|index| entities.ids()[index]).collect())
    }

    /// The first area that a line enters. One that it starts inside is passed over, so a shooter misses itself.
    pub fn raycast(&self, from: [f64; 2], to: [f64; 2]) -> Result<Option<RayHit>, Overload> {
        let Self { entities, catalog, .. } = *self;
        let Some([from, to]) = range::line(from, to) else { return Ok(None) };
        let tip = Solid::circle(from, SKIN);
        let travel = to - from;
        let probe = RegionTest::new(SweptRegion { solid: tip, travel });
        let mut first: Option<(Hit, usize, Option<[u32; 2]>)> = None;
        for index in self.members(|members| members.near(probe.region, false)) {
            let mut consider = |hit: Option<Hit>, cell| {
                if let Some(hit) = hit.filter(|hit| first.is_none_or(|(first, ..)| hit.time < first.time)) {
                    first = Some((hit, index, cell));
                }
            };
            let transform = entities.transform(catalog, index);
            let solid = entities.definition(catalog, index).solid_at(transform);
            if !self.comes_near(index, &solid, &probe) {
                continue;
            }
            match TileMap::at(entities, catalog, index, transform) {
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
            entity: entities.ids()[index],
            point: (from + travel * hit.time).into(),
            normal: hit.normal.into(),
            distance: travel.length() * hit.time,
            cell,
        }))
    }

    /// Where the work of what has been asked went.
    pub fn costs(&self) -> Vec<WorkCost> {
        self.work.costs(self.entities.ids())
    }

    fn members<T>(&self, ask: impl FnOnce(MemberSearch) -> T) -> T {
        self.cache.with_members(self.entities, self.catalog, self.filter, ask)
    }

    fn in_area(&self, area: Solid) -> Result<Vec<EntityId>, Overload> {
        let probe = RegionTest::new(SweptRegion::still(area));
        let near = self.members(|members| members.near(probe.region, false)).into_iter();
        let inside =
            near.filter(|&index| self.reaches(index, self.entities.transform(self.catalog, index), &probe));
        let found = inside.map(|index| self.entities.ids()[index]).collect();
        self.work.check().map(|()| found)
    }

    fn reaches(&self, index: usize, transform: Transform, probe: &RegionTest) -> bool {
        let area = &probe.region.solid;
        let solid = self.entities.definition(self.catalog, index).solid_at(transform);
        if !self.comes_near(index, &solid, probe) {
            return false;
        }
        let Some(map) = TileMap::at(self.entities, self.catalog, index, transform) else {
            return area.meets(&solid);
        };
        let (reached, units) = map.any_along(area.bounds(), Vec2::ZERO, |_, tile| area.meets(&tile));
        self.work.add(index, index, units);
        reached
    }

    /// Whether an entity needs an exact test. Only those count as work, since no index would leave them out, and
    /// the count must not depend on what earlier queries have left behind.
    fn comes_near(&self, index: usize, solid: &Solid, probe: &RegionTest) -> bool {
        let is_near = probe.may_meet(solid.bounds()) && self.work.check().is_ok();
        if is_near {
            self.work.add(index, index, units::INDEXING);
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

impl Area {
    pub(crate) fn of(solid: Solid) -> Self {
        let size = [solid.half.x, solid.half.y].map(|half| 2.0 * (half + solid.radius));
        Self { center: solid.center.into(), size, radius: solid.radius, angle: solid.axis.degrees() }
    }
}
