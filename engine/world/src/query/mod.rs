//! Finding entities. An entity's area is its collider, or else its solid tiles, or else its `size`, or else
//! just its position. Points are in world space, and results come oldest first unless stated.

mod areas;
mod cache;
mod forecast;
mod grid;
mod range;

use std::{
    cell::{LazyCell, RefCell},
    cmp::Ordering,
};

use rustc_hash::FxHashMap;

pub use self::areas::Area;
pub(crate) use self::{areas::areas, cache::QueryCache};
use self::{cache::MemberSearch, forecast::ForecastBasis, grid::Candidate};
use crate::{
    animating::Animated,
    camera::CameraView,
    catalog::Catalog,
    entities::EntityTable,
    error::WorldError,
    filter::EntityFilter,
    ids::EntityId,
    limits::MAX_STEP,
    maps::Terrain,
    math::{Vec2, clamp_finite},
    motion::predict,
    spatial::{Form, Hit, RegionTest, SKIN, Solid, SweptRegion},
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
    pub cell: Option<[i32; 2]>,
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
        let region = SweptRegion::still(Solid::circle(point, SKIN));
        let parents = RefCell::new(FxHashMap::default());
        let predict = |index| predict(entities, catalog, self.viewport, self.now, index, ahead);
        let predicted_body = |index| {
            if entities.cold(index).children.is_empty() {
                return predict(index);
            }
            *parents.borrow_mut().entry(index).or_insert_with(|| predict(index))
        };
        let predicted_bounds = |index| {
            let def = entities.definition(catalog, index);
            let solid = def.solid_at(entities.transform_with(catalog, index, predicted_body));
            (def.parallax == 1.0).then(|| SweptRegion::still(solid).bounds())
        };
        let mut found = self.members(|members| {
            if ahead == 0.0 {
                return members.near(region, true);
            }
            let (rows, changes) = (entities.ids().len(), entities.changes().count());
            let basis = ForecastBasis { ahead, camera: self.viewport.camera(), rows, changes };
            members.near_later(region, basis, predicted_bounds)
        });
        found.retain(|&index| {
            let mut transform = entities.transform_with(catalog, index, predicted_body);
            let parallax = entities.definition(catalog, index).parallax;
            let (_, shift) = self.viewport.view_for(parallax);
            transform.position += shift;
            let tip = Solid::circle(self.viewport.point_for(parallax, point), SKIN);
            self.reaches(index, transform, &RegionTest::new(SweptRegion::still(tip)))
                && entities.is_shown(catalog, index)
        });
        self.work.check()?;
        let layer = |index| entities.look(index).layer.unwrap_or(entities.definition(catalog, index).layer);
        let depth = |index| {
            let anchor = entities.sorted_with(catalog, index)?;
            let position = entities.transform_with(catalog, anchor, predicted_body).position;
            let y = self.viewport.screen_y(entities.definition(catalog, anchor).parallax, position);
            Some((if y.is_nan() { 0.0 } else { y }, anchor))
        };
        let mut found: Vec<_> = found.into_iter().map(|index| (layer(index), depth(index), index)).collect();
        found.sort_by(|a, b| b.partial_cmp(a).unwrap_or(Ordering::Equal));
        Ok(found.into_iter().map(|(.., index)| entities.ids()[index]).collect())
    }

    /// The first area that a line enters. One that it starts inside is passed over, so a shooter misses itself.
    pub fn raycast(&self, from: [f64; 2], to: [f64; 2]) -> Result<Option<RayHit>, Overload> {
        let Self { entities, catalog, .. } = *self;
        let Some([from, to]) = range::line(from, to) else { return Ok(None) };
        let tip = Solid::circle(from, SKIN);
        let travel = to - from;
        let probe = RegionTest::new(SweptRegion { solid: tip, travel });
        let mut first: Option<(Hit, usize, Option<[i32; 2]>)> = None;
        for index in self.members(|members| members.near(probe.region, false)) {
            let mut consider = |hit: Option<Hit>, cell| {
                if let Some(hit) = hit.filter(|hit| first.is_none_or(|(first, ..)| hit.time < first.time)) {
                    first = Some((hit, index, cell));
                }
            };
            let transform = entities.transform(catalog, index);
            let def = entities.definition(catalog, index);
            let solid = def.solid_at(transform);
            if !self.comes_near(index, &solid, &probe) {
                continue;
            }
            let tip = Form::Solid(tip);
            match Terrain::at(entities, catalog, index, transform) {
                Some(map) => {
                    let units = map.along(&tip, travel, |piece| {
                        let hit =
                            tip.sweep(travel, &piece.form).filter(|hit| !map.is_seam(piece, hit.normal));
                        consider(hit, piece.spot.map(|spot| spot.cell));
                    });
                    self.work.add(index, index, units);
                }
                None if solid.is_point() => {}
                None => consider(tip.sweep(travel, &def.form(solid)), None),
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

    /// Entities whose area reaches into a slice of another's sprite, apart from that one.
    pub fn in_slice(&self, id: EntityId, name: &str) -> Result<Vec<EntityId>, WorldError> {
        let Some(index) = self.entities.index_of(id) else { return Ok(Vec::new()) };
        let area = Animated::of(self.entities, self.catalog, index, self.now)?.slice_area(name)?;
        let mut found = area.map_or(Ok(Vec::new()), |area| self.in_area(area))?;
        found.retain(|other| *other != id);
        Ok(found)
    }

    /// Whether one of the entities would block the body at `index`, if that had this form. One-way ones never do.
    pub(crate) fn blocks(&self, index: usize, form: &Form) -> Result<bool, Overload> {
        let Self { entities, catalog, .. } = *self;
        let probe = RegionTest::new(SweptRegion::still(form.hull()));
        let blocks = |other: usize| {
            let theirs = entities.form(catalog, other);
            if other == index || !self.comes_near(other, &theirs.hull(), &probe) {
                return false;
            }
            if let Some(collider) = &entities.definition(catalog, other).collider {
                return !collider.one_way && form.meets(&theirs);
            }
            Terrain::of(entities, catalog, other).is_some_and(|map| {
                let (met, units) =
                    map.any_along(form, Vec2::ZERO, |piece| !piece.is_one_way && form.meets(&piece.form));
                self.work.add(other, other, units);
                met
            })
        };
        let is_blocked = self.members(|members| members.near(probe.region, false)).into_iter().any(blocks);
        self.work.check().map(|()| is_blocked)
    }

    /// Where the work of what has been asked went.
    pub fn costs(&self) -> Vec<WorkCost> {
        self.work.costs(self.entities.ids())
    }

    fn members<T>(&self, ask: impl FnOnce(MemberSearch) -> T) -> T {
        self.cache.with_members(self.entities, self.catalog, self.filter, ask)
    }

    fn in_area(&self, area: Solid) -> Result<Vec<EntityId>, Overload> {
        let entities = self.entities;
        let probe = LazyCell::new(|| RegionTest::new(SweptRegion::still(area)));
        let mut found = Vec::with_capacity(16);
        let visit = |candidate| match candidate {
            Candidate::Inside(index) => {
                self.work.add(index, index, units::INDEXING);
                found.push(entities.ids()[index]);
            }
            Candidate::Untested(index) => {
                if self.reaches_where_it_is(index, &probe) {
                    found.push(entities.ids()[index]);
                }
            }
        };
        self.members(|members| members.around(area, visit));
        self.work.check().map(|()| found)
    }

    #[inline(never)]
    fn reaches_where_it_is(&self, index: usize, probe: &RegionTest) -> bool {
        self.reaches(index, self.entities.transform(self.catalog, index), probe)
    }

    fn reaches(&self, index: usize, transform: Transform, probe: &RegionTest) -> bool {
        let area = Form::Solid(probe.region.solid);
        let def = self.entities.definition(self.catalog, index);
        let solid = def.solid_at(transform);
        if !probe.may_meet(solid.bounds()) || self.work.check().is_err() {
            return false;
        }
        let (reached, units) = match Terrain::at(self.entities, self.catalog, index, transform) {
            Some(map) => map.any_along(&area, Vec2::ZERO, |piece| area.meets(&piece.form)),
            None => (area.meets(&def.form(solid)), 0),
        };
        // Whether a near miss is tried at all depends on the index, so it does not count.
        if reached || units > 0 {
            self.work.add(index, index, units::INDEXING + units);
        }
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
