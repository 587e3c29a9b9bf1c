//! How entities move by themselves. Forces change the velocity first, and the velocity then moves the body;
//! waves, paths and orbits add to its position without touching the velocity.

use std::ops::Range;

use coinop_draw::prefetch_after;

use crate::{
    Catalog, Overload, World,
    defs::{EntityDef, MotionDef, OrbitDef},
    edges::Edges,
    entity::{Body, Orbiting, flag},
    math::{Bounds, Vec2, shortest_turn},
    seek::{Progress, Sought},
};

/// Few enough bodies that the next are being fetched while these go through their passes.
const PIECE: usize = 48;

/// A stretch of time in the life of one entity.
struct Leg<'a> {
    def: &'a EntityDef,
    /// At the start.
    age: f64,
    dt: f64,
    /// What it seeks, and what it orbits, in its parent's frame.
    goal: Option<Vec2>,
    center: Option<Vec2>,
}

impl World {
    pub(crate) fn step_motion(&mut self, catalog: &Catalog, began: f64) -> Result<(), Overload> {
        let (dt, view) = (self.clock.dt, self.camera.bounds(self.screen));
        let mut sought = Sought::default();
        let mut next = 0;
        while let Some(run) = self.run(next) {
            next += 1;
            let def = self.definition(catalog, run.start);
            let edges = Edges::new(def, || self.view_of(def, view), dt);
            // A piece at a time, so that the bodies are still in the cache for what follows.
            for piece in run.clone().step_by(PIECE).map(|start| start..run.end.min(start + PIECE)) {
                if def.motion.guided {
                    for row in piece.clone() {
                        self.step_guided(catalog, Progress { row, settled: piece.start }, began, &mut sought);
                        self.scratch.work.check()?;
                    }
                } else {
                    for body in &mut self.bodies[piece.clone()] {
                        prefetch_after(body);
                        coast(body, &def.motion, dt);
                    }
                }
                edges.as_ref().inspect(|edges| self.meet_edges(edges, piece.clone()));
                if self.is_free(next - 1, def) {
                    self.extend_tracks(catalog, def, piece, false);
                }
            }
        }
        Ok(())
    }

    fn meet_edges(&mut self, edges: &Edges, mut rows: Range<usize>) {
        while let Some(found) = self.bodies[rows.clone()].iter().position(|body| edges.may_meet(body)) {
            let index = rows.start + found;
            if !self.headers[index].has(flag::CHILD) && edges.meet(&mut self.bodies[index]) {
                self.jump(index);
            }
            rows.start = index + 1;
        }
    }

    /// An entity's body as its own motion will leave it, `ahead` seconds from now.
    pub(crate) fn foresee(&self, catalog: &Catalog, index: usize, ahead: f64) -> Body {
        let (mut body, def, cold) = (self.bodies[index], self.definition(catalog, index), self.cold(index));
        if def.motion.guided {
            let target = cold.target.and_then(|target| self.index_of(target));
            let drift = target.map_or(Vec2::ZERO, |target| self.bodies[target].velocity * ahead);
            let center =
                cold.orbit.filter(|_| target.is_some()).map(|orbit| body.position - orbit.offset + drift);
            let leg = Leg { def, age: self.time() - self.headers[index].born, dt: ahead, goal: None, center };
            leg.guide(&mut body, cold.heading, cold.orbit);
        } else {
            coast(&mut body, &def.motion, ahead);
        }
        let edges = Edges::new(def, || self.view_of(def, self.camera.bounds(self.screen)), ahead);
        if let Some(edges) = edges.filter(|edges| cold.parent.is_none() && edges.may_meet(&body)) {
            edges.meet(&mut body);
        }
        body
    }

    /// The positions at which an entity of this definition is on the screen.
    fn view_of(&self, def: &EntityDef, view: Bounds) -> Bounds {
        view.moved(-self.camera.parallax_shift(self.screen, def.parallax))
    }

