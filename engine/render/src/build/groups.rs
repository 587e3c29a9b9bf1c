//! Puts a group on the target, and queues the jobs that make what is read for that.

use coinop_draw::{
    Batch, Color, Group, GroupEffect, Images, Pen,
    shaders::{ShaderStage, Shading},
};

use super::{
    jobs::{Job, JobQueue, SheetCell},
    pen::PhysicalPen,
    pictures::PictureCache,
    surface::Surface,
};
use crate::{
    atlas::Atlas,
    frame::{DrawState, GpuFrame, Shader},
    instances::{InstanceEffects, Quad, QuadKind, Shaded},
    shading::{PictureSlot, ShaderUse, WorkBudget, built_in},
    sheets::Sheets,
};

/// Lights are drawn at this share of the width and height, which also softens the edges of their shadows.
const LIGHT_SCALE: f32 = 0.5;

/// The parts of the builder that groups need, and where one is drawn.
pub(super) struct GroupWriter<'w, 'a> {
    pub(super) frame: &'w mut GpuFrame,
    pub(super) atlas: &'w mut Atlas,
    pub(super) pictures: &'w mut PictureCache,
    pub(super) sheets: &'w mut Sheets,
    pub(super) work: &'w mut WorkBudget,
    pub(super) queue: &'w mut JobQueue<'a>,
    pub(super) images: &'w Images,
    pub(super) drawing: usize,
    pub(super) surface: Surface,
    pub(super) pen: &'w Pen,
    pub(super) physical: &'w PhysicalPen,
}

/// The pixels of the target that a group covers.
#[derive(Clone, Copy)]
struct Region {
    origin: [f32; 2],
    size: [u32; 2],
}

impl Region {
    fn scaled_size(self, scale: f32) -> [u32; 2] {
        self.size.map(|side| ((side as f32 * scale).ceil() as u32).clamp(1, side))
    }
}

