//! Pictures that are made of pixels. They stay packed until something draws them.

mod jpeg;
mod orientation;
mod png;
mod samples;
mod webp;

use std::{panic::catch_unwind, sync::Arc};

use self::{orientation::Orientation, samples::PixelSamples};
use super::{
    ImageError,
    formats::PixelFormat,
    limits::{MAX_PIXEL_FILE_BYTES, check_length, check_pixels},
};
use crate::{Bitmap, Cell};

// In seconds.
const PIXEL_READ: f64 = 3e-9;
const PIXEL_WRITTEN: f64 = 15e-9;

/// What it takes to have a packed picture's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Decoding {
    pub bytes: usize,
    pub seconds: f64,
}

pub(super) struct PixelImage {
    format: PixelFormat,
    bytes: Arc<[u8]>,
    /// The right way up.
    size: [u32; 2],
    is_stored_upright: bool,
    unpacked_bytes: u64,
    seconds_to_decode: f64,
}

impl PixelImage {
    /// Unpacks the whole file once, so that drawing it cannot fail.
    pub(super) fn read(format: PixelFormat, bytes: &Arc<[u8]>) -> Result<Self, ImageError> {
        check_length(bytes, MAX_PIXEL_FILE_BYTES, &format!("a {}", format.name()))?;
        if format == PixelFormat::Png {
            let (size, unpacked_bytes) = png::check(bytes)?;
            return Ok(Self::of_png(bytes.clone(), size, unpacked_bytes));
        }
        let samples = decode(format, bytes)?;
        Ok(Self {
            format,
            bytes: bytes.clone(),
            size: samples.upright_size(),
            is_stored_upright: samples.orientation == Orientation::UPRIGHT,
            unpacked_bytes: u64::from(samples.size[0]) * u64::from(samples.size[1]) * 4,
            seconds_to_decode: samples.seconds,
        })
    }

    /// Packs the pixels, so that they take little memory while nothing draws them.
    pub(super) fn of_rgba(size: [u32; 2], rgba: &[u8]) -> Result<Self, ImageError> {
        check_pixels(size)?;
        Ok(Self::of_png(png::encode(size, rgba)?.into(), size, rgba.len() as u64))
    }

    fn of_png(bytes: Arc<[u8]>, size: [u32; 2], unpacked_bytes: u64) -> Self {
        let seconds_to_decode = png::seconds_to_decode(&bytes, size);
        let format = PixelFormat::Png;
        Self { format, bytes, size, is_stored_upright: true, unpacked_bytes, seconds_to_decode }
    }

    /// The same picture, for a reader that knows nothing of orientation.
    pub(super) fn stored_upright(self) -> Result<Self, ImageError> {
        if self.is_stored_upright {
            return Ok(self);
        }
        Self::of_rgba(self.size, decode(self.format, &self.bytes)?.into_upright_rgba().as_flattened())
    }

    pub(super) fn format(&self) -> PixelFormat {
        self.format
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.size
    }

    pub(super) fn unpacked_bytes(&self) -> u64 {
        self.unpacked_bytes
    }

    pub(super) fn decode(&self) -> Option<Bitmap> {
        let rgba = decode(self.format, &self.bytes).ok()?.into_upright_rgba();
        Some(Bitmap::of_straight(self.size, rgba))
    }

    pub(super) fn decoding(&self) -> Decoding {
        Decoding { bytes: self.size[0] as usize * self.size[1] as usize * 4, seconds: self.seconds_to_decode }
    }

    pub(super) fn seconds_to_resample(&self, cell: Cell, size: [u32; 2]) -> f64 {
        let extent = cell.pixels_in(self.size).size;
        let pixels = |[width, height]: [u32; 2]| f64::from(width) * f64::from(height);
        if extent == size { 0.0 } else { pixels(extent) * PIXEL_READ + pixels(size) * PIXEL_WRITTEN }
    }
}

fn decode(format: PixelFormat, bytes: &[u8]) -> Result<PixelSamples, ImageError> {
    // The decoders are not proven free of panics on hostile input.
    catch_unwind(|| match format {
        PixelFormat::Png => png::decode(bytes),
        PixelFormat::Jpeg => jpeg::decode(bytes),
        PixelFormat::WebP => webp::decode(bytes),
    })
    .unwrap_or_else(|_| Err(ImageError::damaged(format.name(), "its data contradicts itself")))
}
