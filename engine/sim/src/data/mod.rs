//! Plain data: booleans, numbers, strings, tables of these, entities and objects, on their way out of Lua and back.

mod capture;
mod class;
mod flaws;
mod gradual_json;
mod graph;
mod hash;
mod json;
mod plain;

use std::{fmt, rc::Rc};

use rustc_hash::FxHashMap;

use crate::limits::{MAX_JSON_BYTES, MAX_JSON_DEPTH};
pub(crate) use capture::{Capture, CaptureRoot};
use class::KnownClasses;
pub(crate) use class::{ClassFace, ClassRef, ObjectKind};
pub(crate) use flaws::first_flaw;
pub(crate) use gradual_json::GradualJson;
pub(crate) use graph::{Graph, GraphSize, TableOrigin};
pub(crate) use hash::hash_of;
pub(crate) use json::{JsonWriter, Strictness, from_json, measured_json};
pub use plain::{PlainDataError, json_to_lua, lua_to_json};

/// The tables that the engine made or has named, by address. They live as long as the VM.
#[derive(Default)]
pub(crate) struct KnownTables {
    definitions: FxHashMap<usize, Rc<str>>,
    entity_types: FxHashMap<usize, (Rc<str>, bool)>,
    classes: KnownClasses,
}

impl KnownTables {
    pub(crate) fn classes(&self) -> &KnownClasses {
        &self.classes
    }

    pub(crate) fn classes_mut(&mut self) -> &mut KnownClasses {
        &mut self.classes
    }

    pub(crate) fn add_definition(&mut self, address: usize, path: Rc<str>) {
        self.definitions.insert(address, path);
    }

    /// The path of a table inside `defs`.
    pub(crate) fn definition(&self, address: usize) -> Option<&str> {
        self.definitions.get(&address).map(|path| &**path)
    }

    pub(crate) fn add_entity_type(&mut self, metatable: usize, key: Rc<str>, is_alive: bool) {
        self.entity_types.insert(metatable, (key, is_alive));
    }

    /// The "kind/pack:id" of the entities that have this metatable, and whether they are alive.
    pub(crate) fn entity_type(&self, metatable: usize) -> Option<(&str, bool)> {
        self.entity_types.get(&metatable).map(|(key, is_alive)| (&**key, *is_alive))
    }
}

/// A value that is not plain data.
#[derive(Debug)]
pub(crate) struct NotPlain {
    pub(crate) root: usize,
    /// From the root, as in `.scores[3]`.
    pub(crate) path: String,
    pub(crate) flaw: Flaw,
}

impl NotPlain {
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
    /// In data that becomes JSON.
    Metatable,
    UnknownMetatable,
    Function,
    Entity,
    Cycle,
    NotANumber,
    Infinite(f64),
    /// With the name of its type.
    NotData(&'static str),
}

impl Flaw {
    /// What to do about it, where it is in a game's state or save.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Metatable => {
                "a save keeps no methods, so store a plain table, and make the object from it in `start`"
            }
            Self::UnknownMetatable => {
                "make the metatable once, at the top level of a module, so that it can be found again after a reload"
            }
            _ => "only booleans, numbers, strings and tables of these can be kept",
        }
    }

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
            Self::UnknownMetatable => f.write_str("has a metatable that no module holds"),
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
