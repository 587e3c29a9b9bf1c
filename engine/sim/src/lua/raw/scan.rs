//! Copies all that some Lua values reach into Rust, in one pass and without running any script.

use mlua::{Lua, Table, ffi};
use rustc_hash::FxHashMap;

use super::{TableKey, entity_number, text_at};
use crate::Result;

/// This many bytes of a string count as one entry.
pub(crate) const BYTES_AN_ENTRY: usize = 16;
/// Keys are compared in every table that has them, so a long one counts there again, as one entry for this many.
pub(crate) const BYTES_A_KEY: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Item {
    Nil,
    Bool(bool),
    Number(f64),
    /// An index into [`Scan::texts`].
    Text(u32),
    /// An index into [`Scan::tables`].
    Table(u32),
    /// A key of the table [`Scan::functions`].
    Function(u32),
    Other(OtherType),
}

/// One of Luau's types that is neither data nor a function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OtherType(i32);

impl OtherType {
    pub(crate) fn name(self) -> &'static str {
        match self.0 {
            ffi::LUA_TLIGHTUSERDATA => "lightuserdata",
            ffi::LUA_TVECTOR => "vector",
            ffi::LUA_TTHREAD => "thread",
            ffi::LUA_TBUFFER => "buffer",
            _ => "userdata",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Scanned {
    pub(crate) address: usize,
    /// The metatable's address, or 0.
    pub(crate) metatable: usize,
    pub(crate) entity: Option<u64>,
    /// In no particular order.
    pub(crate) entries: Vec<(Item, Item)>,
}

pub(crate) struct Scan {
    pub(crate) roots: Vec<Item>,
    pub(crate) tables: Vec<Scanned>,
    pub(crate) texts: Vec<Box<[u8]>>,
    pub(crate) functions: Table,
    /// The tables themselves, in the order of `tables`.
    originals: Table,
    /// The root at which the scan gave up, because it reaches too much, and its limit.
    pub(crate) too_large: Option<(usize, usize)>,
}

impl Scan {
    pub(crate) fn table(&self, index: u32) -> Result<Table> {
        self.originals.raw_get(index + 1)
    }

    /// A table's entries in order; nothing when a key is not plain.
    pub(crate) fn ordered(&self, table: u32) -> Option<Vec<(TableKey<'_>, Item, Item)>> {
        let entry = |&(key, value): &(Item, Item)| Some((self.key(key)?, key, value));
        let mut entries =
            self.tables[table as usize].entries.iter().map(entry).collect::<Option<Vec<_>>>()?;
        entries.sort_unstable_by_key(|entry| entry.0);
        Some(entries)
    }

    fn key(&self, item: Item) -> Option<TableKey<'_>> {
        match item {
            Item::Number(number) => Some(TableKey::Number(number)),
            Item::Text(text) => Some(TableKey::Text(&self.texts[text as usize])),
            Item::Table(table) => self.tables[table as usize].entity.map(TableKey::Entity),
            Item::Bool(value) => Some(TableKey::Bool(value)),
            _ => None,
        }
    }
}

/// Scans as many of `roots` as there are `limits`, which count entries. The entries of a table are read only if
/// `enter` says so.
pub(crate) fn scan(
    lua: &Lua,
    roots: &Table,
    limits: &[usize],
    enter: &dyn Fn(&Scanned) -> bool,
) -> Result<Scan> {
    let functions = lua.create_table()?;
    let originals = lua.create_table()?;
    let scan = Scan {
        roots: Vec::new(),
        tables: Vec::new(),
        texts: Vec::new(),
        functions,
        originals,
        too_large: None,
    };
    let mut scanner = Scanner { scan, known: FxHashMap::default(), functions: 0, size: 0, limit: 0 };
    let arguments = (roots, scanner.scan.originals.clone(), scanner.scan.functions.clone());
    // SAFETY: the three tables are at ROOTS, QUEUE and FUNCTIONS, and the stack is given room.
    unsafe {
        lua.exec_raw::<()>(arguments, |state| {
            ffi::lua_rawcheckstack(state, 8);
            scanner.run(state, limits, enter);
        })?;
    }
    Ok(scanner.scan)
}

const ROOTS: i32 = 1;
const QUEUE: i32 = 2;
const FUNCTIONS: i32 = 3;

struct Scanner {
    scan: Scan,
    /// The index of each table and string that has been met, by its address.
    known: FxHashMap<usize, u32>,
    functions: u32,
    size: usize,
    limit: usize,
}

impl Scanner {
    unsafe fn run(&mut self, state: *mut ffi::lua_State, limits: &[usize], enter: &dyn Fn(&Scanned) -> bool) {
        let mut next = 0;
        for (root, limit) in limits.iter().enumerate() {
            self.size = 0;
            self.limit = *limit;
            // SAFETY: ROOTS and QUEUE are tables, the queue holds only tables, and all that is pushed is popped.
            unsafe {
                ffi::lua_rawgeti_(state, ROOTS, root as i32 + 1);
                let item = self.item(state, -1);
                self.scan.roots.push(item);
                ffi::lua_pop(state, 1);
                while next < self.scan.tables.len() && self.size <= self.limit {
                    if enter(&self.scan.tables[next]) {
                        ffi::lua_rawgeti_(state, QUEUE, next as i32 + 1);
                        self.scan.tables[next].entries = self.entries(state);
                        ffi::lua_pop(state, 1);
                    }
                    next += 1;
                }
            }
            if self.size > self.limit {
                self.scan.too_large = Some((root, *limit));
                return;
            }
        }
    }

