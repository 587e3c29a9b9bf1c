//! Bodies that cannot enter others: each retraces its way through the step, sliding or bouncing where it meets one.

use super::{colliders::Colliders, swept::Swept};
use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::{EntityTable, Group, flag},
    limits::MAX_SURFACES,
    math::{Bounds, Vec2, vec2},
    spatial::{Hit, Push, SKIN, Solid, SweptRegion},
    tiles::TileMap,
    work::{Overload, Work},
};

/// A surface is a floor or ceiling when its normal is at least this upright, which allows slopes of 45 degrees.
const UPRIGHT: f64 = 0.7;
/// How many pixels a body may have sunk into a one-way surface and still stand on it.
const LEDGE: f64 = 0.5;

/// A body part of the way through its step.
struct Slide {
    index: usize,
    /// All that it can reach in the step. It takes no notice of colliders outside this.
    around: Bounds,
    position: Vec2,
    /// About `position`.
    solid: Solid,
    /// What is left to go.
    travel: Vec2,
    velocity: Vec2,
    bounciness: f64,
    sides: u16,
    floor: Option<usize>,
}

impl Slide {
    fn meet(&mut self, other: usize, normal: Vec2) {
        let keep = 1.0 + self.bounciness;
        let deflect = |vector: Vec2| vector - normal * (vector.dot(normal).min(0.0) * keep);
        self.travel = deflect(self.travel);
        self.velocity = deflect(self.velocity);
        if normal.y < -UPRIGHT {
            self.sides |= flag::ON_FLOOR;
            self.floor = Some(other);
        } else {
            self.sides |= if normal.y > UPRIGHT { flag::ON_CEILING } else { flag::ON_WALL };
        }
    }
}

pub(super) struct BlockingPass<'a> {
    pub entities: &'a mut EntityTable,
    pub catalog: &'a Catalog,
    pub work: &'a Work,
    /// Gains each blocked body and what blocked it.
    pub pressed: &'a mut Vec<(usize, usize)>,
}

