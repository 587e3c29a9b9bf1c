//! A map as either editor describes it. Lengths are pixels from its top left, and angles are degrees clockwise.
//!
//! A field that only the eye sees is `#[serde(skip)]`, which keeps it out of the digest.

mod allowance;
mod cells;
mod convex;
mod grid;
mod layer;
mod object;
mod tileset;

use std::sync::OnceLock;

use serde::Serialize;

use crate::digest::digest;
pub use allowance::Allowance;
pub use cells::{Cell, Cells, TileRef};
pub use convex::is_convex;
pub use grid::{Grid, Orientation, Point, Stagger};
pub use layer::{Layer, LayerBlend, LayerContent, LayerLook, PictureLayer, PlacedTile, TileLayer};
pub use object::{Object, ObjectShape, ObjectText, Properties, Property};
pub(crate) use tileset::locate;
pub use tileset::{MapPicture, TileInfo, TilePicture, TileSheet, Tileset};

/// A Tiled map, which has one level, or a Tiled world or an LDtk project.
#[derive(Debug, Default, Serialize)]
pub struct MapFile {
    pub levels: Vec<Level>,
    /// In rising order of their first tiles.
    pub tilesets: Vec<Tileset>,
    #[serde(skip)]
    pub pictures: Vec<MapPicture>,
    #[serde(skip)]
    digest: OnceLock<u64>,
}

#[derive(Debug, Serialize)]
pub struct Level {
    /// Empty for a Tiled map by itself.
    pub name: String,
    /// The file that holds its layers.
    #[serde(skip)]
    pub file: String,
    pub size: Point,
    pub grid: Grid,
    /// Columns and rows.
    pub count: [u32; 2],
    /// Where it lies among a project's levels.
    pub position: Point,
    pub neighbours: Vec<Neighbour>,
    pub properties: Properties,
    /// From the back to the front. Groups are gone, and have passed their looks on.
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
}

#[derive(Debug, Serialize)]
pub struct Neighbour {
    pub level: String,
    /// As LDtk writes it: a point of the compass such as `n` or `se`, or `<`, `>` or `o` for below, above and
    /// overlapping.
    pub direction: String,
}

impl MapFile {
    pub(crate) fn new(levels: Vec<Level>, tilesets: Vec<Tileset>, pictures: Vec<MapPicture>) -> Self {
        Self { levels, tilesets, pictures, digest: OnceLock::new() }
    }

    /// The index of a tile's tileset, and its id there. Nothing for an empty cell.
    #[inline]
    pub fn locate(&self, tile: TileRef) -> Option<(usize, u32)> {
        locate(&self.tilesets, tile)
    }

    /// A hash of all that rules can see.
    pub fn rules_digest(&self) -> u64 {
        *self.digest.get_or_init(|| digest(self))
    }
}
