//! Shapes, as the numbers from which the shader works out each pixel's distance to the edge.

use std::f32::consts::{PI, TAU};

use coinop_draw::{Color, Figure, Fill, Shape};

use super::{
    arcs,
    pen::{MAX_LENGTH, PhysicalPen, byte, quarter_turns},
    seams::{TURNED_OVERLAP, UprightRects},
};
use crate::{
    frame::{GpuFrame, Shader},
    instances::{InstanceEffects, InstanceKind, Mixed, bytes},
};

pub(super) fn add(frame: &mut GpuFrame, rects: &mut UprightRects, pen: &PhysicalPen, shape: &Shape) {
    let Some((kind, instance)) = instance(pen, shape) else { return };
    let [half_width, half_height, outline, blur] = instance.extent;
    if let Figure::Rect { size, .. } = shape.figure
        && [blur, instance.figure[0]] == [0.0; 2]
    {
        let [width, height] = size.map(|side| (side.abs() * pen.scale).min(MAX_LENGTH));
        let [x, y, ..] = instance.place;
        if let Some(turns) = quarter_turns(shape.angle + pen.angle) {
            let size = if turns % 2 == 0 { [width, height] } else { [height, width] };
            rects.add(frame.mixed.len(), [x, y], size, pen.tolerance, pen.effects.alpha);
        } else if pen.shows_turned_tiles
            && quarter_turns(shape.angle).is_some()
            && let Fill::Solid(color) = shape.fill
            && outline == 0.0
        {
            let shader = frame.shader_for(width * height, Shader::Triangles);
            frame.push(shader, pen.state, None, turned_tile(pen, instance.place, [width, height], color));
            return;
        }
    }
    let simple = match kind {
        InstanceKind::Rect if [outline, blur, instance.figure[0], instance.gradient[2]] == [0.0; 4] => {
            Shader::PlainRect
        }
        InstanceKind::Rect => Shader::RoundedRect,
        InstanceKind::Ring | InstanceKind::FlatArc | InstanceKind::RoundArc => Shader::Band,
        _ => Shader::Mixed,
    };
    if simple == Shader::Band
        && let Some(sectors) = arcs::Sectors::of(&instance)
    {
        let shader = frame.shader_for(sectors.area, simple);
        for sector in sectors.cut(instance) {
            frame.push(shader, pen.state, None, sector);
        }
    } else {
        let shader = frame.shader_for((half_width + blur) * (half_height + blur) * 4.0, simple);
        frame.push(shader, pen.state, None, instance);
    }
}

/// A rectangle with hard edges, which reach a hair into its neighbours.
fn turned_tile(pen: &PhysicalPen, [x, y, cos, sin]: [f32; 4], size: [f32; 2], color: Color) -> Mixed {
    let half = size.map(|side| side / 2.0 + pen.tolerance + TURNED_OVERLAP);
    let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]].map(|corner| {
        let [across, down] = [0, 1].map(|axis| corner[axis] * half[axis]);
        [x + across * cos - down * sin, y + across * sin + down * cos]
    });
    Mixed::corners(corners, [1.0; 4], color, pen.effects)
}

fn instance(pen: &PhysicalPen, shape: &Shape) -> Option<(InstanceKind, Mixed)> {
    // NaN and negative lengths become 0.
    let length = |logical: f32| if logical > 0.0 { (logical * pen.scale).min(MAX_LENGTH) } else { 0.0 };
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
            (InstanceKind::Rect, half, [radius, 0.0, 0.0, 0.0])
        }
        Figure::Ellipse { radii } => match radii.map(|radius| half_of(radius * 2.0)) {
            [x, y] if x == y => (InstanceKind::Rect, [x, y], [x, 0.0, 0.0, 0.0]),
            half => (InstanceKind::Ellipse, half, [0.0; 4]),
        },
        Figure::Arc { radius, width, sweep, round_caps } => {
            let radius = length(radius);
            let half_width = half_of(width);
            let sweep = sweep.abs();
            let kind = match round_caps {
                _ if sweep >= TAU => InstanceKind::Ring,
                true if sweep >= 0.0 => InstanceKind::RoundArc,
                false if sweep > 0.0 => InstanceKind::FlatArc,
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
            (InstanceKind::Star, [radius; 2], [radius, sector, inner * cos, inner * sin])
        }
    };

    let center = pen.point(shape.center);
    let (sin, cos) = (shape.angle + pen.angle).sin_cos();
    let alpha = byte(opacity * f32::from(pen.effects.alpha) / 255.0);
    if alpha == 0 || sin.is_nan() || !pen.sees(center, half[0] + half[1] + blur * 2.0 + 1.0) {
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
        effects: InstanceEffects { alpha, kind: kind as u8, ..pen.effects },
    };
    Some((kind, instance))
}