impl BlockingPass<'_> {
    pub(super) fn run(&mut self, colliders: &mut Colliders) -> Result<(), Overload> {
        for number in 0..self.entities.group_count() {
            let Group { rows, .. } = self.entities.group(number);
            let def = self.entities.definition(self.catalog, rows.start);
            if def.blocked_by == 0 {
                continue;
            }
            for index in rows {
                self.entities.headers_mut()[index].flags &= !flag::SIDES;
                if !self.entities.headers()[index].has(flag::CHILD) {
                    self.block_body(index, def, colliders)?;
                }
            }
        }
        Ok(())
    }

    fn block_body(
        &mut self,
        index: usize,
        def: &EntityDef,
        colliders: &mut Colliders,
    ) -> Result<(), Overload> {
        let body = self.entities.bodies()[index];
        let swept = Swept::at(self.entities, self.catalog, index, def);
        let riding = self.entities.cold(index).riding;
        // A rising floor lifts its rider by pushing it out.
        let ridden = riding.and_then(|id| self.entities.index_of(id)).map_or(Vec2::ZERO, |floor| {
            self.work.add(index, floor, self.entities.transform_work(floor));
            self.entities.transform(self.catalog, floor).position - self.entities.origins()[floor]
        });
        let carried = vec2(ridden.x, ridden.y.max(0.0));
        let solid = swept.solid.moved(-body.position);
        let travel = swept.travel + carried;
        let reach = travel.length();
        let mut slide = Slide {
            index,
            around: solid.moved(self.entities.origins()[index]).bounds().grown(vec2(reach, reach)),
            position: self.entities.origins()[index],
            solid,
            travel,
            velocity: body.velocity,
            bounciness: def.collider.as_ref().map_or(0.0, |collider| collider.bounciness.clamp(0.0, 1.0)),
            sides: 0,
            floor: None,
        };
        colliders.search(index, def.blocked_by, &[slide.around], self.work)?;
        if !colliders.near().is_empty() || !colliders.declined().is_empty() {
            self.push_out(&mut slide, colliders);
            self.slide_along(&mut slide, colliders);
        }
        self.entities.bodies_mut()[index].position =
            if slide.sides == 0 { body.position + carried } else { slide.position };
        self.entities.bodies_mut()[index].velocity = slide.velocity;
        self.entities.headers_mut()[index].flags |= slide.sides;
        if slide.sides != 0 || carried != Vec2::ZERO {
            colliders.reindex(self.entities, self.catalog, self.work, index);
        }
        let moving_floor = slide.floor.filter(|&floor| colliders.indexed()[floor].swept.travel != Vec2::ZERO);
        let now_riding = moving_floor.map(|floor| self.entities.ids()[floor]);
        if now_riding != riding {
            self.entities.cold_mut(index).riding = now_riding;
        }
        self.work.check()
    }

    /// Frees a body that was placed in something, or that something has moved into.
    fn push_out(&mut self, slide: &mut Slide, colliders: &Colliders) {
        for _ in 0..MAX_SURFACES {
            let solid = slide.solid.moved(slide.position);
            let test = |other: &Solid| solid.overlap(other).map(|Push { normal, depth }| (-depth, normal));
            let Some((other, rank, normal)) = self.least(slide, SweptRegion::still(solid), colliders, test)
            else {
                return;
            };
            slide.position += normal * -rank;
            slide.meet(other, normal);
            self.pressed.push((slide.index, other));
        }
    }

    fn slide_along(&mut self, slide: &mut Slide, colliders: &Colliders) {
        for _ in 0..MAX_SURFACES {
            let solid = slide.solid.moved(slide.position);
            let travel = slide.travel;
            let test = |other: &Solid| solid.sweep(travel, other).map(|Hit { time, normal }| (time, normal));
            let Some((other, time, normal)) =
                self.least(slide, SweptRegion { solid, travel }, colliders, test)
            else {
                slide.position += travel;
                return;
            };
            slide.position += travel * time + normal * SKIN;
            slide.travel = travel * (1.0 - time);
            slide.meet(other, normal);
            self.pressed.push((slide.index, other));
        }
    }

    /// Of the nearby solids and tiles, the one to which `test` gives the least rank, with that rank and normal. The
    /// older wins a tie. A rank above 0 is a share of the region's travel.
    fn least(
        &self,
        slide: &Slide,
        region: SweptRegion,
        colliders: &Colliders,
        test: impl Fn(&Solid) -> Option<(f64, Vec2)>,
    ) -> Option<(usize, f64, Vec2)> {
        let work = self.work;
        let bounds = region.solid.bounds();
        let mut least: Option<(usize, f64, Vec2)> = None;
        let mut try_collider = |other: usize| {
            let mut consider = |found: Option<(f64, Vec2)>| {
                if let Some((rank, normal)) = found
                    && least.is_none_or(|least| (rank, other) < (least.1, least.0))
                {
                    least = Some((other, rank, normal));
                }
            };
            let def = self.entities.definition(self.catalog, other);
            let theirs = &colliders.indexed()[other];
            // Only a body that was on or above a one-way surface, before that rose, is stopped by it.
            let lands = |ledge: &Solid, normal: Vec2| {
                let risen = theirs.swept.travel.y.min(0.0);
                normal.y < -UPRIGHT && bounds.max.y + risen <= ledge.bounds().min.y + LEDGE
            };
            work.add(slide.index, other, region.solid.work_against(&theirs.swept.solid));
            let is_near = theirs.bounds.meets(slide.around);
            if is_near && let Some(collider) = &def.collider {
                let solid = &theirs.swept.solid;
                consider(test(solid).filter(|&(_, normal)| !collider.one_way || lands(solid, normal)));
            } else if is_near
                && work.check().is_ok()
                && let Some(map) = TileMap::of(self.entities, self.catalog, other)
            {
                let units = map.along(bounds, region.travel, |cell, tile| {
                    let stops = |normal| {
                        !map.is_seam(cell, normal) && (!map.is_one_way(cell) || lands(&tile, normal))
                    };
                    consider(test(&tile).filter(|&(_, normal)| stops(normal)));
                });
                work.add(slide.index, other, units + self.entities.transform_work(other));
            }
            least.map_or(1.0, |(_, rank, _)| if rank < 0.0 { 1.0 } else { rank })
        };
        for pair in colliders.near() {
            try_collider(pair.other as usize);
        }
        for &(_, bit) in colliders.declined() {
            if work.check().is_ok() {
                let count = |other, units| work.add(slide.index, other, units);
                colliders.tree(bit).along(region, Some(slide.index), count, &mut try_collider);
            }
        }
        least
    }
}
