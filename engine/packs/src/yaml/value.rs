//! A YAML value as written, and the forgiving ways to read it.

use std::sync::Arc;

use super::advice;
use crate::hints::excerpt;

/// A value as written.
#[derive(Clone, Debug)]
pub(crate) struct Yaml {
    pub item: YamlItem,
    pub at: ValueNumber,
}

/// Which of its file's values one is, in the order of reading and with each alias written out. Its document can turn
/// that into a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ValueNumber(u32);

impl ValueNumber {
    /// For a problem that is with no one value.
    pub(crate) const FILE_START: Self = Self(0);

    pub(super) fn of_index(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    /// How many values come before it.
    pub(super) fn index(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }

    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// From a map or a list to one of its entries.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum YamlStep {
    Key(Arc<str>),
    Index(usize),
}

/// The way to a value from the top of its file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct YamlPath {
    /// Which of the file's documents.
    pub root: usize,
    pub steps: Vec<YamlStep>,
}

impl YamlPath {
    pub(crate) fn join(mut self, steps: impl IntoIterator<Item = YamlStep>) -> Self {
        self.steps.extend(steps);
        self
    }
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

    pub(crate) fn child(&self, step: &YamlStep) -> Option<&Yaml> {
        match (step, &self.item) {
            (YamlStep::Key(key), _) => self.get(key),
            (YamlStep::Index(index), YamlItem::List(items)) => items.get(*index),
            (YamlStep::Index(_), _) => None,
        }
    }

    /// The steps that lead to a value within this one, last first.
    pub(super) fn steps_back_from(&self, wanted: ValueNumber) -> Option<Vec<YamlStep>> {
        let (step, mut steps) = match &self.item {
            _ if self.at == wanted => return Some(Vec::new()),
            YamlItem::List(items) => items
                .iter()
                .enumerate()
                .find_map(|(index, item)| Some((YamlStep::Index(index), item.steps_back_from(wanted)?)))?,
            YamlItem::Map(entries) => entries.iter().find_map(|(key, value)| {
                value.steps_back_from(wanted).map(|steps| (YamlStep::Key(key.clone()), steps))
            })?,
            _ => return None,
        };
        steps.push(step);
        Some(steps)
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
