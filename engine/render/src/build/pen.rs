//! A pen, worked out for the target: from a batch's own coordinates straight to physical pixels.

use std::f32::consts::{PI, TAU};

use coinop_draw::{Blend, Pen};

use crate::{Viewport, frame::DrawState, instances::InstanceEffects};

/// In physical pixels. Squares of lengths this long still fit in a float.
pub(super) const MAX_LENGTH: f32 = 1e9;

pub(super) struct PhysicalPen {
    pub(super) state: DrawState,
    pub(super) effects: InstanceEffects,
    /// The view's own scale, without the viewport's.
    pub(super) zoom: f32,
    pub(super) scale: f32,
    pub(super) angle: f32,
    /// Where the x axis goes.
    axis: [f32; 2],
    offset: [f32; 2],
    /// The scissor, as floats.
    bounds: [f32; 4],
}

impl PhysicalPen {
    /// None when the pen can leave no mark.
    pub(super) fn new(pen: &Pen, viewport: &Viewport) -> Option<Self> {
        let view = pen.view;
        let zoom = view.scale.abs();
        let alpha = byte(pen.alpha);
        let scale = zoom * viewport.scale;
        let angle = within_a_turn(if view.scale < 0.0 { view.angle + PI } else { view.angle });
        let mut low = viewport.origin;
        let mut high = [0, 1].map(|axis| viewport.origin[axis] + viewport.size[axis]);
        if let Some(clip) = pen.clip {
            let from = viewport.to_physical([clip.x, clip.y]);
            let to = viewport.to_physical([clip.x + clip.w, clip.y + clip.h]);
            low = [0, 1].map(|axis| low[axis].max(from[axis].round()));
            high = [0, 1].map(|axis| high[axis].min(to[axis].round()));
        }
        if !(alpha > 0 && scale.is_normal() && angle.is_finite() && low[0] < high[0] && low[1] < high[1]) {
            return None;
        }
        let bounds = [low[0], low[1], high[0], high[1]];
        let (sin, cos) = angle.sin_cos();
        Some(Self {
            state: DrawState {
                scissor: bounds.map(|edge| edge as u32),
                multiply: pen.blend == Blend::Multiply,
            },
            effects: InstanceEffects {
                alpha,
                hiding: if pen.blend == Blend::Add { 0 } else { 255 },
                flash: 0,
                kind: 0,
            },
            zoom,
            scale,
            angle,
            axis: [cos * scale, sin * scale],
            offset: viewport.to_physical(view.offset),
            bounds,
        })
    }

    #[inline(always)]
    pub(super) fn point(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [cos, sin] = self.axis;
        [self.offset[0] + x * cos - y * sin, self.offset[1] + x * sin + y * cos]
    }

    /// Whether anything within `reach` of a physical point can show. Never so if one of them is NaN.
    #[inline(always)]
    pub(super) fn sees(&self, [x, y]: [f32; 2], reach: f32) -> bool {
        let [left, top, right, bottom] = self.bounds;
        (x + reach > left) & (x - reach < right) & (y + reach > top) & (y - reach < bottom)
    }
}

/// A fraction as a byte; NaN is 0.
#[inline(always)]
pub(super) fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

/// A shader's sine is poor far from zero.
#[inline(always)]
pub(super) fn within_a_turn(angle: f32) -> f32 {
    if angle.abs() < TAU { angle } else { angle % TAU }
}
