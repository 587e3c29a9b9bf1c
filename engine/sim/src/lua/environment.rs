//! The globals of one pack: built from a list of what is allowed, then frozen.

use std::{collections::BTreeSet, rc::Rc};

use mlua::{Table, Value};

use crate::{Result, api, game::Game, program::BASE};

impl Game {
    pub(crate) fn environment(self: &Rc<Self>, pack: usize) -> Result<Table> {
        let globals: Table = self.kit.clone.call(&self.kit.library)?;
        globals.raw_set("math", self.kit.clone.call::<Table>(globals.raw_get::<Table>("math")?)?)?;
        api::install(self, pack, &globals)?;
        self.watch_reads(pack, &globals)?;
        globals.raw_set("defs", self.defs_for(self.program.id(pack))?)?;
        globals.raw_set("packs", self.dependencies(pack)?)?;
        globals.for_each(|_: Value, value: Value| {
            value.as_table().inspect(|library| library.set_readonly(true));
            Ok(())
        })?;
        globals.raw_set("state", &self.packs[pack].state)?;
        globals.raw_set("save", &self.packs[pack].save)?;
        globals.raw_set("_G", &globals)?;
        globals.set_metatable(Some(self.kit.strict.clone()))?;
        globals.set_readonly(true);
        globals.set_safeenv(true);
        Ok(globals)
    }

    fn dependencies(&self, pack: usize) -> Result<Table> {
        let lua = self.lua();
        let packs = lua.create_table()?;
        let named = self.program.pack(pack).manifest().dependencies().filter_map(|id| self.program.index(id));
        for other in BTreeSet::from_iter(named.chain([BASE])).into_iter().filter(|other| *other != pack) {
            let (source, info) = (self.program.pack(other), lua.create_table()?);
            info.raw_set("version", source.manifest().version.to_string())?;
            info.raw_set("state", self.kit.view.call::<Table>(&self.packs[other].state)?)?;
            info.set_readonly(true);
            packs.raw_set(source.id(), info)?;
        }
        Ok(packs)
    }
}
