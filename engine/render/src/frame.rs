//! A frame as the shaders read it: instances in physical pixels, and the draw calls that cover them.
//!
//! The mixed shader draws anything, so shapes, text and a few sprites can alternate within one call. Many
//! sprites, or anything that fills much of the screen, are worth a call of their own with a simpler shader.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use coinop_draw::Color;

use crate::atlas::PageId;

/// Of each type, in one frame; more would pass the largest buffer that every driver allows.
const MAX_INSTANCES: usize = 2_000_000;
/// Up to this many sprites in a row stay in the mixed shader.
const FEW_SPRITES: usize = 64;
/// What covers more than this share of the screen is large.
const LARGE_SHARE: f32 = 0.15;

/// What the pen adds to an instance. The shaders read the bytes as fractions of 255.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Ink {
    pub(crate) alpha: u8,
    /// How much the instance hides what is under it: with none it adds light, and needs no other pipeline.
    pub(crate) hiding: u8,
    pub(crate) flash: u8,
    pub(crate) kind: u8,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Quad {
    pub(crate) center: [f32; 2],
    pub(crate) size: [f32; 2],
    pub(crate) angle: f32,
    /// Left, top, right and bottom, in half texels.
    pub(crate) uv: [u16; 4],
    pub(crate) tint: [u8; 4],
    pub(crate) ink: Ink,
}

/// Matches the constants in `mixed.wgsl`, which also says what the fields of [`Mixed`] hold for each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Smooth,
    Nearest,
    Corners,
    Rect,
    Ellipse,
    Ring,
    FlatArc,
    RoundArc,
    Star,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Mixed {
    pub(crate) place: [f32; 4],
    pub(crate) extent: [f32; 4],
    pub(crate) figure: [f32; 4],
    pub(crate) gradient: [f32; 3],
    /// The fill's two ends, and the outline.
    pub(crate) colors: [[u8; 4]; 3],
    pub(crate) ink: Ink,
}

impl Mixed {
    pub(crate) fn textured(quad: &Quad, kind: Kind) -> Self {
        let (sin, cos) = quad.angle.sin_cos();
        let half = quad.size.map(|side| side / 2.0);
        // Off the grid, rounding would make some texels wider than others.
        let snap = |axis: usize| (quad.center[axis] - half[axis].abs() + 0.5).floor() + half[axis].abs();
        let [x, y] = if kind == Kind::Nearest && quad.angle == 0.0 { [0, 1].map(snap) } else { quad.center };
        Self {
            place: [x, y, cos, sin],
            extent: [half[0], half[1], 0.0, 0.0],
            figure: quad.uv.map(|half_texels| f32::from(half_texels) / 2.0),
            gradient: [0.0; 3],
            colors: [quad.tint; 3],
            ink: Ink { kind: kind as u8, ..quad.ink },
        }
    }

    fn program(&self, large_area: f32) -> Program {
        let [half_width, half_height, outline, blur] = self.extent;
        if self.ink.kind != Kind::Rect as u8 || (half_width + blur) * (half_height + blur) * 4.0 <= large_area
        {
            Program::Mixed
        } else if [outline, blur, self.figure[0], self.gradient[2]] == [0.0; 4] {
            Program::Backdrop
        } else {
            Program::Panel
        }
    }

    /// Two triangles, `abc` and `bcd`, with the opacity at each corner.
    pub(crate) fn corners([a, b, c, d]: [[f32; 2]; 4], opacity: [f32; 4], color: Color, ink: Ink) -> Self {
        Self {
            place: [a[0], a[1], b[0], b[1]],
            extent: [c[0], c[1], d[0], d[1]],
            figure: opacity,
            gradient: [0.0; 3],
            colors: [bytes(color); 3],
            ink: Ink { kind: Kind::Corners as u8, ..ink },
        }
    }
}

#[inline(always)]
pub(crate) fn bytes(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a]
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Program {
    Sprites,
    /// Takes the nearest texel, and moves upright sprites onto whole pixels.
    GridSprites,
    Mixed,
    /// Like the next, reads [`Mixed`] instances, but only rectangles.
    Panel,
    Backdrop,
}

/// The settings that cannot change within a draw call.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct State {
    /// Left, top, right and bottom.
    pub(crate) scissor: [u32; 4],
    pub(crate) multiply: bool,
}

pub(crate) struct Call {
    pub(crate) program: Program,
    pub(crate) state: State,
    pub(crate) page: Option<PageId>,
    pub(crate) instances: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Frame {
    pub(crate) quads: Vec<Quad>,
    pub(crate) mixed: Vec<Mixed>,
    pub(crate) calls: Vec<Call>,
    /// How many sprites end `mixed`.
    strays: usize,
    /// In physical pixels.
    large_area: f32,
}

impl Frame {
    pub(crate) fn begin(&mut self, screen: [f32; 2]) {
        self.large_area = screen[0] * screen[1] * LARGE_SHARE;
        self.quads.clear();
        self.mixed.clear();
        self.calls.clear();
        self.strays = 0;
    }

    pub(crate) fn push(&mut self, state: State, page: Option<PageId>, instance: Mixed) {
        let start = self.mixed.len();
        if start < MAX_INSTANCES {
            self.mixed.push(instance);
            self.strays = 0;
            self.cover(instance.program(self.large_area), state, page, start..start + 1);
        }
    }

    /// Finds a draw call for the quads from `start` on, which all read `page`.
    pub(crate) fn finish_sprites(&mut self, state: State, page: PageId, start: usize, kind: Kind) {
        self.quads.truncate(MAX_INSTANCES);
        let (page, run) = (Some(page), &self.quads[start..]);
        if run.is_empty() {
            return;
        }
        let program = if kind == Kind::Nearest { Program::GridSprites } else { Program::Sprites };
        let joins = self.calls.last().is_some_and(|call| call.accepts(program, state, page));
        let stray = !joins
            && self.strays + run.len() <= FEW_SPRITES
            && self.mixed.len() < MAX_INSTANCES
            && run.iter().map(|quad| (quad.size[0] * quad.size[1]).abs()).sum::<f32>() <= self.large_area;
        if stray {
            let first = self.mixed.len();
            self.strays += run.len();
            self.mixed.extend(self.quads.drain(start..).map(|quad| Mixed::textured(&quad, kind)));
            self.cover(Program::Mixed, state, page, first..self.mixed.len());
        } else {
            self.cover(program, state, page, start..self.quads.len());
        }
    }

    fn cover(&mut self, program: Program, state: State, page: Option<PageId>, instances: Range<usize>) {
        match self.calls.last_mut() {
            Some(call) if call.accepts(program, state, page) => {
                call.page = call.page.or(page);
                call.instances.end = instances.end;
            }
            _ => self.calls.push(Call { program, state, page, instances }),
        }
    }
}

impl Call {
    fn accepts(&self, program: Program, state: State, page: Option<PageId>) -> bool {
        self.program == program && self.state == state && self.page.zip(page).is_none_or(|(a, b)| a == b)
    }
}
