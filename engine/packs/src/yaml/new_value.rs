//! A value that is about to be written, and its text.

use std::sync::Arc;

use super::{
    document::Document,
    value::{Yaml, YamlItem, YamlStep},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NewValue {
    Null,
    Bool(bool),
    /// With its spelling.
    Number(f64, Arc<str>),
    Text(Arc<str>),
    List(Vec<NewValue>),
    Map(Vec<(Arc<str>, NewValue)>),
}

impl NewValue {
    pub(crate) fn number(number: f64) -> Self {
        Self::Number(number, number.to_string().into())
    }

    pub(crate) fn map<const N: usize>(entries: [(&str, NewValue); N]) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    pub(crate) fn copy_of(value: &Yaml, document: &Document) -> Self {
        let copy = |value| Self::copy_of(value, document);
        match &value.item {
            YamlItem::Null => Self::Null,
            YamlItem::Bool(flag, _) => Self::Bool(*flag),
            YamlItem::Number(number, _) => Self::Number(*number, document.text(value).unwrap_or_default()),
            YamlItem::Text(text) => Self::Text(text.clone()),
            YamlItem::List(items) => Self::List(items.iter().map(copy).collect()),
            YamlItem::Map(entries) => {
                Self::Map(entries.iter().map(|(key, value)| (key.clone(), copy(value))).collect())
            }
        }
    }

    /// This with `value` at the end of `path`. Maps are made on the way where there are none.
    pub(crate) fn with(self, path: &[YamlStep], value: NewValue) -> Self {
        let Some((step, rest)) = path.split_first() else { return value };
        let replace = |slot: &mut Self, value| *slot = std::mem::replace(slot, Self::Null).with(rest, value);
        match (self, step) {
            (Self::List(mut items), YamlStep::Index(index)) if *index < items.len() => {
                replace(&mut items[*index], value);
                Self::List(items)
            }
            (Self::Map(mut entries), YamlStep::Key(key)) => {
                match entries.iter_mut().find(|(other, _)| other == key) {
                    Some((_, slot)) => replace(slot, value),
                    None => entries.push((key.clone(), Self::Null.with(rest, value))),
                }
                Self::Map(entries)
            }
            (_, YamlStep::Key(key)) => Self::Map(vec![(key.clone(), Self::Null.with(rest, value))]),
            (Self::List(mut items), YamlStep::Index(_)) => {
                items.push(Self::Null.with(rest, value));
                Self::List(items)
            }
            (_, YamlStep::Index(_)) => Self::List(vec![Self::Null.with(rest, value)]),
        }
    }

    /// On one line. Text gets these quotes if there are any, and otherwise only those that it needs.
    pub(super) fn on_one_line(&self, quote: Option<char>) -> String {
        match self {
            Self::Null => "null".to_owned(),
            Self::Bool(flag) => flag.to_string(),
            Self::Number(_, spelling) => spelling.to_string(),
            Self::Text(text) => quoted(text, quote),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(|item| item.on_one_line(quote)).collect();
                format!("[{}]", items.join(", "))
            }
            Self::Map(entries) => {
                let entries: Vec<String> =
                    entries.iter().map(|(key, value)| value.as_entry(key, quote)).collect();
                format!("{{{}}}", entries.join(", "))
            }
        }
    }

    pub(super) fn as_entry(&self, key: &str, quote: Option<char>) -> String {
        format!("{}: {}", quoted(key, None), self.on_one_line(quote))
    }

    /// As an item of a list whose dashes have this indentation. A map, and each map in it, has a line for each key.
    pub(crate) fn as_block_item(&self, indent: &str) -> String {
        let Self::Map(entries) = self else { return format!("{indent}- {}", self.on_one_line(None)) };
        let mut lines = Vec::new();
        for (key, value) in entries {
            match value {
                Self::Map(inner) if !inner.is_empty() => {
                    lines.push(format!("{}:", quoted(key, None)));
                    lines.extend(inner.iter().map(|(key, value)| format!("  {}", value.as_entry(key, None))));
                }
                _ => lines.push(value.as_entry(key, None)),
            }
        }
        format!("{indent}- {}", lines.join(&format!("\n{indent}  ")))
    }
}

fn quoted(text: &str, quote: Option<char>) -> String {
    match quote {
        None if needs_no_quotes(text) => text.to_owned(),
        Some('\'') if !text.contains(char::is_control) => format!("'{}'", text.replace('\'', "''")),
        // JSON's escapes are YAML's too.
        _ => serde_json::Value::from(text).to_string(),
    }
}

fn needs_no_quotes(text: &str) -> bool {
    let is_harmless = |letter: char| letter.is_alphanumeric() || " _-./:".contains(letter);
    text.chars().all(is_harmless)
        && serde_yaml::from_str::<serde_yaml::Value>(text).is_ok_and(|read| read.as_str() == Some(text))
}
