//! A map that is written as rows of text. Cells are `[column, row]`, counted from 0.

use std::{collections::BTreeMap, ops::Range};

use super::piece::{MapSpot, Piece};
use crate::{
    defs::{TileDef, TilesDef},
    math::{Bounds, Vec2, vec2},
    spatial::{Form, Solid},
    transform::Transform,
    work::units,
};

/// A map's definition, the tiles that the game has changed, and where it lies.
#[derive(Clone, Copy)]
pub struct TileMap<'a> {
    def: &'a TilesDef,
    changed: &'a BTreeMap<[u32; 2], char>,
    origin: Vec2,
    tile_size: Vec2,
    scale: f64,
}

impl<'a> TileMap<'a> {
    pub(super) fn new(
        def: &'a TilesDef,
        changed: &'a BTreeMap<[u32; 2], char>,
        transform: Transform,
    ) -> Self {
        let scale = transform.scale.abs();
        Self { def, changed, origin: transform.position, tile_size: def.tile_size() * scale, scale }
    }

    pub fn origin(&self) -> [f64; 2] {
        self.origin.into()
    }

    pub fn tile_size(&self) -> [f64; 2] {
        self.tile_size.into()
    }

    /// Columns and rows.
    pub fn count(&self) -> [u32; 2] {
        self.def.count
    }

    /// The cell that holds a point of the world.
    pub fn cell_at(&self, point: [f64; 2]) -> Option<[u32; 2]> {
        let point = Vec2::checked(point)?;
        let [mut columns, mut rows] = self.cells_in(Bounds::around(point, Vec2::ZERO));
        Some([columns.next()?, rows.next()?])
    }

    /// The entity that each tile asks for, and where, in reading order.
    pub fn spawns(&self) -> Vec<(&'a str, [f64; 2])> {
        let mut cells: Vec<_> = self.def.spawning_cells().collect();
        if !self.changed.is_empty() {
            cells.extend(self.changed.keys());
            cells.sort_unstable_by_key(|&[column, row]| [row, column]);
            cells.dedup();
        }
        let spawn = |cell| Some((self.tile(cell)?.spawn.as_deref()?, self.center(cell).into()));
        cells.into_iter().filter_map(spawn).collect()
    }

    /// The character in a cell; nothing outside the map.
    pub fn symbol(&self, cell: [u32; 2]) -> Option<char> {
        let written = self.def.symbol(cell)?;
        Some(self.changed.get(&cell).copied().unwrap_or(written))
    }

    pub(crate) fn tile(&self, cell: [u32; 2]) -> Option<&'a TileDef> {
        self.def.legend.get(&self.symbol(cell)?)
    }

    /// Nothing for a cell that is not solid.
    fn piece(&self, cell: [u32; 2]) -> Option<Piece<'a>> {
        let tile = self.tile(cell).filter(|tile| tile.solid || tile.one_way)?;
        let spot = MapSpot { layer: 0, cell: cell.map(|at| at as i32) };
        Some(Piece { form: self.form(cell, tile), is_one_way: tile.one_way, spot: Some(spot) })
    }

    pub(crate) fn form(&self, cell: [u32; 2], tile: &'a TileDef) -> Form<'a> {
        let half = self.tile_size * 0.5;
        match &tile.shape {
            Some(shape) => {
                shape.placed(self.center(cell) - half, [Vec2::RIGHT * self.scale, Vec2::DOWN * self.scale])
            }
            None => Form::Solid(Solid::upright(self.center(cell), half)),
        }
    }

    pub(crate) fn center(&self, [column, row]: [u32; 2]) -> Vec2 {
        let size = self.tile_size;
        self.origin + vec2((f64::from(column) + 0.5) * size.x, (f64::from(row) + 0.5) * size.y)
    }

    /// The columns and the rows that a box reaches.
    pub(crate) fn cells_in(&self, bounds: Bounds) -> [Range<u32>; 2] {
        let Bounds { min, max } = bounds.moved(-self.origin);
        let span = |from: f64, to: f64, size: f64, count: u32| {
            (from / size) as u32..((to / size + 1.0) as u32).min(count)
        };
        let [columns, rows] = self.def.count;
        [span(min.x, max.x, self.tile_size.x, columns), span(min.y, max.y, self.tile_size.y, rows)]
    }

    /// See [`Terrain::any_along`](super::Terrain::any_along).
    pub(super) fn any_along(
        &self,
        start: Bounds,
        travel: Vec2,
        mut test: impl FnMut(&Piece<'a>) -> bool,
    ) -> (bool, u32) {
        let half = self.tile_size * 0.5;
        let [_, rows] = self.cells_in(start.swept(travel));
        let lookup = units::BOX + self.def.legend.len().ilog2() + (self.changed.len() + 1).ilog2();
        let mut work = units::SOLID;
        for row in rows {
            // Only the part of the way that crosses this row counts, so a long slant is no costlier than a line.
            let gap = self.center([0, row]).y - start.center().y;
            let reach = half.y + start.size().y / 2.0;
            let [enters, leaves] = if travel.y.abs() > reach {
                [gap - reach, gap + reach].map(|distance| (distance / travel.y).clamp(0.0, 1.0))
            } else {
                [0.0, 1.0]
            };
            let [columns, _] = self.cells_in(start.moved(travel * enters).swept(travel * (leaves - enters)));
            work += units::SOLID;
            for cell in columns.map(|column| [column, row]) {
                work += lookup;
                if let Some(piece) = self.piece(cell) {
                    work += 2 * units::SOLID + lookup;
                    if test(&piece) {
                        return (true, work);
                    }
                }
            }
        }
        (false, work)
    }

    pub(super) fn is_seam(&self, piece: &Piece, normal: Vec2) -> bool {
        let Some(cell) = piece.spot.map(|spot| spot.cell.map(|at| at as u32)) else { return false };
        let Some(step) = piece.side_towards(normal, Bounds::around(self.center(cell), self.tile_size * 0.5))
        else {
            return false;
        };
        let beside = self.tile([0, 1].map(|axis| cell[axis].wrapping_add_signed(step[axis])));
        beside.is_some_and(|tile| tile.solid && !tile.one_way && tile.shape.is_none())
    }
}
