//! How long each pack's handlers take.

use std::{
    collections::BTreeMap,
    rc::Rc,
    time::{Duration, Instant},
};

use coinop_host::Session;
use coinop_sim::Timing;
use egui::{Align, Label, Layout, Ui};

use super::style::{self, ACCENT, FAINT, TEXT};

/// The figures are averages over this long.
const PERIOD: Duration = Duration::from_millis(500);

pub(super) struct Timings {
    stopwatch: Rc<dyn Fn() -> f64>,
    /// When the present period began, and its frames so far.
    period: Option<(Instant, u32)>,
    /// The last whole period, and its frames.
    shown: (Vec<Timing>, u32),
}

impl Timings {
    pub(super) fn new() -> Self {
        let began = Instant::now();
        Self {
            stopwatch: Rc::new(move || began.elapsed().as_secs_f64()),
            period: None,
            shown: (Vec::new(), 1),
        }
    }

    /// Call it once a frame. Handlers are only timed while somebody looks.
    pub(super) fn measure(&mut self, session: &mut Session, wanted: bool) {
        if !wanted {
            return self.period.take().into_iter().for_each(|_| session.set_stopwatch(None));
        }
        match &mut self.period {
            Some((began, frames)) if began.elapsed() < PERIOD => return *frames += 1,
            Some((_, frames)) => self.shown = (session.take_timings(), *frames),
            None => drop(session.take_timings()),
        }
        // Set for each period, since a restart makes a game without one.
        session.set_stopwatch(Some(self.stopwatch.clone()));
        self.period = Some((Instant::now(), 1));
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (timings, frames) = (&self.shown.0, f64::from(self.shown.1));
        let mut packs = BTreeMap::<_, Vec<_>>::new();
        timings.iter().for_each(|timing| packs.entry(&timing.pack).or_default().push(timing));
        let figures = |seconds: f64, calls: u32| {
            format!("{:6.1} {:7.3}", f64::from(calls) / frames, seconds * 1000.0 / frames)
        };
        row(ui, "In a frame", " calls      ms", FAINT);
        for (pack, mut handlers) in packs {
            handlers.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
            let total =
                figures(handlers.iter().map(|it| it.seconds).sum(), handlers.iter().map(|it| it.calls).sum());
            ui.separator();
            row(ui, pack, &total, ACCENT);
            handlers.iter().for_each(|it| row(ui, &it.handler, &figures(it.seconds, it.calls), TEXT));
        }
    }
}

fn row(ui: &mut Ui, name: &str, figures: &str, color: egui::Color32) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(style::code(figures, color));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(style::code(name, color)).truncate());
            });
        });
    });
}
