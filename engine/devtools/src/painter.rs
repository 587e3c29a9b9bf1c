//! Draws the game to a texture, and then the panels, which show that texture as an image.

use coinop_draw::Drawing;
use coinop_render::{FrameStats, RenderError, Screen};
use egui::{ClippedPrimitive, TextureId, TexturesDelta};
use egui_wgpu::{RendererOptions, ScreenDescriptor};

/// The image that holds the game. egui's renderer gives this id to the first texture that is registered with it.
pub(crate) const GAME_TEXTURE: TextureId = TextureId::User(0);
const FILTER: wgpu::FilterMode = wgpu::FilterMode::Nearest;

/// One frame of the panels.
pub struct OverlayFrame {
    pub(crate) primitives: Vec<ClippedPrimitive>,
    pub(crate) textures: TexturesDelta,
    pub(crate) pixels_per_point: f32,
    /// In physical pixels.
    pub(crate) game_size: [u32; 2],
}

/// Holds the textures of one overlay, on one screen. It must be given every frame that the overlay makes.
pub struct OverlayPainter {
    renderer: egui_wgpu::Renderer,
    game: wgpu::TextureView,
}

impl OverlayPainter {
    pub fn new(screen: &Screen) -> Self {
        let options = RendererOptions { dithering: false, ..RendererOptions::default() };
        let mut renderer = egui_wgpu::Renderer::new(screen.device(), screen.format(), options);
        let game = screen.create_texture([1, 1]);
        let id = renderer.register_native_texture(screen.device(), &game, FILTER);
        assert_eq!(id, GAME_TEXTURE);
        Self { renderer, game }
    }

    /// As [`Screen::draw`], with the game's drawings among the panels.
    pub fn paint(
        &mut self,
        screen: &mut Screen,
        size: [u32; 2],
        mut panels: OverlayFrame,
        game: &mut [Drawing],
    ) -> Result<FrameStats, RenderError> {
        let device = screen.device().clone();
        let queue = screen.queue().clone();
        // egui sends each change once, so it is applied even to a frame that cannot be shown.
        for (id, changes) in panels.textures.set.drain() {
            for change in &changes {
                self.renderer.update_texture(&device, &queue, id, change);
            }
        }
        self.resize_game(screen, [0, 1].map(|axis| panels.game_size[axis].min(size[axis]).max(1)));
        let target = ScreenDescriptor { size_in_pixels: size, pixels_per_point: panels.pixels_per_point };
        let drawn = screen.draw_through(size, game, &self.game, |window| {
            let mut encoder = device.create_command_encoder(&Default::default());
            self.renderer.update_buffers(&device, &queue, &mut encoder, &panels.primitives, &target);
            self.renderer.render(&mut begin_pass(&mut encoder, window), &panels.primitives, &target);
            queue.submit([encoder.finish()]);
        });
        for id in panels.textures.free.drain() {
            self.renderer.free_texture(&id);
        }
        drawn
    }

    fn resize_game(&mut self, screen: &Screen, size: [u32; 2]) {
        if size != [self.game.texture().width(), self.game.texture().height()] {
            self.game = screen.create_texture(size);
            self.renderer.update_egui_texture_from_wgpu_texture(
                screen.device(),
                &self.game,
                FILTER,
                GAME_TEXTURE,
            );
        }
    }
}

fn begin_pass(encoder: &mut wgpu::CommandEncoder, window: &wgpu::TextureView) -> wgpu::RenderPass<'static> {
    let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: window,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                store: wgpu::StoreOp::Store,
            },
        })],
        ..Default::default()
    });
    pass.forget_lifetime()
}
