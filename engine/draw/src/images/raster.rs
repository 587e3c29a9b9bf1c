//! PNG pictures. They stay packed until something draws them.

use std::{io::Cursor, sync::Arc};

use png::Transformations;

use super::{Decoding, ImageError, MAX_PNG_BYTES, MAX_PNG_PIXELS, check_length, check_sides, grid};
use crate::{Bitmap, Cell, bitmap::premultiply};

// In seconds.
const PACKED_BYTE: f64 = 3e-9;
const DECODED_PIXEL: f64 = 6e-9;
const PIXEL_READ: f64 = 3e-9;
const PIXEL_WRITTEN: f64 = 15e-9;

pub(super) struct Png {
    pub(super) size: [u32; 2],
    pub(super) unpacked_bytes: u64,
    bytes: Arc<[u8]>,
}

impl Png {
    pub(super) fn read(bytes: &Arc<[u8]>) -> Result<Self, ImageError> {
        check_length(bytes, MAX_PNG_BYTES, "a PNG")?;
        let mut reader = open(bytes, Transformations::IDENTITY).map_err(damaged)?;
        let (width, height) = reader.info().size();
        check_sides([width as f32, height as f32])?;
        if u64::from(width) * u64::from(height) > MAX_PNG_PIXELS {
            return Err(ImageError::new(format!(
                "the picture is {width}x{height}; a PNG may have at most {MAX_PNG_PIXELS} pixels"
            )));
        }
        let mut unpacked_bytes = 0;
        while let Some(row) = reader.next_row().map_err(damaged)? {
            unpacked_bytes += row.data().len() as u64;
        }
        // Turning samples into colours is most of the work, and one row shows whether it can be done.
        open(bytes, Transformations::normalize_to_color8()).map_err(damaged)?.next_row().map_err(damaged)?;
        Ok(Self { size: [width, height], unpacked_bytes, bytes: bytes.clone() })
    }

    /// A cell's top left pixel and its size, which is never empty.
    pub(super) fn region(&self, cell: Cell) -> ([u32; 2], [u32; 2]) {
        let (place, count) = grid(cell);
        let edge = |axis: usize, step: u32| (place[axis] + step) * self.size[axis] / count[axis];
        ([0, 1].map(|axis| edge(axis, 0)), [0, 1].map(|axis| (edge(axis, 1) - edge(axis, 0)).max(1)))
    }

    pub(super) fn decode(&self) -> Option<Bitmap> {
        decode(&self.bytes)
    }

    pub(super) fn decoding(&self) -> Decoding {
        let pixels = self.size[0] as usize * self.size[1] as usize;
        let seconds = self.bytes.len() as f64 * PACKED_BYTE + pixels as f64 * DECODED_PIXEL;
        Decoding { bytes: pixels * 4, seconds }
    }

    pub(super) fn seconds_to_resample(&self, cell: Cell, size: [u32; 2]) -> f64 {
        let (_, extent) = self.region(cell);
        let pixels = |[width, height]: [u32; 2]| f64::from(width) * f64::from(height);
        if extent == size { 0.0 } else { pixels(extent) * PIXEL_READ + pixels(size) * PIXEL_WRITTEN }
    }
}

fn damaged(error: png::DecodingError) -> ImageError {
    ImageError::new(format!("the PNG is damaged ({error}); export it again"))
}

fn open(
    bytes: &[u8],
    transformations: Transformations,
) -> Result<png::Reader<Cursor<&[u8]>>, png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(transformations);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.read_info()
}

fn decode(bytes: &[u8]) -> Option<Bitmap> {
    let mut reader = open(bytes, Transformations::normalize_to_color8()).ok()?;
    let (width, height) = reader.info().size();
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    let pixels: Vec<[u8; 4]> = samples
        .chunks_exact(frame.color_type.samples())
        .map(|pixel| match *pixel {
            [r, g, b, a] => premultiply([r, g, b, a]),
            [r, g, b] => [r, g, b, 255],
            [grey, a] => premultiply([grey, grey, grey, a]),
            _ => [pixel[0], pixel[0], pixel[0], 255],
        })
        .collect();
    Some(Bitmap { width, height, rgba: pixels.into_flattened() })
}
