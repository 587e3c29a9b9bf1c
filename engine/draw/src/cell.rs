//! The part of a picture that a sprite shows.

use std::fmt;

use serde::{Deserialize, Serialize};

/// In the place of a rectangle's height, this marks a cell of a grid.
const GRID: u16 = u16::MAX;

/// A rectangle of a picture. Its four numbers are packed into one, since every sprite's is compared and hashed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell(u64);

#[derive(Debug)]
enum CellBounds {
    Grid { place: [u32; 2], count: [u32; 2] },
    Pixels { origin: [u32; 2], size: [u32; 2] },
}

/// A rectangle within a picture, in its natural units. It is never empty.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellRegion<T> {
    pub(crate) origin: [T; 2],
    pub(crate) size: [T; 2],
}

impl Cell {
    pub const WHOLE: Self = Self::of_grid(0, 1, 1);

    /// One frame of a picture that is cut into equal parts, counted from 0 along the rows. An index past the last
    /// wraps round.
    #[inline]
    pub const fn of_grid(index: u16, columns: u8, rows: u8) -> Self {
        Self::packed([index, columns as u16, rows as u16, GRID])
    }

    /// A rectangle in the picture's own pixels, or an SVG's own units. What lies outside the picture is left off.
    #[inline]
    pub const fn of_pixels(origin: [u16; 2], size: [u16; 2]) -> Self {
        // No picture is that high.
        let height = if size[1] == GRID { GRID - 1 } else { size[1] };
        Self::packed([origin[0], origin[1], size[0], height])
    }

    /// Its whole pixels in a picture of this size.
    pub(crate) fn pixels_in(self, picture: [u32; 2]) -> CellRegion<u32> {
        let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
            let side = picture[axis];
            let (start, end) = match self.bounds() {
                CellBounds::Grid { place, count } => {
                    (place[axis] * side / count[axis], (place[axis] + 1) * side / count[axis])
                }
                CellBounds::Pixels { origin, size } => (origin[axis], origin[axis] + size[axis]),
            };
            let start = start.min(side - 1);
            (start, end.clamp(start + 1, side))
        });
        CellRegion { origin: [left, top], size: [right - left, bottom - top] }
    }

    /// The same for an SVG, which can be cut anywhere.
    pub(crate) fn units_in(self, picture: [f32; 2]) -> CellRegion<f32> {
        match self.bounds() {
            CellBounds::Grid { place, count } => {
                let size = [0, 1].map(|axis| picture[axis] / count[axis] as f32);
                CellRegion { origin: [0, 1].map(|axis| place[axis] as f32 * size[axis]), size }
            }
            CellBounds::Pixels { .. } => {
                let whole = self.pixels_in(picture.map(|side| side.ceil() as u32));
                let origin = whole.origin.map(|start| start as f32);
                let size = [0, 1].map(|axis| (whole.size[axis] as f32).min(picture[axis] - origin[axis]));
                CellRegion { origin, size }
            }
        }
    }

    #[inline]
    const fn packed([a, b, c, d]: [u16; 4]) -> Self {
        Self(a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48)
    }

    fn bounds(self) -> CellBounds {
        match [0, 16, 32, 48].map(|shift| u32::from((self.0 >> shift) as u16)) {
            [index, columns, rows, mark] if mark == u32::from(GRID) => {
                let count = [columns.max(1), rows.max(1)];
                CellBounds::Grid { place: [index % count[0], index / count[0] % count[1]], count }
            }
            [x, y, width, height] => CellBounds::Pixels { origin: [x, y], size: [width, height] },
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.bounds().fmt(f)
    }
}
