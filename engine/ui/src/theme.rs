//! How widgets look and sound: a definition of the kind `themes`. The defaults are base's theme, without sounds.

use std::{collections::BTreeMap, sync::Arc};

use coinop_draw::{Color, TextStyle};
use serde::{Deserialize, Deserializer};

use crate::skin::Skin;
use crate::widget::{Button, ButtonStyle, Label, LabelStyle, PanelStyle, Tone, WidgetKind};

/// The largest size that a theme can give anything, in pixels.
const MAX_SIZE: f32 = 512.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct Theme {
    pub palette: Palette,
    pub(crate) font: Option<Arc<str>>,
    pub(crate) text: TextLooks,
    pub(crate) spacing: Spacing,
    pub(crate) radii: Radii,
    #[serde(deserialize_with = "size")]
    pub(crate) shadow: f32,
    #[serde(deserialize_with = "size")]
    pub(crate) gloss: f32,
    #[serde(deserialize_with = "size")]
    pub(crate) ease: f32,
    pub(crate) keyboard: Vec<String>,
    pub(crate) sounds: Sounds,
    /// The ids of sprites, by what they are for.
    pub(crate) skins: BTreeMap<String, Option<String>>,
    #[serde(skip)]
    pub(crate) art: ThemeArt,
}

/// What a theme is told of the game that it is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ThemeArt {
    /// The length of one of the game's pixels among widgets.
    pixel: f32,
    is_pixel_art: bool,
    skins: BTreeMap<String, Skin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct Palette {
    pub background: Color,
    pub background_low: Color,
    pub surface: Color,
    pub control: Color,
    pub inset: Color,
    pub border: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub danger: Color,
    pub on_danger: Color,
    pub success: Color,
    pub focus: Color,
    pub scrim: Color,
    pub shadow: Color,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct TextLooks {
    pub display: TextLook,
    pub title: TextLook,
    pub heading: TextLook,
    pub body: TextLook,
    pub caption: TextLook,
    pub button: TextLook,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct TextLook {
    #[serde(deserialize_with = "size")]
    size: f32,
    weight: u16,
    spacing: f32,
    font: Option<Arc<str>>,
    color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Spacing {
    #[serde(deserialize_with = "size")]
    pub gap: f32,
    #[serde(deserialize_with = "size")]
    pub padding: f32,
    #[serde(deserialize_with = "size")]
    pub control: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Radii {
    #[serde(deserialize_with = "size")]
    pub control: f32,
    #[serde(deserialize_with = "size")]
    pub panel: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Sounds {
    pub click: Option<String>,
    pub hover: Option<String>,
    pub back: Option<String>,
    pub toggle: Option<String>,
    pub slide: Option<String>,
    #[serde(rename = "type")]
    pub typed: Option<String>,
    pub denied: Option<String>,
    pub open: Option<String>,
}

fn size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    f32::deserialize(deserializer).map(|size| if size.is_nan() { 0.0 } else { size.clamp(0.0, MAX_SIZE) })
}

impl Theme {
    /// Until this is called it has no skins. `pixel` is the length of one of the game's pixels among widgets.
    pub fn with_art(
        mut self,
        pixel: f32,
        is_pixel_art: bool,
        find_skin: impl Fn(&str) -> Option<Skin>,
    ) -> Self {
        let skins = self.skins.iter().filter_map(|(name, id)| Some((name.clone(), find_skin(id.as_ref()?)?)));
        self.art = ThemeArt { pixel, is_pixel_art, skins: skins.collect() };
        self
    }

    pub(crate) fn pixel(&self) -> f32 {
        self.art.pixel
    }

    pub(crate) fn skin(&self, kind: &WidgetKind) -> Option<&Skin> {
        let name = match kind {
            WidgetKind::Panel(PanelStyle::Card) | WidgetKind::Dialog => "card",
            WidgetKind::Panel(PanelStyle::Inset) => "inset",
            WidgetKind::Panel(PanelStyle::Highlight) => "highlight",
            WidgetKind::Button(button) => match button.style {
                ButtonStyle::Primary => "primary",
                ButtonStyle::Secondary => "secondary",
                ButtonStyle::Danger => "danger",
                ButtonStyle::Quiet => return None,
            },
            _ => return None,
        };
        self.art.skins.get(name)
    }

    pub(crate) fn text_style(&self, look: &TextLook) -> TextStyle {
        TextStyle {
            font: look.font.clone().or_else(|| self.font.clone()),
            size: look.size.max(1.0),
            weight: look.weight,
            spacing: look.spacing,
            pixel: self.art.is_pixel_art.then_some(self.art.pixel),
            ..TextStyle::default()
        }
    }

    pub(crate) fn label_look(&self, label: &Label) -> &TextLook {
        match label.style.unwrap_or(LabelStyle::Body) {
            LabelStyle::Display => &self.text.display,
            LabelStyle::Title => &self.text.title,
            LabelStyle::Heading => &self.text.heading,
            LabelStyle::Body => &self.text.body,
            LabelStyle::Caption => &self.text.caption,
        }
    }

    /// `ink` is the text colour of what the label lies on.
    pub(crate) fn label_ink(&self, label: &Label, ink: Color) -> Color {
        let usual = || {
            let tone = if label.style == Some(LabelStyle::Caption) { Tone::Muted } else { Tone::Normal };
            match self.label_look(label).color {
                Some(color) if ink == self.palette.text => color,
                _ => self.tone(tone, ink),
            }
        };
        label.color.or(label.tone.map(|tone| self.tone(tone, ink))).unwrap_or_else(usual)
    }

    pub(crate) fn tone(&self, tone: Tone, ink: Color) -> Color {
        let palette = &self.palette;
        match tone {
            Tone::Normal => ink,
            Tone::Muted if ink == palette.text => palette.muted,
            Tone::Muted => ink.faded(0.75),
            Tone::Accent => palette.accent,
            Tone::Success => palette.success,
            Tone::Danger => palette.danger,
        }
    }

    pub(crate) fn button_ink(&self, button: &Button) -> Color {
        button.color.unwrap_or(match button.style {
            ButtonStyle::Primary => self.palette.on_accent,
            ButtonStyle::Danger => self.palette.on_danger,
            ButtonStyle::Secondary | ButtonStyle::Quiet => {
                self.text.button.color.unwrap_or(self.palette.text)
            }
        })
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            palette: Palette::default(),
            font: None,
            text: TextLooks::default(),
            spacing: Spacing::default(),
            radii: Radii::default(),
            shadow: 24.0,
            gloss: 0.12,
            ease: 0.15,
            keyboard: ["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_.'"].map(String::from).into(),
            sounds: Sounds::default(),
            skins: BTreeMap::new(),
            art: ThemeArt { pixel: 1.0, is_pixel_art: false, skins: BTreeMap::new() },
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        let hex = |rgba: u32| {
            let [r, g, b, a] = rgba.to_be_bytes();
            Color::rgba(r, g, b, a)
        };
        Self {
            background: hex(0x1c1d45ff),
            background_low: hex(0x0c0d22ff),
            surface: hex(0x22244eff),
            control: hex(0x3a3e7aff),
            inset: hex(0x131431ff),
            border: hex(0xffffff1c),
            text: hex(0xf4f5ffff),
            muted: hex(0xa5a9d6ff),
            accent: hex(0xffbe3bff),
            on_accent: hex(0x2b1a00ff),
            danger: hex(0xec4f6bff),
            on_danger: hex(0xffffffff),
            success: hex(0x4fdca0ff),
            focus: hex(0x8fe3ffff),
            scrim: hex(0x070818c4),
            shadow: hex(0x03031080),
        }
    }
}

impl TextLook {
    const fn new(size: f32, weight: u16) -> Self {
        Self { size, weight, spacing: 0.0, font: None, color: None }
    }
}

impl Default for TextLook {
    fn default() -> Self {
        Self::new(22.0, 500)
    }
}

impl Default for TextLooks {
    fn default() -> Self {
        Self {
            display: TextLook::new(76.0, 800),
            title: TextLook::new(44.0, 800),
            heading: TextLook::new(28.0, 700),
            body: TextLook::default(),
            caption: TextLook::new(17.0, 500),
            button: TextLook::new(22.0, 700),
        }
    }
}

impl Default for Spacing {
    fn default() -> Self {
        Self { gap: 12.0, padding: 24.0, control: 52.0 }
    }
}

impl Default for Radii {
    fn default() -> Self {
        Self { control: 14.0, panel: 22.0 }
    }
}
