//! Tells cheaply whether a tree of tables is the same as one that was built before.

use std::{
    ffi::{c_int, c_void},
    slice,
};

use mlua::{Function, Lua, Table, ffi};
use rustc_hash::FxHashMap;

use super::layout::{KEY_TYPE, RawSlot, RawString, RawTable};
use crate::Result;

const MAX_DEPTH: usize = 160;
const MAX_BYTES: usize = 1 << 20;
const END: u8 = u8::MAX;

/// Two trees with equal `bytes` hold the same data, and functions in the same places.
pub(crate) struct Outline {
    pub(crate) bytes: Vec<u8>,
    functions: Table,
    /// From 1, by address.
    numbers: FxHashMap<*const c_void, u32>,
}

impl Outline {
    /// Nothing when the tree is huge, has a cycle, or has any metatable but the one given. `last` is of a tree that is
    /// likely to be as large.
    pub(crate) fn of(
        lua: &Lua,
        root: &Table,
        metatable: &Table,
        last: Option<&Self>,
    ) -> Result<Option<Self>> {
        let mut writer = OutlineWriter {
            bytes: Vec::with_capacity(last.map_or(0, |last| last.bytes.len())),
            numbers: FxHashMap::default(),
            metatable: metatable.to_pointer(),
        };
        writer.numbers.reserve(last.map_or(0, |last| last.numbers.len()));
        // SAFETY: the root keeps all that it reaches alive, and the VM does nothing meanwhile.
        if !unsafe { writer.add_table(root.to_pointer().cast(), 0) } {
            return Ok(None);
        }
        let OutlineWriter { bytes, numbers, .. } = writer;
        // SAFETY: the list has a slot for each function, and the root still holds them all. The collector has not run
        // since the list was made, so it needs no write barrier.
        let functions = unsafe {
            lua.exec_raw((), |state| {
                ffi::lua_createtable(state, numbers.len() as c_int, 0);
                let slots = (*ffi::lua_topointer(state, -1).cast::<RawTable>()).array;
                for (&object, &number) in &numbers {
                    slots.add(number as usize - 1).write(RawSlot {
                        object,
                        extra: 0,
                        kind: ffi::LUA_TFUNCTION,
                    });
                }
            })?
        };
        Ok(Some(Self { bytes, functions, numbers }))
    }

    /// The number by which an equal outline gives the function that stands in this one's place.
    pub(crate) fn number_of(&self, function: &Function) -> Option<u32> {
        self.numbers.get(&function.to_pointer()).copied()
    }

    pub(crate) fn function(&self, number: u32) -> Result<Function> {
        self.functions.raw_get(number)
    }
}

/// Reads the tables where they lie, since Luau's C API takes several calls for each entry.
struct OutlineWriter {
    bytes: Vec<u8>,
    numbers: FxHashMap<*const c_void, u32>,
    metatable: *const c_void,
}

impl OutlineWriter {
    /// Says whether the table can be outlined.
    ///
    /// # Safety
    /// The table must be alive, and the VM must do nothing meanwhile.
    unsafe fn add_table(&mut self, table: *const RawTable, depth: usize) -> bool {
        // SAFETY: a table has so many slots and nodes. The collector keeps the key of a node that has a value.
        unsafe {
            let RawTable { metatable, array, nodes, sizes: [slots, _], log_of_nodes, .. } = *table;
            if depth > MAX_DEPTH || !metatable.is_null() && metatable != self.metatable {
                return false;
            }
            self.bytes.push(u8::from(!metatable.is_null()));
            self.bytes.extend(slots.to_ne_bytes());
            for slot in (0..slots as usize).map(|index| array.add(index)) {
                if !self.add((*slot).kind, slot.cast(), depth) {
                    return false;
                }
            }
            for node in (0..1usize << log_of_nodes).map(|index| nodes.add(index)) {
                if (*node).value_type == ffi::LUA_TNIL {
                    continue;
                }
                let key = (&raw const (*node).key).cast();
                if !self.add((*node).key_type_and_next & KEY_TYPE, key, depth)
                    || !self.add((*node).value_type, node.cast(), depth)
                {
                    return false;
                }
            }
        }
        self.bytes.push(END);
        true
    }

