//! Draws a game among egui's panels. The game goes to a texture, which the panels show as an image.

use coinop_draw::{DrawList, Fonts, Images};
use egui::{ClippedPrimitive, TextureId, TexturesDelta};
use egui_wgpu::{RendererOptions, ScreenDescriptor};

use super::Screen;
use crate::RenderError;

/// One frame of egui. Sizes are in physical pixels.
pub struct Panels {
    pub primitives: Vec<ClippedPrimitive>,
    pub textures: TexturesDelta,
    pub pixels_per_point: f32,
    pub window_size: [u32; 2],
    pub game_size: [u32; 2],
}

/// The textures of one egui context, on one screen.
pub struct Dock {
    painter: egui_wgpu::Renderer,
    game: wgpu::TextureView,
    game_id: TextureId,
}

impl Dock {
    pub fn new(screen: &Screen) -> Self {
        let (device, format) = (&screen.gpu.device, screen.config.format.remove_srgb_suffix());
        let options = RendererOptions { dithering: false, ..RendererOptions::default() };
        let mut painter = egui_wgpu::Renderer::new(device, format, options);
        let game = game_texture(screen, [1, 1]);
        let game_id = painter.register_native_texture(device, &game, wgpu::FilterMode::Nearest);
        Self { painter, game, game_id }
    }

    /// The image that holds the game.
    pub fn game(&self) -> TextureId {
        self.game_id
    }

    /// As [`Screen::draw`].
    pub fn draw(
        &mut self,
        screen: &mut Screen,
        mut panels: Panels,
        list: &DrawList,
        images: &Images,
        fonts: &mut Fonts,
    ) -> Result<(), RenderError> {
        let gpu = screen.gpu.clone();
        // egui sends each change once, so it is applied even to a frame that cannot be shown.
        for (id, changes) in panels.textures.set.drain() {
            changes
                .iter()
                .for_each(|change| self.painter.update_texture(&gpu.device, &gpu.queue, id, change));
        }
        let shown = self.show(screen, &panels, list, images, fonts);
        panels.textures.free.drain().for_each(|id| self.painter.free_texture(&id));
        shown.and_then(|()| gpu.check())
    }

    fn show(
        &mut self,
        screen: &mut Screen,
        panels: &Panels,
        list: &DrawList,
        images: &Images,
        fonts: &mut Fonts,
    ) -> Result<(), RenderError> {
        let (gpu, size) = (screen.gpu.clone(), panels.window_size);
        if size.contains(&0) {
            return Ok(());
        }
        gpu.check_size(size)?;
        let Some(output) = screen.acquire(size)? else { return Ok(()) };

        let game_size = [0, 1].map(|axis| panels.game_size[axis].clamp(1, size[axis]));
        if game_size != [self.game.texture().width(), self.game.texture().height()] {
            self.game = game_texture(screen, game_size);
            let filter = wgpu::FilterMode::Nearest;
            self.painter.update_egui_texture_from_wgpu_texture(&gpu.device, &self.game, filter, self.game_id);
        }
        screen.renderer.draw(&self.game, game_size, list, images, fonts, false);

        let format = Some(screen.config.format.remove_srgb_suffix());
        let view = output.texture.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
        let target = ScreenDescriptor { size_in_pixels: size, pixels_per_point: panels.pixels_per_point };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.painter.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &panels.primitives, &target);
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        self.painter.render(&mut pass.forget_lifetime(), &panels.primitives, &target);
        gpu.queue.submit([encoder.finish()]);
        gpu.queue.present(output);
        Ok(())
    }
}

fn game_texture(screen: &Screen, [width, height]: [u32; 2]) -> wgpu::TextureView {
    let texture = screen.gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: screen.config.format.remove_srgb_suffix(),
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}
