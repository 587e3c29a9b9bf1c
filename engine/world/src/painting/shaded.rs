//! An entity that has a shader, as a group round what it would draw without one.

use coinop_draw::{Blend, Group, GroupArea, GroupEffect, Pen, Rect, shaders::Shading};

use super::{appearance::Appearance, painter::WorldPainter};

/// A map or scenery has no one box, so its shader covers the screen.
pub(super) fn draw_shaded(
    painter: &mut WorldPainter,
    index: usize,
    mut pen: Pen,
    shading: &Shading,
    appearance: Option<Appearance>,
    shift: [f32; 2],
    draw: impl FnOnce(&mut WorldPainter),
) {
    let mark = painter.list.mark();
    draw(painter);
    let mut batches = painter.list.take_from(mark);
    batches.sort_by_key(|batch| batch.pen.layer);

    let def = painter.entities.definition(painter.catalog, index);
    let area = match appearance {
        Some(appearance) if !def.is_map() && def.repeat.axes() == [false; 2] => {
            appearance.area(painter.entities.pose(painter.catalog, index, painter.blend).shifted(shift))
        }
        _ => {
            pen.view = painter.screen_view;
            let [width, height] = painter.screen.to_f32();
            GroupArea::of_rect(Rect::new(0.0, 0.0, width, height))
        }
    };
    let age = (painter.time - painter.entities.headers()[index].born).max(0.0) as f32;
    for batch in &mut batches {
        batch.pen = Pen { alpha: batch.pen.alpha / pen.alpha, blend: Blend::Normal, ..batch.pen };
    }
    // The layers of a map may lie on either side of other things.
    while let Some(layer) = batches.first().map(|first| first.pen.layer) {
        let later = batches.split_off(batches.partition_point(|batch| batch.pen.layer == layer));
        let effect = GroupEffect::Shader { shading: shading.clone(), time: painter.time as f32, age };
        painter.list.group(&Pen { layer, ..pen }, Group { batches, area, effect });
        batches = later;
    }
}
