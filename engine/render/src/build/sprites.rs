//! Sprites. The first of each look in a batch finds its picture here, and leaves a model for the others.

use coinop_draw::{Images, PlacedSprite, SpriteLook};

use super::{
    models::SpriteModels, pen::PhysicalPen, pictures::PictureCache, pieces, placement::SpritePlacement,
    scales::ScaleTracker, seams::CloseCalls,
};
use crate::{
    atlas::{Atlas, PageId},
    frame::{GpuFrame, TextureFilter},
    instances::QuadKind,
};

fn filter(pixel_art: bool, on_grid: bool) -> TextureFilter {
    match on_grid {
        _ if pixel_art => TextureFilter::Nearest,
        true => TextureFilter::Either,
        false => TextureFilter::Smooth,
    }
}

/// The parts of the builder that sprites need.
pub(super) struct SpriteWriter<'a> {
    pub(super) frame: &'a mut GpuFrame,
    pub(super) atlas: &'a mut Atlas,
    pub(super) pictures: &'a mut PictureCache,
    pub(super) models: &'a mut SpriteModels,
    pub(super) scales: &'a mut ScaleTracker,
    pub(super) close_calls: &'a mut CloseCalls,
}

impl SpriteWriter<'_> {
    pub(super) fn add(
        self,
        pen: &PhysicalPen,
        looks: &[SpriteLook],
        sprites: &[PlacedSprite],
        images: &Images,
    ) {
        let Self { frame, atlas, pictures, models, scales, close_calls } = self;
        let at_rest = scales.at_rest(pen.zoom);
        let pixel_art = pictures.is_pixel_art();
        let filter = |on_grid| filter(pixel_art, on_grid);
        // Whether every sprite from `start` on has its texels exactly on pixels. Pixel art need not know.
        let mut on_grid = !pixel_art;
        let mut page = PageId::Atlas(0);
        let mut start = frame.quads.len();
        let mut rest = sprites;
        models.forget();
        while let Some(placed) = rest.split_off_first() {
            let sprite = placed.with(&looks[placed.look.index()]);
            let center = pen.point(sprite.center);
            let placement = SpritePlacement::of(&sprite, pen);
            if placement.shows_at(center, pen)
                && let Some(found) =
                    pictures.find(&sprite, placement.size, placement.has_soft_edge, at_rest, atlas, images)
            {
                if found.page != page {
                    frame.finish_sprites(pen.state, page, start, filter(on_grid));
                    page = found.page;
                    start = frame.quads.len();
                    on_grid = !pixel_art;
                    models.forget();
                }
                let mut quad = placement.quad(center, &sprite, &found, pen);
                let is_close_call = placement.is_close_call(center, pen);
                if is_close_call {
                    quad = close_calls.settle(quad, pen.tolerance);
                }
                let fits_grid = placement.fits_grid(center, &found);
                let [width, height] = placement.size;
                let is_large = placement.kind == QuadKind::Upright
                    && !pixel_art
                    && frame.is_large_sprite(width * height)
                    && width.max(height) < pieces::MAX_SIDE;
                if is_large && let Some(regions) = atlas.regions(page, [found.uv[0] / 2, found.uv[1] / 2]) {
                    frame.finish_sprites(pen.state, page, start, filter(on_grid));
                    pieces::add(frame, pen.state, page, filter(fits_grid), quad, regions);
                    start = frame.quads.len();
                    on_grid = true;
                } else {
                    on_grid = on_grid && fits_grid && !is_close_call;
                    frame.quads.push(quad);
                    models.remember(placed.look, &sprite, placement, &found, pen);
                }
            }
            rest = &rest[models.add(&mut frame.quads, pen, rest, close_calls, &mut on_grid)..];
        }
        frame.finish_sprites(pen.state, page, start, filter(on_grid));
    }
}
