//! The table of options that every function of `draw` takes.

use coinop_draw::{Align, Blend, Color, Figure, Fill, Rect, Shape, TextStyle};

use super::arguments::Given;
use crate::{Result, game::GameParts, pack_index::GAME, picture::DrawPlacement};

const PEN: &[&str] = &["alpha", "layer", "blend", "fixed"];
#[rustfmt::skip]
pub(super) const SHAPE: &[&str] = &[
    "color", "width", "radius", "blur", "angle", "outline_width", "outline_color", "to_color", "gradient",
    "round", "points", "inner",
];
pub(super) const SPRITE: &[&str] =
    &["color", "angle", "scale", "width", "height", "frame", "flip_x", "flip_y", "flash"];
pub(super) const PANEL: &[&str] = &["color", "scale", "frame"];
pub(super) const TEXT: &[&str] = &[
    "color",
    "size",
    "weight",
    "align",
    "valign",
    "font",
    "spacing",
    "wrap",
    "reveal",
    "outline_width",
    "outline_color",
];
pub(super) const GROUP: &[&str] =
    &["x", "y", "scale", "angle", "clip", "shader", "params", "pictures", "mask", "invert_mask", "area"];

#[derive(Clone, Copy)]
enum Gradient {
    Towards(f32),
    Radial,
}

pub(super) struct Style {
    pub(super) placement: DrawPlacement,
    pub(super) color: Color,
    to_color: Option<Color>,
    gradient: Gradient,
    pub(super) outline_width: f32,
    pub(super) outline_color: Color,
    blur: f32,
    /// Radians.
    pub(super) angle: f32,
    pub(super) radius: f32,
    pub(super) width: Option<f32>,
    pub(super) height: Option<f32>,
    pub(super) round: bool,
    pub(super) points: u8,
    pub(super) inner: f32,
    pub(super) scale: f32,
    pub(super) frame: u32,
    pub(super) flip: [bool; 2],
    pub(super) flash: f32,
    pub(super) text: TextStyle,
    has_size: bool,
    pub(super) anchor: [f32; 2],
    pub(super) offset: [f32; 2],
    pub(super) clip: Option<Rect>,
    /// Whether it has a field that `GroupOptions` reads.
    pub(super) has_group_options: bool,
}

impl Style {
    pub(super) fn read(game: &GameParts, given: &Given, known: &[&str]) -> Result<Self> {
        let mut style = Self {
            placement: DrawPlacement::default(),
            color: Color::WHITE,
            to_color: None,
            gradient: Gradient::Towards(90f32.to_radians()),
            outline_width: 0.0,
            outline_color: Color::BLACK,
            blur: 0.0,
            angle: 0.0,
            radius: 0.0,
            width: None,
            height: None,
            round: false,
            points: 5,
            inner: 0.5,
            scale: 1.0,
            frame: 0,
            flip: [false; 2],
            flash: 0.0,
            text: text_style(game),
            has_size: false,
            anchor: [0.0; 2],
            offset: [0.0; 2],
            clip: None,
            has_group_options: false,
        };
        given.fields(&[known, PEN], |field| style.set(game, &field))?;
        if !style.has_size && known.contains(&"size") {
            style.text.size = game.art.usual_size(&style.text);
        }
        Ok(style)
    }

    fn set(&mut self, game: &GameParts, field: &Given) -> Result<()> {
        const BLENDS: &[(&str, Blend)] =
            &[("normal", Blend::Normal), ("add", Blend::Add), ("multiply", Blend::Multiply)];
        const ALIGNS: &[(&str, (Align, f32))] =
            &[("left", (Align::Left, 0.0)), ("center", (Align::Center, 0.5)), ("right", (Align::Right, 1.0))];
        match field.name {
            "alpha" => self.placement.alpha = field.float()?.clamp(0.0, 1.0),
            // The lowest layers are the background's.
            "layer" => self.placement.layer = Some((field.number()? as i32).max(i32::MIN + 2)),
            "blend" => self.placement.blend = Some(field.choice(BLENDS)?),
            "fixed" => self.placement.fixed = Some(field.boolean()?),
            "color" => self.color = field.color(game)?,
            "to_color" => self.to_color = Some(field.color(game)?),
            "gradient" if field.value.is_string() => {
                self.gradient = field.choice(&[("radial", Gradient::Radial)])?
            }
            "gradient" => self.gradient = Gradient::Towards(field.float()?.to_radians()),
            "outline_width" => self.outline_width = field.float()?,
            "outline_color" => self.outline_color = field.color(game)?,
            "blur" => self.blur = field.float()?,
            "angle" => self.angle = radians(field.number()?),
            "radius" => self.radius = field.float()?,
            "width" => self.width = Some(field.float()?),
            "height" => self.height = Some(field.float()?),
            "round" => self.round = field.boolean()?,
            "points" => self.points = field.number()? as u8,
            "inner" => self.inner = field.float()?,
            "scale" => self.scale = field.float()?,
            "frame" => self.frame = field.number()? as u32,
            "flip_x" => self.flip[0] = field.boolean()?,
            "flip_y" => self.flip[1] = field.boolean()?,
            "flash" => self.flash = field.float()?,
            "size" => {
                self.text.size = field.float()?;
                self.has_size = true;
            }
            "weight" => self.text.weight = field.number()? as u16,
            "font" => self.text.font = Some(field.id(game, "fonts")?.into()),
            "spacing" => self.text.spacing = field.float()?,
            "align" => (self.text.align, self.anchor[0]) = field.choice(ALIGNS)?,
            "valign" => self.anchor[1] = field.choice(&[("top", 0.0), ("middle", 0.5), ("bottom", 1.0)])?,
            "wrap" => self.text.wrap = Some(field.float()?),
            "reveal" => self.text.reveal = field.float()?,
            "x" => self.offset[0] = field.float()?,
            "y" => self.offset[1] = field.float()?,
            "clip" => self.clip = Some(field.rect()?),
            _ => self.has_group_options = true,
        }
        Ok(())
    }

    pub(super) fn shape(&self, figure: Figure, center: [f32; 2], turn: f32, alpha: f32) -> Shape {
        let from = self.color.faded(alpha);
        let fill = match (self.to_color.map(|to| to.faded(alpha)), self.gradient) {
            (None, _) => Fill::Solid(from),
            (Some(to), Gradient::Towards(angle)) => Fill::Linear { from, to, angle },
            (Some(to), Gradient::Radial) => Fill::Radial { from, to },
        };
        let outline = self.outline_color.faded(alpha);
        Shape {
            figure,
            center,
            angle: self.angle + turn,
            fill,
            outline_width: self.outline_width,
            outline,
            blur: self.blur,
        }
    }
}

/// That of text which is given none.
pub(super) fn text_style(game: &GameParts) -> TextStyle {
    let pixel = game.program.pack(GAME).manifest().pixel_art.then_some(1.0);
    TextStyle { font: game.program.theme_font(), pixel, ..TextStyle::default() }
}

/// Whole turns are taken off first, since an angle that has grown for hours would lose its precision as an `f32`.
pub(super) fn radians(degrees: f64) -> f32 {
    (degrees % 360.0).to_radians() as f32
}
