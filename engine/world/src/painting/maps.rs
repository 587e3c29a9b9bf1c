//! A map from an editor's file, drawn as that editor draws it. Only what is in view is drawn.

use std::ops::Range;

use coinop_draw::{
    Align, Blend, Cell, Color, Figure, ImageId, LookId, Payer, Pen, PlacedSprite, Shape, Sprite, SpriteLook,
    Text, TextStyle, View,
};
use coinop_import::{
    Layer, LayerBlend, LayerContent, Object, ObjectShape, ObjectText, PictureLayer, PlacedTile, TileLayer,
    TileRef,
};

use super::{appearance::multiply, painter::WorldPainter, tile_cache::TileCache};
use crate::{
    defs::{MapArt, TileFrame},
    entities::Pose,
    maps::PlacedMap,
    math::{Bounds, Vec2, vec2},
};

/// Looking at this many things that are out of view counts as drawing one.
const CULLED_PER_COPY: usize = 16;

/// `tint` and `flash` are the entity's own.
pub(super) fn draw_map(
    painter: &mut WorldPainter,
    pen: &Pen,
    map: PlacedMap,
    (pose, age): (Pose, f64),
    tint: Color,
    flash: f32,
) {
    let layout = map.layout();
    let transform = pose.transform();
    if map.scale() == 0.0 || !painter.copies.take(pen.payer, layout.layers.len()) {
        return;
    }
    let seen = (painter.visible.center() - transform.position) * (1.0 / map.scale());
    for (layer, used) in map.level().layers.iter().zip(&layout.layers) {
        let look = layer.look;
        if !used.look.visible.unwrap_or(look.visible) {
            continue;
        }
        let away = seen - look.parallax_origin.into();
        let shift = vec2(away.x * (1.0 - look.parallax[0]), away.y * (1.0 - look.parallax[1]));
        // An object's place has its layer's offset in it.
        let offset =
            if let LayerContent::Objects(_) = layer.content { Vec2::ZERO } else { layer.offset.into() };
        let origin = transform.position + (offset + shift) * map.scale();
        let scale = map.scale() * look.scale;
        let within = painter.visible.moved(-origin);
        let blend = match look.blend {
            LayerBlend::Normal => pen.blend,
            LayerBlend::Add => Blend::Add,
            LayerBlend::Multiply => Blend::Multiply,
        };
        let [r, g, b, a] = look.tint.map(|part| (part * 255.0).round() as u8);
        let mut layer_painter = LayerPainter {
            painter,
            pen: Pen { layer: used.look.layer.unwrap_or(pen.layer), blend, ..*pen },
            art: &layout.art,
            origin,
            scale,
            visible: Bounds { min: within.min * (1.0 / scale), max: within.max * (1.0 / scale) },
            tint: multiply(Color::rgba(r, g, b, a), tint).faded(pose.alpha),
            flash,
            age,
        };
        match &layer.content {
            LayerContent::Tiles(tiles) => layer_painter.tiles(&map, layer, tiles, used.overhang),
            LayerContent::Objects(order) => layer_painter.objects(&map, order),
            LayerContent::Picture(Some(picture)) => layer_painter.picture(picture),
            LayerContent::Picture(None) => {}
        }
    }
}

/// How a tile is drawn, in whichever cell.
#[derive(Clone, Copy)]
enum TileArt {
    Nothing,
    /// The offset is from the cell's centre, in the layer's pixels.
    Sprite {
        look: LookId,
        offset: Vec2,
        angle: f32,
    },
    Color(Color),
}

struct LayerPainter<'a, 'p> {
    painter: &'a mut WorldPainter<'p>,
    pen: Pen,
    art: &'a MapArt,
    /// From the layer's pixels to the world's.
    origin: Vec2,
    scale: f64,
    /// In the layer's pixels.
    visible: Bounds,
    tint: Color,
    flash: f32,
    age: f64,
}

impl LayerPainter<'_, '_> {
    fn has_room_for(&mut self, count: usize) -> bool {
        self.painter.copies.take(self.pen.payer, count)
    }

    fn sees(&self, center: Vec2, reach: f64) -> bool {
        self.visible.meets(Bounds::around(center, vec2(reach, reach)))
    }

    fn sprite(&mut self, (image, cell): (ImageId, Cell), center: Vec2, size: Vec2, angle: f64, alpha: f32) {
        let sprite = Sprite {
            image,
            cell,
            center: (self.origin + center * self.scale).to_f32(),
            size: (size * self.scale).to_f32(),
            angle: angle.to_radians() as f32,
            tint: if alpha < 1.0 { self.tint.faded(alpha) } else { self.tint },
            flash: self.flash,
        };
        self.painter.list.sprite(&self.pen, sprite);
    }

