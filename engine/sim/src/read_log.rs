//! Notes where the scripts of one replay read values that a cosmetic mod can change.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use mlua::{Lua, MultiValue, Value};
use serde_json::Value as Json;

use crate::{Result, data::from_json, lua::raw};

const MAX_READS_AT_A_SITE: usize = 100_000;

/// A line of a script, and what it reads.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ReadSite {
    pub(crate) chunk: String,
    pub(crate) line: u32,
    pub(crate) what: String,
}

#[derive(Clone)]
pub(crate) struct LoggedRead {
    /// How many reads came before it, at all sites.
    pub(crate) order: u64,
    pub(crate) values: Vec<Json>,
    /// Whether `values` are all of the answer, and so can be given in the place of another.
    pub(crate) is_whole: bool,
}

/// A field of a definition.
#[derive(Clone)]
pub(crate) struct WatchedField {
    pub(crate) kind: String,
    pub(crate) id: String,
    pub(crate) name: String,
}

pub(crate) struct ReadLog {
    fields: Vec<WatchedField>,
    /// This site is given what it read in another replay.
    substitute: Option<(ReadSite, Vec<LoggedRead>)>,
    sites: RefCell<BTreeMap<ReadSite, Vec<LoggedRead>>>,
    count: Cell<u64>,
}

impl ReadLog {
    pub(crate) fn new(fields: Vec<WatchedField>, substitute: Option<(ReadSite, Vec<LoggedRead>)>) -> Self {
        Self { fields, substitute, sites: RefCell::default(), count: Cell::new(0) }
    }

    pub(crate) fn fields(&self) -> &[WatchedField] {
        &self.fields
    }

    pub(crate) fn take_sites(&self) -> BTreeMap<ReadSite, Vec<LoggedRead>> {
        self.sites.take()
    }

    /// Notes a read at the line that is running, and gives its substitute, if it has one.
    pub(crate) fn note(&self, lua: &Lua, what: &str, values: Vec<Json>, is_whole: bool) -> Option<&[Json]> {
        let mut frames = raw::frames(lua);
        frames.retain(|frame| frame.chunk.contains(':'));
        // What `base` reads, it reads for the pack that called it.
        let frame = frames.iter().find(|frame| !frame.chunk.starts_with("base:")).or(frames.first())?;
        let site = ReadSite { chunk: frame.chunk.clone(), line: frame.line, what: what.into() };
        let mut sites = self.sites.borrow_mut();
        let reads = sites.entry(site.clone()).or_default();
        let index = reads.len();
        if index == MAX_READS_AT_A_SITE {
            return None;
        }
        reads.push(LoggedRead { order: self.count.replace(self.count.get() + 1), values, is_whole });
        let (_, others) = self.substitute.as_ref().filter(|(other, _)| *other == site)?;
        Some(&others.get(index)?.values)
    }

    /// Notes what a function has returned, and gives that or its substitute.
    pub(crate) fn answer(&self, lua: &Lua, what: &str, answer: MultiValue) -> Result<MultiValue> {
        let plain = |value: &Value| match value {
            Value::String(text) => text.to_string_lossy().into(),
            Value::Integer(number) => (*number).into(),
            Value::Number(number) => (*number).into(),
            Value::Table(list) => list.raw_len().into(),
            _ => Json::Null,
        };
        let is_whole = !answer.iter().any(Value::is_table);
        match self.note(lua, what, answer.iter().map(plain).collect(), is_whole) {
            Some(values) => values.iter().map(|value| from_json(lua, value)).collect(),
            None => Ok(answer),
        }
    }
}
