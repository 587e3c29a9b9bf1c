//! A text's style, with its fonts found and its numbers made safe.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use super::{
    LINE_HEIGHT, MAX_TEXT_SIZE, MAX_TEXT_SPANS,
    faces::{Faces, Typeface},
};
use crate::{Align, TextStyle};

const MIN_TEXT_SIZE: f32 = 0.01;
/// Each distinct weight costs an instance of the font.
const WEIGHT_STEP: u16 = 25;
/// Text that is wrapped to its own measured width must not break again through rounding.
const WRAP_SLACK: f32 = 0.05;
/// As a multiple of its height.
const MAX_ICON_WIDTH: f32 = 16.0;

/// Colours and revealing are left out, so that changing them lays nothing out again.
#[derive(Clone, PartialEq)]
pub(super) struct ResolvedStyle {
    pub(super) typeface: Typeface,
    pub(super) size: f32,
    /// As a multiple of the size.
    pub(super) line_height: f32,
    pub(super) spacing: f32,
    pub(super) align: Align,
    pub(super) wrap: Option<f32>,
    pub(super) pixel: Option<f32>,
    pub(super) spans: Vec<ResolvedSpan>,
}

#[derive(Clone, PartialEq)]
pub(super) struct ResolvedSpan {
    pub(super) range: Range<usize>,
    pub(super) typeface: Typeface,
    /// As it is drawn.
    pub(super) icon_size: Option<[f32; 2]>,
}

impl ResolvedStyle {
    pub(super) fn new(style: &TextStyle, faces: &Faces) -> Self {
        let choose = |font: Option<&str>, weight: u16| {
            faces.choose(font, (weight.clamp(100, 900) + WEIGHT_STEP / 2) / WEIGHT_STEP * WEIGHT_STEP)
        };
        let typeface = choose(style.font.as_deref(), style.weight);
        let pixel = style.pixel.filter(|pixel| pixel.is_normal()).map(f32::abs);
        let mut size = if style.size > MIN_TEXT_SIZE { style.size.min(MAX_TEXT_SIZE) } else { MIN_TEXT_SIZE };
        let mut line_height = LINE_HEIGHT;
        let mut spacing =
            if style.spacing.is_nan() { 0.0 } else { style.spacing.clamp(-size, MAX_TEXT_SIZE) };
        if let Some(font) = faces.bitmap(typeface) {
            size = font.size_for(size, pixel);
            line_height = font.line_height / font.size;
            spacing = snapped(spacing, pixel);
        }
        let spans = style.spans.iter().take(MAX_TEXT_SPANS).map(|span| ResolvedSpan {
            range: span.range.clone(),
            typeface: choose(
                span.font.as_deref().or(style.font.as_deref()),
                span.weight.unwrap_or(style.weight),
            ),
            icon_size: span.icon.map(|icon| icon_size(icon.size, size, size * line_height, pixel)),
        });
        Self {
            typeface,
            size,
            line_height,
            spacing,
            align: style.align,
            wrap: style.wrap.filter(|width| width.is_finite()).map(|width| width.max(0.0)),
            pixel,
            spans: spans.collect(),
        }
    }

    /// The span that holds a byte of the text.
    pub(super) fn span_at(&self, byte: usize) -> Option<&ResolvedSpan> {
        let index = self.spans.partition_point(|span| span.range.end <= byte);
        self.spans.get(index).filter(|span| span.range.contains(&byte))
    }

    /// What the shaper is given for a width.
    pub(super) fn wrap_width(&self, width: f32) -> f32 {
        width + self.spacing.max(0.0) + WRAP_SLACK
    }

    pub(super) fn height_of(&self, lines: usize) -> f32 {
        lines.max(1) as f32 * self.size * self.line_height
    }
}

impl Hash for ResolvedStyle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let lengths = (self.size.to_bits(), self.spacing.to_bits(), self.wrap.map(f32::to_bits));
        (self.typeface, self.align, lengths, self.pixel.map(f32::to_bits)).hash(state);
        for span in &self.spans {
            (&span.range, span.typeface, span.icon_size.map(|size| size.map(f32::to_bits))).hash(state);
        }
    }
}

/// The nearest whole number of pixels, in pixel art.
pub(super) fn snapped(length: f32, pixel: Option<f32>) -> f32 {
    pixel.map_or(length, |pixel| (length / pixel).round() * pixel)
}

/// As high as the text's size. In pixel art it is the largest whole multiple of its own size that fits the line, if
/// any does.
fn icon_size(own: [f32; 2], text_size: f32, line_height: f32, pixel: Option<f32>) -> [f32; 2] {
    let [width, height] = own.map(|side| if side.is_normal() { side.abs() } else { 1.0 });
    // The line's height has been through a division, and may be a hair short.
    let whole = pixel.map(|pixel| (line_height / (height * pixel) + 1e-3).floor() * height * pixel);
    let drawn = whole.filter(|whole| *whole > 0.0).unwrap_or(text_size);
    [drawn * (width / height).min(MAX_ICON_WIDTH), drawn]
}
