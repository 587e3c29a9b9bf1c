//! Lua data as JSON, for saves, run options and `look`. A list is an array and a table with only string keys is
//! an object. Any other table is `{"$table": [[key, value], ...]}`, so that nothing is lost.

use mlua::{Lua, Value};
use serde_json::{Map, Value as Json, json};

use super::{HAS_METATABLE, Impure, Key, Landmarks, ODD_KEY, TOO_LARGE};
use crate::{
    Result,
    lua::raw::{Item, MOST_ENTRIES, Scan, scan},
};

const PAIRS: &str = "$table";
/// JSON readers give up at 128 levels, and one level of Lua can take three.
const DEEPEST: usize = 36;
/// Roughly the size of the JSON.
const MOST_BYTES: usize = 16 << 20;
const BYTES_A_VALUE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Strictness {
    /// Reading it back gives the same data; what cannot be is refused.
    Exact,
    /// For a person or a bot to read: never fails.
    Readable,
}

pub(crate) fn to_json(
    lua: &Lua,
    landmarks: &Landmarks,
    value: &Value,
    strictness: Strictness,
) -> Result<Result<Json, Impure>> {
    let scan =
        scan(lua, &lua.create_sequence_from([value])?, &[MOST_ENTRIES], &|table| table.entity.is_none())?;
    if scan.too_large.is_some() && strictness == Strictness::Exact {
        return Ok(Err(Impure { root: 0, path: String::new(), problem: TOO_LARGE }));
    }
    Ok(Writer::new(&scan, landmarks, strictness).write(scan.roots[0]))
}

pub(crate) struct Writer<'a> {
    scan: &'a Scan,
    landmarks: &'a Landmarks,
    strictness: Strictness,
    /// The tables that are being written.
    open: Vec<u32>,
    bytes: usize,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(scan: &'a Scan, landmarks: &'a Landmarks, strictness: Strictness) -> Self {
        Self { scan, landmarks, strictness, open: Vec::new(), bytes: 0 }
    }

    pub(crate) fn write(&mut self, item: Item) -> Result<Json, Impure> {
        self.bytes += BYTES_A_VALUE;
        match item {
            _ if self.bytes > MOST_BYTES => self.refuse(TOO_LARGE),
            Item::Nil => Ok(Json::Null),
            Item::Bool(value) => Ok(value.into()),
            Item::Number(number) if number.is_nan() => self.refuse("is NaN"),
            Item::Number(number) if number.is_infinite() => self.refuse("is infinite"),
            Item::Number(number) if number.fract() == 0.0 && number.abs() < 9e15 => {
                Ok((number as i64).into())
            }
            Item::Number(number) => Ok(number.into()),
            Item::Text(text) => {
                let text = &self.scan.texts[text as usize];
                self.bytes += text.len();
                str::from_utf8(text).map_or_else(|_| self.refuse("is not UTF-8 text"), |text| Ok(text.into()))
            }
            Item::Table(table) => self.table(table),
            Item::Function(_) => self.refuse("is a function"),
            Item::Other => self.refuse("is not data"),
        }
    }

    fn refuse(&self, problem: &'static str) -> Result<Json, Impure> {
        match self.strictness {
            Strictness::Exact => Err(Impure { root: 0, path: String::new(), problem }),
            Strictness::Readable => Ok(format!("<{problem}>").into()),
        }
    }

    fn table(&mut self, index: u32) -> Result<Json, Impure> {
        let table = &self.scan.tables[index as usize];
        if let (Some(number), Some((key, alive))) =
            (table.entity, self.landmarks.entity_types.get(&table.metatable))
        {
            let def = key.split_once('/').map(|(_, id)| id);
            return self
                .refuse("is an entity")
                .map(|_| json!({"entity": number as u32, "def": def, "alive": alive}));
        }
        if table.metatable != 0 && self.strictness == Strictness::Exact {
            return self.refuse(HAS_METATABLE);
        }
        if self.open.contains(&index) {
            return self.refuse("is a cycle");
        }
        if self.open.len() >= DEEPEST {
            return self.refuse("is nested too deeply");
        }
        let Some(entries) = self.scan.ordered(index) else { return self.refuse(ODD_KEY) };
        self.open.push(index);
        let mut written = Vec::new();
        for (order, key, value) in &entries {
            let located = |impure: Impure| Impure { path: order.step() + &impure.path, ..impure };
            written.push((self.write(*key).map_err(located)?, self.write(*value).map_err(located)?));
            if self.bytes > MOST_BYTES && self.strictness == Strictness::Readable {
                break;
            }
        }
        self.open.pop();
        let is_list = entries.iter().zip(1..).all(|(entry, place)| entry.0 == Key::Number(f64::from(place)));
        let is_name = |(key, _): &(Json, Json)| key.as_str().is_some_and(|name| name != PAIRS);
        Ok(if is_list && !written.is_empty() {
            written.into_iter().map(|(_, value)| value).collect()
        } else if self.strictness == Strictness::Readable || written.iter().all(is_name) {
            let name = |key: Json| key.as_str().map_or_else(|| key.to_string(), str::to_owned);
            Json::Object(written.into_iter().map(|(key, value)| (name(key), value)).collect())
        } else {
            let pairs = written.into_iter().map(|(key, value)| Json::Array(vec![key, value])).collect();
            Json::Object(Map::from_iter([(PAIRS.to_owned(), pairs)]))
        })
    }
}

pub(crate) fn from_json(lua: &Lua, json: &Json) -> Result<Value> {
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(value) => Value::Boolean(*value),
        Json::Number(number) => Value::Number(number.as_f64().unwrap_or_default()),
        Json::String(text) => Value::String(lua.create_string(text)?),
        Json::Array(items) => {
            let table = lua.create_table_with_capacity(items.len(), 0)?;
            for (index, item) in items.iter().enumerate() {
                table.raw_seti(index + 1, from_json(lua, item)?)?;
            }
            Value::Table(table)
        }
        Json::Object(map) => {
            let table = lua.create_table()?;
            if let Some(Json::Array(pairs)) = map.get(PAIRS) {
                for pair in pairs.iter().filter(|pair| !pair[0].is_null()) {
                    table.raw_set(from_json(lua, &pair[0])?, from_json(lua, &pair[1])?)?;
                }
            } else {
                for (key, item) in map {
                    table.raw_set(key.as_str(), from_json(lua, item)?)?;
                }
            }
            Value::Table(table)
        }
    })
}
