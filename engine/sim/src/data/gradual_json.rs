//! Writes a large save as JSON a little at a time, from a graph, while the game goes on.

use serde_json::Value as Json;

use super::{
    Graph, Strictness, TableOrigin,
    json::{Length, is_list, number_json, table_json, text_json},
};
use crate::{
    limits::{MAX_JSON_BYTES, MAX_JSON_DEPTH},
    lua::raw::{Atom, TableKey},
};

/// A step writes whole tables until it has written this many entries, or enough to be done in so many steps.
const ENTRIES_A_STEP: usize = 1000;
const MAX_STEPS: usize = 30;
/// No number, and no text's escape, takes more bytes than this beside the text itself. Nor do a table's brackets.
const MAX_FORM_BYTES: usize = 32;

pub(crate) struct GradualJson {
    graph: Graph,
    /// Each table's JSON, until the table that holds it is written.
    written: Vec<Json>,
    /// The tables are written from the last to the first, so that each finds those within it ready.
    tables_left: usize,
    bytes: Length,
}

impl GradualJson {
    /// `graph` must be a sound capture of one root. This gives nothing unless writing it is sure to succeed.
    pub(crate) fn new(graph: Graph) -> Option<Self> {
        let tables_left = graph.tables.len();
        is_surely_writable(&graph).then(|| Self {
            written: vec![Json::Null; tables_left],
            graph,
            tables_left,
            bytes: Length(0),
        })
    }

    /// The last step gives the JSON, with its length in bytes.
    pub(crate) fn step(&mut self) -> Option<(Json, usize)> {
        let mut entries_left = ENTRIES_A_STEP.max(self.graph.entries.len() / MAX_STEPS);
        while self.tables_left > 0 && entries_left > 0 {
            self.tables_left -= 1;
            entries_left = entries_left.saturating_sub(self.graph.entries_of(self.tables_left).len());
            self.written[self.tables_left] = self.table(self.tables_left);
        }
        (self.tables_left == 0).then(|| (self.written[0].take(), self.bytes.0))
    }

    fn table(&mut self, index: usize) -> Json {
        let Self { graph, written, bytes, .. } = self;
        let order = |key: Atom| match key {
            Atom::Number(number) => TableKey::Number(number),
            Atom::Text(text) => TableKey::Text(graph.text(text)),
            Atom::Bool(value) => TableKey::Bool(value),
            Atom::Table(table) => TableKey::Entity(table.into()),
        };
        let mut entries = graph.entries_of(index).to_vec();
        entries.sort_unstable_by_key(|[key, _]| order(*key));
        let is_list = is_list(entries.iter().map(|[key, _]| order(*key)));
        let mut json_of = |atom: Atom| {
            let json = match atom {
                Atom::Table(table) => return written[table as usize].take(),
                Atom::Bool(value) => value.into(),
                Atom::Number(number) => number_json(number, Strictness::Save).unwrap_or_default(),
                Atom::Text(text) => text_json(graph.text(text), Strictness::Save).unwrap_or_default(),
            };
            bytes.add(&json);
            json
        };
        let pair =
            |[key, value]: [Atom; 2]| (if is_list { Json::Null } else { json_of(key) }, json_of(value));
        table_json(entries.into_iter().map(pair).collect(), is_list, Strictness::Save, bytes)
    }
}

/// Whether it is a tree of plain tables without NaN, and within the limits of JSON however its values are written.
fn is_surely_writable(graph: &Graph) -> bool {
    let text_bytes: Vec<usize> = graph.texts().map(max_bytes_of).collect();
    let mut bytes = graph.tables.len() * MAX_FORM_BYTES + graph.entries.len() * "[,],".len();
    let mut references = 0;
    for atom in graph.entries.as_flattened() {
        match *atom {
            Atom::Number(number) if number.is_nan() => return false,
            Atom::Number(number) if f64::from(number as i32) == number => bytes += "-2147483648".len(),
            Atom::Number(_) => bytes += MAX_FORM_BYTES,
            Atom::Bool(_) => bytes += "false".len(),
            Atom::Text(text) => bytes += text_bytes[text as usize],
            Atom::Table(_) => references += 1,
        }
    }
    let is_tree = references + 1 == graph.tables.len();
    let is_plain = graph.tables.iter().all(|table| matches!(table.origin, TableOrigin::Plain));
    let is_shallow = graph.tables.last().is_some_and(|deepest| deepest.depth as usize <= MAX_JSON_DEPTH);
    is_tree && is_plain && is_shallow && bytes <= MAX_JSON_BYTES
}

fn max_bytes_of(text: &[u8]) -> usize {
    if text.iter().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\')) {
        text.len() + 2
    } else {
        text.len() * r"\u0000".len() + MAX_FORM_BYTES
    }
}
