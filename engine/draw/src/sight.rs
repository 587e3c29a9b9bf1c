//! Where points fall on a target, and whether what stands there shows.
//!
//! This runs for every sprite. Left, top, right and bottom are worked out side by side, which the compiler does in one
//! register.

/// From a batch's own coordinates to pixels.
#[derive(Clone, Copy)]
pub struct PointMap {
    offset: [f32; 4],
    across: [f32; 4],
    down: [f32; 4],
}

impl PointMap {
    /// `axis` is where a step along x leads.
    #[inline]
    pub fn new([x, y]: [f32; 2], [cos, sin]: [f32; 2]) -> Self {
        Self { offset: [x, y, x, y], across: [cos, sin, cos, sin], down: [-sin, cos, -sin, cos] }
    }

    /// The pixel's x, y, x and y.
    #[inline(always)]
    pub fn twice(&self, [x, y]: [f32; 2]) -> [f32; 4] {
        std::array::from_fn(|side| self.offset[side] + x * self.across[side] + y * self.down[side])
    }

    #[inline(always)]
    pub fn point(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        std::array::from_fn(|axis| self.offset[axis] + x * self.across[axis] + y * self.down[axis])
    }
}

/// The points from which something reaches into a rectangle. Its right and bottom are kept negated, so that all four
/// sides are compared alike.
#[derive(Clone, Copy)]
pub struct Sight([f32; 4]);

impl Sight {
    const SIGNS: [f32; 4] = [1.0, 1.0, -1.0, -1.0];

    /// `bounds` are a left, top, right and bottom. It holds no point if `reach` is NaN.
    #[inline(always)]
    pub fn new(bounds: [f32; 4], reach: f32) -> Self {
        Self(std::array::from_fn(|side| bounds[side] * Self::SIGNS[side] - reach))
    }

    /// Takes what [`PointMap::twice`] gives.
    #[inline(always)]
    pub fn holds(&self, point: [f32; 4]) -> bool {
        let is_inside: [bool; 4] = std::array::from_fn(|side| point[side] * Self::SIGNS[side] > self.0[side]);
        is_inside[0] & is_inside[1] & is_inside[2] & is_inside[3]
    }
}
