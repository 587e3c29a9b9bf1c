//! Words and numbers that float up from a point.

use coinop_draw::{Align, Color, Text, TextStyle};
use coinop_world::FloatingText;

use super::{Access::*, Api, arguments::Arguments, rich_text::read_text, style::text_style};
use crate::{Result, game::GameParts, pack_index::AsPayer};

const SECONDS: f32 = 0.8;
const WEIGHT: u16 = 800;
const LAYER: i32 = 1000;
/// As multiples of the text's size.
const RISE: f32 = 2.0;
const OUTLINE_WIDTH: f32 = 1.0 / 12.0;
#[rustfmt::skip]
const OPTIONS: &[&str] = &[
    "color", "size", "weight", "font", "outline_width", "outline_color", "seconds", "rise", "spread", "layer",
];

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("fx.text", Writes, |game, arguments| float(game, arguments))
}

fn float(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let words = read_text(game, arguments)?;
    let position = arguments.point(["x", "y"])?.map(|number| number as f32);
    let mut floating = FloatingText {
        text: Text {
            text: words.text,
            style: TextStyle { weight: WEIGHT, align: Align::Center, spans: words.spans, ..text_style(game) },
            position,
            anchor: [0.5; 2],
            color: Color::WHITE,
            outline_width: 0.0,
            outline: Color::BLACK,
        },
        rise: 0.0,
        spread: 0.0,
        seconds: SECONDS,
        layer: LAYER,
        payer: game.budget.execution.caller(arguments.pack).payer(),
    };
    let mut size = None;
    let mut rise = None;
    let mut outline_width = None;
    arguments.next("options").fields(&[OPTIONS], |option| {
        match option.name {
            "color" => floating.text.color = option.color(game)?,
            "size" => size = Some(option.float()?),
            "weight" => floating.text.style.weight = option.number()? as u16,
            "font" => floating.text.style.font = Some(option.id(game, "fonts")?.into()),
            "outline_width" => outline_width = Some(option.float()?),
            "outline_color" => floating.text.outline = option.color(game)?,
            "seconds" => floating.seconds = option.float()?,
            "rise" => rise = Some(option.float()?),
            "spread" => floating.spread = option.float()?,
            // The lowest layers are the background's.
            _ => floating.layer = (option.number()? as i32).max(i32::MIN + 2),
        }
        Ok(())
    })?;
    let size = size.unwrap_or_else(|| game.art.usual_size(&floating.text.style));
    floating.text.style.size = size;
    floating.text.outline_width = outline_width.unwrap_or(size * OUTLINE_WIDTH);
    floating.rise = rise.unwrap_or(size * RISE);
    game.state.scenes.current_mut().effects_mut().float(floating);
    Ok(())
}
