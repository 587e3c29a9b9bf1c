//! The functions of `world` that look for entities.

use std::{cell::RefCell, rc::Rc};

use coinop_world::{DefId, EntityFilter, EntityId, Overload, Query, WorkCost};
use mlua::{Error, Function, Table};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
};
use crate::{
    Program, Result,
    budget::{Phase, Shares},
    game::GameParts,
    limits::MAX_NAME_BYTES,
    lua::raw::{self, Found},
    pack_index::{GAME, PackIndex},
    state::scoped,
};

/// About what one unit of a query's work takes. Reading the clock would take longer than most queries.
const SECONDS_PER_UNIT: f64 = 4e-9;
/// Among this many entities, merely listing or sorting them is worth timing.
const MIN_TIMED_ENTITIES: usize = 10_000;
/// Queries that take fewer seconds than this are not worth a count of whose those entities are.
const MIN_CHARGED_SECONDS: f64 = 0.002;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("world.all", Reads, |game, arguments| {
        let tag = arguments.next("tag").maybe(Given::string)?;
        let tag = tag.as_deref();
        timed(game, arguments.pack, tag, || {
            game.entities.tables.list(arguments.pack, tag.map(str::to_owned))
        })?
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
        let point = arguments.point(["x", "y"])?;
        let ahead = game.state.clock.ahead() * game.state.scenes.speed(game.state.scenes.current_index());
        let found = ask(game, arguments, |query| query.at_point(point, ahead))?;
        one(game, found.first().copied())
    })?;
    api.add("world.in_circle", Reads, |game, arguments| {
        let center = arguments.point(["x", "y"])?;
        let radius = arguments.next("radius").number()?;
        game.entities.tables.list_of(&ask(game, arguments, |query| query.in_circle(center, radius))?)
    })?;
    api.add("world.in_rect", Reads, |game, arguments| {
        let corner = arguments.point(["x", "y"])?;
        let size = arguments.point(["width", "height"])?;
        game.entities.tables.list_of(&ask(game, arguments, |query| query.in_rect(corner, size))?)
    })?;
    api.add("world.ray", Reads, |game, arguments| {
        let from = arguments.point(["x1", "y1"])?;
        let to = arguments.point(["x2", "y2"])?;
        let hit = ask(game, arguments, |query| query.raycast(from, to))?;
        Ok((one(game, hit.map(|hit| hit.entity))?, hit.map(|hit| hit.point[0]), hit.map(|hit| hit.point[1])))
    })?;
    api.add("world.contacts", Reads, |game, _| contacts(game))?;

    add_shortcut(api, "first", |query, []| Some(Found::One(query.first())))?;
    add_shortcut(api, "count", |query, []| Some(Found::Count(query.count())))?;
    add_shortcut(api, "nearest", |query, point| Some(Found::One(query.nearest(point, None))))?;
    add_shortcut(api, "in_circle", |query, [x, y, radius]| {
        query.in_circle([x, y], radius).ok().map(Found::List)
    })?;
    add_shortcut(api, "in_rect", |query, [x, y, width, height]| {
        query.in_rect([x, y], [width, height]).ok().map(Found::List)
    })
}

/// Puts a quicker way in front of a query that crowds make. What needs a message, a charge or an entity's first table is
/// left to the binding above.
fn add_shortcut<const NUMBERS: usize>(
    api: &Api,
    name: &str,
    question: impl Fn(&Query, [f64; NUMBERS]) -> Option<Found> + 'static,
) -> Result<()> {
    let game = api.game.clone();
    let pack = api.pack;
    let recent_tags = RecentTags::default();
    let quick = move |numbers: &[f64], tag: Option<&[u8]>| {
        if game.budget.execution.phase() != Phase::Rules {
            return None;
        }
        let scene = game.state.scenes.current();
        let is_charged = is_game_beside_mods(&game, pack);
        if is_charged && scene.world().len() >= MIN_TIMED_ENTITIES {
            return None;
        }
        let filter =
            tag.map_or(Some(EntityFilter::All), |tag| recent_tags.filter(&game.program, pack, tag))?;
        let query = scene.world().query(game.program.catalog(), filter);
        let found = question(&query, numbers.try_into().ok()?)?;
        (!is_charged || query.costs().is_empty()).then(|| (found, scene.mirror().tables_by_id().clone()))
    };
    let world: Table = api.globals.raw_get("world")?;
    let lua = api.game.sandbox.vm.lua();
    world.raw_set(name, raw::with_quick_query(&lua, world.raw_get(name)?, NUMBERS, Box::new(quick))?)
}

/// The definition, if any, that each of the last few tags also names.
#[derive(Default)]
struct RecentTags(RefCell<Vec<(String, Option<DefId>)>>);

impl RecentTags {
    const MOST: usize = 8;

