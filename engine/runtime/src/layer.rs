//! What each layer of the runtime's stack can do, and what it is given to do that with.

use std::{any::Any, time::Duration};

use coinop_platform::Clock;
use coinop_sim::{InputEvent, Presentation};
use coinop_timeline::Micros;
use coinop_ui::WidgetInfo;

use crate::{Frame, Game, Interface};

/// Something on the screen that may take input. Input goes from the top layer down, and drawing from the bottom up.
pub trait Layer: Any {
    /// How it stands to the layers below it at this moment.
    fn mode(&self, game: &Game) -> Mode;

    /// A layer that passes an event on may change it first. `time` is when it happened.
    fn input(&mut self, time: Micros, event: &mut InputEvent, context: &mut LayerContext) -> Routing;

    /// Called once a frame, before drawing.
    fn update(&mut self, _context: &mut LayerContext) {}

    /// `dt` is the real seconds since the last frame.
    fn draw(&mut self, frame: &mut Frame, dt: f32, context: &mut LayerContext);

    /// The widgets that show, while it is the top layer that is not passive.
    fn widgets(&mut self, _context: &mut LayerContext) -> Vec<WidgetInfo> {
        Vec::new()
    }

    /// Whether a text field of its own has the keyboard.
    fn is_typing(&self, _game: &Game) -> bool {
        false
    }

    /// Changes the music, the volumes or the pointer that the layers below have asked for.
    fn present(&self, _presentation: &mut Presentation, _game: &Game) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The layers below go on as if it were not there.
    Passive,
    /// The player is dealing with it. The layers below show through.
    Modal,
    /// The same, and the layers below are not drawn.
    Opaque,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routing {
    Taken,
    PassedOn,
}

pub struct LayerContext<'a> {
    pub game: &'a mut Game,
    pub interface: &'a mut Interface,
    pub clock: &'a dyn Clock,
    /// False while a replay's picture shows in place of the game's.
    pub shows_game: bool,
    /// A layer sets this to end the game.
    pub quit: &'a mut bool,
}

/// Says whether `duration` has gone by since this call, for work that is done a share at a time.
pub fn time_limit(clock: &dyn Clock, duration: Duration) -> impl Fn() -> bool + use<'_> {
    let deadline = clock.now() + duration;
    move || clock.now() >= deadline
}
