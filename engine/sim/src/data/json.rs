//! Lua data as JSON, for saves, run options and `look`. A list is an array and a table with only string keys is
//! an object. Any other table is `{"$table": [[key, value], ...]}`, so that nothing is lost. What JSON has no form
//! for is `{"$table": false, "number": "inf"}` or `{"$table": false, "bytes": "HEX"}`.

use std::{fmt::Write, io};

use mlua::{Lua, Value};
use serde_json::{Map, Value as Json, json};

use super::{Flaw, KnownTables, NotPlain};
use crate::{
    Result,
    limits::{MAX_ENTRIES, MAX_JSON_BYTES, MAX_JSON_DEPTH},
    lua::raw::{Item, Scan, TableKey, scan},
};

const PAIRS: &str = "$table";
const MAX_PLAIN_DEPTH: usize = 64;
const MAX_PLAIN_ENTRIES: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Strictness {
    /// Reading it back gives equal data; what cannot be is refused.
    Exact,
    /// The same, and it keeps the sign of zero, which would make equal results differ in a replay.
    Save,
    /// For widgets. Text that is cut within a letter is shown as far as it can be, and numbers must be finite.
    Shown,
    /// For a person or a bot to read: never fails.
    Readable,
    /// For data that is no game's. Only lists and tables with strings as keys are taken, and metatables are ignored.
    Plain,
}

impl Strictness {
    fn keeps_everything(self) -> bool {
        matches!(self, Self::Exact | Self::Save)
    }
}

/// Gives the JSON with its length in bytes.
pub(crate) fn measured_json(
    lua: &Lua,
    known_tables: &KnownTables,
    value: &Value,
    strictness: Strictness,
) -> Result<Result<(Json, usize), NotPlain>> {
    let scan =
        scan(lua, &lua.create_sequence_from([value])?, &[MAX_ENTRIES], &|table| table.entity.is_none())?;
    if scan.too_large.is_some() && strictness != Strictness::Readable {
        return Ok(Err(NotPlain { root: 0, path: String::new(), flaw: Flaw::TooManyEntries(MAX_ENTRIES) }));
    }
    let mut writer = JsonWriter::new(&scan, known_tables, strictness);
    Ok(writer.write(scan.roots[0]).map(|json| (json, writer.bytes.0)))
}

/// Counts what is written to it.
pub(super) struct Length(pub(super) usize);

impl Length {
    pub(super) fn add(&mut self, json: &Json) {
        // Counting cannot fail.
        let _ = serde_json::to_writer(self, json);
    }
}

impl io::Write for Length {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) struct JsonWriter<'a> {
    scan: &'a Scan,
    known_tables: &'a KnownTables,
    strictness: Strictness,
    /// The tables that are being written.
    open: Vec<u32>,
    bytes: Length,
    /// A table that is reached twice is written twice, so these may be many more than the scan's.
    entries: usize,
}

impl<'a> JsonWriter<'a> {
    pub(crate) fn new(scan: &'a Scan, known_tables: &'a KnownTables, strictness: Strictness) -> Self {
        Self { scan, known_tables, strictness, open: Vec::new(), bytes: Length(0), entries: 0 }
    }

    pub(crate) fn write(&mut self, item: Item) -> Result<Json, NotPlain> {
        let json = match item {
            Item::Table(table) => self.table(table)?,
            _ => {
                let json = self.leaf(item)?;
                self.bytes.add(&json);
                json
            }
        };
        match self.excess() {
            Some(flaw) if self.strictness != Strictness::Readable => self.refuse(flaw),
            _ => Ok(json),
        }
    }

    fn excess(&self) -> Option<Flaw> {
        if self.strictness == Strictness::Plain {
            return (self.entries > MAX_PLAIN_ENTRIES).then_some(Flaw::TooManyEntries(MAX_PLAIN_ENTRIES));
        }
        if self.entries > MAX_ENTRIES {
            return Some(Flaw::TooManyEntries(MAX_ENTRIES));
        }
        (self.bytes.0 > MAX_JSON_BYTES).then_some(Flaw::TooManyBytes)
    }

