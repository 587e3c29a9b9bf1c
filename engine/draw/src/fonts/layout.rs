//! Turns text into positioned glyphs, in logical pixels from the top left of its box.

use cosmic_text::{
    Attrs, AttrsList, Buffer, Family, FeatureTag, FontFeatures, LayoutRun, Metrics, Shaping, Weight,
};

use super::{
    LINE_HEIGHT, MAX_TEXT_SIZE,
    faces::{Faces, family},
};
use crate::{Align, TextStyle};

const MIN_TEXT_SIZE: f32 = 0.01;
/// Each distinct weight costs an instance of the font.
const WEIGHT_STEP: u16 = 25;
/// Text that is wrapped to its own measured width must not break again through rounding.
const WRAP_SLACK: f32 = 0.05;

/// Names a glyph's shape. It means the same to every [`super::Fonts`] that has the font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphId {
    pub(super) font: u64,
    pub(super) index: u16,
    pub(super) weight: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub id: GlyphId,
    /// The glyph's origin, on the baseline.
    pub position: [f32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextLayout {
    pub size: [f32; 2],
    /// The style's size, brought within the limits.
    pub font_size: f32,
    pub glyphs: Vec<Glyph>,
}

/// A [`TextStyle`] with its font found and its numbers made safe.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ResolvedStyle {
    font: u64,
    weight: u16,
    size: f32,
    spacing: f32,
    align: Align,
    wrap: Option<f32>,
}

impl ResolvedStyle {
    pub(super) fn new(style: &TextStyle, faces: &Faces) -> Self {
        let weight = (style.weight.clamp(100, 900) + WEIGHT_STEP / 2) / WEIGHT_STEP * WEIGHT_STEP;
        let (font, weight) = faces.choose(style.font.as_deref(), weight);
        let size = if style.size > MIN_TEXT_SIZE { style.size.min(MAX_TEXT_SIZE) } else { MIN_TEXT_SIZE };
        let spacing = if style.spacing.is_nan() { 0.0 } else { style.spacing.clamp(-size, MAX_TEXT_SIZE) };
        let wrap = style.wrap.filter(|width| width.is_finite()).map(|width| width.max(0.0));
        Self { font, weight, size, spacing, align: style.align, wrap }
    }

    pub(super) fn bits(&self) -> impl std::hash::Hash {
        let lengths = (self.size.to_bits(), self.spacing.to_bits(), self.wrap.map(f32::to_bits));
        (self.font, self.weight, self.align, lengths)
    }
}

pub(super) fn lay_out(faces: &mut Faces, text: &str, resolved: &ResolvedStyle) -> TextLayout {
    let buffer = shape(faces, text, resolved);
    // The spacing after a line's last letter is not between letters.
    let line_width = |run: &LayoutRun| match run.glyphs {
        [] => 0.0,
        _ => (run.line_w - resolved.spacing).max(0.0),
    };
    let width = buffer.layout_runs().map(|run| line_width(&run)).fold(0.0, f32::max);
    let share = match resolved.align {
        Align::Left => 0.0,
        Align::Center => 0.5,
        Align::Right => 1.0,
    };
    let mut glyphs = Vec::with_capacity(text.len());
    let mut lines = 0;
    for run in buffer.layout_runs() {
        lines += 1;
        let shift = (width - line_width(&run)) * share - left_edge(&run);
        glyphs.extend(run.glyphs.iter().filter_map(|glyph| {
            let id =
                GlyphId { font: faces.hash(glyph.font_id)?, index: glyph.glyph_id, weight: resolved.weight };
            let x = shift + glyph.x + glyph.x_offset * resolved.size;
            Some(Glyph { id, position: [x, run.line_y + glyph.y - glyph.y_offset * resolved.size] })
        }));
    }
    glyphs.shrink_to_fit();
    TextLayout {
        size: [width, lines.max(1) as f32 * resolved.size * LINE_HEIGHT],
        font_size: resolved.size,
        glyphs,
    }
}

