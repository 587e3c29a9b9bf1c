//! Reads tables where they lie in Luau's memory, which is many times quicker than through its C API.
//!
//! The layouts are those of the pinned `luau0-src`. No VM starts unless [`super::Exchange`] has found them so.

use std::{marker::PhantomData, mem::MaybeUninit, slice};

use coinop_draw::prefetch;
use mlua::{Lua, Table, ffi};

use super::layout::{KEY_TYPE, RawString, RawTable};
use crate::pack_index::PackIndex;

/// A longer run of nodes the processor fetches ahead by itself.
const MAX_PREFETCHED_NODES: usize = 16;

#[repr(C)]
union Payload {
    boolean: i32,
    number: f64,
    string: *const RawString,
    table: *const RawTable,
    nothing: (),
}

#[repr(C)]
struct RawValue {
    payload: Payload,
    extra: MaybeUninit<i32>,
    kind: i32,
}

/// The same bytes as [`super::layout::HashNode`], with a key and a value of any type.
#[repr(C)]
struct RawNode {
    value: RawValue,
    key: Payload,
    key_extra: MaybeUninit<i32>,
    key_type_and_next: i32,
}

const _: () = assert!(size_of::<RawValue>() == 16 && size_of::<RawNode>() == 32);

#[derive(Clone, Copy)]
pub(crate) struct TableView<'a>(pub(super) *const RawTable, PhantomData<&'a ()>);

#[derive(Clone, Copy)]
pub(crate) struct TextView<'a>(*const RawString, PhantomData<&'a ()>);

/// Any value but nil.
#[derive(Clone, Copy)]
pub(crate) enum ValueView<'a> {
    Bool(bool),
    Number(f64),
    Text(TextView<'a>),
    Table(TableView<'a>),
    /// A light userdata, which only the engine can make.
    Marker,
    Other,
}

/// Lends `work` the tables. It may not use the VM, since any call could run the collector or change a table.
pub(crate) fn view_tables<'t, T>(
    _alive: &Lua,
    tables: impl Iterator<Item = &'t Table>,
    work: impl for<'a> FnOnce(&[TableView<'a>]) -> T,
) -> T {
    let views: Vec<_> = tables.map(|table| TableView(table.to_pointer().cast(), PhantomData)).collect();
    work(&views)
}

impl<'a> TableView<'a> {
    #[inline(always)]
    pub(crate) fn address(self) -> usize {
        self.0.addr()
    }

    #[inline(always)]
    pub(crate) fn metatable(self) -> Option<Self> {
        let metatable = self.raw().metatable.cast::<RawTable>();
        (!metatable.is_null()).then_some(Self(metatable, PhantomData))
    }

    /// The pack that made it, unless the engine did, as in a restore.
    #[inline(always)]
    pub(crate) fn maker(self) -> Option<PackIndex> {
        let [_type, _mark, category, ..] = self.raw().header;
        usize::from(category).checked_sub(1).map(PackIndex::new)
    }

    /// The entries that Luau keeps as a list, each after its key.
    #[inline(always)]
    pub(crate) fn listed(self) -> impl Iterator<Item = (u32, ValueView<'a>)> {
        let raw = self.raw();
        let values = match raw.sizes[0] {
            0 => &[],
            // SAFETY: a table has that many values there.
            size => unsafe { slice::from_raw_parts(raw.array.cast::<RawValue>(), size as usize) },
        };
        let present = values.iter().zip(1..).filter(|(value, _)| value.kind != ffi::LUA_TNIL);
        // SAFETY: the type is the value's own.
        present.map(|(value, key)| (key, unsafe { ValueView::of(value.kind, &value.payload) }))
    }

    /// The other entries, in no particular order.
    #[inline(always)]
    pub(crate) fn hashed(self) -> impl Iterator<Item = (ValueView<'a>, ValueView<'a>)> {
        let raw = self.raw();
        // SAFETY: every table has that many nodes, if only the empty one that Luau shares.
        let nodes = unsafe { slice::from_raw_parts(raw.nodes.cast::<RawNode>(), 1 << raw.log_of_nodes) };
        // SAFETY: each type is that of its payload, and the collector keeps the key of a node that has a value.
        nodes.iter().filter(|node| node.value.kind != ffi::LUA_TNIL).map(|node| unsafe {
            let key = ValueView::of(node.key_type_and_next & KEY_TYPE, &node.key);
            (key, ValueView::of(node.value.kind, &node.value.payload))
        })
    }

