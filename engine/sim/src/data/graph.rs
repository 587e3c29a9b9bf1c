//! Lua data in one canonical form, with shared tables still shared: equal states give equal bytes.

use std::collections::VecDeque;

use coinop_world::HOT_FIELDS;
use mlua::{Lua, LuaString, Table, Value};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Flaw, KnownTables, NotPlain, ObjectKind};
use crate::{
    Result,
    lua::raw::{Item, Scan, TableKey},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Atom {
    Nil,
    Bool(bool),
    Number(f64),
    Text(u32),
    Table(u32),
}

/// What a table is, besides its entries.
#[derive(Serialize, Deserialize)]
pub(crate) enum TableOrigin {
    Plain,
    /// LargeRoot of `defs`, kept by its path so that it follows the files.
    Definition(String),
    /// Its entries are the game's own fields: the world holds the rest.
    Entity(u64),
    Removed {
        number: u64,
        key: String,
    },
    /// With the index of its kind in the graph.
    Object(u32),
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Graph {
    roots: Vec<Atom>,
    tables: Vec<(TableOrigin, Vec<(Atom, Atom)>)>,
    texts: Vec<Vec<u8>>,
    kinds: Vec<ObjectKind>,
}

impl Graph {
    /// The roots from `first_entity_root` on are tables of entities, in which those without fields of their own are
    /// left out: whether such an entity has a table yet is no part of the game's state.
    pub(crate) fn of(
        scan: &mut Scan,
        known_tables: &KnownTables,
        first_entity_root: usize,
    ) -> Result<Self, NotPlain> {
        if let Some((root, limit)) = scan.too_large {
            return Err(NotPlain { root, path: String::new(), flaw: Flaw::TooManyEntries(limit) });
        }
        drop_native_fields(scan, known_tables, first_entity_root);
        let scan = &*scan;
        let mut numbering = Numbering {
            tables: vec![None; scan.tables.len()],
            texts: vec![None; scan.texts.len()],
            scan,
            known_tables,
            graph: Self::default(),
            waiting: VecDeque::new(),
            ways: Vec::new(),
            kinds: FxHashMap::default(),
            kinds_by_metatable: FxHashMap::default(),
        };
        for (root, item) in scan.roots.iter().enumerate() {
            numbering.root(*item).map_err(|(way, flaw)| NotPlain {
                root,
                path: numbering.path(way),
                flaw,
            })?;
        }
        Ok(numbering.graph)
    }

    /// Makes the tables again. A root for which `targets` has a table is rebuilt in it; `make` gives each table
    /// that is the engine's, and `metatable` that of each object. Returns the roots.
    pub(crate) fn build(
        &self,
        lua: &Lua,
        targets: &[Option<Table>],
        make: &mut dyn FnMut(&TableOrigin) -> Result<Table>,
        metatable: &dyn Fn(&ObjectKind) -> Result<Table>,
    ) -> Result<Vec<Value>> {
        // Handles are few, so the tables and strings wait in Lua.
        let tables = lua.create_table_with_capacity(self.tables.len(), 0)?;
        let texts = lua.create_table_with_capacity(self.texts.len(), 0)?;
        for (index, text) in self.texts.iter().enumerate() {
            texts.raw_seti(index + 1, lua.create_string(text)?)?;
        }
        for (index, (source, _)) in self.tables.iter().enumerate() {
            let table = match source {
                TableOrigin::Plain => lua.create_table()?,
                TableOrigin::Object(kind) => {
                    let object = lua.create_table()?;
                    object.set_metatable(Some(metatable(&self.kinds[*kind as usize])?))?;
                    object
                }
                _ => make(source)?,
            };
            tables.raw_seti(index + 1, table)?;
        }
        for (root, target) in self.roots.iter().zip(targets) {
            if let (Atom::Table(index), Some(target)) = (root, target) {
                target.clear()?;
                target.set_metatable(tables.raw_get::<Table>(index + 1)?.metatable())?;
                tables.raw_set(index + 1, target)?;
            }
        }
        let value = |atom: &Atom| {
            Ok(match *atom {
                Atom::Nil => Value::Nil,
                Atom::Bool(value) => Value::Boolean(value),
                Atom::Number(number) => Value::Number(number),
                Atom::Text(index) => Value::String(texts.raw_get::<LuaString>(index + 1)?),
                Atom::Table(index) => Value::Table(tables.raw_get(index + 1)?),
            })
        };
        for (index, (_, entries)) in self.tables.iter().enumerate() {
            let table: Table = tables.raw_get(index + 1)?;
            for (key, item) in entries {
                table.raw_set(value(key)?, value(item)?)?;
            }
        }
        self.roots.iter().map(value).collect()
    }
}

fn drop_native_fields(scan: &mut Scan, known_tables: &KnownTables, first_entity_root: usize) {
    let hot: Vec<bool> =
        scan.texts.iter().map(|text| HOT_FIELDS.iter().any(|hot| hot.as_bytes() == &**text)).collect();
    for table in &mut scan.tables {
        if known_tables.entity_type(table.metatable).is_some_and(|(_, alive)| alive) {
            table.entries.retain(|(key, _)| !matches!(key, Item::Text(text) if hot[*text as usize]));
        }
    }
    for root in &scan.roots[first_entity_root..] {
        let Item::Table(by_id) = *root else { continue };
        let mut entries = std::mem::take(&mut scan.tables[by_id as usize].entries);
        entries.retain(
            |(_, item)| matches!(item, Item::Table(t) if !scan.tables[*t as usize].entries.is_empty()),
        );
        scan.tables[by_id as usize].entries = entries;
    }
}

/// How a value was reached: from which numbered table, and by which key.
type Way<'a> = Option<(u32, TableKey<'a>)>;

/// Numbers tables and strings in the order in which a sorted walk meets them.
struct Numbering<'a> {
    scan: &'a Scan,
    known_tables: &'a KnownTables,
    tables: Vec<Option<u32>>,
    texts: Vec<Option<u32>>,
    graph: Graph,
    /// Tables whose entries are still to be read, by their index in the scan and their number.
    waiting: VecDeque<(u32, u32)>,
    ways: Vec<Way<'a>>,
    /// The index of each in the graph.
    kinds: FxHashMap<ObjectKind, u32>,
    /// The same by address, which spares most objects the look at their metatable.
    kinds_by_metatable: FxHashMap<usize, u32>,
}

