//! Measures, shapes and rasterises text. Installed fonts are never used, so layout is the same everywhere.

mod bitmap_font;
pub(crate) mod built_in;
mod faces;
mod glyphs;
mod layout;
mod shaping;
mod style;
#[cfg(test)]
mod tests;
mod work;

use std::{fmt, hash::BuildHasher, mem, sync::Arc};

use cosmic_text::SwashCache;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub use self::{
    bitmap_font::{BitmapFont, BitmapGlyph},
    faces::FontError,
    glyphs::{GlyphImage, GlyphStyle},
    layout::{Glyph, GlyphId, TextLayout},
    work::GlyphShape,
};
use self::{faces::Faces, shaping::ShapedText, style::ResolvedStyle};
use crate::{Icon, TextStyle};

/// The distance between baselines, as a multiple of the text's size.
pub const LINE_HEIGHT: f32 = 1.25;
pub const MAX_FONT_BYTES: usize = 32 << 20;
/// [`Fonts::check_text`] refuses longer text.
pub const MAX_TEXT_BYTES: usize = 64 << 10;
/// It also refuses text that would take longer than this to lay out, which cannot be interrupted.
pub const MAX_LAYOUT_SECONDS: f64 = 0.5;
/// Larger sizes are taken as this one, at which one stroke of a letter is wider than any screen.
pub const MAX_TEXT_SIZE: f32 = 1e6;
/// Any more spans in one text are ignored. The shaper compares each with each word.
pub const MAX_TEXT_SPANS: usize = 1000;
/// What each of the cache's two generations holds: the least, and the most that a frame can ask for.
const MIN_CACHE_BYTES: usize = 2 << 20;
const MAX_CACHE_BYTES: usize = 64 << 20;
const MAX_GLYPH_SHAPES: usize = 1 << 17;
/// Shorter text is never too slow to lay out.
const SHORT_TEXT_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextLimitError {
    #[error("the text has {bytes} bytes, and the limit is {MAX_TEXT_BYTES}; draw it in parts")]
    TooLong { bytes: usize },
    #[error("laying the text out would take over the limit of {MAX_LAYOUT_SECONDS} s; draw it in parts")]
    TooSlow,
}

struct Cached {
    text: Box<str>,
    resolved: ResolvedStyle,
    layout: Arc<TextLayout>,
}

impl Cached {
    fn is_of(&self, text: &str, resolved: &ResolvedStyle) -> bool {
        *self.text == *text && self.resolved == *resolved
    }
}

pub struct Fonts {
    faces: Faces,
    scaler: SwashCache,
    /// When `young` fills it replaces `old`, so whatever is still in use survives.
    young: FxHashMap<u64, Cached>,
    old: FxHashMap<u64, Cached>,
    young_bytes: usize,
    cache_bytes: usize,
    glyph_shapes: FxHashMap<GlyphId, GlyphShape>,
    /// Characters that some font has been found to have.
    drawable: FxHashSet<char>,
}

impl Fonts {
    /// The built-in fonts: Inter, DejaVu Sans for the characters that it lacks, Droid Sans Fallback for
    /// Chinese, Japanese and Korean, and Noto for emoji and further scripts.
    pub fn new() -> Self {
        Self {
            faces: Faces::new(),
            scaler: SwashCache::new(),
            young: FxHashMap::default(),
            old: FxHashMap::default(),
            young_bytes: 0,
            cache_bytes: MIN_CACHE_BYTES,
            glyph_shapes: FxHashMap::default(),
            drawable: FxHashSet::default(),
        }
    }

    /// Makes a TrueType or OpenType file available to [`TextStyle::font`], in place of any of that name.
    pub fn add(&mut self, name: &str, bytes: &Arc<[u8]>) -> Result<(), FontError> {
        if self.faces.add(name, bytes)? {
            self.forget_layouts();
        }
        Ok(())
    }

    /// The same for a font of pictures.
    pub fn add_bitmap(&mut self, name: &str, font: Arc<BitmapFont>) {
        self.faces.add_bitmap(name, font);
        self.forget_layouts();
    }

    /// The size at which a bitmap font's letters are not scaled. None for any other font.
    pub fn own_size(&self, name: &str) -> Option<f32> {
        Some(self.faces.bitmap(self.faces.choose(Some(name), 0))?.size)
    }

    /// A new font may have characters that were missing.
    fn forget_layouts(&mut self) {
        self.young.clear();
        self.old.clear();
        self.drawable.clear();
        self.young_bytes = 0;
    }

