//! The chunks of an Aseprite file. Pixels stay packed until a frame is drawn.

use std::collections::BTreeMap;

use super::{
    blend::BlendMode,
    bytes::{AsepriteError, Bytes, Result},
    timing::{Direction, Slice, SliceKey, Tag},
};

use crate::limits::MAX_DEPTH;

const FILE_MARK: u16 = 0xa5e0;
const FRAME_MARK: u16 = 0xf1fa;

// The header's flags.
const HAS_LAYER_OPACITY: u32 = 1;
const BLENDS_GROUPS: u32 = 2;

// A layer's flags.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;

pub(super) type Palette = [[u8; 4]; 256];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LayerKind {
    Pixels,
    Group,
    /// With the id of its tileset.
    Tiles(u32),
}

pub(super) struct SpriteLayer {
    pub kind: LayerKind,
    /// Whether it and the groups around it show in an exported picture.
    pub is_shown: bool,
    pub is_background: bool,
    pub parent: Option<usize>,
    pub depth: usize,
    pub mode: BlendMode,
    pub opacity: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    pub position: [i16; 2],
    pub opacity: u8,
    /// Moves it past so many layers in this frame.
    pub z_index: i16,
    /// In pixels, or in tiles.
    pub size: [usize; 2],
    pub data: CelData<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum CelData<'a> {
    Raw(Bytes<'a>),
    Packed(Bytes<'a>),
    /// With the bits of a tile's id, and of its flips in x, in y and diagonally.
    Tiles(Bytes<'a>, [u32; 4]),
}

pub(super) struct SpriteTileset<'a> {
    pub count: usize,
    pub tile_size: [usize; 2],
    /// The tiles, one above another. Nothing when they are in another file.
    pub pixels: Option<Bytes<'a>>,
}

pub(super) struct SpriteFrame<'a> {
    pub milliseconds: u16,
    /// By layer.
    pub cels: BTreeMap<usize, Cel<'a>>,
    /// The colours that change from this frame on.
    pub colors: Vec<(u8, [u8; 4])>,
}

#[derive(Default)]
pub(super) struct SpriteFile<'a> {
    pub size: [usize; 2],
    /// 4 for RGBA, 2 for grey and alpha, and 1 for an index.
    pub pixel_bytes: usize,
    pub transparent_index: u8,
    /// A group is drawn by itself first, and then with its own mode and opacity.
    pub blends_groups: bool,
    pub layers: Vec<SpriteLayer>,
    pub frames: Vec<SpriteFrame<'a>>,
    pub tilesets: BTreeMap<u32, SpriteTileset<'a>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
    has_layer_opacity: bool,
    has_new_palette: bool,
}

