//! Edges that lie so near a pixel's centre that rounding errors could decide which side it is on.

use glam::{Vec4, vec4};
use rustc_hash::FxHashMap;

use crate::{
    build::pen::{MIN_TOLERANCE, ROUNDER, nearest_whole},
    instances::Quad,
};

/// An edge is added to this and rounded down, as in `common.wgsl`. It is not quite a half, since games put many edges
/// on exactly half a pixel, and those should not be close calls.
const EDGE_ROUNDING: f32 = 0.5137;

/// For each axis and line between pixels, whether this frame's first close call there was rounded up to it.
#[derive(Default)]
pub(in crate::build) struct CloseCalls(FxHashMap<(usize, i32), bool>);

impl CloseCalls {
    pub(in crate::build) fn clear(&mut self) {
        self.0.clear();
    }

    /// From an upright quad's centre to its left, top, right and bottom, ready to be rounded.
    #[inline(always)]
    pub(in crate::build) fn edge_offsets([width, height]: [f32; 2]) -> Vec4 {
        vec4(-width, -height, width, height) * 0.5 + EDGE_ROUNDING
    }

    /// Whether one of those edges is a close call. `centers` is the centre twice over.
    #[inline(always)]
    pub(in crate::build) fn is_among(centers: Vec4, offsets: Vec4, tolerance: f32) -> bool {
        let edges = centers + offsets;
        let nearest = edges + ROUNDER - ROUNDER;
        (edges - nearest).abs().cmplt(Vec4::splat(tolerance)).any()
    }

    /// The quad, with each edge that is a close call moved clear of doubt.
    #[cold]
    pub(in crate::build) fn settle(&mut self, mut quad: Quad, tolerance: f32) -> Quad {
        for axis in 0..2 {
            let [start, end] = [-0.5, 0.5]
                .map(|side| self.settle_edge(axis, quad.center[axis] + side * quad.size[axis], tolerance));
            quad.center[axis] = start.midpoint(end);
            quad.size[axis] = end - start;
        }
        quad
    }

    /// Where the shaders would put a sprite's edge.
    pub(super) fn whole_pixel(&mut self, axis: usize, edge: f32, tolerance: f32) -> f32 {
        (self.settle_edge(axis, edge, tolerance) + EDGE_ROUNDING).floor()
    }

    fn settle_edge(&mut self, axis: usize, edge: f32, tolerance: f32) -> f32 {
        // The line that the edge only just reaches or misses when it is rounded, and by how much it passes that.
        let line = nearest_whole(edge + EDGE_ROUNDING);
        let excess = edge + EDGE_ROUNDING - line;
        if excess.abs() >= tolerance {
            return edge;
        }
        let rounds_up = *self.0.entry((axis, line as i32)).or_insert(excess >= 0.0);
        line - EDGE_ROUNDING + if rounds_up { MIN_TOLERANCE } else { -MIN_TOLERANCE }
    }
}