    fn step_guided<'a>(
        &mut self,
        catalog: &'a Catalog,
        progress: Progress,
        began: f64,
        sought: &mut Sought<'a>,
    ) {
        let index = progress.row;
        let (header, def) = (self.headers[index], self.definition(catalog, index));
        let aims = def.motion.seek.is_some() || def.motion.orbit.is_some();
        let goal = if aims { self.goal(catalog, progress, def, sought) } else { None };
        let center = goal.or(header.has(flag::CHILD).then_some(Vec2::ZERO));
        let leg = Leg { def, age: began - header.born, dt: self.clock.dt, goal, center };
        let (heading, earlier) = (self.cold(index).heading, self.cold(index).orbit);
        let orbit = leg.guide(&mut self.bodies[index], heading, earlier);
        if orbit.is_some() || earlier.is_some() {
            self.cold_mut(index).orbit = orbit;
        }
        if orbit.is_some() && earlier.is_none() {
            self.jump(index);
        }
    }

    /// Where the target or the nearest entity with the sought tag is, in the frame that the seeker moves in.
    fn goal<'a>(
        &self,
        catalog: &Catalog,
        progress: Progress,
        def: &'a EntityDef,
        sought: &mut Sought<'a>,
    ) -> Option<Vec2> {
        let index = progress.row;
        let target = self.cold(index).target.and_then(|target| self.index_of(target));
        let target = target
            .or_else(|| sought.nearest(self, catalog, def.motion.seek.as_ref()?.tag.as_deref()?, progress));
        let target = target.filter(|&target| target != index)?;
        self.scratch.work.add(index, target, self.placing_work(target));
        let point = self.place(catalog, target).position;
        Some(self.parent_at(index).map_or(point, |parent| self.place(catalog, parent).to_local(point)))
    }
}

#[inline]
fn coast(body: &mut Body, motion: &MotionDef, dt: f64) {
    body.velocity += motion.pull * dt;
    body.position += body.velocity * dt;
    body.angle += motion.spin * dt;
}

impl Leg<'_> {
    /// Moves a body, and returns where on its orbit it now is.
    fn guide(&self, body: &mut Body, heading: Option<f64>, orbiting: Option<Orbiting>) -> Option<Orbiting> {
        let (motion, dt) = (&self.def.motion, self.dt);
        body.velocity = self.velocity(body, heading);
        let mut travel = body.velocity * dt;
        if let Some(wave) = &motion.wave {
            let across = || body.velocity.unit().unwrap_or(Vec2::RIGHT).across();
            let line = wave.direction.map_or_else(across, Vec2::towards);
            travel += line * (wave.offset(self.age + dt) - wave.offset(self.age));
        }
        if let Some(path) = &motion.path {
            travel += path.offset(self.age + dt) - path.offset(self.age);
        }
        let orbiting = motion.orbit.as_ref().map(|orbit| self.orbit(orbit, body, &mut travel, orbiting));
        body.position += travel;
        body.angle += motion.spin * dt;
        if motion.face && travel.unit().is_some() {
            body.angle = travel.degrees() + self.def.angle;
        }
        orbiting
    }

    fn velocity(&self, body: &Body, heading: Option<f64>) -> Vec2 {
        let (motion, dt) = (&self.def.motion, self.dt);
        let mut velocity = body.velocity;
        let to_goal =
            self.goal.filter(|_| motion.seek.is_some()).and_then(|goal| (goal - body.position).unit());
        if let (Some(seek), Some(to_goal)) = (&motion.seek, to_goal) {
            velocity = steer(velocity, to_goal, seek.turn.map(|turn| turn.abs() * dt));
        }
        if motion.thrust != 0.0 {
            let way = velocity
                .unit()
                .or(to_goal)
                .unwrap_or_else(|| Vec2::towards(heading.unwrap_or(motion.direction)));
            let speed = velocity.length() + motion.thrust * dt;
            velocity = if speed > 0.0 { way * speed } else { Vec2::ZERO };
        }
        velocity += motion.pull * dt;
        if motion.drag > 0.0 {
            velocity = velocity * libm::exp(-motion.drag * dt);
        }
        match motion.max_speed.map(|most| (most.abs(), velocity.length())) {
            Some((most, speed)) if speed > most => velocity * (most / speed),
            _ => velocity,
        }
    }

    /// Puts the body on its circle, and adds the leg's part of the circle to `travel`.
    fn orbit(
        &self,
        orbit: &OrbitDef,
        body: &mut Body,
        travel: &mut Vec2,
        earlier: Option<Orbiting>,
    ) -> Orbiting {
        let at = |degrees: f64| Orbiting { degrees, offset: Vec2::towards(degrees) * orbit.radius };
        let center = self.center.unwrap_or(body.position - earlier.map_or(Vec2::ZERO, |orbit| orbit.offset));
        let from =
            earlier.unwrap_or_else(|| at((body.position - center).unit().map_or(orbit.start, Vec2::degrees)));
        let to = at(shortest_turn(from.degrees + orbit.speed * self.dt));
        body.position = center + from.offset;
        *travel += to.offset - from.offset;
        to
    }
}

/// Turns a velocity towards a unit vector by at most so many degrees, and keeps its speed.
fn steer(velocity: Vec2, to_goal: Vec2, most: Option<f64>) -> Vec2 {
    let turn = |most: f64| to_goal.turned_back(velocity).degrees().clamp(-most, most);
    most.map_or_else(|| to_goal * velocity.length(), |most| velocity.turned(Vec2::towards(turn(most))))
}
