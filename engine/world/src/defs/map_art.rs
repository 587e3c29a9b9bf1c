//! A map's file with its pictures, and what follows from those alone. Every definition that names the file shares it.

use std::sync::{Arc, OnceLock};

use coinop_draw::{Cell, ImageId};
use coinop_import::{
    Grid, ImportError, Level, MapFile, ObjectShape, Orientation, Point, TileRef, Tileset, digest,
};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::{
    math::{Vec2, vec2},
    spatial::{BoxTree, Convex},
};

/// A tile as a snapshot keeps it, which stays the same when a tileset is added or grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedTile {
    /// A hash of the tileset's name.
    tileset: u64,
    /// Its id there, and its flips.
    tile: u32,
}

#[derive(Debug)]
pub(crate) struct MapArt {
    pub file: Arc<MapFile>,
    /// Each of the file's pictures, with its size.
    pub pictures: Vec<(ImageId, [f32; 2])>,
    /// The collision shapes of each tile that has some, by its number, about the centre of its picture.
    shapes: FxHashMap<u32, Vec<Convex>>,
    tileset_keys: Vec<u64>,
    /// For each level.
    objects: Vec<OnceLock<ObjectShapes>>,
    object_digests: Vec<OnceLock<u64>>,
}

/// The convex pieces of all of a level's objects.
#[derive(Debug)]
pub(crate) struct ObjectShapes {
    /// Each after the index of its object.
    pub shapes: Vec<(usize, Convex)>,
    pub tree: BoxTree,
}

/// Where a tile's picture lies in its cell.
pub(crate) struct TileFrame {
    /// From the cell's centre.
    pub center: Vec2,
    /// Negative where it is mirrored.
    pub scale: Vec2,
    /// In degrees. It is turned after it is mirrored.
    pub angle: f64,
}

impl TileFrame {
    #[inline]
    pub(crate) fn of(tileset: &Tileset, picture: Point, grid: &Grid, tile: TileRef) -> Self {
        let [width, height] = if tileset.fills_cell { grid.cell_size } else { picture };
        let [x, y] = tileset.scale_within(picture, [width, height]);
        let offset = vec2(tileset.offset[0] * x, tileset.offset[1] * y);
        let mut center = Vec2::from(grid.anchor()) + vec2(width, -height) * 0.5 + offset;
        let mut flips = [tile.has(TileRef::FLIP_X), tile.has(TileRef::FLIP_Y)];
        let mut angle = 0.0;
        if matches!(grid.orientation, Orientation::Hexagonal(_)) {
            angle += if tile.has(TileRef::FLIP_DIAGONAL) { 60.0 } else { 0.0 };
            angle += if tile.has(TileRef::TURN_120) { 120.0 } else { 0.0 };
        } else if tile.has(TileRef::FLIP_DIAGONAL) {
            angle = 90.0;
            flips = [flips[1], !flips[0]];
            // Its bottom left corner stays where it was.
            center += vec2(1.0, 1.0) * ((height - width) / 2.0);
        }
        Self { center, scale: vec2(if flips[0] { -x } else { x }, if flips[1] { -y } else { y }), angle }
    }

    /// Where a pixel across the picture, and one down it, go.
    pub(crate) fn axes(&self) -> [Vec2; 2] {
        let across = Vec2::towards(self.angle);
        [across * self.scale.x, across.across() * self.scale.y]
    }
}

impl MapArt {
    pub(crate) fn new(file: Arc<MapFile>, pictures: Vec<(ImageId, [f32; 2])>) -> Result<Self, ImportError> {
        let mut shapes = FxHashMap::default();
        for tileset in &file.tilesets {
            for (&id, tile) in tileset.tiles.iter().filter(|(_, tile)| !tile.pieces.is_empty()) {
                let middle = Vec2::from(tileset.size_of(id)) * 0.5;
                let shape =
                    |piece: &Vec<Point>| Convex::of(piece.iter().map(|&point| Vec2::from(point) - middle));
                shapes.insert(tileset.first + id, tile.pieces.iter().map(shape).collect());
            }
        }
        let key = |(index, tileset): (usize, &Tileset)| {
            let namesakes = file.tilesets[..index].iter().filter(|other| other.name == tileset.name).count();
            digest(&(&tileset.name, namesakes))
        };
        let art = Self {
            pictures,
            shapes,
            tileset_keys: file.tilesets.iter().enumerate().map(key).collect(),
            objects: file.levels.iter().map(|_| OnceLock::new()).collect(),
            object_digests: file.levels.iter().map(|_| OnceLock::new()).collect(),
            file,
        };
        art.file.levels.iter().try_for_each(|level| art.check_tiles(level))?;
        Ok(art)
    }

    /// Refuses a tile that lies outside its picture.
    fn check_tiles(&self, level: &Level) -> Result<(), ImportError> {
        let mut checked = FxHashSet::default();
        let mut check = |tile: TileRef, line: u32| {
            let Some((index, id)) = self.file.locate(tile) else { return Ok(()) };
            let tileset = &self.file.tilesets[index];
            if tileset.is_int_grid || !checked.insert(tile.number()) {
                return Ok(());
            }
            let frames =
                tileset.tiles.get(&id).into_iter().flat_map(|tile| &tile.animation).map(|frame| frame.0);
            let Some(missing) = frames.chain([id]).find(|id| self.look(tileset, *id).is_none()) else {
                return Ok(());
            };
            let message = format!(
                "the picture of the tileset `{}` has no tile {missing}; has it shrunk?",
                tileset.name
            );
            Err(ImportError::new(&level.file, line, message))
        };
        for layer in &level.layers {
            let Some(tiles) = layer.tiles() else { continue };
            let placed = tiles.placed.iter().flatten().map(|placed| placed.tile);
            for tile in tiles.cells.tiles().chunk_by(|a, b| a == b).map(|alike| alike[0]).chain(placed) {
                check(tile, layer.line)?;
            }
        }
        for object in &level.objects {
            if let ObjectShape::Tile(tile) = object.shape {
                check(tile, object.line)?;
            }
        }
        Ok(())
    }

