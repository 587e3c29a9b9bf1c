//! Entities as sprites and shapes: listed by age, sorted, and then put into batches.

use std::{iter::once, ops::Range};

use coinop_draw::{Pen, PlacedSprite};

use super::{
    appearance::Appearance,
    listing::list_entities,
    maps::draw_map,
    order::{DrawOrder, Item, PenChoice},
    painter::WorldPainter,
    row_payers::RowPayers,
    scenery::{draw_repeated, draw_tiles},
    shaded::draw_shaded,
    templates::Templates,
};
use crate::{defs::EntityDef, maps::Terrain};

/// What drawing entities keeps from one frame to the next.
#[derive(Debug, Default)]
pub(super) struct EntityStorage {
    payers: RowPayers,
    order: DrawOrder,
    unsorted: Vec<PlacedSprite>,
}

/// Sprites that will be one batch.
struct OpenBatch {
    layer: i32,
    pen: PenChoice,
    sprites: Range<usize>,
}

pub(super) fn draw_entities(painter: &mut WorldPainter, storage: &mut EntityStorage) {
    let EntityStorage { payers, order, unsorted } = storage;
    let mut templates = Templates::new(painter);
    let first = painter.list.sprites.len();
    payers.renew(painter.entities, painter.payer_at);
    order.clear();
    list_entities(painter, &mut templates, payers, order);
    let is_reordered = order.sort();
    unsorted.clear();
    if is_reordered {
        unsorted.extend_from_slice(&painter.list.sprites.placed[first..]);
    }

    let mut batch: Option<OpenBatch> = None;
    let mut next = first;
    for entry in order.sorted() {
        match entry.item {
            Item::Sprites { start, end, pen } => {
                let place = next..next + (end - start) as usize;
                next = place.end;
                if is_reordered {
                    let placed = &mut painter.list.sprites.placed[place.clone()];
                    match &unsorted[start as usize - first..end as usize - first] {
                        [one] => placed[0] = *one,
                        many => placed.copy_from_slice(many),
                    }
                }
                match &mut batch {
                    Some(open) if open.layer == entry.layer && open.pen == pen => open.sprites.end = next,
                    _ => close(painter, batch.replace(OpenBatch { layer: entry.layer, pen, sprites: place })),
                }
            }
            Item::Other(index) => {
                close(painter, batch.take());
                let index = index as usize;
                let template = templates.at(painter, index);
                let appearance = template.appearance_at(painter.entities, index);
                let pen = painter.pen(entry.layer, template.def.blend, payers.at(index));
                draw_other(painter, index, template.def, pen, appearance);
            }
        }
    }
    close(painter, batch);
}

fn close(painter: &mut WorldPainter, batch: Option<OpenBatch>) {
    let Some(OpenBatch { layer, pen, sprites }) = batch else { return };
    let view = if pen.is_fixed { painter.screen_view } else { painter.pen.view };
    painter.list.batch_sprites(&Pen { layer, view, blend: pen.blend, ..painter.pen }, sprites);
}

/// A shape, a map, scenery, or anything with a shader.
fn draw_other(
    painter: &mut WorldPainter,
    index: usize,
    def: &EntityDef,
    pen: Pen,
    appearance: Option<Appearance>,
) {
    painter.with_parallax(def.parallax, |painter, shift| {
        let shift = shift.to_f32();
        let pen = Pen { view: painter.pen.view, ..pen };
        let draw = |painter: &mut WorldPainter| draw_unshaded(painter, index, def, &pen, appearance, shift);
        match &def.shading {
            Some(shading) => draw_shaded(painter, index, pen, shading, appearance, shift, draw),
            None => draw(painter),
        }
    });
}

fn draw_unshaded(
    painter: &mut WorldPainter,
    index: usize,
    def: &EntityDef,
    pen: &Pen,
    appearance: Option<Appearance>,
    shift: [f32; 2],
) {
    let WorldPainter { entities, catalog, .. } = *painter;
    let pose = entities.pose(catalog, index, painter.blend).shifted(shift);
    let age = painter.time - entities.headers()[index].born;
    if def.is_map() {
        let look = entities.look(index);
        let tint = look.color.unwrap_or(def.color);
        let flash = look.flash as f32;
        match Terrain::at(entities, catalog, index, pose.transform()) {
            Some(Terrain::Text(map)) => draw_tiles(painter, pen, map, (pose, age), tint, flash),
            Some(Terrain::File(map)) => draw_map(painter, pen, map, (pose, age), tint, flash),
            None => {}
        }
    } else if let Some(appearance) = &appearance {
        match def.repeat.axes() {
            [false, false] => painter.stamp(pen, appearance, once((pose, age))),
            axes => draw_repeated(painter, pen, appearance, axes, (pose, age)),
        }
    }
}
