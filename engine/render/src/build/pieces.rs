//! Draws a large upright sprite as the pieces that its picture divides into.

use super::pen::nearest_whole;
use crate::{
    atlas::{PageId, PictureRegions},
    frame::{DrawState, GpuFrame, Shader, TextureFilter},
    instances::Quad,
};

/// Cuts are put on this fraction of a pixel, so that both sides round them alike and leave no seam.
const EDGE_STEPS: f32 = 128.0;
/// In physical pixels: past this, a float cannot hold those steps.
pub(super) const MAX_SIDE: f32 = 16384.0;

pub(super) fn add(
    frame: &mut GpuFrame,
    state: DrawState,
    page: PageId,
    filter: TextureFilter,
    whole: Quad,
    regions: &PictureRegions,
) {
    // Left, top, right and bottom are worked out side by side, which the compiler does in one register.
    let sides = |value: &dyn Fn(usize) -> f32| [0, 1, 0, 1].map(value);
    let texels = sides(&|axis| f32::from(whole.uv[axis + 2] - whole.uv[axis]) / 2.0);
    let center = sides(&|axis| whole.center[axis]);
    let size = sides(&|axis| whole.size[axis]);
    let scissor = state.scissor.map(|edge| edge as f32);
    let piece = |region: &[u32; 4]| {
        let edges: [f32; 4] = std::array::from_fn(|side| {
            let share = region[side] as i32 as f32 / texels[side];
            let exact = center[side] + (share - 0.5) * size[side];
            // The picture's own edge has to meet the next sprite, which may be drawn whole.
            if (share == 0.0) | (share == 1.0) {
                exact
            } else {
                nearest_whole(exact * EDGE_STEPS) / EDGE_STEPS
            }
        });
        let shows = |axis: usize| {
            let from = edges[axis];
            let to = edges[axis + 2];
            let low = scissor[axis];
            let high = scissor[axis + 2];
            ((from > low) | (to > low)) & ((from < high) | (to < high))
        };
        (shows(0) && shows(1)).then(|| Quad {
            center: [0, 1].map(|axis| edges[axis].midpoint(edges[axis + 2])),
            size: [0, 1].map(|axis| edges[axis + 2] - edges[axis]),
            uv: [0, 1, 2, 3].map(|side| whole.uv[side % 2] + region[side] as u16 * 2),
            ..whole
        })
    };
    let mut parts = [
        (frame.sprite_shader(filter, state, Some(page)), &regions.details),
        (Shader::Gradients, &regions.gradients),
    ];
    // Pieces do not overlap, so either part may go first.
    if frame.joins(Shader::Gradients, state, Some(page)) {
        parts.reverse();
    }
    for (shader, part) in parts {
        frame.extend(shader, state, page, part.iter().filter_map(piece));
    }
}
