//! Reading what a script passed, with errors that name the argument.

use coinop_draw::{Color, Rect};
use mlua::{BorrowedStr, Error, Function, MultiValue, Table, Value};
use serde_json::Value as Json;

use crate::{
    Result,
    data::Strictness,
    game::GameParts,
    limits::MAX_NAME_BYTES,
    lua::{describe, entity_number},
    pack_index::PackIndex,
};

pub(super) struct Arguments {
    /// The pack whose file makes the call.
    pub(super) pack: PackIndex,
    values: MultiValue,
}

impl Arguments {
    pub(super) fn new(pack: PackIndex, values: MultiValue) -> Self {
        Self { pack, values }
    }

    pub(super) fn next<'a>(&mut self, name: &'a str) -> Given<'a> {
        Given { name, value: self.values.pop_front().unwrap_or(Value::Nil), pack: self.pack }
    }

    pub(super) fn point(&mut self, names: [&str; 2]) -> Result<[f64; 2]> {
        Ok([self.next(names[0]).number()?, self.next(names[1]).number()?])
    }

    pub(super) fn rest(&mut self) -> impl Iterator<Item = Value> {
        self.values.drain(..)
    }
}

/// An argument, or a field of a table of options.
pub(super) struct Given<'a> {
    pub(super) name: &'a str,
    pub(super) value: Value,
    pack: PackIndex,
}

impl Given<'_> {
    pub(super) fn wrong(&self, wanted: &str) -> Error {
        Error::runtime(format!("`{}` must be {wanted}, not {}", self.name, describe(&self.value)))
    }

    pub(super) fn pack(&self) -> PackIndex {
        self.pack
    }

    /// A value from within this one.
    pub(super) fn part<'a>(&self, name: &'a str, value: Value) -> Given<'a> {
        Given { name, value, pack: self.pack }
    }

    /// One field of a table.
    pub(super) fn field<'a>(&self, name: &'a str) -> Result<Given<'a>> {
        Ok(self.part(name, self.borrowed_table()?.raw_get(name)?))
    }

    /// Nothing for nil.
    pub(super) fn maybe<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.value.is_nil() { Ok(None) } else { read(self).map(Some) }
    }

    pub(super) fn number(&self) -> Result<f64> {
        match self.value {
            Value::Integer(number) => Ok(number as f64),
            Value::Number(number) => Ok(number),
            _ => Err(self.wrong("a number")),
        }
    }

    pub(super) fn float(&self) -> Result<f32> {
        self.number().map(|number| number as f32)
    }

    pub(super) fn finite(&self) -> Result<f64> {
        self.number().ok().filter(|number| number.is_finite()).ok_or_else(|| self.wrong("a finite number"))
    }

    /// Rounded down, within the range in which Lua's numbers are exact.
    pub(super) fn integer(&self) -> Result<i64> {
        Ok(self.finite()?.floor().clamp(-9e15, 9e15) as i64)
    }

    pub(super) fn boolean(&self) -> Result<bool> {
        self.value.as_boolean().ok_or_else(|| self.wrong("true or false"))
    }

    pub(super) fn string(&self) -> Result<BorrowedStr> {
        let text = self.value.as_string().ok_or_else(|| self.wrong("a string"))?;
        if text.as_bytes().len() > MAX_NAME_BYTES {
            return Err(self.wrong(&format!("at most {MAX_NAME_BYTES} bytes long")));
        }
        text.to_str().map_err(|_| self.wrong("a string of whole letters"))
    }

    /// A string or a number, as the player would read it.
    pub(super) fn words(&self, game: &GameParts) -> Result<String> {
        if let Some(text) = self.value.as_string() {
            return Ok(text.to_string_lossy());
        }
        let text = game.sandbox.vm.lua().coerce_string(self.value.clone())?;
        text.map(|text| text.to_string_lossy()).ok_or_else(|| self.wrong("a string or a number"))
    }

    pub(super) fn table(&self) -> Result<Table> {
        self.borrowed_table().cloned()
    }

    /// The first copy of a handle allocates.
    fn borrowed_table(&self) -> Result<&Table> {
        self.value
            .as_table()
            .filter(|table| entity_number(table).is_none())
            .ok_or_else(|| self.wrong("a table"))
    }

    /// Alive or removed.
    pub(super) fn entity(&self) -> Result<Table> {
        self.value
            .as_table()
            .filter(|table| entity_number(table).is_some())
            .cloned()
            .ok_or_else(|| self.wrong("an entity"))
    }

    pub(super) fn function(&self) -> Result<Function> {
        self.value.as_function().cloned().ok_or_else(|| self.wrong("a function"))
    }

    pub(super) fn rect(&self) -> Result<Rect> {
        let sides: Vec<f32> = self.table()?.sequence_values().take(5).flatten().collect();
        let [x, y, w, h] = sides[..] else { return Err(self.wrong("`{ x, y, width, height }`")) };
        Ok(Rect::new(x, y, w, h))
    }

    pub(super) fn color(&self, game: &GameParts) -> Result<Color> {
        game.lookups.color(self.pack, &self.string()?).map_err(Error::runtime)
    }

    /// The full id of a definition of one of base's kinds.
    pub(super) fn id(&self, game: &GameParts, kind: &'static str) -> Result<String> {
        game.lookups.full_id(kind, self.pack, &self.string()?).map_err(Error::runtime)
    }

    pub(super) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let text = self.string().ok();
        choices.iter().find(|(name, _)| text.as_deref() == Some(name)).map(|(_, choice)| *choice).ok_or_else(
            || {
                let names: Vec<String> = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect();
                self.wrong(&format!("one of {}", names.join(", ")))
            },
        )
    }

    pub(super) fn json(&self, game: &GameParts) -> Result<Json> {
        game.sandbox.vm.to_json(&self.value, Strictness::Exact)?.map_err(|not_plain| {
            Error::runtime(format!(
                "`{}{}` {}; it must be plain data",
                self.name, not_plain.path, not_plain.flaw
            ))
        })
    }

    /// Reads each field of a table of options, which may be nil. Any field but the `known` ones is an error.
    pub(super) fn fields(&self, known: &[&[&str]], mut read: impl FnMut(Given) -> Result<()>) -> Result<()> {
        if self.value.is_nil() {
            return Ok(());
        }
        let table = self.borrowed_table()?;
        let known = || known.iter().flat_map(|names| names.iter().copied());
        table.for_each(|key: Value, value: Value| {
            let written = key.as_string().map(|name| name.as_bytes());
            if let Some(name) = written.and_then(|written| known().find(|name| name.as_bytes() == &*written))
            {
                return read(Given { name, value, pack: self.pack });
            }
            let name = key.as_string().map_or_else(|| describe(&key), |name| name.to_string_lossy());
            Err(Error::runtime(format!(
                "`{}` has no field `{name}`{}",
                self.name,
                super::offer(&name, known())
            )))
        })
    }
}