    /// The entries of the table on top of the stack.
    unsafe fn entries(&mut self, state: *mut ffi::lua_State) -> Vec<(Item, Item)> {
        let mut entries = Vec::new();
        let mut cursor = 0;
        while self.size <= self.limit {
            // SAFETY: a table is on top; each step pushes a key and a value, which are popped.
            unsafe {
                cursor = ffi::lua_rawiter(state, -1, cursor);
                if cursor < 0 {
                    break;
                }
                if ffi::lua_type(state, -2) != ffi::LUA_TLIGHTUSERDATA {
                    let key = self.item(state, -2);
                    entries.push((key, self.item(state, -1)));
                    self.size += 1;
                    if let Item::Text(text) = key {
                        self.size += self.scan.texts[text as usize].len() / BYTES_A_KEY;
                    }
                }
                ffi::lua_pop(state, 2);
            }
        }
        entries
    }

    unsafe fn item(&mut self, state: *mut ffi::lua_State, index: i32) -> Item {
        let Self { scan, known, size, .. } = self;
        // SAFETY: each value is read as the type that it has, and what is pushed is stored at once.
        unsafe {
            match ffi::lua_type(state, index) {
                ffi::LUA_TNIL => Item::Nil,
                ffi::LUA_TBOOLEAN => Item::Bool(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TNUMBER => Item::Number(ffi::lua_tonumber(state, index)),
                ffi::LUA_TSTRING => {
                    let text = text_at(state, index);
                    Item::Text(*known.entry(text.as_ptr().addr()).or_insert_with(|| {
                        *size += text.len() / BYTES_AN_ENTRY;
                        scan.texts.push(text.into());
                        scan.texts.len() as u32 - 1
                    }))
                }
                ffi::LUA_TTABLE => {
                    let address = ffi::lua_topointer(state, index).addr();
                    Item::Table(*known.entry(address).or_insert_with(|| {
                        let metatable = ffi::lua_getmetatablepointer(state, index).addr();
                        let entity = entity_number(state, index).map(|number| number as u64);
                        scan.tables.push(Scanned { address, metatable, entity, entries: Vec::new() });
                        ffi::lua_pushvalue(state, index);
                        ffi::lua_rawseti_(state, QUEUE, scan.tables.len() as i32);
                        scan.tables.len() as u32 - 1
                    }))
                }
                ffi::LUA_TFUNCTION => {
                    self.functions += 1;
                    ffi::lua_pushvalue(state, index);
                    ffi::lua_rawseti_(state, FUNCTIONS, self.functions as i32);
                    Item::Function(self.functions)
                }
                other => Item::Other(OtherType(other)),
            }
        }
    }
}
