//! The few things that need Luau's C API, for speed or because mlua does not offer them. All of the simulation's
//! `unsafe` is here, behind safe functions.
#![allow(unsafe_code)]

mod constants;
mod exchange;
mod field_access;
mod fill;
mod interrupt;
mod key;
mod layout;
mod library;
mod math;
mod native;
mod outline;
mod quick_query;
mod scan;
mod stepping;
mod tables;
mod tables_by_id;
mod view;

use std::ffi::c_void;

use mlua::{LightUserData, ffi};

pub(crate) use constants::{STEP, constant};
pub(crate) use exchange::Exchange;
pub(crate) use field_access::{FieldAccess, Simple, field_marker, install_field_access};
pub(crate) use fill::{Atom, clear_own_fields, fill_tables};
pub(crate) use interrupt::{Heap, Interrupt, InterruptHandler, StackFrame, Triggers, charge_to, frames};
pub(crate) use key::TableKey;
pub(crate) use library::replace_library_functions;
pub(crate) use math::portable_math;
pub(crate) use native::{make_native, runs_native_code, sampled};
pub(crate) use outline::Outline;
pub(crate) use quick_query::{Found, with_quick_query};
pub(crate) use scan::{BYTES_A_KEY, BYTES_AN_ENTRY, Item, Scan, Scanned, scan};
pub(crate) use stepping::{StackValues, follow_instructions, stack_values};
pub(crate) use tables::{freeze, freezer, ordered_keys, thaw, upvalues};
pub(crate) use tables_by_id::TablesById;
pub(crate) use view::{TableView, TextView, ValueView, view_tables};

/// The key under which an entity's table holds its number. Scripts cannot make such a key, and no loop shows it.
pub(crate) const ENTITY_KEY: LightUserData = LightUserData(std::ptr::without_provenance_mut::<c_void>(1));

/// The number of the entity whose table is at `index`, if it is one.
///
/// # Safety
/// There must be a table at `index`, and a free slot on the stack.
unsafe fn entity_number(state: *mut ffi::lua_State, index: i32) -> Option<f64> {
    // SAFETY: as the caller promises; what is pushed is popped.
    unsafe {
        let found = ffi::lua_rawgetptagged(state, index, ENTITY_KEY.0, 0) == ffi::LUA_TNUMBER;
        let number = found.then(|| ffi::lua_tonumber(state, -1));
        ffi::lua_pop(state, 1);
        number
    }
}

/// The bytes of the string at `index`.
///
/// # Safety
/// There must be a string at `index`, which must not be collected while the bytes are in use.
unsafe fn text_at<'a>(state: *mut ffi::lua_State, index: i32) -> &'a [u8] {
    let mut length = 0;
    // SAFETY: as the caller promises; Luau never moves a string.
    unsafe {
        let start = ffi::lua_tolstring(state, index, &mut length);
        std::slice::from_raw_parts(start.cast(), length)
    }
}
