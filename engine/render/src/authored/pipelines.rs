//! Compiles an author's shader when a frame first needs it, and keeps it through reloads that leave it as it was.

use std::borrow::Cow;

use coinop_draw::shaders::{CompiledShader, Shader, ShaderStage};
use rustc_hash::FxHashMap;

use crate::{
    gpu::Gpu,
    instances::Shaded,
    pipelines::blending,
    shading::{ShaderUse, built_in},
};

/// With more than this, the one that was used longest ago is dropped. It is more than all packs can have at once.
const MAX_KEPT: usize = 2048;

struct KeptPipeline {
    /// Or else what the driver said.
    pipeline: Result<wgpu::RenderPipeline, String>,
    used: u64,
}

pub(super) struct AuthoredPipelines {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    /// By the shader's hash, and whether it multiplies.
    kept: FxHashMap<(u64, ShaderStage, bool), KeptPipeline>,
    requests: u64,
}

impl AuthoredPipelines {
    pub(super) fn new(gpu: &Gpu, groups: [&wgpu::BindGroupLayout; 2], format: wgpu::TextureFormat) -> Self {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &groups.map(Some),
            ..Default::default()
        });
        Self { device: gpu.device.clone(), layout, format, kept: FxHashMap::default(), requests: 0 }
    }

    /// One that changes nothing stands in for a shader that the driver refuses.
    pub(super) fn get(&mut self, used: &ShaderUse, multiply: bool) -> Option<wgpu::RenderPipeline> {
        let own = self.try_get(used.shading.shader(), used.stage, multiply);
        own.or_else(|| self.try_get(built_in::plain().shader(), ShaderStage::Shade, multiply))
    }

    fn try_get(
        &mut self,
        shader: &Shader,
        stage: ShaderStage,
        multiply: bool,
    ) -> Option<wgpu::RenderPipeline> {
        let compiled = shader.compiled().ok()?;
        let key = (compiled.hash(), stage, multiply);
        self.requests += 1;
        if !self.kept.contains_key(&key) {
            if self.kept.len() >= MAX_KEPT {
                let oldest = *self.kept.iter().min_by_key(|(_, kept)| kept.used)?.0;
                self.kept.remove(&oldest);
            }
            self.kept
                .insert(key, KeptPipeline { pipeline: self.compile(compiled, stage, multiply), used: 0 });
        }
        let kept = self.kept.get_mut(&key)?;
        kept.used = self.requests;
        kept.pipeline.as_ref().inspect_err(|message| shader.note_refusal(message)).ok().cloned()
    }

    fn compile(
        &self,
        shader: &CompiledShader,
        stage: ShaderStage,
        multiply: bool,
    ) -> Result<wgpu::RenderPipeline, String> {
        let validation = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let internal = self.device.push_error_scope(wgpu::ErrorFilter::Internal);
        let source = wgpu::ShaderSource::Naga(Cow::Owned(shader.module().clone()));
        let module = &self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let attributes = &wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4,
            4 => Float32x4, 5 => Float32x4, 6 => Float32x3, 7 => Unorm8x4,
        ];
        let descriptor = wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(ShaderStage::VERTEX_ENTRY),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Shaded>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes,
                })],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(stage.entry()),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format: self.format,
                    blend: Some(blending(multiply)),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        };
        #[cfg(not(target_os = "macos"))]
        let pipeline =
            super::gl_slots::assign(&self.device, || self.device.create_render_pipeline(&descriptor));
        #[cfg(target_os = "macos")]
        let pipeline = self.device.create_render_pipeline(&descriptor);
        let errors = [internal, validation].map(|scope| pollster::block_on(scope.pop()));
        errors.into_iter().flatten().next().map_or(Ok(pipeline), |error| Err(error.to_string()))
    }
}
