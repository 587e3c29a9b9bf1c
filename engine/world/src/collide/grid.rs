//! The broad phase: a uniform grid that is built afresh each tick. It wraps round in both directions, so its
//! size depends on how many boxes it holds and not on how far apart they lie. It is the quickest index for boxes
//! of like size that are spread out, and declines any search that it would be slow at.

use std::ops::Range;

use super::bits::bits;
use crate::math::{Bounds, Vec2};

/// How many entities search at once, so that each stage of a search is one short loop.
pub(super) const PIECE: usize = 64;
/// Up to this many boxes are quicker to try one by one.
const FEW: usize = 8;
/// A box that covers more cells than this is tried by every search.
const MAX_CELLS: usize = 64;
/// A search that would try more boxes than this, or cross more rows of cells, is declined.
const MAX_TRIES: usize = 64;
const MAX_ROWS: usize = 12;
/// The side of a cell, in sides of a typical box.
const CELL_SIZE: f64 = 1.5;
/// Boxes are entered this many cells farther up and left than they reach, so that a search for anything smaller,
/// such as a bullet, needs only the cell of its top left corner.
const LEAD: f64 = 0.5;
/// A search takes this many entries of a cell whether it has them or not, which spares it a mispredicted branch.
const BLOCK: usize = 8;

#[derive(Clone, Copy, Debug)]
struct GridEntry {
    bounds: Bounds,
    index: u32,
}

/// The rows of an entity that searched, and of one that it came near.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct NearPair {
    pub index: u32,
    pub other: u32,
}

#[derive(Debug, Default)]
pub(super) struct Grid {
    added: Vec<GridEntry>,
    /// These two hold places in `added`.
    everywhere: Vec<u32>,
    /// Cell by cell along the rows, oldest first in each, and then [`BLOCK`] spare ones.
    entries: Vec<u32>,
    /// Where each cell begins in `entries`, and where the last ends.
    starts: Vec<u32>,
    /// Cells along each side: a power of two.
    side: usize,
    cells_per_pixel: f64,
    tries: Tries,
}

/// The pairs that a search has to test. Past `count`, the lists hold leftovers.
#[derive(Debug, Default)]
struct Tries {
    /// Places among the boxes of the search.
    searchers: Vec<u32>,
    /// Places in `added`.
    entries: Vec<u32>,
    count: usize,
}

impl Tries {
    /// Adds the first `count` of `entries`.
    #[inline(always)]
    fn add(&mut self, searcher: u32, entries: &[u32], count: usize) {
        let room = |list: &[u32]| list.len() >= self.count + BLOCK;
        match entries.first_chunk::<BLOCK>() {
            Some(block) if count <= BLOCK && room(&self.searchers) && room(&self.entries) => {
                self.searchers[self.count..][..BLOCK].fill(searcher);
                self.entries[self.count..][..BLOCK].copy_from_slice(block);
                self.count += count;
            }
            _ => self.add_slowly(searcher, &entries[..count]),
        }
    }

    #[inline(never)]
    fn add_slowly(&mut self, searcher: u32, entries: &[u32]) {
        let places = self.count..self.count + entries.len();
        let length = self.entries.len().max(places.end + BLOCK);
        self.searchers.resize(length, 0);
        self.entries.resize(length, 0);
        self.count = places.end;
        self.searchers[places.clone()].fill(searcher);
        self.entries[places].copy_from_slice(entries);
    }
}

impl Grid {
    pub(super) fn clear(&mut self) {
        self.added.clear();
    }

    /// Whether it keeps far more storage than it last needed.
    pub(super) fn is_oversized(&self) -> bool {
        self.added.capacity() > 4 * self.added.len() + 1024
    }

    /// In the order of adding.
    pub(super) fn rows(&self) -> impl Iterator<Item = usize> {
        self.added.iter().map(|entry| entry.index as usize)
    }

    pub(super) fn add(&mut self, index: usize, bounds: Bounds) {
        self.added.push(GridEntry { bounds, index: index as u32 });
    }

    /// Sorts what was added into cells, by counting. `count` is told of each row and the cells that it covers.
    pub(super) fn build(&mut self, count: impl Fn(usize, u32)) {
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
            let Some([columns, rows]) = self.cells(entry.bounds) else {
                self.everywhere.push(at);
                continue;
            };
            for row in rows {
                for column in columns.clone() {
                    let cell = self.cell(column, row);
                    self.starts[cell] += 1;
                }
            }
        }
        if self.everywhere.len() > MAX_TRIES {
            return;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(total as usize + BLOCK, 0);
        for (at, entry) in self.added.iter().enumerate().rev() {
            let Some([columns, rows]) = self.cells(entry.bounds) else { continue };
            count(entry.index as usize, (columns.len() * rows.len()) as u32);
            for row in rows {
                for column in columns.clone() {
                    let cell = self.cell(column, row);
                    self.starts[cell] -= 1;
                    self.entries[self.starts[cell] as usize] = at as u32;
                }
            }
        }
    }

