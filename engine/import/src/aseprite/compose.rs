//! Draws the frames of a sprite from its layers, as Aseprite exports them.

use std::collections::{BTreeMap, btree_map::Entry};

use super::{
    blend::{BlendMode, Rgba, times},
    bytes::{AsepriteError, Result},
    chunks::{Cel, CelData, LayerKind, Palette, SpriteFile, SpriteFrame, SpriteLayer},
};
use crate::limits::{MAX_SPRITE_PIXELS, MAX_SPRITE_WORK};

/// The work of visiting a cel, however small.
const CEL_WORK: usize = 512;

/// Rows of pixels.
struct Canvas {
    size: [usize; 2],
    pixels: Vec<Rgba>,
}

impl Canvas {
    fn clear(size: [usize; 2]) -> Self {
        Self { size, pixels: vec![[0; 4]; size[0] * size[1]] }
    }

    fn draw(&mut self, source: &Self, position: [i16; 2], mode: BlendMode, opacity: u8) {
        let [left, top] = position.map(isize::from);
        let shown = |start: isize, axis: usize| {
            start.max(0)..(start + source.size[axis] as isize).min(self.size[axis] as isize)
        };
        let columns = shown(left, 0);
        for y in shown(top, 1) {
            for x in columns.clone() {
                let back = &mut self.pixels[y as usize * self.size[0] + x as usize];
                let pixel = source.pixels[(y - top) as usize * source.size[0] + (x - left) as usize];
                *back = mode.blend(*back, pixel, opacity);
            }
        }
    }
}

pub(super) struct Composer<'a> {
    file: &'a SpriteFile<'a>,
    palette: Palette,
    /// The unpacked pixels of each tileset that has been used.
    tilesets: BTreeMap<u32, Vec<u8>>,
}

impl<'a> Composer<'a> {
    pub(super) fn new(file: &'a SpriteFile<'a>) -> Self {
        Self { file, palette: [[0; 4]; 256], tilesets: BTreeMap::new() }
    }

    /// The pixels that drawing every frame would unpack or blend. It refuses a file that would take too long.
    pub(super) fn work(file: &SpriteFile) -> Result<usize> {
        let area = |sides: &[usize]| sides.iter().fold(1, |area: usize, side| area.saturating_mul(*side));
        let tileset_areas =
            file.tilesets.values().map(|it| area(&[it.count, it.tile_size[0], it.tile_size[1]]));
        let mut areas: Vec<usize> = tileset_areas.collect();
        let is_apart = |layer: &&SpriteLayer| file.blends_groups && layer.kind == LayerKind::Group;
        let groups = file.layers.iter().filter(is_apart).count();
        let deepest = file.layers.iter().filter(is_apart).map(|layer| layer.depth + 1).max().unwrap_or(0);
        areas.push(area(&[deepest, file.size[0], file.size[1]]));
        for (&layer, cel) in file.frames.iter().flat_map(|frame| &frame.cels) {
            if file.layers[layer].is_shown {
                let tile = match file.layers[layer].kind {
                    LayerKind::Tiles(id) => {
                        file.tilesets.get(&id).map_or([1; 2], |tileset| tileset.tile_size)
                    }
                    _ => [1; 2],
                };
                areas.push(area(&[cel.size[0], cel.size[1], tile[0].max(1), tile[1].max(1)]));
            }
        }
        if areas.iter().any(|area| *area > MAX_SPRITE_PIXELS) {
            return Err(AsepriteError::TooLarge);
        }
        let of_groups = area(&[groups, file.frames.len(), file.size[0] * file.size[1] + CEL_WORK]);
        let work = areas.iter().fold(of_groups, |work, area| work.saturating_add(area + CEL_WORK));
        if work > MAX_SPRITE_WORK { Err(AsepriteError::TooMuchWork) } else { Ok(work) }
    }

    /// Frames must be drawn in order, as each may change the palette.
    pub(super) fn frame(&mut self, frame: &SpriteFrame) -> Result<Vec<Rgba>> {
        for &(index, color) in &frame.colors {
            self.palette[usize::from(index)] = color;
        }
        let layers = &self.file.layers;
        let mut cels: Vec<_> = frame.cels.iter().filter(|(layer, _)| layers[**layer].is_shown).collect();
        cels.sort_by_key(|(layer, cel)| (**layer as isize + isize::from(cel.z_index), cel.z_index));
        let mut by_group = BTreeMap::<Option<usize>, Vec<Part>>::new();
        for (&index, cel) in cels {
            let mut part = Part::Cel(index, *cel);
            let mut group = if self.file.blends_groups { layers[index].parent } else { None };
            // A group takes the place of its hindmost cel.
            loop {
                let parts = by_group.entry(group).or_default();
                parts.push(part);
                let Some(index) = group else { break };
                if parts.len() > 1 {
                    break;
                }
                part = Part::Group(index);
                group = layers[index].parent;
            }
        }
        Ok(self.group(None, &by_group)?.pixels)
    }

