//! Copies Lua data into a graph. This is the part of a snapshot that cannot be spread over ticks, so it sorts nothing,
//! and notes only whether something cannot be kept. [`super::first_flaw`] says what and where.

use coinop_world::HOT_FIELDS;
use mlua::{Lua, Table};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Graph, GraphSize, KnownTables, ObjectKind, TableOrigin, graph::GraphTable};
use crate::lua::raw::{Atom, BYTES_A_KEY, BYTES_AN_ENTRY, TableView, TextView, ValueView, view_tables};

/// How many tables ahead their entries are fetched. The tables themselves are fetched twice as far ahead.
const AHEAD: usize = 8;
/// The latest keys are remembered in a list with two to this power places.
const KEY_CACHE_BITS: u32 = 8;

pub(crate) struct CaptureRoot<'a> {
    pub(crate) table: &'a Table,
    /// The most entries that it may reach.
    pub(crate) limit: usize,
    /// It holds a scene's entities by id. Such roots come last.
    pub(crate) lists_entities: bool,
}

pub(crate) struct Capture {
    /// It cannot be hashed or built unless the capture [is sound](Self::is_sound).
    pub(crate) graph: Graph,
    /// The root at which the capture gave up, because it reaches too much.
    pub(crate) too_large: Option<usize>,
    has_flaw: bool,
}

impl Capture {
    /// `expected` is the size of the last graph of these roots.
    pub(crate) fn of(
        lua: &Lua,
        known_tables: &KnownTables,
        roots: &[CaptureRoot],
        expected: GraphSize,
    ) -> Self {
        view_tables(lua, roots.iter().map(|root| root.table), |views| {
            let mut walk = Walk::new(known_tables, expected);
            let too_large = roots.iter().zip(views).position(|(root, view)| !walk.root(root, *view));
            let is_entity = |table: &u32| walk.graph.tables[*table as usize].origin.entity().is_some();
            let has_odd_key = too_large.is_none() && !walk.table_keys.iter().all(is_entity);
            Self { has_flaw: walk.has_flaw || has_odd_key, graph: walk.graph, too_large }
        })
    }

    /// Whether all of the data can be kept.
    pub(crate) fn is_sound(&self) -> bool {
        self.too_large.is_none() && !self.has_flaw
    }
}

#[derive(Clone, Copy, Default)]
struct KnownKey {
    address: usize,
    text: u32,
    /// How many entries it counts as.
    size: u32,
    is_hot: bool,
}

struct Walk<'a> {
    known_tables: &'a KnownTables,
    graph: Graph,
    /// Every table that has been met, in the order of the graph's.
    queue: Vec<TableView<'a>>,
    /// The number of each table and text, by its address.
    numbers: FxHashMap<usize, u32>,
    keys: [KnownKey; 1 << KEY_CACHE_BITS],
    /// What the tables that have each metatable are, by its address. An entity's number is still to be filled in.
    origins: FxHashMap<usize, TableOrigin>,
    kinds: FxHashMap<ObjectKind, u32>,
    /// The tables that are keys, which only entities may be.
    table_keys: Vec<u32>,
    depth: u32,
    /// The entries of the present root so far.
    size: usize,
    has_flaw: bool,
}

impl<'a> Walk<'a> {
    fn new(known_tables: &'a KnownTables, expected: GraphSize) -> Self {
        let room = |count: usize| count + count / 8;
        let graph = Graph {
            tables: Vec::with_capacity(room(expected.tables)),
            entries: Vec::with_capacity(room(expected.entries)),
            text_bytes: Vec::with_capacity(room(expected.text_bytes)),
            text_ends: Vec::with_capacity(room(expected.texts)),
            ..Graph::default()
        };
        Self {
            known_tables,
            graph,
            queue: Vec::with_capacity(room(expected.tables)),
            numbers: FxHashMap::with_capacity_and_hasher(
                room(expected.tables + expected.texts),
                FxBuildHasher,
            ),
            keys: [KnownKey::default(); 1 << KEY_CACHE_BITS],
            origins: FxHashMap::default(),
            kinds: FxHashMap::default(),
            table_keys: Vec::new(),
            depth: 0,
            size: 0,
            has_flaw: false,
        }
    }

    /// Says whether it is within its limit.
    fn root(&mut self, root: &CaptureRoot, view: TableView<'a>) -> bool {
        self.size = 0;
        if root.lists_entities {
            for value in view.values() {
                self.atom(value);
                self.size += 1;
            }
        } else {
            let number = self.table_number(view);
            self.graph.roots.push(number);
        }
        while self.graph.tables.len() < self.queue.len() && self.size <= root.limit {
            self.depth += 1;
            for index in self.graph.tables.len()..self.queue.len() {
                if let Some(later) = self.queue.get(index + 2 * AHEAD) {
                    later.prefetch();
                    self.queue[index + AHEAD].prefetch_entries();
                }
                self.add_table(self.queue[index], root.limit);
            }
        }
        self.graph.root_ends.push(self.graph.tables.len() as u32);
        self.size <= root.limit
    }

