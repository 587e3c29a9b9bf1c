//! PNG pictures. Their pixels are kept only once something draws them.

use std::{
    io::Cursor,
    sync::{Arc, OnceLock},
};

use super::{ImageError, MAX_PNG_BYTES, MAX_PNG_PIXELS, check_length, check_sides, grid};
use crate::{Bitmap, Cell, bitmap::premultiply};

pub(super) struct Png {
    pub(super) size: [u32; 2],
    bytes: Arc<[u8]>,
    pixels: OnceLock<Option<Bitmap>>,
}

impl Png {
    pub(super) fn read(bytes: &Arc<[u8]>) -> Result<Self, ImageError> {
        check_length(bytes, MAX_PNG_BYTES, "a PNG")?;
        let mut reader = open(bytes).map_err(damaged)?;
        let (width, height) = reader.info().size();
        check_sides([width as f32, height as f32])?;
        if u64::from(width) * u64::from(height) > MAX_PNG_PIXELS {
            return Err(ImageError::new(format!(
                "the picture is {width}x{height}; a PNG may have at most {MAX_PNG_PIXELS} pixels"
            )));
        }
        while reader.next_row().map_err(damaged)?.is_some() {}
        Ok(Self { size: [width, height], bytes: bytes.clone(), pixels: OnceLock::new() })
    }

    /// A cell's top left pixel and its size, which is never empty.
    pub(super) fn region(&self, cell: Cell) -> ([u32; 2], [u32; 2]) {
        let (place, count) = grid(cell);
        let edge = |axis: usize, step: u32| (place[axis] + step) * self.size[axis] / count[axis];
        ([0, 1].map(|axis| edge(axis, 0)), [0, 1].map(|axis| (edge(axis, 1) - edge(axis, 0)).max(1)))
    }

    pub(super) fn rasterize(&self, cell: Cell, size: [u32; 2]) -> Option<Bitmap> {
        let (origin, extent) = self.region(cell);
        Some(self.pixels.get_or_init(|| decode(&self.bytes)).as_ref()?.resample(origin, extent, size))
    }
}

fn damaged(error: png::DecodingError) -> ImageError {
    ImageError::new(format!("the PNG is damaged ({error}); export it again"))
}

fn open(bytes: &[u8]) -> Result<png::Reader<Cursor<&[u8]>>, png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.read_info()
}

fn decode(bytes: &[u8]) -> Option<Bitmap> {
    let mut reader = open(bytes).ok()?;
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