    fn group(
        &mut self,
        group: Option<usize>,
        by_group: &BTreeMap<Option<usize>, Vec<Part>>,
    ) -> Result<Canvas> {
        let mut canvas = Canvas::clear(self.file.size);
        for part in by_group.get(&group).into_iter().flatten() {
            match *part {
                Part::Group(index) => {
                    let layer = &self.file.layers[index];
                    canvas.draw(&self.group(Some(index), by_group)?, [0; 2], layer.mode, layer.opacity);
                }
                Part::Cel(index, cel) => {
                    let layer = &self.file.layers[index];
                    let opacity = times(cel.opacity.into(), layer.opacity.into()) as u8;
                    canvas.draw(&self.cel(&cel, layer)?, cel.position, layer.mode, opacity);
                }
            }
        }
        Ok(canvas)
    }

    fn color(&self, pixel: &[u8], layer: &SpriteLayer) -> Rgba {
        match *pixel {
            [r, g, b, a] => [r, g, b, a],
            [grey, a] => [grey, grey, grey, a],
            [index] if index != self.file.transparent_index || layer.is_background => {
                self.palette[usize::from(index)]
            }
            _ => [0; 4],
        }
    }

    fn cel(&mut self, cel: &Cel, layer: &SpriteLayer) -> Result<Canvas> {
        let length = cel.size[0] * cel.size[1] * self.file.pixel_bytes;
        let bytes = match (cel.data, layer.kind) {
            (CelData::Raw(mut bytes), _) => bytes.take(length)?.0.to_vec(),
            (CelData::Packed(bytes), _) => bytes.inflate(length)?,
            (CelData::Tiles(bytes, masks), LayerKind::Tiles(tileset)) => {
                let tiles = bytes.inflate(cel.size[0] * cel.size[1] * 4)?;
                return self.tile_map(&tiles, cel.size, masks, tileset, layer);
            }
            (CelData::Tiles(..), _) => return Err(AsepriteError::Damaged("a tile map has no tileset")),
        };
        let pixels =
            bytes.chunks_exact(self.file.pixel_bytes).map(|pixel| self.color(pixel, layer)).collect();
        Ok(Canvas { size: cel.size, pixels })
    }

    fn tile_map(
        &mut self,
        tiles: &[u8],
        count: [usize; 2],
        [id_mask, flip_x, flip_y, flip_diagonal]: [u32; 4],
        tileset_id: u32,
        layer: &SpriteLayer,
    ) -> Result<Canvas> {
        let pixel_bytes = self.file.pixel_bytes;
        let tileset =
            self.file.tilesets.get(&tileset_id).ok_or(AsepriteError::Damaged("a tile map has no tileset"))?;
        let [width, height] = tileset.tile_size;
        if let Entry::Vacant(entry) = self.tilesets.entry(tileset_id) {
            let elsewhere = || AsepriteError::Unsupported("a tileset that is kept in another file".into());
            let pixels = tileset
                .pixels
                .ok_or_else(elsewhere)?
                .inflate(tileset.count * width * height * pixel_bytes)?;
            entry.insert(pixels);
        }
        let pixels = &self.tilesets[&tileset_id];
        let mut canvas = Canvas::clear([count[0] * width, count[1] * height]);
        for (index, pixel) in canvas.pixels.iter_mut().enumerate() {
            let column = index % canvas.size[0];
            let row = index / canvas.size[0];
            let tile = u32::from_le_bytes(tiles.as_chunks().0[row / height * count[0] + column / width]);
            let mut x = if tile & flip_x == 0 { column % width } else { width - 1 - column % width };
            let mut y = if tile & flip_y == 0 { row % height } else { height - 1 - row % height };
            if tile & flip_diagonal != 0 {
                std::mem::swap(&mut x, &mut y);
            }
            let id = (tile & id_mask) as usize;
            if id < tileset.count && x < width && y < height {
                *pixel = self
                    .color(&pixels[((id * height + y) * width + x) * pixel_bytes..][..pixel_bytes], layer);
            }
        }
        Ok(canvas)
    }
}

/// Something to draw, with the index of its layer.
#[derive(Clone, Copy)]
enum Part<'a> {
    Cel(usize, Cel<'a>),
    Group(usize),
}