    fn filter<'a>(&self, program: &Program, pack: PackIndex, tag: &'a [u8]) -> Option<EntityFilter<'a>> {
        let tag = str::from_utf8(tag).ok().filter(|tag| tag.len() <= MAX_NAME_BYTES)?;
        let mut recent = self.0.borrow_mut();
        if let Some((_, def)) = recent.iter().find(|(known, _)| known == tag) {
            return Some(def.map_or(EntityFilter::Tag(tag), |def| EntityFilter::TagOrDef(tag, def)));
        }
        let filter = program.filter(pack, Some(tag));
        recent.truncate(Self::MOST - 1);
        recent.insert(0, (tag.to_owned(), filter.def()));
        Some(filter)
    }
}

fn contacts(game: &Rc<GameParts>) -> Result<Function> {
    let lua = game.sandbox.vm.lua();
    let scene = game.state.scenes.current();
    let ids = scene.world().contacts().iter().flat_map(|(a, b)| [a.0, b.0]);
    let ids = lua.create_buffer(ids.flat_map(u32::to_le_bytes).collect::<Vec<u8>>())?;
    // Only `find` makes what it gives read-only.
    let tables = if game.budget.execution.phase() == Phase::Rules {
        scene.mirror().tables().clone()
    } else {
        lua.create_table()?
    };
    let serial = scene.serial();
    let find = lua.create_function({
        let game = game.clone();
        move |_, id: u32| match game.state.scenes.entity_numbered(scoped(serial, id.into())) {
            Some(entity) => game.entities.tables.get(entity.scene, entity.id).map(Some),
            None => Ok(None),
        }
    })?;
    game.sandbox.vm.prelude().entity_pairs(ids, tables, find)
}

/// Asks the current world, with the next argument as the tag. A mod answers for its own queries, and for what its
/// entities add to the game's.
fn ask<T>(
    game: &GameParts,
    arguments: &mut Arguments,
    question: impl FnOnce(&Query) -> Result<T, Overload>,
) -> Result<T> {
    let tag = arguments.next("tag").maybe(Given::string)?;
    let pack = arguments.pack;
    let (answer, costs) = timed(game, pack, tag.as_deref(), || {
        let scene = game.state.scenes.current();
        let query = scene.world().query(game.program.catalog(), game.program.filter(pack, tag.as_deref()));
        (question(&query), query.costs())
    })?;
    let answer = answer.map_err(|overload| refuse(game, pack, overload, &costs))?;
    if !costs.is_empty() && is_game_beside_mods(game, pack) {
        let mut seconds = Shares::default();
        seconds.add_scaled(
            &game.state.attribution.shares_of(game.state.scenes.current_index(), &costs),
            SECONDS_PER_UNIT,
        );
        game.budget.accounts.charge(&seconds)?;
    }
    Ok(answer)
}

fn refuse(game: &GameParts, pack: PackIndex, overload: Overload, costs: &[WorkCost]) -> Error {
    let scene = game.state.scenes.current_index();
    let message = game.state.attribution.describe_overload(scene, overload, costs);
    let shares = game.state.attribution.shares_of(scene, costs);
    if [GAME, game.budget.execution.caller(pack)].contains(&shares.largest()) {
        Error::runtime(message)
    } else {
        game.budget.faults.blame_largest(&shares, &message)
    }
}

/// Charges a slow query of the game's, in a large world, to the mods whose entities have the tag.
fn timed<T>(game: &GameParts, pack: PackIndex, tag: Option<&str>, query: impl FnOnce() -> T) -> Result<T> {
    if !is_game_beside_mods(game, pack) || game.state.scenes.current().world().len() < MIN_TIMED_ENTITIES {
        return Ok(query());
    }
    let started = game.budget.accounts.processor_seconds();
    let answer = query();
    let elapsed = game.budget.accounts.processor_seconds() - started;
    if elapsed >= MIN_CHARGED_SECONDS {
        let filter = game.program.filter(pack, tag);
        let ids: Vec<_> = game.state.scenes.current().world().find(game.program.catalog(), filter).collect();
        let mut seconds = Shares::default();
        for &id in &ids {
            seconds.add(
                game.state.attribution.payer_of(game.state.scenes.current_index(), id),
                elapsed / ids.len() as f64,
            );
        }
        game.budget.accounts.charge(&seconds)?;
    }
    Ok(answer)
}

/// Without a clock, no pack is charged for time.
fn is_game_beside_mods(game: &GameParts, pack: PackIndex) -> bool {
    game.program.has_mods() && game.budget.execution.caller(pack) == GAME && game.setup.watchdog().has_clock()
}

fn one(game: &GameParts, id: Option<EntityId>) -> Result<Option<Table>> {
    id.map(|id| game.entities.tables.get(game.state.scenes.current_index(), id)).transpose()
}