    fn tiles(&mut self, map: &PlacedMap, layer: &Layer, tiles: &TileLayer, overhang: f64) {
        let [columns, rows] = PlacedMap::cells_in(tiles, self.visible, overhang);
        if let Some(placed) = &tiles.placed {
            let changed = map.changed_cells(layer);
            if !self.has_room_for((placed.len() + map.changed_cells(layer).count()) / CULLED_PER_COPY) {
                return;
            }
            let reach = overhang + tiles.grid.cell_size[0];
            for tile in placed {
                if self.sees(tile.center.into(), reach) && map.changed_tile(layer, tile.cell).is_none() {
                    self.placed_tile(tile);
                }
            }
            for cell in changed.filter(|cell| columns.contains(&cell[0]) && rows.contains(&cell[1])) {
                if self.has_room_for(1) {
                    self.cells(tiles, 1, std::iter::once((cell, map.tile(layer, tiles, cell))));
                }
            }
            return;
        }
        if columns.is_empty() || rows.is_empty() || !self.has_room_for(columns.len() * rows.len()) {
            return;
        }
        let count = columns.len() * rows.len();
        let in_view = tiles_in(map, layer, tiles, [columns.clone(), rows.clone()]);
        let width = columns.len();
        let cells = (0..rows.len()).flat_map(|row| (0..width).map(move |column| [column, row]));
        let at = |[column, row]: [usize; 2]| {
            ([columns.start + column as i32, rows.start + row as i32], in_view[row * width + column])
        };
        if tiles.grid.has_straight_rows() {
            let last = [width - 1, rows.len() - 1];
            let turned = |at: usize, axis: usize| if tiles.reversed[axis] { last[axis] - at } else { at };
            return self.cells(
                tiles,
                count,
                cells.map(|[column, row]| at([turned(column, 0), turned(row, 1)])),
            );
        }
        let mut cells: Vec<_> = cells.map(at).filter(|(_, tile)| tile.number() != 0).collect();
        cells.sort_by_cached_key(|&(cell, _)| {
            let [x, y] = tiles.grid.center(cell);
            [y, x].map(|at| (at * 2.0) as i64)
        });
        self.cells(tiles, count, cells.into_iter());
    }

    /// Draws about `count` cells, each with its tile.
    #[inline]
    fn cells(
        &mut self,
        tiles: &TileLayer,
        count: usize,
        cells: impl Iterator<Item = (coinop_import::Cell, TileRef)>,
    ) {
        let mut cache = TileCache::for_cells(count);
        let mut start = self.painter.list.sprites.len();
        // Unlike a `for`, this runs rows of cells as two plain loops.
        cells.filter(|(_, tile)| tile.number() != 0).for_each(|(cell, tile)| {
            let center = Vec2::from(tiles.grid.center(cell));
            match cache.get_or_make(tile.0, || self.tile_art(tiles, tile)) {
                TileArt::Nothing => {}
                TileArt::Sprite { look, offset, angle } => {
                    let center = (self.origin + (center + offset) * self.scale).to_f32();
                    self.painter.list.sprites.placed.push(PlacedSprite {
                        center,
                        angle,
                        tint: self.tint,
                        look,
                    });
                }
                TileArt::Color(color) => {
                    start = self.painter.batch_sprites_from(&self.pen, start);
                    self.colored_cell(tiles, center, color);
                }
            }
        });
        self.painter.batch_sprites_from(&self.pen, start);
    }

    #[inline(never)]
    fn colored_cell(&mut self, tiles: &TileLayer, center: Vec2, color: Color) {
        let figure =
            Figure::Rect { size: (Vec2::from(tiles.grid.cell_size) * self.scale).to_f32(), radius: 0.0 };
        let shape = Shape::solid(figure, (self.origin + center * self.scale).to_f32(), color);
        self.painter.list.shape(&self.pen, shape);
    }

    #[inline(never)]
    fn tile_art(&mut self, tiles: &TileLayer, tile: TileRef) -> TileArt {
        let Some((index, id)) = self.art.file.locate(tile) else { return TileArt::Nothing };
        let tileset = &self.art.file.tilesets[index];
        if let Some((image, cell, size)) = self.art.look(tileset, tileset.frame_at(id, self.age)) {
            let frame = TileFrame::of(tileset, size, &tiles.grid, tile);
            let size = (vec2(size[0] * frame.scale.x, size[1] * frame.scale.y) * self.scale).to_f32();
            let look = SpriteLook { image, cell, size, flash: self.flash, payer: Payer::default() };
            let look = self.painter.list.sprites.look_id(look);
            return TileArt::Sprite { look, offset: frame.center, angle: frame.angle.to_radians() as f32 };
        }
        match tileset.tiles.get(&id).and_then(|tile| tile.color) {
            Some([r, g, b, a]) => TileArt::Color(multiply(Color::rgba(r, g, b, a), self.tint)),
            None => TileArt::Nothing,
        }
    }

    fn placed_tile(&mut self, placed: &PlacedTile) {
        let Some((index, id)) = self.art.file.locate(placed.tile) else { return };
        if let Some((image, part, size)) = self.art.look(&self.art.file.tilesets[index], id)
            && self.has_room_for(1)
        {
            self.sprite((image, part), placed.center.into(), mirrored(size, placed.tile), 0.0, placed.alpha);
        }
    }