    fn leaf(&self, item: Item) -> Result<Json, NotPlain> {
        match item {
            Item::Nil => Ok(Json::Null),
            Item::Bool(value) => Ok(value.into()),
            Item::Number(number) => number_json(number, self.strictness).or_else(|flaw| self.refuse(flaw)),
            Item::Text(text) => {
                text_json(&self.scan.texts[text as usize], self.strictness).or_else(|flaw| self.refuse(flaw))
            }
            Item::Function(_) => self.refuse(Flaw::Function),
            Item::Table(_) => self.refuse(Flaw::NotData("table")),
            Item::Other(kind) => self.refuse(Flaw::NotData(kind.name())),
        }
    }

    fn refuse(&self, flaw: Flaw) -> Result<Json, NotPlain> {
        match self.strictness {
            Strictness::Readable => Ok(format!("<{flaw}>").into()),
            _ => Err(NotPlain { root: 0, path: String::new(), flaw }),
        }
    }

    fn table(&mut self, index: u32) -> Result<Json, NotPlain> {
        let table = &self.scan.tables[index as usize];
        if let (Some(number), Some((key, alive))) =
            (table.entity, self.known_tables.entity_type(table.metatable))
        {
            let def = key.split_once('/').map(|(_, id)| id);
            return self
                .refuse(Flaw::Entity)
                .map(|_| json!({"entity": number as u32, "def": def, "alive": alive}));
        }
        let is_plain = self.strictness == Strictness::Plain;
        if table.metatable != 0 && self.strictness != Strictness::Readable && !is_plain {
            return self.refuse(Flaw::Metatable);
        }
        if self.open.contains(&index) {
            return self.refuse(Flaw::Cycle);
        }
        if self.open.len() >= if is_plain { MAX_PLAIN_DEPTH } else { MAX_JSON_DEPTH } {
            return self.refuse(Flaw::TooDeep);
        }
        let Some(entries) = self.scan.ordered(index) else { return self.refuse(Flaw::OddKey) };
        let is_list = is_list(entries.iter().map(|entry| entry.0));
        if is_plain && !is_list && !entries.iter().all(|entry| matches!(entry.0, TableKey::Text(_))) {
            return self.refuse(Flaw::OddKey);
        }
        self.open.push(index);
        let mut written = Vec::new();
        for (order, key, value) in &entries {
            // What is too large is so as a whole, and no one place is at fault.
            let located = |not_plain: NotPlain| match not_plain.flaw.is_of_size() {
                true => not_plain,
                false => NotPlain { path: order.step() + &not_plain.path, ..not_plain },
            };
            self.entries += 1;
            let key = if is_list { Json::Null } else { self.write(*key).map_err(located)? };
            written.push((key, self.write(*value).map_err(located)?));
            if self.excess().is_some() {
                break;
            }
        }
        self.open.pop();
        Ok(table_json(written, is_list, self.strictness, &mut self.bytes))
    }
}

/// Whether a table's keys, in order, count from 1.
pub(super) fn is_list<'a>(keys: impl ExactSizeIterator<Item = TableKey<'a>>) -> bool {
    keys.len() > 0 && keys.zip(1..).all(|(key, place)| key == TableKey::Number(f64::from(place)))
}

pub(super) fn number_json(number: f64, strictness: Strictness) -> Result<Json, Flaw> {
    let max_whole = if strictness == Strictness::Plain { i64::MAX as f64 } else { 9e15 };
    let is_minus_zero = number == 0.0 && number.is_sign_negative();
    if number.is_nan() {
        Err(Flaw::NotANumber)
    } else if number.is_infinite() && strictness.keeps_everything() {
        Ok(json!({PAIRS: false, "number": number.to_string()}))
    } else if number.is_infinite() {
        Err(Flaw::Infinite(number))
    } else if is_minus_zero && strictness == Strictness::Save {
        Ok(number.into())
    } else if number.fract() == 0.0 && number.abs() < max_whole {
        Ok((number as i64).into())
    } else {
        Ok(number.into())
    }
}

