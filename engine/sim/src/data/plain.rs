//! Plain JSON to and from a VM that runs no game, such as that of the Lua tests.

use mlua::{Lua, Value};
use serde_json::Value as Json;

use super::{
    Flaw, JsonWriter, KnownTables, Strictness,
    json::{Escapes, read_json},
};
use crate::{Result, lua::raw::scan};

#[derive(Debug, thiserror::Error)]
pub enum PlainDataError {
    #[error("there are too many values")]
    TooLarge,
    #[error("a table holds itself, or nests too deeply")]
    TooDeep,
    #[error("a table must be a list without gaps, or have only strings as keys")]
    MixedKeys,
    #[error("{0} is not plain data")]
    Number(f64),
    #[error("a {0} is not plain data")]
    Type(&'static str),
    #[error(transparent)]
    Lua(#[from] mlua::Error),
}

/// A list becomes an array, and a table with only strings as keys an object. Metatables are ignored.
pub fn lua_to_json(lua: &Lua, value: &Value) -> Result<Json, PlainDataError> {
    let scan = scan(lua, &lua.create_sequence_from([value])?, &[usize::MAX], &|_| true)?;
    let written = JsonWriter::new(&scan, &KnownTables::default(), Strictness::Plain).write(scan.roots[0]);
    written.map_err(|not_plain| match not_plain.flaw {
        Flaw::TooManyEntries(_) | Flaw::TooManyBytes => PlainDataError::TooLarge,
        Flaw::TooDeep | Flaw::Cycle => PlainDataError::TooDeep,
        Flaw::OddKey => PlainDataError::MixedKeys,
        Flaw::NotANumber => PlainDataError::Number(f64::NAN),
        Flaw::Infinite(number) => PlainDataError::Number(number),
        Flaw::Function => PlainDataError::Type("function"),
        Flaw::Metatable | Flaw::UnknownMetatable | Flaw::Entity => PlainDataError::Type("table"),
        Flaw::NotData(name) => PlainDataError::Type(name),
    })
}

/// Null becomes nil. The `$table` forms in a save stay as they are written.
pub fn json_to_lua(lua: &Lua, json: &Json) -> Result<Value> {
    read_json(lua, json, Escapes::Kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn converted(expression: &str) -> String {
        let lua = Lua::new();
        let value = lua.load(format!("return {expression}")).eval().unwrap();
        lua_to_json(&lua, &value).map_or_else(|error| error.to_string(), |json| json.to_string())
    }

    #[test]
    fn plain_data_is_converted_and_anything_else_is_named() {
        for (expression, expected) in [
            ("nil", "null"),
            (
                "{ b = { 1, 2.5 }, a = {}, ['$table'] = 2 ^ 60 }",
                r#"{"$table":1152921504606846976,"a":{},"b":[1,2.5]}"#,
            ),
            ("setmetatable({ true }, {})", "[true]"),
            ("{ -1 / 0 }", "-inf is not plain data"),
            ("{ print }", "a function is not plain data"),
            ("{ buffer.create(1) }", "a buffer is not plain data"),
            ("{ 1, a = 2 }", "a table must be a list without gaps, or have only strings as keys"),
            ("(function() local t = {} t.t = t return t end)()", "a table holds itself, or nests too deeply"),
        ] {
            assert_eq!(converted(expression), expected);
        }
    }

    #[test]
    fn json_comes_back_as_it_went() {
        let lua = Lua::new();
        let json = serde_json::json!({"$table": [[1.5, "a"]], "list": [false]});
        assert_eq!(lua_to_json(&lua, &json_to_lua(&lua, &json).unwrap()).unwrap(), json);
    }
}
