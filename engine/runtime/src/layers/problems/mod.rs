//! Problems on the screen: the error screen of a stopped game, and panels over one that goes on.

mod view;

use coinop_packs::Problem;
use coinop_sim::{Input, InputEvent, Presentation, WidgetControls};
use coinop_timeline::Micros;
use coinop_ui::{Motion, Theme, WidgetInfo};

use crate::{Frame, Game, Layer, LayerContext, Mode, Routing, widgets::Panel};

const NOTICE_SECONDS: f32 = 12.0;
const MAX_TRACKED_NOTICES: usize = 32;

#[derive(Clone, Copy)]
enum ErrorScreenAction {
    Restart,
    RestartWithoutMods,
    GoOnWithoutSuspects,
    Quit,
}

pub(crate) struct ProblemLayer {
    /// In the built-in theme, since the game's own may be what is broken.
    panel: Panel<ErrorScreenAction>,
    motion: Motion,
    controls: WidgetControls,
    /// Each notice, and for how many seconds it has been shown.
    notices: Vec<(Problem, f32)>,
}

impl ProblemLayer {
    pub(crate) fn new() -> Self {
        Self {
            panel: Panel::with_theme(Theme::default()),
            motion: Motion::default(),
            controls: WidgetControls::default(),
            notices: Vec::new(),
        }
    }

    fn lay_out(&mut self, context: &mut LayerContext) {
        let with_age = |notice: Problem| {
            let earlier = self.notices.iter().find(|(other, _)| *other == notice);
            (notice, earlier.map_or(0.0, |(_, age)| *age))
        };
        self.notices =
            context.game.report().notices().into_iter().take(MAX_TRACKED_NOTICES).map(with_age).collect();
        let fresh = self.notices.iter().filter(|(_, age)| *age < NOTICE_SECONDS);
        let fresh: Vec<&Problem> = fresh.map(|(notice, _)| notice).collect();
        match view::view(&context.game.report(), &fresh, context.interface) {
            Some(view) => self.panel.show(view, context.game.is_stopped(), context.interface),
            None => self.panel.clear(),
        }
    }
}

impl Layer for ProblemLayer {
    fn mode(&self, game: &Game) -> Mode {
        if game.is_stopped() { Mode::Modal } else { Mode::Passive }
    }

    /// What leads to no action goes on to the game, which has to hear that a button came up.
    fn input(&mut self, _: Micros, event: &mut InputEvent, context: &mut LayerContext) -> Routing {
        // Space accepts nothing: the player may well be hammering it when the game fails.
        let is_space = matches!(&event.input, Input::Press { button, .. } if button == "space");
        self.controls.set_source(event.source);
        let input = self.controls.translate(&event.input, false);
        if is_space || !context.game.is_stopped() {
            return Routing::PassedOn;
        }
        let Some(input) = input else { return Routing::PassedOn };
        self.lay_out(context);
        match self.panel.input(input, context.interface) {
            Some(ErrorScreenAction::Restart) => context.game.restart(),
            Some(ErrorScreenAction::RestartWithoutMods) => context.game.restart_without_mods(),
            Some(ErrorScreenAction::GoOnWithoutSuspects) => context.game.go_on_without_suspects(),
            Some(ErrorScreenAction::Quit) => *context.quit = true,
            None => return Routing::PassedOn,
        }
        Routing::Taken
    }

    fn draw(&mut self, frame: &mut Frame, dt: f32, context: &mut LayerContext) {
        for (_, age) in &mut self.notices {
            *age += dt;
        }
        self.lay_out(context);
        self.panel.draw(&mut frame.widgets, &mut self.motion, dt, context.interface);
    }

    fn widgets(&mut self, context: &mut LayerContext) -> Vec<WidgetInfo> {
        self.lay_out(context);
        self.panel.widgets()
    }

    /// A stopped game has no music, and shows the system's pointer.
    fn present(&self, presentation: &mut Presentation, game: &Game) {
        if game.is_stopped() {
            *presentation = Presentation { fullscreen: presentation.fullscreen, ..Presentation::default() };
        }
    }
}
