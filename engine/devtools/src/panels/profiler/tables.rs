//! A summary's figures: by phase, by Lua function and by handler.

use coinop_sim::FramePhase;
use egui::{Align, CollapsingHeader, Color32, Label, Layout, RichText, Sense, Ui, vec2};

use super::{graph::color_of, history::Summary};
use crate::style::{self, FAINT, TEXT};

const MAX_ROWS: usize = 30;
/// A phase that takes fewer seconds than this shows as nothing.
const NEGLIGIBLE: f64 = 5e-6;
/// With less room than this, in points, the phases are in one column.
const TWO_COLUMNS_WIDTH: f32 = 300.0;

pub(super) fn show(ui: &mut Ui, summary: &Summary) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 16.0;
    phases(ui, summary);
    ui.add_space(8.0);
    CollapsingHeader::new("Lua functions")
        .default_open(true)
        .show_unindented(ui, |ui| functions(ui, summary));
    ui.add_space(8.0);
    CollapsingHeader::new("Handlers").show_unindented(ui, |ui| handlers(ui, summary));
}

fn phases(ui: &mut Ui, summary: &Summary) {
    let count = if ui.available_width() < TWO_COLUMNS_WIDTH { 1 } else { 2 };
    ui.spacing_mut().item_spacing.x = 14.0;
    ui.columns(count, |columns| {
        for (ui, phases) in columns.iter_mut().zip(FramePhase::ALL.chunks(FramePhase::ALL.len() / count)) {
            ui.spacing_mut().item_spacing.x = 5.0;
            for &phase in phases {
                let seconds = summary.phases[phase];
                let color = if seconds < NEGLIGIBLE { FAINT } else { TEXT };
                let line = ui.horizontal(|ui| {
                    let (swatch, _) = ui.allocate_exact_size(vec2(9.0, 9.0), Sense::hover());
                    ui.painter().rect_filled(swatch, 2.0, color_of(phase));
                    row(ui, phase.name(), &format!("{:.2}", seconds * 1000.0), color);
                });
                line.response.on_hover_text(phase.description());
            }
        }
    });
    ui.spacing_mut().item_spacing.x = 5.0;
}

fn functions(ui: &mut Ui, summary: &Summary) {
    if summary.functions.is_empty() {
        ui.label(style::hint("No function ran for long enough to be sampled."));
        return;
    }
    let plural = if summary.samples == 1 { "" } else { "s" };
    row(ui, &format!("From {} sample{plural}", summary.samples), "own   total", FAINT);
    for time in summary.functions.iter().take(MAX_ROWS) {
        ui.add_space(3.0);
        row(ui, &time.function.name, &format!("{:.3} {:7.3}", time.own * 1000.0, time.total * 1000.0), TEXT);
        ui.add(Label::new(RichText::new(time.function.place()).small().color(FAINT)).truncate());
    }
    rest(ui, summary.functions.len());
}

fn handlers(ui: &mut Ui, summary: &Summary) {
    row(ui, "", "calls     own", FAINT);
    for time in summary.handlers.iter().take(MAX_ROWS) {
        row(ui, &time.name, &format!("{:.1} {:7.3}", time.calls, time.seconds * 1000.0), TEXT);
    }
    rest(ui, summary.handlers.len());
}

fn rest(ui: &mut Ui, count: usize) {
    if count > MAX_ROWS {
        ui.label(style::hint(format!("and {} more", count - MAX_ROWS)));
    }
}

fn row(ui: &mut Ui, name: &str, figures: &str, color: Color32) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(style::code(figures, color));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(style::code(name, color)).truncate());
            });
        });
    });
}
