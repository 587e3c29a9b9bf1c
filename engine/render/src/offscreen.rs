//! Draws to an image, for screenshots, exports and benchmarks.

use std::sync::OnceLock;

use coinop_draw::Drawing;

use crate::{
    FrameStats, RenderError, adapters,
    gpu::{Gpu, RGBA},
    renderer::Renderer,
};

/// It keeps the driver loaded. NVIDIA's for Vulkan can be loaded only about thirty times in one process.
static FIRST_INSTANCE: OnceLock<wgpu::Instance> = OnceLock::new();

/// An sRGB image with straight alpha: rows from the top, four bytes to a pixel. A capture is opaque.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Picture {
    /// # Panics
    /// If the picture is empty or `rgba` does not match its size, which is never so of a capture.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.rgba))
            .expect("the pixels match the picture's size");
        bytes
    }
}

pub struct Offscreen {
    pub(crate) gpu: Gpu,
    pub(crate) renderer: Renderer,
    texture: wgpu::Texture,
}

impl Offscreen {
    pub fn new() -> Result<Self, RenderError> {
        let connect = |backends| {
            let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
            let instance = adapters::new_instance(backends, descriptor);
            FIRST_INSTANCE.get_or_init(|| instance.clone());
            Ok((instance, ()))
        };
        adapters::open_best(connect, |adapter, ()| Self::on_adapter(adapter))
    }

    fn on_adapter(adapter: &wgpu::Adapter) -> Result<Self, RenderError> {
        let gpu = Gpu::open(adapter)?;
        let texture = target_texture(&gpu, [1, 1]);
        let renderer = Renderer::new(&gpu, texture.format());
        gpu.check()?;
        Ok(Self { gpu, renderer, texture })
    }

    pub fn adapter_name(&self) -> String {
        self.gpu.adapter_name()
    }

    /// Draws a frame as a window would, and waits until it is done.
    pub fn draw(&mut self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<FrameStats, RenderError> {
        let view = self.view(size)?;
        let stats = self.renderer.draw(&view, drawings, false);
        self.gpu.wait().map(|()| stats)
    }

    /// Draws a frame as if every scale in it had come to rest, and reads it back.
    pub fn capture(&mut self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<Picture, RenderError> {
        let view = self.view(size)?;
        self.renderer.draw(&view, drawings, true);
        self.read_back()
    }

    fn view(&mut self, size: [u32; 2]) -> Result<wgpu::TextureView, RenderError> {
        self.gpu.check_size(size)?;
        if size != [self.texture.width(), self.texture.height()] {
            self.texture = target_texture(&self.gpu, size);
        }
        Ok(self.texture.create_view(&Default::default()))
    }

    pub(crate) fn read_back(&self) -> Result<Picture, RenderError> {
        let wgpu::Extent3d { width, height, .. } = self.texture.size();
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.buffer(u64::from(stride) * u64::from(height), wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.texture.size(),
        );
        self.gpu.queue.submit([encoder.finish()]);
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.gpu.wait()?;
        let rows = buffer.get_mapped_range(..).map_err(RenderError::driver)?;
        let rows: Vec<&[u8]> = rows.chunks(stride as usize).map(|row| &row[..width as usize * 4]).collect();
        Ok(Picture { width, height, rgba: rows.concat() })
    }
}

fn target_texture(gpu: &Gpu, size: [u32; 2]) -> wgpu::Texture {
    gpu.texture(size, RGBA, wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC)
}