impl<'a> Numbering<'a> {
    fn root(&mut self, item: Item) -> Result<(), (Way<'a>, Flaw)> {
        let root = self.atom(item, None)?;
        self.graph.roots.push(root);
        while let Some((index, number)) = self.waiting.pop_front() {
            let entries = self.scan.ordered(index).ok_or((self.ways[number as usize], Flaw::OddKey))?;
            for (order, key, value) in entries {
                let way = Some((number, order));
                let entry = (self.atom(key, way)?, self.atom(value, way)?);
                self.graph.tables[number as usize].1.push(entry);
            }
        }
        Ok(())
    }

    fn atom(&mut self, item: Item, way: Way<'a>) -> Result<Atom, (Way<'a>, Flaw)> {
        Ok(match item {
            Item::Nil => Atom::Nil,
            Item::Bool(value) => Atom::Bool(value),
            // Processors differ in which NaN they make.
            Item::Number(number) => Atom::Number(if number.is_nan() { f64::NAN } else { number }),
            Item::Text(index) => Atom::Text(*self.texts[index as usize].get_or_insert_with(|| {
                self.graph.texts.push(self.scan.texts[index as usize].to_vec());
                self.graph.texts.len() as u32 - 1
            })),
            Item::Table(index) => Atom::Table(self.table(index, way)?),
            Item::Function(_) => return Err((way, Flaw::Function)),
            Item::Other(kind) => return Err((way, Flaw::NotData(kind.name()))),
        })
    }

    fn table(&mut self, index: u32, way: Way<'a>) -> Result<u32, (Way<'a>, Flaw)> {
        if let Some(number) = self.tables[index as usize] {
            return Ok(number);
        }
        let table = &self.scan.tables[index as usize];
        let source = match (table.entity, self.known_tables.entity_type(table.metatable)) {
            (Some(number), Some((_, true))) => TableOrigin::Entity(number),
            (Some(number), Some((key, false))) => TableOrigin::Removed { number, key: key.to_string() },
            _ if table.metatable != 0 => {
                TableOrigin::Object(self.kind(index).ok_or((way, Flaw::UnknownMetatable))?)
            }
            _ => {
                let path = self.known_tables.definition(table.address);
                path.map_or(TableOrigin::Plain, |path| TableOrigin::Definition(path.to_string()))
            }
        };
        let number = self.graph.tables.len() as u32;
        self.graph.tables.push((source, Vec::new()));
        self.tables[index as usize] = Some(number);
        self.ways.push(way);
        self.waiting.push_back((index, number));
        Ok(number)
    }

    fn kind(&mut self, object: u32) -> Option<u32> {
        let address = self.scan.tables[object as usize].metatable;
        if let Some(number) = self.kinds_by_metatable.get(&address) {
            return Some(*number);
        }
        let kind = self.known_tables.classes().kind_of(&self.scan.table(object).ok()?.metatable()?)?;
        let number = *self.kinds.entry(kind).or_insert_with_key(|kind| {
            self.graph.kinds.push(kind.clone());
            self.graph.kinds.len() as u32 - 1
        });
        self.kinds_by_metatable.insert(address, number);
        Some(number)
    }

    fn path(&self, way: Way) -> String {
        let ways = std::iter::successors(way, |(table, _)| self.ways[*table as usize]);
        let steps: Vec<String> = ways.map(|(_, key)| key.step()).collect();
        steps.into_iter().rev().take(40).collect()
    }
}
