//! Reads WebP files. Of an animation, it reads the first frame.

use std::io::Cursor;

use image_webp::{DecodingError, WebPDecoder};

use super::{orientation::Orientation, samples::PixelSamples};
use crate::images::{
    ImageError,
    limits::{MAX_PIXEL_FILE_BYTES, check_pixels},
};

// In seconds.
const PACKED_BYTE: f64 = 60e-9;
const DECODED_PIXEL: f64 = 20e-9;

pub(super) fn decode(packed: &[u8]) -> Result<PixelSamples, ImageError> {
    let mut decoder = WebPDecoder::new(Cursor::new(packed)).map_err(damaged)?;
    // This bounds what a chunk may claim as its length.
    decoder.set_memory_limit(MAX_PIXEL_FILE_BYTES);
    let size: [u32; 2] = decoder.dimensions().into();
    check_pixels(size)?;
    let pixels = size[0] as usize * size[1] as usize;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut bytes = vec![0; pixels * channels];
    decoder.read_image(&mut bytes).map_err(damaged)?;
    let orientation = match decoder.exif_metadata() {
        Ok(Some(exif)) => Orientation::of_exif(&exif),
        _ => Orientation::UPRIGHT,
    };
    let seconds = packed.len() as f64 * PACKED_BYTE + pixels as f64 * DECODED_PIXEL;
    Ok(PixelSamples { size, channels, bytes, orientation, seconds })
}

fn damaged(error: DecodingError) -> ImageError {
    match error {
        DecodingError::IoError(_) => ImageError::damaged("WebP", "it is cut short"),
        _ => ImageError::damaged("WebP", error),
    }
}
