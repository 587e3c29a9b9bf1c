//! Discs sorted into grids by their centres, for many small searches. Each disc is in one cell, and the cells of a row
//! lie together, so a search is a few short stretches of memory.

use std::ops::Range;

use crate::math::{Bounds, Vec2, vec2};

/// A grid has no more cells than this for each disc. Where it would need more, distant cells share their entries.
const MAX_CELLS_EACH: usize = 8;
/// Far more than a search could cross, and far from overflowing.
const MAX_SIDE: f64 = 1e9;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Disc {
    pub center: Vec2,
    pub radius: f64,
    /// Whatever the caller knows it by.
    pub label: u32,
}

#[derive(Debug, Default)]
pub(crate) struct DiscIndex {
    /// In an order that depends only on what was added.
    sorted: Vec<Disc>,
    /// Each has discs of like size, so that a few large ones do not widen the search among the rest.
    grids: Vec<DiscGrid>,
    /// Where each cell of each grid begins in `sorted`.
    starts: Vec<u32>,
    added: Vec<Disc>,
    /// The cell of each disc, while a grid is made.
    cells: Vec<u32>,
}

#[derive(Debug)]
struct DiscGrid {
    largest_radius: f64,
    corner: Vec2,
    cells_per_pixel: Vec2,
    /// The last column and row.
    last: [i64; 2],
    /// From a cell to the one below it.
    stride: usize,
    /// All ones, unless cells are shared.
    mask: usize,
    /// Its part of `starts`, which has one more entry than there are cells.
    starts: Range<usize>,
}

impl DiscIndex {
    pub(crate) fn clear(&mut self) {
        self.added.clear();
    }

    #[inline]
    pub(crate) fn add(&mut self, disc: Disc) {
        self.added.push(disc);
    }

    #[inline]
    pub(crate) fn discs(&self) -> &[Disc] {
        &self.sorted
    }

    /// Sorts what was added, for searches that reach about so far from their centres.
    pub(crate) fn build(&mut self, usual_reach: f64) {
        let mut added = std::mem::take(&mut self.added);
        self.sorted.resize(added.len(), Disc::default());
        self.grids.clear();
        self.starts.clear();
        let mut placed = 0;
        while !added.is_empty() {
            let limit = 2.0 * typical_radius(&added).max(usual_reach);
            let is_larger = |disc: &Disc| disc.radius > limit;
            let larger: Vec<Disc> = added.iter().copied().filter(is_larger).collect();
            if !larger.is_empty() {
                added.retain(|disc| !is_larger(disc));
            }
            self.add_grid(&added, placed, usual_reach);
            placed += added.len();
            added.clear();
            added.extend(larger);
        }
        self.added = added;
    }

    /// Visits stretches of [`discs`](Self::discs) that hold, once each, all the discs whose squares meet a box, and some others.
    #[inline(always)]
    pub(crate) fn near(&self, bounds: Bounds, mut visit: impl FnMut(Range<usize>)) {
        for grid in &self.grids {
            let starts = &self.starts[grid.starts.clone()];
            let Bounds { min, max } = bounds.grown(vec2(grid.largest_radius, grid.largest_radius));
            let [left, top] = grid.place(min);
            let [right, bottom] = grid.place(max);
            let width = right.saturating_sub(left) + 1;
            let height = bottom.saturating_sub(top) + 1;
            let mut first = top.wrapping_mul(grid.stride).wrapping_add(left);
            if grid.mask != usize::MAX {
                visit_shared(grid, starts, first, [width, height], &mut visit);
                continue;
            }
            for _ in 0..height {
                visit(starts[first] as usize..starts[first + width] as usize);
                first += grid.stride;
            }
        }
    }

    /// Sorts by counting, into `sorted` from `first` on.
    fn add_grid(&mut self, discs: &[Disc], first: usize, usual_reach: f64) {
        let grid = DiscGrid::around(discs, usual_reach, self.starts.len());
        self.starts.resize(grid.starts.end, 0);
        let starts = &mut self.starts[grid.starts.clone()];
        self.cells.clear();
        self.cells.extend(discs.iter().map(|disc| {
            let [column, row] = grid.place(disc.center);
            (row.wrapping_mul(grid.stride).wrapping_add(column) & grid.mask) as u32
        }));
        for &cell in &self.cells {
            starts[cell as usize] += 1;
        }
        let mut end = first as u32;
        for start in &mut *starts {
            end += *start;
            *start = end;
        }
        for (disc, &cell) in discs.iter().zip(&self.cells).rev() {
            starts[cell as usize] -= 1;
            self.sorted[starts[cell as usize] as usize] = *disc;
        }
        self.grids.push(grid);
    }
}

impl DiscGrid {
    fn around(discs: &[Disc], usual_reach: f64, first_start: usize) -> Self {
        // These comparisons are quicker than `min` and `max`, which look for NaN.
        let least = |a: f64, b: f64| if b < a { b } else { a };
        let most = |a: f64, b: f64| if b > a { b } else { a };
        let mut corner = vec2(f64::MAX, f64::MAX);
        let mut far = -corner;
        let mut largest_radius = 0.0;
        for disc in discs {
            corner = vec2(least(corner.x, disc.center.x), least(corner.y, disc.center.y));
            far = vec2(most(far.x, disc.center.x), most(far.y, disc.center.y));
            largest_radius = most(largest_radius, disc.radius);
        }
        // Narrow cells cost a search nothing, and leave out more. Each row is another stretch.
        let height = (largest_radius + usual_reach).max(1.0);
        let cells_per_pixel = vec2(2.0 / height, 1.0 / height);
        let side = |length: f64, per_pixel: f64| (length * per_pixel).clamp(0.0, MAX_SIDE) as i64;
        let last = [side(far.x - corner.x, cells_per_pixel.x), side(far.y - corner.y, cells_per_pixel.y)];
        let needed = (last[0] + 1) * (last[1] + 1);
        let allowed = (discs.len() * MAX_CELLS_EACH).next_power_of_two();
        let (cells, stride, mask) = if needed <= allowed as i64 {
            (needed as usize, last[0] as usize + 1, usize::MAX)
        } else {
            (allowed, golden_stride(allowed), allowed - 1)
        };
        let starts = first_start..first_start + cells + 1;
        Self { largest_radius, corner, cells_per_pixel, last, stride, mask, starts }
    }

