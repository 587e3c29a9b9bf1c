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
        let (sin, cos) = quad.angle.sin_cos();
        let half = quad.size.map(|side| side / 2.0);
        // Off the grid, rounding would make some texels wider than others.
        let snap = |axis: usize| (quad.center[axis] - half[axis].abs() + 0.5).floor() + half[axis].abs();
        let [x, y] =
            if kind == InstanceKind::Nearest && quad.angle == 0.0 { [0, 1].map(snap) } else { quad.center };
        Self {
            place: [x, y, cos, sin],
            extent: [half[0], half[1], 0.0, 0.0],
            figure: quad.uv.map(|half_texels| f32::from(half_texels) / 2.0),
            gradient: [0.0; 3],
            colors: [quad.tint; 3],
            effects: InstanceEffects { kind: kind as u8, ..quad.effects },
        }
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

#[inline(always)]
pub(crate) fn bytes(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a]
}
