//! `require`, `emit`, `print`, `tr` and `ui`.

use coinop_ui::WIDGET_TYPES;
use mlua::{Error, LuaString, Table, Value};

use super::{Access::*, Api, Arguments, arguments::Given};
use crate::{Result, game::Game, limits::MAX_TRANSLATED_BYTES};

/// Bytes of one line that `print` shows.
const LONGEST_LINE: usize = 4096;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("require", Always, |game, arguments| {
        game.require(arguments.pack, &arguments.next("name").string()?)
    })?;
    api.add("emit", Writes, |game, arguments| {
        let event = arguments.next("event").id(game, "events")?;
        if event.split(':').next() != Some(game.program.id(arguments.pack)) {
            return Err(Error::runtime(format!(
                "`{event}` is another pack's event, which only that pack announces"
            )));
        }
        game.emit(arguments.pack, &event, &arguments.next("data").value)
    })?;
    api.add("print", Always, |game, arguments| {
        let mut line = Vec::new();
        for (index, value) in arguments.rest().enumerate() {
            if line.len() >= LONGEST_LINE {
                break;
            }
            let text = game.kit.tostring.call::<LuaString>(value)?;
            line.extend((index > 0).then_some(b'\t'));
            line.extend(text.as_bytes().iter().take(LONGEST_LINE));
        }
        let line = String::from_utf8_lossy(&line);
        let line = &line[..line.floor_char_boundary(LONGEST_LINE)];
        // A terminal would obey control characters.
        (game.outside.print)(&line.replace(|c: char| c.is_control() && c != '\t', " "));
        Ok(())
    })?;
    api.add("tr", Always, |game, arguments| translate(game, arguments))?;
    for kind in WIDGET_TYPES {
        api.set(&format!("ui.{kind}"), api.game.kit.widget_maker.call((kind, api.pack))?)?;
    }
    Ok(())
}

fn translate(game: &Game, arguments: &mut Arguments) -> Result<String> {
    let id = arguments.next("id").id(game, "strings")?;
    let values = arguments.next("values").maybe(Given::table)?;
    let value = |name: &str| values.as_ref().map_or(Ok(Value::Nil), |values: &Table| values.raw_get(name));
    let def = game.program.content().def("base:strings", &id);
    let form = |name: &str| def?.get(name)?.as_str();
    let plural = match value("count")? {
        Value::Integer(0) | Value::Number(0.0) => form("zero"),
        Value::Integer(1) | Value::Number(1.0) => form("one"),
        _ => None,
    };
    let mut rest = plural.or(form("text")).unwrap_or_default();
    let mut text = String::new();
    // A placeholder without a value stays as it is written, so a translation's slip stops no game.
    while let Some((before, (name, after))) =
        rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
    {
        let filling = game.lua().coerce_string(value(name)?)?;
        text += before;
        text += &filling.map_or_else(|| format!("{{{name}}}"), |filling| filling.to_string_lossy());
        if text.len() > MAX_TRANSLATED_BYTES {
            return Err(Error::runtime(format!(
                "the text is over the limit of {} MiB",
                MAX_TRANSLATED_BYTES >> 20
            )));
        }
        rest = after;
    }
    Ok(text + rest)
}
