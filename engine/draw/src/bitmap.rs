//! Pixels in memory, as pictures and glyphs are handed to a renderer.

/// Rows from the top, four bytes to a pixel: sRGB, premultiplied by alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Bitmap {
    /// From pixels whose alpha is straight.
    pub(crate) fn of_straight([width, height]: [u32; 2], mut pixels: Vec<[u8; 4]>) -> Self {
        for pixel in &mut pixels {
            *pixel = premultiply(*pixel);
        }
        Self { width, height, rgba: pixels.into_flattened() }
    }

    /// # Panics
    /// If the point is outside the bitmap.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.rgba.as_chunks().0[(y * self.width + x) as usize]
    }

    /// Squeezed, if a side is longer than `max_side`.
    pub fn within(self, max_side: u32) -> Self {
        let whole = [self.width, self.height];
        let size = whole.map(|side| side.min(max_side));
        if size == whole { self } else { self.resample([0, 0], whole, size) }
    }

    /// Scales the region from `origin`, `extent` pixels across, to `size`. Each new pixel is the mean of the
    /// area that it covers, so nothing outside the region is read and fine detail does not alias.
    pub(crate) fn resample(&self, origin: [u32; 2], extent: [u32; 2], size: [u32; 2]) -> Self {
        let mut rgba = Vec::with_capacity(size[0] as usize * size[1] as usize * 4);
        let source_row = |y: usize| {
            let start = (origin[1] as usize + y) * self.width as usize + origin[0] as usize;
            &self.rgba[start * 4..][..extent[0] as usize * 4]
        };
        if extent == size {
            for y in 0..size[1] as usize {
                rgba.extend_from_slice(source_row(y));
            }
            return Self { width: size[0], height: size[1], rgba };
        }
        let mut row = vec![0.0; extent[0] as usize * 4];
        for y in 0..size[1] {
            row.fill(0.0);
            for (source, weight) in shares(y, extent[1], size[1]) {
                for (sum, &byte) in row.iter_mut().zip(source_row(source)) {
                    *sum += f32::from(byte) * weight;
                }
            }
            for x in 0..size[0] {
                let mut pixel = [0.5; 4];
                for (source, weight) in shares(x, extent[0], size[0]) {
                    for (sum, value) in pixel.iter_mut().zip(&row[source * 4..]) {
                        *sum += value * weight;
                    }
                }
                rgba.extend(pixel.map(|value| value as u8));
            }
        }
        Self { width: size[0], height: size[1], rgba }
    }
}

/// The old pixels under new pixel `index` when `from` pixels become `to`, each with its share.
fn shares(index: u32, from: u32, to: u32) -> impl Iterator<Item = (usize, f32)> {
    let start = index * from;
    let end = (index + 1) * from;
    (start / to..end.div_ceil(to)).map(move |old| {
        let overlap = end.min((old + 1) * to) - start.max(old * to);
        (old as usize, overlap as f32 / from as f32)
    })
}

pub(crate) fn premultiply([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    let scale = |channel: u8| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8;
    [scale(r), scale(g), scale(b), a]
}