/// A text that is shaped once, and can then be measured when wrapped to any width.
pub(super) struct ShapedText {
    buffer: Buffer,
    resolved: ResolvedStyle,
}

impl ShapedText {
    pub(super) fn new(faces: &mut Faces, text: &str, resolved: ResolvedStyle) -> Self {
        Self { buffer: shape(faces, text, &resolved), resolved }
    }

    pub(super) fn measure(&mut self, faces: &mut Faces, width: f32) -> [f32; 2] {
        let Self { buffer, resolved } = self;
        buffer.set_size(Some(wrap_width(width.max(0.0), resolved)), None);
        buffer.shape_until_scroll(&mut faces.system, false);
        let written = buffer.layout_runs().filter(|run| !run.glyphs.is_empty());
        let widths = written.map(|run| run.line_w - resolved.spacing);
        let lines = buffer.layout_runs().count();
        [widths.fold(0.0, f32::max), lines.max(1) as f32 * resolved.size * LINE_HEIGHT]
    }
}

fn wrap_width(width: f32, resolved: &ResolvedStyle) -> f32 {
    width + resolved.spacing.max(0.0) + WRAP_SLACK
}

pub(super) fn carets(faces: &mut Faces, text: &str, resolved: &ResolvedStyle) -> Vec<(usize, f32)> {
    let text = text.replace(['\n', '\r'], " ");
    let buffer = shape(faces, &text, &ResolvedStyle { wrap: None, ..*resolved });
    let mut carets = Vec::new();
    let mut end = (0, 0.0);
    for run in buffer.layout_runs() {
        let left = left_edge(&run);
        for cluster in run.glyphs.chunk_by(|a, b| a.start == b.start) {
            let low = cluster.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min) - left;
            let high = low + cluster.iter().map(|glyph| glyph.w).sum::<f32>();
            let first = &cluster[0];
            let (from, to) = if first.level.is_rtl() { (high, low) } else { (low, high) };
            // A ligature such as `fi` or `->` is one cluster, yet a caret can stand within it.
            let plain = text.get(first.start..first.end).is_some_and(str::is_ascii);
            let stops = if plain { first.end - first.start } else { 1 };
            carets.extend(
                (0..stops).map(|stop| (first.start + stop, from + (to - from) * stop as f32 / stops as f32)),
            );
            if first.end >= end.0 {
                end = (first.end, to);
            }
        }
    }
    carets.push((text.len(), end.1));
    carets.sort_by_key(|caret| caret.0);
    carets.dedup_by_key(|caret| caret.0);
    carets
}

fn left_edge(run: &LayoutRun) -> f32 {
    run.glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0)
}

fn shape(faces: &mut Faces, text: &str, resolved: &ResolvedStyle) -> Buffer {
    let family = family(resolved.font);
    let attrs = Attrs::new()
        .family(Family::Name(&family))
        .weight(Weight(resolved.weight))
        .letter_spacing(resolved.spacing / resolved.size);
    let mut buffer = Buffer::new_empty(Metrics::relative(resolved.size, LINE_HEIGHT));
    buffer.set_size(resolved.wrap.map(|width| wrap_width(width, resolved)), None);
    buffer.set_text(&without_controls(text), &attrs, Shaping::Advanced, Some(cosmic_text::Align::Left));
    for line in &mut buffer.lines {
        line.set_attrs_list(tabular_numbers(line.text(), &attrs));
    }
    buffer.shape_until_scroll(&mut faces.system, false);
    buffer
}

/// Asks for tabular figures only in words with a digit, because the feature also widens punctuation.
fn tabular_numbers(line: &str, attrs: &Attrs) -> AttrsList {
    let mut features = FontFeatures::new();
    features.enable(FeatureTag::new(b"tnum"));
    let tabular = attrs.clone().font_features(features);
    let mut list = AttrsList::new(attrs);
    let mut start = 0;
    for word in line.split(' ') {
        if word.bytes().any(|byte| byte.is_ascii_digit()) {
            list.add_span(start..start + word.len(), &tabular);
        }
        start += word.len() + 1;
    }
    list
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
