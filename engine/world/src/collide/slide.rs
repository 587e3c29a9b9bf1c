//! One blocked body on its way through a step: out of what has run into it, and then along what it meets.

use super::obstacles::{Obstacles, Surface, UPRIGHT};
use crate::{
    entities::flag,
    limits::MAX_SURFACES,
    math::{Vec2, vec2},
    spatial::{Form, SKIN},
};

/// How a body that walks keeps to the floor. Any other slides down slopes, and is stopped by every step.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    /// The highest step that it takes, up or down.
    pub step: f64,
    /// It stood on a floor as the step began, and has not jumped.
    pub was_standing: bool,
}

/// The row of what is pressing a body against something else, and which way it presses.
pub(super) type Press = (usize, Vec2);

pub(super) struct Slide<'a> {
    pub position: Vec2,
    /// About `position`.
    pub shape: Form<'a>,
    /// What is left to go.
    pub travel: Vec2,
    pub velocity: Vec2,
    pub bounciness: f64,
    pub gait: Option<Gait>,
    pub sides: u16,
    pub floor: Option<Surface>,
    /// Gains the row of each thing that it meets.
    pub met: &'a mut Vec<usize>,
}

impl<'a> Slide<'a> {
    pub(super) fn form(&self) -> Form<'a> {
        self.shape.moved(self.position)
    }

    /// Frees it from what it overlaps, wherever that takes it.
    pub(super) fn push_out_regardless(&mut self, obstacles: &Obstacles) {
        for _ in 0..MAX_SURFACES {
            let Some(surface) = obstacles.deepest(&self.form()) else { return };
            self.position += surface.normal * -surface.rank;
            self.meet(surface);
        }
    }

    /// Frees it, by at most `reach` a push, without entering anything else. Returns what it could not get out of.
    /// What pressed it `earlier` goes on pressing that way, so that it never comes out on the far side.
    pub(super) fn push_out(
        &mut self,
        obstacles: &Obstacles,
        earlier: Option<Press>,
        reach: f64,
    ) -> Option<Press> {
        for _ in 0..MAX_SURFACES {
            let form = self.form();
            let surface = obstacles.least(&form, Vec2::ZERO, |other, solid| {
                let push = form.overlap(solid)?;
                Some(match earlier {
                    Some((by, way)) if by == other && !obstacles.is_map(other) => {
                        (-form.depth_along(solid, way), way)
                    }
                    _ => (-push.depth, push.normal),
                })
            })?;
            let is_free = self.push(obstacles, &surface, reach);
            self.meet(surface);
            if !is_free {
                return (!surface.is_one_way).then_some((surface.other, surface.normal));
            }
        }
        None
    }

    /// Returns whether it got all the way out of `pusher`.
    fn push(&mut self, obstacles: &Obstacles, pusher: &Surface, reach: f64) -> bool {
        let way = pusher.normal;
        let mut depth = -pusher.rank;
        let mut push = way * depth.min(reach);
        for _ in 0..2 {
            let form = self.form();
            let in_the_way = obstacles.least(&form, push, |other, solid| {
                let opposes = || {
                    form.overlap(solid).filter(|out| other != pusher.other && out.normal.dot(way) < -UPRIGHT)
                };
                let hit = form.sweep(push, solid).map(|hit| (hit.time, hit.normal));
                hit.or_else(|| opposes().map(|out| (0.0, out.normal)))
            });
            let Some(wall) = in_the_way else {
                self.position += push;
                return depth <= reach;
            };
            if wall.rank > 0.0 {
                self.position += push * wall.rank + wall.normal * SKIN;
            }
            self.meet(wall);
            depth -= push.dot(way) * wall.rank;
            // It is squeezed along a surface that leaves it room, such as a slope in front of a ram.
            let along = way - wall.normal * way.dot(wall.normal);
            if along.dot(way) < UPRIGHT * UPRIGHT {
                break;
            }
            push = along * ((depth.min(reach) + SKIN) / along.dot(way));
        }
        false
    }

    pub(super) fn slide_along(&mut self, obstacles: &Obstacles) {
        let across = self.travel.x.abs();
        for _ in 0..MAX_SURFACES {
            let Some(surface) = obstacles.first_along(&self.form(), self.travel) else {
                self.position += self.travel;
                break;
            };
            self.position += self.travel * surface.rank + self.clearance(&surface);
            self.travel = self.travel * (1.0 - surface.rank);
            if surface.normal.y.abs() <= UPRIGHT && self.step_up(obstacles) {
                return;
            }
            self.meet(surface);
        }
        self.step_down(obstacles, across);
    }

    /// Takes it back out of a surface's skin. Straight up on a slope, or one that stands would creep down it.
    fn clearance(&self, surface: &Surface) -> Vec2 {
        if self.walks_on(surface) { vec2(0.0, SKIN / surface.normal.y) } else { surface.normal * SKIN }
    }

    fn walks_on(&self, surface: &Surface) -> bool {
        self.gait.is_some() && surface.is_floor() && surface.normal.x != 0.0
    }

    /// Its gait, while it has a floor under it.
    fn standing(&self) -> Option<Gait> {
        self.gait.filter(|gait| gait.was_standing || self.floor.is_some() && self.velocity.y >= 0.0)
    }

    /// Tries to go the rest of the way a step higher. Returns whether that left it on a floor.
    fn step_up(&mut self, obstacles: &Obstacles) -> bool {
        let Some(Gait { step, .. }) = self.standing() else { return false };
        let go = |from: Vec2, travel: Vec2| match obstacles.first_along(&self.shape.moved(from), travel) {
            Some(surface) => from + travel * surface.rank + surface.normal * SKIN,
            None => from + travel,
        };
        let raised = go(self.position, vec2(0.0, -step));
        let ahead = go(raised, vec2(self.travel.x, 0.0));
        (ahead.x - self.position.x).abs() > 4.0 * SKIN
            && self.land(obstacles, ahead, self.position.y - ahead.y + 2.0 * SKIN)
    }

    /// Follows a floor that falls away. It may have left that floor already in the step before.
    fn step_down(&mut self, obstacles: &Obstacles, across: f64) {
        let is_on_the_flat = self.floor.is_some_and(|floor| floor.normal.x == 0.0);
        if let Some(Gait { step, .. }) = self.standing()
            && !is_on_the_flat
        {
            self.land(obstacles, self.position, step + 2.0 * across);
        }
    }

    /// Puts it on the floor under a point, if there is one within `depth`.
    fn land(&mut self, obstacles: &Obstacles, from: Vec2, depth: f64) -> bool {
        let down = vec2(0.0, depth);
        let Some(floor) = obstacles.first_along(&self.shape.moved(from), down).filter(Surface::is_floor)
        else {
            return false;
        };
        self.position = from + down * floor.rank + self.clearance(&floor);
        self.meet(floor);
        true
    }

    fn meet(&mut self, surface: Surface) {
        let normal = surface.normal;
        let keep = 1.0 + self.bounciness;
        let deflect = |vector: Vec2| vector - normal * (vector.dot(normal).min(0.0) * keep);
        if self.walks_on(&surface) {
            // Its way across the screen stays as it was, and the slope decides its height.
            if self.travel.dot(normal) < 0.0 {
                self.travel.y = -self.travel.x * normal.x / normal.y;
            }
            self.velocity.y = self.velocity.y.min(0.0);
        } else if self.gait.is_some() && !surface.is_floor() {
            if self.floor.is_some_and(|floor| self.walks_on(&floor)) && self.velocity.y >= 0.0 {
                self.travel = Vec2::ZERO;
            }
            // Walking into a slope that is too steep must not carry it up.
            let is_uphill = |vector: Vec2| normal.y < 0.0 && vector.x * normal.x < 0.0;
            let halt = |vector: Vec2| if is_uphill(vector) { vec2(0.0, vector.y) } else { vector };
            self.travel = deflect(halt(self.travel));
            self.velocity = deflect(halt(self.velocity));
        } else {
            self.travel = deflect(self.travel);
            self.velocity = deflect(self.velocity);
        }
        if surface.is_floor() {
            self.sides |= flag::ON_FLOOR;
            self.floor = Some(surface);
        } else {
            self.sides |= if normal.y > UPRIGHT { flag::ON_CEILING } else { flag::ON_WALL };
        }
        self.met.push(surface.other);
    }
}
