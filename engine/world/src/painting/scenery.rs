//! Entities that are drawn many times over: tile maps and repeating scenery. Only what is in view is drawn.

use coinop_draw::{Color, LookId, Payer, Pen, PlacedSprite, Polygon, SpriteLook};

use super::{
    appearance::{Appearance, Visual, multiply},
    painter::WorldPainter,
    tile_cache::TileCache,
};
use crate::{
    animating::Playhead,
    defs::{ShapeDef, TileDef},
    entities::Pose,
    maps::TileMap,
    spatial::Form,
};

/// How a symbol of a map is drawn, in whichever cell.
#[derive(Clone, Copy)]
enum SymbolArt<'a> {
    Nothing,
    Sprite(LookId, Color),
    Colored(&'a TileDef, Color),
}

pub(super) fn draw_tiles(
    painter: &mut WorldPainter,
    pen: &Pen,
    map: TileMap,
    (pose, age): (Pose, f64),
    tint: Color,
    flash: f32,
) {
    let catalog = painter.catalog;
    let [columns, rows] = map.cells_in(painter.visible);
    let count = columns.len() * rows.len();
    if columns.is_empty() || !painter.copies.take(pen.payer, count) {
        return;
    }
    let size = map.tile_size().map(|side| side as f32);
    let pose = Pose { position: [0.0; 2], angle: 0.0, scale: 1.0, alpha: pose.alpha };
    if !(pose.alpha > 0.0 && size[0] + size[1] < f32::MAX) {
        return;
    }
    let art_at = |painter: &mut WorldPainter, cell| {
        let Some(tile) = map.tile(cell) else { return SymbolArt::Nothing };
        let color = multiply(tile.color.unwrap_or(Color::WHITE), tint);
        let Some(sprite) = catalog.sprite_def(tile.sprite) else {
            return if tile.color.is_some() { SymbolArt::Colored(tile, color) } else { SymbolArt::Nothing };
        };
        let frame = match tile.animation.as_ref().and_then(|name| sprite.animations.get(name)) {
            Some(animation) => animation.frame_at(Playhead::FROM_BIRTH.at(age)),
            None => tile.frame.unwrap_or(0),
        };
        let look = SpriteLook {
            image: sprite.image,
            cell: sprite.cell(frame),
            size,
            flash,
            payer: Payer::default(),
        };
        SymbolArt::Sprite(painter.list.sprites.look_id(look), color.faded(pose.alpha))
    };
    let square = ShapeDef::default();
    let mut cache = TileCache::for_cells(count);
    let mut start = painter.list.sprites.len();
    for cell in rows.flat_map(|row| columns.clone().map(move |column| [column, row])) {
        let Some(symbol) = map.symbol(cell) else { continue };
        let center = map.center(cell).to_f32();
        match cache.get_or_make(symbol.into(), || art_at(painter, cell)) {
            SymbolArt::Nothing => {}
            SymbolArt::Sprite(look, tint) => {
                painter.list.sprites.placed.push(PlacedSprite { center, angle: 0.0, tint, look });
            }
            SymbolArt::Colored(tile, color) => {
                start = painter.batch_sprites_from(pen, start);
                if let Form::Polygon(polygon) = map.form(cell, tile) {
                    let points = polygon.points().map(|point| point.to_f32()).collect();
                    painter.list.polygon(pen, Polygon { points, color: color.faded(pose.alpha) });
                } else {
                    let appearance =
                        Appearance { flash, ..Appearance::centered(Visual::Shape(&square), size, color) };
                    painter.list.shape(pen, appearance.shape(&square, Pose { position: center, ..pose }));
                }
            }
        }
    }
    painter.batch_sprites_from(pen, start);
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
