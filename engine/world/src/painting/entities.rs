//! Entities as sprites and shapes.

use std::{collections::BTreeMap, iter::once, ops::Range};

use super::{
    appearance::{Appearance, Visual},
    copies::{PIECE, draw_as_copies},
    maps::draw_map,
    painter::WorldPainter,
    scenery::{draw_repeated, draw_tiles},
    shaded::draw_shaded,
};
use crate::{animating::playing, entities::flag, maps::Terrain};

/// Neighbouring entities that differ only in their pose and age.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowRange {
    start: u32,
    end: u32,
    /// Their binding, unless this is a lone entity with overrides.
    plain: Option<u32>,
}

/// The ranges of each layer, oldest first.
pub(super) type Layers = BTreeMap<i32, Vec<RowRange>>;

impl RowRange {
    fn rows(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    fn pieces(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows().step_by(PIECE).map(|start| start..(start + PIECE).min(self.end as usize))
    }
}

/// Draws in order of layer, so that a layer's sprites lie together and need few draw calls.
pub(super) fn draw_entities(painter: &mut WorldPainter, layers: &mut Layers) {
    let entities = painter.entities;
    let catalog = painter.catalog;
    layers.retain(|_, ranges| !ranges.is_empty());
    for ranges in layers.values_mut() {
        ranges.clear();
    }
    let mut next = 0;
    while let Some(first) = entities.headers().get(next) {
        let start = next;
        next += entities.plain_rows(start).max(1);
        let def = entities.definition(catalog, start);
        let plain = !first.has(flag::COLD | flag::OWN_LOOK | flag::REMOVED);
        let shown = if plain {
            def.visible
        } else {
            entities.is_alive_at(start) && entities.is_shown(catalog, start)
        };
        if shown {
            let layer = if plain { def.layer } else { entities.look(start).layer.unwrap_or(def.layer) };
            layers.entry(layer).or_default().push(RowRange {
                start: start as u32,
                end: next as u32,
                plain: plain.then_some(first.binding),
            });
        }
    }
    for (&layer, ranges) in layers.iter() {
        for alike in ranges.chunk_by(|a, b| a.plain.is_some() && a.plain == b.plain) {
            let parallax = entities.definition(catalog, alike[0].start as usize).parallax;
            painter
                .with_parallax(parallax, |painter, shift| draw_alike(painter, layer, alike, shift.to_f32()));
        }
    }
}

fn draw_alike(painter: &mut WorldPainter, layer: i32, ranges: &[RowRange], shift: [f32; 2]) {
    let first = ranges[0].start as usize;
    let Some(shading) = &painter.entities.definition(painter.catalog, first).shading else {
        return draw_unshaded(painter, layer, ranges, shift);
    };
    let appearance = appearance_of(painter, first);
    for index in ranges.iter().flat_map(RowRange::rows) {
        let alone = RowRange { start: index as u32, end: index as u32 + 1, plain: None };
        draw_shaded(painter, index, shading, appearance, shift, |painter| {
            draw_unshaded(painter, layer, &[alone], shift);
        });
    }
}

fn draw_unshaded(painter: &mut WorldPainter, layer: i32, ranges: &[RowRange], shift: [f32; 2]) {
    let entities = painter.entities;
    let catalog = painter.catalog;
    let blend = painter.blend;
    let time = painter.time;
    let first = ranges[0].start as usize;
    let rows = ranges.iter().flat_map(RowRange::rows);
    let def = entities.definition(catalog, first);
    let pen = |painter: &WorldPainter, index: usize| painter.pen(layer, def.blend, painter.payer(index));
    let posed = move |index: usize| {
        (entities.pose(catalog, index, blend).shifted(shift), time - entities.headers()[index].born)
    };
    if def.is_map() {
        for index in rows {
            let pen = pen(painter, index);
            let (pose, age) = posed(index);
            let look = entities.look(index);
            let tint = look.color.unwrap_or(def.color);
            match Terrain::at(entities, catalog, index, pose.transform()) {
                Some(Terrain::Text(map)) => {
                    draw_tiles(painter, &pen, map, (pose, age), tint, look.flash as f32)
                }
                Some(Terrain::File(map)) => {
                    draw_map(painter, &pen, map, (pose, age), tint, look.flash as f32)
                }
                None => {}
            }
        }
    } else if let Some(appearance) = appearance_of(painter, first) {
        match def.repeat.axes() {
            [false, false] => {
                for rows in ranges.iter().flat_map(RowRange::pieces) {
                    // Asking for every entity's payer would cost as much as drawing it.
                    let first = pen(painter, rows.start);
                    if rows.len() > 1 && first.payer != pen(painter, rows.end - 1).payer {
                        for index in rows {
                            painter.stamp(&pen(painter, index), &appearance, once(posed(index)));
                        }
                    } else if !draw_as_copies(painter, &first, &appearance, rows.clone(), shift) {
                        painter.stamp(&first, &appearance, rows.map(posed));
                    }
                }
            }
            axes => {
                for index in rows {
                    draw_repeated(painter, &pen(painter, index), &appearance, axes, posed(index));
                }
            }
        }
    }
}

fn appearance_of<'a>(painter: &WorldPainter<'a>, index: usize) -> Option<Appearance<'a>> {
    let entities = painter.entities;
    let catalog = painter.catalog;
    let def = entities.definition(catalog, index);
    let look = entities.look(index);
    let (art, size, origin) = match entities.sprite_at(catalog, index) {
        Some(sprite) => (
            Visual::sprite(sprite, look.frame.or(def.frame), playing(entities, index, def)),
            def.size_with(sprite),
            sprite.origin,
        ),
        None => (Visual::Shape(def.shape.as_ref()?), def.size?.both().to_f32(), [0.5; 2]),
    };
    let size = [0, 1].map(|axis| size[axis] * def.stretch[axis] * if look.flip[axis] { -1.0 } else { 1.0 });
    let offset = [0, 1].map(|axis| (0.5 - origin[axis]) * size[axis]);
    Some(Appearance { art, size, offset, color: look.color.unwrap_or(def.color), flash: look.flash as f32 })
}
