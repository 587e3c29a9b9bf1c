//! The functions of `world` that look for entities.

use coinop_world::{Catalog, EntityId, Filter, World};
use mlua::{Function, Table};

use super::{Access::*, Api, Arguments, arguments::Given};
use crate::{Result, entities::scoped, game::Game, lua::Phase};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("world.all", Reads, |game, arguments| {
        game.list(arguments.pack, arguments.next("tag").maybe(Given::string)?.map(|tag| tag.to_owned()))
    })?;
    api.add("world.first", Reads, |game, arguments| {
        one(game, ask(game, arguments, |world, catalog, filter| world.find(catalog, filter).next())?)
    })?;
    api.add("world.count", Reads, |game, arguments| ask(game, arguments, World::count))?;
    api.add("world.nearest", Reads, |game, arguments| {
        let point = arguments.point(["x", "y"])?;
        one(game, ask(game, arguments, |world, catalog, filter| world.nearest(catalog, point, filter, None))?)
    })?;
    api.add("world.at", Reads, |game, arguments| {
        let (point, ahead) = (arguments.point(["x", "y"])?, game.ahead.get());
        let found =
            ask(game, arguments, |world, catalog, filter| world.at_point(catalog, point, ahead, filter))?;
        one(game, found.first().copied())
    })?;
    api.add("world.in_circle", Reads, |game, arguments| {
        let (center, radius) = (arguments.point(["x", "y"])?, arguments.next("radius").number()?);
        let found =
            ask(game, arguments, |world, catalog, filter| world.in_circle(catalog, center, radius, filter))?;
        game.list_of(&found)
    })?;
    api.add("world.in_rect", Reads, |game, arguments| {
        let (corner, size) = (arguments.point(["x", "y"])?, arguments.point(["width", "height"])?);
        let found =
            ask(game, arguments, |world, catalog, filter| world.in_rect(catalog, corner, size, filter))?;
        game.list_of(&found)
    })?;
    api.add("world.ray", Reads, |game, arguments| {
        let (from, to) = (arguments.point(["x1", "y1"])?, arguments.point(["x2", "y2"])?);
        let hit = ask(game, arguments, |world, catalog, filter| world.raycast(catalog, from, to, filter))?;
        Ok((one(game, hit.map(|hit| hit.entity))?, hit.map(|hit| hit.point[0]), hit.map(|hit| hit.point[1])))
    })?;
    api.add("world.contacts", Reads, |game, _| {
        let stage = game.current_stage();
        let ids: Vec<u8> = stage
            .scene
            .world
            .contacts()
            .iter()
            .flat_map(|(a, b)| [a.0, b.0])
            .flat_map(u32::to_le_bytes)
            .collect();
        let (lua, serial, tables) = (game.lua(), stage.scene.serial, stage.bridge.tables.clone());
        drop(stage);
        // Only `find` guards what it gives.
        let tables = if game.phase.get() == Phase::Rules { tables } else { lua.create_table()? };
        let finder = game.clone();
        let find = lua.create_function(move |_, id: u32| {
            finder
                .handle_of(scoped(serial, id.into()))
                .map(|handle| finder.table_of(handle.stage, handle.id))
                .transpose()
        })?;
        game.kit.pairs_of.call::<Function>((lua.create_buffer(ids)?, tables, find))
    })
}

/// Asks the current world, with the next argument as the tag.
fn ask<T>(
    game: &Game,
    arguments: &mut Arguments,
    question: impl FnOnce(&World, &Catalog, Filter) -> T,
) -> Result<T> {
    let tag = arguments.next("tag").maybe(Given::string)?;
    Ok(question(
        &game.current_stage().scene.world,
        &game.program.catalog,
        game.filter(arguments.pack, tag.as_deref()),
    ))
}

fn one(game: &Game, id: Option<EntityId>) -> Result<Option<Table>> {
    id.map(|id| game.table_of(game.current.get(), id)).transpose()
}
