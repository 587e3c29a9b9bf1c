//! The shaders and what they bind. A pipeline is compiled when a frame first needs it.

use rustc_hash::FxHashMap;
use wgpu::{
    BindingResource, BindingType, BlendFactor,
    PrimitiveTopology::{TriangleList, TriangleStrip},
    ShaderStages,
    VertexStepMode::{Instance, Vertex},
};

use crate::{
    frame::{GROUP, Mixed, Program, Quad, Recipe},
    gpu::Gpu,
};

/// Makes the bind group of a texture.
#[derive(Clone)]
pub(crate) struct Bindings {
    layout: wgpu::BindGroupLayout,
    /// Holds two over the target's width and height.
    pub(crate) uniforms: wgpu::Buffer,
    /// Linear, then nearest.
    samplers: [wgpu::Sampler; 2],
}

impl Bindings {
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

pub(crate) struct Pipelines {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    made: FxHashMap<Recipe, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, bindings: &Bindings, format: wgpu::TextureFormat) -> Self {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&bindings.layout)],
            ..Default::default()
        });
        Self { device: gpu.device.clone(), layout, format, made: FxHashMap::default() }
    }

    pub(crate) fn get(&mut self, recipe: Recipe) -> &wgpu::RenderPipeline {
        if !self.made.contains_key(&recipe) {
            self.made.insert(recipe, self.compile(recipe));
        }
        &self.made[&recipe]
    }

    fn compile(&self, Recipe { program, multiply, copies, plain }: Recipe) -> wgpu::RenderPipeline {
        let (source, stride, attributes): (_, _, &[_]) = if program.reads_quads() {
            (
                include_str!("shaders/sprites.wgsl"),
                size_of::<Quad>(),
                &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32, 2 => Uint16x4, 3 => Unorm8x4, 4 => Unorm8x4],
            )
        } else {
            (
                include_str!("shaders/mixed.wgsl"),
                size_of::<Mixed>(),
                &wgpu::vertex_attr_array![
                    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x3,
                    4 => Unorm8x4, 5 => Unorm8x4, 6 => Unorm8x4, 7 => Unorm8x4,
                ],
            )
        };
        let (vertex, fragment) = match program {
            Program::Sprites if copies => ("copy", "fragment"),
            Program::GridSprites if copies => ("copy_on_grid", "fragment"),
            Program::Sprites | Program::Mixed => ("vertex", "fragment"),
            Program::GridSprites => ("on_grid", "fragment"),
            Program::Washes => ("wash_corner", "wash"),
            Program::Panel => ("vertex", "panel"),
            Program::Backdrop => ("vertex", "backdrop"),
            Program::Band => ("vertex", "band"),
            Program::Triangles => ("vertex", "triangles"),
        };
        let fragment = if plain { "plain" } else { fragment };
        let layout = |stride: usize, step_mode, attributes| {
            Some(wgpu::VertexBufferLayout { array_stride: stride as u64, step_mode, attributes })
        };
        let centers =
            wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4];
        let buffers: &[_] = if copies {
            &[layout(stride, Vertex, attributes), layout(size_of::<[[f32; 2]; GROUP]>(), Instance, &centers)]
        } else {
            &[layout(stride, Instance, attributes)]
        };
        let source = wgpu::ShaderSource::Wgsl([include_str!("shaders/common.wgsl"), source].concat().into());
        let module = &self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let mut blend = wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING;
        if multiply {
            blend.color.src_factor = BlendFactor::Dst;
        }
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format: self.format,
                    blend: Some(blend),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: if copies { TriangleList } else { TriangleStrip },
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}
