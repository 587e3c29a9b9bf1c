//! Tile maps as they stand in the world. Cells are `[column, row]`, counted from 0.

use std::{collections::BTreeMap, ops::Range};

use crate::{
    Catalog, EntityId, Refusal, Stock, World,
    collide::Solid,
    defs::{TileDef, TilesDef},
    math::{Bounds, Vec2, vec2},
    work::units,
};

/// A map's definition, the tiles that the game has changed, and where it lies.
#[derive(Clone, Copy)]
pub(crate) struct TileMap<'a> {
    def: &'a TilesDef,
    changed: &'a BTreeMap<[u32; 2], char>,
    origin: Vec2,
    pub tile_size: Vec2,
}

impl<'a> TileMap<'a> {
    fn symbol(&self, cell: [u32; 2]) -> Option<char> {
        let written = self.def.symbol(cell)?;
        Some(self.changed.get(&cell).copied().unwrap_or(written))
    }

    pub(crate) fn tile(&self, cell: [u32; 2]) -> Option<&'a TileDef> {
        self.def.legend.get(&self.symbol(cell)?)
    }

    fn is_solid(&self, cell: [u32; 2]) -> bool {
        self.tile(cell).is_some_and(|tile| tile.solid || tile.one_way)
    }

    pub(crate) fn is_one_way(&self, cell: [u32; 2]) -> bool {
        self.tile(cell).is_some_and(|tile| tile.one_way)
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

    /// Visits the solid tiles near the way of a travelling box, and returns the work that it took.
    pub(crate) fn along(&self, start: Bounds, travel: Vec2, mut visit: impl FnMut([u32; 2], Solid)) -> u32 {
        let (_, work) = self.any_along(start, travel, |cell, tile| {
            visit(cell, tile);
            false
        });
        work
    }

    /// Whether one of those tiles passes a test, and the work that it took to find out.
    pub(crate) fn any_along(
        &self,
        start: Bounds,
        travel: Vec2,
        mut test: impl FnMut([u32; 2], Solid) -> bool,
    ) -> (bool, u32) {
        let half = self.tile_size * 0.5;
        let [_, rows] = self.cells_in(start.swept(travel));
        let lookup = units::BOX + self.def.legend.len().ilog2() + (self.changed.len() + 1).ilog2();
        let mut work = units::SOLID;
        for row in rows {
            // Only the part of the way that crosses this row counts, so a long slant is no dearer than a line.
            let (gap, reach) = (self.center([0, row]).y - start.center().y, half.y + start.size().y / 2.0);
            let [enters, leaves] = if travel.y.abs() > reach {
                [gap - reach, gap + reach].map(|distance| (distance / travel.y).clamp(0.0, 1.0))
            } else {
                [0.0, 1.0]
            };
            let [columns, _] = self.cells_in(start.moved(travel * enters).swept(travel * (leaves - enters)));
            work += units::SOLID;
            for cell in columns.map(|column| [column, row]) {
                work += lookup;
                if self.is_solid(cell) {
                    work += 2 * units::SOLID + lookup;
                    if test(cell, Solid::upright(self.center(cell), half)) {
                        return (true, work);
                    }
                }
            }
        }
        (false, work)
    }

    /// Whether the side of a tile that `normal` leaves by is a seam with another solid tile.
    pub(crate) fn is_seam(&self, [column, row]: [u32; 2], normal: Vec2) -> bool {
        let next = |at: u32, towards: f64| at.wrapping_add_signed(if towards < 0.0 { -1 } else { 1 });
        let sideways = normal.x.abs() > normal.y.abs();
        let beside = if sideways { [next(column, normal.x), row] } else { [column, next(row, normal.y)] };
        self.is_solid(beside) && !self.is_one_way(beside)
    }
}

impl World {
    /// The cell that holds a point of the world.
    pub fn tile_cell(&self, catalog: &Catalog, id: EntityId, point: [f64; 2]) -> Option<[u32; 2]> {
        let map = self.tile_map(catalog, self.index_of(id)?)?;
        let [mut columns, mut rows] = map.cells_in(Bounds::around(Vec2::checked(point)?, Vec2::ZERO));
        Some([columns.next()?, rows.next()?])
    }

    /// The character in a cell; nothing outside the map.
    pub fn tile_at(&self, catalog: &Catalog, id: EntityId, cell: [u32; 2]) -> Option<char> {
        self.tile_map(catalog, self.index_of(id)?)?.symbol(cell)
    }

    /// The entity that each of a map's tiles asks for, and where, in reading order.
    pub fn tile_spawns<'a>(&'a self, catalog: &'a Catalog, id: EntityId) -> Vec<(&'a str, [f64; 2])> {
        let Some(map) = self.index_of(id).and_then(|index| self.tile_map(catalog, index)) else {
            return Vec::new();
        };
        let mut cells: Vec<_> = map.def.spawning_cells().collect();
        if !map.changed.is_empty() {
            cells.extend(map.changed.keys());
            cells.sort_unstable_by_key(|&[column, row]| [row, column]);
            cells.dedup();
        }
        let spawn = |cell| Some((map.tile(cell)?.spawn.as_deref()?, map.center(cell).into()));
        cells.into_iter().filter_map(spawn).collect()
    }

    pub fn set_tile(
        &mut self,
        catalog: &Catalog,
        id: EntityId,
        cell: [u32; 2],
        symbol: char,
    ) -> Result<(), Refusal> {
        let index = self.living(id)?;
        let tiles = self.definition(catalog, index).tiles.as_ref().ok_or("the entity has no `tiles`")?;
        let [columns, rows] = tiles.count;
        tiles
            .symbol(cell)
            .ok_or_else(|| format!("the cell is outside the map's {columns} by {rows} tiles"))?;
        tiles.check_symbol(symbol)?;
        let added = usize::from(!self.cold(index).tiles.contains_key(&cell));
        self.check_room(Stock::ChangedTiles, added)?;
        self.cold_mut(index).tiles.insert(cell, symbol);
        self.changed_tiles += added;
        Ok(())
    }

    pub(crate) fn tile_map<'a>(&'a self, catalog: &'a Catalog, index: usize) -> Option<TileMap<'a>> {
        let def = self.definition(catalog, index);
        let place = def.tiles.as_ref().map(|_| self.place_as(catalog, index, def))?;
        self.tile_map_at(catalog, index, place.position, place.scale)
    }

    pub(crate) fn tile_map_at<'a>(
        &'a self,
        catalog: &'a Catalog,
        index: usize,
        origin: Vec2,
        scale: f64,
    ) -> Option<TileMap<'a>> {
        let def = self.definition(catalog, index).tiles.as_ref()?;
        Some(TileMap {
            def,
            changed: &self.cold(index).tiles,
            origin,
            tile_size: def.tile_size() * scale.abs(),
        })
    }
}
