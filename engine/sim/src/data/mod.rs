//! Plain data: booleans, numbers, strings, tables of these and entities, on their way out of Lua and back in.

mod graph;
mod json;
mod large;
mod plain;

use std::{cmp::Ordering, fmt, rc::Rc};

use rustc_hash::FxHashMap;

use crate::{
    limits::{MAX_JSON_BYTES, MAX_JSON_DEPTH},
    lua::raw::{Item, Scan},
};
pub(crate) use graph::{Graph, Source};
pub(crate) use json::{Strictness, Writer, from_json, measured_json, to_json};
pub(crate) use large::{LARGE_ENTRIES, Part, plain_digest};
pub use plain::{PlainDataError, json_to_lua, lua_to_json};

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
    pub(crate) flaw: Flaw,
}

impl Impure {
    /// The last step and the flaw, which stay the same by whatever way the value is reached.
    pub(crate) fn description(&self) -> String {
        format!("{} {}", self.path.rsplit(['.', '[']).next().unwrap_or_default(), self.flaw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// With the limit.
    TooManyEntries(usize),
    TooManyBytes,
    TooDeep,
    OddKey,
    Metatable,
    Function,
    Entity,
    Cycle,
    NotANumber,
    Infinite(f64),
    /// With the name of its type.
    NotData(&'static str),
}

impl Flaw {
    pub(crate) fn is_of_size(self) -> bool {
        matches!(self, Self::TooManyEntries(_) | Self::TooManyBytes)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooManyEntries(limit) => write!(
                f,
                "is too large: the limit is {} entries, with 16 bytes of text as one",
                grouped(*limit)
            ),
            Self::TooManyBytes => {
                write!(f, "is too large: the limit is {} MiB of JSON", MAX_JSON_BYTES >> 20)
            }
            Self::TooDeep => write!(f, "is nested too deeply: the limit is {MAX_JSON_DEPTH} tables"),
            Self::OddKey => f.write_str("has a table or a function as a key"),
            Self::Metatable => f.write_str("has a metatable"),
            Self::Function => f.write_str("is a function"),
            Self::Entity => f.write_str("is an entity"),
            Self::Cycle => f.write_str("is a cycle"),
            Self::NotANumber => f.write_str("is NaN"),
            Self::Infinite(_) => f.write_str("is infinite"),
            Self::NotData(_) => f.write_str("is not data"),
        }
    }
}

/// With commas between the thousands.
fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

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
