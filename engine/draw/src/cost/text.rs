//! The cost of text: laying it out, rasterising its glyphs at sizes that are new, and filling them.

use super::{
    Meter,
    fill::{self, CULLED, MIXED_PIXEL, Sight},
    rasters::Key,
};
use crate::{
    Fonts, Text,
    ladder::{self, MIN_GLYPH_RASTER},
};

/// As a multiple of the text's size. A renderer draws each glyph whose origin is this near the screen, and what a
/// larger glyph covers is its font's doing.
const GLYPH_REACH: f32 = 3.0;

impl Meter {
    pub(super) fn layout(&mut self, payer: usize, text: &Text, fonts: &Fonts) {
        let mut seconds = text.text.len() as f64 * CULLED * 2.0;
        if let Some(key) = fonts.missing_layout(&text.text, &text.style)
            && self.new_texts.insert(key)
        {
            seconds += fonts.seconds_to_lay_out(&text.text);
        }
        self.cost(payer).work += seconds;
    }

    pub(super) fn glyphs(&mut self, sight: &Sight, text: &Text, fonts: &mut Fonts) {
        let layout = fonts.shape(&text.text, &text.style);
        let size = layout.font_size * sight.scale;
        if !size.is_finite() {
            return;
        }
        // A larger window than the one that is assumed would show smaller text.
        let raster_size = ladder::glyph_size(size.max(MIN_GLYPH_RASTER));
        let stretch = size / raster_size;
        let outline = ladder::outline_width(text.outline_width / layout.font_size, raster_size);
        let outlines: &[f32] = if text.outline_width > 0.0 { &[0.0, outline] } else { &[0.0] };
        let corner = [0, 1].map(|axis| text.position[axis] - text.anchor[axis] * layout.size[axis]);
        let painter = self.payers.of_pen(sight.pen);
        let payer = self.payers.of_glyphs(sight.pen, text);
        for glyph in &layout.glyphs {
            let origin = sight.point([corner[0] + glyph.position[0], corner[1] + glyph.position[1]]);
            if sight.shown(origin, size * GLYPH_REACH) == 0.0 {
                continue;
            }
            if self.is_hopeless(payer) {
                return;
            }
            let shape = fonts.glyph_shape(glyph.id);
            let filler =
                if shape.extent[0] * shape.extent[1] > GLYPH_REACH * GLYPH_REACH { payer } else { painter };
            for &outline in outlines {
                let pixels = shape.pixels(raster_size, outline);
                if pixels > 0.0 {
                    let area = (pixels * stretch * stretch).min(sight.area());
                    self.cost(filler).fill += fill::seconds(area, MIXED_PIXEL);
                }
                let key =
                    Key::Glyph { id: glyph.id, size: raster_size.to_bits(), outline: outline.to_bits() };
                if let Some(bytes) = self.rasters.reuse(&key) {
                    self.cost(payer).bytes += bytes;
                } else {
                    self.cost(payer).bytes += self.rasters.add(key, pixels as usize, payer);
                    self.cost(payer).work += shape.seconds(raster_size, outline);
                }
            }
        }
    }
}
