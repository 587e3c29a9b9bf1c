//! Where the cells of a map lie, in each of Tiled's orientations.

use std::ops::Range;

use serde::Serialize;

use super::cells::Cell;
use crate::limits::MAX_COORDINATE;

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Grid {
    pub orientation: Orientation,
    /// Of the box around one cell.
    pub cell_size: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Orientation {
    Orthogonal,
    /// With the x of the first cell's top corner.
    Isometric(f64),
    /// With how far each row lies to the right of the last, and each column below the last.
    Oblique(Point),
    Staggered(Stagger),
    Hexagonal(Stagger),
}

/// Every other column or row is shifted by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stagger {
    /// 0 when columns are shifted, and 1 when rows are.
    pub axis: usize,
    pub shifts_even: bool,
    /// The length of a hexagon's sides that run along that axis.
    pub side: f64,
}

impl Stagger {
    fn is_shifted(self, line: i32) -> bool {
        (line & 1 == 0) == self.shifts_even
    }

    /// From one column or row to the next.
    fn pitch(self, cell_size: Point) -> f64 {
        ((cell_size[self.axis] - self.side) / 2.0).trunc() + self.side
    }
}

impl Grid {
    pub fn square(side: f64) -> Self {
        Self { orientation: Orientation::Orthogonal, cell_size: [side; 2] }
    }

