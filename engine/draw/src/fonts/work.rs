//! How long text takes to lay out and to rasterise, in seconds on an ordinary processor.

const TEXT: f64 = 2e-6;
const BYTE: f64 = 0.25e-6;
/// A place where a line may break, or a character that may have to be sought in each font.
const PIECE: f64 = 1.2e-6;
/// The shaper compares each word of a line with each number in it.
const WORD_AND_NUMBER: f64 = 2.5e-9;
/// What each font adds to the search for a character, as a share of [`PIECE`].
const FONT: f64 = 0.2;
/// From here on, a character may have to be sought in the built-in fonts for further scripts too.
const FIRST_RARE_CHARACTER: char = '\u{700}';

const GLYPH: f64 = 12e-6;
const GLYPH_PIXEL: f64 = 4e-9;
const OUTLINE: f64 = 60e-6;
const OUTLINE_PIXEL: f64 = 16e-9;
/// A glyph with more segments than this costs more in proportion.
const USUAL_SEGMENTS: f64 = 60.0;

/// `fonts` counts those that packs have added.
pub(super) fn to_lay_out(text: &str, fonts: usize) -> f64 {
    let breaks = text.bytes().filter(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric()).count();
    let sought = text.chars().filter(|character| !character.is_ascii()).count();
    let rare = text.chars().filter(|character| *character >= FIRST_RARE_CHARACTER).count();
    let pairs = text.split('\n').map(|line| {
        let numbers = line.split(' ').filter(|word| word.bytes().any(|byte| byte.is_ascii_digit())).count();
        numbers * line.bytes().filter(|byte| !byte.is_ascii_alphanumeric()).count()
    });
    TEXT + text.len() as f64 * BYTE
        + (breaks as f64 + sought as f64 * (0.5 + fonts as f64 * FONT)) * PIECE
        + (rare * super::built_in::extra().count()) as f64 * FONT * PIECE
        + pairs.sum::<usize>() as f64 * WORD_AND_NUMBER
}

/// What a glyph's cost depends on, whatever its size.
#[derive(Clone, Copy, Debug, Default)]
pub struct GlyphShape {
    /// Its width and height, as multiples of the text's size.
    pub extent: [f32; 2],
    pub segments: usize,
}

impl GlyphShape {
    /// The area of its image. `size` and `outline` are in pixels.
    pub fn pixels(self, size: f32, outline: f32) -> f32 {
        if self.segments == 0 {
            return 0.0;
        }
        let [width, height] = self.extent.map(|side| side * size + 2.0 * outline + 2.0);
        width * height
    }

    pub fn seconds(self, size: f32, outline: f32) -> f64 {
        let (fixed, pixel) = if outline > 0.0 { (OUTLINE, OUTLINE_PIXEL) } else { (GLYPH, GLYPH_PIXEL) };
        let detail = (self.segments as f64 / USUAL_SEGMENTS).max(1.0);
        (fixed + f64::from(self.pixels(size, outline)) * pixel) * detail
    }
}
