//! Entities that differ only in their place, such as a wave of bullets, as copies of one sprite.

use std::ops::Range;

use coinop_draw::{Pen, Sprite};

use super::{
    Canvas, Pose,
    entities::{Art, Look, sight},
};
use crate::entity::flag;

/// How many rows are tried at once. One that differs costs only its own piece the quick way.
pub(super) const PIECE: usize = 256;
/// Fewer than this are not worth a batch of their own.
const FEWEST: usize = 8;

impl Canvas<'_> {
    /// Draws at most [`PIECE`] rows, unless they are no crowd. Returns whether it did.
    pub(super) fn crowd(&mut self, pen: &Pen, look: &Look, rows: Range<usize>, shift: [f32; 2]) -> bool {
        let world = self.world;
        let Art::Sprite { def, frame, animation: None } = look.art else { return false };
        if rows.len() < FEWEST
            || !world.poses.are_alike(rows.clone())
            || world.any_jumped && world.headers[rows.clone()].iter().any(|header| header.has(flag::JUMPED))
        {
            return false;
        }
        let pose = Pose { position: [0.0; 2], ..world.pose(self.catalog, rows.start, self.blend) };
        let (sprite, seen) =
            (look.sprite(def.image, def.cell(frame), pose), sight(self.visible, look.reach()));
        let (mut centers, mut count) = ([[0.0; 2]; PIECE], 0);
        // Each is written and then kept or not, as a branch here would often be mispredicted.
        for position in world.poses.positions(rows, self.blend) {
            let pose = Pose { position, ..pose }.shifted(shift);
            centers[count % PIECE] = pose.shifted(sprite.center).position;
            count += usize::from(seen(&pose));
        }
        self.list.copies(pen, Sprite { center: [0.0; 2], ..sprite }, &centers[..count]);
        true
    }
}
