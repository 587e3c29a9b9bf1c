//! One scene's entity tables, and the exchange of their numbers with its world.

use coinop_packs::Problem;
use coinop_world::{EntityId, World, limits::MAX_NUMBER};
use mlua::{Buffer, Error, Lua, Table, Value};
use rustc_hash::FxHashMap;

use super::HOT;
use crate::{
    Result,
    game::{Game, Stage},
    lua::raw,
    program::GAME,
};

const ROW: usize = HOT.len() * size_of::<f64>();

pub(crate) struct Bridge {
    /// The table of each living entity that has one, by id.
    pub(crate) tables: Table,
    /// The tables that are awake. `ids` and the rows of `numbers` are in the same order.
    awake: Table,
    ids: Vec<EntityId>,
    places: FxHashMap<EntityId, usize>,
    /// Where each is in the world, and the world's count of compactions when that was so.
    indices: (Vec<usize>, u64),
    numbers: Buffer,
    /// The game's count of calls when the world last matched the tables.
    matched: u64,
    /// Lists of entities by what was asked for, until one comes, goes or changes its tags.
    pub(super) lists: FxHashMap<Option<String>, Table>,
    pub(super) tick_calls: Option<Table>,
    /// Those whose `remove` handlers are running.
    pub(super) leaving: Vec<EntityId>,
}

impl Bridge {
    pub(crate) fn new(lua: &Lua) -> Result<Self> {
        Ok(Self {
            tables: lua.create_table()?,
            awake: lua.create_table()?,
            ids: Vec::new(),
            places: FxHashMap::default(),
            indices: (Vec::new(), 0),
            numbers: lua.create_buffer_with_capacity(0)?,
            matched: 0,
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
        if !self.is_awake(id) {
            self.places.insert(id, self.ids.len());
            self.ids.push(id);
            self.indices.0.push(index);
            self.awake.raw_push(table)?;
        }
        Ok(())
    }

    pub(super) fn drop_entity(&mut self, id: EntityId) -> Result<()> {
        if let Some(place) = self.places.remove(&id) {
            self.ids.swap_remove(place);
            self.indices.0.swap_remove(place);
            let last: Table = self.awake.raw_pop()?;
            if let Some(moved) = self.ids.get(place) {
                self.places.insert(*moved, place);
                self.awake.raw_seti(place + 1, last)?;
            }
        }
        self.tables.raw_set(id.0, Value::Nil)
    }

    fn get_ready(&mut self, lua: &Lua, world: &World) -> Result<()> {
        if self.indices.1 != world.compactions() {
            // A removed entity leaves `ids` at once, so every one is found.
            self.indices =
                (self.ids.iter().filter_map(|id| world.index_of(*id)).collect(), world.compactions());
        }
        if self.numbers.len() < self.ids.len() * ROW {
            self.numbers = lua.create_buffer_with_capacity(self.ids.len().next_power_of_two() * ROW)?;
        }
        Ok(())
    }
}

pub(super) fn write_numbers(table: &Table, numbers: [f64; 7]) -> Result<()> {
    HOT.iter().zip(numbers).try_for_each(|(name, number)| table.raw_set(*name, number))
}

impl Stage {
    /// Gives the world what scripts have written to one entity, ahead of the rest.
    pub(crate) fn pull_one(&mut self, id: EntityId, table: &Table) -> Result<()> {
        let world = &mut self.scene.world;
        let Some(index) = world.index_of(id) else { return Ok(()) };
        if self.bridge.is_awake(id) {
            let mut numbers = world.hot(index);
            for (name, number) in HOT.iter().zip(&mut numbers) {
                *number = table.raw_get(*name).unwrap_or(*number);
            }
            world.set_hot(index, numbers);
        }
        Ok(())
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
        (0..=self.top()).try_for_each(|stage| self.pull_stage(stage))
    }

    fn pull_stage(&self, index: usize) -> Result<()> {
        let lua = self.lua();
        let arguments = {
            let Stage { bridge, scene, .. } = &mut *self.stage(index);
            if std::mem::replace(&mut bridge.matched, self.calls.get()) == self.calls.get()
                || bridge.ids.is_empty()
            {
                return Ok(());
            }
            bridge.get_ready(&lua, &scene.world)?;
            (bridge.awake.clone(), bridge.ids.len(), bridge.numbers.clone())
        };
        self.kit
            .pull
            .call::<()>(arguments)
            .map_err(|error| self.blame_wrong_number(index).unwrap_or(error))?;
        let mut all_taken = true;
        {
            let Stage { bridge, scene, .. } = &mut *self.stage(index);
            let (indices, world) = (&bridge.indices.0, &mut scene.world);
            raw::with_bytes(&lua, &bridge.numbers, |bytes| {
                for (row, index) in bytes.as_chunks::<ROW>().0.iter().zip(indices) {
                    let numbers: [f64; 7] =
                        std::array::from_fn(|field| f64::from_le_bytes(row.as_chunks().0[field]));
                    all_taken &=
                        numbers.iter().fold(true, |taken, number| taken & (number.abs() <= MAX_NUMBER));
                    world.set_hot(*index, numbers);
                }
            })?;
        }
        // The world refuses NaN and huge numbers, and the tables must not go on holding what it refused.
        if all_taken { Ok(()) } else { self.push(index) }
    }

    /// Gives the tables what the world has for them.
    pub(crate) fn push(&self, index: usize) -> Result<()> {
        let lua = self.lua();
        let arguments = {
            let Stage { bridge, scene, .. } = &mut *self.stage(index);
            if bridge.ids.is_empty() {
                return Ok(());
            }
            bridge.get_ready(&lua, &scene.world)?;
            let (indices, world) = (&bridge.indices.0, &scene.world);
            raw::with_bytes(&lua, &bridge.numbers, |bytes| {
                for (row, index) in bytes.as_chunks_mut::<ROW>().0.iter_mut().zip(indices) {
                    for (slot, number) in row.as_chunks_mut().0.iter_mut().zip(world.hot(*index)) {
                        *slot = number.to_le_bytes();
                    }
                }
            })?;
            (bridge.awake.clone(), bridge.ids.len(), bridge.numbers.clone())
        };
        self.kit.push.call(arguments)
    }

    /// A plain table cannot check what is put in it, so who wrote a wrong value is not known.
    fn blame_wrong_number(&self, index: usize) -> Option<Error> {
        let awake = self.stage(index).bridge.awake.clone();
        let (table, name, value) = awake.sequence_values::<Table>().flatten().find_map(|table| {
            let is_wrong = |name: &&str| table.raw_get::<Option<f64>>(*name).is_err();
            let name = HOT.into_iter().find(is_wrong)?;
            Some((table.clone(), name, table.raw_get::<Value>(name).ok()?))
        })?;
        let def: String = table.get("def").ok()?;
        let message =
            format!("a script set the `{name}` of a `{def}` to a {}; it must be a number", value.type_name());
        let problem: Problem = self.program.content().locate("base:entities", &def, "", &message);
        self.warden.fail(self.program.index(&problem.pack).unwrap_or(GAME), problem);
        Some(Error::runtime(message))
    }
}
