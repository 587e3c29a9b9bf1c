//! Lua's values and errors, as messages speak of them.

use mlua::{Error, Table, Value};

use super::raw::{ENTITY_KEY, StackFrame};

pub(crate) const OUT_OF_MEMORY: &str = "not enough memory";
/// An error quotes this much of a string.
const MAX_QUOTED_LETTERS: usize = 40;

/// None when the table is no entity.
pub(crate) fn entity_number(table: &Table) -> Option<u64> {
    table.raw_get::<Option<f64>>(ENTITY_KEY).ok()?.map(|number| number as u64)
}

pub(crate) fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(value) => value.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => {
            let bytes = text.as_bytes();
            let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * MAX_QUOTED_LETTERS)]);
            format!("{:?}", start.chars().take(MAX_QUOTED_LETTERS).collect::<String>())
        }
        Value::Table(table) if entity_number(table).is_some() => "an entity".into(),
        other => format!("a {}", other.type_name()),
    }
}

/// Of whatever a script has thrown.
pub(crate) fn thrown_message(error: &Value) -> String {
    match error {
        Value::String(text) => text.to_string_lossy(),
        Value::Error(error) => message(error),
        Value::Integer(_) | Value::Number(_) | Value::Boolean(_) => error.to_string().unwrap_or_default(),
        other => format!("`error` was called with a {} in place of a message", other.type_name()),
    }
}

/// An error's own words, without mlua's wrapping and traceback.
pub(crate) fn message(error: &Error) -> String {
    match error {
        Error::CallbackError { cause, .. } => message(cause),
        Error::MemoryError(_) => OUT_OF_MEMORY.into(),
        Error::RuntimeError(text) => {
            let text = text.split("\nstack traceback:").next().unwrap_or(text);
            match split_place(text) {
                (Some(frame), rest) if !frame.chunk.contains(':') => rest.to_owned(),
                _ => text.to_owned(),
            }
        }
        other => other.to_string(),
    }
}

/// Takes the `chunk.lua:line: ` that Lua puts before a message off it.
pub(crate) fn split_place(message: &str) -> (Option<StackFrame>, &str) {
    let split = || {
        let (chunk, rest) = message.split_once(".lua:")?;
        let (line, text) = rest.split_once(": ")?;
        Some((
            StackFrame { chunk: format!("{chunk}.lua"), line: line.parse().ok()?, ..StackFrame::default() },
            text,
        ))
    };
    split().map_or((None, message), |(frame, text)| (Some(frame), text))
}
