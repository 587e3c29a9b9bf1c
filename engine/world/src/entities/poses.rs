//! Where an entity is drawn: its world transform, blended between two ticks.

use std::ops::Range;

use coinop_draw::prefetch_after;

use super::row::KeptRows;
use crate::{
    math::{shortest_turn, vec2},
    transform::Transform,
};

/// Beyond this many degrees an `f32` grows too coarse for a smooth spin.
const LARGE_ANGLE: f64 = 36_000.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pose {
    pub position: [f32; 2],
    /// In degrees.
    pub angle: f32,
    pub scale: f32,
    pub alpha: f32,
}

/// Every entity's pose at the ends of the last two steps. A step writes over the older of the two.
#[derive(Clone, Debug, Default)]
pub(crate) struct Poses {
    positions: [Vec<[f32; 2]>; 2],
    /// The bits of the angle, scale and alpha, so that a row of them is compared as memory.
    styles: [Vec<[u32; 3]>; 2],
}

impl Poses {
    pub(crate) fn resize(&mut self, rows: usize) {
        for end in 0..2 {
            self.positions[end].resize(rows, [0.0; 2]);
            self.styles[end].resize(rows, [0; 3]);
        }
    }

    pub(super) fn compact(&mut self, kept: &KeptRows) {
        for end in 0..2 {
            kept.compact(&mut self.positions[end]);
            kept.compact(&mut self.styles[end]);
        }
    }

    /// Begins a step, which must then [`record`](Self::record) every row.
    pub(crate) fn begin_step(&mut self) {
        self.positions.reverse();
        self.styles.reverse();
    }

    #[inline(always)]
    pub(crate) fn record(&mut self, rows: Range<usize>, poses: impl Iterator<Item = Pose>) {
        let rows = self.positions[1][rows.clone()].iter_mut().zip(&mut self.styles[1][rows]);
        for ((position, style), pose) in rows.zip(poses) {
            *position = pose.position;
            *style = pose.style();
        }
    }

    /// Makes it as though the entity had stood still.
    pub(crate) fn hold(&mut self, index: usize, pose: Pose) {
        for end in 0..2 {
            self.positions[end][index] = pose.position;
            self.styles[end][index] = pose.style();
        }
    }

    /// The older first.
    #[inline(always)]
    pub(crate) fn ends(&self, index: usize) -> [Pose; 2] {
        let end = |end: usize| {
            let [angle, scale, alpha] = self.styles[end][index].map(f32::from_bits);
            Pose { position: self.positions[end][index], angle, scale, alpha }
        };
        [end(0), end(1)]
    }

    /// For a loop that works its way up the rows.
    #[inline(always)]
    pub(crate) fn prefetch_after(&self, index: usize) {
        for end in 0..2 {
            prefetch_after(self.positions[end].as_ptr().wrapping_add(index));
            prefetch_after(self.styles[end].as_ptr().wrapping_add(index));
        }
    }

    /// For each row after this one, whether it differs from this one in nothing but position.
    #[inline(always)]
    pub(crate) fn style_matches(&self, index: usize) -> impl Iterator<Item = bool> {
        let own = [self.styles[0][index], self.styles[1][index]];
        let later = self.styles[0][index + 1..].iter().zip(&self.styles[1][index + 1..]);
        later.map(move |(from, to)| (*from == own[0]) & (*to == own[1]))
    }

    #[inline(always)]
    pub(crate) fn positions(&self, rows: Range<usize>, blend: f32) -> impl Iterator<Item = [f32; 2]> {
        let pairs = self.positions[0][rows.clone()].iter().zip(&self.positions[1][rows]);
        pairs.map(move |(from, to)| [mix(from[0], to[0], blend), mix(from[1], to[1], blend)])
    }
}

/// Exact at the later end.
#[inline(always)]
fn mix(from: f32, to: f32, blend: f32) -> f32 {
    to - (to - from) * (1.0 - blend)
}

impl Pose {
    #[inline]
    pub(crate) fn of(transform: Transform) -> Self {
        let angle = if transform.angle.abs() > LARGE_ANGLE {
            shortest_turn(transform.angle)
        } else {
            transform.angle
        };
        Self {
            position: transform.position.to_f32(),
            angle: angle as f32,
            scale: transform.scale as f32,
            alpha: transform.alpha as f32,
        }
    }

    #[inline(always)]
    fn style(self) -> [u32; 3] {
        [self.angle.to_bits(), self.scale.to_bits(), self.alpha.to_bits()]
    }

    pub(crate) fn shifted(self, [x, y]: [f32; 2]) -> Self {
        Self { position: [self.position[0] + x, self.position[1] + y], ..self }
    }

    pub(crate) fn transform(self) -> Transform {
        let [x, y] = self.position.map(f64::from);
        Transform {
            position: vec2(x, y),
            angle: self.angle.into(),
            scale: self.scale.into(),
            alpha: self.alpha.into(),
        }
    }

    #[inline(always)]
    pub(super) fn between([from, to]: [Self; 2], blend: f32) -> Self {
        let mix = |from, to| mix(from, to, blend);
        let turn = to.angle - from.angle;
        let turn = if turn.abs() > 180.0 { shortest_turn(turn.into()) as f32 } else { turn };
        Self {
            position: [mix(from.position[0], to.position[0]), mix(from.position[1], to.position[1])],
            angle: to.angle - turn * (1.0 - blend),
            scale: mix(from.scale, to.scale),
            alpha: mix(from.alpha, to.alpha),
        }
    }
}
