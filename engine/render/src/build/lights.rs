//! Lights, as the sectors that `lights.wgsl` reads.

use coinop_draw::Light;

use super::pen::{MAX_LENGTH, PhysicalPen};
use crate::{
    frame::GpuFrame,
    instances::{InstanceEffects, InstanceKind, Mixed, bytes},
};

/// How far out the corners of the widest sector must be for its straight side to clear the circle.
const SECTOR_BULGE: f32 = 1.03;
/// In pixels.
const MIN_DEPTH: f32 = 0.5;

pub(super) fn add(frame: &mut GpuFrame, pen: &PhysicalPen, light: &Light) {
    let [x, y] = pen.point(light.center);
    let radius = (light.radius * pen.scale).min(MAX_LENGTH);
    if !(radius > 0.0 && pen.sees([x, y], radius)) {
        return;
    }
    let [left, top, right, bottom] = pen.state.scissor.map(|edge| edge as f32);
    let farthest = (x - left).max(right - x).hypot((y - top).max(bottom - y));
    let reach = radius.min(farthest) * SECTOR_BULGE;
    let (sin, cos) = pen.angle.sin_cos();
    let turned = |[x, y]: [f32; 2]| [x * cos - y * sin, x * sin + y * cos];
    let direction = turned(light.direction);
    for (sector, next) in light.sectors.iter().zip(light.sectors.iter().cycle().skip(1)) {
        let from = turned(sector.start);
        let to = turned(next.start);
        let wall = turned(sector.wall).map(|part| part / pen.scale);
        let instance = Mixed {
            place: [x, y, radius, (light.depth * pen.scale).max(MIN_DEPTH)],
            extent: [from[0], from[1], to[0], to[1]],
            figure: [wall[0], wall[1], reach, light.intensity],
            gradient: [direction[0], direction[1], light.spread / 2.0],
            colors: [bytes(light.color); 3],
            effects: InstanceEffects { kind: InstanceKind::Corners as u8, ..pen.effects },
        };
        frame.push_light(pen.state.scissor, instance);
    }
}
