//! Reads and writes the same few number fields of many tables.
//!
//! It works on Luau's hash nodes directly. Each table is two dependent cache misses, which cost far more than the
//! work itself, and only here can they be fetched ahead. The layout is checked before it is relied on.

use std::ffi::{CString, c_int, c_void};

use coinop_draw::prefetch;
use mlua::{Error, Lua, LuaString, Table, ffi};

use super::layout::{HashNode, KEY_TYPE, RawTable};
use crate::Result;

/// How many tables ahead the nodes are fetched. The tables themselves are fetched twice as far ahead.
const AHEAD: usize = 24;

/// How many layouts are remembered during a visit.
const LAYOUTS: usize = 32;

/// Where the fields were in a table of some size. Tables that were made alike have them in the same slots.
#[derive(Clone, Copy)]
struct Layout<const N: usize> {
    slots: [u32; N],
    log_of_nodes: u8,
}

impl<const N: usize> Layout<N> {
    /// # Safety
    /// The table must be one of Luau's.
    #[inline(always)]
    unsafe fn fits(&self, table: &RawTable, names: &[*const c_void; N]) -> bool {
        // SAFETY: every slot is below `1 << log_of_nodes`.
        table.log_of_nodes == self.log_of_nodes
            && (0..N).all(|field| unsafe { holds(table, self.slots[field], names[field]) })
    }
}

/// Nothing if the table lacks one of the numbers. Entities of one definition share a metatable, and most are made
/// alike, so one layout is remembered for each.
///
/// # Safety
/// The table must be one of Luau's.
#[inline(never)]
unsafe fn find_layout<const N: usize>(
    layouts: &mut [Layout<N>; LAYOUTS],
    table: &RawTable,
    names: &[*const c_void; N],
) -> Option<Layout<N>> {
    let mixed = (table.metatable.addr() as u32).wrapping_mul(0x9e37_79b1) >> 27;
    let known = &mut layouts[(mixed as usize + usize::from(table.log_of_nodes)) % LAYOUTS];
    // SAFETY: as the caller promises; only the table's own slots are tried.
    unsafe {
        if !known.fits(table, names) {
            let mut slots = [0; N];
            for (slot, name) in slots.iter_mut().zip(names) {
                *slot = (0..1 << table.log_of_nodes).find(|slot| holds(table, *slot, *name))?;
            }
            *known = Layout { slots, log_of_nodes: table.log_of_nodes };
        }
    }
    Some(*known)
}

/// Whether a slot has a number under this name.
///
/// # Safety
/// The table must be one of Luau's, and have such a slot.
#[inline(always)]
unsafe fn holds(table: &RawTable, slot: u32, name: *const c_void) -> bool {
    // SAFETY: as the caller promises. The types come first, as they say whether there is a key to read.
    unsafe {
        let node = table.nodes.add(slot as usize);
        (*node).value_type == ffi::LUA_TNUMBER
            && (*node).key_type_and_next & KEY_TYPE == ffi::LUA_TSTRING
            && (*node).key.string == name
    }
}

/// A list of tables, which it keeps alive.
pub(crate) struct Exchange<const N: usize> {
    lua: mlua::WeakLua,
    tables: Table,
    addresses: Vec<*const RawTable>,
    /// Luau has one copy of each string, so a key is known by its address. The handles keep those copies alive.
    names: [*const c_void; N],
    _names: Vec<LuaString>,
    c_names: Vec<CString>,
}

impl<const N: usize> Exchange<N> {
    pub(crate) fn new(lua: &Lua, fields: [&str; N]) -> Result<Self> {
        let strings = fields.iter().map(|name| lua.create_string(name)).collect::<Result<Vec<_>>>()?;
        let mut names = [std::ptr::null(); N];
        for (address, string) in names.iter_mut().zip(&strings) {
            // SAFETY: the string is at 1.
            unsafe { lua.exec_raw::<()>(string, |state| *address = ffi::lua_topointer(state, 1))? };
        }
        let mut exchange = Self {
            lua: lua.weak(),
            tables: lua.create_table()?,
            addresses: Vec::new(),
            names,
            _names: strings,
            c_names: fields
                .iter()
                .map(|name| CString::new(*name).map_err(Error::external))
                .collect::<Result<_>>()?,
        };
        if !exchange.round_trips(lua)? {
            return Err(Error::runtime(
                "this program was built with a Luau that lays its tables out in another way; build it with `--locked`",
            ));
        }
        Ok(exchange)
    }

