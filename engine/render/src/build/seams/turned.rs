//! Finds the turned views in which things stand side by side.

use coinop_draw::{BatchContent, DrawList, Figure, Shape, View};
use rustc_hash::FxHashSet;

use crate::build::pen::quarter_turns;

/// In pixels, beyond the pen's tolerance. A rasteriser moves each corner by up to half of this.
pub(in crate::build) const TURNED_OVERLAP: f32 = 1.0 / 128.0;
/// As a share of their size, how nearly two things must meet.
const MAX_GAP: f32 = 1e-3;

/// The views' angles, as bits. Layers with parallax have the camera's angle in common.
#[derive(Default)]
pub(in crate::build) struct TiledViews(FxHashSet<u32>);

impl TiledViews {
    pub(in crate::build) fn of(list: &DrawList) -> Self {
        let mut views = Self::default();
        for (_, batch) in list.every_batch() {
            let view = batch.pen.view;
            if quarter_turns(view.angle).is_none() && !views.contains(view) && has_a_row(list, &batch.content)
            {
                views.0.insert(view.angle.to_bits());
            }
        }
        views
    }

    pub(in crate::build) fn contains(&self, view: View) -> bool {
        self.0.contains(&view.angle.to_bits())
    }
}

fn has_a_row(list: &DrawList, content: &BatchContent) -> bool {
    match content {
        BatchContent::Sprites(range) => {
            let sprites = list.sprites.placed.get(range.clone()).unwrap_or_default();
            let looks = list.sprites.looks();
            any_abuts_the_last(sprites.iter().map(|sprite| (sprite.center, looks[sprite.look.index()].size)))
        }
        BatchContent::Shapes(range) => {
            let sharp_rect = |shape: &Shape| match shape.figure {
                Figure::Rect { size, radius: 0.0 } => Some((shape.center, size)),
                _ => None,
            };
            any_abuts_the_last(
                list.shapes.get(range.clone()).unwrap_or_default().iter().filter_map(sharp_rect),
            )
        }
        _ => false,
    }
}

/// Each box is a centre and a size.
fn any_abuts_the_last(boxes: impl Iterator<Item = ([f32; 2], [f32; 2])> + Clone) -> bool {
    boxes.clone().zip(boxes.skip(1)).any(|((last_center, last_size), (center, size))| {
        let apart = [0, 1].map(|axis| (center[axis] - last_center[axis]).abs());
        let touching = [0, 1].map(|axis| (size[axis].abs() + last_size[axis].abs()) / 2.0);
        (0..2).any(|axis| {
            let most = touching[axis] * MAX_GAP;
            (apart[axis] - touching[axis]).abs() < most && apart[1 - axis] < most
        })
    })
}
