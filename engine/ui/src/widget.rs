//! A screen as a tree of plain values.

use coinop_draw::{Align, Cell, Color, ImageId, Payer, TextSpan};
use serde_json::Value;

use crate::skin::Skin;

/// A checked tree of widgets; made by [`parse_screen`](crate::parse_screen).
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub(crate) name: &'static str,
    pub(crate) kind: WidgetKind,
    pub(crate) common: CommonProps,
    pub(crate) children: Vec<Widget>,
}

pub(crate) type HandlerId = Option<u32>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WidgetKind {
    Column,
    Row {
        wrap: bool,
    },
    Stack,
    Panel(PanelStyle),
    Grid {
        columns: u16,
    },
    /// The axis is 0 for sideways, 1 for up and down.
    Scroll {
        axis: usize,
    },
    Dialog,
    Spacer,
    Label(Label),
    Image {
        picture: WidgetImage,
        tint: Color,
        tone: Option<Tone>,
    },
    Button(Button),
    Toggle(Toggle),
    Slider(Slider),
    Dropdown(Chooser),
    TextField(TextField),
    Tabs(Chooser),
    Progress {
        value: f64,
        max: f64,
        color: Option<Color>,
    },
    Canvas {
        draw: u32,
    },
}

impl WidgetKind {
    pub(crate) fn is_control(&self) -> bool {
        matches!(
            self,
            Self::Button(_)
                | Self::Toggle(_)
                | Self::Slider(_)
                | Self::Dropdown(_)
                | Self::TextField(_)
                | Self::Tabs(_)
        )
    }
}

/// Pairs are width then height; sides are top, right, bottom, left.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CommonProps {
    pub id: Option<String>,
    pub size: [Option<WidgetLength>; 2],
    pub min: [Option<WidgetLength>; 2],
    pub max: [Option<WidgetLength>; 2],
    pub grow: Option<f32>,
    pub align_self: Option<Across>,
    pub padding: Option<[f32; 4]>,
    pub margin: [f32; 4],
    pub inset: [Option<WidgetLength>; 4],
    pub background: Option<Color>,
    pub skin: Option<Skin>,
    pub radius: Option<f32>,
    pub border_color: Option<Color>,
    pub border_width: Option<f32>,
    pub alpha: Option<f32>,
    pub disabled: bool,
    pub focus: bool,
    pub unfocusable: bool,
    /// None does as its parent does.
    pub mirror: Option<bool>,
    pub on_hover: HandlerId,
    pub gap: Option<f32>,
    pub align: Option<Across>,
    pub justify: Option<Along>,
    pub backdrop: Option<Backdrop>,
    pub on_cancel: HandlerId,
    /// Who answers for drawing it and its children, in place of the pen's payer.
    pub payer: Option<Payer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WidgetLength {
    Pixels(f32),
    Share(f32),
}

/// A property whose value is one of a few words.
pub(crate) trait WordChoice: Copy + 'static {
    const ALL: &[(&str, Self)];
}

macro_rules! choices {
    ($($name:ident { $($variant:ident $word:literal),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum $name { $($variant),+ }

        impl WordChoice for $name {
            const ALL: &[(&str, Self)] = &[$(($word, Self::$variant)),+];
        }
    )+};
}

choices! {
    Across { Start "start", Center "center", End "end", Stretch "stretch" }
    Along {
        Start "start", Center "center", End "end",
        Between "space_between", Around "space_around", Evenly "space_evenly"
    }
    Backdrop { Opaque "opaque", Scrim "scrim" }
    PanelStyle { Card "card", Inset "inset", Highlight "highlight" }
    LabelStyle { Display "display", Title "title", Heading "heading", Body "body", Caption "caption" }
    Tone { Normal "normal", Muted "muted", Accent "accent", Success "success", Danger "danger" }
    ButtonStyle { Primary "primary", Secondary "secondary", Quiet "quiet", Danger "danger" }
    ButtonSize { Small "small", Medium "medium", Large "large" }
    ToggleStyle { Switch "switch", Checkbox "checkbox" }
}

impl WordChoice for Align {
    const ALL: &[(&str, Self)] = &[("left", Self::Left), ("center", Self::Center), ("right", Self::Right)];
}

impl ButtonSize {
    pub(crate) fn scale(self) -> f32 {
        match self {
            Self::Small => 0.78,
            Self::Medium => 1.0,
            Self::Large => 1.3,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Label {
    pub text: String,
    pub spans: Vec<TextSpan>,
    pub reveal: Option<f32>,
    pub style: Option<LabelStyle>,
    pub tone: Option<Tone>,
    pub color: Option<Color>,
    pub size: Option<f32>,
    pub weight: Option<u16>,
    pub spacing: Option<f32>,
    pub align: Align,
    pub wrap: bool,
    pub outline_color: Option<Color>,
    pub outline_width: Option<f32>,
    /// Made from a button's `text`.
    pub of_button: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WidgetImage {
    pub image: ImageId,
    pub cell: Cell,
    pub size: [f32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Button {
    pub text: String,
    pub spans: Vec<TextSpan>,
    pub icon: Option<WidgetImage>,
    pub style: ButtonStyle,
    pub size: ButtonSize,
    pub color: Option<Color>,
    pub selected: bool,
    pub silent: bool,
    pub value: Value,
    pub on_click: HandlerId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toggle {
    pub text: String,
    pub style: ToggleStyle,
    pub value: bool,
    pub on_change: HandlerId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slider {
    pub value: f64,
    pub min: f64,
    pub max: f64,
    pub step: Option<f64>,
    pub color: Option<Color>,
    pub on_change: HandlerId,
}

impl Slider {
    /// How far along the track a value is, from 0 to 1.
    pub(crate) fn share(&self, value: f64) -> f32 {
        if self.max > self.min {
            ((value - self.min) / (self.max - self.min)).clamp(0.0, 1.0) as f32
        } else {
            0.0
        }
    }

    /// The nearest value that the slider can report.
    pub(crate) fn snap(&self, value: f64) -> f64 {
        let stepped = match self.step {
            Some(step) if value < self.max => self.min + ((value - self.min) / step).round() * step,
            _ => value,
        };
        // Three steps of 0.1 should read 0.3.
        ((stepped * 1e9).round() / 1e9).clamp(self.min, self.max)
    }
}

/// A dropdown or a strip of tabs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chooser {
    pub options: Vec<ChooserOption>,
    pub chosen: Option<usize>,
    pub placeholder: String,
    pub on_change: HandlerId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChooserOption {
    pub text: String,
    pub value: Value,
    pub color: Option<Color>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextField {
    pub value: String,
    pub placeholder: String,
    pub max_length: usize,
    pub on_change: HandlerId,
    pub on_submit: HandlerId,
}