    /// The column and row of a point, or of the nearest cell.
    #[inline(always)]
    fn place(&self, point: Vec2) -> [usize; 2] {
        let line = |at: f64, last: i64| i64::from(at as i32).max(0).min(last) as usize;
        [
            line((point.x - self.corner.x) * self.cells_per_pixel.x, self.last[0]),
            line((point.y - self.corner.y) * self.cells_per_pixel.y, self.last[1]),
        ]
    }
}

/// Visits so many columns and rows of a grid whose cells are shared.
#[inline(always)]
fn visit_shared(
    grid: &DiscGrid,
    starts: &[u32],
    mut first: usize,
    [width, height]: [usize; 2],
    visit: &mut impl FnMut(Range<usize>),
) {
    let cells = grid.mask + 1;
    let mut visit = |cells: Range<usize>| visit(starts[cells.start] as usize..starts[cells.end] as usize);
    // No cell may be visited twice, and a search this large gains nothing from a grid.
    if width.saturating_mul(height) > cells / 4 {
        return visit(0..cells);
    }
    for _ in 0..height {
        first &= grid.mask;
        visit(first..cells.min(first + width));
        if first + width > cells {
            visit(0..first + width - cells);
        }
        first += grid.stride;
    }
}

/// A stride that keeps the starts of any `n` rows at least `cells / 4n` apart. Such strides lie near the golden section.
fn golden_stride(cells: usize) -> usize {
    let keeps_rows_apart = |stride: usize| {
        // Euclid's steps give each count of rows at which two starts come nearer than any before.
        let mut gaps = [cells, stride];
        let mut rows = [0, 1];
        while gaps[1] > 0 {
            if gaps[1] * (rows[1] + 1) < cells / 4 {
                return false;
            }
            rows = [rows[1], rows[0] + rows[1] * (gaps[0] / gaps[1])];
            gaps = [gaps[1], gaps[0] % gaps[1]];
        }
        true
    };
    let near = (cells as f64 * 0.381_966) as usize | 1;
    (near..cells).step_by(2).find(|stride| keeps_rows_apart(*stride)).unwrap_or(near)
}

/// The mean of the bits of floats is close to their geometric mean, which a few huge discs hardly move.
fn typical_radius(discs: &[Disc]) -> f64 {
    let total: u64 = discs.iter().map(|disc| disc.radius.max(1.0).to_bits() >> 32).sum();
    f64::from_bits((total / discs.len() as u64) << 32)
}

#[cfg(test)]
mod tests {
    use rand_core::{RngCore, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::limits::MAX_ENTITIES;

    #[test]
    fn a_search_visits_each_disc_that_it_meets_exactly_once() {
        let mut random = Pcg32::seed_from_u64(1);
        let mut below = |most: f64| f64::from(random.next_u32()) / f64::from(u32::MAX) * most;
        let mut index = DiscIndex::default();
        let mut met = 0;
        for round in 0..120 {
            let spread = [vec2(300.0, 300.0), vec2(1e5, 10.0), vec2(10.0, 1e5), vec2(4e3, 4e3)][round % 4];
            let mut disc = |label| Disc {
                center: vec2(below(spread.x), below(spread.y)) * if below(1.0) < 0.02 { -1e7 } else { 1.0 },
                radius: if below(1.0) < 0.05 { below(900.0) } else { below(10.0) },
                label,
            };
            let discs: Vec<Disc> = (0..1 + round as u32 * 3).map(&mut disc).collect();
            index.clear();
            for disc in &discs {
                index.add(*disc);
            }
            index.build(8.0);
            for own in discs.iter().take(40) {
                let most = [10.0, 100.0, 3000.0][own.label as usize % 3];
                let bounds = Bounds::around(own.center, vec2(below(most), below(most)));
                let mut visits = vec![0; discs.len()];
                index.near(bounds, |stretch| {
                    for disc in &index.discs()[stretch] {
                        visits[disc.label as usize] += 1;
                    }
                });
                for (disc, visits) in discs.iter().zip(visits) {
                    let meets = Bounds::around(disc.center, vec2(disc.radius, disc.radius)).meets(bounds);
                    assert!(visits == 1 || visits == 0 && !meets, "{visits} visits in round {round}");
                    met += usize::from(meets);
                }
            }
        }
        assert!(met > 20_000, "{met}");
    }

    #[test]
    fn rows_of_a_shared_grid_start_far_enough_apart_for_any_search_that_uses_it() {
        for cells in (3..=(MAX_ENTITIES * MAX_CELLS_EACH).next_power_of_two().ilog2()).map(|power| 1 << power)
        {
            let stride = golden_stride(cells);
            for apart in 1..cells / 4 {
                let gap = apart * stride % cells;
                let widest = cells / 4 / (apart + 1);
                assert!(gap.min(cells - gap) >= widest, "{apart} rows apart among {cells} cells");
            }
        }
    }
}
