//! How the pinned `luau0-src` lays tables and strings out in memory.

use std::{ffi::c_void, mem::offset_of};

#[repr(C)]
pub(super) struct RawTable {
    pub(super) header: [u8; 6],
    pub(super) log_of_nodes: u8,
    pub(super) mask: u8,
    pub(super) sizes: [i32; 2],
    pub(super) metatable: *const c_void,
    pub(super) array: *mut RawSlot,
    pub(super) nodes: *mut HashNode,
}

/// An entry of a table's list, when it holds one of Luau's objects.
#[repr(C)]
pub(super) struct RawSlot {
    pub(super) object: *const c_void,
    pub(super) extra: i32,
    pub(super) kind: i32,
}

#[repr(C)]
pub(super) struct HashNode {
    pub(super) value: f64,
    pub(super) value_extra: i32,
    pub(super) value_type: i32,
    /// Not initialised in an empty node.
    pub(super) key: NodeKey,
    pub(super) key_extra: i32,
    pub(super) key_type_and_next: i32,
}

#[repr(C)]
pub(super) union NodeKey {
    pub(super) string: *const c_void,
    pub(super) number: f64,
}

#[repr(C)]
pub(super) struct RawString {
    pub(super) header: [u8; 6],
    pub(super) next: *const c_void,
    pub(super) hash: u32,
    pub(super) length: u32,
    pub(super) bytes: [u8; 0],
}

/// The bits of `key_type_and_next` that hold the type.
pub(super) const KEY_TYPE: i32 = 0xf;

const _: () = {
    assert!(
        size_of::<HashNode>() == 32
            && offset_of!(HashNode, key) == 16
            && offset_of!(HashNode, key_type_and_next) == 28
    );
    assert!(size_of::<RawSlot>() == 16);
    assert!(offset_of!(RawTable, metatable) == 16 && size_of::<RawTable>() == 16 + 3 * size_of::<usize>());
};
