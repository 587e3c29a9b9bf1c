//! Shapes, as the numbers from which the shader works out each pixel's distance to the edge.

use std::f32::consts::{PI, TAU};

use coinop_draw::{Figure, Fill, Shape};

use super::{
    arcs,
    brush::{Brush, MAX_LENGTH, byte},
};
use crate::frame::{Frame, Ink, Kind, Mixed, Program, bytes};

pub(super) fn add(frame: &mut Frame, brush: &Brush, shape: &Shape) {
    let Some((kind, instance)) = instance(brush, shape) else { return };
    let [half_width, half_height, outline, blur] = instance.extent;
    let simple = match kind {
        Kind::Rect if [outline, blur, instance.figure[0], instance.gradient[2]] == [0.0; 4] => {
            Program::Backdrop
        }
        Kind::Rect => Program::Panel,
        Kind::Ring | Kind::FlatArc | Kind::RoundArc => Program::Band,
        _ => Program::Mixed,
    };
    if simple == Program::Band
        && let Some(sectors) = arcs::Sectors::of(&instance)
    {
        let program = frame.program_for(sectors.area, simple);
        sectors.cut(instance).for_each(|sector| frame.push(program, brush.state, None, sector));
    } else {
        let program = frame.program_for((half_width + blur) * (half_height + blur) * 4.0, simple);
        frame.push(program, brush.state, None, instance);
    }
}

fn instance(brush: &Brush, shape: &Shape) -> Option<(Kind, Mixed)> {
    // NaN and negative lengths become 0.
    let length = |logical: f32| if logical > 0.0 { (logical * brush.scale).min(MAX_LENGTH) } else { 0.0 };
    let blur = length(shape.blur);
    // What is thinner than a pixel is drawn a pixel wide, and fainter to match.
    let mut opacity = 1.0;
    let mut half_of = |logical: f32| {
        let across = length(logical.abs());
        opacity *= across.min(1.0);
        across.max(1.0) / 2.0
    };
    let (kind, half, figure) = match shape.figure {
        Figure::Rect { size, radius } => {
            let half = size.map(half_of);
            // Blur rounds corners; a sharp one would show a crease along the diagonal.
            let radius = length(radius).hypot(blur).min(half[0]).min(half[1]);
            (Kind::Rect, half, [radius, 0.0, 0.0, 0.0])
        }
        Figure::Ellipse { radii } => match radii.map(|radius| half_of(radius * 2.0)) {
            [x, y] if x == y => (Kind::Rect, [x, y], [x, 0.0, 0.0, 0.0]),
            half => (Kind::Ellipse, half, [0.0; 4]),
        },
        Figure::Arc { radius, width, sweep, round_caps } => {
            let (radius, half_width, sweep) = (length(radius), half_of(width), sweep.abs());
            let kind = match round_caps {
                _ if sweep >= TAU => Kind::Ring,
                true if sweep >= 0.0 => Kind::RoundArc,
                false if sweep > 0.0 => Kind::FlatArc,
                _ => return None,
            };
            let (sin, cos) = (sweep.min(TAU) / 2.0).sin_cos();
            (kind, [radius + half_width; 2], [radius, half_width, cos, sin])
        }
        Figure::Star { radius, points, inner } => {
            let radius = half_of(radius * 2.0);
            let sector = PI / f32::from(points.max(if inner > 0.0 { 2 } else { 3 }));
            let (sin, cos) = sector.sin_cos();
            let inner = radius * if inner > 0.0 { inner.min(1.0) } else { cos };
            (Kind::Star, [radius; 2], [radius, sector, inner * cos, inner * sin])
        }
    };

    let center = brush.point(shape.center);
    let (sin, cos) = (shape.angle + brush.angle).sin_cos();
    let alpha = byte(opacity * f32::from(brush.ink.alpha) / 255.0);
    if alpha == 0 || sin.is_nan() || !brush.sees(center, half[0] + half[1] + blur * 2.0 + 1.0) {
        return None;
    }
    let (from, to, gradient) = match shape.fill {
        Fill::Solid(color) => (color, color, [0.0; 3]),
        Fill::Linear { from, to, angle } => {
            let (sin, cos) = if angle.is_finite() { angle.sin_cos() } else { (0.0, 1.0) };
            let across = 2.0 * (half[0] * cos.abs() + half[1] * sin.abs());
            (from, to, [cos / across, sin / across, 0.0])
        }
        Fill::Radial { from, to } => (from, to, [1.0 / half[0], 1.0 / half[1], 1.0]),
    };
    let instance = Mixed {
        place: [center[0], center[1], cos, sin],
        extent: [half[0], half[1], length(shape.outline_width), blur],
        figure,
        gradient,
        colors: [bytes(from), bytes(to), bytes(shape.outline)],
        ink: Ink { alpha, kind: kind as u8, ..brush.ink },
    };
    Some((kind, instance))
}