    /// Only tiles and text show, and only those that have not become entities.
    fn objects(&mut self, map: &PlacedMap, order: &[usize]) {
        if !self.has_room_for(order.len() / CULLED_PER_COPY) {
            return;
        }
        for object in order.iter().map(|&index| &map.level().objects[index]) {
            let is_drawn = matches!(object.shape, ObjectShape::Tile(_) | ObjectShape::Text(_))
                && object.opacity > 0.0
                && self.sees(object.center.into(), Vec2::from(object.size).length())
                && map.spawn_of(object).is_none();
            if !is_drawn || !self.has_room_for(1) {
                continue;
            }
            match &object.shape {
                ObjectShape::Tile(tile) => self.tile_object(object, *tile),
                ObjectShape::Text(text) => self.text(object, text),
                _ => {}
            }
        }
    }

    fn tile_object(&mut self, object: &Object, tile: TileRef) {
        let Some((index, id)) = self.art.file.locate(tile) else { return };
        let tileset = &self.art.file.tilesets[index];
        let Some((image, part, size)) = self.art.look(tileset, tileset.frame_at(id, self.age)) else {
            return;
        };
        let scale = tileset.scale_within(size, object.size);
        let size = mirrored([size[0] * scale[0], size[1] * scale[1]], tile);
        self.sprite((image, part), object.center.into(), size, object.angle, object.opacity);
    }

    fn text(&mut self, object: &Object, text: &ObjectText) {
        let offset = (self.origin + Vec2::from(object.center) * self.scale).to_f32();
        let view = View { offset, scale: self.scale as f32, angle: object.angle.to_radians() as f32 };
        let [r, g, b, a] = text.color;
        let style = TextStyle {
            size: text.size as f32,
            weight: if text.bold { 700 } else { 400 },
            align: [Align::Left, Align::Center, Align::Right][(text.align[0] * 2.0) as usize],
            wrap: text.wraps.then_some(object.size[0] as f32),
            ..TextStyle::default()
        };
        let drawn = Text {
            text: text.text.clone(),
            style,
            position: [0, 1].map(|axis| ((text.align[axis] - 0.5) * object.size[axis]) as f32),
            anchor: text.align.map(|share| share as f32),
            color: multiply(Color::rgba(r, g, b, a), self.tint).faded(object.opacity),
            outline_width: 0.0,
            outline: Color::CLEAR,
        };
        self.painter.list.text(&Pen { view: view.then(self.pen.view), ..self.pen }, drawn);
    }

    fn picture(&mut self, layer: &PictureLayer) {
        let (image, whole) = self.art.pictures[layer.picture];
        let [left, top, width, height] = layer.crop.unwrap_or([0.0, 0.0, whole[0].into(), whole[1].into()]);
        let whole_pixels = |pair: [f64; 2]| pair.map(|at| at.round() as u16);
        let part = match layer.crop {
            Some(_) => Cell::of_pixels(whole_pixels([left, top]), whole_pixels([width, height])),
            None => Cell::WHOLE,
        };
        let size = [width * layer.scale[0], height * layer.scale[1]];
        let min: [f64; 2] = self.visible.min.into();
        let max: [f64; 2] = self.visible.max.into();
        let [(x, columns), (y, rows)] = [0, 1].map(|axis| {
            let corner = layer.corner[axis];
            if !layer.repeats[axis] || size[axis] < 1.0 {
                return (corner, 1);
            }
            let first = corner + ((min[axis] - corner) / size[axis]).floor() * size[axis];
            (first, ((max[axis] - first) / size[axis] + 1.0) as usize)
        });
        let count = columns.saturating_mul(rows);
        if !self.has_room_for(count) {
            return;
        }
        for copy in 0..count {
            let center = vec2(
                x + ((copy % columns) as f64 + 0.5) * size[0],
                y + ((copy / columns) as f64 + 0.5) * size[1],
            );
            self.sprite((image, part), center, size.into(), 0.0, 1.0);
        }
    }
}

/// Those of some columns and rows that a layer has, along the rows, with the game's changes.
fn tiles_in(
    map: &PlacedMap,
    layer: &Layer,
    tiles: &TileLayer,
    [columns, rows]: [Range<i32>; 2],
) -> Vec<TileRef> {
    let [all_columns, all_rows] = tiles.cells.ranges();
    let mut found = Vec::with_capacity(columns.len() * rows.len());
    for row in rows.clone() {
        let start = (row - all_rows.start) as usize * all_columns.len()
            + (columns.start - all_columns.start) as usize;
        found.extend_from_slice(&tiles.cells.tiles()[start..start + columns.len()]);
    }
    for (across, column) in columns.clone().enumerate() {
        for row in map.changed_rows(layer, column, rows.clone()) {
            found[(row - rows.start) as usize * columns.len() + across] =
                map.tile(layer, tiles, [column, row]);
        }
    }
    found
}

fn mirrored([width, height]: [f64; 2], tile: TileRef) -> Vec2 {
    let sign = |flip| if tile.has(flip) { -1.0 } else { 1.0 };
    vec2(width * sign(TileRef::FLIP_X), height * sign(TileRef::FLIP_Y))
}
