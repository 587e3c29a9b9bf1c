//! In a replay that keeps a [`ReadLog`], wraps each way by which a script can read a cosmetic value.

use std::{collections::BTreeMap, rc::Rc};

use mlua::{Function, Lua, MultiValue, Table, Value};

use crate::{
    Result,
    data::from_json,
    game::GameParts,
    pack_index::{BASE, PackIndex},
    read_log::{ReadLog, WatchedField},
    sandbox::Vm,
};

/// The functions whose answers a cosmetic mod can change.
const FUNCTIONS: [&str; 4] = ["tr", "draw.measure", "draw.mix", "system.mods"];

/// The pack's globals must not be frozen yet.
pub(super) fn watch_reads(game: &GameParts, pack: PackIndex, globals: &Table) -> Result<()> {
    let Some(read_log) = game.setup.read_log() else { return Ok(()) };
    for name in FUNCTIONS {
        let (table, key) = match name.split_once('.') {
            Some((library, key)) => (globals.raw_get::<Table>(library)?, key),
            None => (globals.clone(), name),
        };
        let function: Function = table.raw_get(key)?;
        let read_log = read_log.clone();
        let watched = move |lua: &Lua, arguments: MultiValue| {
            read_log.answer(lua, &format!("`{name}`"), function.call(arguments)?)
        };
        table.raw_set(key, game.sandbox.vm.lua().create_function(watched)?)?;
    }
    // The rest is shared by all packs, of which `base` loads first.
    if pack == BASE {
        watch_colors(&game.sandbox.vm, read_log.clone())?;
        for fields in read_log.fields().chunk_by(|a, b| a.kind == b.kind && a.id == b.id) {
            watch_fields(game, read_log.clone(), fields)?;
        }
    }
    Ok(())
}

fn watch_colors(vm: &Vm, read_log: Rc<ReadLog>) -> Result<()> {
    let native = vm.prelude().native_fields();
    let get: Function = native.raw_get("get")?;
    let watched = move |lua: &Lua, (entity, key): (Table, String)| {
        let answer: MultiValue = get.call((entity, key.as_str()))?;
        if key == "color" { read_log.answer(lua, "an entity's `color`", answer) } else { Ok(answer) }
    };
    native.raw_set("get", vm.lua().create_function(watched)?)
}

/// Moves some fields of one definition out of its table, and behind a metatable that notes each read.
fn watch_fields(game: &GameParts, read_log: Rc<ReadLog>, fields: &[WatchedField]) -> Result<()> {
    let WatchedField { kind, id, .. } = &fields[0];
    let Some((table, json)) =
        game.sandbox.definitions.get(kind, id)?.zip(game.program.content().def(kind, id))
    else {
        return Ok(());
    };
    table.set_readonly(false);
    let mut moved = BTreeMap::new();
    for WatchedField { name, .. } in fields {
        moved.insert(name.clone(), (table.raw_get::<Value>(name.as_str())?, json[name].clone()));
        table.raw_set(name.as_str(), Value::Nil)?;
    }
    let id = id.clone();
    let index = move |lua: &Lua, (_, key): (Value, Value)| {
        let name = key.as_string().map(|name| name.to_string_lossy()).unwrap_or_default();
        let Some((value, json)) = moved.get(&name) else { return Ok(Value::Nil) };
        match read_log.note(lua, &format!("the `{name}` of `{id}`"), vec![json.clone()], true) {
            Some([other]) => from_json(lua, other),
            _ => Ok(value.clone()),
        }
    };
    let lua = game.sandbox.vm.lua();
    table.set_metatable(Some(lua.create_table_from([("__index", lua.create_function(index)?)])?))?;
    table.set_readonly(true);
    Ok(())
}
