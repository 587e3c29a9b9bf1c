//! Adds up how far one disc overlaps many others. It is written so that a processor does four discs at once: in `f32`,
//! and with no branch. Each step is exactly rounded, so every machine still agrees.

use std::ops::Range;

use crate::{
    math::{Vec2, vec2},
    spatial::Disc,
};

const LANES: usize = 4;
/// Pixels. Two centres that are nearer than this are taken for one.
const TINY: f32 = 1.0 / (1 << 30) as f32;
/// From `LANES - n` on, it has a one for each of `n` lanes.
const ONES_THEN_ZEROS: [f32; 2 * LANES] = [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0];

/// A coordinate is the sum of two numbers, as one `f32` would be too coarse far from the origin.
#[derive(Clone, Copy)]
struct SplitDisc {
    x: [f32; 2],
    y: [f32; 2],
    radius: f32,
}

impl SplitDisc {
    #[inline(always)]
    fn of(disc: &Disc) -> Self {
        let split = |number: f64| [number as f32, (number - f64::from(number as f32)) as f32];
        Self { x: split(disc.center.x), y: split(disc.center.y), radius: disc.radius as f32 }
    }
}

/// A column for each number of a [`SplitDisc`], with [`LANES`] spare entries.
#[derive(Debug, Default)]
pub(super) struct DiscColumns([Vec<f32>; 5]);

impl DiscColumns {
    pub(super) fn fill(&mut self, discs: &[Disc]) {
        let columns = self.0.each_mut().map(|column| {
            column.resize(discs.len() + LANES, 0.0);
            column[discs.len()..].fill(0.0);
            &mut column[..discs.len()]
        });
        for (place, disc) in discs.iter().enumerate() {
            let SplitDisc { x, y, radius } = SplitDisc::of(disc);
            columns[0][place] = x[0];
            columns[1][place] = x[1];
            columns[2][place] = y[0];
            columns[3][place] = y[1];
            columns[4][place] = radius;
        }
    }
}

pub(super) struct Overlaps {
    own: SplitDisc,
    x: [f32; LANES],
    y: [f32; LANES],
    /// Each overlap divided by the distance. Those with no distance far outweigh the rest.
    weights: [f32; LANES],
}

impl Overlaps {
    #[inline(always)]
    pub(super) fn of(own: &Disc) -> Self {
        Self { own: SplitDisc::of(own), x: [0.0; LANES], y: [0.0; LANES], weights: [0.0; LANES] }
    }

    /// Apart from its callers, since only then does the compiler keep the lanes together.
    #[inline(never)]
    pub(super) fn add(&mut self, columns: &DiscColumns, stretch: Range<usize>) {
        let Self { own, mut x, mut y, mut weights } = *self;
        let padded = stretch.start..stretch.start + stretch.len().next_multiple_of(LANES);
        let [xs, fine_xs, ys, fine_ys, radii] =
            columns.0.each_ref().map(|column| column[padded.clone()].as_chunks::<LANES>().0);
        let mut left = stretch.len();
        for chunk in 0..xs.len() {
            let is_wanted = &ONES_THEN_ZEROS[LANES.saturating_sub(left)..][..LANES];
            left = left.wrapping_sub(LANES);
            for lane in 0..LANES {
                let across = (own.x[0] - xs[chunk][lane]) + (own.x[1] - fine_xs[chunk][lane]);
                let down = (own.y[0] - ys[chunk][lane]) + (own.y[1] - fine_ys[chunk][lane]);
                let distance = (across * across + down * down).sqrt();
                let overlap = at_least(own.radius + radii[chunk][lane] - distance, 0.0) * is_wanted[lane];
                let weight = overlap / at_least(distance, TINY);
                x[lane] += across * weight;
                y[lane] += down * weight;
                weights[lane] += weight;
            }
        }
        *self = Self { own, x, y, weights };
    }

    /// Each overlap points away from the other disc.
    #[inline(always)]
    pub(super) fn sum(&self) -> Vec2 {
        vec2(total(self.x), total(self.y))
    }

    /// The overlaps with discs that have the very same centre, which point nowhere.
    #[inline(always)]
    pub(super) fn stacked(&self) -> f64 {
        total(self.weights) * f64::from(TINY)
    }
}

/// One instruction, which `f32::max` is not.
#[inline(always)]
fn at_least(number: f32, least: f32) -> f32 {
    if number > least { number } else { least }
}

#[inline(always)]
fn total([a, b, c, d]: [f32; LANES]) -> f64 {
    ((a + c) + (b + d)).into()
}
