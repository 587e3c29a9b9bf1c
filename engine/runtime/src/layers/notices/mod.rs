//! Short messages that show over the game.

mod trial_bar;

use coinop_sim::InputEvent;
use coinop_timeline::Micros;
use coinop_ui::Motion;

use self::trial_bar::TrialBar;
use crate::{
    Frame, Game, Interface, Layer, LayerContext, Mode, Routing,
    widgets::{
        Panel, WidgetTree,
        view::{Alignment, PanelStyle, column, label, panel},
    },
};

const TIME_SHOWN: Micros = Micros(5_000_000);
const MAX_SHOWN: usize = 3;

pub(crate) struct NoticeLayer {
    /// Each text, and the time that it has left.
    passing: Vec<(String, Micros)>,
    motion: Motion,
    panel: Panel<()>,
    trial_bar: TrialBar,
}

impl NoticeLayer {
    pub(crate) fn new() -> Self {
        Self {
            passing: Vec::new(),
            motion: Motion::default(),
            panel: Panel::new(),
            trial_bar: TrialBar::new(),
        }
    }

    pub(crate) fn add(&mut self, text: String) {
        self.passing.retain(|(other, _)| *other != text);
        self.passing.push((text, TIME_SHOWN));
        self.passing.drain(..self.passing.len().saturating_sub(MAX_SHOWN));
    }

    pub(crate) fn pass_time(&mut self, time: Micros) {
        for (_, left) in &mut self.passing {
            *left = *left - time;
        }
        self.passing.retain(|(_, left)| *left > Micros::ZERO);
    }

    pub(crate) fn texts(&self, game: &Game, interface: &Interface) -> Vec<String> {
        let passing = self.passing.iter().map(|(text, _)| text.clone());
        reminder(game, interface).into_iter().chain(passing).collect()
    }
}

impl Layer for NoticeLayer {
    fn mode(&self, _: &Game) -> Mode {
        Mode::Passive
    }

    fn input(&mut self, _: Micros, event: &mut InputEvent, context: &mut LayerContext) -> Routing {
        self.trial_bar.input(&event.input, context)
    }

    fn draw(&mut self, frame: &mut Frame, dt: f32, context: &mut LayerContext) {
        self.trial_bar.draw(frame, dt, context);
        let reminder = reminder(context.game, context.interface);
        if reminder.is_none() && self.passing.is_empty() {
            return;
        }
        let view = column().align(Alignment::Center).padding([16]).gap(8);
        let view = view.children(reminder.map(|text| pill(&text, 14, [4, 14])));
        let view = view.children(self.passing.iter().map(|(text, _)| pill(text, 18, [10, 22])));
        self.panel.show(view, false, context.interface);
        self.panel.draw(&mut frame.widgets, &mut self.motion, dt, context.interface);
    }
}

/// It stays for as long as nothing is saved, and so is small.
fn reminder(game: &Game, interface: &Interface) -> Option<String> {
    game.report().is_on_a_copy().then(|| interface.text("on_a_copy"))
}

fn pill(text: &str, size: u16, padding: [u32; 2]) -> WidgetTree<()> {
    panel(PanelStyle::Highlight).max_width(880).padding(padding).child(label(text, size).weight(600).wrap())
}
