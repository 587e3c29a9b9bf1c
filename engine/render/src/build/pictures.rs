//! Finds the picture of a sprite at the size that it is shown. A small table spares most sprites the atlas.

use std::hash::BuildHasher;

use coinop_draw::{Cell, ImageId, Images, Sprite};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    brush::MAX_LENGTH,
    detail::{is_whole, rung},
};
use crate::atlas::{Atlas, Edge, Key, PageId};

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
pub(super) struct Found {
    pub(super) page: PageId,
    pub(super) uv: [u16; 4],
    pub(super) texels: [f32; 2],
    /// Multiplies the sprite's size, to take in the border where that is drawn.
    pub(super) growth: [f32; 2],
}

pub(super) struct Pictures {
    /// Each with the frame that it is good for.
    table: Vec<Option<(u32, Request, Option<Found>)>>,
    exact_sizes: FxHashMap<(u64, Cell), u8>,
    frame: u32,
    pub(super) pixel_art: bool,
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

    /// `size` is the sprite's width and height in physical pixels.
    #[inline]
    pub(super) fn find(
        &mut self,
        sprite: &Sprite,
        size: [f32; 2],
        turned: bool,
        at_rest: bool,
        atlas: &mut Atlas,
        images: &Images,
    ) -> Option<Found> {
        if size[0].min(size[1]) == 0.0 || size[0] + size[1] > MAX_LENGTH {
            return None;
        }
        // A size that is being tweened is seldom a whole number.
        let exact = at_rest && is_whole(sprite.size[0]) && is_whole(sprite.size[1]);
        let size = size.map(|side| if exact { (side + 0.5) as u32 } else { ladder(side) });
        let edge = if turned && !self.pixel_art { Edge::Clear } else { Edge::Repeated };
        let request = Request { image: sprite.image, cell: sprite.cell, size, edge, exact };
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
