//! Keeps entities' tables through a restore. Making and waking them all again would take as long as dozens of ticks.

use coinop_world::{EntityId, World};
use mlua::{Lua, Table};

use super::mirror::WorldMirror;
use crate::{
    Result,
    lua::raw::{self, TableView, ValueView},
};

/// A table that has grown beyond this is made again, so that a restore gives its memory back.
const MAX_REUSED_NODES: usize = 64;

/// Makes the mirror of `old` one of `new`, whose tables have no fields of their own. It says whether that was worth
/// doing. `old` may have been left half written by a fault.
pub(super) fn move_mirror(lua: &Lua, mirror: &mut WorldMirror, old: &World, new: &World) -> Result<bool> {
    let tables = raw::view_tables(lua, [mirror.tables()].into_iter(), |views| ids_and_fitness(views[0]));
    let mut unfit = Vec::new();
    for &(id, is_small) in &tables {
        let Some(index) = old.index_of(id) else { return Ok(false) };
        // A table's metatable follows from its definition, and from whether that is overridden.
        let is_alike = new.index_of(id).is_some_and(|other| new.key_at(other) == old.key_at(index));
        let is_overridden = || old.overriders(id).chain(new.overriders(id)).next().is_some();
        if !is_small || !is_alike || is_overridden() {
            unfit.push((id, index));
        }
    }
    if unfit.len() * 2 >= tables.len() {
        return Ok(false);
    }
    for (id, index) in unfit {
        let table: Table = mirror.tables().raw_get(id.0)?;
        mirror.detach(old, index, &table)?;
    }
    raw::clear_own_fields(lua, mirror.tables())?;
    mirror.follow_other_world(new)?;
    Ok(true)
}

fn ids_and_fitness(by_id: TableView) -> Vec<(EntityId, bool)> {
    let listed = by_id.listed().map(|(id, table)| (ValueView::Number(id.into()), table));
    let fitness = |entry: (ValueView, ValueView)| match entry {
        (ValueView::Number(id), ValueView::Table(table)) => {
            Some((EntityId(id as u32), table.has_only_nodes(MAX_REUSED_NODES)))
        }
        _ => None,
    };
    listed.chain(by_id.hashed()).filter_map(fitness).collect()
}
