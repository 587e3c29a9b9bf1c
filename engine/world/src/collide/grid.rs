//! The broad phase: a uniform grid that is built afresh each tick. It wraps round in both directions, so its
//! size depends on how many boxes it holds and not on how far apart they lie.

use std::ops::Range;

use crate::math::{Bounds, Vec2};

/// Up to this many boxes are quicker to try one by one.
const FEW: usize = 8;
/// A box that covers more cells than this is tried by every search.
const MOST_CELLS: usize = 64;
/// The side of a cell, in sides of a typical box.
const CELL_SIZE: f64 = 1.5;
/// Boxes are filed this many cells farther up and left than they reach, so that a search for anything smaller,
/// such as a bullet, needs only the cell of its top left corner.
const LEAD: f64 = 0.5;
/// A search takes this many entries of a cell whether it has them or not, which spares it a mispredicted branch.
const GULP: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Entry {
    bounds: Bounds,
    index: u32,
}

/// The rows of an entity that searched, and of one that it came near.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pair {
    pub index: u32,
    pub other: u32,
}

#[derive(Debug, Default)]
pub(super) struct Grid {
    added: Vec<Entry>,
    /// These two hold places in `added`.
    everywhere: Vec<u32>,
    /// Cell by cell along the rows, oldest first in each, and then [`GULP`] spare ones.
    entries: Vec<u32>,
    /// Where each cell begins in `entries`, and where the last ends.
    starts: Vec<u32>,
    /// Cells along each side: a power of two.
    side: usize,
    cells_per_pixel: f64,
    /// Each a place among the boxes of a search, and one in `added`.
    tries: Vec<[u32; 2]>,
}

impl Grid {
    pub(super) fn clear(&mut self) {
        self.added.clear();
    }

    pub(super) fn add(&mut self, index: usize, bounds: Bounds) {
        self.added.push(Entry { bounds, index: index as u32 });
    }

    /// Sorts what was added into cells, by counting.
    pub(super) fn build(&mut self) {
        self.everywhere.clear();
        self.entries.clear();
        if self.added.len() <= FEW {
            self.everywhere.extend(0..self.added.len() as u32);
            return;
        }
        self.side = (self.added.len() * 4).isqrt().next_power_of_two();
        self.cells_per_pixel = 1.0 / (self.typical_size() * CELL_SIZE);
        self.starts.clear();
        self.starts.resize(self.side * self.side + 1, 0);
        for (at, entry) in (0..).zip(&self.added) {
            match self.cells(entry.bounds) {
                Some(cells) => cells.for_each(|cell| self.starts[cell] += 1),
                None => self.everywhere.push(at),
            }
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(total as usize + GULP, 0);
        for (at, entry) in self.added.iter().enumerate().rev() {
            let Some(cells) = self.cells(entry.bounds) else { continue };
            cells.for_each(|cell| {
                self.starts[cell] -= 1;
                self.entries[self.starts[cell] as usize] = at as u32;
            });
        }
    }

    /// Appends a pair for each of `boxes` and each entity that it meets, some more than once. The boxes are those
    /// of the rows from `first` on. It stops when no tests are left.
    pub(super) fn search(
        &mut self,
        first: usize,
        boxes: &[Bounds],
        tests_left: &mut usize,
        found: &mut Vec<Pair>,
    ) {
        let mut tries = std::mem::take(&mut self.tries);
        tries.clear();
        for (own, &bounds) in (0..).zip(boxes) {
            if *tests_left == 0 {
                break;
            }
            *tests_left = tests_left.saturating_sub(self.gather(own, bounds, &mut tries));
        }
        let mut end = found.len();
        found.resize(end + tries.len(), Pair::default());
        // Each is written and then kept or not, as a branch here would be mispredicted half the time.
        for &[own, at] in &tries {
            let (entry, index) = (&self.added[at as usize], first as u32 + own);
            found[end] = Pair { index, other: entry.index };
            end += usize::from(entry.bounds.meets(boxes[own as usize]) & (entry.index != index));
        }
        found.truncate(end);
        self.tries = tries;
    }

    /// Appends the entries that may meet `bounds`, and returns how many tests that counts as.
    #[inline(always)]
    fn gather(&self, own: u32, bounds: Bounds, tries: &mut Vec<[u32; 2]>) -> usize {
        let before = tries.len();
        tries.extend(self.everywhere.iter().map(|&at| [own, at]));
        if self.entries.is_empty() {
            return tries.len() - before;
        }
        let [columns, rows] = self.spans(bounds, [0.0, LEAD]);
        for row in rows.clone() {
            let starts = &self.starts[(row & (self.side - 1)) * self.side..];
            let mut take = |from: usize, to: usize| {
                let (from, to) = (starts[from] as usize, starts[to] as usize);
                let end = tries.len() + to - from;
                tries.extend(self.entries[from..from + GULP].iter().map(|&at| [own, at]));
                if to > from + GULP {
                    tries.extend(self.entries[from + GULP..to].iter().map(|&at| [own, at]));
                }
                tries.truncate(end);
            };
            take(columns.start, columns.end.min(self.side));
            if columns.end > self.side {
                take(0, columns.end - self.side);
            }
        }
        tries.len() - before + rows.len()
    }

    /// The mean of the bits of floats is close to their geometric mean, which a few huge boxes hardly move.
    fn typical_size(&self) -> f64 {
        let bits = |size: Vec2| u128::from(size.x.max(size.y).max(1.0).to_bits());
        let total: u128 = self.added.iter().map(|entry| bits(entry.bounds.size())).sum();
        f64::from_bits((total / self.added.len() as u128) as u64)
    }

    /// Columns and rows that start within the grid, and may run on past its end. `back` moves the first and
    /// the last up and left, in cells.
    #[inline]
    fn spans(&self, Bounds { min, max }: Bounds, back: [f64; 2]) -> [Range<usize>; 2] {
        let cell = |at: f64, end: usize| i64::from((at * self.cells_per_pixel - back[end]) as i32);
        let span = |first: i64, last: i64| {
            let start = (first & (self.side as i64 - 1)) as usize;
            start..start + (last - first + 1).max(1).min(self.side as i64) as usize
        };
        [span(cell(min.x, 0), cell(max.x, 1)), span(cell(min.y, 0), cell(max.y, 1))]
    }

    /// Nothing when there are too many.
    fn cells(&self, bounds: Bounds) -> Option<impl Iterator<Item = usize> + use<>> {
        let ([columns, rows], side) = (self.spans(bounds, [LEAD, 0.0]), self.side);
        let cell = move |column: usize, row: usize| (row & (side - 1)) * side + (column & (side - 1));
        (columns.len() * rows.len() <= MOST_CELLS)
            .then(|| rows.flat_map(move |row| columns.clone().map(move |column| cell(column, row))))
    }
}
