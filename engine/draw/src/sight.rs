//! Where points fall on a target, and whether what stands there shows.
//!
//! This runs for every sprite, so left, top, right and bottom are worked out side by side in one register.

use glam::{Vec4, vec4};

/// From a batch's own coordinates to pixels.
#[derive(Clone, Copy)]
pub struct PointMap {
    offset: Vec4,
    across: Vec4,
    down: Vec4,
}

impl PointMap {
    /// The second pair is where a step along x leads.
    #[inline]
    pub fn new([x, y]: [f32; 2], [cos, sin]: [f32; 2]) -> Self {
        Self { offset: vec4(x, y, x, y), across: vec4(cos, sin, cos, sin), down: vec4(-sin, cos, -sin, cos) }
    }

    /// The pixel's x, y, x and y.
    #[inline(always)]
    pub fn twice(&self, [x, y]: [f32; 2]) -> Vec4 {
        self.offset + self.across * x + self.down * y
    }

    #[inline(always)]
    pub fn point(&self, point: [f32; 2]) -> [f32; 2] {
        let twice = self.twice(point);
        [twice.x, twice.y]
    }
}

/// The points from which something reaches into a rectangle. Its right and bottom are kept negated, so that all four
/// sides are compared alike.
#[derive(Clone, Copy)]
pub struct Sight(Vec4);

impl Sight {
    const SIGNS: Vec4 = vec4(1.0, 1.0, -1.0, -1.0);

    /// `bounds` are a left, top, right and bottom. It holds no point if `reach` is NaN.
    #[inline(always)]
    pub fn new(bounds: [f32; 4], reach: f32) -> Self {
        Self(Vec4::from_array(bounds) * Self::SIGNS - reach)
    }

    /// Takes what [`PointMap::twice`] gives.
    #[inline(always)]
    pub fn holds(&self, point: Vec4) -> bool {
        (point * Self::SIGNS).cmpgt(self.0).all()
    }
}