    /// A tile's picture, its part of that, and its size.
    #[inline]
    pub(crate) fn look(&self, tileset: &Tileset, id: u32) -> Option<(ImageId, Cell, Point)> {
        let (picture, crop) = match tileset.sheet {
            Some(sheet) => {
                let [width, height] = tileset.tile_size.map(|side| side as u32);
                let whole = self.pictures[sheet.picture].1[0] as u32;
                let fitting = (whole + sheet.spacing).saturating_sub(sheet.margin) / (width + sheet.spacing);
                let columns = sheet.columns.unwrap_or(fitting);
                let start =
                    |line: u32, side: u32| line.checked_mul(side + sheet.spacing)?.checked_add(sheet.margin);
                let left = start(id.checked_rem(columns)?, width)?;
                (sheet.picture, Some([left, start(id / columns, height)?, width, height]))
            }
            None => tileset.tiles.get(&id)?.picture.map(|it| (it.picture, it.crop))?,
        };
        let (image, whole) = self.pictures[picture];
        let Some([left, top, width, height]) = crop else {
            return Some((image, Cell::WHOLE, whole.map(f64::from)));
        };
        // LDtk counts a tile that hangs over the edge of its picture, and draws the part that there is.
        let fits = (left as f32) < whole[0] && (top as f32) < whole[1];
        let cell = Cell::of_pixels([left as u16, top as u16], [width as u16, height as u16]);
        fits.then_some((image, cell, [width, height].map(f64::from)))
    }

    #[inline]
    pub(crate) fn shapes_of(&self, tile: TileRef) -> &[Convex] {
        self.shapes.get(&tile.number()).map_or(&[], Vec::as_slice)
    }

    /// How far a tile's picture may reach beyond its cell.
    pub(crate) fn picture_overhang(&self, grid: &Grid) -> f64 {
        let reach = |tileset: &Tileset| {
            let pictures =
                tileset.tiles.values().filter_map(|tile| tile.picture.filter(|it| it.crop.is_none()));
            let sizes = pictures.map(|it| self.pictures[it.picture].1.map(f64::from));
            let stated = tileset.tiles.values().filter_map(|tile| tile.size).chain([tileset.tile_size]);
            let longest = sizes.chain(stated).flatten().fold(0.0, f64::max);
            overhang(tileset, grid, longest, 0.0)
        };
        self.file.tilesets.iter().map(reach).fold(0.0, f64::max)
    }

    /// The same for its collision shapes.
    pub(crate) fn shape_overhang(&self, grid: &Grid) -> f64 {
        let reach = |(&number, shapes): (&u32, &Vec<Convex>)| {
            let (index, id) = self.file.locate(TileRef(number))?;
            let tileset = &self.file.tilesets[index];
            let size = Vec2::from(tileset.size_of(id));
            let beyond = shapes.iter().map(|shape| shape.center.abs() + shape.half - size * 0.5);
            let beyond = beyond.fold(0.0_f64, |most, beyond| most.max(beyond.x).max(beyond.y));
            Some(overhang(tileset, grid, size.x.max(size.y), beyond))
        };
        self.shapes.iter().filter_map(reach).fold(0.0, f64::max)
    }

    pub(crate) fn object_shapes(&self, level: usize) -> &ObjectShapes {
        self.objects[level].get_or_init(|| {
            let mut shapes = Vec::new();
            let mut tree = BoxTree::default();
            for (index, object) in self.file.levels[level].objects.iter().enumerate() {
                for piece in object.pieces.iter().flatten() {
                    let shape = Convex::of(piece.iter().copied().map(Vec2::from));
                    tree.add(
                        shapes.len(),
                        shape.placed(Vec2::ZERO, [Vec2::RIGHT, Vec2::DOWN]).bounds(),
                        None,
                    );
                    shapes.push((index, shape));
                }
            }
            if !shapes.is_empty() {
                tree.sort(|_, _| {});
            }
            ObjectShapes { shapes, tree }
        })
    }

    pub(crate) fn object_digest(&self, level: usize) -> u64 {
        *self.object_digests[level].get_or_init(|| digest(&self.file.levels[level].objects))
    }

    pub(crate) fn name_tile(&self, tile: TileRef) -> Option<NamedTile> {
        let (index, id) = self.file.locate(tile)?;
        Some(NamedTile { tileset: self.tileset_keys[index], tile: id | tile.flags() })
    }

    /// Nothing once it has gone from the file.
    pub(crate) fn tile_named(&self, named: NamedTile) -> Option<TileRef> {
        let tileset = &self.file.tilesets[self.tileset_keys.iter().position(|key| *key == named.tileset)?];
        tileset.has(TileRef(named.tile).number()).then(|| TileRef(tileset.first + named.tile))
    }
}

/// For a picture whose longer side is `longest`, and something that reaches `beyond` it.
fn overhang(tileset: &Tileset, grid: &Grid, longest: f64, beyond: f64) -> f64 {
    let [width, height] = grid.cell_size;
    let moved = tileset.offset[0].abs().max(tileset.offset[1].abs()) + beyond;
    let (drawn, scale) =
        if tileset.fills_cell { (width.max(height), width.max(height) / longest) } else { (longest, 1.0) };
    // On any other grid the picture's box is not the cell's outline.
    let within = if grid.orientation == Orientation::Orthogonal { width.min(height) } else { 0.0 };
    (drawn - within).max(0.0) + moved * scale.max(1.0)
}