    /// Appends a pair for each of `boxes` and each entity that it meets, some more than once. The boxes, at most
    /// [`PIECE`], are those of the rows from `first` on. Returns how many boxes it tried.
    pub(super) fn search(
        &mut self,
        first: usize,
        boxes: &[Bounds],
        found: &mut Vec<NearPair>,
        mut decline: impl FnMut(usize),
    ) -> usize {
        if let [bounds] = boxes
            && self.added.len() <= FEW
        {
            let met =
                self.added.iter().filter(|entry| entry.bounds.meets(*bounds) && entry.index != first as u32);
            found.extend(met.map(|entry| NearPair { index: first as u32, other: entry.index }));
            return self.added.len();
        }
        let mut tries = std::mem::take(&mut self.tries);
        tries.count = 0;
        let mut cells = [None; PIECE];
        if self.everywhere.is_empty() && !self.entries.is_empty() {
            for (cell, bounds) in cells.iter_mut().zip(boxes) {
                *cell = self.only_cell(*bounds);
            }
        }
        for ((own, bounds), cell) in (0..).zip(boxes).zip(cells) {
            match cell {
                Some([from, to]) if (to - from) as usize <= MAX_TRIES => {
                    tries.add(own, &self.entries[from as usize..], (to - from) as usize);
                }
                _ => {
                    let before = tries.count;
                    if self.gather(own, *bounds, &mut tries).is_none() {
                        tries.count = before;
                        decline(first + own as usize);
                    }
                }
            }
        }
        let [searchers, entries] =
            [&tries.searchers, &tries.entries].map(|list| list[..tries.count].chunks(64));
        for (searchers, entries) in searchers.zip(entries) {
            // A branch for each test would be mispredicted half the time.
            let met = searchers.iter().zip(entries).rev().fold(0, |met, (&own, &at)| {
                met << 1 | u64::from(self.added[at as usize].bounds.meets(boxes[own as usize]))
            });
            let pairs = bits(met.into()).map(|bit| NearPair {
                index: first as u32 + searchers[bit],
                other: self.added[entries[bit] as usize].index,
            });
            found.extend(pairs.filter(|pair| pair.index != pair.other));
        }
        self.tries = tries;
        self.tries.count
    }

    /// Where its entries begin and end, if a search for `bounds` needs one cell alone.
    #[inline(always)]
    fn only_cell(&self, Bounds { min, max }: Bounds) -> Option<[u32; 2]> {
        let column = self.line(min.x, 0.0);
        let row = self.line(min.y, 0.0);
        let wrapped = |line: i64| line as usize & (self.side - 1);
        let cell = wrapped(row) * self.side + wrapped(column);
        let is_alone = (self.line(max.x, LEAD) <= column) & (self.line(max.y, LEAD) <= row);
        is_alone.then_some([self.starts[cell], self.starts[cell + 1]])
    }

    /// Appends the entries that may meet `bounds`. It gives up, with nothing, when they are too many.
    #[inline(never)]
    fn gather(&self, own: u32, bounds: Bounds, tries: &mut Tries) -> Option<()> {
        let mut left = MAX_TRIES.checked_sub(self.everywhere.len())?;
        if !self.everywhere.is_empty() {
            tries.add_slowly(own, &self.everywhere);
        }
        if self.entries.is_empty() {
            return Some(());
        }
        let [columns, rows] = self.spans(bounds, [0.0, LEAD]);
        if rows.len() > MAX_ROWS {
            return None;
        }
        let mut take = |row: usize, columns: Range<usize>| {
            let start = |column: usize| self.starts[row * self.side + column] as usize;
            let count = start(columns.end) - start(columns.start);
            left = left.checked_sub(count)?;
            tries.add(own, &self.entries[start(columns.start)..], count);
            Some(())
        };
        for row in rows.map(|row| row & (self.side - 1)) {
            take(row, columns.start..columns.end.min(self.side))?;
            if columns.end > self.side {
                take(row, 0..columns.end - self.side)?;
            }
        }
        Some(())
    }

    /// The mean of the bits of floats is close to their geometric mean, which a few huge boxes hardly move.
    fn typical_size(&self) -> f64 {
        let bits = |size: Vec2| u128::from(size.x.max(size.y).max(1.0).to_bits());
        let total: u128 = self.added.iter().map(|entry| bits(entry.bounds.size())).sum();
        f64::from_bits((total / self.added.len() as u128) as u64)
    }

    /// Columns and rows that start within the grid, and may run on past its end. `back` moves the first and
    /// the last up and left, in cells.
    #[inline(always)]
    fn spans(&self, Bounds { min, max }: Bounds, back: [f64; 2]) -> [Range<usize>; 2] {
        let cell = |at: f64, end: usize| self.line(at, back[end]);
        let span = |first: i64, last: i64| {
            let start = (first & (self.side as i64 - 1)) as usize;
            start..start + (last - first + 1).max(1).min(self.side as i64) as usize
        };
        [span(cell(min.x, 0), cell(max.x, 1)), span(cell(min.y, 0), cell(max.y, 1))]
    }

    /// The column or row of a coordinate, before wrapping.
    #[inline(always)]
    fn line(&self, at: f64, back: f64) -> i64 {
        i64::from((at * self.cells_per_pixel - back) as i32)
    }

    /// The columns and rows that a box is entered in; nothing when they are too many.
    fn cells(&self, bounds: Bounds) -> Option<[Range<usize>; 2]> {
        let [columns, rows] = self.spans(bounds, [LEAD, 0.0]);
        (columns.len() * rows.len() <= MAX_CELLS).then_some([columns, rows])
    }

    #[inline(always)]
    fn cell(&self, column: usize, row: usize) -> usize {
        (row & (self.side - 1)) * self.side + (column & (self.side - 1))
    }
}
