//! A picture as a decoder gives it.

use super::orientation::Orientation;

pub(super) struct PixelSamples {
    /// As it is stored.
    pub(super) size: [u32; 2],
    /// Grey, grey and alpha, RGB or RGBA. Alpha is straight.
    pub(super) channels: usize,
    pub(super) bytes: Vec<u8>,
    pub(super) orientation: Orientation,
    /// An estimate of how long the decoding took.
    pub(super) seconds: f64,
}

impl PixelSamples {
    pub(super) fn upright_size(&self) -> [u32; 2] {
        self.orientation.size(self.size)
    }

    pub(super) fn into_upright_rgba(self) -> Vec<[u8; 4]> {
        let pixels = self.bytes.chunks_exact(self.channels).map(|pixel| match *pixel {
            [r, g, b, a] => [r, g, b, a],
            [r, g, b] => [r, g, b, 255],
            [grey, a] => [grey, grey, grey, a],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        });
        self.orientation.apply(self.size, pixels.collect())
    }
}
