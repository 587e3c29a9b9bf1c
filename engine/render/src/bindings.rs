//! What every shader binds: the target's size, a texture and a sampler.

use wgpu::{BindingResource, BindingType};

use crate::gpu::Gpu;

/// In one frame.
pub(crate) const MAX_PASSES: usize = 128;
/// Every driver takes a uniform at a multiple of this many bytes.
pub(crate) const UNIFORM_ALIGNMENT: usize = 256;

pub(crate) struct BoundTexture {
    pub(crate) view: wgpu::TextureView,
    /// One that samples smoothly, then one that takes the nearest texel.
    pub(crate) groups: [wgpu::BindGroup; 2],
}

/// Makes the bind group of a texture.
#[derive(Clone)]
pub(crate) struct ShaderBindings {
    layout: wgpu::BindGroupLayout,
    /// Holds two over the width and height of each pass's target.
    uniforms: wgpu::Buffer,
    /// Linear, then nearest.
    samplers: [wgpu::Sampler; 2],
}

impl ShaderBindings {
    pub(crate) const TEXTURE: BindingType = BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };

    pub(crate) fn new(gpu: &Gpu) -> Self {
        let layout = gpu.bind_group_layout([
            BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: true,
                min_binding_size: None,
            },
            Self::TEXTURE,
            BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        ]);
        let samplers = [wgpu::FilterMode::Linear, wgpu::FilterMode::Nearest].map(|filter| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                // There are no mipmaps. Told so, a software rasteriser does not choose one for each pixel.
                lod_max_clamp: 0.0,
                ..Default::default()
            })
        });
        let uniforms = gpu.buffer((MAX_PASSES * UNIFORM_ALIGNMENT) as u64, wgpu::BufferUsages::UNIFORM);
        Self { layout, uniforms, samplers }
    }

    pub(crate) fn layout(&self) -> &wgpu::BindGroupLayout {
        &self.layout
    }

    pub(crate) fn sampler(&self, nearest: bool) -> &wgpu::Sampler {
        &self.samplers[usize::from(nearest)]
    }

    /// What a pass gives with each of these groups.
    pub(crate) fn offset(pass: usize) -> u32 {
        (pass * UNIFORM_ALIGNMENT) as u32
    }

    pub(crate) fn set_target_size(&self, gpu: &Gpu, pass: usize, size: [u32; 2]) {
        let scale = size.map(|side| 2.0 / side as f32);
        gpu.queue.write_buffer(&self.uniforms, Self::offset(pass).into(), bytemuck::bytes_of(&scale));
    }

    pub(crate) fn bind(&self, gpu: &Gpu, texture: &wgpu::Texture) -> BoundTexture {
        let view = texture.create_view(&Default::default());
        let uniform =
            wgpu::BufferBinding { buffer: &self.uniforms, offset: 0, size: wgpu::BufferSize::new(16) };
        let groups = self.samplers.each_ref().map(|sampler| {
            let uniform = BindingResource::Buffer(uniform.clone());
            gpu.bind_group(
                &self.layout,
                [uniform, BindingResource::TextureView(&view), BindingResource::Sampler(sampler)],
            )
        });
        BoundTexture { view, groups }
    }
}
