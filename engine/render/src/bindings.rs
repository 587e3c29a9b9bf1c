//! What every shader binds: the target's size, a texture and a sampler.

use wgpu::{BindingResource, BindingType, ShaderStages};

use crate::gpu::Gpu;

/// Makes the bind group of a texture.
#[derive(Clone)]
pub(crate) struct ShaderBindings {
    layout: wgpu::BindGroupLayout,
    /// Holds two over the target's width and height.
    uniforms: wgpu::Buffer,
    /// Linear, then nearest.
    samplers: [wgpu::Sampler; 2],
}

impl ShaderBindings {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let types = [
            BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            BindingType::Texture {
                sample_type: wgpu::TextureSampleType::Float { filterable: true },
                view_dimension: wgpu::TextureViewDimension::D2,
                multisampled: false,
            },
            BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        ];
        let visibility = ShaderStages::VERTEX_FRAGMENT;
        let entries: Vec<_> = (0..)
            .zip(types)
            .map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
            .collect();
        let layout = gpu
            .device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        let samplers = [wgpu::FilterMode::Linear, wgpu::FilterMode::Nearest].map(|filter| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                // There are no mipmaps. Told so, a software rasteriser does not choose one for each pixel.
                lod_max_clamp: 0.0,
                ..Default::default()
            })
        });
        Self { layout, uniforms: gpu.buffer(16, wgpu::BufferUsages::UNIFORM), samplers }
    }

    pub(crate) fn layout(&self) -> &wgpu::BindGroupLayout {
        &self.layout
    }

    pub(crate) fn set_target_size(&self, gpu: &Gpu, size: [u32; 2]) {
        let scale = size.map(|side| 2.0 / side as f32);
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&scale));
    }

    /// One group that samples smoothly, then one that takes the nearest texel.
    pub(crate) fn groups(&self, gpu: &Gpu, texture: &wgpu::Texture) -> [wgpu::BindGroup; 2] {
        let view = texture.create_view(&Default::default());
        self.samplers.each_ref().map(|sampler| {
            gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.layout,
                entries: &[
                    wgpu::BindGroupEntry { binding: 0, resource: self.uniforms.as_entire_binding() },
                    wgpu::BindGroupEntry { binding: 1, resource: BindingResource::TextureView(&view) },
                    wgpu::BindGroupEntry { binding: 2, resource: BindingResource::Sampler(sampler) },
                ],
            })
        })
    }
}
