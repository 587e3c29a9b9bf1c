//! Where an entity is drawn: its world transform, blended between two ticks.

use crate::{
    Catalog, World,
    entity::{Header, Track, flag},
    family::Place,
    math::{shortest_turn, vec2},
};

/// Beyond this many degrees an `f32` grows too coarse for a smooth spin.
const LARGE_ANGLE: f64 = 36_000.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pose {
    pub position: [f32; 2],
    /// In degrees.
    pub angle: f32,
    pub scale: f32,
    pub alpha: f32,
}

impl Pose {
    #[inline]
    pub(crate) fn of(place: Place) -> Self {
        let angle = if place.angle.abs() > LARGE_ANGLE { shortest_turn(place.angle) } else { place.angle };
        Self {
            position: place.position.to_f32(),
            angle: angle as f32,
            scale: place.scale as f32,
            alpha: place.alpha as f32,
        }
    }

    pub(super) fn place(self) -> Place {
        let [x, y] = self.position.map(f64::from);
        Place {
            position: vec2(x, y),
            angle: self.angle.into(),
            scale: self.scale.into(),
            alpha: self.alpha.into(),
        }
    }

    #[inline(always)]
    fn between([from, to]: &[Self; 2], blend: f32) -> Self {
        let back = 1.0 - blend;
        let mix = |from: f32, to: f32| to - (to - from) * back;
        let turn = to.angle - from.angle;
        let turn = if turn.abs() > 180.0 { shortest_turn(turn.into()) as f32 } else { turn };
        Self {
            position: [mix(from.position[0], to.position[0]), mix(from.position[1], to.position[1])],
            angle: to.angle - turn * back,
            scale: mix(from.scale, to.scale),
            alpha: mix(from.alpha, to.alpha),
        }
    }
}

impl World {
    #[inline(always)]
    pub(super) fn pose(&self, catalog: &Catalog, index: usize, blend: f32) -> Pose {
        self.pose_of(catalog, index, &self.headers[index], &self.tracks[index], blend)
    }

    /// The same, for a loop that has the entity's header and track at hand.
    #[inline(always)]
    pub(super) fn pose_of(
        &self,
        catalog: &Catalog,
        index: usize,
        header: &Header,
        track: &Track,
        blend: f32,
    ) -> Pose {
        if self.any_jumped && header.has(flag::JUMPED) {
            self.pose_now(catalog, index)
        } else {
            Pose::between(&track.poses, blend)
        }
    }

    #[inline(never)]
    pub(crate) fn pose_now(&self, catalog: &Catalog, index: usize) -> Pose {
        Pose::of(self.place(catalog, index))
    }
}
