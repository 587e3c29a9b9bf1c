//! Turns a screen's JSON into widgets, or says what is wrong with it.

use coinop_draw::{Color, Payer};
use serde_json::{Map, Value};

use crate::error::{ScreenError, WidgetError};
use crate::limits::{
    MAX_COLUMNS, MAX_DEPTH, MAX_FIELD_LENGTH, MAX_NUMBER_WORK, MAX_OPTIONS, MAX_PIXELS, MAX_SCREEN_TEXT,
    MAX_WIDGETS,
};
use crate::props::{Props, brief, describe, nearest};
use crate::widget::*;

const MAX_VALUE: f64 = 1e15;
const DEFAULT_FIELD_LENGTH: u16 = 256;

/// The functions of Lua's `ui`.
#[rustfmt::skip]
pub const WIDGET_TYPES: [&str; 18] = [
    "column", "row", "stack", "panel", "grid", "scroll", "dialog", "spacer", "label", "image", "button", "toggle",
    "slider", "dropdown", "text_field", "tabs", "progress", "canvas",
];

/// Reads `{"type": "column", "gap": 16, "children": [...]}`. A function is `{"handler": N}`, and a sprite is
/// `{"image": N, "cell": C, "size": [w, h]}`, where C is a serialised `Cell`. Rich text is
/// `{"text": "...", "spans": [...]}`, with serialised `TextSpan`s, and a skin is a serialised [`Skin`](crate::Skin).
pub fn parse_screen(value: &Value) -> Result<Widget, ScreenError> {
    match value {
        Value::Object(map) => WidgetParser::default().widget(map, 1),
        other => Err(ScreenError::NotAWidget { found: describe(other) }),
    }
}

/// Counts what the whole screen holds so far.
#[derive(Default)]
struct WidgetParser {
    widgets: usize,
    text_bytes: usize,
    number_work: usize,
}

impl WidgetParser {
    fn widget(&mut self, map: &Map<String, Value>, depth: usize) -> Result<Widget, ScreenError> {
        let mut written = None;
        let mut children = &Value::Null;
        let mut payer = None;
        let mut unread = Vec::with_capacity(map.len());
        for (key, value) in map {
            match key.as_str() {
                "type" => written = value.as_str(),
                "children" => children = value,
                "payer" => payer = value.as_u64().map(|payer| Payer(payer as usize)),
                key => unread.push((key, value)),
            }
        }
        let written = written.ok_or(ScreenError::NoType)?;
        let name = WIDGET_TYPES.into_iter().find(|name| *name == written).ok_or_else(|| {
            ScreenError::UnknownType {
                written: brief(written).to_owned(),
                nearest: nearest(written, &WIDGET_TYPES),
            }
        })?;
        let wrong = |error: WidgetError| error.in_widget(&title(name, map));

        let mut props = Props::new(unread);
        let (kind, common) = properties(name, &mut props);
        self.widgets += 1;
        self.text_bytes += props.text_bytes;
        self.number_work = self.number_work.saturating_add(props.number_work);
        props.finish().map_err(wrong)?;
        if self.widgets > MAX_WIDGETS {
            return Err(wrong(WidgetError::TooManyWidgets));
        }
        if self.text_bytes > MAX_SCREEN_TEXT {
            return Err(wrong(WidgetError::TooMuchText));
        }
        if self.number_work > MAX_NUMBER_WORK {
            return Err(wrong(WidgetError::TooManyNumbers));
        }

        let mut widget = Widget { name, kind, common: CommonProps { payer, ..common }, children: Vec::new() };
        self.children(children, &wrong, depth, &mut widget.children)?;
        if !is_container(name) && !widget.children.is_empty() {
            return Err(wrong(WidgetError::HasChildren));
        }
        Ok(widget)
    }

    /// `wrong` names their parent in an error.
    fn children(
        &mut self,
        value: &Value,
        wrong: &dyn Fn(WidgetError) -> ScreenError,
        depth: usize,
        out: &mut Vec<Widget>,
    ) -> Result<(), ScreenError> {
        let Value::Array(items) = value else {
            return if value.is_null() { Ok(()) } else { Err(wrong(WidgetError::ChildrenNotAList)) };
        };
        for item in items {
            match item {
                Value::Null | Value::Bool(false) => {}
                _ if depth >= MAX_DEPTH => return Err(wrong(WidgetError::NestedTooDeep)),
                Value::Array(_) => self.children(item, wrong, depth + 1, out)?,
                Value::Object(map) if !map.contains_key("handler") => out.push(self.widget(map, depth + 1)?),
                _ => return Err(wrong(WidgetError::ChildNotAWidget { found: describe(item) })),
            }
        }
        Ok(())
    }
}

