//! Sprites that follow one with the same picture and size. Most do, and these loops do only what differs for each.

use std::iter::once_with;

use coinop_draw::{Sprite, prefetch_after};

use super::{
    pen::{PhysicalPen, quarter_turns, within_a_turn},
    pictures::AtlasPicture,
    placement::SpritePlacement,
    seams::CloseCalls,
};
use crate::instances::{Quad, QuadKind, bytes};

/// What has been worked out for the first sprite.
pub(super) struct SpriteRun<'a> {
    pub(super) first: &'a Sprite,
    pub(super) placement: SpritePlacement,
    pub(super) found: &'a AtlasPicture,
    pub(super) pen: &'a PhysicalPen,
}

impl SpriteRun<'_> {
    /// Adds sprites until one needs more than that, and says how many it took. `on_grid` is cleared if one's texels
    /// are not exactly on pixels.
    #[inline(always)]
    pub(super) fn add(&self, quads: &mut Vec<Quad>, rest: &[Sprite], on_grid: &mut bool) -> usize {
        match rest.first() {
            Some(next) if is_alike(self.first, next) => match self.placement.kind {
                QuadKind::Free if self.pen.shows_turned_tiles => 0,
                QuadKind::Free => self.add_turned(quads, rest),
                _ => self.add_upright(quads, rest, on_grid),
            },
            _ => 0,
        }
    }

    #[inline(never)]
    fn add_upright(&self, quads: &mut Vec<Quad>, rest: &[Sprite], on_grid: &mut bool) -> usize {
        let Self { first, placement, found, pen } = *self;
        let model = placement.quad([0.0; 2], first, found, pen);
        let edges = CloseCalls::edge_offsets(placement.quad_size);
        for (index, sprite) in rest.iter().enumerate() {
            prefetch_after(sprite);
            prefetch_after(quads.as_ptr_range().end);
            let center = pen.point(sprite.center);
            if !is_alike(first, sprite)
                || sprite.angle != first.angle
                || CloseCalls::is_among(center, edges, pen.tolerance)
            {
                return index;
            }
            if placement.shows_at(center, pen) {
                *on_grid = *on_grid && placement.fits_grid(center, found);
                quads.extend(once_with(|| Quad { center, tint: bytes(sprite.tint), ..model }));
            }
        }
        rest.len()
    }

    #[inline(never)]
    fn add_turned(&self, quads: &mut Vec<Quad>, rest: &[Sprite]) -> usize {
        let Self { first, placement, found, pen } = *self;
        let model = placement.quad([0.0; 2], first, found, pen);
        for (index, sprite) in rest.iter().enumerate() {
            prefetch_after(sprite);
            prefetch_after(quads.as_ptr_range().end);
            let angle = within_a_turn(sprite.angle + pen.angle);
            if !is_alike(first, sprite) || angle.is_nan() || quarter_turns(angle).is_some() {
                return index;
            }
            let center = pen.point(sprite.center);
            if placement.shows_at(center, pen) {
                quads.extend(once_with(|| Quad { center, angle, tint: bytes(sprite.tint), ..model }));
            }
        }
        rest.len()
    }
}

#[inline(always)]
fn is_alike(first: &Sprite, other: &Sprite) -> bool {
    // Whole numbers are quicker to compare.
    let look = |sprite: &Sprite| {
        (sprite.image, sprite.cell, bytemuck::cast::<_, u64>(sprite.size), sprite.flash.to_bits())
    };
    look(first) == look(other)
}
