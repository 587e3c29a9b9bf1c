//! Hands authors' shaders to the driver. A renderer makes none of this until a frame has one.

mod bindings;
#[cfg(not(target_os = "macos"))]
mod gl_slots;
mod pipelines;

use self::{bindings::UseBindings, pipelines::AuthoredPipelines};
use crate::{
    bindings::ShaderBindings,
    build::FrameBuilder,
    frame::{DrawCall, GpuFrame},
    gpu::Gpu,
};

pub(crate) struct AuthoredShaders {
    pipelines: AuthoredPipelines,
    bindings: UseBindings,
    instances: wgpu::Buffer,
}

impl AuthoredShaders {
    pub(crate) fn new(gpu: &Gpu, shared: &ShaderBindings, format: wgpu::TextureFormat) -> Self {
        let bindings = UseBindings::new(gpu);
        let pipelines = AuthoredPipelines::new(gpu, [shared.layout(), bindings.layout()], format);
        Self { pipelines, bindings, instances: gpu.buffer(1 << 12, wgpu::BufferUsages::VERTEX) }
    }

    /// Call it once the frame is built.
    pub(crate) fn upload(&mut self, gpu: &Gpu, shared: &ShaderBindings, builder: &FrameBuilder) {
        self.bindings.prepare(gpu, shared, builder);
        gpu.upload(&mut self.instances, bytemuck::cast_slice(&builder.frame.shaded));
    }

    /// `used` is an index among the frame's uses.
    pub(crate) fn draw(
        &mut self,
        pass: &mut wgpu::RenderPass,
        frame: &GpuFrame,
        call: &DrawCall,
        used: usize,
    ) {
        let Some(pipeline) = self.pipelines.get(&frame.shader_uses[used], call.state.multiply) else {
            return;
        };
        pass.set_pipeline(&pipeline);
        self.bindings.set(pass, used);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, call.instances.start as u32..call.instances.end as u32);
    }
}
