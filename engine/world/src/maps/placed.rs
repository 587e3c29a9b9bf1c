//! A map from an editor's file, with the tiles that the game has changed and where it lies.

use std::ops::Range;

use coinop_import::{Cell, Layer, Level, MapFile, Object, Orientation, Point, TileLayer, TileRef};

use super::{
    piece::{MapSpot, Piece},
    terrain::FEW_CELLS,
};
use crate::{
    defs::{ChangedTiles, MapDef, MapLayout, NamedTile, ObjectSpawn, TileFrame},
    error::WorldError,
    limits::MAX_WORK,
    math::{Bounds, Vec2, floor_to_i32, vec2},
    spatial::{Form, Solid, SweptRegion},
    transform::Transform,
    work::units,
};

/// A long way is searched in stretches of at least this many cells, so that a slant costs no more than a line.
const STRETCH: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct PlacedMap<'a> {
    def: &'a MapDef,
    layout: &'a MapLayout,
    changed: &'a ChangedTiles,
    origin: Vec2,
    scale: f64,
}

pub struct FoundTile<'a> {
    pub layer: &'a Layer,
    pub cell: Cell,
    /// In the world.
    pub center: Point,
    pub tile: TileRef,
    pub is_solid: bool,
    pub is_one_way: bool,
}

impl<'a> PlacedMap<'a> {
    pub(super) fn new(def: &'a MapDef, changed: &'a ChangedTiles, transform: Transform) -> Option<Self> {
        let layout = def.layout.as_deref()?;
        Some(Self { def, layout, changed, origin: transform.position, scale: transform.scale.abs() })
    }

