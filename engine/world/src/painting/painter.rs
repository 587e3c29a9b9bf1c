//! What all the drawing of one world in one frame shares.

use std::iter::once_with;

use coinop_draw::{BatchContent, Blend, DrawList, Payer, Pen, View, prefetch_after};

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
        let seen = visibility_test(self.visible, appearance.reach());
        match appearance.art {
            Visual::Shape(def) => {
                for (pose, _) in poses {
                    if seen(&pose) {
                        self.list.shape(pen, appearance.shape(def, pose));
                    }
                }
            }
            Visual::Sprite { def, frame, animation } => {
                let still = def.cell(frame);
                // An empty batch opens or continues the right one, and the sprites then go straight into it.
                self.list.extend_sprites(pen, []);
                let sprites = &mut self.list.sprites;
                let image = def.image;
                let appearance = *appearance;
                let sprite = |pose: Pose, cell| appearance.sprite(image, cell, pose);
                match animation {
                    None => {
                        for (pose, _) in poses {
                            if seen(&pose) {
                                prefetch_after(sprites.as_ptr_range().end);
                                sprites.extend(once_with(|| sprite(pose, still)));
                            }
                        }
                    }
                    Some((frames, playhead)) => sprites.extend(
                        poses
                            .filter(|(pose, _)| seen(pose))
                            .map(|(pose, age)| sprite(pose, def.cell(frames.frame_at(playhead.at(age))))),
                    ),
                }
                self.close_sprites();
            }
        }
    }

    /// Stretches the last batch over the sprites added since, or drops it if it holds none.
    fn close_sprites(&mut self) {
        let end = self.list.sprites.len();
        self.list.batches.pop_if(|batch| match &mut batch.content {
            BatchContent::Sprites(range) => {
                range.end = end;
                range.start == end
            }
            _ => false,
        });
    }
}

/// A test of whether something of this reach shows at a pose. It refuses a pose that has outgrown an `f32`.
#[inline]
pub(super) fn visibility_test(visible: Bounds, reach: f32) -> impl Fn(&Pose) -> bool {
    let center = visible.center();
    let half = visible.size() * 0.5;
    let [x, y] = center.to_f32();
    let [half_width, half_height] = half.to_f32();
    move |pose| {
        let reach = reach * pose.scale.abs();
        ((pose.position[0] - x).abs() < half_width + reach)
            & ((pose.position[1] - y).abs() < half_height + reach)
            & (pose.alpha > 0.0)
            & (reach < f32::MAX)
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
