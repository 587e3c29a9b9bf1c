//! A YAML value as written, and the forgiving ways to read it.

use std::sync::Arc;

use super::advice;
use crate::hints::excerpt;

/// A value as written. `at` is the byte offset of its key, or of the value itself in a list.
#[derive(Clone, Debug)]
pub(crate) struct Yaml {
    pub item: YamlItem,
    pub at: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum YamlItem {
    Null,
    Bool(bool, SpellingIndex),
    Number(f64, SpellingIndex),
    Text(Arc<str>),
    List(Vec<Yaml>),
    Map(Vec<(Arc<str>, Yaml)>),
}

/// Which of a file's numbers and booleans a value is, so that its spelling can be found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpellingIndex(pub usize);

impl Yaml {
    /// A map's entries. A key with nothing after it counts as an empty map.
    pub(crate) fn entries(&self) -> Option<&[(Arc<str>, Yaml)]> {
        match &self.item {
            YamlItem::Map(entries) => Some(entries),
            YamlItem::Null => Some(&[]),
            _ => None,
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Yaml> {
        self.entries()?.iter().find(|(name, _)| &**name == key).map(|(_, value)| value)
    }

    /// A list's items; any other value counts as a list of one.
    pub(crate) fn one_or_many(&self) -> &[Yaml] {
        match &self.item {
            YamlItem::List(items) => items,
            YamlItem::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub(crate) fn boolean(&self) -> Option<bool> {
        match &self.item {
            YamlItem::Bool(value, _) => Some(*value),
            YamlItem::Text(text) if text.len() <= 3 => match text.to_ascii_lowercase().as_str() {
                "yes" | "on" => Some(true),
                "no" | "off" => Some(false),
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match self.item {
            YamlItem::Number(number, _) if number.is_finite() => Some(number),
            _ => None,
        }
    }

    /// The message for a value named `name` that should have been `wanted`.
    pub(crate) fn mismatch(&self, name: &str, wanted: &str) -> String {
        let found = match &self.item {
            YamlItem::Null => return format!("`{name}` has no value; it must be {wanted}"),
            YamlItem::Bool(value, _) => format!("`{value}`"),
            YamlItem::Number(number, _) if number.is_finite() => format!("`{number}`"),
            YamlItem::Number(..) => "infinity or NaN".to_owned(),
            YamlItem::Text(text) => match advice::in_text(text, wanted) {
                Some(advice) => format!("the text `{}`; {advice}", excerpt(text)),
                None => format!("the text `{}`", excerpt(text)),
            },
            YamlItem::List(_) => "a list".to_owned(),
            YamlItem::Map(_) => "a map".to_owned(),
        };
        format!("`{name}` must be {wanted}, not {found}")
    }
}
