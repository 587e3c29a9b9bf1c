//! Tells cheaply whether a tree of plain tables is as it was, without copying or sorting it.

use mlua::{Lua, Table, ffi};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3;

use super::{BYTES_AN_ENTRY, text_at};
use crate::Result;

const ROOT: i32 = 1;
const QUEUE: i32 = 2;
const END: u8 = u8::MAX;
/// Bytes are hashed in batches of about this many.
const BATCH: usize = 4096;

/// Two trees with the same `hash` hold the same data. Equal data that was built in another order may differ in it.
pub(crate) struct Digest {
    pub(crate) hash: u128,
    pub(crate) entries: usize,
    /// The number of each table, by its address.
    pub(crate) tables: FxHashMap<usize, u32>,
}

/// Nothing when the tree has more than `limit` entries, anything but plain data, or a table that `is_special`.
/// That is given the address of the table, and that of its metatable or 0, which must live as long as the VM.
pub(crate) fn digest(
    lua: &Lua,
    root: &Table,
    limit: usize,
    is_special: &dyn Fn(usize, usize) -> bool,
) -> Result<Option<Digest>> {
    let mut walk =
        Walk { hasher: Xxh3::new(), batch: Vec::new(), entries: 0, tables: FxHashMap::default(), is_special };
    let mut is_plain = false;
    // SAFETY: the two tables are at ROOT and QUEUE.
    unsafe { lua.exec_raw::<()>((root, lua.create_table()?), |state| is_plain = walk.run(state, limit))? };
    walk.hasher.update(&walk.batch);
    Ok(is_plain.then(|| Digest { hash: walk.hasher.digest128(), entries: walk.entries, tables: walk.tables }))
}

struct Walk<'a> {
    hasher: Xxh3,
    batch: Vec<u8>,
    entries: usize,
    tables: FxHashMap<usize, u32>,
    is_special: &'a dyn Fn(usize, usize) -> bool,
}

impl Walk<'_> {
    /// On giving up, this leaves the stack for the caller to clear.
    unsafe fn run(&mut self, state: *mut ffi::lua_State, limit: usize) -> bool {
        // SAFETY: the stack is given room, the queue holds only tables, and each step pops what it pushes.
        unsafe {
            ffi::lua_rawcheckstack(state, 5);
            if !self.add(state, ROOT) {
                return false;
            }
            let mut next = 0;
            while next < self.tables.len() {
                next += 1;
                ffi::lua_rawgeti_(state, QUEUE, next as i32);
                let mut cursor = ffi::lua_rawiter(state, -1, 0);
                while cursor >= 0 {
                    self.entries += 1;
                    if !(self.add(state, -2) && self.add(state, -1)) || self.entries > limit {
                        return false;
                    }
                    ffi::lua_pop(state, 2);
                    cursor = ffi::lua_rawiter(state, -1, cursor);
                }
                ffi::lua_pop(state, 1);
                self.batch.push(END);
            }
        }
        true
    }

    unsafe fn add(&mut self, state: *mut ffi::lua_State, index: i32) -> bool {
        if self.batch.len() > BATCH {
            self.hasher.update(&self.batch);
            self.batch.clear();
        }
        // SAFETY: each value is read as the type that it has, and what is pushed is stored at once.
        unsafe {
            let kind = ffi::lua_type(state, index);
            self.batch.push(kind as u8);
            match kind {
                ffi::LUA_TBOOLEAN => self.batch.push(ffi::lua_toboolean(state, index) as u8),
                ffi::LUA_TNUMBER => self.batch.extend(ffi::lua_tonumber(state, index).to_ne_bytes()),
                ffi::LUA_TSTRING => {
                    let text = text_at(state, index);
                    self.entries += text.len() / BYTES_AN_ENTRY;
                    self.batch.extend((text.len() as u32).to_ne_bytes());
                    self.batch.extend_from_slice(text);
                }
                ffi::LUA_TTABLE => {
                    let address = ffi::lua_topointer(state, index).addr();
                    let metatable = ffi::lua_getmetatablepointer(state, index).addr();
                    if (self.is_special)(address, metatable) {
                        return false;
                    }
                    self.batch.extend(metatable.to_ne_bytes());
                    let next = self.tables.len() as u32 + 1;
                    let number = *self.tables.entry(address).or_insert(next);
                    if number == next {
                        ffi::lua_pushvalue(state, index);
                        ffi::lua_rawseti_(state, QUEUE, number as i32);
                    }
                    self.batch.extend(number.to_ne_bytes());
                }
                _ => return false,
            }
        }
        true
    }
}
