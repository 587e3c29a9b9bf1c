//! Tilesets, and the pictures that they are cut from.

use std::{collections::BTreeMap, sync::Arc};

use serde::Serialize;

use super::{cells::TileRef, grid::Point, object::Properties};

/// A picture that a map names.
#[derive(Clone, Debug)]
pub struct MapPicture {
    pub path: String,
    /// A colour that stands for no pixel.
    pub transparent: Option<[u8; 3]>,
}

#[derive(Debug, Default, Serialize)]
pub struct Tileset {
    pub name: String,
    /// The number of its tile 0 among all the file's tiles.
    pub first: u32,
    /// Of a sheet's tiles, as the file states it.
    pub count: Option<u32>,
    pub tile_size: Point,
    /// Moves each tile's picture and shapes.
    pub offset: Point,
    /// A tile is as large as a cell, whatever its picture.
    pub fills_cell: bool,
    /// A picture that is resized keeps its proportions.
    pub keeps_proportions: bool,
    /// Whether its tiles are the values of an IntGrid layer, whose name it has.
    pub is_int_grid: bool,
    /// The tiles of which there is more to say than their place in the sheet.
    #[serde(serialize_with = "visible_to_rules")]
    pub tiles: BTreeMap<u32, TileInfo>,
    #[serde(skip)]
    pub sheet: Option<TileSheet>,
}

#[derive(Clone, Copy, Debug)]
pub struct TileSheet {
    /// Among the file's pictures.
    pub picture: usize,
    pub margin: u32,
    pub spacing: u32,
    /// Nothing where the picture's width decides.
    pub columns: Option<u32>,
}

#[derive(Debug, Default, Serialize)]
pub struct TileInfo {
    /// Also the name of an IntGrid value.
    pub class: String,
    /// LDtk's enum values for a tile, or the group of an IntGrid value.
    pub tags: Vec<Arc<str>>,
    pub properties: Properties,
    /// Of a tile in a collection of pictures, as the file states it.
    pub size: Option<Point>,
    /// Its collision shapes as convex pieces, or pairs of points, from its picture's top left.
    pub pieces: Vec<Vec<Point>>,
    #[serde(skip)]
    pub picture: Option<TilePicture>,
    /// Fills the cell of an IntGrid value.
    #[serde(skip)]
    pub color: Option<[u8; 4]>,
    /// Each frame's tile, and the millisecond at which it ends.
    #[serde(skip)]
    pub animation: Vec<(u32, u64)>,
}

#[derive(Clone, Copy, Debug)]
pub struct TilePicture {
    pub picture: usize,
    /// Left, top, width and height.
    pub crop: Option<[u32; 4]>,
}

/// Leaves out the tiles that are listed only for their animation.
fn visible_to_rules<S: serde::Serializer>(
    tiles: &BTreeMap<u32, TileInfo>,
    out: S,
) -> Result<S::Ok, S::Error> {
    let says_more = |tile: &TileInfo| {
        let is_named = !tile.class.is_empty() || !tile.tags.is_empty() || !tile.properties.is_empty();
        is_named || tile.size.is_some() || tile.color.is_some() || !tile.pieces.is_empty()
    };
    out.collect_map(tiles.iter().filter(|(_, tile)| says_more(tile)))
}

impl Tileset {
    pub fn has(&self, id: u32) -> bool {
        match self.sheet {
            Some(_) => self.count.is_some_and(|count| id < count),
            None => self.tiles.contains_key(&id),
        }
    }

    /// A tile also answers to its tags, and an IntGrid value to its number.
    pub fn has_class(&self, id: u32, class: &str) -> bool {
        let Some(tile) = self.tiles.get(&id) else { return false };
        let is_number = self.is_int_grid && class.parse() == Ok(id);
        tile.class == class || tile.tags.iter().any(|tag| &**tag == class) || is_number
    }

    /// Of a tile's picture, as the rules see it.
    pub fn size_of(&self, id: u32) -> Point {
        self.tiles.get(&id).and_then(|tile| tile.size).unwrap_or(self.tile_size)
    }

    /// How much a tile's picture is stretched to go in a box.
    pub fn scale_within(&self, picture: Point, room: Point) -> Point {
        let scale = [0, 1].map(|axis| room[axis] / picture[axis]);
        if self.keeps_proportions { [scale[0].min(scale[1]); 2] } else { scale }
    }

    /// The tile that shows in place of one, so many seconds in.
    pub fn frame_at(&self, id: u32, seconds: f64) -> u32 {
        let frames = self.tiles.get(&id).map_or(&[][..], |tile| &tile.animation);
        let Some(&(_, length)) = frames.last() else { return id };
        let time = ((seconds * 1000.0 + 1e-3) as u64).checked_rem(length).unwrap_or(0);
        frames.get(frames.partition_point(|&(_, end)| end <= time)).unwrap_or(&frames[0]).0
    }
}

/// See [`MapFile::locate`](super::MapFile::locate).
#[inline]
pub(crate) fn locate(tilesets: &[Tileset], tile: TileRef) -> Option<(usize, u32)> {
    let number = tile.number();
    let index = tilesets.partition_point(|tileset| tileset.first <= number).checked_sub(1)?;
    Some((index, number - tilesets[index].first))
}