pub(super) fn text_json(text: &[u8], strictness: Strictness) -> Result<Json, Flaw> {
    match str::from_utf8(text) {
        _ if text.len() > MAX_JSON_BYTES => Err(Flaw::TooManyBytes),
        Ok(text) => Ok(text.into()),
        Err(_) if strictness.keeps_everything() => Ok(json!({PAIRS: false, "bytes": to_hex(text)})),
        Err(_) => Ok(String::from_utf8_lossy(text).into()),
    }
}

/// Joins a table's keys and values, and counts the bytes around them.
pub(super) fn table_json(
    written: Vec<(Json, Json)>,
    is_list: bool,
    strictness: Strictness,
    bytes: &mut Length,
) -> Json {
    let count = written.len();
    // The brackets and the commas.
    bytes.0 += count.max(1) + 1;
    let is_name = |(key, _): &(Json, Json)| key.as_str().is_some_and(|name| name != PAIRS);
    if is_list {
        written.into_iter().map(|(_, value)| value).collect()
    } else if matches!(strictness, Strictness::Plain | Strictness::Readable) || written.iter().all(is_name) {
        bytes.0 += count * ":".len();
        let name = |key: Json| match key {
            Json::String(name) => name,
            other => other.to_string(),
        };
        Json::Object(written.into_iter().map(|(key, value)| (name(key), value)).collect())
    } else {
        bytes.0 += count * "[,]".len() + PAIRS.len() + r#"{"":}"#.len();
        let pairs = written.into_iter().map(|(key, value)| Json::Array(vec![key, value])).collect();
        Json::Object(Map::from_iter([(PAIRS.to_owned(), pairs)]))
    }
}

fn to_hex(bytes: &[u8]) -> String {
    let mut hex = String::with_capacity(2 * bytes.len());
    for byte in bytes {
        let _ = write!(hex, "{byte:02x}");
    }
    hex
}

fn from_hex(hex: &str) -> Option<Vec<u8>> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok()).collect()
}

/// A value that JSON has no form for.
fn from_escape(lua: &Lua, escape: &Json) -> Result<Value> {
    if let Some(bytes) = escape["bytes"].as_str().and_then(from_hex) {
        return lua.create_string(bytes).map(Value::String);
    }
    let number = escape["number"].as_str().and_then(|text| text.parse::<f64>().ok());
    Ok(number.filter(|number| !number.is_nan()).map_or(Value::Nil, Value::Number))
}

/// What becomes of the `$table` forms.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    Read,
    Kept,
}

pub(crate) fn from_json(lua: &Lua, json: &Json) -> Result<Value> {
    read_json(lua, json, Escapes::Read)
}

pub(super) fn read_json(lua: &Lua, json: &Json, escapes: Escapes) -> Result<Value> {
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(value) => Value::Boolean(*value),
        Json::Number(number) => Value::Number(number.as_f64().unwrap_or_default()),
        Json::String(text) => Value::String(lua.create_string(text)?),
        Json::Array(items) => {
            let table = lua.create_table_with_capacity(items.len(), 0)?;
            for (index, item) in items.iter().enumerate() {
                table.raw_seti(index + 1, read_json(lua, item, escapes)?)?;
            }
            Value::Table(table)
        }
        Json::Object(map) if escapes == Escapes::Read && map.get(PAIRS) == Some(&Json::Bool(false)) => {
            from_escape(lua, json)?
        }
        Json::Object(map) => {
            let table = lua.create_table()?;
            if escapes == Escapes::Read
                && let Some(Json::Array(pairs)) = map.get(PAIRS)
            {
                for pair in pairs {
                    let key = read_json(lua, &pair[0], escapes)?;
                    if !key.is_nil() {
                        table.raw_set(key, read_json(lua, &pair[1], escapes)?)?;
                    }
                }
            } else {
                for (key, item) in map {
                    table.raw_set(key.as_str(), read_json(lua, item, escapes)?)?;
                }
            }
            Value::Table(table)
        }
    })
}
