//! `draw`.

use coinop_draw::{Color, Figure, Pen, Polygon, Rect, Shape, Sprite, Text, TextStyle, View};
use mlua::Error;

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
    rich_text::read_text,
    shading::{GroupOptions, picture_look},
    style::{GROUP, PANEL, SHAPE, SPRITE, Style, TEXT, radians},
};
use crate::{
    Result, drawing_limits::MAX_POLYGON_CORNERS, game::GameParts, picture::DrawPlacement, program::RichText,
};

const LINE_WIDTH: f32 = 2.0;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("draw.background", Paints, |game, arguments| background(game, arguments))?;
    api.add("draw.rect", Paints, |game, arguments| {
        let [x, y] = point(arguments, ["x", "y"])?;
        let [w, h] = point(arguments, ["width", "height"])?;
        let figure = |style: &Style| Figure::Rect { size: [w.abs(), h.abs()], radius: style.radius };
        shape(game, arguments, [x + w / 2.0, y + h / 2.0], 0.0, figure)
    })?;
    api.add("draw.circle", Paints, |game, arguments| {
        let center = point(arguments, ["x", "y"])?;
        let radius = arguments.next("radius").float()?;
        shape(game, arguments, center, 0.0, |_| Figure::Ellipse { radii: [radius; 2] })
    })?;
    api.add("draw.ellipse", Paints, |game, arguments| {
        let center = point(arguments, ["x", "y"])?;
        let radii = point(arguments, ["radius_x", "radius_y"])?;
        shape(game, arguments, center, 0.0, |_| Figure::Ellipse { radii })
    })?;
    api.add("draw.arc", Paints, |game, arguments| {
        let center = point(arguments, ["x", "y"])?;
        let radius = arguments.next("radius").float()?;
        let [from, to] = arguments.point(["from", "to"])?;
        let sweep = (to - from).abs().to_radians() as f32;
        shape(game, arguments, center, radians((from + to) / 2.0), |style| Figure::Arc {
            radius,
            width: style.width.unwrap_or(LINE_WIDTH),
            sweep,
            round_caps: style.round,
        })
    })?;
    api.add("draw.star", Paints, |game, arguments| {
        let center = point(arguments, ["x", "y"])?;
        let radius = arguments.next("radius").float()?;
        shape(game, arguments, center, 0.0, |style| Figure::Star {
            radius,
            points: style.points,
            inner: style.inner,
        })
    })?;
    api.add("draw.line", Paints, |game, arguments| {
        let from = point(arguments, ["x1", "y1"])?;
        let to = point(arguments, ["x2", "y2"])?;
        let line = |width| Shape::line(from, to, width, Color::WHITE);
        let Shape { center, angle, .. } = line(0.0);
        shape(game, arguments, center, angle, |style| line(style.width.unwrap_or(LINE_WIDTH)).figure)
    })?;
    api.add("draw.polygon", Paints, |game, arguments| polygon(game, arguments))?;
    api.add("draw.sprite", Paints, |game, arguments| sprite(game, arguments))?;
    api.add("draw.panel", Paints, |game, arguments| panel(game, arguments))?;
    api.add("draw.text", Paints, |game, arguments| text(game, arguments))?;
    api.add("draw.measure", Always, |game, arguments| {
        let RichText { text, spans, .. } = read_text(game, arguments)?;
        let style = Style::read(game, &arguments.next("style"), TEXT)?;
        let mut fonts = game.art.fonts();
        fonts.check_text(&text).map_err(Error::runtime)?;
        Ok(<(f32, f32)>::from(fonts.measure(&text, &TextStyle { spans, ..style.text })))
    })?;
    api.add("draw.group", Paints, |game, arguments| group(game, arguments))?;
    api.add("draw.mix", Always, |game, arguments| {
        let from = arguments.next("from").color(game)?;
        let to = arguments.next("to").color(game)?;
        Ok(from.mix(to, arguments.next("t").float()?).to_string())
    })
}

fn point(arguments: &mut Arguments, names: [&str; 2]) -> Result<[f32; 2]> {
    Ok(arguments.point(names)?.map(|number| number as f32))
}

/// The style that comes next, with its pen and opacity.
fn styled(game: &GameParts, arguments: &mut Arguments, known: &[&str]) -> Result<(Style, Pen, f32)> {
    let style = Style::read(game, &arguments.next("style"), known)?;
    let (pen, alpha) = game.painting.canvas.pen(arguments.pack, style.placement)?;
    Ok((style, pen, alpha))
}

