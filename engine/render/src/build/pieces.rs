//! Draws a large upright sprite as the pieces that its picture's survey found.

use crate::{
    atlas::{PageId, Survey},
    frame::{Filter, Frame, Program, Quad, State},
};

/// Cuts are put on this fraction of a pixel, so that both sides round them alike and leave no seam.
const EDGE_STEPS: f32 = 128.0;
/// In physical pixels: past this, a float cannot hold those steps.
pub(super) const MAX_SIDE: f32 = 16384.0;

pub(super) fn add(
    frame: &mut Frame,
    state: State,
    page: PageId,
    filter: Filter,
    whole: Quad,
    survey: &Survey,
) {
    let edge = |axis: usize, texel: u32| {
        let share = (texel * 2) as f32 / f32::from(whole.uv[axis + 2] - whole.uv[axis]);
        let exact = whole.center[axis] + (share - 0.5) * whole.size[axis];
        // The picture's own edge has to meet the next sprite, which may be drawn whole.
        if share == 0.0 || share == 1.0 { exact } else { nearest_step(exact) }
    };
    let piece = |region: &[u32; 4]| {
        let edges = [0, 1, 2, 3].map(|side| edge(side % 2, region[side]));
        let shows = |axis: usize| {
            let (from, to) = (edges[axis], edges[axis + 2]);
            from.max(to) > state.scissor[axis] as f32 && from.min(to) < state.scissor[axis + 2] as f32
        };
        (shows(0) && shows(1)).then(|| Quad {
            center: [0, 1].map(|axis| edges[axis].midpoint(edges[axis + 2])),
            size: [0, 1].map(|axis| edges[axis + 2] - edges[axis]),
            uv: [0, 1, 2, 3].map(|side| whole.uv[side % 2] + region[side] as u16 * 2),
            ..whole
        })
    };
    let mut parts = [
        (frame.sprite_program(filter, state, Some(page)), &survey.details),
        (Program::Washes, &survey.washes),
    ];
    // Pieces do not overlap, so either part may go first.
    if frame.joins(Program::Washes, state, Some(page)) {
        parts.reverse();
    }
    for (program, regions) in parts {
        frame.extend(program, state, page, regions.iter().filter_map(piece));
    }
}

/// `round` is a call into the C library on most processors, and this runs thousands of times a frame.
fn nearest_step(edge: f32) -> f32 {
    (edge * EDGE_STEPS + 0.5_f32.copysign(edge)) as i32 as f32 / EDGE_STEPS
}
