//! The functions of `world` that look for entities.

use coinop_world::{Cost, EntityId, Overload, Query};
use mlua::{Error, Function, Table};

use super::{Access::*, Api, Arguments, arguments::Given};
use crate::{Result, costs::Shares, entities::scoped, game::Game, lua::Phase, program::GAME};

/// About what one unit of a query's work takes. Reading the clock would take longer than most queries.
const SECONDS_PER_UNIT: f64 = 4e-9;
/// Among this many entities, merely listing or sorting them is worth timing.
const MANY_ENTITIES: usize = 10_000;
/// Queries that take fewer seconds than this are not worth a count of whose those entities are.
const LEAST_TIMED: f64 = 0.002;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("world.all", Reads, |game, arguments| {
        let tag = arguments.next("tag").maybe(Given::string)?;
        let tag = tag.as_deref();
        timed(game, arguments.pack, tag, || game.list(arguments.pack, tag.map(str::to_owned)))?
    })?;
    api.add("world.first", Reads, |game, arguments| {
        one(game, ask(game, arguments, |query| Ok(query.first()))?)
    })?;
    api.add("world.count", Reads, |game, arguments| ask(game, arguments, |query| Ok(query.count())))?;
    api.add("world.nearest", Reads, |game, arguments| {
        let point = arguments.point(["x", "y"])?;
        one(game, ask(game, arguments, |query| Ok(query.nearest(point, None)))?)
    })?;
    api.add("world.at", Reads, |game, arguments| {
        let (point, ahead) = (arguments.point(["x", "y"])?, game.ahead.get());
        let found = ask(game, arguments, |query| query.at_point(point, ahead))?;
        one(game, found.first().copied())
    })?;
    api.add("world.in_circle", Reads, |game, arguments| {
        let (center, radius) = (arguments.point(["x", "y"])?, arguments.next("radius").number()?);
        let found = ask(game, arguments, |query| query.in_circle(center, radius))?;
        game.list_of(&found)
    })?;
    api.add("world.in_rect", Reads, |game, arguments| {
        let (corner, size) = (arguments.point(["x", "y"])?, arguments.point(["width", "height"])?);
        let found = ask(game, arguments, |query| query.in_rect(corner, size))?;
        game.list_of(&found)
    })?;
    api.add("world.ray", Reads, |game, arguments| {
        let (from, to) = (arguments.point(["x1", "y1"])?, arguments.point(["x2", "y2"])?);
        let hit = ask(game, arguments, |query| query.raycast(from, to))?;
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

/// Asks the current world, with the next argument as the tag. A mod answers for its own queries, and for what its
/// entities add to the game's.
fn ask<T>(
    game: &Game,
    arguments: &mut Arguments,
    question: impl FnOnce(&Query) -> Result<T, Overload>,
) -> Result<T> {
    let tag = arguments.next("tag").maybe(Given::string)?;
    let pack = arguments.pack;
    let stage = game.current.get();
    let (answer, costs) = timed(game, pack, tag.as_deref(), || {
        let world = &game.stage(stage).scene.world;
        let query = world.query(&game.program.catalog, game.filter(pack, tag.as_deref()));
        (question(&query), query.costs())
    })?;
    let answer = answer.map_err(|overload| refuse(game, pack, overload, &costs))?;
    if !costs.is_empty() && is_game_beside_mods(game, pack) {
        let mut seconds = Shares::default();
        for (payer, units) in game.shares_of(stage, &costs).iter() {
            seconds.add(payer, units * SECONDS_PER_UNIT);
        }
        game.charge(&seconds)?;
    }
    Ok(answer)
}

fn refuse(game: &Game, pack: usize, overload: Overload, costs: &[Cost]) -> Error {
    let stage = game.current.get();
    let message = game.describe_overload(stage, overload, costs);
    let shares = game.shares_of(stage, costs);
    if [GAME, game.caller(pack)].contains(&shares.largest()) {
        Error::runtime(message)
    } else {
        game.blame_largest(&shares, &message)
    }
}

/// Charges a slow query of the game's, in a large world, to the mods whose entities have the tag.
fn timed<T>(game: &Game, pack: usize, tag: Option<&str>, query: impl FnOnce() -> T) -> Result<T> {
    if !is_game_beside_mods(game, pack) || game.current_stage().scene.world.len() < MANY_ENTITIES {
        return Ok(query());
    }
    let started = game.warden.watchdog.processor_seconds();
    let answer = query();
    let elapsed = game.warden.watchdog.processor_seconds() - started;
    if elapsed >= LEAST_TIMED {
        let filter = game.filter(pack, tag);
        let ids: Vec<_> = game.current_stage().scene.world.find(&game.program.catalog, filter).collect();
        let mut seconds = Shares::default();
        for &id in &ids {
            seconds.add(game.payer_of(game.current.get(), id), elapsed / ids.len() as f64);
        }
        game.charge(&seconds)?;
    }
    Ok(answer)
}

/// Without a clock, no pack is charged for time.
fn is_game_beside_mods(game: &Game, pack: usize) -> bool {
    game.has_mods() && game.caller(pack) == GAME && game.warden.watchdog.has_clock()
}

fn one(game: &Game, id: Option<EntityId>) -> Result<Option<Table>> {
    id.map(|id| game.table_of(game.current.get(), id)).transpose()
}