impl<'a> SpriteFile<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Result<Self> {
        if bytes.get(4..6) != Some(&FILE_MARK.to_le_bytes()) {
            return Err(AsepriteError::NotAseprite);
        }
        let mut rest = Bytes(bytes);
        let mut header = rest.take(128)?;
        header.take(6)?;
        let frames = header.u16()?;
        let mut file = Self { size: header.size()?, ..Self::default() };
        file.pixel_bytes = match header.u16()? {
            bits @ (8 | 16 | 32) => usize::from(bits / 8),
            bits => return Err(AsepriteError::Unsupported(format!("a colour depth of {bits} bits"))),
        };
        let flags = header.u32()?;
        file.has_layer_opacity = flags & HAS_LAYER_OPACITY != 0;
        file.blends_groups = flags & BLENDS_GROUPS != 0;
        let usual_milliseconds = header.u16()?;
        header.take(8)?;
        file.transparent_index = header.u8()?;
        if frames == 0 || file.size.contains(&0) {
            return Err(AsepriteError::Damaged("it has no size, or no frames"));
        }
        for _ in 0..frames {
            let length = rest.u32()? as usize;
            file.read_frame(rest.take(length.saturating_sub(4))?, usual_milliseconds)?;
        }
        Ok(file)
    }

    fn read_frame(&mut self, mut bytes: Bytes<'a>, usual_milliseconds: u16) -> Result<()> {
        if bytes.u16()? != FRAME_MARK {
            return Err(AsepriteError::Damaged("a frame does not start where it should"));
        }
        let short_count = bytes.u16()?;
        let milliseconds =
            Some(bytes.u16()?).filter(|length| *length > 0).unwrap_or(usual_milliseconds.max(1));
        bytes.take(2)?;
        let count = Some(bytes.u32()?).filter(|count| *count > 0).unwrap_or(short_count.into());
        let mut frame = SpriteFrame { milliseconds, cels: BTreeMap::new(), colors: Vec::new() };
        for _ in 0..count {
            let length = bytes.u32()? as usize;
            let mut chunk = bytes.take(length.saturating_sub(4))?;
            match chunk.u16()? {
                kind @ (0x0004 | 0x0011) if !self.has_new_palette => old_palette(chunk, kind, &mut frame)?,
                0x2004 => self.read_layer(chunk)?,
                0x2005 => self.read_cel(chunk, &mut frame)?,
                0x2018 => self.read_tags(chunk)?,
                0x2019 => {
                    self.has_new_palette = true;
                    palette(chunk, &mut frame)?;
                }
                0x2022 => self.read_slice(chunk)?,
                0x2023 => self.read_tileset(chunk)?,
                // Colour profiles and authors' notes change no pixel of an exported picture.
                _ => {}
            }
        }
        self.frames.push(frame);
        Ok(())
    }

    fn read_layer(&mut self, mut chunk: Bytes) -> Result<()> {
        let flags = chunk.u16()?;
        let kind = chunk.u16()?;
        let depth = usize::from(chunk.u16()?);
        chunk.take(4)?;
        let mode = chunk.u16()?;
        let opacity = chunk.u8()?;
        chunk.take(3)?;
        chunk.text()?;
        let kind = match kind {
            0 => LayerKind::Pixels,
            1 => LayerKind::Group,
            2 => LayerKind::Tiles(chunk.u32()?),
            other => return Err(AsepriteError::Unsupported(format!("a layer of the type {other}"))),
        };
        let mut parent = self.layers.len().checked_sub(1);
        while let Some(layer) = parent.map(|index| &self.layers[index]).filter(|layer| layer.depth >= depth) {
            parent = layer.parent;
        }
        if depth > MAX_DEPTH || u16::try_from(self.layers.len()).is_err() {
            return Err(AsepriteError::Damaged("it has too many layers, or they nest too deeply"));
        }
        let is_background = flags & BACKGROUND != 0;
        let is_plain = is_background || kind == LayerKind::Group && !self.blends_groups;
        let unknown = || AsepriteError::Unsupported(format!("the blend mode {mode}"));
        self.layers.push(SpriteLayer {
            kind,
            is_shown: flags & (VISIBLE | REFERENCE) == VISIBLE
                && parent.is_none_or(|parent| self.layers[parent].is_shown),
            is_background,
            parent,
            depth,
            mode: BlendMode::numbered(if is_plain { 0 } else { mode }).ok_or_else(unknown)?,
            opacity: if is_plain || !self.has_layer_opacity { 255 } else { opacity },
        });
        Ok(())
    }

    fn read_cel(&self, mut chunk: Bytes<'a>, frame: &mut SpriteFrame<'a>) -> Result<()> {
        let layer = usize::from(chunk.u16()?);
        let position = [chunk.i16()?, chunk.i16()?];
        let opacity = chunk.u8()?;
        let kind = chunk.u16()?;
        let z_index = chunk.i16()?;
        chunk.take(5)?;
        if layer >= self.layers.len() {
            return Err(AsepriteError::Damaged("a cel belongs to no layer"));
        }
        let (size, data) = match kind {
            0 => (chunk.size()?, CelData::Raw(chunk)),
            1 => {
                let linked =
                    self.frames.get(usize::from(chunk.u16()?)).and_then(|frame| frame.cels.get(&layer));
                let linked =
                    linked.ok_or(AsepriteError::Damaged("a cel is linked to one that is not there"))?;
                (linked.size, linked.data)
            }
            2 => (chunk.size()?, CelData::Packed(chunk)),
            3 => {
                let size = chunk.size()?;
                let bits = chunk.u16()?;
                if bits != 32 {
                    return Err(AsepriteError::Unsupported(format!("a tile map of {bits} bits to a tile")));
                }
                let masks = [chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.u32()?];
                chunk.take(10)?;
                (size, CelData::Tiles(chunk, masks))
            }
            other => return Err(AsepriteError::Unsupported(format!("a cel of the type {other}"))),
        };
        frame.cels.insert(layer, Cel { position, opacity, z_index, size, data });
        Ok(())
    }

    fn read_tags(&mut self, mut chunk: Bytes) -> Result<()> {
        let count = chunk.u16()?;
        chunk.take(8)?;
        for _ in 0..count {
            let first = chunk.u16()?;
            let last = chunk.u16()?;
            let direction = match chunk.u8()? {
                0 => Direction::Forward,
                1 => Direction::Reverse,
                2 => Direction::PingPong,
                3 => Direction::PingPongReverse,
                other => return Err(AsepriteError::Unsupported(format!("a tag with the direction {other}"))),
            };
            let repeats = chunk.u16()?;
            chunk.take(10)?;
            self.tags.push(Tag { name: chunk.text()?, first, last, direction, repeats });
        }
        Ok(())
    }

    fn read_slice(&mut self, mut chunk: Bytes) -> Result<()> {
        let count = chunk.u32()?;
        let flags = chunk.u32()?;
        chunk.take(4)?;
        let mut slice = Slice { name: chunk.text()?, keys: Vec::new() };
        for _ in 0..count {
            let frame = chunk.u32()?;
            let corner = [chunk.i32()?, chunk.i32()?];
            let size = [chunk.u32()?, chunk.u32()?];
            let borders = if flags & 1 == 0 { None } else { Some(borders(&mut chunk, size)?) };
            slice.keys.push(SliceKey { frame, corner, size, borders });
            // A pivot.
            chunk.take((flags >> 1 & 1) as usize * 8)?;
        }
        slice.keys.sort_by_key(|key| key.frame);
        self.slices.push(slice);
        Ok(())
    }

    fn read_tileset(&mut self, mut chunk: Bytes<'a>) -> Result<()> {
        let id = chunk.u32()?;
        let flags = chunk.u32()?;
        let count = chunk.u32()? as usize;
        let tile_size = chunk.size()?;
        chunk.take(16)?;
        chunk.text()?;
        // A link to another file.
        chunk.take((flags & 1) as usize * 8)?;
        let mut pixels = None;
        if flags & 2 != 0 {
            let length = chunk.u32()?;
            pixels = Some(chunk.take(length as usize)?);
        }
        self.tilesets.insert(id, SpriteTileset { count, tile_size, pixels });
        Ok(())
    }
}