    #[inline(always)]
    fn add_table(&mut self, table: TableView<'a>, limit: usize) {
        let mut origin = self.origin_of(table);
        let mut list_size = 0;
        if !matches!(origin, TableOrigin::Definition { .. }) {
            for (key, value) in table.listed() {
                if self.size > limit {
                    break;
                }
                list_size = key;
                self.size += 1;
                self.add_entry(Atom::Number(key.into()), value);
            }
            self.add_hashed_entries(table, &mut origin, limit);
        }
        let maker = table.maker().filter(|pack| pack.is_mod()).map_or(0, |pack| pack.position() as u32);
        let end = self.graph.entries.len() as u32;
        self.graph.tables.push(GraphTable { origin, end, list_size, depth: self.depth, maker });
    }

    #[inline(always)]
    fn add_hashed_entries(&mut self, table: TableView<'a>, origin: &mut TableOrigin, limit: usize) {
        let is_alive = matches!(origin, TableOrigin::Entity(_));
        for (key, value) in table.hashed() {
            if self.size > limit {
                break;
            }
            match key {
                ValueView::Text(text) => {
                    let key = self.key(text);
                    self.size += key.size as usize;
                    // The world holds these numbers, whether the table has a copy or not.
                    if !(key.is_hot && is_alive) {
                        self.add_entry(Atom::Text(key.text), value);
                    }
                }
                ValueView::Marker => {
                    if let TableOrigin::Entity(number) | TableOrigin::Removed { number, .. } = origin
                        && let ValueView::Number(own) = value
                    {
                        *number = own as u64;
                    }
                }
                other => self.add_rare_entry(other, value),
            }
        }
    }

    fn add_rare_entry(&mut self, key: ValueView<'a>, value: ValueView<'a>) {
        let key = self.atom(key);
        if let Atom::Table(table) = key {
            self.table_keys.push(table);
        }
        self.size += 1;
        self.add_entry(key, value);
    }

    #[inline(always)]
    fn add_entry(&mut self, key: Atom, value: ValueView<'a>) {
        let value = self.atom(value);
        self.graph.entries.push([key, value]);
    }

    #[inline(always)]
    fn atom(&mut self, value: ValueView<'a>) -> Atom {
        match value {
            ValueView::Bool(value) => Atom::Bool(value),
            ValueView::Number(number) => Atom::Number(number),
            ValueView::Text(text) => Atom::Text(self.key(text).text),
            ValueView::Table(table) => Atom::Table(self.table_number(table)),
            ValueView::Marker | ValueView::Other => {
                self.has_flaw = true;
                Atom::Bool(false)
            }
        }
    }

    #[inline(always)]
    fn table_number(&mut self, table: TableView<'a>) -> u32 {
        *self.numbers.entry(table.address()).or_insert_with(|| {
            self.queue.push(table);
            self.queue.len() as u32 - 1
        })
    }

    #[inline(always)]
    fn key(&mut self, text: TextView) -> KnownKey {
        let place = ((text.address() as u32).wrapping_mul(0x9e37_79b1) >> (32 - KEY_CACHE_BITS)) as usize;
        if self.keys[place].address != text.address() {
            self.keys[place] = self.look_up(text);
        }
        self.keys[place]
    }

    #[inline(never)]
    fn look_up(&mut self, view: TextView) -> KnownKey {
        let bytes = view.bytes();
        let text = *self.numbers.entry(view.address()).or_insert_with(|| {
            self.size += bytes.len() / BYTES_AN_ENTRY;
            self.graph.add_text(bytes)
        });
        let is_hot = HOT_FIELDS.iter().any(|hot| hot.as_bytes() == bytes);
        KnownKey { address: view.address(), text, size: 1 + (bytes.len() / BYTES_A_KEY) as u32, is_hot }
    }

    #[inline(always)]
    fn origin_of(&mut self, table: TableView) -> TableOrigin {
        let Some(metatable) = table.metatable() else {
            return match self.known_tables.definition(table.address()) {
                Some(path) => TableOrigin::Definition { path: self.graph.add_text(path.as_bytes()) },
                None => TableOrigin::Plain,
            };
        };
        match self.origins.get(&metatable.address()) {
            Some(origin) => *origin,
            None => self.learn_origin(metatable),
        }
    }

    #[inline(never)]
    fn learn_origin(&mut self, metatable: TableView) -> TableOrigin {
        let origin = match self.known_tables.entity_type(metatable.address()) {
            Some((_, true)) => TableOrigin::Entity(0),
            Some((key, false)) => {
                TableOrigin::Removed { number: 0, key: self.graph.add_text(key.as_bytes()) }
            }
            None => match self.known_tables.classes().kind_in_view(metatable) {
                Some(kind) => TableOrigin::Object(*self.kinds.entry(kind).or_insert_with_key(|kind| {
                    self.graph.kinds.push(kind.clone());
                    self.graph.kinds.len() as u32 - 1
                })),
                None => {
                    self.has_flaw = true;
                    TableOrigin::Plain
                }
            },
        };
        self.origins.insert(metatable.address(), origin);
        origin
    }
}
