//! Reads and writes PNG files.

use std::io::Cursor;

use png::Transformations;

use super::{orientation::Orientation, samples::PixelSamples};
use crate::images::{ImageError, limits::check_pixels};

// In seconds.
const PACKED_BYTE: f64 = 3e-9;
const DECODED_PIXEL: f64 = 6e-9;

/// Gives the size, and the bytes that the file unpacks to. It holds only a row at a time.
pub(super) fn check(bytes: &[u8]) -> Result<([u32; 2], u64), ImageError> {
    let mut reader = open(bytes, Transformations::IDENTITY)?;
    let size = reader.info().size().into();
    check_pixels(size)?;
    let mut unpacked_bytes = 0;
    while let Some(row) = reader.next_row().map_err(damaged)? {
        unpacked_bytes += row.data().len() as u64;
    }
    // Turning samples into colours is most of the work, and one row shows whether it can be done.
    open(bytes, Transformations::normalize_to_color8())?.next_row().map_err(damaged)?;
    Ok((size, unpacked_bytes))
}

/// For a file that has been checked.
pub(super) fn decode(packed: &[u8]) -> Result<PixelSamples, ImageError> {
    let mut reader = open(packed, Transformations::normalize_to_color8())?;
    let size = reader.info().size().into();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut bytes).map_err(damaged)?.color_type.samples();
    let seconds = seconds_to_decode(packed, size);
    Ok(PixelSamples { size, channels, bytes, orientation: Orientation::UPRIGHT, seconds })
}

pub(super) fn encode([width, height]: [u32; 2], rgba: &[u8]) -> Result<Vec<u8>, ImageError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgba));
    written.map_err(|error| ImageError::damaged("picture", error))?;
    Ok(bytes)
}

pub(super) fn seconds_to_decode(bytes: &[u8], [width, height]: [u32; 2]) -> f64 {
    bytes.len() as f64 * PACKED_BYTE + f64::from(width) * f64::from(height) * DECODED_PIXEL
}

fn open(bytes: &[u8], transformations: Transformations) -> Result<png::Reader<Cursor<&[u8]>>, ImageError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(transformations);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.read_info().map_err(damaged)
}

fn damaged(error: png::DecodingError) -> ImageError {
    ImageError::damaged("PNG", error)
}
