//! The stack of layers. This is the one place that knows which is on top.

pub(crate) mod dialogs;
mod game;
mod notices;
mod problems;
mod viewer;

use std::{any::Any, mem, sync::Arc};

use coinop_draw::{DrawList, Drawing, Fonts, Images};
use coinop_platform::Clock;
use coinop_sim::{Input, InputEvent, Presentation};
use coinop_timeline::Micros;
use coinop_ui::WidgetInfo;

pub use self::viewer::ViewerState;
use self::{dialogs::DialogLayer, game::GameLayer, notices::NoticeLayer, problems::ProblemLayer};
pub(crate) use self::{
    notices::{Share, Shares},
    viewer::ReplayViewer,
};
use crate::{Frame, Game, Interface, Layer, LayerContext, Mode, Routing, game::GameChange};

pub(crate) struct LayerStack {
    layers: Layers,
    interface: Interface,
    clock: Arc<dyn Clock>,
    /// How long the replay viewer or a dialog has covered the game.
    covered_for: Micros,
    wants_to_quit: bool,
}

/// From the bottom up.
struct Layers {
    game: GameLayer,
    problems: ProblemLayer,
    viewer: Option<ReplayViewer>,
    dialogs: DialogLayer,
    notices: NoticeLayer,
    /// What the front end has added, such as the developer's overlay.
    top: Option<Box<dyn Layer>>,
}

impl Layers {
    fn bottom_up(&self) -> impl DoubleEndedIterator<Item = &dyn Layer> {
        let viewer = self.viewer.as_ref().map(|viewer| viewer as &dyn Layer);
        let all: [Option<&dyn Layer>; _] = [
            Some(&self.game),
            Some(&self.problems),
            viewer,
            Some(&self.dialogs),
            Some(&self.notices),
            self.top.as_deref(),
        ];
        all.into_iter().flatten()
    }

    fn bottom_up_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut dyn Layer> {
        let viewer = self.viewer.as_mut().map(|viewer| viewer as &mut dyn Layer);
        let all: [Option<&mut dyn Layer>; _] = [
            Some(&mut self.game),
            Some(&mut self.problems),
            viewer,
            Some(&mut self.dialogs),
            Some(&mut self.notices),
            self.top.as_deref_mut(),
        ];
        all.into_iter().flatten()
    }

    /// The index of the top layer whose mode is one of these.
    fn topmost(&self, modes: &[Mode], game: &Game) -> usize {
        let found = self.bottom_up().enumerate().filter(|(_, layer)| modes.contains(&layer.mode(game)));
        found.last().map_or(0, |(index, _)| index)
    }

    /// The index of the layer that the player is dealing with.
    fn active(&self, game: &Game) -> usize {
        self.topmost(&[Mode::Modal, Mode::Opaque], game)
    }

    /// The index of the layer whose text field has the keyboard.
    fn typing(&self, game: &Game) -> Option<usize> {
        let reached = self.bottom_up().enumerate().skip(self.active(game));
        reached.filter(|(_, layer)| layer.is_typing(game)).last().map(|(index, _)| index)
    }

    /// The index of the lowest layer that is drawn.
    fn lowest_shown(&self, game: &Game) -> usize {
        self.topmost(&[Mode::Opaque], game)
    }
}

impl LayerStack {
    pub(crate) fn new(clock: Arc<dyn Clock>) -> Self {
        let layers = Layers {
            game: GameLayer::default(),
            problems: ProblemLayer::new(),
            viewer: None,
            dialogs: DialogLayer::default(),
            notices: NoticeLayer::new(),
            top: None,
        };
        Self { layers, interface: Interface::new(), clock, covered_for: Micros::ZERO, wants_to_quit: false }
    }

    pub(crate) fn interface(&mut self) -> &mut Interface {
        &mut self.interface
    }

    pub(crate) fn dialogs(&mut self) -> &mut DialogLayer {
        &mut self.layers.dialogs
    }

    pub(crate) fn viewer(&mut self) -> Option<&mut ReplayViewer> {
        self.layers.viewer.as_mut()
    }

    pub(crate) fn show_replay(&mut self, viewer: ReplayViewer) {
        self.layers.viewer = Some(viewer);
    }

    pub(crate) fn notify(&mut self, text: String) {
        self.layers.notices.add(text);
    }

    pub(crate) fn shares(&mut self) -> &mut Shares {
        self.layers.notices.shares()
    }

    pub(crate) fn notices(&self, game: &Game) -> Vec<String> {
        self.layers.notices.texts(game, &self.interface)
    }

    pub(crate) fn set_top_layer(&mut self, top: Box<dyn Layer>) {
        self.layers.top = Some(top);
    }

    pub(crate) fn top_layer<L: Layer>(&mut self) -> Option<&mut L> {
        let top: &mut dyn Any = self.layers.top.as_deref_mut()?;
        top.downcast_mut()
    }

    /// Whether the game waits for the replay viewer or a dialog.
    pub(crate) fn covers_game(&self) -> bool {
        self.layers.viewer.is_some() || self.layers.dialogs.is_open()
    }

    pub(crate) fn covered_for(&self) -> Micros {
        self.covered_for
    }

    /// Closes the replay viewer and every dialog.
    pub(crate) fn uncover_game(&mut self) {
        self.layers.viewer = None;
        self.layers.dialogs.dismiss_all();
        self.covered_for = Micros::ZERO;
    }

    pub(crate) fn quit(&mut self) {
        self.wants_to_quit = true;
    }

