//! The definitions as read-only Lua tables.

use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::Kit;
use crate::{Result, data::Landmarks, program::Program};

/// Joins the steps of a path. No kind, id or field holds it.
const STEP: char = '\0';

pub(crate) struct Defs {
    /// By each kind's full name, its definitions by full id.
    kinds: FxHashMap<String, Table>,
}

impl Defs {
    pub(crate) fn new(lua: &Lua, kit: &Kit, program: &Program, landmarks: &mut Landmarks) -> Result<Self> {
        let mut kinds = FxHashMap::default();
        for kind in program.content().kinds() {
            let table = lua.create_table()?;
            for (id, def) in program.content().defs(kind.name()) {
                table
                    .raw_set(id, constant(lua, kit, landmarks, def, format!("{}{STEP}{id}", kind.name()))?)?;
            }
            table.set_readonly(true);
            kinds.insert(kind.name().to_owned(), table);
        }
        Ok(Self { kinds })
    }

    /// The global `defs` of one pack, in which its own ids may be bare.
    pub(crate) fn view(&self, lua: &Lua, kit: &Kit, program: &Program, pack: &str) -> Result<Table> {
        let (content, view) = (program.content(), lua.create_table()?);
        let own = format!("{pack}:");
        let by_full_name = lua.create_table()?;
        for kind in content.kinds().map(|kind| kind.name()) {
            let mut table = self.kinds[kind].clone();
            let bare = lua.create_table()?;
            for (id, name) in content.defs(kind).filter_map(|(id, _)| Some((id, id.strip_prefix(&own)?))) {
                bare.raw_set(name, table.raw_get::<Value>(id)?)?;
            }
            if !bare.is_empty() {
                table = kit.clone.call(table)?;
                fall_back(lua, &table, bare)?;
            }
            let name = kind.split_once(':').map_or(kind, |(_, name)| name);
            let is_bare = content.kind_name(pack, name) == Some(kind);
            view.raw_set(if is_bare { name } else { kind }, &table)?;
            by_full_name.raw_set(kind, table)?;
        }
        fall_back(lua, &view, by_full_name)?;
        Ok(view)
    }

    pub(crate) fn get(&self, kind: &str, id: &str) -> Option<Table> {
        self.kinds.get(kind)?.raw_get(id).ok()
    }

    /// The table at a path that [`Landmarks`] gave, unless it has gone from the files.
    pub(crate) fn at(&self, path: &str) -> Option<Table> {
        let mut steps = path.split(STEP);
        let kind = self.kinds.get(steps.next()?)?.clone();
        steps.try_fold(kind, |table, step| {
            table.raw_get(step).ok().or_else(|| table.raw_get(step.parse::<u32>().ok()?).ok())
        })
    }
}

fn fall_back(lua: &Lua, table: &Table, fallback: Table) -> Result<()> {
    let metatable = [("__index", Value::Table(fallback)), ("__metatable", Value::Boolean(false))];
    table.set_metatable(Some(lua.create_table_from(metatable)?))?;
    table.set_readonly(true);
    Ok(())
}

fn constant(lua: &Lua, kit: &Kit, landmarks: &mut Landmarks, json: &Json, path: String) -> Result<Value> {
    let mut child = |step: &dyn std::fmt::Display, item: &Json| match item {
        Json::Array(_) | Json::Object(_) => {
            constant(lua, kit, landmarks, item, format!("{path}{STEP}{step}"))
        }
        _ => crate::data::from_json(lua, item),
    };
    let table = lua.create_table()?;
    for (item, place) in json.as_array().into_iter().flatten().zip(1..) {
        table.raw_seti(place, child(&place, item)?)?;
    }
    for (key, item) in json.as_object().into_iter().flatten() {
        table.raw_set(key.as_str(), child(key, item)?)?;
    }
    table.set_readonly(true);
    kit.constants.raw_set(&table, true)?;
    landmarks.definitions.insert(table.to_pointer().addr(), path.into());
    Ok(Value::Table(table))
}
