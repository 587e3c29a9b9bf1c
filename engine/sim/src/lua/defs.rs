//! The definitions as read-only Lua tables. Each is made when it is first read, so a reload need not make them all.

use std::rc::Rc;

use mlua::{Table, Value};

use super::raw::{self, STEP};
use crate::{Result, game::Game};

impl Game {
    /// The global `defs` of one pack, in which its own ids may be bare.
    pub(super) fn defs_for(self: &Rc<Self>, pack: &str) -> Result<Table> {
        let (lua, content) = (self.lua(), self.program.content());
        let (game, whole_game) = (self.clone(), self.clone());
        let one = lua.create_function(move |_, (kind, id): (String, mlua::LuaString)| {
            id.to_str().map_or(Ok(None), |id| {
                game.on_the_house(|| game.definition(&kind, &game.program.content().current_id(&*id)))
            })
        })?;
        let all = lua.create_function(move |_, kind: String| {
            whole_game.on_the_house(|| whole_game.whole_kind(&kind))
        })?;
        let names = lua.create_table()?;
        for kind in content.kinds().map(|kind| kind.name()) {
            let name = kind.split_once(':').map_or(kind, |(_, name)| name);
            names.raw_set(kind, if content.kind_name(pack, name) == Some(kind) { name } else { kind })?;
        }
        self.kit.definitions.call((pack, names, one, all))
    }

    /// By its kind's full name and its full id.
    pub(crate) fn definition(&self, kind: &str, id: &str) -> Result<Option<Table>> {
        let Some(json) = self.program.content().def(kind, id) else { return Ok(None) };
        let path = format!("{kind}{STEP}{id}");
        if let Value::Table(table) = self.definitions.raw_get(&*path)? {
            return Ok(Some(table));
        }
        let mut tables = Vec::new();
        let note = |address, path: &str| tables.push((address, path.to_owned()));
        let table = raw::constant(&self.lua(), &self.kit.constants, json, &path, note)?;
        self.definitions.raw_set(path, &table)?;
        self.landmarks
            .borrow_mut()
            .definitions
            .extend(tables.into_iter().map(|(at, path)| (at, path.into())));
        Ok(Some(table))
    }

    /// The table at a path that the landmarks gave, unless it has gone from the files.
    pub(crate) fn definition_at(&self, path: &str) -> Result<Option<Table>> {
        let mut steps = path.split(STEP);
        let (kind, id) = steps.next().zip(steps.next()).unwrap_or_default();
        let within = |table: Table, step: &str| {
            table.raw_get(step).ok().or_else(|| table.raw_get(step.parse::<u32>().ok()?).ok())
        };
        Ok(self.definition(kind, id)?.and_then(|table| steps.try_fold(table, within)))
    }

    fn whole_kind(&self, kind: &str) -> Result<Table> {
        self.note_listing(kind);
        if let Value::Table(table) = self.definitions.raw_get(kind)? {
            return Ok(table);
        }
        let table = self.lua().create_table()?;
        for (id, _) in self.program.content().defs(kind) {
            table.raw_set(id, self.definition(kind, id)?)?;
        }
        table.set_readonly(true);
        self.definitions.raw_set(kind, &table)?;
        Ok(table)
    }

    /// All packs share these tables, so their memory is not charged to the one that happens to ask first.
    fn on_the_house<T>(&self, work: impl FnOnce() -> T) -> T {
        raw::charge_to(&self.lua(), None);
        let result = work();
        raw::charge_to(&self.lua(), (self.depth.get() > 0).then(|| self.warden.running()));
        result
    }
}
