//! Finds the edges of rectangles that something abuts, and puts those on whole pixels.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::CloseCalls;
use crate::{
    build::pen::{MIN_TOLERANCE, nearest_whole},
    frame::GpuFrame,
};

/// With more rectangles than this in a frame, each is compared only with the one before it. Tiles come in rows.
const MAX_SEARCHED_RECTS: usize = 8192;
/// Later sprites than these are not compared with rectangles. Maps are drawn first.
const MAX_SEARCHED_SPRITES: usize = 32_768;
/// In pixels. Two edges along one line count as meeting if they reach into the same stretch of this length.
const STRETCH: f32 = 32.0;
/// Edges that meet are within this many tolerances of each other, as settling a close call may have moved one.
const REACH_IN_TOLERANCES: f32 = 3.0;

/// Left, top, right and bottom, in physical pixels. A side's number is its place here.
type Edges = [f32; 4];

struct UprightRect {
    /// In [`GpuFrame::mixed`].
    index: usize,
    edges: Edges,
    tolerance: f32,
    /// Without the fading of what is thinner than a pixel.
    alpha: u8,
    is_abutted: [bool; 4],
}

/// This frame's sharp-cornered upright rectangles with an edge that is not on a whole pixel.
#[derive(Default)]
pub(in crate::build) struct UprightRects {
    rects: Vec<UprightRect>,
    /// Each edge as its side, its line and each stretch of that line.
    marks: FxHashSet<(u8, i32, u16)>,
    /// For each axis and pixel, whether a rectangle has an edge about there.
    has_edge: [Vec<bool>; 2],
}

impl UprightRects {
    pub(in crate::build) fn add(
        &mut self,
        index: usize,
        center: [f32; 2],
        size: [f32; 2],
        tolerance: f32,
        alpha: u8,
    ) {
        let edges = edges_of(center, size);
        if edges.iter().any(|&edge| is_smoothed(edge)) {
            self.rects.push(UprightRect { index, edges, tolerance, alpha, is_abutted: [false; 4] });
        }
    }

    /// Ends the frame.
    pub(in crate::build) fn close(
        &mut self,
        frame: &mut GpuFrame,
        target: [u32; 2],
        close_calls: &mut CloseCalls,
    ) {
        let tolerance = self.rects.iter().map(|rect| rect.tolerance).fold(MIN_TOLERANCE, f32::max);
        let reach = tolerance * REACH_IN_TOLERANCES;
        match self.rects.len() {
            0 => return,
            1..=MAX_SEARCHED_RECTS => self.search(frame, EdgeGrid { target, reach }),
            _ => self.compare_in_order(reach),
        }
        for rect in self.rects.drain(..) {
            if rect.is_abutted.contains(&true) {
                rect.harden(frame, close_calls);
            }
        }
    }

    fn search(&mut self, frame: &GpuFrame, grid: EdgeGrid) {
        self.marks.clear();
        for (pixels, length) in self.has_edge.iter_mut().zip(grid.target) {
            pixels.clear();
            pixels.resize(length as usize, false);
        }
        for rect in &self.rects {
            for side in (0..4).filter(|&side| grid.shows_smoothed(rect.edges, side)) {
                self.marks.extend(grid.marks(rect.edges, side));
                self.has_edge[side % 2][rect.edges[side] as usize] = true;
            }
        }
        for (center, size) in frame.upright_sprites().take(MAX_SEARCHED_SPRITES) {
            let edges = edges_of(center, size);
            for side in 0..4 {
                if self.has_edge[side % 2].get(edges[side] as usize) == Some(&true) {
                    self.marks.extend(grid.marks(edges, side));
                }
            }
        }
        for rect in &mut self.rects {
            rect.is_abutted = [0, 1, 2, 3].map(|side| {
                grid.shows_smoothed(rect.edges, side)
                    && grid.facing_marks(rect.edges, side).any(|mark| self.marks.contains(&mark))
            });
        }
    }

    fn compare_in_order(&mut self, reach: f32) {
        for index in 1..self.rects.len() {
            let [first, second] = [index - 1, index].map(|index| self.rects[index].edges);
            let meet = |one: usize, other: usize| (first[one] - second[other]).abs() < reach;
            if (meet(2, 0) && meet(1, 1)) || (meet(3, 1) && meet(0, 0)) {
                self.rects[index - 1].is_abutted = [true; 4];
                self.rects[index].is_abutted = [true; 4];
            }
        }
    }
}

impl UprightRect {
    fn harden(&self, frame: &mut GpuFrame, close_calls: &mut CloseCalls) {
        let Some(instance) = frame.mixed.get_mut(self.index) else { return };
        let mut opacity = 1.0;
        for axis in 0..2 {
            let width = self.edges[axis + 2] - self.edges[axis];
            let is_thin = width < 1.0;
            let is_either_abutted = self.is_abutted[axis] || self.is_abutted[axis + 2];
            let [start, end] = [axis, axis + 2].map(|side| {
                if self.is_abutted[side] || (is_thin && is_either_abutted) {
                    close_calls.whole_pixel(axis, self.edges[side], self.tolerance)
                } else {
                    self.edges[side]
                }
            });
            // What is thinner than a pixel and is given none stays as a faint line.
            if is_thin && end - start < 1.0 {
                opacity *= width;
            } else {
                instance.set_span(axis, start, end);
            }
        }
        instance.effects.alpha = (f32::from(self.alpha) * opacity + 0.5) as u8;
    }
}

/// Turns edges into marks, of which two that meet have one in common.
#[derive(Clone, Copy)]
struct EdgeGrid {
    target: [u32; 2],
    reach: f32,
}

impl EdgeGrid {
    fn shows_smoothed(self, edges: Edges, side: usize) -> bool {
        is_smoothed(edges[side]) && (0.0..self.target[side % 2] as f32).contains(&edges[side])
    }

    fn marks(self, edges: Edges, side: usize) -> impl Iterator<Item = (u8, i32, u16)> {
        let line = self.line(edges[side]);
        self.stretches(edges, side).map(move |stretch| (side as u8, line, stretch))
    }

    /// Those that an edge which abuts this one may have.
    fn facing_marks(self, edges: Edges, side: usize) -> impl Iterator<Item = (u8, i32, u16)> {
        let facing = (side as u8 + 2) % 4;
        let lines = self.line(edges[side] - self.reach)..=self.line(edges[side] + self.reach);
        lines.flat_map(move |line| self.stretches(edges, side).map(move |stretch| (facing, line, stretch)))
    }

    fn line(self, edge: f32) -> i32 {
        (edge / (2.0 * self.reach)) as i32
    }

    fn stretches(self, edges: Edges, side: usize) -> RangeInclusive<u16> {
        let along = 1 - side % 2;
        let stretch = |edge: f32| (edge.min(self.target[along] as f32) / STRETCH) as u16;
        stretch(edges[along])..=stretch(edges[along + 2])
    }
}

fn edges_of([x, y]: [f32; 2], size: [f32; 2]) -> Edges {
    let [across, down] = size.map(|side| side.abs() / 2.0);
    [x - across, y - down, x + across, y + down]
}

fn is_smoothed(edge: f32) -> bool {
    (edge - nearest_whole(edge)).abs() > MIN_TOLERANCE
}