/// A widget as an error speaks of it.
fn title(name: &str, map: &Map<String, Value>) -> String {
    let known_as = ["id", "text"].iter().find_map(|key| map.get(*key)?.as_str());
    known_as.map_or_else(|| format!("ui.{name}"), |text| format!("ui.{name} \"{}\"", brief(text)))
}

fn is_container(name: &str) -> bool {
    matches!(name, "column" | "row" | "stack" | "panel" | "grid" | "scroll" | "dialog" | "button")
}

pub(crate) fn properties(name: &str, props: &mut Props) -> (WidgetKind, CommonProps) {
    let mut common = common(props);
    if is_container(name) {
        common.gap = props.number("gap", 0.0, MAX_PIXELS);
        common.align = props.choice("align");
        common.justify = props.choice("justify");
        common.backdrop = props.choice("backdrop");
        common.on_cancel = props.handler("on_cancel");
    }
    // What lacks a needed property has failed, so its kind is never seen.
    (kind(name, props).unwrap_or(WidgetKind::Spacer), common)
}

fn common(props: &mut Props) -> CommonProps {
    CommonProps {
        id: props.text("id"),
        size: ["width", "height"].map(|name| props.length(name, 0.0)),
        min: ["min_width", "min_height"].map(|name| props.length(name, 0.0)),
        max: ["max_width", "max_height"].map(|name| props.length(name, 0.0)),
        grow: props.number("grow", 0.0, MAX_PIXELS),
        align_self: props.choice("align_self"),
        padding: props.sides("padding", 0.0),
        margin: props.sides("margin", -MAX_PIXELS).unwrap_or_default(),
        inset: ["top", "right", "bottom", "left"].map(|name| props.length(name, -MAX_PIXELS)),
        background: props.color("background"),
        skin: props.skin("skin"),
        radius: props.number("radius", 0.0, MAX_PIXELS),
        border_color: props.color("border_color"),
        border_width: props.number("border_width", 0.0, MAX_PIXELS),
        // An animated alpha may overshoot, which is no mistake.
        alpha: props.number("alpha", -MAX_PIXELS, MAX_PIXELS).map(|alpha| alpha.clamp(0.0, 1.0)),
        disabled: props.flag("enabled") == Some(false),
        focus: props.flag("focus") == Some(true),
        unfocusable: props.flag("focusable") == Some(false),
        mirror: props.flag("mirror"),
        on_hover: props.handler("on_hover"),
        ..CommonProps::default()
    }
}

fn kind(name: &str, props: &mut Props) -> Option<WidgetKind> {
    Some(match name {
        "column" => WidgetKind::Column,
        "row" => WidgetKind::Row { wrap: props.flag("wrap") == Some(true) },
        "stack" => WidgetKind::Stack,
        "panel" => WidgetKind::Panel(props.choice("style").unwrap_or(PanelStyle::Card)),
        "grid" => WidgetKind::Grid { columns: props.whole("columns", 1, MAX_COLUMNS).unwrap_or(2) },
        "scroll" => WidgetKind::Scroll { axis: usize::from(props.flag("horizontal") != Some(true)) },
        "dialog" => WidgetKind::Dialog,
        "label" => WidgetKind::Label(label(props)),
        "image" => {
            let picture = props.picture("sprite");
            let tint = props.color("color").unwrap_or(Color::WHITE);
            let tone = props.choice("tone");
            WidgetKind::Image { picture: props.require("sprite", picture)?, tint, tone }
        }
        "button" => WidgetKind::Button(button(props)),
        "toggle" => WidgetKind::Toggle(Toggle {
            text: props.text("text").unwrap_or_default(),
            style: props.choice("style").unwrap_or(ToggleStyle::Switch),
            value: props.flag("value") == Some(true),
            on_change: props.handler("on_change"),
        }),
        "slider" => WidgetKind::Slider(slider(props)),
        "dropdown" => WidgetKind::Dropdown(Chooser {
            placeholder: props.text("placeholder").unwrap_or_default(),
            ..chooser(props)
        }),
        "text_field" => WidgetKind::TextField(TextField {
            value: props.text("value").unwrap_or_default().replace(char::is_control, " "),
            placeholder: props.text("placeholder").unwrap_or_default(),
            max_length: props.whole("max_length", 0, MAX_FIELD_LENGTH).unwrap_or(DEFAULT_FIELD_LENGTH).into(),
            on_change: props.handler("on_change"),
            on_submit: props.handler("on_submit"),
        }),
        "tabs" => WidgetKind::Tabs(chooser(props)),
        "progress" => WidgetKind::Progress {
            value: props.real("value", -MAX_VALUE, MAX_VALUE).unwrap_or(0.0),
            max: props.real("max", 0.0, MAX_VALUE).unwrap_or(1.0),
            color: props.color("color"),
        },
        "canvas" => {
            let draw = props.handler("draw");
            WidgetKind::Canvas { draw: props.require("draw", draw)? }
        }
        _ => WidgetKind::Spacer,
    })
}

