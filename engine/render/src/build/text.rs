//! Text, a quad for each glyph. At rest and upright, a glyph's texels fall exactly on the target's pixels.

use coinop_draw::{
    Color, Fonts, GlyphId, GlyphStyle, Sprite, Text, TextLayout,
    raster_sizes::{self, MAX_GLYPH_RASTER, MIN_GLYPH_RASTER},
};

use super::{
    budget::RasterBudget,
    pen::{PhysicalPen, byte},
    scales::ScaleTracker,
};
use crate::{
    atlas::{Atlas, AtlasKey, AtlasSlot},
    frame::{GpuFrame, Shader},
    instances::{InstanceEffects, InstanceKind, Mixed, Quad, bytes},
};

/// Above this size, placing a glyph between pixels is not worth four copies of it.
const MAX_SUBPIXEL_SIZE: f32 = 64.0;

/// One pass over a text's glyphs: the outlines, or the letters.
#[derive(Clone, Copy)]
struct TextPass {
    /// For text that is at rest, while there is time to rasterise for its very size.
    exact: Option<GlyphRaster>,
    at_standard_size: GlyphRaster,
    /// None for the letters, which each have their own.
    color: Option<Color>,
    effects: InstanceEffects,
}

/// How a pass's glyphs are rasterised.
#[derive(Clone, Copy)]
struct GlyphRaster {
    style: GlyphStyle,
    /// Physical pixels to a texel.
    stretch: f32,
    on_grid: bool,
}

impl GlyphRaster {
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

/// The parts of the builder that text needs.
pub(super) struct TextWriter<'a> {
    pub(super) frame: &'a mut GpuFrame,
    pub(super) atlas: &'a mut Atlas,
    pub(super) glyph_budget: &'a mut RasterBudget,
    pub(super) scales: &'a mut ScaleTracker,
}

impl TextWriter<'_> {
    /// Gives the text's icons and bitmap letters, which are drawn as any sprite is.
    pub(super) fn add(&mut self, pen: &PhysicalPen, text: &Text, fonts: &mut Fonts) -> Vec<Sprite> {
        let layout = fonts.shape(&text.text, &text.style);
        self.add_glyphs(pen, text, &layout, fonts);
        layout.sprites(text, f32::from(pen.effects.alpha) / 255.0)
    }

    fn add_glyphs(&mut self, pen: &PhysicalPen, text: &Text, layout: &TextLayout, fonts: &mut Fonts) {
        let size = layout.font_size * pen.scale;
        if !(size >= MIN_GLYPH_RASTER && size.is_finite()) {
            return;
        }
        let at_rest = self.scales.at_rest(layout.font_size * pen.zoom);
        let pass = |color: Option<Color>, effects: InstanceEffects| {
            let raster = |raster_size: f32, on_grid: bool| {
                let mut style = GlyphStyle { size: raster_size, quarters: 0, outline: 0.0, hollow: false };
                if color.is_some() {
                    style.outline =
                        raster_sizes::outline_width(text.outline_width / layout.font_size, raster_size);
                    style.hollow = text.color.a < text.outline.a;
                }
                GlyphRaster { style, stretch: size / raster_size, on_grid }
            };
            let exact = (at_rest && size <= MAX_GLYPH_RASTER).then(|| raster(size, pen.angle == 0.0));
            TextPass {
                exact,
                at_standard_size: raster(raster_sizes::glyph_size(size), false),
                color,
                effects,
            }
        };
        if text.outline_width > 0.0 {
            // The outline shows through fading letters, so it fades sooner.
            let effects = InstanceEffects {
                alpha: byte((f32::from(pen.effects.alpha) / 255.0).powi(2)),
                ..pen.effects
            };
            self.add_pass(pen, text, layout, pass(Some(text.outline), effects), fonts);
        }
        self.add_pass(pen, text, layout, pass(None, pen.effects), fonts);
    }

    fn add_pass(
        &mut self,
        pen: &PhysicalPen,
        text: &Text,
        layout: &TextLayout,
        pass: TextPass,
        fonts: &mut Fonts,
    ) {
        if pass.color.unwrap_or(text.color).a == 0 {
            return;
        }
        let (sin, cos) = pen.angle.sin_cos();
        let corner = layout.corner(text);
        let end = text.revealed_bytes();
        for glyph in layout.glyphs.iter().filter(|glyph| glyph.byte < end) {
            let origin = pen.point([corner[0] + glyph.position[0], corner[1] + glyph.position[1]]);
            if !pen.sees(origin, layout.font_size * pen.scale * 3.0) {
                continue;
            }
            let exact = pass.exact.map(|raster| raster.place(origin)).filter(|(raster, _)| {
                self.glyph_budget.has_spare() || self.atlas.contains(&key(glyph.id, raster.style))
            });
            let (raster, origin) = exact.unwrap_or((pass.at_standard_size, origin));
            let Some(slot) = self.glyph(glyph.id, raster.style, exact.is_some(), fonts) else { continue };
            let texels = slot.size.map(f32::from);
            let [x, y] = [0, 1].map(|axis| (slot.offset[axis] as f32 + texels[axis] / 2.0) * raster.stretch);
            let margin = u16::from(!raster.on_grid);
            let quad = Quad {
                center: [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos],
                size: texels.map(|side| (side + f32::from(margin)) * raster.stretch),
                angle: pen.angle,
                uv: slot.uv(margin),
                tint: bytes(pass.color.unwrap_or_else(|| text.color_at(glyph.byte))),
                effects: pass.effects,
            };
            let instance = Mixed::textured(&quad, InstanceKind::Smooth);
            self.frame.push(Shader::Mixed, pen.state, Some(slot.page), instance);
        }
    }

    /// None for a space, and for a glyph that must wait for a later frame.
    fn glyph(
        &mut self,
        id: GlyphId,
        style: GlyphStyle,
        is_exact: bool,
        fonts: &mut Fonts,
    ) -> Option<AtlasSlot> {
        let budget = &mut *self.glyph_budget;
        if budget.is_spent() && !budget.still && !self.atlas.contains(&key(id, style)) {
            return None;
        }
        self.atlas.slot(key(id, style), |_| {
            budget.spend(fonts.glyph_shape(id).seconds(style.size, style.outline), is_exact);
            budget.measure(|| fonts.rasterize(id, style)).map(|image| (image.bitmap, image.offset))
        })
    }
}

fn key(id: GlyphId, GlyphStyle { size, quarters, outline, hollow }: GlyphStyle) -> AtlasKey {
    AtlasKey::Glyph { id, size: size.to_bits(), quarters, outline: outline.to_bits(), hollow }
}