fn shape(
    game: &GameParts,
    arguments: &mut Arguments,
    center: [f32; 2],
    turn: f32,
    figure: impl FnOnce(&Style) -> Figure,
) -> Result<()> {
    let (style, pen, alpha) = styled(game, arguments, SHAPE)?;
    game.painting.canvas.list().shape(&pen, style.shape(figure(&style), center, turn, alpha));
    Ok(())
}

fn background(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let from = arguments.next("color").color(game)?;
    let to = arguments.next("to_color").maybe(|to| to.color(game))?;
    game.painting.canvas.fill_background(arguments.pack, from, to)
}

fn polygon(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let given = arguments.next("points");
    let numbers: Result<Vec<f32>> =
        given.table()?.sequence_values().take(2 * MAX_POLYGON_CORNERS + 2).collect();
    let numbers = numbers.map_err(|_| given.wrong("`{ x1, y1, x2, y2, ... }`"))?;
    let points = numbers.as_chunks().0.to_vec();
    if points.len() > MAX_POLYGON_CORNERS {
        return Err(Error::runtime(format!("a polygon has at most {MAX_POLYGON_CORNERS} corners")));
    }
    let (style, pen, alpha) = styled(game, arguments, &["color"])?;
    game.painting.canvas.add_polygon(&pen, Polygon { points, color: style.color.faded(alpha) });
    Ok(())
}

fn sprite(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let id = arguments.next("id").string()?;
    let center = point(arguments, ["x", "y"])?;
    let (style, pen, alpha) = styled(game, arguments, SPRITE)?;
    let (image, cell, [w, h]) = picture_look(game, arguments.pack, &id, style.frame)?;
    let size = match (style.width, style.height) {
        (Some(width), Some(height)) => [width, height],
        (Some(width), None) => [width, h * width / w],
        (None, Some(height)) => [w * height / h, height],
        (None, None) => [w, h],
    };
    let size = [0, 1].map(|axis| size[axis] * if style.flip[axis] { -style.scale } else { style.scale });
    let tint = style.color.faded(alpha);
    let sprite = Sprite { image, cell, center, size, angle: style.angle, tint, flash: style.flash };
    game.painting.canvas.list().sprite(&pen, sprite);
    Ok(())
}

fn panel(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let id = arguments.next("id").string()?;
    let [x, y] = point(arguments, ["x", "y"])?;
    let [w, h] = point(arguments, ["width", "height"])?;
    let (style, pen, alpha) = styled(game, arguments, PANEL)?;
    let catalog = game.program.catalog();
    let sprite = catalog.sprite(&game.program.def_id(arguments.pack, &id));
    let sprite = sprite.ok_or_else(|| game.program.missing("sprites", arguments.pack, &id))?;
    let panel = catalog.sprite_panel(sprite, style.frame).scaled(style.scale);
    let sprites = panel.sprites(Rect::new(x, y, w, h), style.color.faded(alpha));
    game.painting.canvas.list().extend_sprites(&pen, sprites);
    Ok(())
}

fn text(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let RichText { text, spans, .. } = read_text(game, arguments)?;
    game.art.fonts().check_text(&text).map_err(Error::runtime)?;
    let position = point(arguments, ["x", "y"])?;
    let (style, pen, alpha) = styled(game, arguments, TEXT)?;
    let color = style.color.faded(alpha);
    let outline = style.outline_color.faded(alpha);
    let text = Text {
        text,
        style: TextStyle { spans, ..style.text },
        position,
        anchor: style.anchor,
        color,
        outline_width: style.outline_width,
        outline,
    };
    game.painting.canvas.add_text(&pen, text);
    Ok(())
}

fn group(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let given = arguments.next("style");
    let style = Style::read(game, &given, GROUP)?;
    let options =
        if style.has_group_options { GroupOptions::read(game, &given)? } else { GroupOptions::default() };
    let paint = Given::function(&arguments.next("paint"))?;
    let view = View { offset: style.offset, scale: style.scale, angle: style.angle };
    game.painting.canvas.within_group(DrawPlacement { view, ..style.placement }, style.clip, || {
        options.draw(game, arguments.pack, &paint)
    })
}
