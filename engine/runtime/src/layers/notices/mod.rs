//! Short messages that show over the game, at the foot of the screen, where they cover no title.

mod shares;
mod trial_bar;

use std::rc::Rc;

use coinop_sim::InputEvent;
use coinop_timeline::Micros;
use coinop_ui::Motion;

pub(crate) use self::shares::{Share, Shares};
use self::trial_bar::TrialBar;
use crate::{
    Frame, Game, Interface, Layer, LayerContext, Mode, Routing,
    widgets::{
        Panel, WidgetTree, scale,
        view::{Alignment, PanelStyle, column, label, panel, progress, row, spacer},
    },
};

const TIME_SHOWN: Micros = Micros(5_000_000);
/// For a notice of several lines.
const TIME_SHOWN_LONG: Micros = Micros(12_000_000);
const MAX_SHOWN: usize = 3;
/// Games tend to keep things in the corners.
const MAX_WIDTH: u32 = 480;
const MARGIN: u32 = 8;

pub(crate) struct NoticeLayer {
    /// Each text, and the time that it has left.
    passing: Vec<(String, Micros)>,
    shares: Shares,
    motion: Motion,
    panel: Panel<()>,
    trial_bar: TrialBar,
}

impl NoticeLayer {
    pub(crate) fn new() -> Self {
        Self {
            passing: Vec::new(),
            shares: Shares::default(),
            motion: Motion::default(),
            panel: Panel::new(),
            trial_bar: TrialBar::new(),
        }
    }

    pub(crate) fn add(&mut self, text: String) {
        let time = if text.contains('\n') { TIME_SHOWN_LONG } else { TIME_SHOWN };
        self.passing.retain(|(other, _)| *other != text);
        self.passing.push((text, time));
        self.passing.drain(..self.passing.len().saturating_sub(MAX_SHOWN));
    }

    pub(crate) fn shares(&mut self) -> &mut Shares {
        &mut self.shares
    }

    pub(crate) fn pass_time(&mut self, time: Micros) {
        for (_, left) in &mut self.passing {
            *left = *left - time;
        }
        self.passing.retain(|(_, left)| *left > Micros::ZERO);
    }

    pub(crate) fn texts(&self, game: &Game, interface: &Interface) -> Vec<String> {
        let passing = self.passing.iter().map(|(text, _)| text.clone());
        let progress =
            self.shown_share().map(|it| format!("{} {}%", interface.text(it.doing()), it.progress.percent()));
        reminder(game, interface).into_iter().chain(passing).chain(progress).collect()
    }

    fn shown_share(&self) -> Option<Rc<Share>> {
        self.shares.foremost().filter(|share| !share.is_in_a_dialog.get())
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
        let share = self.shown_share();
        if reminder.is_none() && share.is_none() && self.passing.is_empty() {
            return;
        }
        let padding = [2 * MARGIN, MARGIN, MARGIN + room_for_toasts(context), MARGIN];
        let view = column().align(Alignment::Center).padding(padding).gap(6);
        let view = view.children(reminder.map(|text| pill([4, 14]).max_width(880).child(words(&text, 14))));
        let view = view.children(is_foot_free(context).then(|| spacer().grow()));
        let view = view.children(self.passing.iter().map(|(text, _)| pill([6, 16]).child(words(text, 15))));
        let view = view.children(share.map(|share| progress_pill(&share, context.interface)));
        self.panel.show(view, false, context.interface);
        self.panel.draw(&mut frame.widgets, &mut self.motion, dt, context.interface);
    }
}

/// It stays for as long as nothing is saved, and so is small.
fn reminder(game: &Game, interface: &Interface) -> Option<String> {
    game.report().is_on_a_copy().then(|| interface.text("on_a_copy"))
}

/// The replay viewer's bar, the trial bar and problems all show there.
fn is_foot_free(context: &LayerContext) -> bool {
    context.shows_game && context.game.trial().is_none() && context.game.report().notices().is_empty()
}

/// How far up the game's own notices reach from the middle of the screen's foot.
fn room_for_toasts(context: &LayerContext) -> u32 {
    let screen @ [width, height] = context.interface.screen();
    let reach = MAX_WIDTH as f32 * scale(screen) / 2.0;
    let is_in_the_way = |[x, y, w, _]: &[f32; 4]| {
        *y > height * 0.75 && *x < width / 2.0 + reach && x + w > width / 2.0 - reach
    };
    let boxes = context.game.timeline().map(|timeline| timeline.sim().notice_boxes()).unwrap_or_default();
    let top = boxes.into_iter().filter(is_in_the_way).map(|[_, y, ..]| y).fold(height, f32::min);
    ((height - top) / scale(screen)) as u32
}

fn pill(padding: [u32; 2]) -> WidgetTree<()> {
    panel(PanelStyle::Highlight).max_width(MAX_WIDTH).padding(padding)
}

fn words(text: &str, size: u16) -> WidgetTree<()> {
    label(text, size).weight(600).wrap().align(Alignment::Center)
}

fn progress_pill(share: &Share, interface: &Interface) -> WidgetTree<()> {
    let percent = share.progress.percent();
    let line = row()
        .gap(10)
        .child(label(interface.text(share.doing()), 15).weight(600))
        .child(progress(percent).width(110).height(10))
        .child(label(format!("{percent}%"), 15).weight(700).width(44).align(Alignment::Center));
    pill([4, 14]).child(line)
}
