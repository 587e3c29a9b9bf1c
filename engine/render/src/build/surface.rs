//! Where logical pixels lie on the target of a pass.

use crate::Viewport;

#[derive(Clone, Copy)]
pub(super) struct Surface {
    /// Physical pixels to a logical one.
    pub(super) scale: f32,
    /// Where the logical (0, 0) lies.
    pub(super) origin: [f32; 2],
    /// Left, top, right and bottom of all that may be drawn on.
    pub(super) bounds: [u32; 4],
}

impl Surface {
    pub(super) fn of_viewport(&Viewport { scale, origin, size }: &Viewport) -> Self {
        let bounds = [origin[0], origin[1], origin[0] + size[0], origin[1] + size[1]];
        Self { scale, origin, bounds: bounds.map(|edge| edge as u32) }
    }

    pub(super) fn to_physical(self, logical: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| logical[axis] * self.scale + self.origin[axis])
    }
}
