//! Reads JPEG files.

use zune_jpeg::{
    JpegDecoder,
    errors::DecodeErrors,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{orientation::Orientation, samples::PixelSamples};
use crate::images::{
    ImageError,
    limits::{MAX_JPEG_SCANS, check_pixels},
};

// In seconds.
const PACKED_BYTE: f64 = 20e-9;
const DECODED_PIXEL: f64 = 8e-9;
const SCANNED_PIXEL: f64 = 1e-9;

pub(super) fn decode(packed: &[u8]) -> Result<PixelSamples, ImageError> {
    // The size is checked here, with a better message than the decoder's.
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_max_scans(MAX_JPEG_SCANS)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(packed), options);
    // A file that is cut short is then an error. Strict mode would also refuse slips that every viewer forgives.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(refusal)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = [width as u32, height as u32];
    check_pixels(size)?;
    let bytes = decoder.decode().map_err(refusal)?;
    let each_pixel = DECODED_PIXEL + decoder.decoded_scans().unwrap_or(1) as f64 * SCANNED_PIXEL;
    Ok(PixelSamples {
        size,
        channels: bytes.len() / (width * height),
        bytes,
        orientation: decoder.exif().map_or(Orientation::UPRIGHT, |exif| Orientation::of_exif(exif)),
        seconds: packed.len() as f64 * PACKED_BYTE + (width * height) as f64 * each_pixel,
    })
}

fn refusal(error: DecodeErrors) -> ImageError {
    match error {
        DecodeErrors::Unsupported(_) => ImageError::new(
            "the JPEG uses arithmetic or lossless coding, which Coinop does not read; export it as a baseline JPEG",
        ),
        _ if error.is_recoverable_eof() => ImageError::damaged("JPEG", "it is cut short"),
        _ => ImageError::new(format!(
            "the JPEG cannot be read ({}); export it again as a baseline JPEG",
            error.to_string().trim().trim_matches('"')
        )),
    }
}
