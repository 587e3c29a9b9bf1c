//! Sprites. The loop runs tens of thousands of times a frame, so it seldom reaches the atlas: a sprite like
//! the one before reuses its picture, and a small table remembers the rest until the frame ends.

use std::{hash::BuildHasher, iter::once_with};

use coinop_draw::{Cell, ImageId, Images, Sprite, prefetch_after};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    Builder,
    brush::{Brush, MAX_LENGTH, byte, within_a_turn},
    detail::{is_whole, rung},
    pieces,
};
use crate::{
    atlas::{Atlas, Edge, Key, PageId},
    frame::{Filter, Ink, Quad, bytes},
};

const TABLE_SIZE: usize = 512;
/// A cell is rasterised at no more exact sizes than this in [`QUOTA_FRAMES`]; others come from the ladder.
const EXACT_QUOTA: u8 = 6;
const QUOTA_FRAMES: u32 = 300;
const LADDER_BITS: u32 = 1;

#[derive(Clone, Copy, PartialEq, Hash)]
struct Request {
    image: ImageId,
    cell: Cell,
    /// In physical pixels.
    size: [u32; 2],
    edge: Edge,
    exact: bool,
}

#[derive(Clone, Copy)]
struct Found {
    page: PageId,
    uv: [u16; 4],
    texels: [f32; 2],
    /// Multiplies the sprite's size, to take in the border where that is drawn.
    growth: [f32; 2],
}

pub(super) struct Pictures {
    /// Each with the frame that it is good for.
    table: Vec<Option<(u32, Request, Option<Found>)>>,
    exact_sizes: FxHashMap<(u64, Cell), u8>,
    frame: u32,
    pixel_art: bool,
}

impl Pictures {
    pub(super) fn new() -> Self {
        Self { table: vec![None; TABLE_SIZE], exact_sizes: FxHashMap::default(), frame: 0, pixel_art: false }
    }

    pub(super) fn begin_frame(&mut self, pixel_art: bool) {
        self.frame += 1;
        self.pixel_art = pixel_art;
        if self.frame.is_multiple_of(QUOTA_FRAMES) {
            self.exact_sizes.clear();
        }
    }

    #[inline]
    fn find(&mut self, request: Request, atlas: &mut Atlas, images: &Images) -> Option<Found> {
        let index = FxBuildHasher.hash_one(request) as usize % TABLE_SIZE;
        if let Some((frame, known, found)) = &self.table[index]
            && (*frame, *known) == (self.frame, request)
        {
            return *found;
        }
        let found = self.fetch(request, atlas, images);
        self.table[index] = Some((self.frame, request, found));
        found
    }

    #[inline(never)]
    fn fetch(&mut self, request: Request, atlas: &mut Atlas, images: &Images) -> Option<Found> {
        let Request { image, cell, edge, .. } = request;
        let hash = images.hash(image)?;
        let max_side = atlas.max_side();
        let fit = |wanted: [u32; 2]| {
            let size = match images.resolution(image, cell) {
                Some(resolution) if self.pixel_art => resolution,
                Some(resolution) => [wanted[0].min(resolution[0]), wanted[1].min(resolution[1])],
                None => wanted,
            };
            size.map(|side| side.clamp(1, max_side))
        };
        let key = |size| Key::Picture { hash, cell, size, edge };
        let mut size = fit(request.size);
        if request.exact && !atlas.contains(&key(size)) {
            let spent = self.exact_sizes.entry((hash, cell)).or_default();
            if *spent < EXACT_QUOTA {
                *spent += 1;
            } else {
                size = fit(request.size.map(|side| ladder(side as f32)));
            }
        }
        let slot = atlas.slot(key(size), |room| {
            Some((images.rasterize(image, cell, size.map(|side| side.min(room)))?, [0, 0]))
        })?;
        let margin = u16::from(edge == Edge::Clear);
        let growth = slot.size.map(|side| f32::from(side + margin) / f32::from(side));
        Some(Found { page: slot.page, uv: slot.uv(margin), texels: slot.size.map(f32::from), growth })
    }
}

#[inline(always)]
fn ladder(pixels: f32) -> u32 {
    rung(pixels.max(2.0), LADDER_BITS) as u32
}

/// Whether two sprites differ in nothing but their place.
#[inline(always)]
fn are_twins(a: &Sprite, b: &Sprite) -> bool {
    let numbers = |it: &Sprite| [it.size[0], it.size[1], it.angle, it.flash].map(f32::to_bits);
    numbers(a) == numbers(b) && (a.image, a.cell, bytes(a.tint)) == (b.image, b.cell, bytes(b.tint))
}