/// The file has a nine-patch's middle, from the corner of its slice.
fn borders(chunk: &mut Bytes, slice_size: [u32; 2]) -> Result<[u16; 4]> {
    let [left, top] = [chunk.i32()?, chunk.i32()?].map(i64::from);
    let [width, height] = [chunk.u32()?, chunk.u32()?].map(i64::from);
    let right = i64::from(slice_size[0]) - left - width;
    let bottom = i64::from(slice_size[1]) - top - height;
    Ok([top, right, bottom, left].map(|border| border.clamp(0, u16::MAX.into()) as u16))
}

fn palette(mut chunk: Bytes, frame: &mut SpriteFrame) -> Result<()> {
    chunk.take(4)?;
    let first = chunk.u32()?;
    let last = chunk.u32()?;
    chunk.take(8)?;
    // A pixel is one byte, so no other colour can show.
    for index in first..=last.min(255) {
        let has_name = chunk.u16()? & 1 != 0;
        frame.colors.push((index as u8, chunk.array()?));
        if has_name {
            chunk.text()?;
        }
    }
    Ok(())
}

/// The kind 0x0011 has six bits to a channel.
fn old_palette(mut chunk: Bytes, kind: u16, frame: &mut SpriteFrame) -> Result<()> {
    let widen = |part: u8| if kind == 0x0011 { part << 2 | (part & 63) >> 4 } else { part };
    let mut index = 0_u8;
    for _ in 0..chunk.u16()? {
        index = index.wrapping_add(chunk.u8()?);
        // 0 stands for 256.
        for _ in 0..=chunk.u8()?.wrapping_sub(1) {
            let [r, g, b] = chunk.array()?.map(widen);
            frame.colors.push((index, [r, g, b, 255]));
            index = index.wrapping_add(1);
        }
    }
    Ok(())
}
