//! The globals of one pack: built from a list of what is allowed, then frozen.

use std::{collections::BTreeSet, rc::Rc};

use mlua::{Table, Value};

use super::watching::watch_reads;
use crate::{
    Result,
    game::GameParts,
    pack_index::{BASE, PackIndex},
};

pub(crate) fn globals_of(game: &Rc<GameParts>, pack: PackIndex) -> Result<Table> {
    let globals = game.sandbox.vm.prelude().new_globals()?;
    super::install(game, pack, &globals)?;
    watch_reads(game, pack, &globals)?;
    globals.raw_set("defs", game.sandbox.definitions.global_for(game.program.id(pack))?)?;
    globals.raw_set("packs", dependencies(game, pack)?)?;
    globals.for_each(|_: Value, value: Value| {
        if let Value::Table(library) = value {
            library.set_readonly(true);
        }
        Ok(())
    })?;
    globals.raw_set("state", game.sandbox.pack_tables.state(pack))?;
    globals.raw_set("save", game.sandbox.pack_tables.save(pack))?;
    globals.raw_set("_G", &globals)?;
    game.sandbox.vm.prelude().seal_globals(&globals)?;
    Ok(globals)
}

fn dependencies(game: &GameParts, pack: PackIndex) -> Result<Table> {
    let packs = game.sandbox.vm.new_table()?;
    let named = game.program.pack(pack).manifest().dependencies().filter_map(|id| game.program.index(id));
    for other in BTreeSet::from_iter(named.chain([BASE])).into_iter().filter(|other| *other != pack) {
        let info = game.sandbox.vm.new_table()?;
        info.raw_set("version", game.program.pack(other).manifest().version.to_string())?;
        let chooser = game.scripts.classes.chooser(pack)?;
        info.raw_set(
            "state",
            game.sandbox.vm.prelude().view(game.sandbox.pack_tables.state(other), chooser)?,
        )?;
        info.set_readonly(true);
        packs.raw_set(game.program.id(other), info)?;
    }
    Ok(packs)
}