    /// The first character that would be drawn as a box, since no font has it. Of the bitmap fonts, only those count
    /// that are `named`.
    pub fn missing_character<'a>(
        &mut self,
        text: &str,
        named: impl IntoIterator<Item = &'a str>,
    ) -> Option<char> {
        if text.is_ascii() {
            return None;
        }
        let named: Vec<&str> = named.into_iter().collect();
        for character in cut(text).chars().filter(|character| !is_invisible(*character)) {
            if self.drawable.contains(&character) || self.faces.is_in_bitmap(character, &named) {
                continue;
            }
            if !self.faces.has_character(character) {
                return Some(character);
            }
            self.drawable.insert(character);
        }
        None
    }

    /// Refuses text that is past the limits, with the reason.
    pub fn check_text(&self, text: &str) -> Result<(), TextLimitError> {
        let bytes = text.len();
        if bytes > MAX_TEXT_BYTES {
            return Err(TextLimitError::TooLong { bytes });
        }
        if bytes > SHORT_TEXT_BYTES && self.seconds_to_lay_out(text) > MAX_LAYOUT_SECONDS {
            return Err(TextLimitError::TooSlow);
        }
        Ok(())
    }

    /// The width of the longest line and the height of all lines. Empty text is one line high.
    pub fn measure(&mut self, text: &str, style: &TextStyle) -> [f32; 2] {
        self.shape(text, style).size
    }

    /// Shapes a text once, and gives a function that [measures](Self::measure) it when wrapped to any width.
    pub fn wrapper(&mut self, text: &str, style: &TextStyle) -> impl Fn(f32) -> [f32; 2] + use<> {
        let resolved = ResolvedStyle::new(style, &self.faces);
        let shaped = ShapedText::new(&mut self.faces, cut(text), resolved);
        move |width| shaped.measure(width)
    }

    /// Where a caret can stand in `text`, set as one line: each byte offset with its distance from the left
    /// edge, in order of offset, from 0 to the text's length.
    pub fn carets(&mut self, text: &str, style: &TextStyle) -> Vec<(usize, f32)> {
        let resolved = ResolvedStyle::new(style, &self.faces);
        layout::carets(&mut self.faces, cut(text), resolved)
    }

    pub fn shape(&mut self, text: &str, style: &TextStyle) -> Arc<TextLayout> {
        let text = cut(text);
        let resolved = ResolvedStyle::new(style, &self.faces);
        let key = key(text, &resolved);
        let matches = |cached: &Cached| cached.is_of(text, &resolved);
        if let Some(cached) = self.young.get(&key).filter(|cached| matches(cached)) {
            return cached.layout.clone();
        }
        let cached = self.old.remove(&key).filter(matches).unwrap_or_else(|| Cached {
            text: text.into(),
            layout: Arc::new(layout::lay_out(&mut self.faces, text, &resolved)),
            resolved,
        });
        let layout = cached.layout.clone();
        let bytes = size_of::<(Cached, TextLayout)>()
            + text.len()
            + layout.bytes()
            + size_of_val(&*cached.resolved.spans);
        if self.young_bytes + bytes > self.cache_bytes {
            self.old = mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += bytes;
        self.young.insert(key, cached);
        layout
    }

    /// A glyph in white; nothing for a space.
    pub fn rasterize(&mut self, glyph: GlyphId, style: GlyphStyle) -> Option<GlyphImage> {
        glyphs::rasterize(&mut self.faces, &mut self.scaler, glyph, style)
    }

    pub fn glyph_shape(&mut self, glyph: GlyphId) -> GlyphShape {
        if self.glyph_shapes.len() > MAX_GLYPH_SHAPES {
            self.glyph_shapes.clear();
        }
        let find = || glyphs::shape(&mut self.faces, &mut self.scaler, glyph).unwrap_or_default();
        *self.glyph_shapes.entry(glyph).or_insert_with(find)
    }

    pub(crate) fn seconds_to_lay_out(&self, text: &str) -> f64 {
        work::to_lay_out(text, self.faces.added())
    }

    /// A hash of the text and its style, unless their layout is in the cache.
    pub(crate) fn missing_layout(&self, text: &str, style: &TextStyle) -> Option<u64> {
        let resolved = ResolvedStyle::new(style, &self.faces);
        let key = key(text, &resolved);
        let has =
            |cache: &FxHashMap<u64, Cached>| cache.get(&key).is_some_and(|it| it.is_of(text, &resolved));
        (!has(&self.young) && !has(&self.old)).then_some(key)
    }

    /// About what a text's layout takes in the cache.
    pub(crate) fn cached_bytes(text: &str) -> usize {
        size_of::<(Cached, TextLayout)>()
            + text.len() * (1 + size_of::<Glyph>().max(size_of::<layout::InlinePicture>()))
    }

    /// Lets the cache hold all of a frame's layouts, so that the next frame need not make them again.
    pub(crate) fn make_room(&mut self, bytes: usize) {
        self.cache_bytes = (bytes + bytes / 2).clamp(MIN_CACHE_BYTES, MAX_CACHE_BYTES);
    }
}

impl Default for Fonts {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Fonts").finish_non_exhaustive()
    }
}

fn key(text: &str, resolved: &ResolvedStyle) -> u64 {
    FxBuildHasher.hash_one((text, resolved))
}

/// Icons, spaces, joiners, marks of direction and selectors of variants need no glyph.
fn is_invisible(character: char) -> bool {
    let is_ignorable = matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f
            | 0xfe00..=0xfe0f | 0xfeff | 0xe0000..=0xe0fff
    );
    is_ignorable || character == Icon::CHARACTER || character.is_control() || character.is_whitespace()
}

/// A last resort for text that nobody has checked.
fn cut(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_TEXT_BYTES)]
}
