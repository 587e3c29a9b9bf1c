//! One scene's entity tables, and the exchange of their numbers with its world. [`crate::entities`] has the reasons.

use std::{ffi::c_void, mem};

use coinop_world::{EntityId, HOT_FIELDS, World};
use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;

use crate::{
    Result,
    lua::{
        describe,
        raw::{Exchange, new_entity_tables},
    },
    pack_index::PackIndex,
};

/// What a list of entities was asked for by: a pack, and a tag or none.
pub(crate) type ListKey = (PackIndex, Option<String>);

pub(crate) struct WorldMirror {
    tables: Table,
    /// That of `tables`.
    address: *const c_void,
    /// The tables that are awake, in the order of `ids`.
    awake: Exchange,
    ids: Vec<EntityId>,
    places: FxHashMap<EntityId, usize>,
    /// Where each is in the world, as of this many of the world's compactions.
    indices: Vec<usize>,
    compactions: u64,
    /// The stack's revision when the world last had all that scripts had written.
    pulled_at: u64,
    /// The world has moved on. The tables catch up just before a script next runs, which leaves them in the cache.
    is_behind: bool,
    /// These two stand until an entity comes, goes or changes its tags.
    lists: FxHashMap<ListKey, Table>,
    tick_calls: Option<Table>,
}

impl WorldMirror {
    pub(super) fn new(lua: &Lua) -> Result<Self> {
        let tables = new_entity_tables(lua)?;
        Ok(Self {
            address: tables.to_pointer(),
            tables,
            awake: Exchange::new(lua)?,
            ids: Vec::new(),
            places: FxHashMap::default(),
            indices: Vec::new(),
            compactions: 0,
            pulled_at: 0,
            is_behind: false,
            lists: FxHashMap::default(),
            tick_calls: None,
        })
    }

    /// The table of each living entity that has one, by id.
    pub(crate) fn tables(&self) -> &Table {
        &self.tables
    }

    pub(crate) fn address(&self) -> *const c_void {
        self.address
    }

    pub(crate) fn list(&self, key: &ListKey) -> Option<Table> {
        self.lists.get(key).cloned()
    }

    pub(crate) fn keep_list(&mut self, key: ListKey, list: Table) {
        self.lists.insert(key, list);
    }

    pub(crate) fn tick_calls(&self) -> Option<Table> {
        self.tick_calls.clone()
    }

    pub(crate) fn keep_tick_calls(&mut self, calls: Table) {
        self.tick_calls = Some(calls);
    }

    pub(crate) fn forget_lists(&mut self) {
        self.lists.clear();
        self.tick_calls = None;
    }

    /// Call it when the world takes a step.
    pub(crate) fn fall_behind(&mut self) {
        self.is_behind = true;
    }

    /// From now on the table of the entity at `index` holds its numbers itself.
    pub(crate) fn wake(&mut self, world: &World, index: usize, table: &Table) -> Result<()> {
        let id = world.ids()[index];
        if self.is_awake(id) {
            return Ok(());
        }
        write_numbers(table, world.hot(index))?;
        self.awake.push(table)?;
        self.places.insert(id, self.ids.len());
        self.ids.push(id);
        self.indices.push(index);
        Ok(())
    }

    /// Lets go of the table of the entity at `index`, which keeps its last numbers.
    pub(crate) fn detach(&mut self, world: &World, index: usize, table: &Table) -> Result<()> {
        let id = world.ids()[index];
        if self.is_behind || !self.is_awake(id) {
            write_numbers(table, world.hot(index))?;
        }
        if let Some(place) = self.places.remove(&id) {
            self.ids.swap_remove(place);
            self.indices.swap_remove(place);
            self.awake.swap_remove(place)?;
            self.places.extend(self.ids.get(place).map(|moved| (*moved, place)));
        }
        self.tables.raw_set(id.0, Value::Nil)
    }

    /// Gives the world what scripts have written to one entity, ahead of the rest.
    pub(crate) fn pull_one(&self, world: &mut World, id: EntityId, table: &Table) {
        let Some(index) = self.index_if_awake(world, id) else { return };
        let mut numbers = world.hot(index);
        for (name, number) in HOT_FIELDS.iter().zip(&mut numbers) {
            *number = table.raw_get(*name).unwrap_or(*number);
        }
        world.set_hot(index, numbers);
    }

    /// Gives one entity's table what the world has for it.
    pub(crate) fn push_one(&self, world: &World, id: EntityId, table: &Table) -> Result<()> {
        self.index_if_awake(world, id).map_or(Ok(()), |index| write_numbers(table, world.hot(index)))
    }

    /// Gives the world what scripts have written, unless none has run since `revision` was last given. `check` is
    /// shown each table that lacks one of its numbers, with its definition's key.
    pub(super) fn pull(
        &mut self,
        world: &mut World,
        revision: u64,
        check: impl Fn(&Table, &str) -> Result<()>,
    ) -> Result<()> {
        if mem::replace(&mut self.pulled_at, revision) == revision || self.is_behind {
            return Ok(());
        }
        self.find_indices(world);
        let indices = &self.indices;
        let incomplete = self.awake.visit(|place, numbers| {
            // The world refuses NaN and huge numbers, and a table must not go on holding what it refused.
            let refused = !world.set_hot(indices[place], *numbers);
            if refused {
                *numbers = world.hot(indices[place]);
            }
            refused
        });
        for place in incomplete {
            let table = self.awake.table(place)?;
            check(&table, world.key_at(self.indices[place]))?;
            self.pull_one(world, self.ids[place], &table);
            self.push_one(world, self.ids[place], &table)?;
        }
        Ok(())
    }

    /// Brings the tables up to date.
    pub(super) fn catch_up(&mut self, world: &World) {
        if !mem::take(&mut self.is_behind) {
            return;
        }
        self.find_indices(world);
        let indices = &self.indices;
        // No table lacks a number, since no script has run since they were pulled.
        self.awake.visit(|place, numbers| {
            *numbers = world.hot(indices[place]);
            true
        });
    }

    fn is_awake(&self, id: EntityId) -> bool {
        self.places.contains_key(&id)
    }

    fn index_if_awake(&self, world: &World, id: EntityId) -> Option<usize> {
        if self.is_awake(id) { world.index_of(id) } else { None }
    }

    fn find_indices(&mut self, world: &World) {
        if self.compactions != world.compactions() {
            self.indices.clear();
            // A removed entity leaves `ids` at once, so every one is found.
            self.indices.extend(self.ids.iter().filter_map(|id| world.index_of(*id)));
            self.compactions = world.compactions();
        }
    }
}

fn write_numbers(table: &Table, numbers: [f64; 7]) -> Result<()> {
    HOT_FIELDS.iter().zip(numbers).try_for_each(|(name, number)| table.raw_set(*name, number))
}

/// Says which of an entity's numbers holds something else, if one does. Nil leaves a number as it was. `key` is
/// its definition's: reading `def` from the table could call back into a scene that is borrowed.
pub(crate) fn wrong_number(entity: &Table, key: &str) -> Result<Option<String>> {
    for name in HOT_FIELDS {
        let value: Value = entity.raw_get(name)?;
        if !matches!(value, Value::Nil | Value::Integer(_) | Value::Number(_)) {
            let (_, def) = key.split_once('/').unwrap_or_default();
            let value = describe(&value);
            return Ok(Some(format!(
                "a script set the `{name}` of a `{def}` to {value}; it must be a number"
            )));
        }
    }
    Ok(None)
}
