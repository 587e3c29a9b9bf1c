//! Text, a quad for each glyph. At rest and upright, a glyph's texels fall exactly on the target's pixels.

use coinop_draw::{
    Color, Fonts, GlyphId, GlyphStyle, Layout, Text,
    ladder::{self, MAX_GLYPH_RASTER, MIN_GLYPH_RASTER},
};

use super::{
    Builder,
    brush::{Brush, byte},
};
use crate::{
    atlas::{Key, Slot},
    frame::{Ink, Kind, Mixed, Program, Quad, bytes},
};

/// Above this size, placing a glyph between pixels is not worth four copies of it.
const MAX_SUBPIXEL_SIZE: f32 = 64.0;

/// One pass over a text's glyphs: the outlines, or the letters.
#[derive(Clone, Copy)]
struct Coat {
    /// For text that is at rest, while there is time to rasterise for its very size.
    exact: Option<Cut>,
    from_ladder: Cut,
    color: Color,
    ink: Ink,
}

/// How a coat's glyphs are rasterised.
#[derive(Clone, Copy)]
struct Cut {
    style: GlyphStyle,
    /// Physical pixels to a texel.
    stretch: f32,
    on_grid: bool,
}

impl Cut {
    /// Where a glyph with this origin is put, and the style that makes up for the difference.
    fn place(mut self, origin: [f32; 2]) -> (Self, [f32; 2]) {
        if !self.on_grid {
            return (self, origin);
        }
        let steps = if self.style.size <= MAX_SUBPIXEL_SIZE { 4.0 } else { 1.0 };
        let x = (origin[0] * steps).round() / steps;
        self.style.quarters = ((x - x.floor()) * 4.0) as u8;
        (self, [x.floor(), origin[1].round()])
    }
}

impl Builder {
    pub(super) fn text(&mut self, brush: &Brush, text: &Text, fonts: &mut Fonts) {
        let layout = fonts.shape(&text.text, &text.style);
        let size = layout.font_size * brush.scale;
        if !(size >= MIN_GLYPH_RASTER && size.is_finite()) {
            return;
        }
        let at_rest = self.detail.at_rest(layout.font_size * brush.zoom);
        let coat = |is_outline: bool, color: Color, ink: Ink| {
            let cut = |raster_size: f32, on_grid: bool| {
                let mut style = GlyphStyle { size: raster_size, quarters: 0, outline: 0.0, hollow: false };
                if is_outline {
                    style.outline = ladder::outline_width(text.outline_width / layout.font_size, raster_size);
                    style.hollow = text.color.a < text.outline.a;
                }
                Cut { style, stretch: size / raster_size, on_grid }
            };
            let exact = (at_rest && size <= MAX_GLYPH_RASTER).then(|| cut(size, brush.angle == 0.0));
            Coat { exact, from_ladder: cut(ladder::glyph_size(size), false), color, ink }
        };
        let corner = [0, 1].map(|axis| text.position[axis] - text.anchor[axis] * layout.size[axis]);
        if text.outline_width > 0.0 {
            // The outline shows through fading letters, so it fades sooner.
            let ink = Ink { alpha: byte((f32::from(brush.ink.alpha) / 255.0).powi(2)), ..brush.ink };
            self.coat(brush, &layout, corner, coat(true, text.outline, ink), fonts);
        }
        self.coat(brush, &layout, corner, coat(false, text.color, brush.ink), fonts);
    }

    fn coat(&mut self, brush: &Brush, layout: &Layout, corner: [f32; 2], coat: Coat, fonts: &mut Fonts) {
        if coat.color.a == 0 {
            return;
        }
        let (sin, cos) = brush.angle.sin_cos();
        for glyph in &layout.glyphs {
            let origin = brush.point([corner[0] + glyph.position[0], corner[1] + glyph.position[1]]);
            if !brush.sees(origin, layout.font_size * brush.scale * 3.0) {
                continue;
            }
            let exact = coat.exact.map(|cut| cut.place(origin)).filter(|(cut, _)| {
                self.glyph_allowance.has_spare() || self.atlas.contains(&key(glyph.id, cut.style))
            });
            let (cut, origin) = exact.unwrap_or((coat.from_ladder, origin));
            let Some(slot) = self.glyph(glyph.id, cut.style, exact.is_some(), fonts) else { continue };
            let texels = slot.size.map(f32::from);
            let [x, y] = [0, 1].map(|axis| (slot.offset[axis] as f32 + texels[axis] / 2.0) * cut.stretch);
            let margin = u16::from(!cut.on_grid);
            let quad = Quad {
                center: [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos],
                size: texels.map(|side| (side + f32::from(margin)) * cut.stretch),
                angle: brush.angle,
                uv: slot.uv(margin),
                tint: bytes(coat.color),
                ink: coat.ink,
            };
            let instance = Mixed::textured(&quad, Kind::Smooth);
            self.frame.push(Program::Mixed, brush.state, Some(slot.page), instance);
        }
    }

    /// None for a space, and for a glyph that must wait for a later frame.
    fn glyph(&mut self, id: GlyphId, style: GlyphStyle, is_exact: bool, fonts: &mut Fonts) -> Option<Slot> {
        let allowance = &mut self.glyph_allowance;
        if allowance.is_spent() && !allowance.still && !self.atlas.contains(&key(id, style)) {
            return None;
        }
        self.atlas.slot(key(id, style), |_| {
            allowance.spend(fonts.glyph_shape(id).seconds(style.size, style.outline), is_exact);
            fonts.rasterize(id, style).map(|image| (image.bitmap, image.offset))
        })
    }
}

fn key(id: GlyphId, GlyphStyle { size, quarters, outline, hollow }: GlyphStyle) -> Key {
    Key::Glyph { id, size: size.to_bits(), quarters, outline: outline.to_bits(), hollow }
}
