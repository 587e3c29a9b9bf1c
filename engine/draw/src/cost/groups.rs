//! The cost of drawing a group apart and putting it on the screen, and that of lights.

use rustc_hash::FxHashSet;

use super::{
    fill::{self, PenInPixels, SPRITE_PIXEL},
    ledger::CostLedger,
    pictures::add_raster,
};
use crate::{
    DrawList, DrawnPicture, Group, GroupEffect, Images, Light, Rect,
    shaders::{CompiledShader, MAX_LOOP_WORK, ShaderStage},
};

// In seconds.
/// Finding room for a group, and the draw calls that it ends.
const GROUP: f64 = 20e-6;
/// A picture has a pass of its own.
const PASS: f64 = 200e-6;
/// One operation of a shader for one pixel.
const OPERATION: f64 = 0.05e-9;
/// Loops count as this share of what they may do. Most do far less, and one that does it all is found by the real
/// time of the frames, for which the estimate must only be large enough to make its pack the suspect.
const LOOP_SHARE: f64 = 0.1;
const COMPILING: f64 = 0.02;
const COMPILING_AN_OPERATION: f64 = 150e-6;
const COMPILING_A_LOOP: f64 = 0.05;
/// A branch, or an index that is not a constant.
const COMPILING_A_CHOICE: f64 = 3e-3;
/// Lights are drawn at half the width and height.
const LIGHT_PIXEL: f64 = SPRITE_PIXEL / 4.0;

/// What its batches cost is not added here.
pub(super) fn add_group(
    ledger: &mut CostLedger,
    seen_shaders: &mut FxHashSet<u64>,
    on_screen: &PenInPixels,
    list: &DrawList,
    group: &Group,
    images: &Images,
) {
    let fit = fill::window_scale(list);
    let Rect { x, y, w, h } = group.bounds(on_screen.pen);
    let area = on_screen.shown_of(Rect::new(x * fit, y * fit, w * fit, h * fit));
    if area <= 0.0 {
        return;
    }
    let (seconds, bytes) = filling(group, area);
    let cost = ledger.cost(ledger.payers.of_group(on_screen.pen, group));
    cost.work += GROUP;
    cost.fill += seconds;
    cost.bytes += bytes;
    let GroupEffect::Shader { shading, .. } = &group.effect else { return };
    cost.work += f64::from(shading.shader().steps().count) * GROUP;
    if let Ok(shader) = shading.shader().compiled()
        && seen_shaders.insert(shader.hash())
    {
        cost.first_work += compiling(shader);
    }
    for picture in shading.pictures() {
        add_raster(ledger, on_screen, (picture.image, picture.cell), picture.texels(images), images);
    }
}

pub(super) fn add_picture(ledger: &mut CostLedger, list: &DrawList, picture: &DrawnPicture) {
    let area = picture.size[0] * picture.size[1] * fill::window_scale(list).powi(2);
    let cost = ledger.cost(picture.payer.max(ledger.payers.trusted));
    cost.work += PASS;
    cost.fill += fill::seconds(area, SPRITE_PIXEL);
    cost.bytes += area as usize * 4;
}

/// The seconds of filling and the bytes of texture for a group that covers so many pixels.
fn filling(group: &Group, area: f32) -> (f64, usize) {
    let (pixel, pictures) = match &group.effect {
        GroupEffect::Lighting { .. } => (LIGHT_PIXEL, 0.25),
        GroupEffect::Mask { .. } => (2.0 * SPRITE_PIXEL, 2.0),
        GroupEffect::Shader { shading, .. } => {
            let steps = shading.shader().steps();
            let smaller = f64::from(steps.count) * f64::from(steps.scale).powi(2);
            let of = |stage| shading.shader().compiled().map_or(0.0, |shader| shading_a_pixel(shader, stage));
            (of(ShaderStage::Shade) + smaller * of(ShaderStage::Prepare), 1.0 + smaller)
        }
    };
    (fill::seconds(area, SPRITE_PIXEL + pixel), (f64::from(area) * pictures) as usize * 4)
}

fn shading_a_pixel(shader: &CompiledShader, stage: ShaderStage) -> f64 {
    let work = shader.work(stage);
    let in_loops = if work.loops > 0 { f64::from(MAX_LOOP_WORK) * LOOP_SHARE } else { 0.0 };
    (f64::from(work.operations) + in_loops) * OPERATION
}

/// The seconds that a driver takes over a shader that it has not seen.
fn compiling(shader: &CompiledShader) -> f64 {
    let mut seconds = 0.0;
    for work in [ShaderStage::Shade, ShaderStage::Prepare].map(|stage| shader.work(stage)) {
        if work.operations > 0 {
            seconds += COMPILING + f64::from(work.operations) * COMPILING_AN_OPERATION;
            seconds += f64::from(work.loops) * COMPILING_A_LOOP;
            seconds += f64::from(work.branches + work.indexings) * COMPILING_A_CHOICE;
        }
    }
    seconds
}

pub(super) fn light(on_screen: &PenInPixels, light: &Light) -> f64 {
    let area = on_screen.shown(on_screen.point(light.center), light.radius * on_screen.scale);
    f64::from(area) * LIGHT_PIXEL + light.sectors.len() as f64 * fill::seconds(0.0, 0.0)
}
