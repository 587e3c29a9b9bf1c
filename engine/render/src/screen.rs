//! Draws to a window.

mod docked;

use std::sync::Arc;

use coinop_draw::{DrawList, Fonts, Images};
use wgpu::{CurrentSurfaceTexture, TextureFormat, rwh};

pub use self::docked::{Dock, Panels};
use crate::{
    FrameStats, RenderError,
    gpu::{self, Gpu},
    renderer::Renderer,
};

type MakeSurface = Box<dyn Fn() -> Result<wgpu::Surface<'static>, wgpu::CreateSurfaceError> + Send>;

/// A window's surface, made on the main thread and then sent to the one that draws.
pub struct Target {
    surface: wgpu::Surface<'static>,
    adapter: wgpu::Adapter,
    make_surface: MakeSurface,
}

impl Target {
    /// Call this on the main thread: some platforms give a window's handle to no other.
    pub fn for_window<W>(window: Arc<W>) -> Result<Self, RenderError>
    where
        W: rwh::HasWindowHandle + rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
    {
        gpu::with_best_backend(|backends| {
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
            let surface = instance.create_surface(window.clone()).map_err(|error| error.to_string())?;
            let adapter = gpu::adapter(&instance, Some(&surface))?;
            let window = window.clone();
            let make_surface = Box::new(move || instance.create_surface(window.clone()));
            Ok(Self { surface, adapter, make_surface })
        })
    }
}

pub struct Screen {
    target: Target,
    gpu: Gpu,
    renderer: Renderer,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
}

impl Screen {
    pub fn new(target: Target, vsync: bool) -> Result<Self, RenderError> {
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
    pub fn draw(
        &mut self,
        size: [u32; 2],
        list: &DrawList,
        images: &Images,
        fonts: &mut Fonts,
    ) -> Result<FrameStats, RenderError> {
        if size.contains(&0) {
            return Ok(FrameStats::default());
        }
        self.gpu.check_size(size)?;
        let Some(output) = self.acquire(size)? else {
            return Ok(FrameStats::default());
        };
        let format = Some(self.config.format.remove_srgb_suffix());
        let view = output.texture.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
        let stats = self.renderer.draw(&view, size, list, images, fonts, false);
        self.gpu.queue.present(output);
        self.gpu.check().map(|()| stats)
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
