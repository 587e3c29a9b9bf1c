//! Text, a quad for each glyph. At rest and upright, a glyph's texels fall exactly on the target's pixels.

use coinop_draw::{Color, Fonts, GlyphStyle, Layout, Text};

use super::{
    Builder,
    brush::{Brush, byte},
    detail::rung,
};
use crate::{
    atlas::Key,
    frame::{Ink, Kind, Mixed, Program, Quad, bytes},
};

/// Text smaller than this many physical pixels is left out.
const MIN_SIZE: f32 = 1.0;
/// Larger text is rasterised at this size and stretched.
const MAX_RASTER_SIZE: f32 = 512.0;
/// Above this size, placing a glyph between pixels is not worth four copies of it.
const MAX_SUBPIXEL_SIZE: f32 = 64.0;
/// As a multiple of the text's size.
const MAX_OUTLINE: f32 = 0.5;
const LADDER_BITS: u32 = 2;

/// One pass over a text's glyphs: the outlines, or the letters.
#[derive(Clone, Copy)]
struct Coat {
    style: GlyphStyle,
    color: Color,
    ink: Ink,
    /// Physical pixels to a texel.
    stretch: f32,
    on_grid: bool,
}

impl Builder {
    pub(super) fn text(&mut self, brush: &Brush, text: &Text, fonts: &mut Fonts) {
        let layout = fonts.shape(&text.text, &text.style);
        let size = layout.font_size * brush.scale;
        if !(size >= MIN_SIZE && size.is_finite()) {
            return;
        }
        let at_rest = self.detail.at_rest(layout.font_size * brush.zoom);
        let raster_size = if at_rest { size } else { rung(size, LADDER_BITS) }.min(MAX_RASTER_SIZE);
        let letters = Coat {
            style: GlyphStyle { size: raster_size, quarters: 0, outline: 0.0, hollow: false },
            color: text.color,
            ink: brush.ink,
            stretch: size / raster_size,
            on_grid: at_rest && raster_size == size && brush.angle == 0.0,
        };
        let corner = [0, 1].map(|axis| text.position[axis] - text.anchor[axis] * layout.size[axis]);
        if text.outline_width > 0.0 {
            let width = (text.outline_width / layout.font_size).min(MAX_OUTLINE) * raster_size;
            let hollow = text.color.a < text.outline.a;
            let style = GlyphStyle { outline: (width * 4.0).round().max(1.0) / 4.0, hollow, ..letters.style };
            // The outline shows through fading letters, so it fades sooner.
            let ink = Ink { alpha: byte((f32::from(brush.ink.alpha) / 255.0).powi(2)), ..brush.ink };
            self.coat(brush, &layout, corner, Coat { style, color: text.outline, ink, ..letters }, fonts);
        }
        self.coat(brush, &layout, corner, letters, fonts);
    }

    fn coat(&mut self, brush: &Brush, layout: &Layout, corner: [f32; 2], coat: Coat, fonts: &mut Fonts) {
        if coat.color.a == 0 {
            return;
        }
        let (sin, cos) = brush.angle.sin_cos();
        for glyph in &layout.glyphs {
            let mut origin = brush.point([corner[0] + glyph.position[0], corner[1] + glyph.position[1]]);
            if !brush.sees(origin, coat.style.size * coat.stretch * 3.0) {
                continue;
            }
            let mut style = coat.style;
            if coat.on_grid {
                let steps = if style.size <= MAX_SUBPIXEL_SIZE { 4.0 } else { 1.0 };
                let x = (origin[0] * steps).round() / steps;
                origin = [x.floor(), origin[1].round()];
                style.quarters = ((x - origin[0]) * 4.0) as u8;
            }
            let GlyphStyle { size, quarters, outline, hollow } = style;
            let key = Key::Glyph {
                id: glyph.id,
                size: size.to_bits(),
                quarters,
                outline: outline.to_bits(),
                hollow,
            };
            let make = |_| fonts.rasterize(glyph.id, style).map(|image| (image.bitmap, image.offset));
            let Some(slot) = self.atlas.slot(key, make) else { continue };
            let texels = slot.size.map(f32::from);
            let [x, y] = [0, 1].map(|axis| (slot.offset[axis] as f32 + texels[axis] / 2.0) * coat.stretch);
            let margin = u16::from(!coat.on_grid);
            let quad = Quad {
                center: [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos],
                size: texels.map(|side| (side + f32::from(margin)) * coat.stretch),
                angle: brush.angle,
                uv: slot.uv(margin),
                tint: bytes(coat.color),
                ink: coat.ink,
            };
            let instance = Mixed::textured(&quad, Kind::Smooth);
            self.frame.push(Program::Mixed, brush.state, Some(slot.page), instance);
        }
    }
}
