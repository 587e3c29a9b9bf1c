//! Entities that differ only in their place, such as a wave of bullets, as copies of one sprite.

use std::ops::Range;

use coinop_draw::{Pen, Sprite};

use super::{
    appearance::{Appearance, Visual},
    painter::{WorldPainter, visibility_test},
};
use crate::entities::Pose;

/// How many rows are tried at once. One that differs costs only its own piece the quick way.
pub(super) const PIECE: usize = 256;
/// Fewer than this are not worth a batch of their own.
const MIN_COPIES: usize = 8;

/// Draws at most [`PIECE`] rows, unless they are too few or differ in more than place. Returns whether it did.
pub(super) fn draw_as_copies(
    painter: &mut WorldPainter,
    pen: &Pen,
    appearance: &Appearance,
    rows: Range<usize>,
    shift: [f32; 2],
) -> bool {
    let entities = painter.entities;
    let Visual::Sprite { def, frame, animation: None } = appearance.art else { return false };
    if rows.len() < MIN_COPIES
        || !entities.poses().are_alike(rows.clone())
        || entities.has_jumped(rows.clone())
    {
        return false;
    }
    let pose = Pose { position: [0.0; 2], ..entities.pose(painter.catalog, rows.start, painter.blend) };
    let sprite = appearance.sprite(def.image, def.cell(frame), pose);
    let seen = visibility_test(painter.visible, appearance.reach());
    let mut centers = [[0.0; 2]; PIECE];
    let mut count = 0;
    // Each is written and then kept or not, as a branch here would often be mispredicted.
    for position in entities.poses().positions(rows, painter.blend) {
        let pose = Pose { position, ..pose }.shifted(shift);
        centers[count % PIECE] = pose.shifted(sprite.center).position;
        count += usize::from(seen(&pose));
    }
    painter.list.copies(pen, Sprite { center: [0.0; 2], ..sprite }, &centers[..count]);
    true
}
