//! The tiles of one layer.

use std::ops::Range;

use serde::Serialize;

/// A column and a row. In an infinite map they may be negative.
pub type Cell = [i32; 2];

/// A tile's number among all the tilesets of a [`MapFile`](super::MapFile), and how it is flipped, packed as Tiled packs them. 0 is no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TileRef(pub u32);

impl TileRef {
    pub const FLIP_X: u32 = 1 << 31;
    pub const FLIP_Y: u32 = 1 << 30;
    /// Swaps x and y, before the other two. On a hexagonal grid it turns the tile by 60 degrees instead.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    /// Only on a hexagonal grid.
    pub const TURN_120: u32 = 1 << 28;
    const FLAGS: u32 = 0xf << 28;

    #[inline]
    pub fn number(self) -> u32 {
        self.0 & !Self::FLAGS
    }

    #[inline]
    pub fn flags(self) -> u32 {
        self.0 & Self::FLAGS
    }

    #[inline]
    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

/// A rectangle of cells.
#[derive(Debug, Default, Serialize)]
pub struct Cells {
    first: Cell,
    count: [u32; 2],
    tiles: Vec<TileRef>,
}

impl Cells {
    pub(crate) fn empty(first: Cell, count: [u32; 2]) -> Self {
        Self { first, count, tiles: vec![TileRef(0); count[0] as usize * count[1] as usize] }
    }

    /// Its columns, and its rows.
    pub fn ranges(&self) -> [Range<i32>; 2] {
        [0, 1].map(|axis| self.first[axis]..self.first[axis] + self.count[axis] as i32)
    }

    /// No tile outside the rectangle.
    #[inline]
    pub fn get(&self, cell: Cell) -> TileRef {
        self.index(cell).map_or(TileRef(0), |index| self.tiles[index])
    }

    /// Along the rows.
    pub fn tiles(&self) -> &[TileRef] {
        &self.tiles
    }

    /// Does nothing outside the rectangle.
    pub(crate) fn set(&mut self, cell: Cell, tile: TileRef) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let [column, row] = [0, 1].map(|axis| cell[axis].wrapping_sub(self.first[axis]) as u32);
        let [columns, rows] = self.count;
        (column < columns && row < rows).then(|| row as usize * columns as usize + column as usize)
    }
}
