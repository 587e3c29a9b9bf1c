//! The tables of one scene's entities. Lists of them are made here without mlua's handles, which cost several times
//! what most queries do.

use std::{
    cell::{Cell, RefCell},
    ffi::{c_int, c_void},
};

use coinop_world::EntityId;
use mlua::{Lua, Table, Value, ffi};

use super::{
    ENTITY_KEY,
    layout::{RawSlot, RawTable},
};
use crate::Result;

/// The fewest addresses that are remembered.
const MIN_RECENT: usize = 64;

pub(crate) struct TablesById {
    /// Scripts never get it, and an entry leaves it only through [`Self::remove`].
    tables: Table,
    /// The addresses of some, each at its id's remainder. Looking in `tables` takes five times as long.
    recent: RefCell<Vec<(EntityId, *const c_void)>>,
    count: Cell<usize>,
}

impl TablesById {
    pub(crate) fn new(lua: &Lua) -> Result<Self> {
        let recent = vec![(EntityId(0), std::ptr::null()); MIN_RECENT].into();
        Ok(Self { tables: lua.create_table()?, recent, count: 0.into() })
    }

    /// Only to be read.
    pub(crate) fn as_table(&self) -> &Table {
        &self.tables
    }

    /// Makes the table of an entity that has none. With `is_roomy` it has room for the numbers that wake first.
    pub(crate) fn add(
        &self,
        lua: &Lua,
        id: EntityId,
        number: u64,
        metatable: &Table,
        is_roomy: bool,
    ) -> Result<Table> {
        // SAFETY: `tables` is at 1 and the metatable at 2, and mlua leaves room for the three values that are pushed.
        let table: Table = unsafe {
            lua.exec_raw((&self.tables, metatable), |state| {
                ffi::lua_createtable(state, 0, if is_roomy { 8 } else { 1 });
                ffi::lua_insert(state, 2);
                ffi::lua_setmetatable(state, 2);
                ffi::lua_pushnumber(state, number as f64);
                ffi::lua_rawsetptagged(state, 2, ENTITY_KEY.0, 0);
                ffi::lua_pushnumber(state, id.0.into());
                ffi::lua_pushvalue(state, 2);
                ffi::lua_rawset(state, 1);
                ffi::lua_replace(state, 1);
            })?
        };
        self.count.update(|count| count + 1);
        let mut recent = self.recent.borrow_mut();
        if recent.len() < 2 * self.count.get() {
            let empty = vec![(EntityId(0), std::ptr::null()); 2 * recent.len()];
            for (id, address) in std::mem::replace(&mut *recent, empty) {
                remember(&mut recent, id, address);
            }
        }
        remember(&mut recent, id, table.to_pointer());
        Ok(table)
    }

    /// The entity must have a table.
    pub(crate) fn remove(&self, id: EntityId) -> Result<()> {
        let mut recent = self.recent.borrow_mut();
        let place = id.0 as usize & (recent.len() - 1);
        if recent[place].0 == id {
            recent[place].1 = std::ptr::null();
        }
        self.count.update(|count| count.saturating_sub(1));
        self.tables.raw_set(id.0, Value::Nil)
    }

    /// A list of entities' tables, and the places in it, counted from 0, of those that have none yet.
    pub(crate) fn list(&self, lua: &Lua, ids: &[EntityId]) -> Result<(Table, Vec<usize>)> {
        let missing: Vec<usize> =
            (0..ids.len()).filter(|place| self.address_of(ids[*place]).is_null()).collect();
        // SAFETY: mlua leaves room for the list.
        let list = unsafe { lua.exec_raw((), |state| _ = self.push_list(state, ids))? };
        Ok((list, missing))
    }

    /// Pushes a list of entities' tables, and says whether all have one.
    ///
    /// # Safety
    /// This must be the thread of the tables' VM, with room on the stack, at a point where errors may be raised.
    #[inline]
    pub(super) unsafe fn push_list(&self, state: *mut ffi::lua_State, ids: &[EntityId]) -> bool {
        let mut is_complete = true;
        // SAFETY: the list has a slot for each id. `tables` keeps alive what is at each address. The collector has not
        // run since the list was made, so it needs no write barrier.
        unsafe {
            ffi::lua_createtable(state, ids.len() as c_int, 0);
            let slots = (*ffi::lua_topointer(state, -1).cast::<RawTable>()).array;
            for (place, id) in ids.iter().enumerate() {
                let object = self.address_of(*id);
                if object.is_null() {
                    is_complete = false;
                } else {
                    slots.add(place).write(RawSlot { object, extra: 0, kind: ffi::LUA_TTABLE });
                }
            }
        }
        is_complete
    }

    /// Null for an entity that has no table.
    #[inline(always)]
    fn address_of(&self, id: EntityId) -> *const c_void {
        let recent = self.recent.borrow();
        let (known, address) = recent[id.0 as usize & (recent.len() - 1)];
        drop(recent);
        if known == id { address } else { self.look_up(id) }
    }

    #[cold]
    fn look_up(&self, id: EntityId) -> *const c_void {
        let Ok(Value::Table(table)) = self.tables.raw_get(id.0) else { return std::ptr::null() };
        remember(&mut self.recent.borrow_mut(), id, table.to_pointer());
        table.to_pointer()
    }
}

fn remember(recent: &mut [(EntityId, *const c_void)], id: EntityId, address: *const c_void) {
    if !address.is_null() {
        recent[id.0 as usize & (recent.len() - 1)] = (id, address);
    }
}
