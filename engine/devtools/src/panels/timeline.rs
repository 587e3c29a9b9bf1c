//! The timeline: buttons for time, and a track to drag it along.

use coinop_sim::Tick;
use coinop_timeline::Position;
use egui::{Align, Align2, Button, Color32, FontId, Layout, Painter, Pos2, Rect, Sense, Stroke, Ui, vec2};

use crate::{
    debugger::Debugger,
    style::{self, ACCENT, FAINT, GOOD, PAST, RAISED, TEXT, WELL},
};

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (0.5, "½"), (0.25, "¼"), (0.125, "⅛")];
/// How many of the latest seconds the track can show.
const SPANS: [(u64, &str); 4] = [(15, "15 s"), (60, "1 min"), (600, "10 min"), (u64::MAX, "All")];
const TRACK_FONT: FontId = FontId::proportional(11.0);
const TRACK_HEIGHT: f32 = 46.0;
/// The least room for a scene's name on the track, and between two times under it, in points.
const NAME_ROOM: f32 = 60.0;
const RULER_SECONDS: [u64; 8] = [1, 5, 10, 30, 60, 300, 600, 3600];

#[derive(Default)]
pub(super) struct TimelinePanel {
    /// In [`SPANS`].
    span: usize,
}

pub(super) fn next_speed(debugger: &mut Debugger) {
    let slower = SPEEDS.iter().find(|(speed, _)| *speed < debugger.game().speed());
    debugger.set_speed(slower.map_or(1.0, |(speed, _)| *speed));
}

impl TimelinePanel {
    pub(super) fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        let Some(position) = debugger.position() else {
            ui.label(style::hint("The game has not started."));
            return;
        };
        ui.horizontal(|ui| {
            buttons(ui, debugger);
            ui.add_space(8.0);
            status(ui, debugger, &position);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (index, (_, name)) in SPANS.iter().enumerate().rev() {
                    ui.selectable_value(&mut self.span, index, *name);
                }
            });
        });
        if let Some(tick) = self.show_track(ui, &position)
            && (tick != position.tick || !debugger.is_paused())
        {
            debugger.scrub_to(tick);
        }
    }

    /// Gives the tick that the pointer holds it at.
    fn show_track(&self, ui: &mut Ui, position: &Position) -> Option<Tick> {
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), TRACK_HEIGHT), Sense::click_and_drag());
        let track = Track::new(response.rect, position, SPANS[self.span].0);
        track.paint_progress(&painter);
        track.paint_ruler(&painter);
        track.paint_scenes(&painter);
        track.paint_reloads(&painter);
        track.paint_handle(&painter);
        Some(track.tick_at(response.interact_pointer_pos()?.x))
    }
}

/// The bar that stands for a stretch of the game's ticks.
struct Track<'a> {
    position: &'a Position,
    bar: Rect,
    /// At the left end.
    first: Tick,
    /// In ticks.
    length: f32,
}

impl<'a> Track<'a> {
    /// It ends at the furthest tick, and stretches beyond `seconds` to take in the present one.
    fn new(area: Rect, position: &'a Position, seconds: u64) -> Self {
        let rate = u64::from(position.tick_rate);
        let first = Tick(position.furthest.0.saturating_sub(seconds.saturating_mul(rate)));
        let first = first.max(position.earliest).min(position.tick);
        let length = (position.furthest.0 - first.0).max(SPANS[0].0 * rate) as f32;
        let bar = Rect::from_min_size(area.min + vec2(8.0, 9.0), vec2((area.width() - 16.0).max(1.0), 20.0));
        Self { position, bar, first, length }
    }

    fn x(&self, tick: Tick) -> f32 {
        self.bar.left() + self.bar.width() * (tick.0.saturating_sub(self.first.0) as f32 / self.length)
    }

    fn tick_at(&self, x: f32) -> Tick {
        let share = (x - self.bar.left()) / self.bar.width();
        (self.first + (share.max(0.0) * self.length).round() as u64).min(self.position.furthest)
    }

    fn paint_progress(&self, painter: &Painter) {
        painter.rect_filled(self.bar, 3.0, WELL);
        painter.rect_filled(self.bar.with_max_x(self.x(self.position.furthest)), 3.0, RAISED);
        painter.rect_filled(self.bar.with_max_x(self.x(self.position.tick)), 3.0, PAST);
    }

