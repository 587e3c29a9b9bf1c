//! The window of a message box, on X11 and Wayland.

use std::{num::NonZeroU32, rc::Rc};

use softbuffer::{Context, SoftBufferError, Surface};
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::{ElementState, KeyEvent, WindowEvent},
    event_loop::ActiveEventLoop,
    keyboard::{Key, NamedKey},
    window::{Window, WindowId},
};

use super::picture::MessagePicture;
use crate::{WindowError, window::connect};

struct MessageBox {
    title: String,
    picture: MessagePicture,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    /// In the desktop's units.
    pointer: [f32; 2],
    outcome: Result<(), WindowError>,
}

pub(super) fn show(title: &str, text: &str) -> Result<(), WindowError> {
    let picture = MessagePicture::new(title, text);
    let mut message =
        MessageBox { title: title.into(), picture, surface: None, pointer: [0.0; 2], outcome: Ok(()) };
    connect::<()>()?.run_app(&mut message)?;
    message.outcome
}

impl MessageBox {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let size = LogicalSize::<f32>::from(self.picture.size());
        let attributes = Window::default_attributes().with_title(&self.title).with_inner_size(size);
        let window = Rc::new(event_loop.create_window(attributes.with_resizable(false))?);
        self.surface = Some(Surface::new(&Context::new(window.clone())?, window)?);
        Ok(())
    }

    fn draw(&mut self) -> Result<(), SoftBufferError> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        let scale = surface.window().scale_factor() as f32;
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let mut pixels = surface.buffer_mut()?;
        self.picture.draw(&mut pixels, size.width as usize, scale);
        pixels.present()
    }

    fn end_on_error(&mut self, outcome: Result<(), WindowError>, event_loop: &ActiveEventLoop) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for MessageBox {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.end_on_error(opened, event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => {
                let drawn = self.draw().map_err(WindowError::from);
                self.end_on_error(drawn, event_loop);
            }
            WindowEvent::CursorMoved { position, .. } => {
                let scale = self.surface.as_ref().map_or(1.0, |surface| surface.window().scale_factor());
                self.pointer = position.to_logical::<f32>(scale).into();
            }
            WindowEvent::MouseInput { state: ElementState::Released, .. }
                if self.picture.is_on_button(self.pointer) =>
            {
                event_loop.exit()
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if closes(&event) => {
                event_loop.exit()
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            _ => {}
        }
    }
}

/// Not Space, nor a key that repeats: the player may still be playing the game that has just stopped.
fn closes(key: &KeyEvent) -> bool {
    key.state.is_pressed()
        && !key.repeat
        && matches!(key.logical_key, Key::Named(NamedKey::Enter | NamedKey::Escape))
}