    /// Whether a table's numbers can be read and written here, and Luau then sees the new ones.
    fn round_trips(&mut self, lua: &Lua) -> Result<bool> {
        let before: [f64; N] = std::array::from_fn(|field| field as f64 + 0.5);
        let table = lua.create_table_with_capacity(0, 8)?;
        let metatable = lua.create_table()?;
        table.set_metatable(Some(metatable.clone()))?;
        // SAFETY: the table is alive, and has at least this many bytes in any layout. No pointer is followed yet.
        let raw = unsafe { table.to_pointer().cast::<RawTable>().read() };
        let has_eight_nodes = raw.log_of_nodes == 3 && raw.mask == 7 && !raw.nodes.is_null();
        let has_no_array = raw.sizes[0] == 0 && raw.array.is_null();
        if !has_eight_nodes || !has_no_array || raw.metatable != metatable.to_pointer() {
            return Ok(false);
        }
        self.push(&table, before)?;
        self.visit(|_, numbers| {
            *numbers = numbers.map(|number| -number);
            true
        });
        self.swap_remove(0)?;
        let is_negated = |(name, number): (&CString, f64)| {
            table.raw_get(name.as_c_str()).is_ok_and(|now: f64| now == -number)
        };
        Ok(self.c_names.iter().zip(before).all(is_negated))
    }

    /// Adds a table, and gives it its numbers.
    pub(crate) fn push(&mut self, table: &Table, numbers: [f64; N]) -> Result<()> {
        let place = self.addresses.len() as c_int + 1;
        // SAFETY: the list is at 1, and the table at 2.
        unsafe {
            self.lua.upgrade().exec_raw::<()>((&self.tables, table), |state| {
                self.set_fields(state, numbers);
                ffi::lua_rawseti_(state, 1, place);
            })?;
        }
        self.addresses.push(table.to_pointer().cast());
        Ok(())
    }

    /// Gives any table the numbers.
    pub(crate) fn write(&self, table: &Table, numbers: [f64; N]) -> Result<()> {
        // SAFETY: the table is on top.
        unsafe { self.lua.upgrade().exec_raw(table, |state| self.set_fields(state, numbers)) }
    }

    /// # Safety
    /// There must be a table on top of the stack, and room for one more value.
    unsafe fn set_fields(&self, state: *mut ffi::lua_State, numbers: [f64; N]) {
        for (name, number) in self.c_names.iter().zip(numbers) {
            // SAFETY: as the caller promises; the number is popped.
            unsafe {
                ffi::lua_pushnumber(state, number);
                ffi::lua_rawsetfield(state, -2, name.as_ptr());
            }
        }
    }

    pub(crate) fn swap_remove(&mut self, place: usize) -> Result<()> {
        self.addresses.swap_remove(place);
        let last: Table = self.tables.raw_pop()?;
        if place < self.addresses.len() { self.tables.raw_seti(place + 1, last) } else { Ok(()) }
    }

    pub(crate) fn table(&self, place: usize) -> Result<Table> {
        self.tables.raw_get(place + 1)
    }

