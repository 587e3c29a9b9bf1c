//! Sprites. The loops run tens of thousands of times a frame, so a sprite like the one before reuses its picture.

use std::iter::once_with;

use coinop_draw::{Images, Sprite, prefetch_after};

use super::{
    Builder,
    brush::{Brush, byte, within_a_turn},
    detail::is_whole,
    pictures::Found,
    pieces,
};
use crate::frame::{FEW_SPRITES, Filter, Ink, Quad, bytes};

/// A sprite's size and angle on the target.
#[derive(Clone, Copy)]
struct Stance {
    /// Never negative.
    size: [f32; 2],
    angle: f32,
}

impl Stance {
    #[inline(always)]
    fn of(sprite: &Sprite, brush: &Brush) -> Self {
        let size = [(sprite.size[0] * brush.scale).abs(), (sprite.size[1] * brush.scale).abs()];
        Self { size, angle: within_a_turn(sprite.angle + brush.angle) }
    }

    #[inline(always)]
    fn shows_at(self, center: [f32; 2], brush: &Brush) -> bool {
        brush.sees(center, (self.size[0] + self.size[1]) * 0.5) & !self.angle.is_nan()
    }

    #[inline(always)]
    fn is_turned(self) -> bool {
        self.angle != 0.0
    }

    /// Whether each texel lies exactly on a pixel.
    #[inline(always)]
    fn fits_grid(self, center: [f32; 2], found: &Found) -> bool {
        !self.is_turned()
            && found.texels == self.size
            && is_whole(center[0] - self.size[0] / 2.0)
            && is_whole(center[1] - self.size[1] / 2.0)
    }

    #[inline(always)]
    fn quad(self, center: [f32; 2], sprite: &Sprite, found: &Found, brush: &Brush) -> Quad {
        Quad {
            center,
            size: [
                sprite.size[0] * brush.scale * found.growth[0],
                sprite.size[1] * brush.scale * found.growth[1],
            ],
            angle: self.angle,
            uv: found.uv,
            tint: bytes(sprite.tint),
            ink: Ink { flash: if sprite.flash > 0.0 { byte(sprite.flash) } else { 0 }, ..brush.ink },
        }
    }
}

fn filter(pixel_art: bool, on_grid: bool) -> Filter {
    match on_grid {
        _ if pixel_art => Filter::Nearest,
        true => Filter::Either,
        false => Filter::Smooth,
    }
}

impl Builder {
    pub(super) fn sprites(&mut self, brush: &Brush, sprites: impl Iterator<Item = Sprite>, images: &Images) {
        let Self { frame, atlas, pictures, detail, .. } = self;
        let (at_rest, pixel_art) = (detail.at_rest(brush.zoom), pictures.pixel_art);
        let filter = |on_grid| filter(pixel_art, on_grid);
        // Whether every sprite from `start` on has its texels exactly on pixels.
        let mut on_grid = true;
        let (mut page, mut start) = (0, frame.quads.len());
        let (mut previous, mut found, mut large) = (None, None, false);
        for sprite in sprites {
            prefetch_after(frame.quads.as_ptr_range().end);
            let (center, stance) = (brush.point(sprite.center), Stance::of(&sprite, brush));
            if !stance.shows_at(center, brush) {
                continue;
            }
            let ([width, height], turned) = (stance.size, stance.is_turned());
            let look = Some((sprite.image, sprite.cell, width, height, turned));
            if look != previous {
                previous = look;
                found = pictures.find(&sprite, stance.size, turned, at_rest, atlas, images);
                if let Some(found) = found.filter(|found| found.page != page) {
                    frame.finish_sprites(brush.state, page, start, filter(on_grid));
                    (page, start, on_grid) = (found.page, frame.quads.len(), true);
                }
                large = !turned
                    && !pixel_art
                    && frame.is_large_sprite(width * height)
                    && width.max(height) < pieces::MAX_SIDE;
            }
            let Some(found) = &found else { continue };
            // Made where it is used, so that the usual branch writes it straight into the list.
            let quad = || stance.quad(center, &sprite, found, brush);
            if large && let Some(survey) = atlas.survey(page, [found.uv[0] / 2, found.uv[1] / 2]) {
                frame.finish_sprites(brush.state, page, start, filter(on_grid));
                pieces::add(
                    frame,
                    brush.state,
                    page,
                    filter(stance.fits_grid(center, found)),
                    quad(),
                    survey,
                );
                (start, on_grid) = (frame.quads.len(), true);
            } else {
                on_grid = on_grid && stance.fits_grid(center, found);
                frame.quads.extend(once_with(quad));
            }
        }
        frame.finish_sprites(brush.state, page, start, filter(on_grid));
    }

    /// A crowd has a draw call of its own, which needs nothing of each copy but its centre.
    pub(super) fn copies(&mut self, brush: &Brush, sprite: &Sprite, centers: &[[f32; 2]], images: &Images) {
        let stance = Stance::of(sprite, brush);
        if centers.len() <= FEW_SPRITES || self.frame.is_large_sprite(stance.size[0] * stance.size[1]) {
            return self.sprites(brush, centers.iter().map(|&center| Sprite { center, ..*sprite }), images);
        }
        let Self { frame, atlas, pictures, detail, .. } = self;
        let start = frame.centers.len();
        frame.centers.extend(centers.iter().map(|&center| brush.point(center)));
        let shown = frame.centers[start..].iter().filter(|&&center| stance.shows_at(center, brush)).count();
        if shown < centers.len() {
            frame.centers.extract_if(start.., |center| !stance.shows_at(*center, brush)).for_each(drop);
        }
        if shown > 0
            && let Some(found) = pictures.find(
                sprite,
                stance.size,
                stance.is_turned(),
                detail.at_rest(brush.zoom),
                atlas,
                images,
            )
        {
            let on_grid = frame.centers[start..].iter().all(|&center| stance.fits_grid(center, &found));
            let program =
                frame.sprite_program(filter(pictures.pixel_art, on_grid), brush.state, Some(found.page));
            frame.finish_copies(
                program,
                brush.state,
                found.page,
                start,
                stance.quad([0.0; 2], sprite, &found, brush),
            );
        } else {
            frame.centers.truncate(start);
        }
    }
}