    /// As Tiled writes it.
    pub fn name(&self) -> &'static str {
        match self.orientation {
            Orientation::Orthogonal => "orthogonal",
            Orientation::Isometric(_) => "isometric",
            Orientation::Oblique(_) => "oblique",
            Orientation::Staggered(_) => "staggered",
            Orientation::Hexagonal(_) => "hexagonal",
        }
    }

    /// Whether Tiled draws it a row at a time. Any other is drawn from the top of the screen down.
    pub fn has_straight_rows(&self) -> bool {
        matches!(self.orientation, Orientation::Orthogonal | Orientation::Oblique(_))
    }

    fn stagger(&self) -> Option<Stagger> {
        match self.orientation {
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => Some(stagger),
            _ => None,
        }
    }

    /// Where a point of one of Tiled's objects is drawn.
    pub(crate) fn project(&self, [x, y]: Point) -> Point {
        let [width, height] = self.cell_size;
        match self.orientation {
            Orientation::Isometric(top) => [top + (x - y) / height * width / 2.0, (x + y) / 2.0],
            Orientation::Oblique(skew) => [x + y / height * skew[0], y + x / width * skew[1]],
            _ => [x, y],
        }
    }

    #[inline]
    pub fn center(&self, cell: Cell) -> Point {
        let [width, height] = self.cell_size;
        let [column, row] = cell.map(|at| f64::from(at) + 0.5);
        match self.orientation {
            Orientation::Orthogonal => [column * width, row * height],
            Orientation::Isometric(_) => self.project([column * height, row * height]),
            Orientation::Oblique(_) => self.project([column * width, row * height]),
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let along = stagger.axis;
                let across = 1 - along;
                let shift = if stagger.is_shifted(cell[along]) { 1.0 } else { 0.5 };
                let mut center = [0.0; 2];
                center[along] =
                    f64::from(cell[along]) * stagger.pitch(self.cell_size) + self.cell_size[along] / 2.0;
                center[across] = (f64::from(cell[across]) + shift) * self.cell_size[across];
                center
            }
        }
    }

    /// From a cell's centre to where the bottom left corner of its tile's picture lies.
    pub fn anchor(&self) -> Point {
        let [width, height] = self.cell_size;
        let skew = if let Orientation::Oblique(skew) = self.orientation { skew } else { [0.0; 2] };
        [(skew[0] - width) / 2.0, (height - skew[1]) / 2.0]
    }

    /// The corners of a cell, from its centre.
    pub fn outline(&self) -> Vec<Point> {
        let [x, y] = self.cell_size.map(|side| side / 2.0);
        let mut outline = match (self.orientation, self.stagger()) {
            (Orientation::Isometric(_), _) => vec![[0.0, -y], [x, 0.0], [0.0, y], [-x, 0.0]],
            (_, Some(Stagger { axis: 0, side, .. })) => {
                let end = side / 2.0;
                vec![[-x, 0.0], [-end, -y], [end, -y], [x, 0.0], [end, y], [-end, y]]
            }
            (_, Some(Stagger { side, .. })) => {
                let end = side / 2.0;
                vec![[0.0, -y], [x, -end], [x, end], [0.0, y], [-x, end], [-x, -end]]
            }
            _ => [[-x, -y], [x, -y], [x, y], [-x, y]].map(|corner| self.project(corner)).to_vec(),
        };
        outline.dedup();
        outline
    }

    /// The size of a map with so many columns and rows.
    pub(crate) fn size_of(&self, count: [u32; 2]) -> Point {
        let [width, height] = self.cell_size;
        let [columns, rows] = count.map(f64::from);
        match self.orientation {
            Orientation::Orthogonal => [columns * width, rows * height],
            Orientation::Isometric(_) => [width, height].map(|side| (columns + rows) * side / 2.0),
            Orientation::Oblique(skew) => {
                [columns * width + rows * skew[0].abs(), rows * height + columns * skew[1].abs()]
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let along = stagger.axis;
                let across = 1 - along;
                let pitch = stagger.pitch(self.cell_size);
                let shift = if count[along] > 1 { 0.5 } else { 0.0 };
                let mut size = [0.0; 2];
                size[along] = f64::from(count[along]) * pitch + pitch - stagger.side;
                size[across] = (f64::from(count[across]) + shift) * self.cell_size[across];
                size
            }
        }
    }

    /// A point in columns and rows. On a staggered grid it may be one cell too far on.
    fn to_cells(self, [x, y]: Point) -> Point {
        let [width, height] = self.cell_size;
        match self.orientation {
            Orientation::Orthogonal => [x / width, y / height],
            Orientation::Isometric(top) => [y / height + (x - top) / width, y / height - (x - top) / width],
            Orientation::Oblique(skew) => {
                let area = width * height - skew[0] * skew[1];
                [(x * height - y * skew[0]) / area, (y * width - x * skew[1]) / area]
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let mut pitch = self.cell_size;
                pitch[stagger.axis] = stagger.pitch(self.cell_size);
                [x / pitch[0], y / pitch[1]]
            }
        }
    }

    /// The columns and the rows that hold every cell which reaches into a box.
    pub fn cells_in(&self, min: Point, max: Point) -> [Range<i32>; 2] {
        let corners = [min, [max[0], min[1]], max, [min[0], max[1]]].map(|corner| self.to_cells(corner));
        let whole = |at: f64| at.floor().clamp(-2.0 * MAX_COORDINATE, 2.0 * MAX_COORDINATE) as i32;
        let before = i32::from(self.stagger().is_some());
        [0, 1].map(|axis| {
            let along = corners.map(|corner| corner[axis]);
            let first = whole(along.into_iter().fold(f64::INFINITY, f64::min));
            let last = whole(along.into_iter().fold(f64::NEG_INFINITY, f64::max));
            first - before..last + 1
        })
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        let [columns, rows] = self.cells_in(point, point);
        let first = [columns.start, rows.start];
        let Some(stagger) = self.stagger() else { return first };
        // As a share of the way from the cell's centre to its edge.
        let distance = |cell: &Cell| {
            let center = self.center(*cell);
            let share = |axis: usize| (point[axis] - center[axis]).abs() * 2.0 / self.cell_size[axis];
            let across = share(1 - stagger.axis);
            across.max(share(stagger.axis) + across * (1.0 - stagger.side / self.cell_size[stagger.axis]))
        };
        let near = rows.flat_map(|row| columns.clone().map(move |column| [column, row]));
        near.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(first)
    }

    /// The cells that share a side with one, and with `diagonal` also those that share only a corner.
    pub fn neighbours(&self, cell: Cell, diagonal: bool) -> Vec<Cell> {
        let Some(stagger) = self.stagger() else {
            let steps = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
            let steps = &steps[..if diagonal { 8 } else { 4 }];
            return steps.iter().map(|step| [cell[0] + step[0], cell[1] + step[1]]).collect();
        };
        let beside = if stagger.is_shifted(cell[stagger.axis]) { 1 } else { -1 };
        // Along the staggered axis, and across it.
        let steps = [[1, 0], [1, beside], [-1, 0], [-1, beside], [0, 1], [0, -1], [2, 0], [-2, 0]];
        let count = match diagonal {
            _ if stagger.side > 0.0 => 6,
            true => 8,
            false => 4,
        };
        let moved = |step: &Cell| [cell[0] + step[stagger.axis], cell[1] + step[1 - stagger.axis]];
        steps[..count].iter().map(moved).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grids() -> Vec<Grid> {
        let mut orientations =
            vec![Orientation::Orthogonal, Orientation::Isometric(80.0), Orientation::Oblique([16.0, -4.0])];
        for (axis, shifts_even) in [(0, false), (0, true), (1, false), (1, true)] {
            orientations.push(Orientation::Staggered(Stagger { axis, shifts_even, side: 0.0 }));
            orientations.push(Orientation::Hexagonal(Stagger { axis, shifts_even, side: 12.0 }));
        }
        orientations.into_iter().map(|orientation| Grid { orientation, cell_size: [32.0, 24.0] }).collect()
    }

    #[test]
    fn every_point_within_a_cells_outline_is_in_that_cell() {
        for grid in grids() {
            for cell in [[0, 0], [1, 0], [0, 1], [-3, 4], [6, -5]] {
                let [x, y] = grid.center(cell);
                for [across, down] in grid.outline() {
                    assert_eq!(grid.cell_at([x + across * 0.98, y + down * 0.98]), cell, "{grid:?}");
                }
            }
        }
    }

    #[test]
    fn a_cell_has_one_neighbour_beyond_each_side() {
        for grid in grids() {
            for cell in [[2, 2], [3, 3], [-1, 2]] {
                let [x, y] = grid.center(cell);
                let outline = grid.outline();
                let beyond = |(a, b): (&Point, &Point)| grid.cell_at([x + a[0] + b[0], y + a[1] + b[1]]);
                let mut expected: Vec<_> =
                    outline.iter().zip(outline.iter().cycle().skip(1)).map(beyond).collect();
                let mut found = grid.neighbours(cell, false);
                expected.sort_unstable();
                found.sort_unstable();
                assert_eq!(found, expected, "{grid:?}");
            }
        }
    }
}