    /// Lends `work` each table's place and numbers, and stores what it leaves in them if it returns true. Returns
    /// the places of the tables that lack one of the numbers. `work` is `Send`, so it cannot reach the VM.
    #[inline]
    pub(crate) fn visit(&self, mut work: impl FnMut(usize, &mut [f64; N]) -> bool + Send) -> Vec<usize> {
        let _alive = self.lua.upgrade();
        let names = self.names;
        let mut skipped = Vec::new();
        let mut layouts = [Layout { slots: [0; N], log_of_nodes: 0 }; LAYOUTS];
        // That of the last table, which the next mostly shares.
        let mut layout = layouts[0];
        for (place, &table) in self.addresses.iter().enumerate() {
            // SAFETY: `tables` keeps every table alive, Luau never moves one, and no script or collector runs
            // meanwhile. Every slot is below `1 << log_of_nodes`. Only numbers are replaced, by numbers, which needs
            // no write barrier.
            unsafe {
                if let Some(&later) = self.addresses.get(place + 2 * AHEAD) {
                    prefetch(later);
                    prefetch(&raw const (*later).nodes);
                    let nodes = (*self.addresses[place + AHEAD]).nodes;
                    for slot in layout.slots {
                        // A node may lie across two lines of the cache.
                        let node = nodes.wrapping_add(slot as usize);
                        prefetch(node);
                        prefetch(node.wrapping_byte_add(size_of::<HashNode>() - 1));
                    }
                }
                if !layout.fits(&*table, &names) {
                    let Some(found) = find_layout(&mut layouts, &*table, &names) else {
                        skipped.push(place);
                        continue;
                    };
                    layout = found;
                }
                let nodes = (*table).nodes;
                let slots = layout.slots;
                let value = |field: usize| &raw mut (*nodes.add(slots[field] as usize)).value;
                let mut numbers = std::array::from_fn(|field| *value(field));
                if work(place, &mut numbers) {
                    for (field, number) in numbers.into_iter().enumerate() {
                        *value(field) = number;
                    }
                }
            }
        }
        skipped
    }
}

#[cfg(test)]
mod tests {
    use coinop_world::HOT_FIELDS;

    use super::*;

    #[test]
    fn a_key_of_another_type_is_not_taken_for_a_name() {
        let lua = Lua::new();
        let mut exchange = Exchange::new(&lua, HOT_FIELDS).unwrap();
        let table = lua.create_table().unwrap();
        exchange.push(&table, [1.0; 7]).unwrap();
        table.set("x", mlua::Nil).unwrap();
        table.set(mlua::LightUserData(exchange.names[0].cast_mut()), 1.0).unwrap();
        assert_eq!(exchange.visit(|_, _| true), [0]);
    }

    #[test]
    fn the_check_at_the_start_fails_when_a_number_is_not_where_it_is_looked_for() {
        let lua = Lua::new();
        let mut exchange = Exchange::new(&lua, HOT_FIELDS).unwrap();
        exchange.names[3] = exchange.names[2];
        assert!(!exchange.round_trips(&lua).unwrap());
    }

    #[test]
    fn finds_the_numbers_in_tables_of_any_shape() {
        let lua = Lua::new();
        let mut exchange = Exchange::new(&lua, HOT_FIELDS).unwrap();
        for extra in 0..300 {
            let table = lua.create_table_from((0..extra).map(|key| (format!("other {key}"), key))).unwrap();
            exchange.push(&table, std::array::from_fn(|field| (extra + field) as f64)).unwrap();
        }
        exchange.table(4).unwrap().set("vy", "fast").unwrap();
        exchange.table(9).unwrap().set("x", mlua::Nil).unwrap();
        exchange.push(&lua.create_table().unwrap(), [0.0; 7]).unwrap();
        exchange.table(300).unwrap().clear().unwrap();
        lua.gc_collect().unwrap();
        let skipped = exchange.visit(|place, numbers| {
            assert_eq!(*numbers, std::array::from_fn(|field| (place + field) as f64));
            numbers[6] = -0.5;
            place % 2 == 0
        });
        assert_eq!(skipped, [4, 9, 300]);
        let alpha = |place| exchange.table(place).unwrap().get::<f64>("alpha").unwrap();
        assert_eq!([alpha(0), alpha(1), alpha(4), alpha(298)], [-0.5, 7.0, 10.0, -0.5]);
    }
}
