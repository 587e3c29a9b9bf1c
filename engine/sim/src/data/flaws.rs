//! Finds the value that keeps data from being stored. The walk is in sorted order, so the same data always gives the
//! same value, by the same path.

use std::collections::VecDeque;

use coinop_world::HOT_FIELDS;
use mlua::{Lua, Table};

use super::{Flaw, KnownTables, NotPlain};
use crate::{
    Result,
    lua::raw::{self, Item, Scan, TableKey},
};

/// The roots must be within their limits.
pub(crate) fn first_flaw<'t>(
    lua: &Lua,
    known_tables: &KnownTables,
    roots: impl ExactSizeIterator<Item = &'t Table>,
) -> Result<Option<NotPlain>> {
    let limits = vec![usize::MAX; roots.len()];
    let is_own = |table: &raw::Scanned| known_tables.definition(table.address).is_none();
    let scan = raw::scan(lua, &lua.create_sequence_from(roots)?, &limits, &is_own)?;
    let mut search =
        Search { scan: &scan, known_tables, ways: vec![None; scan.tables.len()], waiting: VecDeque::new() };
    Ok(scan.roots.iter().enumerate().find_map(|(root, item)| {
        let (way, flaw) = search.root(*item).err()?;
        Some(NotPlain { root, path: search.path(way), flaw })
    }))
}

/// How a value was reached: from which table, and by which key. A root has none.
type Way<'a> = Option<(u32, TableKey<'a>)>;

struct Search<'a> {
    scan: &'a Scan,
    known_tables: &'a KnownTables,
    /// For each table that has been met.
    ways: Vec<Option<Way<'a>>>,
    /// Tables whose entries are still to be read.
    waiting: VecDeque<u32>,
}

impl<'a> Search<'a> {
    fn root(&mut self, item: Item) -> Result<(), (Way<'a>, Flaw)> {
        self.check(item, None)?;
        while let Some(index) = self.waiting.pop_front() {
            let entries =
                self.scan.ordered(index).ok_or((self.ways[index as usize].flatten(), Flaw::OddKey))?;
            let metatable = self.scan.tables[index as usize].metatable;
            let is_alive = self.known_tables.entity_type(metatable).is_some_and(|(_, alive)| alive);
            for (order, key, value) in entries {
                if is_alive && HOT_FIELDS.iter().any(|hot| order == TableKey::Text(hot.as_bytes())) {
                    continue;
                }
                self.check(key, Some((index, order)))?;
                self.check(value, Some((index, order)))?;
            }
        }
        Ok(())
    }

    fn check(&mut self, item: Item, way: Way<'a>) -> Result<(), (Way<'a>, Flaw)> {
        match item {
            Item::Function(_) => Err((way, Flaw::Function)),
            Item::Other(kind) => Err((way, Flaw::NotData(kind.name()))),
            Item::Table(index) if self.ways[index as usize].is_none() => {
                if self.has_unknown_metatable(index) {
                    return Err((way, Flaw::UnknownMetatable));
                }
                self.ways[index as usize] = Some(way);
                self.waiting.push_back(index);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn has_unknown_metatable(&self, index: u32) -> bool {
        let address = self.scan.tables[index as usize].metatable;
        let kind = || self.known_tables.classes().kind_of(&self.scan.table(index).ok()?.metatable()?);
        address != 0 && self.known_tables.entity_type(address).is_none() && kind().is_none()
    }

    fn path(&self, way: Way) -> String {
        let ways = std::iter::successors(way, |(table, _)| self.ways[*table as usize].flatten());
        let steps: Vec<String> = ways.map(|(_, key)| key.step()).collect();
        steps.into_iter().rev().take(40).collect()
    }
}
