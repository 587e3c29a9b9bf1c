//! Plain data: booleans, numbers, strings, tables of these and entities, on their way out of Lua and back in.

mod graph;
mod json;

use std::{cmp::Ordering, rc::Rc};

use rustc_hash::FxHashMap;

use crate::lua::raw::{Item, Scan};
pub(crate) use graph::{Graph, Source};
pub(crate) use json::{Strictness, Writer, from_json, to_json};

/// A table's key, in the order of `pairs`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Key<'a> {
    Number(f64),
    Text(&'a [u8]),
    Entity(u64),
    Bool(bool),
}

impl Eq for Key<'_> {}

/// A key is never NaN, so the derived order is total.
impl Ord for Key<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

impl Key<'_> {
    /// How the key reads in a path such as `state.scores[3].name`.
    fn step(self) -> String {
        match self {
            Self::Number(number) => format!("[{number}]"),
            Self::Text(text) => format!(".{}", String::from_utf8_lossy(&text[..text.len().min(60)])),
            Self::Entity(_) => "[an entity]".into(),
            Self::Bool(value) => format!("[{value}]"),
        }
    }
}

/// The tables that the engine made, by address. They live as long as the VM.
#[derive(Default)]
pub(crate) struct Landmarks {
    /// Each table inside `defs`, and its path.
    pub(crate) definitions: FxHashMap<usize, Rc<str>>,
    /// Each metatable of entities, their "kind/pack:id", and whether they are alive.
    pub(crate) entity_types: FxHashMap<usize, (Rc<str>, bool)>,
}

/// A value that is not plain data.
#[derive(Debug)]
pub(crate) struct Impure {
    pub(crate) root: usize,
    /// From the root, as in `.scores[3]`.
    pub(crate) path: String,
    pub(crate) problem: &'static str,
}

const TOO_LARGE: &str = "is too large";
const ODD_KEY: &str = "has a table or a function as a key";
const HAS_METATABLE: &str = "has a metatable";

impl Scan {
    /// A table's entries in order; nothing when a key is not plain.
    pub(crate) fn ordered(&self, table: u32) -> Option<Vec<(Key<'_>, Item, Item)>> {
        let entry = |&(key, value): &(Item, Item)| Some((self.key(key)?, key, value));
        let mut entries =
            self.tables[table as usize].entries.iter().map(entry).collect::<Option<Vec<_>>>()?;
        entries.sort_unstable_by_key(|entry| entry.0);
        Some(entries)
    }

    pub(crate) fn key(&self, item: Item) -> Option<Key<'_>> {
        match item {
            Item::Number(number) => Some(Key::Number(number)),
            Item::Text(text) => Some(Key::Text(&self.texts[text as usize])),
            Item::Table(table) => self.tables[table as usize].entity.map(Key::Entity),
            Item::Bool(value) => Some(Key::Bool(value)),
            _ => None,
        }
    }
}
