//! Measures, shapes and rasterises text. Installed fonts are never used, so layout is the same everywhere.

mod faces;
mod glyphs;
mod layout;
#[cfg(test)]
mod tests;

use std::{fmt, hash::BuildHasher, mem, sync::Arc};

use cosmic_text::SwashCache;
use rustc_hash::{FxBuildHasher, FxHashMap};

use self::{faces::Faces, layout::Setting};
pub use self::{
    glyphs::{GlyphImage, GlyphStyle},
    layout::{Glyph, GlyphId, Layout},
};
use crate::TextStyle;

/// The distance between baselines, as a multiple of the text's size.
pub const LINE_HEIGHT: f32 = 1.25;
pub const MAX_FONT_BYTES: usize = 32 << 20;
/// Longer text is cut.
pub const MAX_TEXT_BYTES: usize = 16 << 10;
/// Larger sizes are taken as this one.
pub const MAX_TEXT_SIZE: f32 = 4096.0;
/// The most that each of the cache's two generations holds.
const CACHE_BYTES: usize = 2 << 20;

struct Cached {
    text: Box<str>,
    setting: Setting,
    layout: Arc<Layout>,
}

pub struct Fonts {
    faces: Faces,
    scaler: SwashCache,
    /// When `young` fills it replaces `old`, so whatever is still in use survives.
    young: FxHashMap<u64, Cached>,
    old: FxHashMap<u64, Cached>,
    young_bytes: usize,
}

impl Fonts {
    /// The built-in fonts: Inter, DejaVu Sans for the characters that it lacks, and Droid Sans Fallback for
    /// Chinese, Japanese and Korean.
    pub fn new() -> Self {
        Self {
            faces: Faces::new(),
            scaler: SwashCache::new(),
            young: FxHashMap::default(),
            old: FxHashMap::default(),
            young_bytes: 0,
        }
    }

    /// Makes a TrueType or OpenType file available to [`TextStyle::font`], in place of any of that name.
    pub fn add(&mut self, name: &str, bytes: &Arc<[u8]>) -> Result<(), String> {
        if self.faces.add(name, bytes)? {
            // The new font may have characters that were missing.
            self.young.clear();
            self.old.clear();
            self.young_bytes = 0;
        }
        Ok(())
    }

    /// The width of the longest line and the height of all lines. Empty text is one line high.
    pub fn measure(&mut self, text: &str, style: &TextStyle) -> [f32; 2] {
        self.shape(text, style).size
    }

    /// Where a caret can stand in `text`, set as one line: each byte offset with its distance from the left
    /// edge, in order of offset, from 0 to the text's length.
    pub fn carets(&mut self, text: &str, style: &TextStyle) -> Vec<(usize, f32)> {
        let setting = Setting::new(style, &self.faces);
        layout::carets(&mut self.faces, cut(text), &setting)
    }

    pub fn shape(&mut self, text: &str, style: &TextStyle) -> Arc<Layout> {
        let (text, setting) = (cut(text), Setting::new(style, &self.faces));
        let key = FxBuildHasher.hash_one((text, setting.bits()));
        let matches = |cached: &Cached| *cached.text == *text && cached.setting == setting;
        if let Some(cached) = self.young.get(&key).filter(|cached| matches(cached)) {
            return cached.layout.clone();
        }
        let cached = self.old.remove(&key).filter(matches).unwrap_or_else(|| Cached {
            text: text.into(),
            setting,
            layout: Arc::new(layout::lay_out(&mut self.faces, text, &setting)),
        });
        let layout = cached.layout.clone();
        let bytes = size_of::<(Cached, Layout)>() + text.len() + size_of_val(&*layout.glyphs);
        if self.young_bytes + bytes > CACHE_BYTES {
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

fn cut(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_TEXT_BYTES)]
}
