//! Turns text into positioned glyphs and pictures, in logical pixels from the top left of its box.

use cosmic_text::LayoutLine;

use super::{
    faces::Faces,
    shaping::{ShapedText, StandIn},
    style::{ResolvedStyle, snapped},
};
use crate::{Align, Cell, Color, ImageId, Sprite, Text};

/// Where the copies of a bitmap letter lie that make its outline.
const ROUND_ABOUT: [[f32; 2]; 8] =
    [[-1.0, -1.0], [0.0, -1.0], [1.0, -1.0], [-1.0, 0.0], [1.0, 0.0], [-1.0, 1.0], [0.0, 1.0], [1.0, 1.0]];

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
    /// Where its characters begin in the text.
    pub byte: usize,
}

/// An icon, or a letter of a bitmap font.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct InlinePicture {
    /// None for an icon, whose picture is that of its span.
    letter: Option<(ImageId, Cell)>,
    corner: [f32; 2],
    size: [f32; 2],
    byte: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextLayout {
    pub size: [f32; 2],
    /// The style's size, brought within the limits.
    pub font_size: f32,
    pub glyphs: Vec<Glyph>,
    pictures: Vec<InlinePicture>,
    pixel: Option<f32>,
}

impl TextLayout {
    /// The top left of a text that has this layout. Centring never puts pixel art between pixels.
    pub fn corner(&self, text: &Text) -> [f32; 2] {
        let pixel = if self.pictures.is_empty() { None } else { self.pixel };
        [0, 1].map(|axis| text.position[axis] - snapped(text.anchor[axis] * self.size[axis], pixel))
    }

    /// The icons and bitmap letters that show of a text that has this layout, from the back. `alpha` is its pen's.
    pub fn sprites(&self, text: &Text, alpha: f32) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        if self.pictures.is_empty() {
            return sprites;
        }
        let corner = self.corner(text);
        let end = text.revealed_bytes();
        let shown = || self.pictures.iter().filter(|picture| picture.byte < end);
        let opacity = f32::from(text.color.a) / 255.0;
        let sprite = |picture: &InlinePicture, (image, cell), shift: [f32; 2], tint| Sprite {
            image,
            cell,
            center: [0, 1]
                .map(|axis| corner[axis] + picture.corner[axis] + picture.size[axis] / 2.0 + shift[axis]),
            size: picture.size,
            angle: 0.0,
            tint,
            flash: 0.0,
        };
        if text.outline_width > 0.0 && text.outline.a > 0 {
            let width = snapped(text.outline_width, self.pixel).max(self.pixel.unwrap_or(0.0));
            // The copies overlap, and show through fading letters, so they fade sooner.
            let tint = text.outline.faded((alpha * opacity).powi(2));
            for (picture, letter) in shown().filter_map(|picture| Some((picture, picture.letter?))) {
                sprites.extend(
                    ROUND_ABOUT.map(|way| sprite(picture, letter, way.map(|side| side * width), tint)),
                );
            }
        }
        for picture in shown() {
            if let Some(letter) = picture.letter {
                sprites.push(sprite(picture, letter, [0.0; 2], text.color_at(picture.byte)));
            } else if let Some(icon) = text.style.span_at(picture.byte).and_then(|span| span.icon) {
                sprites.push(sprite(picture, (icon.image, icon.cell), [0.0; 2], Color::WHITE.faded(opacity)));
            }
        }
        sprites
    }

    /// The memory that its glyphs and pictures take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.glyphs) + size_of_val(&*self.pictures)
    }
}

pub(super) fn lay_out(faces: &mut Faces, text: &str, style: &ResolvedStyle) -> TextLayout {
    let shaped = ShapedText::new(faces, text, style.clone());
    let lines = shaped.lines(style.wrap);
    let width = lines.iter().map(|(_, line)| shaped.width_of(line)).fold(0.0, f32::max);
    let share = match style.align {
        Align::Left => 0.0,
        Align::Center => 0.5,
        Align::Right => 1.0,
    };
    let line_height = style.size * style.line_height;
    let bitmap_baseline = faces.bitmap(style.typeface).map(|font| font.baseline * style.size / font.size);
    let mut glyphs = Vec::with_capacity(text.len());
    let mut pictures = Vec::new();
    let mut top = 0.0;
    for (start, line) in &lines {
        let mut indent = (width - shaped.width_of(line)) * share;
        if bitmap_baseline.is_some() {
            indent = snapped(indent, style.pixel);
        }
        let shift = indent - left_edge(line);
        let baseline = match bitmap_baseline {
            Some(baseline) => top + baseline,
            None => top + (line_height - (line.max_ascent + line.max_descent)) / 2.0 + line.max_ascent,
        };
        for glyph in &line.glyphs {
            let byte = start + glyph.start;
            let x = shift + glyph.x;
            match shaped.stand_in(glyph.metadata) {
                None => glyphs.extend(faces.hash(glyph.font_id).map(|font| Glyph {
                    id: GlyphId { font, index: glyph.glyph_id, weight: glyph.font_weight.0 },
                    position: [
                        x + glyph.x_offset * style.size,
                        baseline + glyph.y - glyph.y_offset * style.size,
                    ],
                    byte,
                })),
                Some(StandIn::Icon { size }) => {
                    let corner = [x, top + (line_height - size[1]) / 2.0].map(|at| snapped(at, style.pixel));
                    pictures.push(InlinePicture { letter: None, corner, size, byte });
                }
                Some(StandIn::Letter { glyph, .. }) if glyph.size.contains(&0) => {}
                Some(StandIn::Letter { glyph, scale, baseline: own_baseline }) => {
                    let corner =
                        [x + glyph.offset[0] * scale, baseline + (glyph.offset[1] - own_baseline) * scale];
                    pictures.push(InlinePicture {
                        letter: Some((glyph.image, Cell::of_pixels(glyph.origin, glyph.size))),
                        corner: corner.map(|at| snapped(at, style.pixel)),
                        size: glyph.size.map(|side| f32::from(side) * scale),
                        byte,
                    });
                }
            }
        }
        top += line_height;
    }
    glyphs.shrink_to_fit();
    pictures.shrink_to_fit();
    let size = [width, style.height_of(lines.len())];
    TextLayout { size, font_size: style.size, glyphs, pictures, pixel: style.pixel }
}

pub(super) fn carets(faces: &mut Faces, text: &str, style: ResolvedStyle) -> Vec<(usize, f32)> {
    let text = text.replace(['\n', '\r'], " ");
    let mut carets = Vec::new();
    let mut end = (0, 0.0);
    for (_, line) in ShapedText::new(faces, &text, style).lines(None) {
        let left = left_edge(&line);
        for cluster in line.glyphs.chunk_by(|a, b| a.start == b.start) {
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

fn left_edge(line: &LayoutLine) -> f32 {
    line.glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0)
}
