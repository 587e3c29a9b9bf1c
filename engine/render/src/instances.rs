//! The instances that the shaders read: a [`Quad`] for a sprite, and a [`Mixed`] for anything at all.

use bytemuck::{Pod, Zeroable};
use coinop_draw::Color;

/// What the pen adds to an instance. The shaders read the bytes as fractions of 255.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct InstanceEffects {
    pub(crate) alpha: u8,
    /// How much the instance hides what is under it: with none it adds light, and needs no other pipeline.
    pub(crate) hiding: u8,
    pub(crate) flash: u8,
    /// A [`QuadKind`] or an [`InstanceKind`].
    pub(crate) kind: u8,
}

impl InstanceEffects {
    pub(crate) const OPAQUE: Self = Self { alpha: 255, hiding: 255, flash: 0, kind: 0 };
}

/// Matches the constants in `common.wgsl`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum QuadKind {
    /// At any angle, with its corners just where they fall.
    Free,
    /// Not turned, and with its edges on whole pixels.
    Upright,
    /// The same, but the picture's rows run down the target. With mirroring, that gives the quarter turns.
    Transposed,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Quad {
    pub(crate) center: [f32; 2],
    /// Negative along an axis that is mirrored.
    pub(crate) size: [f32; 2],
    pub(crate) angle: f32,
    /// Left, top, right and bottom, in half texels.
    pub(crate) uv: [u16; 4],
    pub(crate) tint: [u8; 4],
    pub(crate) effects: InstanceEffects,
}

impl Quad {
    /// Whether it shows its picture as it is.
    pub(crate) fn is_plain(&self) -> bool {
        (self.tint, self.effects.alpha, self.effects.hiding, self.effects.flash) == ([255; 4], 255, 255, 0)
    }
}

/// Matches the constants in `mixed.wgsl`, which also says what the fields of [`Mixed`] hold for each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum InstanceKind {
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
    pub(crate) effects: InstanceEffects,
}

impl Mixed {
    /// Whether it colours no pixel outside `scissor`. It may say no where the answer is hard to tell.
    pub(crate) fn lies_within(&self, scissor: [u32; 4]) -> bool {
        let [left, top, right, bottom] = scissor.map(|edge| edge as f32);
        let holds = |x: f32, y: f32, [across, down]: [f32; 2]| {
            x - across >= left && x + across <= right && y - down >= top && y + down <= bottom
        };
        let [x, y, cos, sin] = self.place;
        let [half_width, half_height, _, blur] = self.extent;
        let is = |kind: InstanceKind| self.effects.kind == kind as u8;
        if is(InstanceKind::Corners) {
            [self.place, self.extent].as_flattened().chunks(2).all(|at| holds(at[0], at[1], [0.0; 2]))
        } else if is(InstanceKind::Ring) || is(InstanceKind::FlatArc) || is(InstanceKind::RoundArc) {
            holds(x, y, [self.figure[0] + self.figure[1] + blur; 2])
        } else {
            // A turned edge is smoothed over a pixel that the box of its corners does not hold.
            let margin = blur + f32::from(sin != 0.0 || blur != 0.0);
            let cos = cos.abs();
            let sin = sin.abs();
            let wide = half_width.abs() + margin;
            let high = half_height.abs() + margin;
            holds(x, y, [wide * cos + high * sin, wide * sin + high * cos])
        }
    }

    pub(crate) fn textured(quad: &Quad, kind: InstanceKind) -> Self {
        let (sin, cos) = if quad.angle == 0.0 { (0.0, 1.0) } else { quad.angle.sin_cos() };
        let half = quad.size.map(|side| side / 2.0);
        let [x, y] = quad.center;
        Self {
            place: [x, y, cos, sin],
            extent: [half[0], half[1], 0.0, 0.0],
            figure: quad.uv.map(|half_texels| f32::from(half_texels) / 2.0),
            gradient: [f32::from(quad.effects.kind), 0.0, 0.0],
            colors: [quad.tint; 3],
            effects: InstanceEffects { kind: kind as u8, ..quad.effects },
        }
    }

    /// The centre and size of a texture whose edges go on whole pixels.
    pub(crate) fn upright_texture(&self) -> Option<([f32; 2], [f32; 2])> {
        let is_upright = self.effects.kind <= InstanceKind::Nearest as u8
            && self.gradient[0] != f32::from(QuadKind::Free as u8);
        is_upright.then(|| ([self.place[0], self.place[1]], [self.extent[0] * 2.0, self.extent[1] * 2.0]))
    }

    /// Moves two edges of a rectangle that is turned by whole quarters, along one of the target's axes.
    pub(crate) fn set_span(&mut self, axis: usize, start: f32, end: f32) {
        let is_on_its_side = self.place[3].abs() > 0.5;
        self.place[axis] = start.midpoint(end);
        self.extent[if is_on_its_side { 1 - axis } else { axis }] = (end - start) / 2.0;
    }

    /// Two triangles, `abc` and `bcd`, with the opacity at each corner.
    pub(crate) fn corners(
        [a, b, c, d]: [[f32; 2]; 4],
        opacity: [f32; 4],
        color: Color,
        effects: InstanceEffects,
    ) -> Self {
        Self {
            place: [a[0], a[1], b[0], b[1]],
            extent: [c[0], c[1], d[0], d[1]],
            figure: opacity,
            gradient: [0.0; 3],
            colors: [bytes(color); 3],
            effects: InstanceEffects { kind: InstanceKind::Corners as u8, ..effects },
        }
    }
}

/// What an author's shader covers. `engine/draw/src/shaders/wrapper.wgsl` says what each field holds.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Shaded {
    pub(crate) covered: [f32; 4],
    pub(crate) source: [f32; 4],
    pub(crate) prepared: [f32; 4],
    pub(crate) axes: [[f32; 2]; 2],
    pub(crate) origin: [f32; 2],
    pub(crate) size: [f32; 2],
    pub(crate) place: [f32; 4],
    pub(crate) time: f32,
    pub(crate) age: f32,
    pub(crate) step: f32,
    pub(crate) effects: InstanceEffects,
}

#[inline(always)]
pub(crate) fn bytes(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a]
}