/// Repeats `model`'s quad for each of its twins at the start of `sprites`, and returns how many those are.
#[inline(never)]
fn add_twins(quads: &mut Vec<Quad>, brush: &Brush, model: &Sprite, quad: Quad, sprites: &[Sprite]) -> usize {
    let reach = (model.size[0].abs() + model.size[1].abs()) * brush.scale * 0.5;
    for (count, sprite) in sprites.iter().enumerate() {
        if !are_twins(sprite, model) {
            return count;
        }
        prefetch_after(sprite);
        prefetch_after(quads.as_ptr_range().end);
        let center = brush.point(sprite.center);
        if brush.sees(center, reach) {
            quads.extend(once_with(|| Quad { center, ..quad }));
        }
    }
    sprites.len()
}

impl Builder {
    pub(super) fn sprites(&mut self, brush: &Brush, sprites: &[Sprite], images: &Images) {
        let Self { frame, atlas, pictures, detail } = self;
        let (at_rest, pixel_art) = (detail.at_rest(brush.zoom), pictures.pixel_art);
        let filter = |on_grid: bool| match on_grid {
            _ if pixel_art => Filter::Nearest,
            true => Filter::Either,
            false => Filter::Smooth,
        };
        // Whether every sprite from `start` on has its texels exactly on pixels.
        let mut on_grid = true;
        let (mut page, mut start) = (0, frame.quads.len());
        let (mut previous, mut found, mut large) = (None, None, false);
        let mut rest = sprites;
        while let Some(sprite) = rest.split_off_first() {
            prefetch_after(sprite);
            prefetch_after(frame.quads.as_ptr_range().end);
            let center = brush.point(sprite.center);
            let size = [sprite.size[0] * brush.scale, sprite.size[1] * brush.scale];
            let (width, height) = (size[0].abs(), size[1].abs());
            let angle = within_a_turn(sprite.angle + brush.angle);
            if !brush.sees(center, (width + height) * 0.5) || angle.is_nan() {
                continue;
            }
            let turned = angle != 0.0;
            let look = Some((sprite.image, sprite.cell, width, height, turned));
            if look != previous {
                previous = look;
                if width.min(height) == 0.0 || width + height > MAX_LENGTH {
                    found = None;
                    continue;
                }
                // A size that is being tweened is seldom a whole number.
                let exact = at_rest && is_whole(sprite.size[0]) && is_whole(sprite.size[1]);
                let pixels = |side: f32| if exact { (side + 0.5) as u32 } else { ladder(side) };
                let edge = if turned && !pixel_art { Edge::Clear } else { Edge::Repeated };
                let size = [pixels(width), pixels(height)];
                let request = Request { image: sprite.image, cell: sprite.cell, size, edge, exact };
                found = pictures.find(request, atlas, images);
                if let Some(found) = found.filter(|found| found.page != page) {
                    frame.finish_sprites(brush.state, page, start, filter(on_grid));
                    (page, start, on_grid) = (found.page, frame.quads.len(), true);
                }
                large = !turned
                    && !pixel_art
                    && frame.is_large_sprite(width * height)
                    && width.max(height) < pieces::MAX_SIDE;
            }
            let Some(Found { uv, growth, texels, .. }) = found else { continue };
            // Made where it is used, so that the usual branch writes it straight into the list.
            let quad = || Quad {
                center,
                size: [size[0] * growth[0], size[1] * growth[1]],
                angle,
                uv,
                tint: bytes(sprite.tint),
                ink: Ink { flash: if sprite.flash > 0.0 { byte(sprite.flash) } else { 0 }, ..brush.ink },
            };
            let fits_grid = || {
                !turned
                    && texels == [width, height]
                    && is_whole(center[0] - width / 2.0)
                    && is_whole(center[1] - height / 2.0)
            };
            if large && let Some(survey) = atlas.survey(page, [uv[0] / 2, uv[1] / 2]) {
                frame.finish_sprites(brush.state, page, start, filter(on_grid));
                pieces::add(frame, brush.state, page, filter(fits_grid()), quad(), survey);
                (start, on_grid) = (frame.quads.len(), true);
            } else {
                on_grid = on_grid && fits_grid();
                frame.quads.extend(once_with(quad));
                if !on_grid && rest.first().is_some_and(|next| are_twins(next, sprite)) {
                    rest = &rest[add_twins(&mut frame.quads, brush, sprite, quad(), rest)..];
                }
            }
        }
        frame.finish_sprites(brush.state, page, start, filter(on_grid));
    }
}
