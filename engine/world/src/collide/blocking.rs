//! Bodies that cannot enter others: each retraces its way through the step, sliding or bouncing where it meets one.

use super::{Colliders, Hit, SKIN, Solid, solid::Push};
use crate::{
    Catalog, World,
    defs::EntityDef,
    entity::flag,
    math::{Vec2, vec2},
};

/// Surfaces that one body can be pushed out of in a step, and surfaces that it can then meet.
const MOST_SURFACES: usize = 4;
/// A surface is a floor or ceiling when its normal is at least this upright, which allows slopes of 45 degrees.
const UPRIGHT: f64 = 0.7;
/// How many pixels a body may have sunk into a one-way surface and still stand on it.
const LEDGE: f64 = 0.5;

/// A body part of the way through its step.
struct Slide {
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
    pub(super) fn block(&mut self, catalog: &Catalog, colliders: &mut Colliders) {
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
                    self.block_body(catalog, index, def, colliders);
                }
            }
        }
    }

    fn block_body(&mut self, catalog: &Catalog, index: usize, def: &EntityDef, colliders: &mut Colliders) {
        let (body, swept) = (self.bodies[index], self.swept(catalog, index, def));
        let riding = self.cold(index).riding;
        // A rising floor lifts its rider by pushing it out.
        let ridden =
            riding.and_then(|id| self.index_of(id)).map_or(Vec2::ZERO, |floor| self.travel(catalog, floor));
        let carried = vec2(ridden.x, ridden.y.max(0.0));
        let mut slide = Slide {
            position: self.origins[index],
            solid: swept.solid.moved(-body.position),
            travel: swept.travel + carried,
            velocity: body.velocity,
            bounciness: def.collider.as_ref().map_or(0.0, |collider| collider.bounciness.clamp(0.0, 1.0)),
            sides: 0,
            floor: None,
        };
        let reach = slide.travel.length();
        let around = slide.solid.moved(slide.position).bounds().grown(vec2(reach, reach));
        colliders.search(index, def.blocked_by, &[around]);
        if !colliders.near.is_empty() {
            self.push_out(catalog, index, &mut slide, colliders);
            self.slide_along(catalog, index, &mut slide, colliders);
        }
        self.bodies[index].position = if slide.sides == 0 { body.position + carried } else { slide.position };
        self.bodies[index].velocity = slide.velocity;
        self.headers[index].flags |= slide.sides;
        let moving_floor = slide.floor.filter(|&floor| self.travel(catalog, floor) != Vec2::ZERO);
        let now_riding = moving_floor.map(|floor| self.ids[floor]);
        if now_riding != riding {
            self.cold_mut(index).riding = now_riding;
        }
    }

    fn travel(&self, catalog: &Catalog, index: usize) -> Vec2 {
        self.place(catalog, index).position - self.origins[index]
    }

    /// Frees a body that was placed in something, or that something has moved into.
    fn push_out(&self, catalog: &Catalog, index: usize, slide: &mut Slide, colliders: &mut Colliders) {
        for _ in 0..MOST_SURFACES {
            let solid = slide.solid.moved(slide.position);
            let test = |other: &Solid| solid.overlap(other).map(|Push { normal, depth }| (-depth, normal));
            let Some((other, rank, normal)) = self.least(catalog, &solid, Vec2::ZERO, colliders, test) else {
                return;
            };
            slide.position += normal * -rank;
            slide.meet(other, normal);
            colliders.pressed.push((index, other));
        }
    }

    fn slide_along(&self, catalog: &Catalog, index: usize, slide: &mut Slide, colliders: &mut Colliders) {
        for _ in 0..MOST_SURFACES {
            let (solid, travel) = (slide.solid.moved(slide.position), slide.travel);
            let test = |other: &Solid| solid.sweep(travel, other).map(|Hit { time, normal }| (time, normal));
            let Some((other, time, normal)) = self.least(catalog, &solid, travel, colliders, test) else {
                slide.position += travel;
                return;
            };
            slide.position += travel * time + normal * SKIN;
            slide.travel = travel * (1.0 - time);
            slide.meet(other, normal);
            colliders.pressed.push((index, other));
        }
    }

    /// Of the nearby solids and tiles, the one to which `test` gives the least rank, with that rank and normal.
    fn least(
        &self,
        catalog: &Catalog,
        solid: &Solid,
        travel: Vec2,
        colliders: &mut Colliders,
        test: impl Fn(&Solid) -> Option<(f64, Vec2)>,
    ) -> Option<(usize, f64, Vec2)> {
        let mut least: Option<(usize, f64, Vec2)> = None;
        for other in colliders.near.iter().map(|pair| pair.other as usize) {
            let mut consider = |found: Option<(f64, Vec2)>| {
                if let Some((rank, normal)) =
                    found.filter(|found| least.is_none_or(|least| found.0 < least.1))
                {
                    least = Some((other, rank, normal));
                }
            };
            // Only a body that was on or above a one-way surface, before that rose, is stopped by it.
            let lands = |ledge: &Solid, normal: Vec2| {
                let risen = self.travel(catalog, other).y.min(0.0);
                normal.y < -UPRIGHT && solid.bounds().max.y + risen <= ledge.bounds().min.y + LEDGE
            };
            let looked = match self.tile_map(catalog, other) {
                Some(_) if colliders.tests_left == 0 => 0,
                Some(map) => map.along(solid.bounds(), travel, |cell, tile| {
                    let stops = |normal| {
                        !map.is_seam(cell, normal) && (!map.is_one_way(cell) || lands(&tile, normal))
                    };
                    consider(test(&tile).filter(|&(_, normal)| stops(normal)));
                }),
                None => {
                    let def = self.definition(catalog, other);
                    let theirs = Solid::of(def, self.place(catalog, other));
                    let is_one_way = def.collider.as_ref().is_some_and(|collider| collider.one_way);
                    consider(test(&theirs).filter(|&(_, normal)| !is_one_way || lands(&theirs, normal)));
                    1
                }
            };
            colliders.tests_left = colliders.tests_left.saturating_sub(looked);
        }
        least
    }
}
