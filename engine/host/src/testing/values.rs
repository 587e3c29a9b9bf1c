//! Plain data between JSON and the tests' Lua.

use mlua::{IntoLua, Lua, Table, Value as LuaValue};
use serde_json::{Map, Value};

const MAX_DEPTH: usize = 64;
const MAX_VALUES: usize = 1_000_000;

pub(super) fn to_lua(lua: &Lua, value: &Value) -> mlua::Result<LuaValue> {
    match value {
        Value::Null => Ok(LuaValue::Nil),
        Value::Bool(flag) => flag.into_lua(lua),
        Value::Number(number) => number.as_f64().into_lua(lua),
        Value::String(text) => text.as_str().into_lua(lua),
        Value::Array(items) => {
            let table = lua.create_table()?;
            items.iter().zip(1..).try_for_each(|(item, index)| table.raw_set(index, to_lua(lua, item)?))?;
            table.into_lua(lua)
        }
        Value::Object(map) => {
            let table = lua.create_table()?;
            map.iter().try_for_each(|(key, item)| table.raw_set(key.as_str(), to_lua(lua, item)?))?;
            table.into_lua(lua)
        }
    }
}

pub(super) fn to_json(value: &LuaValue) -> Result<Value, String> {
    convert(value, 0, &mut { MAX_VALUES })
}

fn convert(value: &LuaValue, depth: usize, budget: &mut usize) -> Result<Value, String> {
    *budget = budget.checked_sub(1).ok_or("there are too many values")?;
    Ok(match value {
        LuaValue::Nil => Value::Null,
        LuaValue::Boolean(flag) => (*flag).into(),
        LuaValue::Integer(number) => (*number).into(),
        LuaValue::Number(number) if *number == *number as i64 as f64 => (*number as i64).into(),
        LuaValue::Number(number) if number.is_finite() => (*number).into(),
        LuaValue::Number(number) => return Err(format!("{number} is not plain data")),
        LuaValue::String(text) => text.to_string_lossy().into(),
        LuaValue::Table(table) if depth < MAX_DEPTH => convert_table(table, depth + 1, budget)?,
        LuaValue::Table(_) => return Err("a table holds itself, or nests too deeply".into()),
        other => return Err(format!("a {} is not plain data", other.type_name())),
    })
}

fn convert_table(table: &Table, depth: usize, budget: &mut usize) -> Result<Value, String> {
    let pairs: mlua::Result<Vec<(LuaValue, LuaValue)>> = table.pairs().collect();
    let pairs = pairs.map_err(|error| error.to_string())?;
    let items: Vec<LuaValue> = table.sequence_values().flatten().collect();
    if !items.is_empty() && items.len() == pairs.len() {
        return items.iter().map(|item| convert(item, depth, budget)).collect();
    }
    let mut map = Map::new();
    for (key, item) in pairs {
        let key =
            key.as_string().ok_or("a table must be a list without gaps, or have only strings as keys")?;
        map.insert(key.to_string_lossy(), convert(&item, depth, budget)?);
    }
    map.sort_keys();
    Ok(map.into())
}