fn label(props: &mut Props) -> Label {
    let (text, spans) = props.rich_text("text");
    Label {
        text,
        spans,
        // It may overshoot as `alpha` does.
        reveal: props.real("reveal", -MAX_VALUE, MAX_VALUE).map(|share| share.clamp(0.0, 1.0) as f32),
        style: props.choice("style"),
        tone: props.choice("tone"),
        color: props.color("color"),
        size: props.number("size", 1.0, 512.0),
        weight: props.whole("weight", 100, 900),
        spacing: props.number("spacing", -100.0, 100.0),
        align: props.choice("align").unwrap_or_default(),
        wrap: props.flag("wrap") == Some(true),
        outline_color: props.color("outline_color"),
        outline_width: props.number("outline_width", 0.0, 32.0),
        of_button: false,
    }
}

fn button(props: &mut Props) -> Button {
    let (text, spans) = props.rich_text("text");
    Button {
        text,
        spans,
        icon: props.picture("sprite"),
        style: props.choice("style").unwrap_or(ButtonStyle::Secondary),
        size: props.choice("size").unwrap_or(ButtonSize::Medium),
        color: props.color("color"),
        selected: props.flag("selected") == Some(true),
        silent: props.flag("silent") == Some(true),
        value: props.any("value").cloned().unwrap_or_default(),
        on_click: props.handler("on_click"),
    }
}

fn slider(props: &mut Props) -> Slider {
    let [value, min, max] = ["value", "min", "max"].map(|name| props.real(name, -MAX_VALUE, MAX_VALUE));
    let min = min.unwrap_or(0.0);
    let max = max.unwrap_or(1.0);
    if max < min {
        props.fail(WidgetError::EmptyRange { min, max });
    }
    Slider {
        value: value.unwrap_or(min).min(max).max(min),
        min,
        max,
        step: props.real("step", 1e-9, MAX_VALUE),
        color: props.color("color"),
        on_change: props.handler("on_change"),
    }
}

fn chooser(props: &mut Props) -> Chooser {
    let listed = props.list("options");
    let listed = props.require("options", listed).unwrap_or_default();
    if listed.len() > MAX_OPTIONS {
        props.fail(WidgetError::TooManyOptions);
    }
    let mut options = Vec::new();
    for (index, item) in listed.iter().take(MAX_OPTIONS).enumerate() {
        let mut fields = Props::new(match item {
            Value::Object(map) => map.iter().map(|(key, value)| (key.as_str(), value)).collect(),
            bare => vec![("text", bare), ("value", bare)],
        });
        options.push(entry(&mut fields));
        // Counted as text even when empty, as each is measured.
        props.text_bytes += fields.text_bytes + 1;
        props.number_work = props.number_work.saturating_add(fields.number_work);
        if let Err(error) = fields.finish() {
            props.fail(WidgetError::InOption(index + 1, Box::new(error)));
        }
    }
    let value = props.any("value").cloned().unwrap_or_default();
    // Lua does not tell 1 from 1.0.
    let same = |other: &Value| *other == value || (value.is_number() && other.as_f64() == value.as_f64());
    let chosen = options.iter().position(|option| same(&option.value));
    Chooser { options, chosen, placeholder: String::new(), on_change: props.handler("on_change") }
}

pub(crate) fn entry(fields: &mut Props) -> ChooserOption {
    let text = fields.text("text");
    let text = fields.require("text", text).unwrap_or_default();
    let value = fields.any("value").cloned().unwrap_or_else(|| text.as_str().into());
    ChooserOption { text, value, color: fields.color("color") }
}
