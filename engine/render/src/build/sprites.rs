//! Sprites. The loops run tens of thousands of times a frame, so a sprite like the one before reuses its picture.

use std::iter::once_with;

use coinop_draw::{Images, Sprite, prefetch_after};

use super::{
    pen::PhysicalPen, pictures::PictureCache, pieces, placement::SpritePlacement, runs::SpriteRun,
    scales::ScaleTracker, seams::CloseCalls,
};
use crate::{
    atlas::{Atlas, PageId},
    frame::{FEW_SPRITES, GpuFrame, TextureFilter},
    instances::QuadKind,
};

/// Copies that abut may overlap by a pixel, which shows if they are see-through. Up to this many such are drawn as
/// sprites instead.
const MAX_SETTLED_COPIES: usize = 4096;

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
    pub(super) scales: &'a mut ScaleTracker,
    pub(super) close_calls: &'a mut CloseCalls,
}

impl SpriteWriter<'_> {
    pub(super) fn add_sprites(self, pen: &PhysicalPen, sprites: &[Sprite], images: &Images) {
        let Self { frame, atlas, pictures, scales, close_calls } = self;
        let at_rest = scales.at_rest(pen.zoom);
        let pixel_art = pictures.is_pixel_art();
        let filter = |on_grid| filter(pixel_art, on_grid);
        // Whether every sprite from `start` on has its texels exactly on pixels.
        let mut on_grid = true;
        let mut page = PageId::Atlas(0);
        let mut start = frame.quads.len();
        let mut previous = None;
        let mut found = None;
        let mut large = false;
        let mut rest = sprites;
        while let Some(sprite) = rest.split_off_first() {
            prefetch_after(sprite);
            prefetch_after(frame.quads.as_ptr_range().end);
            let center = pen.point(sprite.center);
            let placement = SpritePlacement::of(sprite, pen);
            if !placement.shows_at(center, pen) {
                continue;
            }
            let [width, height] = placement.size;
            let kind = placement.kind;
            let look = Some((sprite.image, sprite.cell, width, height, kind, placement.has_soft_edge));
            if look != previous {
                previous = look;
                found =
                    pictures.find(sprite, placement.size, placement.has_soft_edge, at_rest, atlas, images);
                if let Some(found) = found.filter(|found| found.page != page) {
                    frame.finish_sprites(pen.state, page, start, filter(on_grid));
                    page = found.page;
                    start = frame.quads.len();
                    on_grid = true;
                }
                large = kind == QuadKind::Upright
                    && !pixel_art
                    && frame.is_large_sprite(width * height)
                    && width.max(height) < pieces::MAX_SIDE;
            }
            let Some(found) = &found else { continue };
            // Made where it is used, so that the usual branch writes it straight into the list.
            let quad = || placement.quad(center, sprite, found, pen);
            let is_close_call = kind != QuadKind::Free
                && CloseCalls::is_among(center, CloseCalls::edge_offsets(placement.quad_size), pen.tolerance);
            if large && let Some(regions) = atlas.regions(page, [found.uv[0] / 2, found.uv[1] / 2]) {
                frame.finish_sprites(pen.state, page, start, filter(on_grid));
                let whole = if is_close_call { close_calls.settle(quad(), pen.tolerance) } else { quad() };
                pieces::add(
                    frame,
                    pen.state,
                    page,
                    filter(placement.fits_grid(center, found)),
                    whole,
                    regions,
                );
                start = frame.quads.len();
                on_grid = true;
            } else if is_close_call {
                on_grid = false;
                frame.quads.push(close_calls.settle(quad(), pen.tolerance));
            } else {
                on_grid = on_grid && placement.fits_grid(center, found);
                frame.quads.extend(once_with(quad));
                let run = SpriteRun { first: sprite, placement, found, pen };
                rest = &rest[run.add(&mut frame.quads, rest, &mut on_grid)..];
            }
        }
        frame.finish_sprites(pen.state, page, start, filter(on_grid));
    }

    /// A crowd has a draw call of its own, which needs nothing of each copy but its centre.
    pub(super) fn add_copies(
        self,
        pen: &PhysicalPen,
        sprite: &Sprite,
        centers: &[[f32; 2]],
        images: &Images,
    ) {
        let placement = SpritePlacement::of(sprite, pen);
        let is_see_through =
            pen.state.multiply || [sprite.tint.a, pen.effects.alpha, pen.effects.hiding] != [255; 3];
        let few = if is_see_through { MAX_SETTLED_COPIES } else { FEW_SPRITES };
        if centers.len() <= few || self.frame.is_large_sprite(placement.size[0] * placement.size[1]) {
            let sprites: Vec<Sprite> = centers.iter().map(|&center| Sprite { center, ..*sprite }).collect();
            return self.add_sprites(pen, &sprites, images);
        }
        let Self { frame, atlas, pictures, scales, .. } = self;
        let start = frame.centers.len();
        frame.centers.extend(centers.iter().map(|&center| pen.point(center)));
        let shown = frame.centers[start..].iter().filter(|&&center| placement.shows_at(center, pen)).count();
        if shown < centers.len() {
            frame.centers.truncate(start);
            let placed = centers.iter().map(|&center| pen.point(center));
            frame.centers.extend(placed.filter(|&center| placement.shows_at(center, pen)));
        }
        if shown > 0
            && let Some(found) = pictures.find(
                sprite,
                placement.size,
                placement.has_soft_edge,
                scales.at_rest(pen.zoom),
                atlas,
                images,
            )
        {
            let on_grid = frame.centers[start..].iter().all(|&center| placement.fits_grid(center, &found));
            let shader =
                frame.sprite_shader(filter(pictures.is_pixel_art(), on_grid), pen.state, Some(found.page));
            frame.finish_copies(
                shader,
                pen.state,
                found.page,
                start,
                placement.covering_close_calls(pen).quad([0.0; 2], sprite, &found, pen),
            );
        } else {
            frame.centers.truncate(start);
        }
    }
}
