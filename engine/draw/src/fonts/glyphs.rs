//! Rasterises one glyph, or the outline round it.

use cosmic_text::{CacheKey, CacheKeyFlags, Command, SwashCache, SwashContent, Weight};
use resvg::tiny_skia::{BlendMode, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{GlyphId, GlyphShape, faces::Faces};
use crate::Bitmap;

/// A font can claim glyphs of any size; one wider or taller than this many pixels is left out.
const MAX_GLYPH_SIDE: f32 = 2000.0;

/// Lengths are in pixels of the image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GlyphStyle {
    pub size: f32,
    /// How far right of a whole pixel the origin lies, in quarters of a pixel, from 0 to 3.
    pub quarters: u8,
    /// The glyph is grown by this much on every side.
    pub outline: f32,
    /// Keep only what the outline adds.
    pub hollow: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GlyphImage {
    pub bitmap: Bitmap,
    /// The bitmap's top left corner, from the glyph's origin.
    pub offset: [i32; 2],
}

pub(super) fn rasterize(
    faces: &mut Faces,
    scaler: &mut SwashCache,
    glyph: GlyphId,
    style: GlyphStyle,
) -> Option<GlyphImage> {
    // The scaler takes a size of 0 to mean the font's own units.
    if !(style.size > 0.0 && style.size <= MAX_GLYPH_SIDE) {
        return None;
    }
    let shift = f32::from(style.quarters % 4) / 4.0;
    let font = faces.id(glyph.font)?;
    let flags = CacheKeyFlags::DISABLE_HINTING;
    let (key, ..) = CacheKey::new(font, glyph.index, style.size, (shift, 0.0), Weight(glyph.weight), flags);
    let path = path(&scaler.get_outline_commands_uncached(&mut faces.system, key)?, shift)?;
    let bounds = path.bounds();
    if bounds.width().max(bounds.height()) + style.outline.max(0.0) * 2.0 > MAX_GLYPH_SIDE {
        return None;
    }
    if style.outline > 0.0 {
        return outline(&path, style);
    }
    let image = scaler.get_image_uncached(&mut faces.system, key)?;
    let coverage: Vec<[u8; 4]> = match image.content {
        SwashContent::Mask => image.data.iter().map(|&alpha| [alpha; 4]).collect(),
        _ => image.data.chunks_exact(4).map(|pixel| [pixel[3]; 4]).collect(),
    };
    let place = image.placement;
    let bitmap = Bitmap { width: place.width, height: place.height, rgba: coverage.into_flattened() };
    (!bitmap.rgba.is_empty()).then_some(GlyphImage { bitmap, offset: [place.left, -place.top] })
}

pub(super) fn shape(faces: &mut Faces, scaler: &mut SwashCache, glyph: GlyphId) -> Option<GlyphShape> {
    const SIZE: f32 = 64.0;
    let font = faces.id(glyph.font)?;
    let flags = CacheKeyFlags::DISABLE_HINTING;
    let (key, ..) = CacheKey::new(font, glyph.index, SIZE, (0.0, 0.0), Weight(glyph.weight), flags);
    let commands = scaler.get_outline_commands_uncached(&mut faces.system, key)?;
    let bounds = path(&commands, 0.0)?.bounds();
    Some(GlyphShape { extent: [bounds.width() / SIZE, bounds.height() / SIZE], segments: commands.len() })
}

fn path(commands: &[Command], shift: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for command in commands {
        match *command {
            Command::MoveTo(to) => path.move_to(to.x, to.y),
            Command::LineTo(to) => path.line_to(to.x, to.y),
            Command::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
            Command::CurveTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Command::Close => path.close(),
        }
    }
    path.finish()?.transform(Transform::from_scale(1.0, -1.0).post_translate(shift, 0.0))
}

fn outline(path: &Path, style: GlyphStyle) -> Option<GlyphImage> {
    let area = path.bounds().outset(style.outline + 1.0, style.outline + 1.0)?.round_out()?;
    let mut pixmap = Pixmap::new(area.width(), area.height())?;
    let place = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    let mut paint = Paint::default();
    paint.set_color_rgba8(255, 255, 255, 255);
    // A stroke wider than a small contour, such as the dot of an `i`, leaves a hole; narrower ones fill it.
    for width in [2.0, 1.0, 0.5].map(|factor| style.outline * factor) {
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(path, &paint, &stroke, place, None);
    }
    if style.hollow {
        paint.blend_mode = BlendMode::DestinationOut;
    }
    pixmap.fill_path(path, &paint, FillRule::Winding, place, None);
    let bitmap = Bitmap { width: area.width(), height: area.height(), rgba: pixmap.take() };
    Some(GlyphImage { bitmap, offset: [area.x(), area.y()] })
}
