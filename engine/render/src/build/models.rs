//! What has been worked out for each look in a batch, and the loop that adds sprites which need no more than that.
//! It runs tens of thousands of times a frame, and does not mind the order in which the looks come.

use std::iter::once_with;

use coinop_draw::{LookId, PlacedSprite, Sight, Sprite, prefetch_after};
use glam::Vec4;

use super::{
    pen::{PhysicalPen, quarter_turns, within_a_turn},
    pictures::AtlasPicture,
    placement::SpritePlacement,
    scales::is_whole,
    seams::CloseCalls,
};
use crate::instances::{Quad, QuadKind, bytes};

/// In a batch with more looks than this, some take turns in one place.
const TABLE_SIZE: usize = 1024;

/// A look under one pen.
#[derive(Clone, Copy)]
struct SpriteModel {
    /// Its round and its look. It is 0 in a place that has never been used.
    key: u64,
    sight: Sight,
    /// NaN unless its edges go on whole pixels.
    edges: Vec4,
    /// But for its centre and tint.
    quad: Quad,
    /// That of the sprite that it was made for.
    angle: f32,
    /// Whether it will do for any other angle that is not a number of quarter turns.
    turns_freely: bool,
    /// Whether it has a texel for each pixel.
    may_fit_grid: bool,
}

impl SpriteModel {
    #[inline(always)]
    fn fits_grid(&self, center: [f32; 2]) -> bool {
        self.may_fit_grid
            && is_whole(center[0] - self.quad.size[0] / 2.0)
            && is_whole(center[1] - self.quad.size[1] / 2.0)
    }

    /// The quad's angle for a sprite's, if the model will do for that.
    #[inline(always)]
    fn quad_angle(&self, angle: f32, pen: &PhysicalPen) -> Option<f32> {
        if angle.to_bits() == self.angle.to_bits() {
            return Some(self.quad.angle);
        }
        let angle = within_a_turn(angle + pen.angle);
        (self.turns_freely && !angle.is_nan() && quarter_turns(angle).is_none()).then_some(angle)
    }
}

pub(super) struct SpriteModels {
    table: Box<[SpriteModel; TABLE_SIZE]>,
    /// Counts in the upper half of a key. Only the models of the present round are good.
    round: u64,
}

impl SpriteModels {
    pub(super) fn new() -> Self {
        let unused = SpriteModel {
            key: 0,
            sight: Sight::new([0.0; 4], f32::NAN),
            edges: Vec4::NAN,
            quad: bytemuck::Zeroable::zeroed(),
            angle: 0.0,
            turns_freely: false,
            may_fit_grid: false,
        };
        Self { table: Box::new([unused; TABLE_SIZE]), round: 1 << 32 }
    }

    /// For another pen, list or page of the atlas.
    pub(super) fn forget(&mut self) {
        match self.round.checked_add(1 << 32) {
            Some(round) => self.round = round,
            None => *self = Self::new(),
        }
    }

    pub(super) fn remember(
        &mut self,
        look: LookId,
        sprite: &Sprite,
        placement: SpritePlacement,
        found: &AtlasPicture,
        pen: &PhysicalPen,
    ) {
        let is_free = placement.kind == QuadKind::Free;
        self.table[look.index() % TABLE_SIZE] = SpriteModel {
            key: self.round | look.index() as u64,
            sight: pen.sight(placement.reach()),
            edges: if is_free { Vec4::NAN } else { CloseCalls::edge_offsets(placement.quad_size) },
            quad: placement.quad([0.0; 2], sprite, found, pen),
            angle: sprite.angle,
            turns_freely: is_free && !pen.shows_turned_tiles,
            may_fit_grid: !is_free && found.texels == placement.size,
        };
    }

    /// Adds sprites until one has no model, and says how many it took. `on_grid` is cleared if one's texels are not
    /// exactly on pixels.
    #[inline(never)]
    pub(super) fn add(
        &self,
        quads: &mut Vec<Quad>,
        pen: &PhysicalPen,
        sprites: &[PlacedSprite],
        close_calls: &mut CloseCalls,
        on_grid: &mut bool,
    ) -> usize {
        let PhysicalPen { map, tolerance, .. } = *pen;
        let mut all_fit_grid = *on_grid;
        let mut rest = sprites;
        while let Some(first) = rest.first() {
            let model = &self.table[first.look.index() % TABLE_SIZE];
            if model.key != self.round | first.look.index() as u64 {
                break;
            }
            let Some(angle) = model.quad_angle(first.angle, pen) else { break };
            let SpriteModel { sight, edges, quad, .. } = *model;
            let is_alike = |next: &PlacedSprite| {
                next.look == first.look && next.angle.to_bits() == first.angle.to_bits()
            };
            while let [sprite, later @ ..] = rest
                && is_alike(sprite)
            {
                rest = later;
                prefetch_after(sprite);
                prefetch_after(quads.as_ptr_range().end);
                let twice = map.twice(sprite.center);
                if !sight.holds(twice) {
                    continue;
                }
                let center = [twice.x, twice.y];
                quads.extend(once_with(|| Quad { center, angle, tint: bytes(sprite.tint), ..quad }));
                if CloseCalls::is_among(twice, edges, tolerance) {
                    all_fit_grid = false;
                    if let Some(added) = quads.last_mut() {
                        *added = close_calls.settle(*added, tolerance);
                    }
                } else if all_fit_grid {
                    all_fit_grid = model.fits_grid(center);
                }
            }
        }
        *on_grid = all_fit_grid;
        sprites.len() - rest.len()
    }
}