    /// Of the file, as "pack:path".
    pub fn name(&self) -> &'a str {
        &self.def.file
    }

    pub fn file(&self) -> &'a MapFile {
        &self.layout.art.file
    }

    pub fn level(&self) -> &'a Level {
        self.layout.level()
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// From the map's own pixels.
    pub fn to_world(&self, point: Point) -> Point {
        (self.origin + Vec2::from(point) * self.scale).into()
    }

    /// What an object becomes, if it is spawned.
    pub fn spawn_of(&self, object: &Object) -> Option<&'a ObjectSpawn> {
        self.def.spawn.get(object.kind())
    }

    /// It changes whenever the objects, or what they become, do.
    pub fn spawn_digest(&self) -> u64 {
        self.layout.spawn_digest
    }

    /// The cell that holds a point in each tile layer, from the front to the back; or only in those of one name.
    pub fn spots_at(&self, point: Point, name: Option<&str>) -> Result<Vec<MapSpot>, WorldError> {
        let is_wanted =
            |layer: &Layer| layer.tiles().is_some() && name.is_none_or(|name| layer.answers_to(name));
        let layers = &self.level().layers;
        if let Some(name) = name
            && !layers.iter().any(is_wanted)
        {
            let names =
                layers.iter().filter(|layer| layer.tiles().is_some()).map(|layer| layer.name.as_str());
            return Err(WorldError::no_such("tile layer", name, names));
        }
        let spot = |(index, layer): (usize, &Layer)| {
            let tiles = layer.tiles()?;
            let cell = tiles.grid.cell_at(self.to_layer(layer, Vec2::checked(point)?).into());
            let [columns, rows] = tiles.cells.ranges();
            (columns.contains(&cell[0]) && rows.contains(&cell[1])).then_some(MapSpot { layer: index, cell })
        };
        Ok(layers.iter().enumerate().rev().filter(|(_, layer)| is_wanted(layer)).filter_map(spot).collect())
    }

    /// Nothing for an empty cell.
    pub fn tile_at(&self, MapSpot { layer: index, cell }: MapSpot) -> Option<FoundTile<'a>> {
        let layer = self.level().layers.get(index)?;
        let tiles = layer.tiles()?;
        let tile = self.tile(layer, tiles, cell);
        self.file().locate(tile)?;
        let solid = self.layout.solid_tile(index, tile);
        Some(FoundTile {
            layer,
            cell,
            center: self.center(layer, tiles, cell).into(),
            tile,
            is_solid: solid.is_some(),
            is_one_way: solid.is_some_and(|solid| solid.is_one_way),
        })
    }

    pub(crate) fn layout(&self) -> &'a MapLayout {
        self.layout
    }

    /// What the game has put in a cell, if it has changed it.
    #[inline]
    pub(crate) fn changed_tile(&self, layer: &Layer, cell: Cell) -> Option<TileRef> {
        let named: &Option<NamedTile> = self.changed.get(&(layer.id, cell))?;
        Some(named.and_then(|named| self.layout.art.tile_named(named)).unwrap_or_default())
    }

    pub(crate) fn changed_cells(&self, layer: &Layer) -> impl Iterator<Item = Cell> + use<'a> {
        let all = (layer.id, [i32::MIN; 2])..=(layer.id, [i32::MAX; 2]);
        self.changed.range(all).map(|((_, cell), _)| *cell)
    }

    /// Those in which the game has changed a column's cell. There must be a row.
    pub(crate) fn changed_rows(
        &self,
        layer: &Layer,
        column: i32,
        rows: Range<i32>,
    ) -> impl Iterator<Item = i32> + use<'a> {
        let cells = (layer.id, [column, rows.start])..(layer.id, [column, rows.end]);
        self.changed.range(cells).map(|((_, cell), _)| cell[1])
    }

    #[inline]
    pub(crate) fn tile(&self, layer: &Layer, tiles: &TileLayer, cell: Cell) -> TileRef {
        self.changed_tile(layer, cell).unwrap_or_else(|| tiles.cells.get(cell))
    }

    /// The columns and rows of a layer whose tiles may reach into a box of its own pixels.
    pub(crate) fn cells_in(tiles: &TileLayer, bounds: Bounds, overhang: f64) -> [Range<i32>; 2] {
        let Bounds { min, max } = bounds.grown(vec2(overhang, overhang));
        let [width, height] = tiles.grid.cell_size;
        let span = |from: f64, to: f64| floor_to_i32(from)..floor_to_i32(to).saturating_add(1);
        // Every walker asks this in every tick, and most maps have square cells.
        let [columns, rows] =
            if tiles.grid.orientation == Orientation::Orthogonal && min.x <= max.x && min.y <= max.y {
                [span(min.x / width, max.x / width), span(min.y / height, max.y / height)]
            } else {
                tiles.grid.cells_in(min.into(), max.into())
            };
        let [own_columns, own_rows] = tiles.cells.ranges();
        let within =
            |wanted: Range<i32>, own: Range<i32>| wanted.start.max(own.start)..wanted.end.min(own.end);
        [within(columns, own_columns), within(rows, own_rows)]
    }

    /// A name for a tile of this map that outlasts an edit of its tilesets.
    pub fn name_tile(&self, tile: TileRef) -> Option<NamedTile> {
        self.layout.art.name_tile(tile)
    }

    fn to_layer(self, layer: &Layer, point: Vec2) -> Vec2 {
        let from_origin = point - self.origin;
        vec2(from_origin.x / self.scale, from_origin.y / self.scale) - layer.offset.into()
    }

    fn center(&self, layer: &Layer, tiles: &TileLayer, cell: Cell) -> Vec2 {
        self.origin + (Vec2::from(tiles.grid.center(cell)) + layer.offset.into()) * self.scale
    }

    /// See [`Terrain::any_along`](super::Terrain::any_along).
    pub(super) fn any_along(
        &self,
        start: Bounds,
        travel: Vec2,
        mut test: impl FnMut(&Piece<'a>) -> bool,
    ) -> (bool, u32) {
        let mut work = units::SOLID;
        let whole = self.layout.bounds;
        let whole = Bounds { min: whole.min * self.scale, max: whole.max * self.scale }.moved(self.origin);
        let Some([enters, leaves]) = start.shares_within(travel, whole) else { return (false, work) };
        if self.scale == 0.0 {
            return (false, work);
        }
        let start = start.moved(travel * enters);
        let travel = travel * (leaves - enters);
        for &(index, overhang) in &self.layout.solid_layers {
            let layer = &self.level().layers[index];
            let Some(tiles) = layer.tiles() else { continue };
            let cell_side = tiles.grid.cell_size[0].min(tiles.grid.cell_size[1]);
            let stretch = (STRETCH * cell_side + 2.0 * overhang) * self.scale + start.size().length();
            let count = (travel.length() / stretch) as u32 + 1;
            let part = travel * (1.0 / f64::from(count));
            for number in 0..count {
                let swept = start.moved(part * f64::from(number)).swept(part);
                let bounds =
                    Bounds { min: self.to_layer(layer, swept.min), max: self.to_layer(layer, swept.max) };
                let [columns, rows] = Self::cells_in(tiles, bounds, overhang);
                let lookup = 2 * units::BOX + (self.changed.len() + 1).ilog2();
                let cells = (columns.len() * rows.len()) as u32;
                work = work.saturating_add(cells.saturating_mul(lookup).saturating_add(units::SEARCH));
                for cell in rows.flat_map(|row| columns.clone().map(move |column| [column, row])) {
                    if u64::from(work) > MAX_WORK
                        || self.is_solid(index, tiles, cell)
                            && self.any_in_cell(MapSpot { layer: index, cell }, &mut work, &mut test)
                    {
                        return (true, work.min(MAX_WORK as u32 + 1));
                    }
                }
                if u64::from(work) > MAX_WORK {
                    return (false, MAX_WORK as u32 + 1);
                }
            }
        }
        (self.any_object_along(start, travel, &mut work, &mut test), work)
    }

    /// See [`Terrain::is_clear`](super::Terrain::is_clear).
    pub(super) fn is_clear(&self, bounds: Bounds) -> (bool, u32) {
        let mut work = 0;
        if self.scale == 0.0 {
            return (false, work);
        }
        for &(index, overhang) in &self.layout.solid_layers {
            let layer = &self.level().layers[index];
            let Some(tiles) = layer.tiles() else { continue };
            let own = Bounds { min: self.to_layer(layer, bounds.min), max: self.to_layer(layer, bounds.max) };
            let [columns, rows] = Self::cells_in(tiles, own, overhang);
            if columns.len() * rows.len() > FEW_CELLS {
                return (false, work);
            }
            work += units::SEARCH + (columns.len() * rows.len()) as u32 * units::BOX;
            for row in rows {
                if columns.clone().any(|column| self.is_solid(index, tiles, [column, row])) {
                    return (false, work);
                }
            }
        }
        (!self.any_object_along(bounds, Vec2::ZERO, &mut work, &mut |_| true), work)
    }

    #[inline(always)]
    fn is_solid(&self, layer: usize, tiles: &TileLayer, cell: Cell) -> bool {
        let tile = self.tile(&self.level().layers[layer], tiles, cell);
        tile != TileRef::default() && self.layout.solid_tile(layer, tile).is_some()
    }

    fn any_in_cell(&self, spot: MapSpot, work: &mut u32, test: &mut impl FnMut(&Piece<'a>) -> bool) -> bool {
        self.pieces_in(spot).any(|piece| {
            *work += 2 * units::SOLID + units::LOOKUP;
            test(&piece)
        })
    }

    /// A solid tile's collision shapes, or else its whole cell.
    fn pieces_in(&self, spot: MapSpot) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        let layer = &self.level().layers[spot.layer];
        let found = layer.tiles().and_then(|tiles| {
            let tile = self.tile(layer, tiles, spot.cell);
            let solid = self.layout.solid_tile(spot.layer, tile)?;
            let center = self.center(layer, tiles, spot.cell);
            if solid.shapes.is_empty() {
                let whole = std::slice::from_ref(self.layout.cell_shape(spot.layer));
                return Some((whole, center, [Vec2::RIGHT, Vec2::DOWN], solid.is_one_way));
            }
            let frame = TileFrame::of(solid.tileset, solid.tileset.size_of(solid.id), &tiles.grid, tile);
            Some((solid.shapes, center + frame.center * self.scale, frame.axes(), solid.is_one_way))
        });
        let scale = self.scale;
        found.into_iter().flat_map(move |(shapes, origin, axes, is_one_way)| {
            let axes = axes.map(|axis| axis * scale);
            shapes.iter().map(move |shape| Piece {
                form: shape.placed(origin, axes),
                is_one_way,
                spot: Some(spot),
            })
        })
    }

    fn any_object_along(
        &self,
        start: Bounds,
        travel: Vec2,
        work: &mut u32,
        test: &mut impl FnMut(&Piece<'a>) -> bool,
    ) -> bool {
        let Some(objects) = self.layout.solid_objects() else { return false };
        let shrink = 1.0 / self.scale;
        let solid = Solid::upright((start.center() - self.origin) * shrink, start.size() * (0.5 * shrink));
        let mut near = Vec::new();
        objects.tree.along(
            SweptRegion { solid, travel: travel * shrink },
            None,
            |_, _| {},
            |number| {
                near.push(number);
                1.0
            },
        );
        near.sort_unstable();
        *work += near.len() as u32 * (units::INDEXING + units::SOLID) + units::INDEXING;
        near.into_iter().any(|number| {
            let (object, shape) = &objects.shapes[number];
            let object = &self.level().objects[*object];
            let form = shape.placed(self.origin, [Vec2::RIGHT * self.scale, Vec2::DOWN * self.scale]);
            let is_one_way = self.layout.solid_object(object);
            self.spawn_of(object).is_none()
                && is_one_way.is_some_and(|is_one_way| test(&Piece { form, is_one_way, spot: None }))
        })
    }

    pub(super) fn is_seam(&self, piece: &Piece, normal: Vec2) -> bool {
        let Some(MapSpot { layer: index, cell }) = piece.spot else { return false };
        let layer = &self.level().layers[index];
        let Some(tiles) = layer.tiles().filter(|tiles| tiles.grid.orientation == Orientation::Orthogonal)
        else {
            return false;
        };
        let half = Vec2::from(tiles.grid.cell_size) * (0.5 * self.scale);
        let bounds_of = |cell| Bounds::around(self.center(layer, tiles, cell), half);
        let Some(step) = piece.side_towards(normal, bounds_of(cell)) else { return false };
        let beside = [cell[0] + step[0], cell[1] + step[1]];
        let fills = |other: Piece| match other.form {
            Form::Solid(solid) => {
                !other.is_one_way && solid.bounds().grown(half * 1e-6).holds(bounds_of(beside))
            }
            Form::Polygon(_) => false,
        };
        self.pieces_in(MapSpot { layer: index, cell: beside }).take(4).any(fills)
    }
}
