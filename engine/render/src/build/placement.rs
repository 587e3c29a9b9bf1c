//! A sprite's size and angle on the target.

use coinop_draw::Sprite;
use glam::vec4;

use super::{
    pen::{PhysicalPen, byte, quarter_turns, within_a_turn},
    pictures::AtlasPicture,
    scales::is_whole,
    seams::{CloseCalls, TURNED_OVERLAP},
};
use crate::instances::{InstanceEffects, Quad, QuadKind, bytes};

#[derive(Clone, Copy)]
pub(super) struct SpritePlacement {
    /// Along the picture's own sides, and never negative.
    pub(super) size: [f32; 2],
    /// As [`Quad::size`] has it.
    pub(super) quad_size: [f32; 2],
    angle: f32,
    pub(super) kind: QuadKind,
    /// Whether the picture fades out at its edge.
    pub(super) has_soft_edge: bool,
}

impl SpritePlacement {
    #[inline(always)]
    pub(super) fn of(sprite: &Sprite, pen: &PhysicalPen) -> Self {
        let [width, height] = sprite.size.map(|side| side * pen.scale);
        let size = [width.abs(), height.abs()];
        let angle = within_a_turn(sprite.angle + pen.angle);
        let square = |quad_size, kind| Self { size, quad_size, angle: 0.0, kind, has_soft_edge: false };
        let turned =
            |quad_size, has_soft_edge| Self { size, quad_size, angle, kind: QuadKind::Free, has_soft_edge };
        match quarter_turns(angle) {
            Some(0) => square([width, height], QuadKind::Upright),
            Some(1) => square([-height, width], QuadKind::Transposed),
            Some(2) => square([-width, -height], QuadKind::Upright),
            Some(_) => square([height, -width], QuadKind::Transposed),
            None if pen.shows_turned_tiles && quarter_turns(sprite.angle).is_some() => {
                turned(grown([width, height], pen.tolerance + TURNED_OVERLAP), false)
            }
            None => turned([width, height], true),
        }
    }

    /// No part lies farther than this from its centre.
    #[inline(always)]
    pub(super) fn reach(self) -> f32 {
        (self.size[0] + self.size[1]) * 0.5
    }

    #[inline(always)]
    pub(super) fn is_close_call(self, [x, y]: [f32; 2], pen: &PhysicalPen) -> bool {
        self.kind != QuadKind::Free
            && CloseCalls::is_among(vec4(x, y, x, y), CloseCalls::edge_offsets(self.quad_size), pen.tolerance)
    }

    #[inline(always)]
    pub(super) fn shows_at(self, center: [f32; 2], pen: &PhysicalPen) -> bool {
        pen.sees(center, self.reach()) & !self.angle.is_nan()
    }

    /// Whether each texel lies exactly on a pixel.
    #[inline(always)]
    pub(super) fn fits_grid(self, center: [f32; 2], found: &AtlasPicture) -> bool {
        self.kind != QuadKind::Free
            && found.texels == self.size
            && is_whole(center[0] - self.quad_size[0] / 2.0)
            && is_whole(center[1] - self.quad_size[1] / 2.0)
    }

    #[inline(always)]
    pub(super) fn quad(
        self,
        center: [f32; 2],
        sprite: &Sprite,
        found: &AtlasPicture,
        pen: &PhysicalPen,
    ) -> Quad {
        Quad {
            center,
            size: [self.quad_size[0] * found.growth[0], self.quad_size[1] * found.growth[1]],
            angle: self.angle,
            uv: found.uv,
            tint: bytes(sprite.tint),
            effects: InstanceEffects {
                flash: if sprite.flash > 0.0 { byte(sprite.flash) } else { 0 },
                kind: self.kind as u8,
                ..pen.effects
            },
        }
    }
}

#[inline(always)]
fn grown(size: [f32; 2], margin: f32) -> [f32; 2] {
    size.map(|side| side + (2.0 * margin).copysign(side))
}
