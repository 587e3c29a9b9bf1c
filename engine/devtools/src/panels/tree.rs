//! Plain data as a tree that unfolds.

use egui::{CollapsingHeader, Label, Ui, text::LayoutJob};
use serde_json::Value;

use crate::style::{self, ACCENT, FAINT, GOOD, TEXT};

const MAX_ENTRIES: usize = 200;
const MAX_VALUE_CHARS: usize = 80;

pub(super) fn show(ui: &mut Ui, name: &str, value: &Value, unfolded: bool) {
    let count = match value {
        Value::Object(map) if !map.is_empty() => map.len(),
        Value::Array(list) if !list.is_empty() => list.len(),
        _ => return leaf(ui, name, value),
    };
    let title = pair(ui, name, &format!("({count})"), FAINT);
    CollapsingHeader::new(title).id_salt(name).default_open(unfolded).show(ui, |ui| {
        for (name, value) in value.as_object().into_iter().flatten().take(MAX_ENTRIES) {
            show(ui, name, value, false);
        }
        for (index, value) in value.as_array().into_iter().flatten().take(MAX_ENTRIES).enumerate() {
            show(ui, &(index + 1).to_string(), value, false);
        }
        if count > MAX_ENTRIES {
            ui.label(style::hint(format!("and {} more", count - MAX_ENTRIES)));
        }
    });
}

pub(super) fn leaf(ui: &mut Ui, name: &str, value: &Value) {
    let color = if value.is_string() { GOOD } else { ACCENT };
    ui.add(Label::new(pair(ui, name, &brief(value), color)).truncate());
}

/// Fractions are cut to what can be read while they change.
pub(super) fn brief(value: &Value) -> String {
    match value.as_f64() {
        Some(number) if (0.01..1e9).contains(&number.abs()) || number == 0.0 => {
            ((number * 1000.0).round() / 1000.0).to_string()
        }
        Some(number) => format!("{number:.3e}"),
        None => style::clipped(&value.to_string(), MAX_VALUE_CHARS),
    }
}

fn pair(ui: &Ui, name: &str, value: &str, color: egui::Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (text, color) in [(style::clipped(name, MAX_VALUE_CHARS) + " ", TEXT), (value.into(), color)] {
        style::code(text, color).append_to(&mut job, ui.style(), Default::default(), egui::Align::Center);
    }
    job
}
