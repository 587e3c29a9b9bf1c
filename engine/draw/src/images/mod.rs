//! The pictures that sprites refer to: checked once when added, and rasterised on demand at any size.

mod effort;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use std::{fmt, sync::Arc};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Bitmap, Cell, ImageId};

pub const MAX_SVG_BYTES: usize = 4 << 20;
/// Elements, comments and runs of text in one SVG file.
pub const MAX_SVG_NODES: u32 = 100_000;
pub const MAX_SVG_DEPTH: u32 = 64;
/// The work of rasterising one, as a number of plain fills of the whole picture.
pub const MAX_SVG_EFFORT: u32 = 1000;
pub const MAX_PNG_BYTES: usize = 32 << 20;
pub const MAX_PNG_PIXELS: u64 = 4096 * 4096;
/// The longest side of a picture, and of a rasterised copy, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 8192;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ImageError {
    /// Counted from 1; it is 1 when the fault has no place in the file.
    pub line: u32,
    pub message: String,
}

impl ImageError {
    fn new(message: impl Into<String>) -> Self {
        Self { line: 1, message: message.into() }
    }
}

enum Source {
    Svg(Box<svg::Svg>),
    Png(raster::Png),
}

struct Image {
    hash: u64,
    size: [f32; 2],
    source: Source,
}

/// A checked SVG or PNG file. A clone shares it.
#[derive(Clone)]
pub struct Picture(Arc<Image>);

impl Picture {
    pub fn read(name: &str, bytes: &Arc<[u8]>) -> Result<Self, ImageError> {
        let (size, source) = read(name, bytes)?;
        Ok(Self(Arc::new(Image { hash: xxh3_64(bytes), size, source })))
    }
}

/// A clone shares the pictures themselves.
#[derive(Clone, Default)]
pub struct Images {
    ids: FxHashMap<Arc<str>, ImageId>,
    images: Vec<Arc<Image>>,
}

impl Images {
    /// Checks an SVG or PNG file and keeps it. A name keeps its id, also when its bytes change; after an
    /// error it keeps its old picture too.
    pub fn add(&mut self, name: &str, bytes: &Arc<[u8]>) -> Result<ImageId, ImageError> {
        Ok(self.insert(name, Picture::read(name, bytes)?))
    }

    /// The same, for a file that has been checked already.
    pub fn insert(&mut self, name: &str, Picture(image): Picture) -> ImageId {
        if let Some(id) = self.id(name) {
            self.images[id.0 as usize] = image;
            return id;
        }
        let id = ImageId(self.images.len() as u32);
        self.images.push(image);
        self.ids.insert(name.into(), id);
        id
    }

    pub fn id(&self, name: &str) -> Option<ImageId> {
        self.ids.get(name).copied()
    }

    /// The natural size of the whole picture; zero for an unknown id.
    pub fn size(&self, id: ImageId) -> [f32; 2] {
        self.get(id).map_or([0.0; 2], |image| image.size)
    }

    /// Depends on the file's bytes alone, so a cache keyed by it outlives a reload.
    pub fn hash(&self, id: ImageId) -> Option<u64> {
        self.get(id).map(|image| image.hash)
    }

    /// How many pixels a cell of a PNG has; an SVG has no such bound.
    pub fn resolution(&self, id: ImageId, cell: Cell) -> Option<[u32; 2]> {
        match &self.get(id)?.source {
            Source::Svg(_) => None,
            Source::Png(png) => Some(png.region(cell).1),
        }
    }

    /// One cell, stretched to `size` pixels (each side from 1 to [`MAX_IMAGE_SIDE`]). An index past the last
    /// cell wraps round.
    pub fn rasterize(&self, id: ImageId, cell: Cell, size: [u32; 2]) -> Option<Bitmap> {
        let size = size.map(|side| side.clamp(1, MAX_IMAGE_SIDE));
        match &self.get(id)?.source {
            Source::Svg(svg) => svg.rasterize(cell, size),
            Source::Png(png) => png.rasterize(cell, size),
        }
    }

    fn get(&self, id: ImageId) -> Option<&Image> {
        self.images.get(id.0 as usize).map(Arc::as_ref)
    }
}

impl fmt::Debug for Images {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(&self.ids).finish()
    }
}

fn read(name: &str, bytes: &Arc<[u8]>) -> Result<([f32; 2], Source), ImageError> {
    if bytes.starts_with(b"\x89PNG") {
        let png = raster::Png::read(bytes)?;
        Ok((png.size.map(|side| side as f32), Source::Png(png)))
    } else if name.to_ascii_lowercase().ends_with(".png") {
        Err(ImageError::new("this is not a PNG file; export the picture again as a PNG"))
    } else {
        let svg = svg::Svg::read(bytes)?;
        Ok((svg.size(), Source::Svg(Box::new(svg))))
    }
}

fn check_length(bytes: &[u8], limit: usize, format: &str) -> Result<(), ImageError> {
    if bytes.len() > limit {
        return Err(ImageError::new(format!(
            "the file is over the limit of {} MiB for {format}",
            limit >> 20
        )));
    }
    Ok(())
}

fn check_sides([width, height]: [f32; 2]) -> Result<(), ImageError> {
    if width.max(height) > MAX_IMAGE_SIDE as f32 {
        return Err(ImageError::new(format!(
            "the picture is {width}x{height}; a side may be at most {MAX_IMAGE_SIDE} pixels"
        )));
    }
    Ok(())
}

/// A cell's column and row, and how many of each there are.
fn grid(cell: Cell) -> ([u32; 2], [u32; 2]) {
    let (columns, rows) = (u32::from(cell.columns.max(1)), u32::from(cell.rows.max(1)));
    let index = u32::from(cell.index);
    ([index % columns, index / columns % rows], [columns, rows])
}
