//! The entities whose tables hold one part of their numbers themselves.

use coinop_world::{EntityId, HOT_FIELDS, World};
use mlua::{Lua, Table};
use rustc_hash::FxHashMap;

use crate::{Result, lua::raw::Exchange};

/// The part is the `COUNT` of [`HOT_FIELDS`] from `FIRST` on.
pub(super) struct AwakeTables<const FIRST: usize, const COUNT: usize> {
    /// In the order of `ids`.
    tables: Exchange<COUNT>,
    ids: Vec<EntityId>,
    places: FxHashMap<EntityId, u32>,
    /// Where each is in the world, as of this many of the world's compactions.
    indices: Vec<u32>,
    compactions: u64,
}

impl<const FIRST: usize, const COUNT: usize> AwakeTables<FIRST, COUNT> {
    pub(super) fn new(lua: &Lua) -> Result<Self> {
        Ok(Self {
            tables: Exchange::new(lua, Self::part_of(HOT_FIELDS))?,
            ids: Vec::new(),
            places: FxHashMap::default(),
            indices: Vec::new(),
            compactions: 0,
        })
    }

    pub(super) fn wake(&mut self, world: &World, index: usize, table: &Table) -> Result<()> {
        let id = world.ids()[index];
        if self.places.contains_key(&id) {
            return Ok(());
        }
        self.tables.push(table, Self::part_of(world.hot(index)))?;
        self.places.insert(id, self.ids.len() as u32);
        self.ids.push(id);
        self.indices.push(index as u32);
        Ok(())
    }

    /// Lets go of a table, which keeps its last numbers.
    pub(super) fn detach(
        &mut self,
        world: &World,
        index: usize,
        table: &Table,
        is_behind: bool,
    ) -> Result<()> {
        let place = self.places.remove(&world.ids()[index]);
        if is_behind || place.is_none() {
            self.tables.write(table, Self::part_of(world.hot(index)))?;
        }
        let Some(place) = place else { return Ok(()) };
        self.ids.swap_remove(place as usize);
        self.indices.swap_remove(place as usize);
        self.places.extend(self.ids.get(place as usize).map(|moved| (*moved, place)));
        self.tables.swap_remove(place as usize)
    }

    pub(super) fn pull_one(&self, world: &mut World, id: EntityId, table: &Table) {
        let Some(index) = self.index_if_awake(world, id) else { return };
        let mut numbers = Self::part_of(world.hot(index));
        for (name, number) in Self::part_of(HOT_FIELDS).iter().zip(&mut numbers) {
            *number = table.raw_get(*name).unwrap_or(*number);
        }
        world.set_hot_part::<FIRST, COUNT>(index, numbers);
    }

    pub(super) fn push_one(&self, world: &World, id: EntityId, table: &Table) -> Result<()> {
        let Some(index) = self.index_if_awake(world, id) else { return Ok(()) };
        self.tables.write(table, Self::part_of(world.hot(index)))
    }

    /// `check` is shown each table that lacks one of its numbers, with its definition's key.
    pub(super) fn pull(
        &mut self,
        world: &mut World,
        check: impl Fn(&Table, &str) -> Result<()>,
    ) -> Result<()> {
        self.find_indices(world);
        let indices = &self.indices;
        let incomplete = self.tables.visit(|place, numbers| {
            let index = indices[place] as usize;
            // The world refuses NaN and huge numbers, and a table must not go on holding what it refused.
            let refused = !world.set_hot_part::<FIRST, COUNT>(index, *numbers);
            if refused {
                *numbers = Self::part_of(world.hot(index));
            }
            refused
        });
        for place in incomplete {
            let table = self.tables.table(place)?;
            check(&table, world.key_at(self.indices[place] as usize))?;
            self.pull_one(world, self.ids[place], &table);
            self.push_one(world, self.ids[place], &table)?;
        }
        Ok(())
    }

    /// No table may lack a number, as none does until a script has run after a [`pull`](Self::pull).
    pub(super) fn push(&mut self, world: &World) {
        self.find_indices(world);
        let indices = &self.indices;
        self.tables.visit(|place, numbers| {
            *numbers = Self::part_of(world.hot(indices[place] as usize));
            true
        });
    }

    /// The tables may lack numbers, as after a fault.
    pub(super) fn follow_other_world(&mut self, world: &World) -> Result<()> {
        // No count of compactions tells this world from the last.
        self.compactions = u64::MAX;
        self.push(world);
        for place in self.tables.visit(|_, _| false) {
            self.push_one(world, self.ids[place], &self.tables.table(place)?)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn part_of<T: Copy>(all: [T; HOT_FIELDS.len()]) -> [T; COUNT] {
        std::array::from_fn(|field| all[FIRST + field])
    }

    fn index_if_awake(&self, world: &World, id: EntityId) -> Option<usize> {
        if self.places.contains_key(&id) { world.index_of(id) } else { None }
    }

    fn find_indices(&mut self, world: &World) {
        if self.compactions != world.compactions() {
            self.indices.clear();
            // A removed entity leaves `ids` at once, so every one is found.
            self.indices.extend(self.ids.iter().filter_map(|id| Some(world.index_of(*id)? as u32)));
            self.compactions = world.compactions();
        }
    }
}
