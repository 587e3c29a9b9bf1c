//! The pictures that sprites refer to: checked once when added, and rasterised on demand at any size.

mod effort;
mod expansion;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Bitmap, Cell, ImageId, lru_cache::LruCache, raster_sizes::MAX_RASTER_SIDE};

pub const MAX_SVG_BYTES: usize = 4 << 20;
/// Elements, comments and runs of text in one SVG file.
pub const MAX_SVG_NODES: u32 = 100_000;
/// The memory that one takes, with each copy that `use` makes.
pub const MAX_SVG_EXPANDED_BYTES: u64 = 64 << 20;
pub const MAX_SVG_DEPTH: u32 = 64;
/// The work of rasterising one, as a number of plain fills of the whole picture.
pub const MAX_SVG_EFFORT: u32 = 1000;
/// One that would take longer than this at the size that is asked for is rasterised smaller.
pub const MAX_SVG_SECONDS: f64 = 1.0;
pub const MAX_PNG_BYTES: usize = 32 << 20;
pub const MAX_PNG_PIXELS: u64 = 4096 * 4096;
/// The longest side of a picture, and of a rasterised copy, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 8192;
/// The pixels of the PNGs that were rasterised last are kept up to this size, for their other cells and sizes.
pub const MAX_DECODED_BYTES: usize = 384 << 20;

/// The seconds that a renderer spends on each new bitmap, and on each of its pixels.
const STORED_BITMAP: f64 = 10e-6;
const STORED_PIXEL: f64 = 6e-9;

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

enum ImageFormat {
    Svg(Box<svg::Svg>),
    Png(raster::Png),
}

struct Image {
    hash: u64,
    size: [f32; 2],
    source: ImageFormat,
}

/// What loading a picture took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footprint {
    /// The bytes of memory that it keeps.
    Svg(u64),
    /// The bytes that it was unpacked to, to be checked.
    Png(u64),
}

/// What it takes to have a PNG's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Decoding {
    pub bytes: usize,
    pub seconds: f64,
}

/// What a renderer reports of a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rendered {
    /// For a window, so many real seconds after the frame before.
    Live(f64),
    /// For a screenshot or a film, which nobody waits for frame by frame.
    Still,
}

/// A checked SVG or PNG file. A clone shares it.
#[derive(Clone)]
pub struct ImageFile(Arc<Image>);

impl ImageFile {
    pub fn read(name: &str, bytes: &Arc<[u8]>) -> Result<Self, ImageError> {
        let (size, source) = read(name, bytes)?;
        Ok(Self(Arc::new(Image { hash: xxh3_64(bytes), size, source })))
    }

    pub fn footprint(&self) -> Footprint {
        match &self.0.source {
            ImageFormat::Svg(svg) => Footprint::Svg(svg.bytes),
            ImageFormat::Png(png) => Footprint::Png(png.unpacked_bytes),
        }
    }
}

/// A clone shares the pictures themselves.
#[derive(Clone, Default)]
pub struct Images {
    ids: FxHashMap<Arc<str>, ImageId>,
    images: Vec<Arc<Image>>,
    shared: Arc<SharedImageState>,
}

struct SharedImageState {
    decoded: Mutex<LruCache<Option<Arc<Bitmap>>>>,
    rendered: Mutex<Option<Rendered>>,
}

impl Default for SharedImageState {
    fn default() -> Self {
        Self { decoded: Mutex::new(LruCache::new(MAX_DECODED_BYTES)), rendered: Mutex::new(None) }
    }
}

impl Images {
    /// Checks an SVG or PNG file and keeps it. A name keeps its id, also when its bytes change; after an
    /// error it keeps its old picture too.
    pub fn add(&mut self, name: &str, bytes: &Arc<[u8]>) -> Result<ImageId, ImageError> {
        Ok(self.insert(name, ImageFile::read(name, bytes)?))
    }

