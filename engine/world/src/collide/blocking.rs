//! Bodies that cannot enter others: each retraces its way through the step, sliding or bouncing where it meets one.

use super::{Colliders, Hit, SKIN, Solid, bits, solid::Push};
use crate::{
    Catalog, Overload, World,
    defs::EntityDef,
    entity::flag,
    limits::MAX_SURFACES,
    math::{Bounds, Vec2, vec2},
    spatial::Region,
    work::units,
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
        (self.travel, self.velocity) = (deflect(self.travel), deflect(self.velocity));
        if normal.y < -UPRIGHT {
            self.sides |= flag::ON_FLOOR;
            self.floor = Some(other);
        } else {
            self.sides |= if normal.y > UPRIGHT { flag::ON_CEILING } else { flag::ON_WALL };
        }
    }
}

impl World {
    pub(super) fn block(&mut self, catalog: &Catalog, colliders: &mut Colliders) -> Result<(), Overload> {
        let mut next = 0;
        while let Some(run) = self.run(next) {
            next += 1;
            let def = self.definition(catalog, run.start);
            if def.blocked_by == 0 {
                continue;
            }
            for index in run {
                self.headers[index].flags &= !flag::SIDES;
                if !self.headers[index].has(flag::CHILD) {
                    self.block_body(catalog, index, def, colliders)?;
                }
            }
        }
        Ok(())
    }

    fn block_body(
        &mut self,
        catalog: &Catalog,
        index: usize,
        def: &EntityDef,
        colliders: &mut Colliders,
    ) -> Result<(), Overload> {
        let body = self.bodies[index];
        let swept = self.swept(catalog, index, def);
        let riding = self.cold(index).riding;
        // A rising floor lifts its rider by pushing it out.
        let ridden = riding.and_then(|id| self.index_of(id)).map_or(Vec2::ZERO, |floor| {
            self.scratch.work.add(index, floor, self.placing_work(floor));
            self.place(catalog, floor).position - self.origins[floor]
        });
        let carried = vec2(ridden.x, ridden.y.max(0.0));
        let solid = swept.solid.moved(-body.position);
        let travel = swept.travel + carried;
        let reach = travel.length();
        let mut slide = Slide {
            index,
            around: solid.moved(self.origins[index]).bounds().grown(vec2(reach, reach)),
            position: self.origins[index],
            solid,
            travel,
            velocity: body.velocity,
            bounciness: def.collider.as_ref().map_or(0.0, |collider| collider.bounciness.clamp(0.0, 1.0)),
            sides: 0,
            floor: None,
        };
        colliders.search(index, def.blocked_by, &[slide.around], &self.scratch.work)?;
        if !colliders.near.is_empty() || !colliders.declined.is_empty() {
            self.push_out(catalog, &mut slide, colliders);
            self.slide_along(catalog, &mut slide, colliders);
        }
        self.bodies[index].position = if slide.sides == 0 { body.position + carried } else { slide.position };
        self.bodies[index].velocity = slide.velocity;
        self.headers[index].flags |= slide.sides;
        if slide.sides != 0 || carried != Vec2::ZERO {
            self.refile(catalog, index, colliders);
        }
        let moving_floor = slide.floor.filter(|&floor| colliders.filed[floor].swept.travel != Vec2::ZERO);
        let now_riding = moving_floor.map(|floor| self.ids[floor]);
        if now_riding != riding {
            self.cold_mut(index).riding = now_riding;
        }
        self.scratch.work.check()
    }

    /// Younger bodies meet one that has been blocked, and its descendants, where they now are.
    fn refile(&self, catalog: &Catalog, index: usize, colliders: &mut Colliders) {
        let def = self.definition(catalog, index);
        let tags = if def.collides() { self.tag_bits(catalog, index, def) & colliders.wanted } else { 0 };
        if tags != 0 {
            let swept = self.swept(catalog, index, def);
            let region = Region::still(swept.solid);
            colliders.filed[index].swept = swept;
            for bit in bits(tags) {
                let tree = &mut colliders.indexes[bit].tree;
                if !tree.is_empty() {
                    tree.update(index, region.bounds(), colliders.twins.number(&colliders.filed[index]));
                    tree.widen_bands(index, &region);
                    self.scratch.work.add(index, index, units::FILING + units::LOOKUP);
                }
            }
        }
        for child in self.cold(index).children.iter().filter_map(|&child| self.index_of(child)) {
            self.refile(catalog, child, colliders);
        }
    }

    /// Frees a body that was placed in something, or that something has moved into.
    fn push_out(&self, catalog: &Catalog, slide: &mut Slide, colliders: &mut Colliders) {
        for _ in 0..MAX_SURFACES {
            let solid = slide.solid.moved(slide.position);
            let test = |other: &Solid| solid.overlap(other).map(|Push { normal, depth }| (-depth, normal));
            let Some((other, rank, normal)) =
                self.least(catalog, slide, Region::still(solid), colliders, test)
            else {
                return;
            };
            slide.position += normal * -rank;
            slide.meet(other, normal);
            colliders.pressed.push((slide.index, other));
        }
    }

    fn slide_along(&self, catalog: &Catalog, slide: &mut Slide, colliders: &mut Colliders) {
        for _ in 0..MAX_SURFACES {
            let (solid, travel) = (slide.solid.moved(slide.position), slide.travel);
            let test = |other: &Solid| solid.sweep(travel, other).map(|Hit { time, normal }| (time, normal));
            let Some((other, time, normal)) =
                self.least(catalog, slide, Region { solid, travel }, colliders, test)
            else {
                slide.position += travel;
                return;
            };
            slide.position += travel * time + normal * SKIN;
            slide.travel = travel * (1.0 - time);
            slide.meet(other, normal);
            colliders.pressed.push((slide.index, other));
        }
    }

    /// Of the nearby solids and tiles, the one to which `test` gives the least rank, with that rank and normal. The
    /// older wins a tie. A rank above 0 is a share of the region's travel.
    fn least(
        &self,
        catalog: &Catalog,
        slide: &Slide,
        region: Region,
        colliders: &Colliders,
        test: impl Fn(&Solid) -> Option<(f64, Vec2)>,
    ) -> Option<(usize, f64, Vec2)> {
        let work = &self.scratch.work;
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
            let def = self.definition(catalog, other);
            let theirs = &colliders.filed[other];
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
                && let Some(map) = self.tile_map(catalog, other)
            {
                let units = map.along(bounds, region.travel, |cell, tile| {
                    let stops = |normal| {
                        !map.is_seam(cell, normal) && (!map.is_one_way(cell) || lands(&tile, normal))
                    };
                    consider(test(&tile).filter(|&(_, normal)| stops(normal)));
                });
                work.add(slide.index, other, units + self.placing_work(other));
            }
            least.map_or(1.0, |(_, rank, _)| if rank < 0.0 { 1.0 } else { rank })
        };
        for pair in &colliders.near {
            try_collider(pair.other as usize);
        }
        for &(_, bit) in &colliders.declined {
            if work.check().is_ok() {
                let count = |other, units| work.add(slide.index, other, units);
                colliders.indexes[bit].tree.along(region, Some(slide.index), count, &mut try_collider);
            }
        }
        least
    }
}
