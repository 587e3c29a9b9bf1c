//! Shaders, masks, the ambient colour and drawing into pictures.

use coinop_draw::{
    Batch, Cell, Group, GroupArea, GroupEffect, ImageId, Pen, Rect, View,
    shaders::{Param, ShaderPicture, Shading},
};
use mlua::{Error, Function, Value};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
};
use crate::{
    Result,
    drawing_limits::{MAX_DRAWN_PICTURE_SIDE, MAX_SCREEN_SHADERS},
    game::GameParts,
    pack_index::PackIndex,
    picture::DrawPlacement,
    state::ShaderChoice,
};

/// The fields that choose a shader.
const CHOICE: &[&str] = &["shader", "params", "pictures"];
/// How the id of a picture that has been drawn into starts. No definition's id holds a space.
const DRAWN: &str = "drawn picture ";

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("fx.set_screen", Writes, |game, arguments| {
        let shaders = arguments.next("shaders").maybe(|list| screen_shaders(game, list))?;
        game.state.screen_effects.set_shaders(game.budget.execution.caller(arguments.pack), shaders);
        Ok(())
    })?;
    api.add("fx.set_ambient", Writes, |game, arguments| {
        let color = arguments.next("color").maybe(|color| color.color(game))?;
        game.state.screen_effects.set_ambient(game.budget.execution.caller(arguments.pack), color);
        Ok(())
    })?;
    api.add("draw.picture", Paints, |game, arguments| picture(game, arguments))
}

fn screen_shaders(game: &GameParts, list: &Given) -> Result<Vec<ShaderChoice>> {
    let table = list.table().map_err(|_| list.wrong("a list of shaders, such as `{ \"base:bloom\" }`"))?;
    let length = table.raw_len();
    if table.pairs::<Value, Value>().nth(length).is_some() {
        return Err(Error::runtime("`shaders` is a list; put one with its values in braces of its own"));
    }
    if length > MAX_SCREEN_SHADERS {
        return Err(Error::runtime(format!("a pack puts at most {MAX_SCREEN_SHADERS} shaders over a scene")));
    }
    let mut choices = Vec::new();
    for index in 1..=length {
        let name = format!("shaders[{index}]");
        let item = list.part(&name, table.raw_get(index)?);
        let choice = match item.value.is_string() {
            true => ShaderChoice { id: item.id(game, "shaders")?, params: Vec::new(), pictures: Vec::new() },
            false => {
                item.fields(&[CHOICE], |_| Ok(()))?;
                read_choice(game, &item, |picture| picture.id(game, "sprites"))?
            }
        };
        shading_of(game, item.pack(), &choice)?;
        choices.push(choice);
    }
    Ok(choices)
}

/// From the [`CHOICE`] fields of a table.
fn read_choice(
    game: &GameParts,
    given: &Given,
    picture_id: impl Fn(&Given) -> Result<String>,
) -> Result<ShaderChoice> {
    Ok(ShaderChoice {
        id: given.field("shader")?.id(game, "shaders")?,
        params: named(&given.field("params")?, |value| param(game, value))?,
        pictures: named(&given.field("pictures")?, picture_id)?,
    })
}

/// The entries of a table, which may be nil, in the order of their names.
fn named<T>(given: &Given, read: impl Fn(&Given) -> Result<T>) -> Result<Vec<(String, T)>> {
    /// Far more than a shader has, so that the error is about one that it lacks.
    const MOST_READ: usize = 64;
    let Some(table) = given.maybe(Given::table)? else { return Ok(Vec::new()) };
    let mut entries = Vec::new();
    for entry in table.pairs::<Value, Value>().take(MOST_READ) {
        let (key, value) = entry?;
        let name =
            given.part(given.name, key).string().map_err(|_| given.wrong("a table with names as keys"))?;
        entries.push((name.to_string(), read(&given.part(&name, value))?));
    }
    entries.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(entries)
}

fn param(game: &GameParts, given: &Given) -> Result<Param> {
    let numbers: Vec<f32> = match &given.value {
        Value::String(_) => return Ok(given.color(game)?.into()),
        Value::Table(list) => list.sequence_values().take(5).collect::<Result<_>>().unwrap_or_default(),
        _ => given.float().into_iter().collect(),
    };
    Param::of(&numbers).map_err(|_| given.wrong("a finite number, a list of two to four, or a colour"))
}

