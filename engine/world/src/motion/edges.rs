//! Bouncing off the screen's edges, and wrapping round them.

use crate::{
    defs::EntityDef,
    entities::Body,
    math::{Bounds, Vec2},
};

/// Keeps a reach on the safe side.
const ROUNDING: f64 = 1.001;

/// The screen's edges as one definition meets them.
pub(super) struct Edges<'a> {
    def: &'a EntityDef,
    view: Bounds,
    center: Vec2,
    half: Vec2,
    /// No part of the entity is farther than this from its position, at scale 1.
    reach: f64,
    dt: f64,
}

impl<'a> Edges<'a> {
    /// Nothing when the definition takes no notice of them.
    #[inline]
    pub(super) fn new(def: &'a EntityDef, view: impl FnOnce() -> Bounds, dt: f64) -> Option<Self> {
        (def.motion.wrap || def.motion.edges != [false; 4]).then(|| {
            let far = def.solid.center.abs() + def.solid.half;
            let view = view();
            let reach = (far.length() + def.solid.radius) * def.scale.abs() * ROUNDING;
            Self { def, view, center: view.center(), half: view.size() * 0.5, reach, dt }
        })
    }

    /// Rules out nearly every body, at the cost of a few comparisons.
    #[inline]
    pub(super) fn may_meet(&self, body: &Body) -> bool {
        let reach = self.reach * body.scale.abs();
        let room = self.half - (body.position - self.center).abs();
        !(room.x > reach && room.y > reach)
    }

    /// Returns whether the body wrapped round.
    pub(super) fn meet(&self, body: &mut Body) -> bool {
        let own = self.def.solid_at(body.transform(self.def)).bounds();
        let view = self.view;
        let Body { position, velocity, .. } = body;
        let [left, top, right, bottom] = self.def.motion.edges;
        let own_x = [own.min.x, own.max.x];
        let view_x = [view.min.x, view.max.x];
        let own_y = [own.min.y, own.max.y];
        let view_y = [view.min.y, view.max.y];
        self.along_axis(&mut position.x, &mut velocity.x, own_x, view_x, [left, right])
            | self.along_axis(&mut position.y, &mut velocity.y, own_y, view_y, [top, bottom])
    }

    /// Only the edge that it is heading for counts, so that a body can come in from outside.
    fn along_axis(
        &self,
        at: &mut f64,
        speed: &mut f64,
        own: [f64; 2],
        view: [f64; 2],
        bounces: [bool; 2],
    ) -> bool {
        let (ahead, way) = if *speed > 0.0 { (1, 1.0) } else { (0, -1.0) };
        let past = (own[ahead] - view[ahead]) * way;
        let length = own[1] - own[0];
        if *speed == 0.0 || past <= 0.0 {
            return false;
        }
        if bounces[ahead] {
            let bounciness = self.def.motion.bounciness.unwrap_or(1.0).clamp(0.0, 1.0);
            *at -= way * past.min(speed.abs() * self.dt) * (1.0 + bounciness);
            *speed = 0.0 - *speed * bounciness;
            return false;
        }
        let wraps = self.def.motion.wrap && past > length;
        if wraps {
            *at -= way * (view[1] - view[0] + length);
        }
        wraps
    }
}
