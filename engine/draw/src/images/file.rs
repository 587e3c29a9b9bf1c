//! One checked picture, in any format.

use std::sync::Arc;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{ImageError, formats::PixelFormat, pixels::PixelImage, svg::Svg};
use crate::Bitmap;

pub(super) enum ImageFormat {
    Svg(Box<Svg>),
    Pixels(PixelImage),
}

/// What loading a picture took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footprint {
    /// The bytes of memory that it keeps.
    Svg(u64),
    /// The bytes that it was unpacked to, to be checked.
    Pixels(u64),
}

/// A checked SVG, PNG, JPEG or WebP file. A clone shares it.
#[derive(Clone)]
pub struct ImageFile {
    hash: u64,
    source: Arc<ImageFormat>,
    transparent_colors: Vec<[u8; 3]>,
}

impl ImageFile {
    /// The bytes decide the format. The name only chooses the words for a file that is no picture at all.
    pub fn read(name: &str, bytes: &Arc<[u8]>) -> Result<Self, ImageError> {
        let source = match PixelFormat::of(bytes)? {
            Some(format) => ImageFormat::Pixels(PixelImage::read(format, bytes)?),
            None => match Svg::read(bytes) {
                Ok(svg) => ImageFormat::Svg(Box::new(svg)),
                Err(error) => return Err(not_as_named(name).unwrap_or(error)),
            },
        };
        Ok(Self::new(xxh3_64(bytes), source))
    }

    /// From rows of sRGB pixels with straight alpha, four bytes each.
    pub fn from_rgba(size: [u32; 2], rgba: Vec<u8>) -> Result<Self, ImageError> {
        let pixels = PixelImage::of_rgba(size, &rgba)?;
        Ok(Self::new(xxh3_64(pixels.bytes()), ImageFormat::Pixels(pixels)))
    }

    fn new(hash: u64, source: ImageFormat) -> Self {
        Self { hash, source: Arc::new(source), transparent_colors: Vec::new() }
    }

    /// The same picture, but transparent wherever it is exactly this opaque colour.
    pub fn without_color(&self, rgb: [u8; 3]) -> Self {
        let mut file = self.clone();
        file.hash = xxh3_64_with_seed(&rgb, self.hash);
        file.transparent_colors.push(rgb);
        file
    }

    /// In its own pixels, or an SVG's own units.
    pub fn size(&self) -> [f32; 2] {
        match self.source() {
            ImageFormat::Svg(svg) => svg.size(),
            ImageFormat::Pixels(pixels) => pixels.size().map(|side| side as f32),
        }
    }

    pub fn footprint(&self) -> Footprint {
        match self.source() {
            ImageFormat::Svg(svg) => Footprint::Svg(svg.bytes()),
            ImageFormat::Pixels(pixels) => Footprint::Pixels(pixels.unpacked_bytes()),
        }
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn source(&self) -> &ImageFormat {
        &self.source
    }

    /// Takes the transparent colours out of pixels that came from its source.
    pub(super) fn clear_colors(&self, mut bitmap: Bitmap) -> Bitmap {
        for &[r, g, b] in &self.transparent_colors {
            for pixel in bitmap.rgba.as_chunks_mut().0 {
                if *pixel == [r, g, b, 255] {
                    *pixel = [0; 4];
                }
            }
        }
        bitmap
    }
}

/// What is wrong with a file as an SVG would only confuse an author who named it as something else.
fn not_as_named(name: &str) -> Option<ImageError> {
    let format = match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "png" => PixelFormat::Png,
        "jpg" | "jpeg" => PixelFormat::Jpeg,
        "webp" => PixelFormat::WebP,
        _ => return None,
    };
    Some(ImageError::new(format!("this is not a {0} file; export the picture again as a {0}", format.name())))
}
