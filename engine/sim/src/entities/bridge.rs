//! One scene's entity tables, and the exchange of their numbers with its world.

use coinop_packs::Problem;
use coinop_world::{EntityId, World};
use mlua::{Error, Lua, Table, Value};
use rustc_hash::FxHashMap;

use super::HOT;
use crate::{
    Cause, Result,
    api::describe,
    game::{Game, Stage},
    lua::raw::Exchange,
    program::GAME,
};

pub(crate) struct Bridge {
    /// The table of each living entity that has one, by id.
    pub(crate) tables: Table,
    /// The tables that are awake, in the order of `ids`.
    awake: Exchange,
    ids: Vec<EntityId>,
    places: FxHashMap<EntityId, usize>,
    /// Where each is in the world, and the world's count of compactions when that was so.
    indices: (Vec<usize>, u64),
    /// The game's count of calls when the world last had all that scripts had written.
    matched: u64,
    /// The world has moved on. The tables catch up just before a script next runs, which leaves them in the cache.
    pub(crate) behind: bool,
    /// Lists of entities by what was asked for, until one comes, goes or changes its tags.
    pub(super) lists: FxHashMap<(usize, Option<String>), Table>,
    pub(super) tick_calls: Option<Table>,
    /// Those whose `remove` handlers are running.
    pub(super) leaving: Vec<EntityId>,
}

impl Bridge {
    pub(crate) fn new(lua: &Lua) -> Result<Self> {
        Ok(Self {
            tables: lua.create_table()?,
            awake: Exchange::new(lua)?,
            ids: Vec::new(),
            places: FxHashMap::default(),
            indices: (Vec::new(), 0),
            matched: 0,
            behind: false,
            lists: FxHashMap::default(),
            tick_calls: None,
            leaving: Vec::new(),
        })
    }

    pub(crate) fn forget_lists(&mut self) {
        self.lists.clear();
        self.tick_calls = None;
    }

    pub(super) fn is_awake(&self, id: EntityId) -> bool {
        self.places.contains_key(&id)
    }

    pub(super) fn wake(&mut self, world: &World, index: usize, table: &Table) -> Result<()> {
        let id = world.ids()[index];
        write_numbers(table, world.hot(index))?;
        self.awake.push(table)?;
        self.places.insert(id, self.ids.len());
        self.ids.push(id);
        self.indices.0.push(index);
        Ok(())
    }

    pub(super) fn drop_entity(&mut self, id: EntityId) -> Result<()> {
        if let Some(place) = self.places.remove(&id) {
            self.ids.swap_remove(place);
            self.indices.0.swap_remove(place);
            self.awake.swap_remove(place)?;
            self.places.extend(self.ids.get(place).map(|moved| (*moved, place)));
        }
        self.tables.raw_set(id.0, Value::Nil)
    }

    fn find_indices(&mut self, world: &World) {
        if self.indices.1 != world.compactions() {
            self.indices.0.clear();
            // A removed entity leaves `ids` at once, so every one is found.
            self.indices.0.extend(self.ids.iter().filter_map(|id| world.index_of(*id)));
            self.indices.1 = world.compactions();
        }
    }
}

pub(super) fn write_numbers(table: &Table, numbers: [f64; 7]) -> Result<()> {
    HOT.iter().zip(numbers).try_for_each(|(name, number)| table.raw_set(*name, number))
}

impl Stage {
    /// Gives the world what scripts have written to one entity, ahead of the rest.
    pub(crate) fn pull_one(&mut self, id: EntityId, table: &Table) {
        let world = &mut self.scene.world;
        if let Some(index) = world.index_of(id).filter(|_| self.bridge.is_awake(id)) {
            let mut numbers = world.hot(index);
            for (name, number) in HOT.iter().zip(&mut numbers) {
                *number = table.raw_get(*name).unwrap_or(*number);
            }
            world.set_hot(index, numbers);
        }
    }

    /// Gives one entity's table what the world has for it.
    pub(crate) fn push_one(&mut self, id: EntityId, table: &Table) -> Result<()> {
        let index = self.scene.world.index_of(id).filter(|_| self.bridge.is_awake(id));
        index.map_or(Ok(()), |index| write_numbers(table, self.scene.world.hot(index)))
    }
}

impl Game {
    /// Gives every world what scripts have written to its entities.
    pub(crate) fn pull(&self) -> Result<()> {
        for stage in self.stages.borrow_mut().iter_mut() {
            let Stage { bridge, scene, .. } = stage;
            if std::mem::replace(&mut bridge.matched, self.calls.get()) == self.calls.get() || bridge.behind {
                continue;
            }
            bridge.find_indices(&scene.world);
            let (indices, world) = (&bridge.indices.0, &mut scene.world);
            let odd = bridge.awake.for_each(|place, numbers| {
                // The world refuses NaN and huge numbers, and a table must not go on holding what it refused.
                let refused = !world.set_hot(indices[place], *numbers);
                if refused {
                    *numbers = world.hot(indices[place]);
                }
                refused
            });
            for place in odd {
                let (id, table) = (stage.bridge.ids[place], stage.bridge.awake.table(place)?);
                self.check_numbers(&table)?;
                stage.pull_one(id, &table);
                stage.push_one(id, &table)?;
            }
        }
        Ok(())
    }

    /// Brings the tables up to date, before a script sees them.
    pub(crate) fn catch_up(&self) {
        for Stage { bridge, scene, .. } in
            self.stages.borrow_mut().iter_mut().filter(|stage| stage.bridge.behind)
        {
            bridge.behind = false;
            bridge.find_indices(&scene.world);
            let (indices, world) = (&bridge.indices.0, &scene.world);
            // No table lacks a number, since no script has run since they were pulled.
            bridge.awake.for_each(|place, numbers| {
                *numbers = world.hot(indices[place]);
                true
            });
        }
    }

    /// Who wrote a wrong value is not known here, so it is the game's fault until the writer is found.
    fn check_numbers(&self, table: &Table) -> Result<()> {
        let Some(message) = odd_number(table)? else { return Ok(()) };
        let problem = Problem::error(self.program.id(GAME), "", 0, &message);
        self.warden.fail_because(GAME, problem, Cause::BadData(message.clone()));
        Err(Error::runtime(message))
    }
}

/// Says which of an entity's numbers holds something else, if one does. Nil leaves a number as it was.
pub(crate) fn odd_number(entity: &Table) -> Result<Option<String>> {
    for name in HOT {
        let value: Value = entity.raw_get(name)?;
        if !matches!(value, Value::Nil | Value::Integer(_) | Value::Number(_)) {
            let def: String = entity.get("def")?;
            let value = describe(&value);
            return Ok(Some(format!(
                "a script set the `{name}` of a `{def}` to {value}; it must be a number"
            )));
        }
    }
    Ok(None)
}
