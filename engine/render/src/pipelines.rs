//! The shaders. A pipeline is compiled when a frame first needs it.

use rustc_hash::FxHashMap;
use wgpu::{
    BlendFactor,
    PrimitiveTopology::{TriangleList, TriangleStrip},
    VertexStepMode::{Instance, Vertex},
};

use crate::{
    bindings::ShaderBindings,
    frame::{GROUP, PipelineKey, Shader},
    gpu::Gpu,
    instances::{Mixed, Quad},
};

pub(crate) struct Pipelines {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    made: FxHashMap<PipelineKey, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, bindings: &ShaderBindings, format: wgpu::TextureFormat) -> Self {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(bindings.layout())],
            ..Default::default()
        });
        Self { device: gpu.device.clone(), layout, format, made: FxHashMap::default() }
    }

    pub(crate) fn get(&mut self, key: PipelineKey) -> &wgpu::RenderPipeline {
        if !self.made.contains_key(&key) {
            self.made.insert(key, self.compile(key));
        }
        &self.made[&key]
    }

    fn compile(&self, PipelineKey { shader, multiply, copies, plain }: PipelineKey) -> wgpu::RenderPipeline {
        let (source, stride, attributes): (_, _, &[_]) = if shader.reads_quads() {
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
        let (vertex, fragment) = match shader {
            Shader::Sprites if copies => ("copy", "fragment"),
            Shader::GridSprites if copies => ("copy_on_grid", "fragment"),
            Shader::Sprites | Shader::Mixed => ("vertex", "fragment"),
            Shader::GridSprites => ("on_grid", "fragment"),
            Shader::Gradients => ("gradient_corner", "gradient"),
            Shader::RoundedRect => ("vertex", "rounded_rect"),
            Shader::PlainRect => ("vertex", "plain_rect"),
            Shader::Band => ("vertex", "band"),
            Shader::Triangles => ("vertex", "triangles"),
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
