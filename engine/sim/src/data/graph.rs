//! Lua data outside any VM, with shared tables still shared. Its order is whatever was quickest to copy.

use mlua::{Lua, Table};
use serde::{Deserialize, Serialize};

use super::ObjectKind;
use crate::{
    Result,
    lua::raw::{self, Atom},
};

/// What a table is, besides its entries. A text is given by its number in the graph.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum TableOrigin {
    Plain,
    /// Part of `defs`, kept by its path so that it follows the files.
    Definition {
        path: u32,
    },
    /// Its entries are the game's own fields: the world holds the rest.
    Entity(u64),
    Removed {
        number: u64,
        key: u32,
    },
    /// With the index of its kind in the graph.
    Object(u32),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GraphTable {
    pub(crate) origin: TableOrigin,
    /// Where its entries end among the graph's. They begin where those of the table before it end.
    pub(super) end: u32,
    /// The last key that Luau kept in its list.
    pub(super) list_size: u32,
    /// It rises with each root, and with each step away from that root.
    #[serde(skip)]
    pub(super) depth: u32,
    /// The position of the mod that made it, or 0.
    #[serde(skip)]
    pub(crate) maker: u32,
}

/// The tables are in the order of a breadth-first walk from each root in turn.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Graph {
    /// The table that each root is. A list of entities is not kept, since each knows its own place.
    pub(super) roots: Vec<u32>,
    /// For each root and each list of entities, how many tables had been reached once it was walked.
    pub(super) root_ends: Vec<u32>,
    pub(super) tables: Vec<GraphTable>,
    pub(super) entries: Vec<[Atom; 2]>,
    pub(super) text_bytes: Vec<u8>,
    pub(super) text_ends: Vec<usize>,
    pub(super) kinds: Vec<ObjectKind>,
}

/// How many items a graph has of each kind, so that the next can be given its room at once.
#[derive(Clone, Copy, Default)]
pub(crate) struct GraphSize {
    pub(super) tables: usize,
    pub(super) entries: usize,
    pub(super) texts: usize,
    pub(super) text_bytes: usize,
}

impl GraphSize {
    /// As the limits count them.
    pub(crate) fn entries(self) -> usize {
        self.entries + self.text_bytes / raw::BYTES_AN_ENTRY
    }
}

impl TableOrigin {
    /// The number of an entity, whether it is alive or not.
    pub(crate) fn entity(self) -> Option<u64> {
        match self {
            Self::Entity(number) | Self::Removed { number, .. } => Some(number),
            _ => None,
        }
    }
}

impl Graph {
    pub(crate) fn size(&self) -> GraphSize {
        GraphSize {
            tables: self.tables.len(),
            entries: self.entries.len(),
            texts: self.text_ends.len(),
            text_bytes: self.text_bytes.len(),
        }
    }

    /// Each with its entries.
    pub(crate) fn tables(&self) -> impl ExactSizeIterator<Item = (&GraphTable, &[[Atom; 2]])> {
        self.tables.iter().enumerate().map(|(index, table)| (table, self.entries_of(index)))
    }

    pub(super) fn entries_of(&self, table: usize) -> &[[Atom; 2]] {
        let start = table.checked_sub(1).map_or(0, |before| self.tables[before].end);
        &self.entries[start as usize..self.tables[table].end as usize]
    }

    /// The first root that reaches a table.
    pub(crate) fn root_of(&self, table: usize) -> usize {
        self.root_ends.partition_point(|end| *end as usize <= table)
    }

    pub(crate) fn text(&self, number: u32) -> &[u8] {
        let number = number as usize;
        let start = number.checked_sub(1).map_or(0, |before| self.text_ends[before]);
        &self.text_bytes[start..self.text_ends[number]]
    }

    /// A text of a [`TableOrigin`].
    pub(crate) fn name(&self, number: u32) -> &str {
        str::from_utf8(self.text(number)).unwrap_or_default()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.text_ends.len()).map(|number| self.text(number as u32))
    }

    pub(super) fn add_text(&mut self, text: &[u8]) -> u32 {
        self.text_bytes.extend_from_slice(text);
        self.text_ends.push(self.text_bytes.len());
        self.text_ends.len() as u32 - 1
    }

    /// Makes the tables again. A root for which `targets` has a table is rebuilt in it; `make` gives each table
    /// that is the engine's, and `metatable` that of each object. Returns the roots.
    pub(crate) fn build(
        &self,
        lua: &Lua,
        targets: &[Option<Table>],
        make: &dyn Fn(TableOrigin) -> Result<Table>,
        metatable: &dyn Fn(&ObjectKind) -> Result<Table>,
    ) -> Result<Vec<Table>> {
        // Handles are few, so the tables and strings wait in Lua.
        let tables = lua.create_table_with_capacity(self.tables.len(), 0)?;
        let texts = lua.create_table_with_capacity(self.text_ends.len(), 0)?;
        for (index, text) in self.texts().enumerate() {
            texts.raw_seti(index + 1, lua.create_string(text)?)?;
        }
        let is_held = self.held_tables();
        for (index, (table, entries)) in self.tables().enumerate() {
            // An entity that is only in its scene's list gets a table when a script next meets it.
            if entries.is_empty() && !is_held[index] {
                continue;
            }
            let list_size = table.list_size as usize;
            let new_table =
                || lua.create_table_with_capacity(list_size, entries.len().saturating_sub(list_size));
            let made = match table.origin {
                TableOrigin::Plain => new_table()?,
                TableOrigin::Object(kind) => {
                    let object = new_table()?;
                    object.set_metatable(Some(metatable(&self.kinds[kind as usize])?))?;
                    object
                }
                origin => make(origin)?,
            };
            tables.raw_seti(index + 1, made)?;
        }
        for (root, target) in self.roots.iter().zip(targets) {
            let Some(target) = target else { continue };
            target.clear()?;
            target.set_metatable(tables.raw_get::<Table>(root + 1)?.metatable())?;
            tables.raw_set(root + 1, target)?;
        }
        raw::fill_tables(lua, &tables, &texts, self.tables().map(|(_, entries)| entries))?;
        self.roots.iter().map(|root| tables.raw_get(root + 1)).collect()
    }

    /// Whether each table is a root, a key or a value.
    fn held_tables(&self) -> Vec<bool> {
        let mut is_held = vec![false; self.tables.len()];
        for root in &self.roots {
            is_held[*root as usize] = true;
        }
        for atom in self.entries.as_flattened() {
            if let Atom::Table(table) = atom {
                is_held[*table as usize] = true;
            }
        }
        is_held
    }
}
