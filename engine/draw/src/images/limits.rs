//! What one picture may ask for.

use super::ImageError;

pub const MAX_SVG_BYTES: usize = 4 << 20;
/// Elements, comments and runs of text in one SVG file.
pub const MAX_SVG_NODES: u32 = 100_000;
/// The memory that one takes, with its letters, its embedded pictures and each copy of its parts.
pub const MAX_SVG_EXPANDED_BYTES: u64 = 64 << 20;
pub const MAX_SVG_DEPTH: u32 = 64;
/// The work of rasterising one, as a number of plain fills of the whole picture.
pub const MAX_SVG_EFFORT: u32 = 1000;
/// One that would take longer than this at the size that is asked for is rasterised smaller.
pub const MAX_SVG_SECONDS: f64 = 1.0;
/// A PNG, JPEG or WebP file.
pub const MAX_PIXEL_FILE_BYTES: usize = 32 << 20;
/// In a picture that is made of pixels.
pub const MAX_IMAGE_PIXELS: u64 = 4096 * 4096;
/// Each pass of a progressive JPEG goes over the whole picture. Encoders write about ten.
pub const MAX_JPEG_SCANS: usize = 32;
/// The longest side of a picture, and of a rasterised copy, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 8192;
/// The pixels of the pictures that were unpacked last are kept up to this size, for their other cells and sizes.
pub const MAX_DECODED_BYTES: usize = 384 << 20;

pub(super) fn check_length(bytes: &[u8], limit: usize, format: &str) -> Result<(), ImageError> {
    if bytes.len() > limit {
        return Err(ImageError::new(format!(
            "the file is over the limit of {} MiB for {format}",
            limit >> 20
        )));
    }
    Ok(())
}

pub(super) fn check_sides([width, height]: [f32; 2]) -> Result<(), ImageError> {
    if width.max(height) > MAX_IMAGE_SIDE as f32 {
        return Err(ImageError::new(format!(
            "the picture is {width}x{height}; a side may be at most {MAX_IMAGE_SIDE} pixels"
        )));
    }
    Ok(())
}

pub(super) fn check_pixels([width, height]: [u32; 2]) -> Result<(), ImageError> {
    check_sides([width as f32, height as f32])?;
    match u64::from(width) * u64::from(height) {
        0 => Err(ImageError::new(format!("the picture is {width}x{height}, so it has no pixels"))),
        1..=MAX_IMAGE_PIXELS => Ok(()),
        _ => Err(ImageError::new(format!(
            "the picture is {width}x{height}; it may have at most {MAX_IMAGE_PIXELS} pixels"
        ))),
    }
}
