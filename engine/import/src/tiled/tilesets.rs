//! The tilesets of a map or a world. Each file numbers their tiles in its own way, and here they get one numbering.

use super::{element::Element, properties, shape, sources::Sources};
use crate::{
    error::{ImportError, quoted},
    limits::{MAX_SIDE, MAX_TILES, MAX_TILESETS},
    map::{Grid, Point, TileInfo, TilePicture, TileRef, TileSheet, Tileset, locate},
};

const ALIGNMENTS: [(&str, Option<Point>); 10] = [
    ("unspecified", None),
    ("topleft", Some([0.0, 0.0])),
    ("top", Some([0.5, 0.0])),
    ("topright", Some([1.0, 0.0])),
    ("left", Some([0.0, 0.5])),
    ("center", Some([0.5, 0.5])),
    ("right", Some([1.0, 0.5])),
    ("bottomleft", Some([0.0, 1.0])),
    ("bottom", Some([0.5, 1.0])),
    ("bottomright", Some([1.0, 1.0])),
];

#[derive(Default)]
pub(super) struct Tilesets {
    list: Vec<Tileset>,
    /// For each, its file if it has one, and the point by which its tiles are placed as objects.
    origins: Vec<(Option<String>, Option<Point>)>,
}

/// How one map or template numbers tiles: each tileset's first, with its index among all. They rise.
pub(super) struct Numbering(Vec<(u32, usize)>);

impl Tilesets {
    /// Reads the tilesets that a map or a template lists, unless another file has.
    pub(super) fn add_those_of(
        &mut self,
        root: &Element,
        sources: &mut Sources,
    ) -> Result<Numbering, ImportError> {
        let mut firsts = Vec::new();
        for element in root.all("tileset") {
            let first = element.required("firstgid")?;
            if first < firsts.last().map_or(1, |(earlier, _)| *earlier) {
                return Err(element.wrong("firstgid", "past that of the tileset before"));
            }
            firsts.push((first, self.add(element, sources)?));
        }
        Ok(Numbering(firsts))
    }

    /// A tile that `at` has written, in the one numbering.
    pub(super) fn renumber(
        &self,
        tile: TileRef,
        numbering: &Numbering,
        at: &Element,
    ) -> Result<TileRef, ImportError> {
        let number = tile.number();
        if number == 0 {
            return Ok(TileRef(0));
        }
        let Some(&(first, index)) =
            numbering.0[..numbering.0.partition_point(|(first, _)| *first <= number)].last()
        else {
            return Err(at.error(format!("the tile {number} is in none of this file's tilesets")));
        };
        let tileset = &self.list[index];
        let id = number - first;
        // A sheet's picture may have grown since its tileset was saved, so the picture decides.
        if id >= MAX_TILES || tileset.sheet.is_none() && !tileset.has(id) {
            return Err(at.error(format!("the tileset {} has no tile {id}", quoted(&tileset.name))));
        }
        Ok(TileRef((tileset.first + id) | tile.flags()))
    }

    /// A renumbered tile's tileset, its id there, and the point by which it is placed as an object.
    pub(super) fn find(&self, tile: TileRef) -> Option<(&Tileset, u32, Option<Point>)> {
        let (index, id) = locate(&self.list, tile)?;
        Some((&self.list[index], id, self.origins[index].1))
    }

    pub(super) fn into_list(self) -> Vec<Tileset> {
        self.list
    }

    fn add(&mut self, element: &Element, sources: &mut Sources) -> Result<usize, ImportError> {
        let path =
            if element.get("source").is_some() { Some(sources.find(element, "source")?) } else { None };
        if let Some(index) = self.origins.iter().position(|(known, _)| known.is_some() && *known == path) {
            return Ok(index);
        }
        if self.list.len() == MAX_TILESETS {
            return Err(element.error(format!("this map is over the limit of {MAX_TILESETS} tilesets")));
        }
        let first = 1 + self.list.len() as u32 * MAX_TILES;
        let external = path.as_ref().map(|path| sources.open(path, "tileset")).transpose()?;
        let element = external.as_ref().unwrap_or(element);
        self.list.push(read(element, first, sources)?);
        self.origins.push((path, element.choice("objectalignment", None, &ALIGNMENTS)?));
        Ok(self.list.len() - 1)
    }
}

