//! Tells cheaply whether a tree of tables is the same as one that was built before.

use mlua::{Function, Lua, Table, ffi};
use rustc_hash::FxHashMap;

use super::text_at;
use crate::Result;

const MAX_DEPTH: usize = 160;
const MAX_BYTES: usize = 1 << 20;
const END: u8 = u8::MAX;

const ROOT: i32 = 1;
const FUNCTIONS: i32 = 2;

/// Two trees with equal `bytes` hold the same data, and functions in the same places.
pub(crate) struct Outline {
    pub(crate) bytes: Vec<u8>,
    functions: Table,
    /// From 1, by address.
    numbers: FxHashMap<usize, u32>,
    metatable: usize,
}

impl Outline {
    /// Nothing when the tree is huge, has a cycle, or has any metatable but the one given.
    pub(crate) fn of(lua: &Lua, root: &Table, metatable: &Table) -> Result<Option<Self>> {
        let mut outline = Self {
            bytes: Vec::with_capacity(4096),
            functions: lua.create_table()?,
            numbers: FxHashMap::default(),
            metatable: metatable.to_pointer().addr(),
        };
        let mut is_whole = false;
        // SAFETY: the two tables are at ROOT and FUNCTIONS.
        unsafe {
            lua.exec_raw::<()>((root, outline.functions.clone()), |state| {
                is_whole = outline.add(state, ROOT, 0)
            })?;
        }
        Ok(is_whole.then_some(outline))
    }

    /// The number by which an equal outline gives the function that stands in this one's place.
    pub(crate) fn number_of(&self, function: &Function) -> Option<u32> {
        self.numbers.get(&function.to_pointer().addr()).copied()
    }

    pub(crate) fn function(&self, number: u32) -> Result<Function> {
        self.functions.raw_get(number)
    }

    /// `index` counts from the bottom of the stack. On giving up, this leaves the stack for the caller to clear.
    unsafe fn add(&mut self, state: *mut ffi::lua_State, index: i32, depth: usize) -> bool {
        // SAFETY: each value is read as the type that it has, and the stack is given room for what is pushed.
        unsafe {
            let kind = ffi::lua_type(state, index);
            self.bytes.push(kind as u8);
            match kind {
                ffi::LUA_TBOOLEAN => self.bytes.push(ffi::lua_toboolean(state, index) as u8),
                ffi::LUA_TNUMBER => self.bytes.extend(ffi::lua_tonumber(state, index).to_ne_bytes()),
                ffi::LUA_TSTRING => {
                    let text = text_at(state, index);
                    self.bytes.extend((text.len() as u32).to_ne_bytes());
                    self.bytes.extend_from_slice(&text[..text.len().min(MAX_BYTES)]);
                }
                ffi::LUA_TFUNCTION => {
                    let next = self.numbers.len() as u32 + 1;
                    let number = *self.numbers.entry(ffi::lua_topointer(state, index).addr()).or_insert(next);
                    self.bytes.extend(number.to_ne_bytes());
                    ffi::lua_pushvalue(state, index);
                    ffi::lua_rawseti_(state, FUNCTIONS, number as i32);
                }
                ffi::LUA_TTABLE => {
                    let metatable = ffi::lua_getmetatablepointer(state, index).addr();
                    if depth > MAX_DEPTH || metatable != 0 && metatable != self.metatable {
                        return false;
                    }
                    self.bytes.push(u8::from(metatable != 0));
                    ffi::lua_rawcheckstack(state, 3);
                    let top = ffi::lua_gettop(state);
                    let mut cursor = ffi::lua_rawiter(state, index, 0);
                    while cursor >= 0 {
                        if !(self.add(state, top + 1, depth + 1) && self.add(state, top + 2, depth + 1)) {
                            return false;
                        }
                        ffi::lua_settop(state, top);
                        cursor = ffi::lua_rawiter(state, index, cursor);
                    }
                    self.bytes.push(END);
                }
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
        Outline::of(&lua, &root, &metatable).unwrap().map(|outline| outline.bytes)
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
    fn what_is_not_a_small_plain_tree_has_none() {
        let cycle = "(function() m[1] = m return m end)()";
        for tree in ["{setmetatable({}, {})}", "{string.rep('a', 2 ^ 21)}", "{buffer.create(1)}", cycle] {
            assert_eq!(bytes(tree), None, "{tree}");
        }
    }
}