    /// # Safety
    /// As for [`Self::add_table`], and `value` must point at one of Luau's values of that type.
    #[inline(always)]
    unsafe fn add(&mut self, kind: c_int, value: *const c_void, depth: usize) -> bool {
        self.bytes.push(kind as u8);
        // SAFETY: each value is read as the type that it has, and a string's bytes follow its header.
        unsafe {
            match kind {
                ffi::LUA_TNIL => {}
                ffi::LUA_TBOOLEAN => self.bytes.push(u8::from(*value.cast::<c_int>() != 0)),
                ffi::LUA_TNUMBER => self.bytes.extend(*value.cast::<[u8; 8]>()),
                ffi::LUA_TSTRING => {
                    let text = *value.cast::<*const RawString>();
                    let length = (*text).length;
                    let bytes = (&raw const (*text).bytes).cast();
                    self.bytes.extend(length.to_ne_bytes());
                    self.bytes
                        .extend_from_slice(slice::from_raw_parts(bytes, MAX_BYTES.min(length as usize)));
                }
                ffi::LUA_TFUNCTION => {
                    let next = self.numbers.len() as u32 + 1;
                    let number = *self.numbers.entry(*value.cast()).or_insert(next);
                    self.bytes.extend(number.to_ne_bytes());
                }
                ffi::LUA_TTABLE if self.add_table(*value.cast(), depth + 1) => {}
                _ => return false,
            }
        }
        self.bytes.len() < MAX_BYTES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(source: &str) -> Option<Vec<u8>> {
        let lua = Lua::new();
        let (root, metatable) =
            lua.load(format!("local m, f, g = {{}}, print, type return {source}, m")).eval().unwrap();
        Outline::of(&lua, &root, &metatable, None).unwrap().map(|outline| outline.bytes)
    }

    #[test]
    fn trees_that_differ_have_different_outlines() {
        let trees = [
            "{}",
            "{{}}",
            "{{}, {}}",
            "{{{}}}",
            "{1}",
            "{'1'}",
            "{nil, 1}",
            "{1, nil, 1}",
            "{[2.5] = 1}",
            "{true}",
            "{false}",
            "{a = 'bc'}",
            "{ab = 'c'}",
            "{f, f}",
            "{f, g}",
            "{setmetatable({}, m)}",
        ];
        for (a, b) in trees.iter().flat_map(|a| trees.iter().map(move |b| (a, b))) {
            assert_eq!(bytes(a).unwrap() == bytes(b).unwrap(), a == b, "{a} and {b}");
        }
        assert_eq!(bytes("{f, g}"), bytes("{g, f}"));
    }

    #[test]
    fn an_outline_keeps_the_functions_of_its_tree() {
        let lua = Lua::new();
        let source = "local n = ... return { function() return n end, { draw = function() return -n end } }";
        let outline = |n: i32| {
            let root: Table = lua.load(source).call(n).unwrap();
            Outline::of(&lua, &root, &lua.create_table().unwrap(), None).unwrap().unwrap()
        };
        let first = outline(1);
        let second = outline(2);
        lua.gc_collect().unwrap();
        lua.gc_collect().unwrap();
        assert_eq!(first.bytes, second.bytes);
        let number = first.number_of(&first.function(2).unwrap()).unwrap();
        assert_eq!(second.function(number).unwrap().call::<i32>(()).unwrap(), -2);
    }

    #[test]
    fn what_is_not_a_small_plain_tree_has_none() {
        let cycle = "(function() m[1] = m return m end)()";
        for tree in ["{setmetatable({}, {})}", "{string.rep('a', 2 ^ 21)}", "{buffer.create(1)}", cycle] {
            assert_eq!(bytes(tree), None, "{tree}");
        }
    }
}