/// A width and a height in pixels.
pub(super) fn sides(element: &Element, names: [&str; 2]) -> Result<Point, ImportError> {
    let side = |name| match element.required(name)? {
        side @ 1..=MAX_SIDE => Ok(f64::from(side)),
        _ => Err(element.wrong(name, &format!("from 1 to {MAX_SIDE}"))),
    };
    Ok([side(names[0])?, side(names[1])?])
}

fn read(element: &Element, first: u32, sources: &mut Sources) -> Result<Tileset, ImportError> {
    let mut tileset = Tileset {
        name: element.string("name"),
        first,
        tile_size: [1.0; 2],
        offset: element.child("tileoffset").map_or(Ok([0.0; 2]), |offset| offset.pair(["x", "y"], 0.0))?,
        fills_cell: element.choice("tilerendersize", false, &[("tile", false), ("grid", true)])?,
        keeps_proportions: element.choice(
            "fillmode",
            false,
            &[("stretch", false), ("preserve-aspect-fit", true)],
        )?,
        ..Tileset::default()
    };
    if let Some(image) = element.child("image") {
        tileset.tile_size = sides(element, ["tilewidth", "tileheight"])?;
        let margin = element.whole("margin")?.unwrap_or(0).min(MAX_SIDE);
        let spacing = element.whole("spacing")?.unwrap_or(0).min(MAX_SIDE);
        let picture = image.pair(["width", "height"], 0.0)?;
        let fitting = |axis: usize| {
            let pitch = tileset.tile_size[axis] + f64::from(spacing);
            ((picture[axis] - f64::from(margin) + f64::from(spacing)) / pitch) as u32
        };
        tileset.count =
            Some(element.whole("tilecount")?.unwrap_or(fitting(0).saturating_mul(fitting(1))).min(MAX_TILES));
        tileset.sheet = Some(TileSheet { picture: sources.picture(image)?, margin, spacing, columns: None });
    } else {
        tileset.tile_size = element.pair(["tilewidth", "tileheight"], 1.0)?.map(|side| side.max(1.0));
    }
    for tile in element.all("tile") {
        let info = read_tile(tile, tileset.tile_size, sources)?;
        let id = tile.required("id")?;
        if id >= MAX_TILES {
            return Err(tile.wrong("id", &format!("below {MAX_TILES}")));
        }
        if tileset.sheet.is_some() || info.picture.is_some() {
            tileset.tiles.insert(id, info);
        }
    }
    Ok(tileset)
}

fn read_tile(tile: &Element, usual_size: Point, sources: &mut Sources) -> Result<TileInfo, ImportError> {
    let mut info =
        TileInfo { class: tile.class(), properties: properties::read(tile)?, ..TileInfo::default() };
    if let Some(image) = tile.child("image") {
        let mut picture = TilePicture { picture: sources.picture(image)?, crop: None };
        let mut size =
            if image.get("width").is_some() { sides(image, ["width", "height"])? } else { usual_size };
        if tile.get("width").is_some() {
            size = sides(tile, ["width", "height"])?;
            let [x, y] = tile.pair(["x", "y"], 0.0)?;
            picture.crop = Some([x, y, size[0], size[1]].map(|side| side as u32));
        }
        info.picture = Some(picture);
        info.size = Some(size);
    }
    for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
        let shape = shape::read(object, &Grid::square(1.0), [0.0; 2], sources.allowance)?;
        info.pieces.extend(shape.pieces.ok_or_else(|| object.error("this collision shape crosses itself"))?);
    }
    let mut end = 0;
    for frame in tile.all("animation").flat_map(|animation| &animation.children) {
        end += u64::from(frame.required("duration")?);
        info.animation.push((frame.required("tileid")?, end));
    }
    Ok(info)
}
