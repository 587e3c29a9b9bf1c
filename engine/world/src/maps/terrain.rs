//! Either sort of map, for all that treats them alike.

use std::ops::Range;

use coinop_import::Grid;

use super::{piece::Piece, placed::PlacedMap, text::TileMap};
use crate::{
    catalog::Catalog,
    entities::EntityTable,
    limits::MAX_WORK,
    math::{Bounds, Vec2},
    spatial::Form,
    transform::Transform,
};

/// The most cells that [`Terrain::is_clear`] looks at in one layer.
pub(super) const FEW_CELLS: usize = 36;

#[derive(Clone, Copy)]
pub enum Terrain<'a> {
    Text(TileMap<'a>),
    File(PlacedMap<'a>),
}

/// The cells that a path may pass through.
pub(super) struct PathGrid {
    pub grid: Grid,
    pub origin: Vec2,
    pub scale: f64,
    pub ranges: [Range<i32>; 2],
}

impl<'a> Terrain<'a> {
    /// Nothing for an entity that is no map.
    pub(crate) fn of(entities: &'a EntityTable, catalog: &'a Catalog, index: usize) -> Option<Self> {
        Self::at(entities, catalog, index, entities.transform(catalog, index))
    }

    /// The same, as if the entity stood at `transform`. A map does not turn.
    pub(crate) fn at(
        entities: &'a EntityTable,
        catalog: &'a Catalog,
        index: usize,
        transform: Transform,
    ) -> Option<Self> {
        let def = entities.definition(catalog, index);
        let cold = entities.cold(index);
        match (&def.tiles, &def.map) {
            (Some(tiles), _) => Some(Self::Text(TileMap::new(tiles, &cold.tiles, transform))),
            (_, Some(map)) => PlacedMap::new(map, &cold.map_tiles, transform).map(Self::File),
            _ => None,
        }
    }

    /// Visits the solid pieces near the way of a travelling form, and returns the work that it took.
    pub(crate) fn along(&self, form: &Form, travel: Vec2, mut visit: impl FnMut(&Piece<'a>)) -> u32 {
        let (_, work) = self.any_along(form, travel, |piece| {
            visit(piece);
            false
        });
        work
    }

    /// Whether one of those pieces passes a test, and the work that it took to find out.
    pub(crate) fn any_along(
        &self,
        form: &Form,
        travel: Vec2,
        mut test: impl FnMut(&Piece<'a>) -> bool,
    ) -> (bool, u32) {
        let start = form.bounds();
        let mut of_polygons = 0_u32;
        let counted = |piece: &Piece<'a>| {
            if !matches!((form, piece.form), (Form::Solid(_), Form::Solid(_))) {
                of_polygons = of_polygons.saturating_add(form.work_against(&piece.form));
            }
            u64::from(of_polygons) > MAX_WORK || test(piece)
        };
        let (passed, work) = match self {
            Self::Text(map) => map.any_along(start, travel, counted),
            Self::File(map) => map.any_along(start, travel, counted),
        };
        (passed, work + of_polygons)
    }

    /// Whether a small box is plainly away from every solid piece, and the work that it took to find out.
    #[inline]
    pub(crate) fn is_clear(&self, bounds: Bounds) -> (bool, u32) {
        match self {
            Self::Text(map)
                if map.cells_in(bounds).iter().map(|cells| cells.len()).product::<usize>() <= FEW_CELLS =>
            {
                let (is_solid, work) = map.any_along(bounds, Vec2::ZERO, |_| true);
                (!is_solid, work)
            }
            Self::Text(_) => (false, 0),
            Self::File(map) => map.is_clear(bounds),
        }
    }

    /// Whether the side of a piece that `normal` leaves by is a seam with another solid tile.
    pub(crate) fn is_seam(&self, piece: &Piece, normal: Vec2) -> bool {
        match self {
            Self::Text(map) => map.is_seam(piece, normal),
            Self::File(map) => map.is_seam(piece, normal),
        }
    }

    pub(super) fn path_grid(&self) -> PathGrid {
        match self {
            Self::Text(map) => {
                let grid = Grid { cell_size: map.tile_size(), ..Grid::square(1.0) };
                let ranges = map.count().map(|count| 0..count as i32);
                PathGrid { grid, origin: map.origin().into(), scale: 1.0, ranges }
            }
            Self::File(map) => {
                let (grid, offset, ranges) = map.layout().walking_grid();
                PathGrid { grid, origin: map.to_world(offset).into(), scale: map.scale(), ranges }
            }
        }
    }
}