    pub(crate) fn take_quit(&mut self) -> bool {
        mem::take(&mut self.wants_to_quit)
    }

    pub(crate) fn note_change(&mut self, change: GameChange) {
        self.layers.game.note_change(change);
        if change != GameChange::Altered {
            self.uncover_game();
        }
    }

    /// Call it after anything that may have opened or closed a layer.
    pub(crate) fn settle(&mut self, game: &mut Game) {
        self.layers.viewer.take_if(|viewer| viewer.is_dismissed());
        if self.covers_game() {
            self.layers.game.let_go(game);
        } else {
            self.covered_for = Micros::ZERO;
        }
        if let Some(program) = game.interface_program() {
            self.interface.use_program(program, game.language().as_ref());
        }
        // A replay that was dropped on the window may be of another game.
        let replayed = self.layers.viewer.as_ref().map(|viewer| viewer.program().size());
        self.interface.set_screen(replayed.unwrap_or_else(|| game.size()));
    }

    pub(crate) fn age_notices(&mut self, time: Micros) {
        self.layers.notices.pass_time(time);
    }

    /// Lets time go by while the game is covered.
    pub(crate) fn wait(&mut self, time: Micros) {
        self.covered_for += time;
        if let Some(viewer) = &mut self.layers.viewer
            && !self.layers.dialogs.is_open()
        {
            viewer.pass_time(time, &mut self.interface);
        }
    }

    pub(crate) fn input(&mut self, time: Micros, mut event: InputEvent, game: &mut Game) {
        let (layers, mut context) = self.split(game);
        // The game must know which pads are there, whatever covers it.
        let is_for_game = matches!(event.input, Input::Unplug | Input::Plug);
        let above_game = if is_for_game { 0 } else { layers.bottom_up().count() - 1 };
        let takes = |layer: &mut dyn Layer| layer.input(time, &mut event, &mut context) == Routing::Taken;
        if layers.bottom_up_mut().rev().take(above_game).any(takes) {
            layers.game.withhold(&event);
        } else {
            layers.game.input(time, &mut event, &mut context);
        }
    }

    pub(crate) fn update(&mut self, game: &mut Game) {
        let (layers, mut context) = self.split(game);
        for layer in layers.bottom_up_mut() {
            layer.update(&mut context);
        }
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame, dt: f32, game: &mut Game) {
        frame.widgets.clear();
        frame.caret = None;
        let lowest = self.layers.lowest_shown(game);
        let typing = self.layers.typing(game);
        let (layers, mut context) = self.split(game);
        for (index, layer) in layers.bottom_up_mut().enumerate().skip(lowest) {
            if typing == Some(index) {
                frame.with_keyboard(|frame| layer.draw(frame, dt, &mut context));
            } else {
                layer.draw(frame, dt, &mut context);
            }
        }
        frame.finish();
    }

    /// The game's picture with no notice, pointer or layer over it, and the art that it names.
    pub(crate) fn with_game_picture<T>(
        &mut self,
        game: &mut Game,
        work: impl FnOnce(DrawList, &Images, &mut Fonts) -> T,
    ) -> Option<T> {
        let mut list = DrawList::default();
        game.with_timeline(|timeline| {
            let ahead = timeline.since_last_tick().seconds();
            // A fault is on the timeline by now, and the list holds what was drawn before it.
            let _ = timeline.inspect(|sim| sim.draw_scenes(&mut list, ahead));
        });
        Some(game.sim_mut()?.with_art(|images, fonts| work(list, images, fonts)))
    }

    /// Lends a frame that [`Self::draw`] has filled, with its art.
    pub(crate) fn with_drawings<T>(
        &mut self,
        frame: &Frame,
        game: &mut Game,
        work: impl FnOnce(&mut [Drawing]) -> T,
    ) -> T {
        let interface = &mut self.interface;
        if let Some(viewer) = &mut self.layers.viewer {
            return viewer.with_art(|images, fonts| frame.with_drawings(images, fonts, interface, work));
        }
        match game.sim_mut() {
            Some(sim) => sim.with_art(|images, fonts| frame.with_drawings(images, fonts, interface, work)),
            // A game that has not started has only a background, which names no art.
            None => work(&mut [interface.drawing(&frame.widgets)]),
        }
    }

    /// Those of the layer that the player is dealing with.
    pub(crate) fn widgets(&mut self, game: &mut Game) -> Vec<WidgetInfo> {
        loop {
            let active = self.layers.active(game);
            let (layers, mut context) = self.split(game);
            let layer = layers.bottom_up_mut().nth(active);
            let widgets = layer.map(|layer| layer.widgets(&mut context)).unwrap_or_default();
            // Asking a game for its widgets runs its scripts, which may stop it.
            if self.layers.active(game) == active {
                return widgets;
            }
        }
    }

    pub(crate) fn is_typing(&self, game: &Game) -> bool {
        self.layers.typing(game).is_some()
    }

    pub(crate) fn presentation(&self, game: &Game) -> Presentation {
        let mut presentation = Presentation::default();
        for layer in self.layers.bottom_up() {
            layer.present(&mut presentation, game);
        }
        presentation
    }

    fn split<'a>(&'a mut self, game: &'a mut Game) -> (&'a mut Layers, LayerContext<'a>) {
        let context = LayerContext {
            game,
            interface: &mut self.interface,
            clock: &*self.clock,
            shows_game: self.layers.viewer.is_none(),
            quit: &mut self.wants_to_quit,
        };
        (&mut self.layers, context)
    }
}
