//! Shapes a text's paragraphs, which can then be broken into lines at any width.
//!
//! The shaper knows only fonts of outlines. It is given icons and the letters of bitmap fonts like any other
//! character, and their advances are put right afterwards, so that they wrap and change direction as text does.

use std::ops::Range;

use cosmic_text::{
    Align, Attrs, AttrsList, Family, FeatureTag, FontFeatures, Hinting, LayoutLine, LineEnding, LineIter,
    ShapeGlyph, ShapeLine, Shaping, Weight, Wrap,
};

use super::{
    BitmapFont,
    faces::{Faces, Typeface, family},
    style::ResolvedStyle,
};
use crate::Icon;

const TAB_WIDTH: u16 = 8;

/// What a glyph stands in for. Its `metadata` is the picture's place in a list of these, counted from 1.
#[derive(Clone, Copy)]
pub(super) enum StandIn {
    Icon {
        size: [f32; 2],
    },
    Letter {
        glyph: super::BitmapGlyph,
        scale: f32,
        /// That of its font, unscaled.
        baseline: f32,
    },
}

struct Paragraph {
    /// Of its first byte in the whole text.
    start: usize,
    shaped: ShapeLine,
}

pub(super) struct ShapedText {
    paragraphs: Vec<Paragraph>,
    stand_ins: Vec<StandIn>,
    style: ResolvedStyle,
}

impl ShapedText {
    pub(super) fn new(faces: &mut Faces, text: &str, style: ResolvedStyle) -> Self {
        let text = without_controls(text);
        let mut shaped = Self { paragraphs: Vec::new(), stand_ins: Vec::new(), style };
        let has_pictures = shaped.style.typeface.bitmap.is_some()
            || shaped
                .style
                .spans
                .iter()
                .any(|span| span.icon_size.is_some() || span.typeface.bitmap.is_some());
        for range in paragraphs(&text) {
            let words = &text[range.clone()];
            let attributes = attributes(words, range.start, &shaped.style);
            let line = ShapeLine::new(&mut faces.system, words, &attributes, Shaping::Advanced, TAB_WIDTH);
            let mut paragraph = Paragraph { start: range.start, shaped: line };
            if has_pictures {
                shaped.make_room_for_pictures(faces, &mut paragraph, words);
            }
            shaped.paragraphs.push(paragraph);
        }
        shaped
    }

    /// Each with the start of its paragraph, from which its glyphs count their bytes.
    pub(super) fn lines(&self, wrap: Option<f32>) -> Vec<(usize, LayoutLine)> {
        let size = self.style.size;
        let width = wrap.map(|width| self.style.wrap_width(width));
        let mut lines = Vec::new();
        for Paragraph { start, shaped } in &self.paragraphs {
            let broken =
                shaped.layout(size, width, Wrap::WordOrGlyph, Some(Align::Left), None, Hinting::Disabled);
            lines.extend(broken.into_iter().map(|line| (*start, line)));
        }
        lines
    }

    pub(super) fn measure(&self, width: f32) -> [f32; 2] {
        let lines = self.lines(Some(width.max(0.0)));
        let widths = lines.iter().map(|(_, line)| self.width_of(line));
        [widths.fold(0.0, f32::max), self.style.height_of(lines.len())]
    }

    /// The spacing after a line's last letter is not between letters.
    pub(super) fn width_of(&self, line: &LayoutLine) -> f32 {
        if line.glyphs.is_empty() { 0.0 } else { (line.w - self.style.spacing).max(0.0) }
    }

    pub(super) fn stand_in(&self, metadata: usize) -> Option<StandIn> {
        self.stand_ins.get(metadata.checked_sub(1)?).copied()
    }

    fn make_room_for_pictures(&mut self, faces: &Faces, paragraph: &mut Paragraph, words: &str) {
        for run in &mut paragraph.shaped.spans {
            let is_reversed = run.level.is_rtl() != paragraph.shaped.rtl;
            for word in &mut run.words {
                let mut glyphs = Vec::with_capacity(word.glyphs.len());
                for cluster in word.glyphs.chunk_by(|a, b| a.start == b.start) {
                    match self.pictures_for(faces, &cluster[0], paragraph.start, words) {
                        Some(pictures) if is_reversed => glyphs.extend(pictures.into_iter().rev()),
                        Some(pictures) => glyphs.extend(pictures),
                        None => glyphs.extend_from_slice(cluster),
                    }
                }
                word.glyphs = glyphs;
            }
        }
    }

    /// What takes the place of the cluster that begins with `first`. None if it stays in a font of outlines.
    fn pictures_for(
        &mut self,
        faces: &Faces,
        first: &ShapeGlyph,
        paragraph_start: usize,
        words: &str,
    ) -> Option<Vec<ShapeGlyph>> {
        let span = self.style.span_at(paragraph_start + first.start);
        let typeface = span.map_or(self.style.typeface, |span| span.typeface);
        if let Some(size) = span.and_then(|span| span.icon_size)
            && words.get(first.start..)?.starts_with(Icon::CHARACTER)
        {
            let glyph = self.add_stand_in(first, StandIn::Icon { size }, size[0]);
            // It lies in the middle of the line, and has no say in where the baseline is.
            return Some(vec![ShapeGlyph { ascent: 0.0, descent: 0.0, ..glyph }]);
        }
        self.letters_for(faces.bitmap(typeface)?, first, words)
    }

