//! Sprites. The loops run tens of thousands of times a frame, so a sprite like the one before reuses its picture.

use std::iter::once_with;

use coinop_draw::{Images, Sprite, prefetch_after};

use super::{
    pen::{PhysicalPen, byte, within_a_turn},
    pictures::{AtlasPicture, PictureCache},
    pieces,
    scales::{ScaleTracker, is_whole},
};
use crate::{
    atlas::Atlas,
    frame::{FEW_SPRITES, GpuFrame, TextureFilter},
    instances::{InstanceEffects, Quad, bytes},
};

/// A sprite's size and angle on the target.
#[derive(Clone, Copy)]
struct SpritePlacement {
    /// Never negative.
    size: [f32; 2],
    angle: f32,
}

impl SpritePlacement {
    #[inline(always)]
    fn of(sprite: &Sprite, pen: &PhysicalPen) -> Self {
        let size = [(sprite.size[0] * pen.scale).abs(), (sprite.size[1] * pen.scale).abs()];
        Self { size, angle: within_a_turn(sprite.angle + pen.angle) }
    }

    #[inline(always)]
    fn shows_at(self, center: [f32; 2], pen: &PhysicalPen) -> bool {
        pen.sees(center, (self.size[0] + self.size[1]) * 0.5) & !self.angle.is_nan()
    }

    #[inline(always)]
    fn is_turned(self) -> bool {
        self.angle != 0.0
    }

    /// Whether each texel lies exactly on a pixel.
    #[inline(always)]
    fn fits_grid(self, center: [f32; 2], found: &AtlasPicture) -> bool {
        !self.is_turned()
            && found.texels == self.size
            && is_whole(center[0] - self.size[0] / 2.0)
            && is_whole(center[1] - self.size[1] / 2.0)
    }

    #[inline(always)]
    fn quad(self, center: [f32; 2], sprite: &Sprite, found: &AtlasPicture, pen: &PhysicalPen) -> Quad {
        Quad {
            center,
            size: [
                sprite.size[0] * pen.scale * found.growth[0],
                sprite.size[1] * pen.scale * found.growth[1],
            ],
            angle: self.angle,
            uv: found.uv,
            tint: bytes(sprite.tint),
            effects: InstanceEffects {
                flash: if sprite.flash > 0.0 { byte(sprite.flash) } else { 0 },
                ..pen.effects
            },
        }
    }
}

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
}

impl SpriteWriter<'_> {
    pub(super) fn add_sprites(
        self,
        pen: &PhysicalPen,
        sprites: impl Iterator<Item = Sprite>,
        images: &Images,
    ) {
        let Self { frame, atlas, pictures, scales } = self;
        let at_rest = scales.at_rest(pen.zoom);
        let pixel_art = pictures.is_pixel_art();
        let filter = |on_grid| filter(pixel_art, on_grid);
        // Whether every sprite from `start` on has its texels exactly on pixels.
        let mut on_grid = true;
        let mut page = 0;
        let mut start = frame.quads.len();
        let mut previous = None;
        let mut found = None;
        let mut large = false;
        for sprite in sprites {
            prefetch_after(frame.quads.as_ptr_range().end);
            let center = pen.point(sprite.center);
            let placement = SpritePlacement::of(&sprite, pen);
            if !placement.shows_at(center, pen) {
                continue;
            }
            let [width, height] = placement.size;
            let turned = placement.is_turned();
            let look = Some((sprite.image, sprite.cell, width, height, turned));
            if look != previous {
                previous = look;
                found = pictures.find(&sprite, placement.size, turned, at_rest, atlas, images);
                if let Some(found) = found.filter(|found| found.page != page) {
                    frame.finish_sprites(pen.state, page, start, filter(on_grid));
                    page = found.page;
                    start = frame.quads.len();
                    on_grid = true;
                }
                large = !turned
                    && !pixel_art
                    && frame.is_large_sprite(width * height)
                    && width.max(height) < pieces::MAX_SIDE;
            }
            let Some(found) = &found else { continue };
            // Made where it is used, so that the usual branch writes it straight into the list.
            let quad = || placement.quad(center, &sprite, found, pen);
            if large && let Some(regions) = atlas.regions(page, [found.uv[0] / 2, found.uv[1] / 2]) {
                frame.finish_sprites(pen.state, page, start, filter(on_grid));
                pieces::add(
                    frame,
                    pen.state,
                    page,
                    filter(placement.fits_grid(center, found)),
                    quad(),
                    regions,
                );
                start = frame.quads.len();
                on_grid = true;
            } else {
                on_grid = on_grid && placement.fits_grid(center, found);
                frame.quads.extend(once_with(quad));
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
        if centers.len() <= FEW_SPRITES || self.frame.is_large_sprite(placement.size[0] * placement.size[1]) {
            return self.add_sprites(pen, centers.iter().map(|&center| Sprite { center, ..*sprite }), images);
        }
        let Self { frame, atlas, pictures, scales } = self;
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
                placement.is_turned(),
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
                placement.quad([0.0; 2], sprite, &found, pen),
            );
        } else {
            frame.centers.truncate(start);
        }
    }
}
