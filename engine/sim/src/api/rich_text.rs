//! The argument `text`, which is plain words or a table that asks for rich text.

use mlua::{Error, Value};

use super::arguments::Arguments;
use crate::{
    Result,
    game::GameParts,
    program::{RichSource, RichText, RichTextError},
};

pub(super) fn read_text(game: &GameParts, arguments: &mut Arguments) -> Result<RichText> {
    let given = arguments.next("text");
    if !given.value.is_table() {
        return Ok(RichText { text: given.words(game)?, ..RichText::default() });
    }
    let mut id = None;
    let mut markup = None;
    let mut values = None;
    given.fields(&[&RichSource::FIELDS], |field| {
        match field.name {
            "id" => id = Some(field.string()?.to_owned()),
            "markup" => markup = Some(field.words(game)?),
            _ => values = Some(field.table()?),
        }
        Ok(())
    })?;
    let value_of = |name: &str| {
        let value: Value = values.as_ref()?.raw_get(name).ok()?;
        Some(game.sandbox.vm.lua().coerce_string(value).ok()??.to_string_lossy())
    };
    let source = RichSource {
        pack: arguments.pack,
        id: id.as_deref(),
        markup: markup.as_deref(),
        value_of: &value_of,
    };
    Ok(source.read(&game.program, game.sandbox.definitions.words())?)
}

impl From<RichTextError> for Error {
    fn from(error: RichTextError) -> Self {
        Self::runtime(error)
    }
}
