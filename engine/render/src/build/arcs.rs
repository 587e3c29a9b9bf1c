//! Cuts a ring or an arc into sectors that hug its band, so that the pixels within and beside it cost nothing.

use std::{
    f32::consts::{PI, TAU},
    ops::Range,
};

use crate::instances::Mixed;

/// Matches `SECTOR_BULGE` in `mixed.wgsl`.
const SECTORS_PER_TURN: f32 = 32.0;
/// In physical pixels. A smaller circle is quicker as one quad, and a larger one loses precision.
const RADII: Range<f32> = 48.0..8192.0;

pub(super) struct Sectors {
    /// How far round they go on each side of the arc's middle.
    half_span: f32,
    pub(super) area: f32,
}

impl Sectors {
    /// None if the arc is better left whole.
    pub(super) fn of(arc: &Mixed) -> Option<Self> {
        let [radius, half_width, cos, sin] = arc.figure;
        let reach = half_width + arc.extent[3] + 1.0;
        (RADII.contains(&radius) && reach < radius).then(|| {
            // A cap and its blur lie within `reach` of the arc's end.
            let half_span = (sin.abs().atan2(cos) + (reach / radius).asin()).min(PI);
            Self { half_span, area: half_span * radius * reach * 4.0 }
        })
    }

    pub(super) fn cut(self, arc: Mixed) -> impl Iterator<Item = Mixed> {
        let count = (self.half_span * 2.0 / TAU * SECTORS_PER_TURN).ceil();
        let angle = move |index: u32| {
            let angle = (index as f32 / count * 2.0 - 1.0) * self.half_span;
            // A ring ends on the very number that it starts on, or a shader's sine could leave a crack.
            if angle == PI { -PI } else { angle }
        };
        let [.., outline, blur] = arc.extent;
        (0..count as u32)
            .map(move |index| Mixed { extent: [angle(index), angle(index + 1), outline, blur], ..arc })
    }
}
