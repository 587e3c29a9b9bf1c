//! The bottom layer: the game itself. It sees to it that no button sticks while input goes elsewhere.

use std::time::Duration;

use coinop_draw::DrawList;
use coinop_sim::{Event, HeldInput, Input, InputEvent, Presentation, Sim};
use coinop_timeline::Micros;
use coinop_ui::{Theme, WidgetInfo};

use crate::{Frame, Game, Layer, LayerContext, Mode, Routing, game::GameChange, time_limit};

/// How long a frame may spend on scrubbing forward.
const SCRUB_WORK: Duration = Duration::from_millis(20);
/// A stick at rest trembles by less than this.
const MIN_PUSH: f32 = 0.5;
/// These switch to the author's editor, which must not cost the recorded future.
const SWITCHING_KEYS: [&str; 9] = [
    "left_alt",
    "right_alt",
    "left_ctrl",
    "right_ctrl",
    "left_shift",
    "right_shift",
    "left_super",
    "right_super",
    "tab",
];

#[derive(Default)]
pub(crate) struct GameLayer {
    /// What the game has seen go down, and not yet come up.
    held: HeldInput,
    /// What is down, as far as anyone knows, and what the game takes to be up.
    withheld: HeldInput,
    /// The last picture of a stopped game.
    still: Option<DrawList>,
}

impl GameLayer {
    pub(crate) fn note_change(&mut self, change: GameChange) {
        self.still = None;
        match change {
            GameChange::Started => *self = Self::default(),
            // The timeline lets go of what was held, once the player has the game again.
            GameChange::Paused => _ = self.release_all(),
            GameChange::Rewound | GameChange::Altered => {}
        }
    }

    /// Notes an event that the game does not hear.
    pub(crate) fn withhold(&mut self, event: &InputEvent) {
        if matches!(event.input, Input::Press { .. } | Input::Release { .. }) {
            self.withheld.note(event);
        }
    }

    /// Tells the game that all which it takes to be held has come up.
    pub(crate) fn let_go(&mut self, game: &mut Game) {
        for event in self.release_all() {
            game.send(game.now(), Event::Input(event));
        }
    }

    /// The game's picture alone.
    fn draw_picture(&mut self, list: &mut DrawList, dt: f32, game: &mut Game) {
        let drawn = game.with_timeline(|timeline| {
            let ahead = timeline.since_last_tick().seconds();
            // A fault is on the timeline by now, and the list holds what was drawn before it.
            let _ = timeline.inspect(|sim| sim.draw(list, ahead, dt));
        });
        if drawn.is_none() {
            *list = DrawList { background: Theme::default().palette.background, ..DrawList::default() };
        }
        self.still = game.is_stopped().then(|| list.clone());
    }

    fn release_all(&mut self) -> Vec<InputEvent> {
        let releases = self.held.release_all();
        for InputEvent { source, input } in &releases {
            if let Input::Release { button, .. } = input {
                let input = Input::Press { button: button.clone(), at: None };
                self.withheld.note(&InputEvent { source: *source, input });
            }
        }
        releases
    }

    /// Notes an event that the game is to hear, and says whether it should: it hears no more of a button whose press
    /// it has missed.
    fn admit(&mut self, event: &InputEvent) -> bool {
        self.held.note(event);
        match &event.input {
            Input::Press { button, .. } => _ = self.withheld.forget_on(event.source, button),
            Input::Repeat { button } => return !self.withheld.holds(button),
            Input::Release { button, .. } => return !self.withheld.forget_on(event.source, button),
            Input::Blur | Input::Unplug => self.withheld.note(event),
            _ => {}
        }
        true
    }

    /// Whether the input ends something that the game takes to be held.
    fn lets_go(&self, input: &Input) -> bool {
        match input {
            Input::Release { button, .. } => self.held.holds(button),
            Input::Blur => self.held.holds_any_button(),
            Input::Unplug => true,
            _ => false,
        }
    }
}

impl Layer for GameLayer {
    fn mode(&self, _: &Game) -> Mode {
        Mode::Opaque
    }

    fn input(&mut self, time: Micros, event: &mut InputEvent, context: &mut LayerContext) -> Routing {
        let game = &mut *context.game;
        if !game.is_live() {
            let takes_over = is_deliberate(&event.input)
                && !game.is_stopped()
                && game.travel(|timeline| timeline.controls().take_over()).is_ok();
            if !takes_over {
                self.withhold(event);
                return Routing::Taken;
            }
        }
        if !game.is_stopped() {
            if self.admit(event) {
                game.send(time, Event::Input(event.clone()));
            }
        } else if self.lets_go(&event.input) && self.admit(event) {
            // Otherwise the game would find the button stuck when it goes on.
            game.send(game.now(), Event::Input(event.clone()));
        }
        Routing::Taken
    }

    fn update(&mut self, context: &mut LayerContext) {
        let is_time_up = time_limit(context.clock, SCRUB_WORK);
        context.game.with_timeline(|timeline| timeline.controls().approach(&is_time_up));
    }

    fn draw(&mut self, frame: &mut Frame, dt: f32, context: &mut LayerContext) {
        match &self.still {
            Some(still) => frame.picture.clone_from(still),
            None => self.draw_picture(&mut frame.picture, dt, context.game),
        }
        if context.game.leave_out_failing_mod() {
            // The list names pictures of the packs that have just been replaced.
            self.draw_picture(&mut frame.picture, dt, context.game);
        }
    }

    fn widgets(&mut self, context: &mut LayerContext) -> Vec<WidgetInfo> {
        context
            .game
            .with_timeline(|timeline| timeline.inspect(Sim::widgets).ok())
            .flatten()
            .unwrap_or_default()
    }

    fn is_typing(&self, game: &Game) -> bool {
        game.timeline().is_some_and(|timeline| timeline.sim().editing())
    }

    fn present(&self, presentation: &mut Presentation, game: &Game) {
        if let Some(timeline) = game.timeline() {
            *presentation = timeline.sim().presentation_ahead(timeline.since_last_tick().seconds());
            presentation.soundscape.speed = if timeline.is_paused() { 0.0 } else { game.speed() };
        }
    }
}

/// Whether the player means to take over a game that is paused, or that plays recorded input.
fn is_deliberate(input: &Input) -> bool {
    match input {
        Input::Press { button, .. } => !SWITCHING_KEYS.contains(&button.as_str()),
        Input::Axis { value, .. } => value.abs() >= MIN_PUSH,
        _ => false,
    }
}