    /// A cluster has several characters if it is a ligature of the shaper's font, or a letter with its marks.
    fn letters_for(&mut self, font: &BitmapFont, first: &ShapeGlyph, words: &str) -> Option<Vec<ShapeGlyph>> {
        let cluster = words.get(first.start..first.end)?;
        let found: Vec<_> = cluster.chars().map(|character| font.glyph(character)).collect::<Option<_>>()?;
        let scale = font.size_for(self.style.size, self.style.pixel) / font.size;
        let ems = scale / self.style.size;
        let mut letters = Vec::new();
        for ((offset, character), glyph) in cluster.char_indices().zip(found) {
            let start = first.start + offset;
            let end = start + character.len_utf8();
            let kerning = words[end..].chars().next().and_then(|next| font.kerning.get(&(character, next)));
            let advance = (glyph.advance + kerning.unwrap_or(&0.0)) * scale;
            let stand_in = StandIn::Letter { glyph, scale, baseline: font.baseline };
            letters.push(ShapeGlyph {
                start,
                end,
                ascent: font.baseline * ems,
                descent: (font.line_height - font.baseline) * ems,
                ..self.add_stand_in(first, stand_in, advance)
            });
        }
        Some(letters)
    }

    fn add_stand_in(&mut self, model: &ShapeGlyph, stand_in: StandIn, advance: f32) -> ShapeGlyph {
        self.stand_ins.push(stand_in);
        ShapeGlyph {
            x_advance: (advance + self.style.spacing) / self.style.size,
            y_advance: 0.0,
            x_offset: 0.0,
            y_offset: 0.0,
            metadata: self.stand_ins.len(),
            ..model.clone()
        }
    }
}

/// There is an empty one after a final line break, and in an empty text.
fn paragraphs(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut is_ended = true;
    for (range, ending) in LineIter::new(text) {
        ranges.push(range);
        is_ended = ending != LineEnding::None;
    }
    if is_ended {
        ranges.push(text.len()..text.len());
    }
    ranges
}

/// For the paragraph that begins at the byte `start`.
fn attributes(words: &str, start: usize, style: &ResolvedStyle) -> AttrsList {
    let usual = Attrs::new().letter_spacing(style.spacing / style.size);
    let own_family = family(style.typeface.outlines);
    let mut list = AttrsList::new(&in_typeface(&usual, style.typeface, &own_family));
    let mut others = Vec::new();
    let first = style.spans.partition_point(|span| span.range.end <= start);
    for span in style.spans[first..].iter().take_while(|span| span.range.start < start + words.len()) {
        if span.typeface != style.typeface {
            let range = span.range.start.saturating_sub(start)..(span.range.end - start).min(words.len());
            others.push((range, span.typeface, family(span.typeface.outlines)));
        }
    }
    // The shaper would carry a span's typeface on to the end of its word, unless another span follows it.
    if !others.is_empty() {
        list.add_span(0..words.len(), &in_typeface(&usual, style.typeface, &own_family));
    }
    for (range, typeface, family) in &others {
        list.add_span(range.clone(), &in_typeface(&usual, *typeface, family));
    }

    // Tabular figures are asked for only in words with a digit, because the feature also widens punctuation.
    let mut features = FontFeatures::new();
    features.enable(FeatureTag::new(b"tnum"));
    let tabular = usual.font_features(features);
    let mut word_start = 0;
    for word in words.split(' ') {
        let word_end = word_start + word.len();
        if word.bytes().any(|byte| byte.is_ascii_digit()) {
            list.add_span(word_start..word_end, &in_typeface(&tabular, style.typeface, &own_family));
            for (range, typeface, family) in &others {
                let shared = range.start.max(word_start)..range.end.min(word_end);
                if !shared.is_empty() {
                    list.add_span(shared, &in_typeface(&tabular, *typeface, family));
                }
            }
        }
        word_start = word_end + 1;
    }
    list
}

fn in_typeface<'a>(attributes: &Attrs<'a>, typeface: Typeface, family: &'a str) -> Attrs<'a> {
    attributes.clone().family(Family::Name(family)).weight(Weight(typeface.weight))
}

/// Swaps control characters for spaces of as many bytes. The shaper panics on a paragraph break within a line.
fn without_controls(text: &str) -> String {
    text.chars()
        .map(|character| match character {
            '\n' | '\r' | '\t' => character,
            '\u{2028}' | '\u{2029}' => '\u{2005}',
            _ if character.is_ascii_control() => ' ',
            _ if character.is_control() => '\u{a0}',
            _ => character,
        })
        .collect()
}
