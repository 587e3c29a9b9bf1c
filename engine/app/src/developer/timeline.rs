//! The timeline: buttons for time, and a track to drag it along.

use coinop_host::{Position, Session};
use egui::{Align, Align2, Button, Color32, FontId, Layout, Pos2, Rect, Sense, Stroke, Ui, vec2};

use super::{
    console::Log,
    style::{self, ACCENT, FAINT, GOOD, PAST, RAISED, TEXT, WELL},
};

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (0.5, "½"), (0.25, "¼"), (0.125, "⅛")];
/// How many of the latest seconds the track can show.
const SPANS: [(u64, &str); 4] = [(15, "15 s"), (60, "1 min"), (600, "10 min"), (u64::MAX, "All")];
const TRACK_HEIGHT: f32 = 46.0;
/// The least room for a scene's name on the track, and between two times under it, in points.
const NAME_ROOM: f32 = 60.0;
const RULER_SECONDS: [u64; 8] = [1, 5, 10, 30, 60, 300, 600, 3600];

#[derive(Default)]
pub(super) struct Timeline {
    /// In [`SPANS`].
    span: usize,
}

pub(super) fn play_or_pause(session: &mut Session) -> Result<(), String> {
    if session.is_paused() {
        return session.resume();
    }
    session.pause();
    Ok(())
}

pub(super) fn next_speed(session: &mut Session) {
    let slower = SPEEDS.iter().find(|(speed, _)| *speed < session.speed());
    session.set_speed(slower.map_or(1.0, |(speed, _)| *speed));
}

impl Timeline {
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session, log: &Log) {
        let Some(position) = session.position() else {
            ui.label(style::hint("The game has not started."));
            return;
        };
        ui.horizontal(|ui| {
            log.complain(buttons(ui, session));
            ui.add_space(8.0);
            status(ui, session, &position);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (index, (_, name)) in SPANS.iter().enumerate().rev() {
                    ui.selectable_value(&mut self.span, index, *name);
                }
            });
        });
        if let Some(tick) =
            self.track(ui, &position).filter(|tick| *tick != position.tick || !session.is_paused())
        {
            log.complain(session.scrub_to(tick));
        }
    }

    /// Gives the tick that the pointer holds it at.
    fn track(&self, ui: &mut Ui, position: &Position) -> Option<u64> {
        let &Position { earliest, tick, furthest, tick_rate, .. } = position;
        let (rate, span) = (u64::from(tick_rate), SPANS[self.span].0);
        // It ends at the furthest tick, and stretches to take in the present one.
        let first = furthest.saturating_sub(span.saturating_mul(rate)).max(earliest).min(tick);
        let length = (furthest - first).max(SPANS[0].0 * rate) as f32;

        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), TRACK_HEIGHT), Sense::click_and_drag());
        let outer = response.rect;
        let bar =
            Rect::from_min_size(outer.min + vec2(8.0, 9.0), vec2((outer.width() - 16.0).max(1.0), 20.0));
        let x = |tick: u64| bar.left() + bar.width() * (tick.saturating_sub(first) as f32 / length);
        let until = |tick| bar.with_max_x(x(tick));
        painter.rect_filled(bar, 3.0, WELL);
        painter.rect_filled(until(furthest), 3.0, RAISED);
        painter.rect_filled(until(tick), 3.0, PAST);

        let small = FontId::proportional(11.0);
        let is_roomy = |seconds: &u64| x(first + seconds * rate) - bar.left() >= NAME_ROOM;
        if let Some(every) = RULER_SECONDS.into_iter().find(is_roomy).map(|seconds| seconds * rate) {
            for at in (first.next_multiple_of(every)..=furthest).step_by(every as usize) {
                let text = format!("{}:{:02}", at / rate / 60, at / rate % 60);
                painter.text(
                    Pos2::new(x(at), bar.bottom() + 3.0),
                    Align2::LEFT_TOP,
                    text,
                    small.clone(),
                    FAINT,
                );
            }
        }
        let ends = position.scenes.iter().skip(1).map(|(at, _)| x(*at)).chain([bar.right()]);
        for ((at, scene), end) in position.scenes.iter().zip(ends) {
            if *at >= first {
                painter.vline(x(*at), bar.y_range(), Stroke::new(2.0, TEXT));
            }
            if end - x(*at) >= NAME_ROOM {
                let name = scene.split_once(':').map_or(&**scene, |(_, name)| name);
                let corner = Pos2::new(x(*at) + 7.0, bar.center().y);
                let painter = painter.with_clip_rect(bar.with_max_x(end));
                painter.text(corner, Align2::LEFT_CENTER, name, small.clone(), Color32::WHITE);
            }
        }
        for at in position.reloads.iter().filter(|at| **at >= first) {
            painter.vline(x(*at), bar.y_range(), Stroke::new(2.0, GOOD));
            painter.circle_filled(Pos2::new(x(*at), bar.top() - 4.0), 4.0, GOOD);
        }
        let handle =
            Rect::from_center_size(Pos2::new(x(tick), bar.center().y), vec2(6.0, bar.height() + 8.0));
        painter.rect_filled(handle, 3.0, ACCENT);

        let share = (response.interact_pointer_pos()?.x - bar.left()) / bar.width();
        Some((first + (share.max(0.0) * length).round() as u64).min(furthest))
    }
}

fn buttons(ui: &mut Ui, session: &mut Session) -> Result<(), String> {
    let mut button =
        |text, width, tip| ui.add(Button::new(text).min_size(vec2(width, 0.0))).on_hover_text(tip).clicked();
    let back = button("◀", 28.0, "A tick back (F7); with Shift, a second");
    let toggled = button(if session.is_paused() { "Play" } else { "Pause" }, 58.0, "F8");
    let forward = button("▶", 28.0, "A tick forward (F9); with Shift, a second");
    let take_over = ui.add_enabled(session.is_away(), Button::new("Take over"));
    let take_over = take_over.on_hover_text("Drops the recorded future, as pressing a key of the game does");
    ui.add_space(8.0);
    for (speed, name) in SPEEDS {
        if ui.selectable_label(session.speed() == speed, name).on_hover_text("Speed (F3)").clicked() {
            session.set_speed(speed);
        }
    }
    if back != forward {
        session.step(if back { -1 } else { 1 })
    } else if toggled {
        play_or_pause(session)
    } else if take_over.clicked() {
        session.take_over()
    } else {
        Ok(())
    }
}

fn status(ui: &mut Ui, session: &Session, &Position { tick, furthest, tick_rate, .. }: &Position) {
    let seconds = |ticks: u64| ticks as f64 / f64::from(tick_rate);
    ui.label(style::code(format!("{:.2} s", seconds(tick)), TEXT));
    if tick < furthest {
        ui.label(style::code(format!("(−{:.2} s)", seconds(furthest - tick)), ACCENT));
    }
    ui.label(style::hint(match (session.is_stopped(), session.is_paused(), session.is_away()) {
        (true, ..) => "stopped by an error",
        (_, true, _) => "paused",
        (_, _, true) => "playing the recorded input",
        _ if session.is_edited() => "live, edited",
        _ => "live",
    }));
}
