//! The second bind group of an author's shader, as `engine/draw/src/shaders/wrapper.wgsl` declares it.

use std::iter::repeat_n;

use bytemuck::{Pod, Zeroable};
use coinop_draw::shaders::{MAX_SHADER_PARAMS, MAX_SHADER_PICTURES};
use rustc_hash::FxHashMap;
use wgpu::{BindingResource, BindingType};

use crate::{
    bindings::{ShaderBindings, UNIFORM_ALIGNMENT},
    build::FrameBuilder,
    gpu::Gpu,
    shading::{ShaderUse, loop_work},
};

const STRIDE: usize = size_of::<Uniforms>().next_multiple_of(UNIFORM_ALIGNMENT);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    limits: [f32; 4],
    pictures: [[f32; 4]; MAX_SHADER_PICTURES],
    values: [[f32; 4]; MAX_SHADER_PARAMS],
}

pub(super) struct UseBindings {
    layout: wgpu::BindGroupLayout,
    uniforms: wgpu::Buffer,
    /// For each of the frame's uses.
    groups: Vec<wgpu::BindGroup>,
}

impl UseBindings {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let types =
            [uniform, sampler].into_iter().chain(repeat_n(ShaderBindings::TEXTURE, 1 + MAX_SHADER_PICTURES));
        let uniforms = gpu.buffer(STRIDE as u64, wgpu::BufferUsages::UNIFORM);
        Self { layout: gpu.bind_group_layout(types), uniforms, groups: Vec::new() }
    }

    pub(super) fn layout(&self) -> &wgpu::BindGroupLayout {
        &self.layout
    }

    pub(super) fn prepare(&mut self, gpu: &Gpu, shared: &ShaderBindings, builder: &FrameBuilder) {
        let uses = &builder.frame.shader_uses;
        gpu.upload(&mut self.uniforms, &uniforms_of(uses));
        let mut made = FxHashMap::default();
        self.groups.clear();
        for used in uses {
            let pages = used.pictures.map(|slot| slot.map(|slot| slot.page));
            let group = made.entry((used.prepared, pages, used.nearest)).or_insert_with(|| {
                let size = wgpu::BufferSize::new(size_of::<Uniforms>() as u64);
                let uniform =
                    BindingResource::Buffer(wgpu::BufferBinding { buffer: &self.uniforms, offset: 0, size });
                let views = [used.prepared].into_iter().chain(pages).map(|page| &builder.texture(page).view);
                let resources = [uniform, BindingResource::Sampler(shared.sampler(used.nearest))];
                gpu.bind_group(
                    &self.layout,
                    resources.into_iter().chain(views.map(BindingResource::TextureView)),
                )
            });
            self.groups.push(group.clone());
        }
    }

    /// `index` is that of one of the frame's uses.
    pub(super) fn set(&self, pass: &mut wgpu::RenderPass, index: usize) {
        pass.set_bind_group(1, &self.groups[index], &[(index * STRIDE) as u32]);
    }
}

fn uniforms_of(uses: &[ShaderUse]) -> Vec<u8> {
    let loop_work = loop_work(uses);
    let mut bytes = Vec::new();
    for used in uses {
        let mut uniforms = Uniforms::zeroed();
        uniforms.limits[0] = loop_work.get(&used.payer).copied().unwrap_or(0.0);
        let edges = |half_texels: [u16; 4]| half_texels.map(|edge| f32::from(edge) / 2.0);
        uniforms.pictures =
            used.pictures.map(|slot| edges(slot.map_or([0, 0, 2, 2], |slot| slot.half_texels)));
        for (place, value) in uniforms.values.iter_mut().zip(used.shading.values()) {
            *place = *value;
        }
        bytes.extend(bytemuck::bytes_of(&uniforms));
        bytes.resize(bytes.len().next_multiple_of(STRIDE), 0);
    }
    bytes
}
