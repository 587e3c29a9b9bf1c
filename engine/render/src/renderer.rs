//! Hands a frame to the driver: one upload for each type of instance, and then its passes.

use std::time::{Duration, Instant};

use coinop_draw::{Color, Drawing, Rendered};

use crate::{
    atlas::{Atlas, PageId},
    authored::AuthoredShaders,
    bindings::ShaderBindings,
    build::FrameBuilder,
    frame::{DrawCall, Pass, Shader},
    gpu::Gpu,
    pipelines::Pipelines,
    sheets::Sheets,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    /// In the draw lists, on screen or not.
    pub sprites: usize,
    pub draw_calls: usize,
    /// Spent turning the lists into instances and handing them to the driver, up to the draw calls.
    pub cpu: Duration,
    /// Spent after that, encoding and submitting the draw calls; no wait for the surface or the rasteriser.
    pub submit: Duration,
}

pub(crate) struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    bindings: ShaderBindings,
    format: wgpu::TextureFormat,
    /// Made for the first frame that has an author's shader.
    authored: Option<AuthoredShaders>,
    /// What the bindings were last told, for each pass.
    sizes: Vec<[u32; 2]>,
    quads: wgpu::Buffer,
    mixed: wgpu::Buffer,
    pub(crate) builder: FrameBuilder,
    last_end: Instant,
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let bindings = ShaderBindings::new(gpu);
        Self {
            gpu: gpu.clone(),
            pipelines: Pipelines::new(gpu, &bindings, format),
            format,
            authored: None,
            sizes: Vec::new(),
            quads: gpu.buffer(1 << 16, wgpu::BufferUsages::VERTEX),
            mixed: gpu.buffer(1 << 16, wgpu::BufferUsages::VERTEX),
            builder: FrameBuilder::new(
                Atlas::new(gpu, bindings.clone()),
                Sheets::new(gpu, bindings.clone(), format),
            ),
            bindings,
            last_end: Instant::now(),
        }
    }

    /// For a renderer that must not keep a frame waiting for a shader.
    pub(crate) fn compile_ahead(&mut self) {
        self.pipelines.compile_ahead();
    }

    /// A `still` frame has everything rasterised for its exact scale, whatever came before.
    pub(crate) fn draw(
        &mut self,
        target: &wgpu::TextureView,
        drawings: &mut [Drawing],
        still: bool,
    ) -> FrameStats {
        let start = Instant::now();
        let size = [target.texture().width(), target.texture().height()];
        self.builder.build(size, drawings, still);
        self.upload();
        let cpu = start.elapsed();
        let background = drawings.first().map_or(Color::BLACK, |first| first.list.background);
        let commands = self.encode(target, background);
        self.gpu.queue.submit([commands]);
        let since_last = std::mem::replace(&mut self.last_end, Instant::now()).elapsed();
        for drawing in drawings.iter() {
            drawing.images.note_rendered(if still {
                Rendered::Still
            } else {
                Rendered::Live(since_last.as_secs_f64())
            });
        }
        FrameStats {
            sprites: drawings.iter().map(|drawing| drawing.list.sprites.len()).sum(),
            draw_calls: self.builder.frame.calls.len(),
            cpu,
            submit: start.elapsed() - cpu,
        }
    }

    fn upload(&mut self) {
        let Self { gpu, builder, .. } = self;
        let frame = &builder.frame;
        self.sizes.resize(self.sizes.len().max(frame.passes.len()), [0; 2]);
        for (index, pass) in frame.passes.iter().enumerate() {
            if std::mem::replace(&mut self.sizes[index], pass.size) != pass.size {
                self.bindings.set_target_size(gpu, index, pass.size);
            }
        }
        gpu.upload(&mut self.quads, bytemuck::cast_slice(&frame.quads));
        gpu.upload(&mut self.mixed, bytemuck::cast_slice(&frame.mixed));
        if self.authored.is_none() && !frame.shaded.is_empty() {
            self.authored = Some(AuthoredShaders::new(gpu, &self.bindings, self.format));
        }
        if let Some(authored) = &mut self.authored {
            authored.upload(gpu, &self.bindings, builder);
        }
    }

    fn encode(&mut self, target: &wgpu::TextureView, background: Color) -> wgpu::CommandBuffer {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut end = self.builder.frame.calls.len();
        for index in (0..self.builder.frame.passes.len()).rev() {
            let Pass { sheet, first_call, .. } = self.builder.frame.passes[index];
            let (view, clear) = match sheet {
                Some(sheet) => {
                    (&self.builder.texture(Some(PageId::Sheet(sheet))).view, wgpu::Color::TRANSPARENT)
                }
                None => (target, over_black(background)),
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations { load: wgpu::LoadOp::Clear(clear), store: wgpu::StoreOp::Store },
                })],
                ..Default::default()
            });
            for call in &self.builder.frame.calls[first_call..end] {
                let [left, top, right, bottom] = call.state.scissor;
                let group =
                    &self.builder.texture(call.page).groups[usize::from(call.shader == Shader::GridSprites)];
                pass.set_bind_group(0, group, &[ShaderBindings::offset(index)]);
                pass.set_scissor_rect(left, top, right - left, bottom - top);
                match (call.shader, &mut self.authored) {
                    (Shader::Authored(used), Some(authored)) => {
                        authored.draw(&mut pass, &self.builder.frame, call, used)
                    }
                    _ => self.draw_call(&mut pass, call),
                }
            }
            end = first_call;
        }
        encoder.finish()
    }

    fn draw_call(&self, pass: &mut wgpu::RenderPass, call: &DrawCall) {
        let instances = if call.shader.reads_quads() { &self.quads } else { &self.mixed };
        pass.set_pipeline(self.pipelines.get(self.builder.frame.pipeline_key(call)));
        pass.set_vertex_buffer(0, instances.slice(..));
        pass.draw(0..4, call.instances.start as u32..call.instances.end as u32);
    }
}

fn over_black(color: Color) -> wgpu::Color {
    let channel = |value: u8| f64::from(value) * f64::from(color.a) / (255.0 * 255.0);
    wgpu::Color { r: channel(color.r), g: channel(color.g), b: channel(color.b), a: 1.0 }
}
