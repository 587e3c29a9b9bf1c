//! Read-only tables from JSON, several times as fast as through mlua's handles.

use std::fmt::Write;

use mlua::{Lua, Table, ffi};
use serde_json::Value as Json;

use crate::Result;

/// Joins the steps of a path. No kind, id or field holds it.
pub(crate) const STEP: char = '\0';

/// Makes a table of a list or a map, and enters it and each table within it in the set `constants`. `note` is told
/// the address and the path of each; it is `Send`, so it cannot reach the VM.
pub(crate) fn constant(
    lua: &Lua,
    constants: &Table,
    json: &Json,
    path: &str,
    mut note: impl FnMut(usize, &str) + Send,
) -> Result<Table> {
    // SAFETY: the set is at 1, and the one value that is pushed takes its place.
    unsafe {
        lua.exec_raw(constants, |state| {
            push(state, json, &mut path.to_owned(), &mut note);
            ffi::lua_replace(state, 1);
        })
    }
}

/// # Safety
/// The set of constants must be at 1, and errors must be caught.
unsafe fn push(
    state: *mut ffi::lua_State,
    json: &Json,
    path: &mut String,
    note: &mut dyn FnMut(usize, &str),
) {
    let length = path.len();
    let is_table = |item: &Json| item.is_array() || item.is_object();
    // SAFETY: the stack is given room, and all that is pushed is popped, but for the one value.
    unsafe {
        ffi::lua_rawcheckstack(state, 3);
        let push_text = |text: &str| ffi::lua_pushlstring_(state, text.as_ptr().cast(), text.len());
        let mut push_item = |step: &dyn std::fmt::Display, item: &Json| {
            if is_table(item) {
                let _ = write!(path, "{STEP}{step}");
            }
            push(state, item, path, note);
            path.truncate(length);
        };
        match json {
            Json::Null => return ffi::lua_pushnil(state),
            Json::Bool(value) => return ffi::lua_pushboolean(state, (*value).into()),
            Json::Number(number) => return ffi::lua_pushnumber(state, number.as_f64().unwrap_or_default()),
            Json::String(text) => return push_text(text),
            Json::Array(items) => {
                ffi::lua_createtable(state, items.len() as i32, 0);
                for (item, place) in items.iter().zip(1..) {
                    push_item(&place, item);
                    ffi::lua_rawseti_(state, -2, place);
                }
            }
            Json::Object(fields) => {
                ffi::lua_createtable(state, 0, fields.len() as i32);
                for (key, item) in fields {
                    push_text(key);
                    push_item(key, item);
                    ffi::lua_rawset(state, -3);
                }
            }
        }
        ffi::lua_setreadonly(state, -1, 1);
        ffi::lua_pushvalue(state, -1);
        ffi::lua_pushboolean(state, 1);
        ffi::lua_rawset(state, 1);
        note(ffi::lua_topointer(state, -1).addr(), path);
    }
}