impl<'a> GroupWriter<'_, 'a> {
    /// None when the frame has no room or time left for its effect.
    pub(super) fn add(mut self, group: &'a Group) -> Option<()> {
        let Some(region) = self.region(group) else { return Some(()) };
        match &group.effect {
            GroupEffect::Shader { shading, time, age } => {
                let model = Shaded { time: *time, age: *age, ..self.model(group, region) };
                self.add_shaded(&group.batches, region, shading, model)
            }
            GroupEffect::Mask { batches, inverted } => self.add_masked(group, region, batches, *inverted),
            GroupEffect::Lighting { ambient } => self.add_lighting(&group.batches, region, *ambient),
        }
    }

    /// With a margin it has a clear pixel all round, which is what a shader reads beyond it.
    fn region(&self, group: &Group) -> Option<Region> {
        let bounds = group.bounds(self.pen);
        let from = self.surface.to_physical([bounds.x, bounds.y]);
        let to = self.surface.to_physical([bounds.x + bounds.w, bounds.y + bounds.h]);
        if !(from[0] < to[0] && from[1] < to[1]) {
            return None;
        }
        let border = if group.area.has_margin { 2.0 } else { 0.0 };
        let scissor = self.physical.state.scissor.map(|edge| edge as f32);
        let origin = [0, 1].map(|axis| (from[axis] - border).round().max(scissor[axis]));
        let size =
            [0, 1].map(|axis| ((to[axis] + border).round().min(scissor[axis + 2]) - origin[axis]) as u32);
        (size[0] > 0 && size[1] > 0).then_some(Region { origin, size })
    }

    /// An instance that covers the region, and has no cells yet.
    fn model(&self, group: &Group, region: Region) -> Shaded {
        let size = region.size.map(|side| side as f32);
        let axes = group.area.axes(self.pen.view);
        let axes = axes.map(|step| [0, 1].map(|axis| step[axis] * self.surface.scale / size[axis]));
        let center = self.physical.point(group.area.center);
        let origin = [0, 1].map(|axis| {
            (center[axis] - region.origin[axis]) / size[axis] - axes[0][axis].midpoint(axes[1][axis])
        });
        let (sin, cos) = group.area.angle.sin_cos();
        Shaded {
            covered: [region.origin[0], region.origin[1], size[0], size[1]],
            axes,
            origin,
            size: group.area.size,
            place: [group.area.center[0], group.area.center[1], cos, sin],
            effects: self.physical.effects,
            ..bytemuck::Zeroable::zeroed()
        }
    }

    fn add_shaded(
        &mut self,
        batches: &'a [Batch],
        region: Region,
        shading: &Shading,
        model: Shaded,
    ) -> Option<()> {
        let steps = shading.shader().steps();
        let count = steps.count as usize;
        let step_size = region.scaled_size(steps.scale);
        let pictures = self.slots(shading);
        let mut used = self.shader_use(shading, region.size, pictures);
        let step_use = ShaderUse { stage: ShaderStage::Prepare, pixels: pixels(step_size), ..used.clone() };
        if !self.work.spend(used.operations()? + count as f64 * step_use.operations()?) {
            return None;
        }
        let source = self.queue.add_cell(self.sheets, count, region.size)?;
        let cells: Option<Vec<SheetCell>> =
            (0..count).rev().map(|depth| self.queue.add_cell(self.sheets, depth, step_size)).collect();
        let model = Shaded { source: source.corner_and_size(), ..model };
        let mut prepared = source;
        for (step, cell) in cells?.into_iter().enumerate() {
            let instance = Shaded {
                covered: cell.corner_and_size(),
                prepared: prepared.corner_and_size(),
                step: step as f32,
                effects: InstanceEffects::OPAQUE,
                ..model
            };
            let used = ShaderUse { prepared: Some(prepared.page()), ..step_use.clone() };
            self.queue.add_job(cell, Job::Step { used, source: source.page(), instance });
            prepared = cell;
        }
        self.add_batches(source, region, batches);
        used.prepared = Some(prepared.page());
        let instance = Shaded { prepared: prepared.corner_and_size(), step: count as f32, ..model };
        self.frame.push_shaded(used, self.physical.state.multiply, source.page(), instance);
        Some(())
    }

    fn add_masked(
        &mut self,
        group: &'a Group,
        region: Region,
        mask: &'a [Batch],
        inverted: bool,
    ) -> Option<()> {
        let source = self.queue.add_cell(self.sheets, 0, region.size)?;
        let cover = self.queue.add_cell(self.sheets, 0, region.size)?;
        self.add_batches(source, region, &group.batches);
        self.add_batches(cover, region, mask);
        let mut used = self.shader_use(built_in::mask(inverted), region.size, Default::default());
        used.prepared = Some(cover.page());
        let instance = Shaded {
            source: source.corner_and_size(),
            prepared: cover.corner_and_size(),
            ..self.model(group, region)
        };
        self.frame.push_shaded(used, self.physical.state.multiply, source.page(), instance);
        Some(())
    }

    /// The cell has a texel to spare all round, as it is read between its texels.
    fn add_lighting(&mut self, lights: &'a [Batch], region: Region, ambient: Color) -> Option<()> {
        let cell =
            self.queue.add_cell(self.sheets, 0, region.scaled_size(LIGHT_SCALE).map(|side| side + 2))?;
        let corner = cell.origin.map(|at| at + 1);
        let origin = [0, 1].map(|axis| {
            (self.surface.origin[axis] - region.origin[axis]) * LIGHT_SCALE + corner[axis] as f32
        });
        let surface = Surface { scale: self.surface.scale * LIGHT_SCALE, origin, bounds: cell.bounds() };
        self.queue.add_job(
            cell,
            Job::Batches { drawing: self.drawing, batches: lights, surface, under: Some(ambient) },
        );

        let half_texels = |axis: usize| (region.size[axis] as f32 * LIGHT_SCALE * 2.0) as u32;
        let [left, top] = corner.map(|at| at * 2);
        let quad = Quad {
            center: [0, 1].map(|axis| region.origin[axis] + region.size[axis] as f32 / 2.0),
            size: region.size.map(|side| side as f32),
            angle: 0.0,
            uv: [left, top, left + half_texels(0), top + half_texels(1)].map(|edge| edge as u16),
            tint: [u8::MAX; 4],
            effects: InstanceEffects { kind: QuadKind::Upright as u8, ..self.physical.effects },
        };
        let state = DrawState { multiply: true, ..self.physical.state };
        self.frame.extend(Shader::Sprites, state, cell.page(), [quad].into_iter());
        Some(())
    }

    /// They lie on the same pixels of the cell as they would of the region, and so look just the same.
    fn add_batches(&mut self, cell: SheetCell, region: Region, batches: &'a [Batch]) {
        let origin =
            [0, 1].map(|axis| self.surface.origin[axis] - region.origin[axis] + cell.origin[axis] as f32);
        let surface = Surface { origin, bounds: cell.bounds(), ..self.surface };
        self.queue.add_job(cell, Job::Batches { drawing: self.drawing, batches, surface, under: None });
    }

    fn slots(&mut self, shading: &Shading) -> [Option<PictureSlot>; 4] {
        std::array::from_fn(|index| {
            let found = self.pictures.find_whole(shading.pictures().get(index)?, self.atlas, self.images)?;
            Some(PictureSlot { page: found.page, half_texels: found.uv })
        })
    }

    fn shader_use(&self, shading: &Shading, size: [u32; 2], pictures: [Option<PictureSlot>; 4]) -> ShaderUse {
        ShaderUse {
            shading: shading.clone(),
            stage: ShaderStage::Shade,
            prepared: None,
            pictures,
            nearest: self.pictures.is_pixel_art(),
            payer: self.pen.payer.max(shading.shader().payer()),
            pixels: pixels(size),
        }
    }
}

fn pixels([width, height]: [u32; 2]) -> f64 {
    f64::from(width) * f64::from(height)
}
