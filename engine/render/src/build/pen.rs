//! A pen, worked out for the target: from a batch's own coordinates straight to physical pixels.

use std::f32::consts::{FRAC_2_PI, PI, TAU};

use coinop_draw::{Blend, Pen, PointMap, Sight};

use super::surface::Surface;
use crate::{frame::DrawState, instances::InstanceEffects};

/// In physical pixels. Squares of lengths this long still fit in a float.
pub(super) const MAX_LENGTH: f32 = 1e9;

/// In pixels. A shader's own rounding errors are smaller than this.
pub(super) const MIN_TOLERANCE: f32 = 1.0 / 512.0;
const MAX_TOLERANCE: f32 = 0.25;
/// How far apart two workings of one edge may come out, as a share of its distance from the origin.
const RELATIVE_ERROR: f32 = 4.0 * f32::EPSILON;
/// An angle this near to a number of quarter turns, in quarter turns, is that number.
const MAX_ANGLE_ERROR: f32 = 1e-5;
/// Its last bit is worth 1, so adding it rounds to a whole number.
pub(super) const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

pub(super) struct PhysicalPen {
    pub(super) state: DrawState,
    pub(super) effects: InstanceEffects,
    /// The view's own scale, without the surface's.
    pub(super) zoom: f32,
    pub(super) scale: f32,
    pub(super) angle: f32,
    /// In pixels: how far apart rounding errors may leave two edges that are meant to be one.
    pub(super) tolerance: f32,
    /// Whether its view is turned, and has things that stand side by side.
    pub(super) shows_turned_tiles: bool,
    pub(super) map: PointMap,
    /// The scissor, as floats.
    bounds: [f32; 4],
}

impl PhysicalPen {
    /// None when the pen can leave no mark.
    pub(super) fn new(pen: &Pen, surface: Surface, shows_turned_tiles: bool) -> Option<Self> {
        let view = pen.view;
        let zoom = view.scale.abs();
        let alpha = byte(pen.alpha);
        let scale = zoom * surface.scale;
        let angle = within_a_turn(if view.scale < 0.0 { view.angle + PI } else { view.angle });
        let mut low = [0, 1].map(|side| surface.bounds[side] as f32);
        let mut high = [2, 3].map(|side| surface.bounds[side] as f32);
        if let Some(clip) = pen.clip {
            let from = surface.to_physical([clip.x, clip.y]);
            let to = surface.to_physical([clip.x + clip.w, clip.y + clip.h]);
            low = [0, 1].map(|axis| low[axis].max(from[axis].round()));
            high = [0, 1].map(|axis| high[axis].min(to[axis].round()));
        }
        if !(alpha > 0 && scale.is_normal() && angle.is_finite() && low[0] < high[0] && low[1] < high[1]) {
            return None;
        }
        let bounds = [low[0], low[1], high[0], high[1]];
        let (sin, cos) = angle.sin_cos();
        let offset = surface.to_physical(view.offset);
        let distance = offset[0].abs().max(offset[1].abs());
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
            tolerance: (MIN_TOLERANCE + distance * RELATIVE_ERROR).min(MAX_TOLERANCE),
            shows_turned_tiles,
            map: PointMap::new(offset, [cos * scale, sin * scale]),
            bounds,
        })
    }

    #[inline(always)]
    pub(super) fn point(&self, point: [f32; 2]) -> [f32; 2] {
        self.map.point(point)
    }

    /// Where something that reaches so many pixels can show.
    pub(super) fn sight(&self, reach: f32) -> Sight {
        Sight::new(self.bounds, reach)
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

/// From 0 to 3, if the angle is a whole number of them.
#[inline(always)]
pub(super) fn quarter_turns(angle: f32) -> Option<i32> {
    if angle == 0.0 {
        return Some(0);
    }
    let turns = angle * FRAC_2_PI;
    let whole = nearest_whole(turns);
    ((turns - whole).abs() < MAX_ANGLE_ERROR).then_some(whole as i32 & 3)
}

/// `round` is a call into the C library on most processors, and this runs for every sprite.
#[inline(always)]
pub(super) fn nearest_whole(value: f32) -> f32 {
    value + ROUNDER - ROUNDER
}
