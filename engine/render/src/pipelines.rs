//! The shaders. A pipeline is compiled ahead of play, or else when a frame first needs it.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use rustc_hash::FxHashMap;
use wgpu::{BlendFactor, PrimitiveTopology::TriangleStrip};

use crate::{
    bindings::ShaderBindings,
    frame::{PipelineKey, Shader},
    gpu::Gpu,
    instances::{Mixed, Quad},
};

/// For mixed instances, for quads and for lights.
const SOURCES: [&str; 3] = [
    include_str!("shaders/mixed.wgsl"),
    include_str!("shaders/sprites.wgsl"),
    include_str!("shaders/lights.wgsl"),
];

pub(crate) struct Pipelines {
    compiler: Arc<PipelineCompiler>,
    /// The thread that compiles ahead.
    worker: Option<JoinHandle<()>>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, bindings: &ShaderBindings, format: wgpu::TextureFormat) -> Self {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(bindings.layout())],
            ..Default::default()
        });
        let compiler = PipelineCompiler {
            device: gpu.device.clone(),
            layout,
            format,
            modules: Default::default(),
            made: PipelineKey::usual()
                .into_iter()
                .chain([PipelineKey::LIGHTS])
                .map(|key| (key, OnceLock::new()))
                .collect(),
            is_stopping: AtomicBool::new(false),
        };
        // An adapter can open and yet compile nothing, as Wine's Direct3D does. This shows it while another can be chosen.
        compiler.get(PipelineKey { shader: Shader::Mixed, multiply: false, plain: false });
        Self { compiler: Arc::new(compiler), worker: None }
    }

    /// Some drivers take so long over a pipeline that a frame which waited for one would count as a stall.
    pub(crate) fn compile_ahead(&mut self) {
        // GL does one thing at a time, so another thread would hold frames up just the same.
        if self.compiler.device.adapter_info().backend == wgpu::Backend::Gl {
            self.compiler.compile_all();
            return;
        }
        let compiler = self.compiler.clone();
        self.worker =
            thread::Builder::new().name("shaders".into()).spawn(move || compiler.compile_all()).ok();
    }

    pub(crate) fn get(&self, key: PipelineKey) -> &wgpu::RenderPipeline {
        self.compiler.get(key)
    }
}

/// A driver may crash if the program ends while a thread is inside it.
impl Drop for Pipelines {
    fn drop(&mut self) {
        self.compiler.is_stopping.store(true, Relaxed);
        if let Some(worker) = self.worker.take() {
            let _ = worker.join();
        }
    }
}

/// Compiles each pipeline once, for whichever thread asks first.
struct PipelineCompiler {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    /// By the index of their source.
    modules: [OnceLock<wgpu::ShaderModule>; SOURCES.len()],
    made: FxHashMap<PipelineKey, OnceLock<wgpu::RenderPipeline>>,
    is_stopping: AtomicBool,
}

impl PipelineCompiler {
    fn compile_all(&self) {
        for key in self.keys_ahead() {
            if self.is_stopping.load(Relaxed) {
                return;
            }
            self.get(key);
        }
    }

    /// A software driver compiles most of a pipeline at its first draw in any case, and keeps over half a megabyte
    /// for each. So there the rare ones wait until they are needed.
    fn keys_ahead(&self) -> Vec<PipelineKey> {
        let mut keys = PipelineKey::usual();
        if self.device.adapter_info().device_type == wgpu::DeviceType::Cpu {
            keys.retain(|key| !key.multiply);
        }
        keys
    }

    fn get(&self, key: PipelineKey) -> &wgpu::RenderPipeline {
        self.made[&key].get_or_init(|| self.compile(key))
    }

    fn compile(&self, PipelineKey { shader, multiply, plain }: PipelineKey) -> wgpu::RenderPipeline {
        let (source, stride, attributes): (_, _, &[_]) = if shader.reads_quads() {
            (
                1,
                size_of::<Quad>(),
                &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32, 2 => Uint16x4, 3 => Unorm8x4, 4 => Unorm8x4],
            )
        } else {
            (
                if shader == Shader::Lights { 2 } else { 0 },
                size_of::<Mixed>(),
                &wgpu::vertex_attr_array![
                    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x3,
                    4 => Unorm8x4, 5 => Unorm8x4, 6 => Unorm8x4, 7 => Unorm8x4,
                ],
            )
        };
        let (vertex, fragment) = match shader {
            Shader::Sprites | Shader::Mixed | Shader::Lights | Shader::Authored(_) => ("vertex", "fragment"),
            Shader::GridSprites => ("on_grid", "fragment"),
            Shader::Gradients => ("gradient_corner", "gradient"),
            Shader::RoundedRect => ("vertex", "rounded_rect"),
            Shader::PlainRect => ("vertex", "plain_rect"),
            Shader::Band => ("vertex", "band"),
            Shader::Triangles => ("vertex", "triangles"),
        };
        let fragment = if plain { "plain" } else { fragment };
        let step_mode = wgpu::VertexStepMode::Instance;
        let buffers =
            &[Some(wgpu::VertexBufferLayout { array_stride: stride as u64, step_mode, attributes })];
        let module = self.modules[source].get_or_init(|| {
            let source = wgpu::ShaderSource::Wgsl(
                [include_str!("shaders/common.wgsl"), SOURCES[source]].concat().into(),
            );
            self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        });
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
                    blend: Some(blending(multiply)),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            primitive: wgpu::PrimitiveState { topology: TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// Multiplying leaves the opacity as it is, so that it does not blacken the empty part of a group.
pub(crate) fn blending(multiply: bool) -> wgpu::BlendState {
    let mut blend = wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING;
    if multiply {
        blend.color.src_factor = BlendFactor::Dst;
        blend.alpha.src_factor = BlendFactor::DstAlpha;
    }
    blend
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Offscreen, gpu::RGBA};

    #[test]
    fn compiling_ahead_leaves_only_rare_pipelines_for_a_frame_to_compile() {
        let Offscreen { gpu, .. } = &Offscreen::new().unwrap();
        let mut pipelines = Pipelines::new(gpu, &ShaderBindings::new(gpu), RGBA);
        pipelines.compile_ahead();
        if let Some(worker) = pipelines.worker.take() {
            worker.join().unwrap();
        }
        let is_made = |key: &PipelineKey| pipelines.compiler.made[key].get().is_some();
        assert!(PipelineKey::usual().iter().filter(|key| !key.multiply).all(is_made));
        assert!(!is_made(&PipelineKey::LIGHTS));
        assert_eq!(gpu.check(), Ok(()));
    }
}
