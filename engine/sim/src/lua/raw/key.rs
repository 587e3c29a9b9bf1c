//! The one order of a table's keys.

use std::cmp::Ordering;

/// A table's key, in the order of `pairs`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum TableKey<'a> {
    Number(f64),
    Text(&'a [u8]),
    Entity(u64),
    Bool(bool),
}

impl Eq for TableKey<'_> {}

/// A key is never NaN, so the derived order is total.
impl Ord for TableKey<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

impl TableKey<'_> {
    /// How the key reads in a path such as `state.scores[3].name`.
    pub(crate) fn step(self) -> String {
        match self {
            Self::Number(number) => format!("[{number}]"),
            Self::Text(text) => format!(".{}", String::from_utf8_lossy(&text[..text.len().min(60)])),
            Self::Entity(_) => "[an entity]".into(),
            Self::Bool(value) => format!("[{value}]"),
        }
    }
}
