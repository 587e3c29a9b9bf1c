//! The two things that the main loop can run: a game being played, and a recording of one.

mod game;
mod replay;

use std::{path::PathBuf, sync::Arc};

use coinop_draw::Drawing;
use coinop_render::{RenderError, Screen};
use coinop_runtime::Frame;
use coinop_sim::{InputEvent, Language, Presentation, Program, Sound};
use coinop_timeline::Micros;

pub use self::{game::GameFrontend, replay::ReplayFrontend};
use crate::Window;

/// Why the main loop has stopped running a frontend.
pub enum Exit {
    /// The window was closed, or the program was told to end.
    Closed,
    Quit,
    /// The launcher has asked for the game with this id.
    Launch(String),
}

pub struct FrontendOutput {
    pub sounds: Vec<Sound>,
    pub exit: Option<Exit>,
}

pub trait Frontend {
    /// None while a game cannot start.
    fn program(&self) -> Option<Arc<Program>>;

    /// That of the window's title. None for the game's own words.
    fn language(&self) -> Option<Language> {
        None
    }

    fn now(&self) -> Micros;

    /// The share of real time that passes in it.
    fn speed(&self) -> f64 {
        1.0
    }

    /// Whether a stall only drops its time, and does not count as a loss of focus.
    fn excuses_stalls(&mut self) -> bool {
        false
    }

    /// Called before each frame's input. `shown` is the frame that the player was looking at.
    fn note_window(&mut self, _window: &Window, _shown: &Frame) {}

    fn send_at(&mut self, time: Micros, event: InputEvent);

    fn advance_to(&mut self, time: Micros);

    fn restart(&mut self);

    fn open_mods(&mut self) {}

    /// A file has been dropped on the window.
    fn offer_file(&mut self, _file: PathBuf) {}

    /// Called once a frame, and now and then while the window is hidden and no tick runs.
    fn update(&mut self, is_hidden: bool);

    fn take_output(&mut self) -> FrontendOutput;

    fn presentation(&self) -> Presentation;

    /// How each pad that shakes is to shake now.
    fn rumble(&self) -> Vec<coinop_sim::Rumble> {
        Vec::new()
    }

    /// Whether a text field has the keyboard.
    fn is_typing(&self) -> bool {
        false
    }

    /// `dt` is the real seconds since the last frame.
    fn draw(&mut self, frame: &mut Frame, dt: f32);

    /// Lends the frame that was last drawn, with its art.
    fn with_drawings<T>(&mut self, frame: &Frame, work: impl FnOnce(&mut [Drawing]) -> T) -> T;

    /// Presents the frame that was last drawn. `size` is the window's.
    fn paint(&mut self, frame: &Frame, screen: &mut Screen, size: [u32; 2]) -> Result<(), RenderError>;

    /// The screen has failed, and the next frame is painted on another.
    fn forget_screen(&mut self) {}
}
