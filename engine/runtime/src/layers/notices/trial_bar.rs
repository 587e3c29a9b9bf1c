//! A reminder that only some of the mods are on, which leads back to the page that switched them off.

use coinop_sim::Input;
use coinop_ui::Motion;

use crate::{
    Frame, LayerContext, Routing,
    widgets::{
        Panel,
        view::{Alignment, Justify, PanelStyle, column, label, panel},
    },
};

/// A game may have no menu that leads to the Mods screen, and a pad has no F6.
const PAD_BUTTON: &str = "pad_select";
const ID: &str = "trial_bar";

pub(super) struct TrialBar {
    panel: Panel<()>,
    motion: Motion,
    pointer: [f32; 2],
}

impl TrialBar {
    pub(super) fn new() -> Self {
        Self { panel: Panel::new(), motion: Motion::default(), pointer: [0.0; 2] }
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut LayerContext) -> Routing {
        if let Input::Move { at } | Input::Press { at: Some(at), .. } = input {
            self.pointer = *at;
        }
        let Input::Press { button, .. } = input else { return Routing::PassedOn };
        let is_pressed = match button.as_str() {
            PAD_BUTTON => true,
            "mouse_left" | "touch" => self.lay_out(context) && self.is_under_pointer(),
            _ => false,
        };
        let Some(trial) = context.game.trial() else { return Routing::PassedOn };
        if !is_pressed {
            return Routing::PassedOn;
        }
        trial.ask_for_page();
        Routing::Taken
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, dt: f32, context: &mut LayerContext) {
        if self.lay_out(context) {
            self.panel.draw(&mut frame.widgets, &mut self.motion, dt, context.interface);
        }
    }

    /// Says whether there is anything to show.
    fn lay_out(&mut self, context: &mut LayerContext) -> bool {
        let Some(trial) = context.game.trial() else { return false };
        let (on, total) = trial.counts();
        let text = context.interface.text_with(ID, &[("on", &on.to_string()), ("total", &total.to_string())]);
        let pill = panel(PanelStyle::Highlight).id(ID).max_width(880).padding([6, 16]);
        // Problems show at the foot of the screen, and may be just what the player is looking for.
        let has_problems = !context.game.report().notices().is_empty();
        let view = column().align(Alignment::Center).padding([6]);
        let view = if has_problems { view } else { view.justify(Justify::End) };
        self.panel.show(view.child(pill.child(label(text, 15).weight(600).wrap())), false, context.interface);
        true
    }

    fn is_under_pointer(&self) -> bool {
        let [x, y] = self.pointer;
        let holds = |[left, top, width, height]: [f32; 4]| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        };
        self.panel.widgets().iter().any(|widget| holds(widget.rect))
    }
}
