//! Entities that are drawn many times over: tile maps and repeating scenery. Only what is in view is drawn.

use coinop_draw::{Color, Pen, Polygon};

use super::{
    appearance::{Appearance, Visual, multiply},
    painter::WorldPainter,
};
use crate::{animating::Playhead, defs::ShapeDef, entities::Pose, maps::TileMap, spatial::Form};

pub(super) fn draw_tiles(
    painter: &mut WorldPainter,
    pen: &Pen,
    map: TileMap,
    (pose, age): (Pose, f64),
    tint: Color,
    flash: f32,
) {
    let catalog = painter.catalog;
    let square = ShapeDef::default();
    let [columns, rows] = map.cells_in(painter.visible);
    if columns.is_empty() || !painter.copies.take(pen.payer, columns.len() * rows.len()) {
        return;
    }
    for cell in rows.flat_map(|row| columns.clone().map(move |column| [column, row])) {
        let Some(tile) = map.tile(cell) else { continue };
        let art = match catalog.sprite_def(tile.sprite) {
            Some(sprite) => Visual::sprite(
                sprite,
                tile.frame,
                tile.animation.as_deref().map(|name| (name, Playhead::FROM_BIRTH)),
            ),
            None if tile.color.is_some() => Visual::Shape(&square),
            None => continue,
        };
        let color = multiply(tile.color.unwrap_or(Color::WHITE), tint);
        if tile.sprite.is_none()
            && let Form::Polygon(polygon) = map.form(cell, tile)
        {
            let points = polygon.points().map(|point| point.to_f32()).collect();
            painter.list.polygon(pen, Polygon { points, color: color.faded(pose.alpha) });
            continue;
        }
        let appearance =
            Appearance { flash, ..Appearance::centered(art, map.tile_size().map(|side| side as f32), color) };
        let pose = Pose { position: map.center(cell).to_f32(), angle: 0.0, scale: 1.0, alpha: pose.alpha };
        painter.stamp(pen, &appearance, std::iter::once((pose, age)));
    }
}

/// Draws copies side by side along the given axes, across the whole view.
pub(super) fn draw_repeated(
    painter: &mut WorldPainter,
    pen: &Pen,
    appearance: &Appearance,
    axes: [bool; 2],
    (pose, age): (Pose, f64),
) {
    let min: [f64; 2] = painter.visible.min.into();
    let max: [f64; 2] = painter.visible.max.into();
    let reach = f64::from((appearance.reach() * pose.scale).abs());
    let [(left, width, columns), (top, height, rows)] = [0, 1].map(|axis| {
        let at = f64::from(pose.position[axis]);
        let side = f64::from((appearance.size[axis] * pose.scale).abs());
        if !axes[axis] || side < 1.0 {
            return (at, 0.0, 1);
        }
        let first = at + libm::ceil((min[axis] - reach - at) / side) * side;
        (first, side, ((max[axis] + reach - first) / side + 1.0) as usize)
    });
    let count = columns.saturating_mul(rows);
    if !painter.copies.take(pen.payer, count) {
        return;
    }
    let copies = (0..count).map(|copy| {
        let position = [left + (copy % columns) as f64 * width, top + (copy / columns) as f64 * height];
        (Pose { position: position.map(|at| at as f32), ..pose }, age)
    });
    painter.stamp(pen, appearance, copies);
}