    /// The same, for a file that has been checked already.
    pub fn insert(&mut self, name: &str, ImageFile(image): ImageFile) -> ImageId {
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
            ImageFormat::Svg(_) => None,
            ImageFormat::Png(png) => Some(png.region(cell).1),
        }
    }

    /// One cell, stretched to `size` pixels (each side from 1 to [`MAX_IMAGE_SIDE`]). An index past the last
    /// cell wraps round. An SVG comes out smaller if it would take over [`MAX_SVG_SECONDS`].
    pub fn rasterize(&self, id: ImageId, cell: Cell, size: [u32; 2]) -> Option<Bitmap> {
        let size = size.map(|side| side.clamp(1, MAX_IMAGE_SIDE));
        let image = self.get(id)?;
        match &image.source {
            ImageFormat::Svg(svg) => svg.rasterize(cell, size),
            ImageFormat::Png(png) => {
                let decode = || png.decode().map(Arc::new);
                let pixels = self.decoded().get_or_make(image.hash, png.decoding().bytes, decode).clone()?;
                let (origin, extent) = png.region(cell);
                Some(pixels.resample(origin, extent, size))
            }
        }
    }

    /// The size to rasterise a cell at, to show it `wanted` pixels across. A PNG gains nothing past its own.
    pub fn raster_size(&self, id: ImageId, cell: Cell, wanted: [u32; 2], pixel_art: bool) -> [u32; 2] {
        let size = match self.resolution(id, cell) {
            Some(resolution) if pixel_art => resolution,
            Some(resolution) => [wanted[0].min(resolution[0]), wanted[1].min(resolution[1])],
            None => wanted,
        };
        size.map(|side| side.clamp(1, MAX_RASTER_SIDE))
    }

    /// An estimate for an ordinary processor, which leaves out decoding.
    pub fn seconds_to_rasterize(&self, id: ImageId, cell: Cell, size: [u32; 2]) -> f64 {
        let own = match self.get(id).map(|image| &image.source) {
            Some(ImageFormat::Svg(svg)) => svg.seconds(cell, size),
            Some(ImageFormat::Png(png)) => png.seconds_to_resample(cell, size),
            None => 0.0,
        };
        own + STORED_BITMAP + f64::from(size[0]) * f64::from(size[1]) * STORED_PIXEL
    }

    /// None for an SVG.
    pub fn decoding(&self, id: ImageId) -> Option<Decoding> {
        match &self.get(id)?.source {
            ImageFormat::Svg(_) => None,
            ImageFormat::Png(png) => Some(png.decoding()),
        }
    }

    pub fn is_decoded(&self, id: ImageId) -> bool {
        self.hash(id).is_some_and(|hash| self.decoded().contains(hash))
    }

    /// A renderer calls this for each frame that it draws with these pictures.
    pub fn note_rendered(&self, rendered: Rendered) {
        *self.shared.rendered.lock().unwrap_or_else(PoisonError::into_inner) = Some(rendered);
    }

    /// The last such frame, once. Without a window, most lists never reach a renderer.
    pub fn take_rendered(&self) -> Option<Rendered> {
        self.shared.rendered.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn decoded(&self) -> MutexGuard<'_, LruCache<Option<Arc<Bitmap>>>> {
        self.shared.decoded.lock().unwrap_or_else(PoisonError::into_inner)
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

fn read(name: &str, bytes: &Arc<[u8]>) -> Result<([f32; 2], ImageFormat), ImageError> {
    if bytes.starts_with(b"\x89PNG") {
        let png = raster::Png::read(bytes)?;
        Ok((png.size.map(|side| side as f32), ImageFormat::Png(png)))
    } else if name.to_ascii_lowercase().ends_with(".png") {
        Err(ImageError::new("this is not a PNG file; export the picture again as a PNG"))
    } else {
        let svg = svg::Svg::read(bytes)?;
        Ok((svg.size(), ImageFormat::Svg(Box::new(svg))))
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
    let columns = u32::from(cell.columns.max(1));
    let rows = u32::from(cell.rows.max(1));
    let index = u32::from(cell.index);
    ([index % columns, index / columns % rows], [columns, rows])
}
