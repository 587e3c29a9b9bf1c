//! What all the drawing of one world in one frame shares.

use coinop_draw::{Blend, DrawList, Payer, Pen, View};

use super::appearance::{Appearance, Visual};
use crate::{
    camera::Camera,
    catalog::Catalog,
    entities::{EntityTable, Pose},
    limits::MAX_DRAWN_COPIES,
    math::{Bounds, Vec2},
};

pub(crate) struct WorldPainter<'a> {
    pub entities: &'a EntityTable,
    pub catalog: &'a Catalog,
    pub list: &'a mut DrawList,
    pub pen: Pen,
    /// The same without the camera.
    pub screen_view: View,
    pub blend: f32,
    /// The world's time at the moment shown.
    pub time: f64,
    /// Seconds from that moment to the end of the last step.
    pub lag: f64,
    pub camera: Camera,
    pub screen: Vec2,
    /// The part of the world that can be seen.
    pub visible: Bounds,
    /// Who answers for the entity at an index; nothing when it is the pen's payer for all.
    pub payer_at: Option<&'a dyn Fn(usize) -> Payer>,
    pub copies: CopyBudget,
}

impl WorldPainter<'_> {
    pub(super) fn pen(&self, layer: i32, blend: Blend, payer: Payer) -> Pen {
        Pen { layer, blend, payer: payer.max(self.pen.payer), ..self.pen }
    }

    /// Runs `draw`, which is told how far to shift things of this parallax factor. Those of 0 it draws on the screen.
    pub(super) fn with_parallax(&mut self, parallax: f64, draw: impl FnOnce(&mut Self, Vec2)) {
        if parallax != 0.0 {
            return draw(self, self.camera.parallax_shift(self.screen, parallax));
        }
        let view = std::mem::replace(&mut self.pen.view, self.screen_view);
        let visible = std::mem::replace(&mut self.visible, Bounds { min: Vec2::ZERO, max: self.screen });
        draw(self, Vec2::ZERO);
        self.pen.view = view;
        self.visible = visible;
    }

    pub(super) fn payer(&self, index: usize) -> Payer {
        self.payer_at.map_or(Payer::default(), |payer_at| payer_at(index))
    }

    /// Draws something at each pose and age, leaving out what cannot be seen.
    #[inline]
    pub(super) fn stamp(
        &mut self,
        pen: &Pen,
        appearance: &Appearance,
        poses: impl Iterator<Item = (Pose, f64)>,
    ) {
        let viewing = Viewing::of(self.visible);
        let reach = appearance.reach();
        let seen = poses.filter(|(pose, _)| viewing.shows(pose, reach));
        match appearance.art {
            Visual::Shape(def) => {
                for (pose, _) in seen {
                    self.list.shape(pen, appearance.shape(def, pose));
                }
            }
            Visual::Sprite { def, frame, animation } => {
                let sprites = &mut self.list.sprites;
                let start = sprites.len();
                for (pose, age) in seen {
                    let frame =
                        animation.map_or(frame, |(frames, playhead)| frames.frame_at(playhead.at(age)));
                    let look = sprites.look_id(appearance.look(def, frame, pose, Payer::default()));
                    sprites.placed.push(appearance.placed(look, pose));
                }
                self.batch_sprites_from(pen, start);
            }
        }
    }

    /// Draws the sprites that have been listed since `start`. Returns where the next will be.
    #[inline]
    pub(super) fn batch_sprites_from(&mut self, pen: &Pen, start: usize) -> usize {
        let end = self.list.sprites.len();
        self.list.batch_sprites(pen, start..end);
        end
    }
}

/// A box that can be seen, in the form that is quickest to test.
#[derive(Clone, Copy)]
pub(super) struct Viewing {
    center: [f32; 2],
    half: [f32; 2],
}

impl Viewing {
    #[inline]
    pub(super) fn of(visible: Bounds) -> Self {
        Self { center: visible.center().to_f32(), half: (visible.size() * 0.5).to_f32() }
    }

    /// Whether something of this reach shows at a pose. It refuses a pose that has outgrown an `f32`.
    #[inline(always)]
    pub(super) fn shows(&self, pose: &Pose, reach: f32) -> bool {
        let reach = reach * pose.scale.abs();
        self.of_centers([0.0; 2], reach).holds(pose.position) & (pose.alpha > 0.0) & (reach < f32::MAX)
    }

    /// Where the centre of something lies while it shows, given how far that is from its position.
    #[inline(always)]
    pub(super) fn of_centers(self, offset: [f32; 2], reach: f32) -> Self {
        let center = [self.center[0] + offset[0], self.center[1] + offset[1]];
        Self { center, half: [self.half[0] + reach, self.half[1] + reach] }
    }

    #[inline(always)]
    pub(super) fn holds(&self, [x, y]: [f32; 2]) -> bool {
        ((x - self.center[0]).abs() < self.half[0]) & ((y - self.center[1]).abs() < self.half[1])
    }
}

/// Counts the tiles and the copies of scenery in one frame.
pub(crate) struct CopyBudget {
    /// By payer.
    asked: Vec<usize>,
    first_payer: Payer,
    /// What the first payer has left, and what all the others have.
    left: [usize; 2],
}

impl CopyBudget {
    pub(crate) fn new(first_payer: Payer) -> Self {
        Self { asked: Vec::new(), first_payer, left: [MAX_DRAWN_COPIES; 2] }
    }

    /// How many each payer asked for.
    pub(crate) fn into_asked(self) -> Vec<usize> {
        self.asked
    }

    /// Returns whether there is room for them all.
    pub(super) fn take(&mut self, payer: Payer, count: usize) -> bool {
        if self.asked.len() <= payer.0 {
            self.asked.resize(payer.0 + 1, 0);
        }
        self.asked[payer.0] = self.asked[payer.0].saturating_add(count);
        let left = &mut self.left[usize::from(payer != self.first_payer)];
        let Some(rest) = left.checked_sub(count) else { return false };
        *left = rest;
        true
    }
}
