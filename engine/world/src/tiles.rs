//! Tile maps as they stand in the world. Cells are `[column, row]`, counted from 0.

use std::{collections::BTreeMap, ops::Range};

use crate::{
    catalog::Catalog,
    defs::{TileDef, TilesDef},
    entities::EntityTable,
    error::{AddError, WorldError, check_room},
    math::{Bounds, Vec2, vec2},
    resource::Resource,
    spatial::Solid,
    transform::Transform,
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
    /// Nothing for an entity that is no map.
    pub(crate) fn of(entities: &'a EntityTable, catalog: &'a Catalog, index: usize) -> Option<Self> {
        let def = entities.definition(catalog, index);
        def.tiles.as_ref()?;
        Self::at(entities, catalog, index, entities.transform_as(catalog, index, def))
    }

    /// The same, as if the entity stood at `transform`. A map does not turn.
    pub(crate) fn at(
        entities: &'a EntityTable,
        catalog: &'a Catalog,
        index: usize,
        transform: Transform,
    ) -> Option<Self> {
        let def = entities.definition(catalog, index).tiles.as_ref()?;
        let tile_size = def.tile_size() * transform.scale.abs();
        Some(Self { def, changed: &entities.cold(index).tiles, origin: transform.position, tile_size })
    }

    pub(crate) fn cell_at(&self, point: Vec2) -> Option<[u32; 2]> {
        let [mut columns, mut rows] = self.cells_in(Bounds::around(point, Vec2::ZERO));
        Some([columns.next()?, rows.next()?])
    }

    /// The entity that each tile asks for, and where, in reading order.
    pub(crate) fn spawns(&self) -> Vec<(&'a str, [f64; 2])> {
        let mut cells: Vec<_> = self.def.spawning_cells().collect();
        if !self.changed.is_empty() {
            cells.extend(self.changed.keys());
            cells.sort_unstable_by_key(|&[column, row]| [row, column]);
            cells.dedup();
        }
        let spawn = |cell| Some((self.tile(cell)?.spawn.as_deref()?, self.center(cell).into()));
        cells.into_iter().filter_map(spawn).collect()
    }

    pub(crate) fn symbol(&self, cell: [u32; 2]) -> Option<char> {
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

pub(crate) fn set_tile(
    entities: &mut EntityTable,
    catalog: &Catalog,
    index: usize,
    cell: [u32; 2],
    symbol: char,
) -> Result<(), AddError> {
    let tiles = entities.definition(catalog, index).tiles.as_ref().ok_or(WorldError::NoTiles)?;
    let [columns, rows] = tiles.count;
    tiles.symbol(cell).ok_or(WorldError::OutsideMap { columns, rows })?;
    tiles.check_symbol(symbol).map_err(WorldError::from)?;
    let added = usize::from(!entities.cold(index).tiles.contains_key(&cell));
    check_room(Resource::ChangedTiles, entities.changed_tiles() + added)?;
    entities.set_tile(index, cell, symbol);
    Ok(())
}
