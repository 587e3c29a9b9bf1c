//! Batches that are drawn apart from the rest, and then put on the screen as one.

use super::{Batch, Pen};
use crate::{Color, Payer, Rect, View, shaders::Shading};

/// The pens of its batches lead to the screen, as any others do. Its own pen places its area, and says how the
/// finished picture is blended.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub batches: Vec<Batch>,
    pub area: GroupArea,
    pub effect: GroupEffect,
}

/// A box, outside which nothing of a group shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroupArea {
    pub center: [f32; 2],
    /// Negative along a side that is mirrored.
    pub size: [f32; 2],
    pub angle: f32,
    /// Whether a shader may draw beyond it by its margin. Otherwise what it reads beyond is the nearest edge.
    pub has_margin: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GroupEffect {
    Shader {
        shading: Shading,
        /// Seconds on the scene's clock.
        time: f32,
        /// Seconds for which what is shaded has existed.
        age: f32,
    },
    /// The group shows as far as these batches are opaque, or else as far as they are not.
    Mask { batches: Vec<Batch>, inverted: bool },
    /// The batches are lights, which add to this colour. The sum multiplies what lies behind.
    Lighting { ambient: Color },
}

/// Batches that are drawn into a picture, which [`crate::ImageId::drawn`] names for the rest of the frame.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnPicture {
    /// In logical pixels. The batches' pens lead to these.
    pub size: [f32; 2],
    pub batches: Vec<Batch>,
    pub payer: Payer,
}

impl GroupArea {
    pub fn of_rect(rect: Rect) -> Self {
        Self { center: rect.center(), size: [rect.w, rect.h], angle: 0.0, has_margin: false }
    }

    /// Where a step from its left side to its right leads through a view, and one from its top to its bottom.
    pub fn axes(self, view: View) -> [[f32; 2]; 2] {
        let turning = View { offset: [0.0; 2], angle: view.angle + self.angle, ..view };
        [turning.apply([self.size[0], 0.0]), turning.apply([0.0, self.size[1]])]
    }
}

impl Group {
    /// The part of the logical screen that it may colour, before any clip.
    pub fn bounds(&self, pen: &Pen) -> Rect {
        let margin = match &self.effect {
            GroupEffect::Shader { shading, .. } if self.area.has_margin => shading.margin(),
            _ => 0.0,
        };
        let size = self.area.size.map(|side| side.abs() + 2.0 * margin);
        let [across, down] = GroupArea { size, ..self.area }.axes(pen.view);
        let [width, height] = [0, 1].map(|axis| across[axis].abs() + down[axis].abs());
        let [x, y] = pen.view.apply(self.area.center);
        Rect::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// Its own batches, and then those of its mask.
    pub fn parts(&self) -> [&[Batch]; 2] {
        match &self.effect {
            GroupEffect::Mask { batches, .. } => [&self.batches, batches],
            _ => [&self.batches, &[]],
        }
    }

    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut Vec<Batch>> {
        let mask = match &mut self.effect {
            GroupEffect::Mask { batches, .. } => Some(batches),
            _ => None,
        };
        [&mut self.batches].into_iter().chain(mask)
    }
}
