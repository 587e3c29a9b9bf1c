//! Where something stands: its position, angle, scale and alpha.

use crate::math::{Vec2, clamp_finite, vec2};

/// An entity's transform, with its definition's scale and alpha multiplied in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    pub position: Vec2,
    pub angle: f64,
    pub scale: f64,
    pub alpha: f64,
}

impl Transform {
    pub(crate) fn to_world(self, local: Vec2) -> Vec2 {
        self.position + local.turned(Vec2::towards(self.angle)) * self.scale
    }

    pub(crate) fn to_local(self, point: Vec2) -> Vec2 {
        let scaled = (point - self.position).turned_back(Vec2::towards(self.angle));
        vec2(clamp_finite(scaled.x / self.scale, 0.0), clamp_finite(scaled.y / self.scale, 0.0))
    }

    pub(crate) fn within(self, parent: Self) -> Self {
        Self {
            position: parent.to_world(self.position),
            angle: self.angle + parent.angle,
            scale: self.scale * parent.scale,
            alpha: self.alpha * parent.alpha,
        }
    }
}