    pub(crate) fn values(self) -> impl Iterator<Item = ValueView<'a>> {
        self.listed().map(|(_, value)| value).chain(self.hashed().map(|(_, value)| value))
    }

    /// Whether it has no list, and room for at most so many other entries.
    pub(crate) fn has_only_nodes(self, most: usize) -> bool {
        self.raw().sizes[0] == 0 && 1 << self.raw().log_of_nodes <= most
    }

    /// Call it well before anything else is asked.
    #[inline(always)]
    pub(crate) fn prefetch(self) {
        prefetch(self.0);
        prefetch(self.0.wrapping_byte_add(size_of::<RawTable>() - 1));
    }

    #[inline(always)]
    pub(crate) fn prefetch_entries(self) {
        let raw = self.raw();
        if raw.sizes[0] > 0 {
            prefetch(raw.array);
        }
        for node in (0..=MAX_PREFETCHED_NODES.min(1 << raw.log_of_nodes)).step_by(2) {
            prefetch(raw.nodes.wrapping_add(node));
        }
    }

    #[inline(always)]
    fn raw(self) -> &'a RawTable {
        // SAFETY: it is reached from a table that is lent to `view_tables`, and the VM does nothing meanwhile.
        unsafe { &*self.0 }
    }
}

impl<'a> TextView<'a> {
    /// Luau has one copy of each string, so equal texts have one address.
    #[inline(always)]
    pub(crate) fn address(self) -> usize {
        self.0.addr()
    }

    pub(crate) fn bytes(self) -> &'a [u8] {
        // SAFETY: it is alive as a table's view is, and its bytes follow its header.
        unsafe { slice::from_raw_parts((&raw const (*self.0).bytes).cast(), (*self.0).length as usize) }
    }
}

impl ValueView<'_> {
    /// # Safety
    /// `kind` must be the type of what the payload holds.
    #[inline(always)]
    unsafe fn of(kind: i32, payload: &Payload) -> Self {
        // SAFETY: as the caller promises.
        unsafe {
            match kind {
                ffi::LUA_TNUMBER => Self::Number(payload.number),
                ffi::LUA_TSTRING => Self::Text(TextView(payload.string, PhantomData)),
                ffi::LUA_TTABLE => Self::Table(TableView(payload.table, PhantomData)),
                ffi::LUA_TBOOLEAN => Self::Bool(payload.boolean != 0),
                ffi::LUA_TLIGHTUSERDATA => Self::Marker,
                _ => Self::Other,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(value: ValueView) -> String {
        match value {
            ValueView::Bool(value) => value.to_string(),
            ValueView::Number(number) => number.to_string(),
            ValueView::Text(text) => String::from_utf8_lossy(text.bytes()).into(),
            ValueView::Table(table) => {
                let listed = table.listed().map(|(key, value)| format!("{key}={}", shown(value)));
                let hashed = table.hashed().map(|(key, value)| format!("{}={}", shown(key), shown(value)));
                let mut entries: Vec<_> = listed.chain(hashed).collect();
                entries.sort();
                let metatable = table.metatable().map(ValueView::Table).map(shown).unwrap_or_default();
                format!("{{{}}}{metatable}", entries.join(" "))
            }
            ValueView::Marker | ValueView::Other => "?".into(),
        }
    }

    #[test]
    fn a_table_is_seen_as_luau_has_it() {
        let lua = Lua::new();
        let code = "local t = { 1.5, nil, 'three', [true] = false, [-1] = {}, f = print, [{}] = 1 }
            for key in t do if type(key) == 'table' then t[key] = nil end end
            return setmetatable(t, { name = 'class' })";
        let table: Table = lua.load(code).eval().unwrap();
        lua.gc_collect().unwrap();
        let seen = view_tables(&lua, [&table].into_iter(), |views| shown(ValueView::Table(views[0])));
        assert_eq!(seen, "{-1={} 1=1.5 3=three f=? true=false}{name=class}");
    }
}
