//! What a test sees of a game, through the real renderer.

use std::{io::Cursor, path::PathBuf};

use coinop_packs::Pack;
use coinop_platform::Storage;
use coinop_runtime::Frame;

use super::failure::TestFailure;
use crate::Driver;

/// Drivers smooth edges differently, so a channel may be this far out, and this share of pixels further.
const CHANNEL_TOLERANCE: u8 = 24;
const PIXEL_TOLERANCE: f64 = 0.002;

/// Fails unless the screen looks like a PNG in the pack. A failure leaves the screen and the difference to look at.
pub(super) fn compare(pack: &Pack, driver: &mut Driver, file: &str) -> Result<(), TestFailure> {
    let expected = pack.file(file).map(|bytes| Screenshot::decode(bytes)).transpose();
    let expected = expected.map_err(|error| TestFailure::new(format!("`{file}` is not a PNG: {error}")))?;
    let mut frame = Frame::default();
    driver.runtime().draw(&mut frame, 0.0);
    let half_size = frame.size().map(|side| (side / 2.0).ceil() as u32);
    let png = driver.capture(&frame, expected.as_ref().map_or(half_size, |picture| picture.size))?;
    let mut actual = Screenshot::decode(&png)?;
    let cause = match expected.map(|expected| actual.mark_differences(&expected)) {
        Some(share) if share <= PIXEL_TOLERANCE => return Ok(()),
        Some(share) => format!("differs in {:.1}% of its pixels", share * 100.0),
        None => "is missing".into(),
    };
    let written = write_evidence(&*driver.runtime().platform().storage, &png, &actual);
    let written = written.map_err(|error| TestFailure::new(format!("cannot write the picture: {error}")))?;
    Err(TestFailure::new(format!("`{file}` {cause}; if {} is right, copy it there", written.display())))
}

/// Gives the path of the actual picture.
fn write_evidence(
    storage: &dyn Storage,
    actual: &[u8],
    difference: &Screenshot,
) -> Result<PathBuf, TestFailure> {
    let folder = tempfile::Builder::new().prefix("coinop-picture-").tempdir()?.keep();
    storage.write_new(&folder.join("actual.png"), actual)?;
    storage.write_new(&folder.join("difference.png"), &difference.encode()?)?;
    Ok(folder.join("actual.png"))
}

struct Screenshot {
    size: [u32; 2],
    pixels: Vec<[u8; 3]>,
}

impl Screenshot {
    fn decode(bytes: &[u8]) -> Result<Self, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let length =
            reader.output_buffer_size().filter(|length| *length as u64 <= 4 * coinop_draw::MAX_IMAGE_PIXELS);
        let mut bytes = vec![0; length.ok_or(png::DecodingError::LimitsExceeded)?];
        let frame = reader.next_frame(&mut bytes)?;
        let color = |pixel: &[u8]| *pixel.first_chunk().unwrap_or(&[pixel[0]; 3]);
        Ok(Self {
            size: [frame.width, frame.height],
            pixels: bytes.chunks(frame.color_type.samples()).map(color).collect(),
        })
    }

    /// Paints the pixels that differ red and dims the rest. Returns the share that differ.
    fn mark_differences(&mut self, other: &Self) -> f64 {
        let mut count = 0;
        for (pixel, other) in self.pixels.iter_mut().zip(&other.pixels) {
            let differs = pixel.iter().zip(other).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
            count += usize::from(differs);
            *pixel = if differs { [255, 0, 0] } else { pixel.map(|channel| channel / 4) };
        }
        count as f64 / self.pixels.len() as f64
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}
