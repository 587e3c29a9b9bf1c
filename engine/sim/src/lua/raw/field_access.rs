//! What native code calls in place of an entity's `__index` and `__newindex`.
//!
//! `engine/luau/include/coinop_entity_fields.h` is the other half, and declares the two structs.

use std::{
    cell::RefCell,
    ffi::{c_int, c_void},
    panic::{AssertUnwindSafe, catch_unwind},
};

use mlua::{LightUserData, Lua, Table, ffi};

use crate::Result;

const ACCESS_TAG: c_int = 7;

/// A value that can pass without touching the VM.
#[derive(Clone, Copy)]
pub(crate) enum Simple<'a> {
    Nil,
    Bool(bool),
    Number(f64),
    Text(&'a [u8]),
    /// With its number.
    Entity(u64),
}

/// Entities are given by their numbers, and fields by the numbers of their [`field_marker`]s. With `None` the script
/// goes on to the metatable's function, so nothing may have changed. No method may use the VM.
pub(crate) trait FieldAccess {
    fn read(&self, entity: u64, field: usize, give: impl FnOnce(Simple)) -> Option<()>;
    /// Gives nothing for a field that is not overridden.
    fn read_override(&self, entity: u64, name: &[u8], give: impl FnOnce(Simple)) -> Option<()>;
    /// `chunk` is the name of the script that writes.
    fn write(&self, entity: u64, field: usize, value: Simple, chunk: &[u8]) -> Option<()>;
}

/// Stands for a field in a metatable's list.
pub(crate) fn field_marker(field: usize) -> LightUserData {
    LightUserData(std::ptr::without_provenance_mut(field))
}

#[repr(C)]
struct RawValue {
    kind: c_int,
    number: f64,
    text: *const u8,
    length: usize,
}

#[repr(C)]
struct RawAccess<A> {
    read: extern "C" fn(&Self, f64, usize, *mut RawValue) -> bool,
    read_override: extern "C" fn(&Self, f64, &RawValue, *mut RawValue) -> bool,
    write: extern "C" fn(&Self, f64, usize, &RawValue, &RawValue) -> bool,
    access: A,
    /// The last text that was read, which Luau copies at once.
    text: RefCell<Vec<u8>>,
}

/// Stores under `access` in a table what a metatable's list must hold to reach this. Call it once for a VM.
pub(crate) fn install_field_access<A: FieldAccess + 'static>(
    lua: &Lua,
    table: &Table,
    access: A,
) -> Result<()> {
    let raw = Box::new(RawAccess { read, read_override, write, access, text: RefCell::default() });
    let address: *const RawAccess<A> = &*raw;
    let earlier = lua.set_app_data(raw);
    assert!(earlier.is_none(), "metatables may point at the earlier one");
    // SAFETY: the table is at 1, and the VM keeps what the address points at.
    unsafe {
        lua.exec_raw(table, |state| {
            ffi::lua_pushlightuserdatatagged(state, address.cast::<c_void>().cast_mut(), ACCESS_TAG);
            ffi::lua_rawsetfield(state, 1, c"access".as_ptr());
        })
    }
}

extern "C" fn read<A: FieldAccess>(
    raw: &RawAccess<A>,
    entity: f64,
    field: usize,
    result: *mut RawValue,
) -> bool {
    succeeds(|| raw.access.read(number(entity), field, |value| raw.give(value, result)))
}

extern "C" fn read_override<A: FieldAccess>(
    raw: &RawAccess<A>,
    entity: f64,
    name: &RawValue,
    result: *mut RawValue,
) -> bool {
    // SAFETY: the header passes a value of its own.
    unsafe { result.write(RawValue::of(ffi::LUA_TNONE, 0.0)) };
    succeeds(|| raw.access.read_override(number(entity), name.text(), |value| raw.give(value, result)))
}

extern "C" fn write<A: FieldAccess>(
    raw: &RawAccess<A>,
    entity: f64,
    field: usize,
    value: &RawValue,
    chunk: &RawValue,
) -> bool {
    let value = match value.kind {
        ffi::LUA_TNIL => Simple::Nil,
        ffi::LUA_TBOOLEAN => Simple::Bool(value.number != 0.0),
        ffi::LUA_TNUMBER => Simple::Number(value.number),
        ffi::LUA_TSTRING => Simple::Text(value.text()),
        ffi::LUA_TTABLE => Simple::Entity(number(value.number)),
        _ => return false,
    };
    succeeds(|| raw.access.write(number(entity), field, value, chunk.text()))
}

/// A panic cannot pass through native code. It comes again in the metatable's function, where it can.
#[inline(always)]
fn succeeds(work: impl FnOnce() -> Option<()>) -> bool {
    matches!(catch_unwind(AssertUnwindSafe(work)), Ok(Some(())))
}

#[inline(always)]
fn number(entity: f64) -> u64 {
    // A processor converts to a signed number in one step.
    entity as i64 as u64
}

impl<A> RawAccess<A> {
    #[inline(always)]
    fn give(&self, value: Simple, result: *mut RawValue) {
        let value = match value {
            Simple::Nil => RawValue::of(ffi::LUA_TNIL, 0.0),
            Simple::Bool(value) => RawValue::of(ffi::LUA_TBOOLEAN, value.into()),
            Simple::Number(number) => RawValue::of(ffi::LUA_TNUMBER, number),
            Simple::Entity(number) => RawValue::of(ffi::LUA_TTABLE, number as f64),
            Simple::Text(text) => {
                let mut kept = self.text.borrow_mut();
                text.clone_into(&mut kept);
                RawValue { kind: ffi::LUA_TSTRING, number: 0.0, text: kept.as_ptr(), length: kept.len() }
            }
        };
        // SAFETY: the header passes a value of its own.
        unsafe { result.write(value) };
    }
}

impl RawValue {
    fn of(kind: c_int, number: f64) -> Self {
        Self { kind, number, text: std::ptr::dangling(), length: 0 }
    }

    fn text(&self) -> &[u8] {
        // SAFETY: this is only asked of a string, which the VM keeps until the call is over.
        unsafe { std::slice::from_raw_parts(self.text, self.length) }
    }
}
