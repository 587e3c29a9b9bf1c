//! Motion that is more than a steady pull and spin: thrust, drag, seeking, waves, paths and orbits.

use crate::{
    defs::{EntityDef, OrbitDef},
    entities::{Body, Orbiting},
    math::{Vec2, shortest_turn},
};

/// A stretch of time in the life of one entity.
pub(super) struct Interval<'a> {
    pub def: &'a EntityDef,
    /// At the start.
    pub age: f64,
    pub dt: f64,
    /// What it seeks, and what it orbits, in its parent's frame.
    pub goal: Option<Vec2>,
    pub center: Option<Vec2>,
}

impl Interval<'_> {
    /// Moves a body, and returns how far, and where on its orbit it now is.
    #[inline(always)]
    pub(super) fn guide(
        &self,
        body: &mut Body,
        heading: Option<f64>,
        orbiting: Option<Orbiting>,
    ) -> (Vec2, Option<Orbiting>) {
        let motion = &self.def.motion;
        let dt = self.dt;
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
        (travel, orbiting)
    }

    #[inline(always)]
    fn velocity(&self, body: &Body, heading: Option<f64>) -> Vec2 {
        let motion = &self.def.motion;
        let dt = self.dt;
        let mut velocity = body.velocity;
        let to_goal = match self.goal {
            Some(goal) if motion.seek.is_some() => (goal - body.position).unit(),
            _ => None,
        };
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

    /// Puts the body on its circle, and adds the interval's part of the circle to `travel`.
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
#[inline(always)]
fn steer(velocity: Vec2, to_goal: Vec2, most: Option<f64>) -> Vec2 {
    let turn = |most: f64| to_goal.turned_back(velocity).degrees().clamp(-most, most);
    most.map_or_else(|| to_goal * velocity.length(), |most| velocity.turned(Vec2::towards(turn(most))))
}
