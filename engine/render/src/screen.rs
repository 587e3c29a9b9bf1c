//! Draws to a window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};

use coinop_draw::Drawing;
use wgpu::{CurrentSurfaceTexture, PresentMode, TextureFormat, rwh};

use crate::{FrameStats, RenderError, adapters, gpu::Gpu, renderer::Renderer};

/// What keeps frames in step with the display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pacing {
    /// [`Screen::acquire`] waits for it.
    Vsync,
    /// The caller waits until the compositor wants a frame. Presenting must then never wait, because a compositor
    /// takes no frames from a window that it does not show.
    Compositor,
    /// Nothing does, for measuring.
    Unpaced,
}

/// After a [`RenderError::Driver`] it is of no more use. Drop it, and open another.
pub struct Screen {
    /// The window's next image.
    image: Option<wgpu::SurfaceTexture>,
    renderer: Renderer,
    gpu: Gpu,
    /// It is dropped after the queue, whose unfinished work may hold one of its images.
    surface: Arc<wgpu::Surface<'static>>,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
}

impl Screen {
    /// Call this on the main thread: some platforms give a window's handle to no other. Any thread may then draw.
    pub fn open<W>(window: &Arc<W>, pacing: Pacing) -> Result<Self, RenderError>
    where
        W: rwh::HasWindowHandle + rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
    {
        let connect = |backends| {
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
            let instance = adapters::new_instance(backends, descriptor);
            let surface = instance.create_surface(window.clone()).map_err(RenderError::no_adapter)?;
            Ok((instance, Arc::new(surface)))
        };
        adapters::open_best(connect, |adapter, surface| Self::on_adapter(adapter, surface, pacing))
    }

    fn on_adapter(
        adapter: &wgpu::Adapter,
        surface: Arc<wgpu::Surface<'static>>,
        pacing: Pacing,
    ) -> Result<Self, RenderError> {
        let config = configuration(adapter, &surface, pacing)
            .ok_or_else(|| RenderError::no_adapter("the adapter cannot draw to this window"))?;
        let gpu = Gpu::open(adapter)?;
        let mut renderer = Renderer::new(&gpu, config.format.remove_srgb_suffix());
        if pacing != Pacing::Unpaced {
            renderer.compile_ahead();
        }
        gpu.check()?;
        Ok(Self { image: None, renderer, surface, gpu, config, configured: false })
    }

    /// Waits until the window has an image for the next frame, and says whether it has. Reading the clock only after
    /// this keeps the picture close to the present.
    pub fn acquire(&mut self, size: [u32; 2]) -> Result<bool, RenderError> {
        if size.contains(&0) {
            return Ok(false);
        }
        self.gpu.check_size(size)?;
        if size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.release_image();
            self.configured = false;
        }
        if self.image.is_none() {
            self.image = self.next_image()?;
        }
        self.gpu.check()?;
        Ok(self.image.is_some())
    }

    /// Draws and presents one frame; `size` is the window's, in physical pixels. While the window cannot be
    /// drawn to (it is minimised, say) this returns empty statistics without waiting for the display.
    pub fn draw(&mut self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<FrameStats, RenderError> {
        self.present(size, |renderer, window| Ok(renderer.draw(window, drawings, false)))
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
        let gpu = self.gpu.clone();
        self.present(size, |renderer, window| {
            let stats = renderer.draw(texture, drawings, false);
            gpu.check()?;
            fill_window(window);
            Ok(stats)
        })
    }

    /// One that a frame can be drawn to, and that a shader can read.
    pub fn create_texture(&self, size: [u32; 2]) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        self.gpu.texture(size, self.format(), usage).create_view(&Default::default())
    }

    pub fn adapter_name(&self) -> String {
        self.gpu.adapter_name()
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
        draw: impl FnOnce(&mut Renderer, &wgpu::TextureView) -> Result<FrameStats, RenderError>,
    ) -> Result<FrameStats, RenderError> {
        if !self.acquire(size)? {
            return Ok(FrameStats::default());
        }
        let image = self.image.as_ref().expect("one has just been acquired");
        let descriptor = wgpu::TextureViewDescriptor { format: Some(self.format()), ..Default::default() };
        let stats = draw(&mut self.renderer, &image.texture.create_view(&descriptor))?;
        // A device that has been lost would take the image and never let it go.
        self.gpu.check()?;
        if let Some(image) = self.image.take() {
            self.gpu.queue.present(image);
        }
        self.gpu.check()?;
        Ok(stats)
    }

    /// Once its device is lost, wgpu neither presents nor discards an image, and then panics when the surface is
    /// dropped with it. It does let go of one that is dropped during unwinding, which this does without a panic.
    fn release_image(&mut self) {
        if let Some(image) = self.image.take() {
            let _ = panic::catch_unwind(AssertUnwindSafe(move || {
                let _dropped = image;
                panic::resume_unwind(Box::new(()))
            }));
        }
    }

    fn next_image(&mut self) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
        for _ in 0..2 {
            if !self.configured {
                self.surface.configure(&self.gpu.device, &self.config);
                self.gpu.check()?;
                self.configured = true;
            }
            match self.surface.get_current_texture() {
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
                    self.gpu.check()?;
                    return Err(RenderError::driver("the window's surface was lost"));
                }
            }
        }
        Ok(None)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.release_image();
    }
}

/// With no size yet. None if the adapter cannot draw to this surface.
fn configuration(
    adapter: &wgpu::Adapter,
    surface: &wgpu::Surface,
    pacing: Pacing,
) -> Option<wgpu::SurfaceConfiguration> {
    let mut config = surface.get_default_config(adapter, 0, 0)?;
    let offered = surface.get_capabilities(adapter);
    let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
    config.format =
        offered.formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
    if config.format.is_srgb() {
        config.view_formats = vec![config.format.remove_srgb_suffix()];
    }
    config.present_mode = match pacing {
        Pacing::Compositor if offered.present_modes.contains(&PresentMode::Mailbox) => PresentMode::Mailbox,
        Pacing::Compositor | Pacing::Vsync => PresentMode::AutoVsync,
        Pacing::Unpaced => PresentMode::AutoNoVsync,
    };
    if pacing != Pacing::Unpaced {
        // Each frame that waits in a queue puts the picture one refresh behind the clock that judges presses.
        config.desired_maximum_frame_latency = 1;
    }
    Some(config)
}
