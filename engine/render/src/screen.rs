//! Draws to a window.

use std::sync::Arc;

use coinop_draw::Drawing;
use wgpu::{CurrentSurfaceTexture, TextureFormat, rwh};

use crate::{
    FrameStats, RenderError,
    gpu::{self, Gpu},
    renderer::Renderer,
};

type MakeSurface = Box<dyn Fn() -> Result<wgpu::Surface<'static>, wgpu::CreateSurfaceError> + Send>;

/// A window's surface, made on the main thread and then sent to the one that draws.
pub struct WindowSurface {
    surface: wgpu::Surface<'static>,
    adapter: wgpu::Adapter,
    make_surface: MakeSurface,
}

impl WindowSurface {
    /// Call this on the main thread: some platforms give a window's handle to no other.
    pub fn for_window<W>(window: Arc<W>) -> Result<Self, RenderError>
    where
        W: rwh::HasWindowHandle + rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
    {
        gpu::with_best_backend(|backends| {
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
            let surface = instance.create_surface(window.clone()).map_err(RenderError::no_adapter)?;
            let adapter = gpu::adapter(&instance, Some(&surface))?;
            let window = window.clone();
            let make_surface = Box::new(move || instance.create_surface(window.clone()));
            Ok(Self { surface, adapter, make_surface })
        })
    }
}

pub struct Screen {
    target: WindowSurface,
    gpu: Gpu,
    renderer: Renderer,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
}

impl Screen {
    pub fn new(target: WindowSurface, vsync: bool) -> Result<Self, RenderError> {
        let gpu = Gpu::open(&target.adapter)?;
        let mut config = target
            .surface
            .get_default_config(&target.adapter, 1, 1)
            .ok_or_else(|| RenderError::NoAdapter("the adapter cannot draw to this window".into()))?;
        let offered = target.surface.get_capabilities(&target.adapter);
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
        config.format =
            offered.formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
        let format = config.format.remove_srgb_suffix();
        if format != config.format {
            config.view_formats = vec![format];
        }
        config.present_mode =
            if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        let renderer = Renderer::new(&gpu, format);
        gpu.check()?;
        Ok(Self { target, gpu, renderer, config, configured: false })
    }

    /// Draws and presents one frame; `size` is the window's, in physical pixels. While the window cannot be
    /// drawn to (it is minimised, say) this returns empty statistics without waiting for the display.
    pub fn draw(&mut self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<FrameStats, RenderError> {
        self.present(size, |renderer, window| renderer.draw(window, drawings, false))
    }

    /// The same, but the frame goes to a [texture](Self::create_texture), and then `fill_window` submits a pass of
    /// its own to the window. It is not called while the window cannot be drawn to.
    pub fn draw_through(
        &mut self,
        size: [u32; 2],
        drawings: &mut [Drawing],
        texture: &wgpu::TextureView,
        fill_window: impl FnOnce(&wgpu::TextureView),
    ) -> Result<FrameStats, RenderError> {
        self.present(size, |renderer, window| {
            let stats = renderer.draw(texture, drawings, false);
            fill_window(window);
            stats
        })
    }

    /// One that a frame can be drawn to, and that a shader can read.
    pub fn create_texture(&self, size: [u32; 2]) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        self.gpu.texture(size, self.format(), usage).create_view(&Default::default())
    }

    pub fn device(&self) -> &wgpu::Device {
        &self.gpu.device
    }

    pub fn queue(&self) -> &wgpu::Queue {
        &self.gpu.queue
    }

    /// Of the window, as a pass sees it.
    pub fn format(&self) -> TextureFormat {
        self.config.format.remove_srgb_suffix()
    }

    fn present(
        &mut self,
        size: [u32; 2],
        draw: impl FnOnce(&mut Renderer, &wgpu::TextureView) -> FrameStats,
    ) -> Result<FrameStats, RenderError> {
        if size.contains(&0) {
            return Ok(FrameStats::default());
        }
        self.gpu.check_size(size)?;
        let Some(output) = self.acquire(size)? else {
            return Ok(FrameStats::default());
        };
        let descriptor = wgpu::TextureViewDescriptor { format: Some(self.format()), ..Default::default() };
        let stats = draw(&mut self.renderer, &output.texture.create_view(&descriptor));
        self.gpu.queue.present(output);
        self.gpu.check()?;
        Ok(stats)
    }

    fn acquire(&mut self, size: [u32; 2]) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
        self.configured &= size == [self.config.width, self.config.height];
        for _ in 0..2 {
            if !self.configured {
                [self.config.width, self.config.height] = size;
                self.target.surface.configure(&self.gpu.device, &self.config);
                self.gpu.check()?;
                self.configured = true;
            }
            match self.target.surface.get_current_texture() {
                CurrentSurfaceTexture::Success(output) => return Ok(Some(output)),
                CurrentSurfaceTexture::Suboptimal(output) => {
                    self.configured = false;
                    return Ok(Some(output));
                }
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => {
                    self.configured = false
                }
                CurrentSurfaceTexture::Lost => {
                    // Where this thread may not make a surface, configuring the old one is the next best.
                    if let Ok(surface) = (self.target.make_surface)() {
                        self.target.surface = surface;
                    }
                    self.configured = false;
                }
            }
        }
        self.gpu.check().map(|()| None)
    }
}
