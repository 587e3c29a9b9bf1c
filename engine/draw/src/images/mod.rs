//! The pictures that sprites refer to: checked once when added, and rasterised on demand at any size.

mod error;
mod file;
mod formats;
mod limits;
mod pixels;
mod svg;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use rustc_hash::FxHashMap;

use self::file::ImageFormat;
pub use self::{
    error::ImageError,
    file::{Footprint, ImageFile},
    limits::{
        MAX_DECODED_BYTES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, MAX_JPEG_SCANS, MAX_PIXEL_FILE_BYTES,
        MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_EFFORT, MAX_SVG_EXPANDED_BYTES, MAX_SVG_NODES, MAX_SVG_SECONDS,
    },
    pixels::Decoding,
};
use crate::{Bitmap, Cell, ImageId, lru_cache::LruCache, raster_sizes::MAX_RASTER_SIDE};

/// The seconds that a renderer spends on each new bitmap, and on each of its pixels.
const STORED_BITMAP: f64 = 10e-6;
const STORED_PIXEL: f64 = 6e-9;

/// What a renderer reports of a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rendered {
    /// For a window, so many real seconds after the frame before.
    Live(f64),
    /// For a screenshot or a film, which nobody waits for frame by frame.
    Still,
}

/// A clone shares the pictures themselves.
#[derive(Clone, Default)]
pub struct Images {
    ids: FxHashMap<Arc<str>, ImageId>,
    images: Vec<ImageFile>,
    shared: Arc<SharedImageState>,
}

/// It is filled outside the cache's lock, so that nobody waits for a picture that they do not need.
type Decoded = Arc<OnceLock<Option<Bitmap>>>;

struct SharedImageState {
    decoded: Mutex<LruCache<Decoded>>,
    rendered: Mutex<Option<Rendered>>,
}

impl Default for SharedImageState {
    fn default() -> Self {
        Self { decoded: Mutex::new(LruCache::new(MAX_DECODED_BYTES)), rendered: Mutex::new(None) }
    }
}

impl Images {
    /// Checks a picture's file and keeps it. A name keeps its id, also when its bytes change; after an
    /// error it keeps its old picture too.
    pub fn add(&mut self, name: &str, bytes: &Arc<[u8]>) -> Result<ImageId, ImageError> {
        Ok(self.insert(name, ImageFile::read(name, bytes)?))
    }

    /// The same, for a file that has been checked already.
    pub fn insert(&mut self, name: &str, image: ImageFile) -> ImageId {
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
        self.get(id).map_or([0.0; 2], ImageFile::size)
    }

    /// Depends on the file's bytes alone, so a cache keyed by it outlives a reload.
    pub fn hash(&self, id: ImageId) -> Option<u64> {
        self.get(id).map(ImageFile::hash)
    }

    /// How many pixels a cell has; an SVG has no such bound.
    pub fn resolution(&self, id: ImageId, cell: Cell) -> Option<[u32; 2]> {
        match self.get(id)?.source() {
            ImageFormat::Svg(_) => None,
            ImageFormat::Pixels(pixels) => Some(cell.pixels_in(pixels.size()).size),
        }
    }

    /// One cell, stretched to `size` pixels (each side from 1 to [`MAX_IMAGE_SIDE`]). An SVG comes out smaller
    /// if it would take over [`MAX_SVG_SECONDS`].
    pub fn rasterize(&self, id: ImageId, cell: Cell, size: [u32; 2]) -> Option<Bitmap> {
        let size = size.map(|side| side.clamp(1, MAX_IMAGE_SIDE));
        let image = self.get(id)?;
        match image.source() {
            ImageFormat::Svg(svg) => Some(image.clear_colors(svg.rasterize(cell, size)?)),
            ImageFormat::Pixels(pixels) => {
                let bytes = pixels.decoding().bytes;
                let decoded = self.decoded().get_or_make(image.hash(), bytes, Decoded::default).clone();
                let whole = decoded.get_or_init(|| Some(image.clear_colors(pixels.decode()?))).as_ref()?;
                let region = cell.pixels_in(pixels.size());
                Some(whole.resample(region.origin, region.size, size))
            }
        }
    }

    /// The size to rasterise a cell at, to show it `wanted` pixels across. Only an SVG gains from more than it has.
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
        let own = match self.get(id).map(ImageFile::source) {
            Some(ImageFormat::Svg(svg)) => svg.seconds(cell, size),
            Some(ImageFormat::Pixels(pixels)) => pixels.seconds_to_resample(cell, size),
            None => 0.0,
        };
        own + STORED_BITMAP + f64::from(size[0]) * f64::from(size[1]) * STORED_PIXEL
    }

    /// None for an SVG.
    pub fn decoding(&self, id: ImageId) -> Option<Decoding> {
        match self.get(id)?.source() {
            ImageFormat::Svg(_) => None,
            ImageFormat::Pixels(pixels) => Some(pixels.decoding()),
        }
    }

    pub fn is_decoded(&self, id: ImageId) -> bool {
        self.hash(id)
            .is_some_and(|hash| self.decoded().peek(hash).is_some_and(|decoded| decoded.get().is_some()))
    }

    /// A renderer calls this for each frame that it draws with these pictures.
    pub fn note_rendered(&self, rendered: Rendered) {
        *self.shared.rendered.lock().unwrap_or_else(PoisonError::into_inner) = Some(rendered);
    }

    /// The last such frame, once. Without a window, most lists never reach a renderer.
    pub fn take_rendered(&self) -> Option<Rendered> {
        self.shared.rendered.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn decoded(&self) -> MutexGuard<'_, LruCache<Decoded>> {
        self.shared.decoded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, id: ImageId) -> Option<&ImageFile> {
        self.images.get(id.0 as usize)
    }
}

impl fmt::Debug for Images {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(&self.ids).finish()
    }
}
