//! A font whose letters are rectangles of pictures. Its lengths are the pictures' own pixels.

use rustc_hash::FxHashMap;

use crate::ImageId;

/// A font that has no space of its own is given one of this share of its size.
const SPACE_WIDTH: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BitmapGlyph {
    pub image: ImageId,
    pub origin: [u16; 2],
    /// Nothing is drawn if a side is 0.
    pub size: [u16; 2],
    /// Of its top left corner, from the pen at the top of the line.
    pub offset: [f32; 2],
    pub advance: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BitmapFont {
    /// The size of text at which its letters are not scaled.
    pub size: f32,
    pub line_height: f32,
    /// From the top of a line.
    pub baseline: f32,
    pub glyphs: FxHashMap<char, BitmapGlyph>,
    /// What is added to the advance of the first of two characters.
    pub kerning: FxHashMap<(char, char), f32>,
}

impl BitmapFont {
    pub(super) fn glyph(&self, character: char) -> Option<BitmapGlyph> {
        match self.glyphs.get(&character) {
            Some(glyph) => Some(*glyph),
            None if character == '\u{a0}' || character == '\u{202f}' => self.glyph(' '),
            None if character == ' ' => Some(BitmapGlyph {
                image: ImageId(0),
                origin: [0; 2],
                size: [0; 2],
                offset: [0.0; 2],
                advance: (self.size * SPACE_WIDTH).round(),
            }),
            None => None,
        }
    }

    /// The size of text nearest to `wanted`. In pixel art, where a pixel is `pixel` long, each of the font's pixels
    /// covers a whole number of the game's.
    pub(super) fn size_for(&self, wanted: f32, pixel: Option<f32>) -> f32 {
        let Some(pixel) = pixel else { return wanted };
        let step = self.size * pixel;
        (wanted / step).round().max(1.0) * step
    }
}
