//! The cost of text: rasterising its glyphs at sizes that are new, and filling them.

use super::{
    fill::{self, MIXED_PIXEL, PenInPixels},
    ledger::CostLedger,
    rasters::RasterKey,
    sprites::SpriteCounter,
};
use crate::{
    Fonts, Images, SpriteList, Text,
    raster_sizes::{self, MIN_GLYPH_RASTER},
};

/// As a multiple of the text's size. A renderer draws each glyph whose origin is this near the screen, and what a
/// larger glyph covers is its font's doing.
const GLYPH_REACH: f32 = 3.0;

pub(super) fn add_glyphs(
    ledger: &mut CostLedger,
    counter: &mut SpriteCounter,
    on_screen: &PenInPixels,
    text: &Text,
    images: &Images,
    fonts: &mut Fonts,
) {
    let layout = fonts.shape(&text.text, &text.style);
    let pictures = SpriteList::from_iter(layout.sprites(text, 1.0));
    if !pictures.is_empty() {
        counter.add(ledger, on_screen, pictures.looks(), &pictures.placed, images);
    }
    let size = layout.font_size * on_screen.scale;
    if !size.is_finite() {
        return;
    }
    // A larger window than the one that is assumed would show smaller text.
    let raster_size = raster_sizes::glyph_size(size.max(MIN_GLYPH_RASTER));
    let stretch = size / raster_size;
    let outline = raster_sizes::outline_width(text.outline_width / layout.font_size, raster_size);
    let outlines: &[f32] = if text.outline_width > 0.0 { &[0.0, outline] } else { &[0.0] };
    let corner = layout.corner(text);
    let painter = ledger.payers.of_pen(on_screen.pen);
    let payer = ledger.payers.of_glyphs(on_screen.pen, text);
    for glyph in &layout.glyphs {
        let origin = on_screen.point([corner[0] + glyph.position[0], corner[1] + glyph.position[1]]);
        if on_screen.shown(origin, size * GLYPH_REACH) == 0.0 {
            continue;
        }
        if ledger.is_far_over_limit(payer) {
            return;
        }
        let shape = fonts.glyph_shape(glyph.id);
        let filler =
            if shape.extent[0] * shape.extent[1] > GLYPH_REACH * GLYPH_REACH { payer } else { painter };
        for &outline in outlines {
            let pixels = shape.pixels(raster_size, outline);
            if pixels > 0.0 {
                let area = (pixels * stretch * stretch).min(on_screen.area());
                ledger.cost(filler).fill += fill::seconds(area, MIXED_PIXEL);
            }
            let key =
                RasterKey::Glyph { id: glyph.id, size: raster_size.to_bits(), outline: outline.to_bits() };
            if let Some(bytes) = ledger.rasters.reuse(&key) {
                ledger.cost(payer).bytes += bytes;
            } else {
                ledger.cost(payer).bytes += ledger.rasters.add(key, pixels as usize, payer);
                ledger.cost(payer).work += shape.seconds(raster_size, outline);
            }
        }
    }
}
