//! `require`, `emit`, `print`, `tr` and `ui`.

use coinop_ui::WIDGET_TYPES;
use mlua::{Error, Table, Value};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
};
use crate::{Result, game::GameParts, language::placeholders, limits::MAX_TRANSLATED_BYTES};

/// Bytes of one line that `print` shows.
const MAX_LINE_BYTES: usize = 4096;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("require", Always, |game, arguments| {
        game.scripts.modules.require(arguments.pack, &arguments.next("name").string()?)
    })?;
    api.add("emit", Writes, |game, arguments| {
        let event = arguments.next("event").id(game, "events")?;
        if event.split(':').next() != Some(game.program.id(arguments.pack)) {
            return Err(Error::runtime(format!(
                "`{event}` is another pack's event, which only that pack announces"
            )));
        }
        game.scripts.dispatch.emit(arguments.pack, &event, &arguments.next("data").value)
    })?;
    api.add("print", Always, |game, arguments| {
        let mut line = Vec::new();
        for (index, value) in arguments.rest().enumerate() {
            if line.len() >= MAX_LINE_BYTES {
                break;
            }
            let text = game.sandbox.vm.prelude().tostring(value)?;
            if index > 0 {
                line.push(b'\t');
            }
            line.extend(text.as_bytes().iter().take(MAX_LINE_BYTES));
        }
        let line = String::from_utf8_lossy(&line);
        let line = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
        // A terminal would obey control characters.
        game.setup.print(&line.replace(|c: char| c.is_control() && c != '\t', " "));
        Ok(())
    })?;
    api.add("tr", Always, |game, arguments| translate(game, arguments))?;
    for kind in WIDGET_TYPES {
        api.set(&format!("ui.{kind}"), api.game.sandbox.vm.prelude().widget_maker(kind, api.pack)?)?;
    }
    Ok(())
}

fn translate(game: &GameParts, arguments: &mut Arguments) -> Result<String> {
    let id = arguments.next("id").string()?;
    let values = arguments.next("values").maybe(Given::table)?;
    let value = |name: &str| values.as_ref().map_or(Ok(Value::Nil), |values: &Table| values.raw_get(name));
    let count = match value("count")? {
        Value::Integer(count) => Some(count as f64),
        other => other.as_number(),
    };
    let words = game.sandbox.definitions.words();
    let template = game.lookups.template(words, arguments.pack, &id, count).map_err(Error::runtime)?;
    let text_of = |name: &str| -> Result<_> {
        let text = game.sandbox.vm.lua().coerce_string(value(name)?)?.map(|text| text.to_string_lossy());
        Ok(match text {
            Some(text) if name == "reason" && template.is_of_base => {
                Some(words.reason(game.program.content(), &text))
            }
            other => other,
        })
    };
    let mut text = String::new();
    for piece in placeholders::pieces(&template.text, text_of) {
        text += &piece?;
        if text.len() > MAX_TRANSLATED_BYTES {
            let limit = MAX_TRANSLATED_BYTES >> 20;
            return Err(Error::runtime(format!("the text is over the limit of {limit} MiB")));
        }
    }
    Ok(text)
}
