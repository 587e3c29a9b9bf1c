//! Entities that are drawn many times over: tile maps and repeating scenery. Only what is in view is drawn.

use coinop_draw::{Color, Pen};

use super::{
    Canvas, Pose,
    entities::{Art, Look},
    multiply,
};
use crate::{defs::ShapeDef, limits::MAX_DRAWN_COPIES};

/// Counts the tiles and the copies of scenery in one frame.
pub(super) struct Copies {
    /// By payer.
    pub(super) asked: Vec<usize>,
    first_payer: usize,
    /// What the first payer has left, and what all the others have.
    left: [usize; 2],
}

impl Copies {
    pub(super) fn new(first_payer: usize) -> Self {
        Self { asked: Vec::new(), first_payer, left: [MAX_DRAWN_COPIES; 2] }
    }

    /// Returns whether there is room for them all.
    fn take(&mut self, payer: usize, count: usize) -> bool {
        if self.asked.len() <= payer {
            self.asked.resize(payer + 1, 0);
        }
        self.asked[payer] = self.asked[payer].saturating_add(count);
        let left = &mut self.left[usize::from(payer != self.first_payer)];
        let Some(rest) = left.checked_sub(count) else { return false };
        *left = rest;
        true
    }
}

impl Canvas<'_> {
    pub(super) fn tiles(&mut self, pen: &Pen, index: usize, (pose, age): (Pose, f64)) {
        let (world, catalog, place) = (self.world, self.catalog, pose.place());
        let Some(map) = world.tile_map_at(catalog, index, place.position, place.scale) else { return };
        let cold = world.cold(index);
        let (tint, square) =
            (cold.color.unwrap_or(world.definition(catalog, index).color), ShapeDef::default());
        let [columns, rows] = map.cells_in(self.visible);
        if columns.is_empty() || !self.copies.take(pen.payer, columns.len() * rows.len()) {
            return;
        }
        for cell in rows.flat_map(|row| columns.clone().map(move |column| [column, row])) {
            let Some(tile) = map.tile(cell) else { continue };
            let art = match catalog.sprite_def(tile.sprite) {
                Some(sprite) => {
                    Art::sprite(sprite, tile.frame, tile.animation.as_deref().map(|name| (name, 0.0)))
                }
                None if tile.color.is_some() => Art::Shape(&square),
                None => continue,
            };
            let color = multiply(tile.color.unwrap_or(Color::WHITE), tint);
            let look =
                Look { flash: cold.flash as f32, ..Look::centered(art, map.tile_size.to_f32(), color) };
            let pose =
                Pose { position: map.center(cell).to_f32(), angle: 0.0, scale: 1.0, alpha: pose.alpha };
            self.stamp(pen, &look, std::iter::once((pose, age)));
        }
    }

    /// Draws copies side by side along the given axes, across the whole view.
    pub(super) fn repeated(&mut self, pen: &Pen, look: &Look, axes: [bool; 2], (pose, age): (Pose, f64)) {
        let (min, max): ([f64; 2], [f64; 2]) = (self.visible.min.into(), self.visible.max.into());
        let reach = f64::from((look.reach() * pose.scale).abs());
        let [(left, width, columns), (top, height, rows)] = [0, 1].map(|axis| {
            let (at, side) =
                (f64::from(pose.position[axis]), f64::from((look.size[axis] * pose.scale).abs()));
            if !axes[axis] || side < 1.0 {
                return (at, 0.0, 1);
            }
            let first = at + libm::ceil((min[axis] - reach - at) / side) * side;
            (first, side, ((max[axis] + reach - first) / side + 1.0) as usize)
        });
        let count = columns.saturating_mul(rows);
        if !self.copies.take(pen.payer, count) {
            return;
        }
        let copies = (0..count).map(|copy| {
            let position = [left + (copy % columns) as f64 * width, top + (copy / columns) as f64 * height];
            (Pose { position: position.map(|at| at as f32), ..pose }, age)
        });
        self.stamp(pen, look, copies);
    }
}