    fn paint_ruler(&self, painter: &Painter) {
        let rate = u64::from(self.position.tick_rate);
        let mut steps = RULER_SECONDS.into_iter().map(|seconds| seconds * rate);
        let Some(step) = steps.find(|&step| self.x(self.first + step) - self.bar.left() >= NAME_ROOM) else {
            return;
        };
        for tick in (self.first.0.next_multiple_of(step)..=self.position.furthest.0).step_by(step as usize) {
            let text = format!("{}:{:02}", tick / rate / 60, tick / rate % 60);
            let corner = Pos2::new(self.x(Tick(tick)), self.bar.bottom() + 3.0);
            painter.text(corner, Align2::LEFT_TOP, text, TRACK_FONT, FAINT);
        }
    }

    fn paint_scenes(&self, painter: &Painter) {
        let scenes = &self.position.scenes;
        let ends = scenes.iter().skip(1).map(|(tick, _)| self.x(*tick)).chain([self.bar.right()]);
        for ((tick, scene), end) in scenes.iter().zip(ends) {
            let start = self.x(*tick);
            if *tick >= self.first {
                painter.vline(start, self.bar.y_range(), Stroke::new(2.0, TEXT));
            }
            if end - start >= NAME_ROOM {
                let name = scene.split_once(':').map_or(&**scene, |(_, name)| name);
                let corner = Pos2::new(start + 7.0, self.bar.center().y);
                let painter = painter.with_clip_rect(self.bar.with_max_x(end));
                painter.text(corner, Align2::LEFT_CENTER, name, TRACK_FONT, Color32::WHITE);
            }
        }
    }

    fn paint_reloads(&self, painter: &Painter) {
        for &tick in self.position.reloads.iter().filter(|tick| **tick >= self.first) {
            painter.vline(self.x(tick), self.bar.y_range(), Stroke::new(2.0, GOOD));
            painter.circle_filled(Pos2::new(self.x(tick), self.bar.top() - 4.0), 4.0, GOOD);
        }
    }

    fn paint_handle(&self, painter: &Painter) {
        let center = Pos2::new(self.x(self.position.tick), self.bar.center().y);
        painter.rect_filled(Rect::from_center_size(center, vec2(6.0, self.bar.height() + 8.0)), 3.0, ACCENT);
    }
}

fn buttons(ui: &mut Ui, debugger: &mut Debugger) {
    let mut button =
        |text, width, tip| ui.add(Button::new(text).min_size(vec2(width, 0.0))).on_hover_text(tip).clicked();
    let back = button("◀", 28.0, "A tick back (F7); with Shift, a second");
    let toggled = button(if debugger.is_paused() { "Play" } else { "Pause" }, 58.0, "F8");
    let forward = button("▶", 28.0, "A tick forward (F9); with Shift, a second");
    let take_over = ui.add_enabled(!debugger.game().is_live(), Button::new("Take over"));
    let take_over = take_over.on_hover_text("Drops the recorded future, as pressing a key of the game does");
    ui.add_space(8.0);
    for (speed, name) in SPEEDS {
        if ui.selectable_label(debugger.game().speed() == speed, name).on_hover_text("Speed (F3)").clicked() {
            debugger.set_speed(speed);
        }
    }
    if back != forward {
        debugger.step(if back { -1 } else { 1 });
    } else if toggled {
        debugger.play_or_pause();
    } else if take_over.clicked() {
        debugger.take_over();
    }
}

fn status(ui: &mut Ui, debugger: &Debugger, &Position { tick, furthest, tick_rate, .. }: &Position) {
    let seconds = |ticks: u64| ticks as f64 / f64::from(tick_rate);
    ui.label(style::code(format!("{:.2} s", seconds(tick.0)), TEXT));
    if tick < furthest {
        ui.label(style::code(format!("(−{:.2} s)", seconds(furthest.0 - tick.0)), ACCENT));
    }
    ui.label(style::hint(
        match (debugger.game().is_stopped(), debugger.is_paused(), !debugger.game().is_live()) {
            (true, ..) => "stopped by an error",
            (_, true, _) => "paused",
            (_, _, true) => "playing the recorded input",
            _ if debugger.is_edited() => "live, edited",
            _ => "live",
        },
    ));
}
