//! One scene's entity tables, and the exchange of their numbers with its world. [`crate::entities`] has the reasons.

use std::{mem, rc::Rc};

use coinop_world::{EntityId, HOT_FIELDS, World};
use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;

use super::awake::AwakeTables;
use crate::{
    Result,
    lua::{describe, raw::TablesById},
    pack_index::PackIndex,
};

/// What a list of entities was asked for by: a pack, and a tag or none.
pub(crate) type ListKey = (PackIndex, Option<String>);

/// `x`, `y`, `vx` and `vy`. Most scripts touch no others, and a table with only these has room for three fields of its
/// own before it doubles in size.
const MOVING_FIELDS: usize = 4;

pub(crate) struct WorldMirror {
    tables: Rc<TablesById>,
    moving: AwakeTables<0, MOVING_FIELDS>,
    styled: AwakeTables<MOVING_FIELDS, { HOT_FIELDS.len() - MOVING_FIELDS }>,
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
        Ok(Self {
            tables: Rc::new(TablesById::new(lua)?),
            moving: AwakeTables::new(lua)?,
            styled: AwakeTables::new(lua)?,
            pulled_at: 0,
            is_behind: false,
            lists: FxHashMap::default(),
            tick_calls: None,
        })
    }

    /// The table of each living entity that has one, by id.
    pub(crate) fn tables(&self) -> &Table {
        self.tables.as_table()
    }

    pub(crate) fn tables_by_id(&self) -> &Rc<TablesById> {
        &self.tables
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

    /// From now on the table of the entity at `index` holds one of [`HOT_FIELDS`] itself, with the rest of its part.
    pub(crate) fn wake(&mut self, world: &World, index: usize, table: &Table, field: usize) -> Result<()> {
        if field < MOVING_FIELDS {
            self.moving.wake(world, index, table)
        } else {
            self.styled.wake(world, index, table)
        }
    }

    /// Lets go of the table of the entity at `index`, which keeps its last numbers.
    pub(crate) fn detach(&mut self, world: &World, index: usize, table: &Table) -> Result<()> {
        self.moving.detach(world, index, table, self.is_behind)?;
        self.styled.detach(world, index, table, self.is_behind)?;
        self.tables.remove(world.ids()[index])
    }

    /// Gives the world what scripts have written to one entity, ahead of the rest.
    pub(crate) fn pull_one(&self, world: &mut World, id: EntityId, table: &Table) {
        self.moving.pull_one(world, id, table);
        self.styled.pull_one(world, id, table);
    }

    /// Gives one entity's table what the world has for it.
    pub(crate) fn push_one(&self, world: &World, id: EntityId, table: &Table) -> Result<()> {
        self.moving.push_one(world, id, table)?;
        self.styled.push_one(world, id, table)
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
        self.moving.pull(world, &check)?;
        self.styled.pull(world, &check)
    }

    /// Gives the tables the numbers of another world, in which all their entities must be alive.
    pub(super) fn follow_other_world(&mut self, world: &World) -> Result<()> {
        self.forget_lists();
        self.is_behind = false;
        self.moving.follow_other_world(world)?;
        self.styled.follow_other_world(world)
    }

    /// Brings the tables up to date.
    pub(super) fn catch_up(&mut self, world: &World) {
        if mem::take(&mut self.is_behind) {
            self.moving.push(world);
            self.styled.push(world);
        }
    }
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
