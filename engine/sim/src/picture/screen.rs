//! Puts shaders over all that a frame has so far.

use std::mem;

use coinop_draw::{
    Color, DrawList, Figure, Group, GroupArea, GroupEffect, Pen, Rect, Shape, shaders::Shading,
};

use crate::pack_index::{AsPayer, PackIndex};

/// Each shader comes after the pack that asked for it.
pub(super) fn shade_screen(list: &mut DrawList, shaders: Vec<(PackIndex, Shading)>, time: f32) {
    if shaders.is_empty() {
        return;
    }
    let screen = Rect::new(0.0, 0.0, list.size[0], list.size[1]);
    // It reaches past the edges, where smoothing would leave a line that is not opaque.
    let figure = Figure::Rect { size: list.size.map(|side| side + 4.0), radius: 0.0 };
    let background =
        Color::BLACK.mix(Color { a: u8::MAX, ..list.background }, f32::from(list.background.a) / 255.0);
    list.mark();
    list.shape(&Pen::default(), Shape::solid(figure, screen.center(), background));
    list.batches.rotate_right(1);
    for (pack, shading) in shaders {
        let batches = mem::take(&mut list.batches);
        list.moved_batches += batches.len();
        let effect = GroupEffect::Shader { shading, time, age: time };
        let pen = Pen { payer: pack.payer(), ..Pen::default() };
        list.group(&pen, Group { batches, area: GroupArea::of_rect(screen), effect });
    }
}
