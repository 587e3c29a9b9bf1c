//! The sizes at which things are rasterised while their scale changes. A renderer and the estimate of its work must
//! agree on them.

/// In pixels. A picture that is drawn larger is stretched.
pub const MAX_RASTER_SIDE: u32 = 4096;
/// In pixels. When there is no time for more, an SVG is rasterised no larger than this.
pub const COARSE_SIDE: u32 = 128;
/// In pixels. Larger text is rasterised at this size and stretched.
pub const MAX_GLYPH_RASTER: f32 = 512.0;
/// In pixels. Smaller text leaves no mark.
pub const MIN_GLYPH_RASTER: f32 = 1.0;
/// Past this much texture, anything new first evicts all that the last frame did not use.
pub const IDLE_RASTER_BYTES: usize = 96 << 20;
/// As a multiple of the text's size.
const MAX_OUTLINE: f32 = 0.5;

/// The next size up for a side of a picture.
#[inline(always)]
pub fn picture_side(pixels: f32) -> u32 {
    round_up(pixels.max(2.0), 1) as u32
}

/// The next size up for text.
#[inline(always)]
pub fn glyph_size(pixels: f32) -> f32 {
    round_up(pixels, 2).min(MAX_GLYPH_RASTER)
}

/// The width in pixels of an outline that is `share` of the text's size, for glyphs of `size` pixels.
pub fn outline_width(share: f32, size: f32) -> f32 {
    (share.min(MAX_OUTLINE) * size * 4.0).round().max(1.0) / 4.0
}

/// Rounds a positive number up to one of `1 << bits` even steps between one power of two and the next.
#[inline(always)]
fn round_up(value: f32, bits: u32) -> f32 {
    let below = (1 << (f32::MANTISSA_DIGITS - 1 - bits)) - 1;
    f32::from_bits((value.to_bits() + below) & !below)
}
