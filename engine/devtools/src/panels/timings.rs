//! How long each pack's handlers take.

use std::{collections::BTreeMap, rc::Rc, sync::Arc, time::Duration};

use coinop_platform::Clock;
use coinop_sim::Timing;
use egui::{Align, Label, Layout, Ui};

use crate::{
    debugger::Debugger,
    style::{self, ACCENT, FAINT, TEXT},
};

/// The figures are averages over this long.
const PERIOD: Duration = Duration::from_millis(500);

pub(super) struct TimingsPanel {
    clock: Arc<dyn Clock>,
    /// None while nobody looks.
    measuring: Option<Period>,
    /// Those of the last whole period.
    timings: Vec<Timing>,
    frames: u32,
}

struct Period {
    began: Duration,
    frames: u32,
}

impl TimingsPanel {
    pub(super) fn new(clock: Arc<dyn Clock>) -> Self {
        Self { clock, measuring: None, timings: Vec::new(), frames: 1 }
    }

    /// Call it once a frame. Handlers are only timed while somebody looks.
    pub(super) fn measure(&mut self, debugger: &mut Debugger, is_shown: bool) {
        if !is_shown {
            if self.measuring.take().is_some() {
                debugger.set_stopwatch(None);
            }
            return;
        }
        let now = self.clock.now();
        if let Some(period) = &mut self.measuring
            && now - period.began < PERIOD
        {
            period.frames += 1;
            return;
        }
        let timings = debugger.take_timings();
        if let Some(ended) = self.measuring.replace(Period { began: now, frames: 1 }) {
            self.timings = timings;
            self.frames = ended.frames;
        }
        // Set for each period, since a restart makes a game without one.
        let clock = self.clock.clone();
        debugger.set_stopwatch(Some(Rc::new(move || clock.now().as_secs_f64())));
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let frames = f64::from(self.frames);
        let mut packs = BTreeMap::<_, Vec<_>>::new();
        for timing in &self.timings {
            packs.entry(&timing.pack).or_default().push(timing);
        }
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
            for it in handlers.iter() {
                row(ui, &it.handler, &figures(it.seconds, it.calls), TEXT);
            }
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