fn shading_of(game: &GameParts, pack: PackIndex, choice: &ShaderChoice) -> Result<Shading> {
    let usual = game.program.catalog().shader(&choice.id).cloned();
    let mut shading =
        usual.ok_or_else(|| Error::runtime(game.program.missing("shaders", pack, &choice.id)))?;
    for (name, value) in &choice.params {
        shading.set(name, *value).map_err(Error::runtime)?;
    }
    for (name, id) in &choice.pictures {
        let (image, cell, size) = picture_look(game, pack, id, 0)?;
        shading.set_picture(name, ShaderPicture { image, cell, size }).map_err(Error::runtime)?;
    }
    Ok(shading)
}

fn picture(game: &GameParts, arguments: &mut Arguments) -> Result<String> {
    let mut side = |name| {
        let given = arguments.next(name);
        let pixels = given.float().ok().filter(|pixels| (1.0..=MAX_DRAWN_PICTURE_SIDE).contains(pixels));
        pixels.ok_or_else(|| given.wrong(&format!("a number from 1 to {MAX_DRAWN_PICTURE_SIDE}")))
    };
    let size = [side("width")?, side("height")?];
    let paint = arguments.next("paint").function()?;
    let image = game.painting.canvas.draw_picture(arguments.pack, size, || call(game, &paint))?;
    Ok(format!("{DRAWN}{}", image.drawn_index()))
}

/// The picture, cell and size of one frame of a sprite, or of what `draw.picture` gave.
pub(super) fn picture_look(
    game: &GameParts,
    pack: PackIndex,
    id: &str,
    frame: u32,
) -> Result<(ImageId, Cell, [f32; 2])> {
    let Some(index) = id.strip_prefix(DRAWN).and_then(|index| index.parse::<usize>().ok()) else {
        return Ok(game.art.sprite_look(pack, id, frame)?);
    };
    let size = game.painting.canvas.list().pictures.get(index).map(|picture| picture.size);
    let size =
        size.ok_or_else(|| Error::runtime("a picture lasts only for the frame in which it is drawn"))?;
    Ok((ImageId::drawn(index), Cell::WHOLE, size))
}

fn call(game: &GameParts, paint: &Function) -> Result<()> {
    game.scripts.calls.call(game.budget.execution.running(), paint, ()).map(drop)
}

/// What makes a group be drawn apart.
#[derive(Default)]
pub(super) struct GroupOptions {
    shading: Option<Shading>,
    mask: Option<Function>,
    is_inverted: bool,
    area: Option<Rect>,
}

impl GroupOptions {
    pub(super) fn read(game: &GameParts, style: &Given) -> Result<Self> {
        let choice = style
            .field("shader")?
            .maybe(|_| read_choice(game, style, |picture| Ok(picture.string()?.to_string())))?;
        Ok(Self {
            shading: choice.map(|choice| shading_of(game, style.pack(), &choice)).transpose()?,
            mask: style.field("mask")?.maybe(Given::function)?,
            is_inverted: style.field("invert_mask")?.maybe(Given::boolean)?.unwrap_or(false),
            area: style.field("area")?.maybe(Given::rect)?,
        })
    }

    /// Call it within the group. The mask cuts what the shader has made.
    pub(super) fn draw(mut self, game: &GameParts, pack: PackIndex, paint: &Function) -> Result<()> {
        let canvas = &game.painting.canvas;
        let area = self.area;
        if let Some(mask) = self.mask.take() {
            let effect = GroupEffect::Mask {
                batches: canvas.draw_apart(|| call(game, &mask))?,
                inverted: self.is_inverted,
            };
            let area = if self.shading.is_some() { None } else { area };
            return add_group(game, pack, canvas.draw_apart(|| self.draw(game, pack, paint))?, area, effect);
        }
        let Some(shading) = self.shading else { return call(game, paint) };
        let time = canvas.time() as f32;
        let effect = GroupEffect::Shader { shading, time, age: time };
        add_group(game, pack, canvas.draw_apart(|| call(game, paint))?, area, effect)
    }
}

/// `area` is in the group's own coordinates.
fn add_group(
    game: &GameParts,
    pack: PackIndex,
    batches: Vec<Batch>,
    area: Option<Rect>,
    effect: GroupEffect,
) -> Result<()> {
    let canvas = &game.painting.canvas;
    let (pen, alpha) = canvas.pen(pack, DrawPlacement::default())?;
    let (view, area) = match area {
        Some(rect) => (pen.view, GroupArea { has_margin: true, ..GroupArea::of_rect(rect) }),
        None => (View::IDENTITY, GroupArea::of_rect(canvas.whole())),
    };
    canvas.list().group(&Pen { view, alpha: pen.alpha * alpha, ..pen }, Group { batches, area, effect });
    Ok(())
}
