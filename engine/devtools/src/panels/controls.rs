//! The widgets that change a number and a colour.

use std::ops::RangeInclusive;

use coinop_draw::Color;
use coinop_packs::FieldControl;
use egui::{
    DragValue, Rect, Sense, StrokeKind, TextEdit, TextStyle, Ui, UiBuilder,
    color_picker::{self, Alpha},
    ecolor::Hsva,
    vec2,
};

use crate::style::{self, ACCENT, FAINT};

const CONTROL_SIZE: egui::Vec2 = vec2(64.0, 20.0);
/// A drag of this many points doubles a number, or crosses all of a narrow range.
const POINTS_TO_DOUBLE: f64 = 200.0;
/// That of a whole number, for each point.
const MIN_WHOLE_SPEED: f64 = 0.1;
/// What a number that is zero and has no bounds is taken to be near.
const USUAL_SIZE: f64 = 50.0;
const MAX_PICKER_WIDTH: f32 = 220.0;

/// Gives the number as YAML when it changes. `before` is the field as its file has it.
pub(super) fn number(ui: &mut Ui, value: &mut f64, before: &FieldControl) -> Option<String> {
    let FieldControl::Number { value: start, bounds, is_whole } = before else { return None };
    ui.style_mut().drag_value_text_style = TextStyle::Monospace;
    ui.visuals_mut().widgets.inactive.fg_stroke.color = ACCENT;
    let speed = speed(*start, bounds);
    let control = DragValue::new(value)
        .range(bounds.clone())
        .clamp_existing_to_range(false)
        .update_while_editing(false)
        .min_size(CONTROL_SIZE)
        // With fewer digits, a click in and out would round the number.
        .custom_formatter(|number, _| number.to_string());
    let control = if *is_whole {
        control.speed(speed.max(MIN_WHOLE_SPEED)).max_decimals(0)
    } else {
        control.speed(speed)
    };
    // Adding zero turns -0 into 0.
    ui.add(control).changed().then(|| (*value + 0.0).to_string())
}

/// How much a number changes for each point that it is dragged.
fn speed(start: f64, bounds: &RangeInclusive<f64>) -> f64 {
    let size = if start == 0.0 { USUAL_SIZE } else { start.abs() };
    let width = bounds.end() - bounds.start();
    let is_narrow = width > 0.0 && width <= 10.0 * size.max(1.0);
    if is_narrow { width / POINTS_TO_DOUBLE } else { size / POINTS_TO_DOUBLE }
}

/// A click opens or closes the picker for the field at `path`.
pub(super) fn swatch(ui: &mut Ui, hex: &str, path: &str, picker: &mut Option<ColorPicker>) {
    let (rect, response) = ui.allocate_exact_size(CONTROL_SIZE, Sense::click());
    let is_open = picker.as_ref().is_some_and(|picker| picker.is_for(path));
    color_picker::show_color_at(ui.painter(), from_hex(hex).unwrap_or_default().into(), rect.shrink(1.0));
    let edge = if is_open || response.hovered() { ACCENT } else { FAINT };
    ui.painter().rect_stroke(rect, 2.0, (1.0, edge), StrokeKind::Inside);
    if response.on_hover_text(hex).clicked() {
        *picker = (!is_open).then(|| ColorPicker { path: path.to_owned(), ..ColorPicker::default() });
    }
}

/// It opens within the panel, so that it covers none of the game.
#[derive(Default)]
pub(super) struct ColorPicker {
    path: String,
    /// A grey has a hue here, which its hex would lose.
    color: Hsva,
    /// The hex that `color` stands for.
    hex: String,
    typed: String,
}

impl ColorPicker {
    pub(super) fn is_for(&self, path: &str) -> bool {
        self.path == path
    }

    /// Says whether `hex` has changed.
    pub(super) fn show(&mut self, ui: &mut Ui, hex: &mut String) -> bool {
        if self.hex != *hex {
            self.color = from_hex(hex).unwrap_or_default();
            self.hex.clone_from(hex);
            self.typed.clone_from(hex);
        }
        let mut has_changed = false;
        ui.indent("picker", |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().slider_width = ui.available_width().min(MAX_PICKER_WIDTH);
            has_changed = sliders(ui, &mut self.color)
                // The picker rounds a colour as it opens, which is not the author's doing.
                && to_hex(self.color) != *hex;
            let field = TextEdit::singleline(&mut self.typed).font(TextStyle::Monospace).desired_width(90.0);
            if ui.add(field.hint_text(style::hint("#rrggbb"))).lost_focus() {
                if let Some(typed) = from_hex(self.typed.trim()) {
                    self.color = typed;
                    has_changed = to_hex(typed) != *hex;
                }
                self.typed.clone_from(hex);
            }
        });
        if has_changed {
            *hex = to_hex(self.color);
            self.hex.clone_from(hex);
            self.typed.clone_from(hex);
        }
        has_changed
    }
}

/// egui's picker without its first row, whose button has a symbol that the overlay's fonts lack.
fn sliders(ui: &mut Ui, color: &mut Hsva) -> bool {
    ui.spacing_mut().interact_size.y = CONTROL_SIZE.y;
    let room = ui.available_rect_before_wrap();
    let hidden = CONTROL_SIZE.y + ui.spacing().item_spacing.y;
    let mut picker = ui.new_child(UiBuilder::new().max_rect(room.translate(vec2(0.0, -hidden))));
    picker.shrink_clip_rect(Rect::everything_below(room.top()));
    let has_changed = color_picker::color_picker_hsva_2d(&mut picker, color, Alpha::OnlyBlend);
    ui.allocate_space(vec2(ui.spacing().slider_width, picker.min_rect().height() - hidden));
    has_changed
}

fn from_hex(hex: &str) -> Option<Hsva> {
    let Color { r, g, b, a } = hex.parse().ok()?;
    Some(Hsva::from_srgba_unmultiplied([r, g, b, a]))
}

fn to_hex(color: Hsva) -> String {
    let [r, g, b, a] = color.to_srgba_unmultiplied();
    Color::rgba(r, g, b, a).to_string()
}
