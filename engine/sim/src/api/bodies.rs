//! The functions of `world` that redefine one entity, or ask about its body and its sprite.

use coinop_world::{Animated, Overriding};
use mlua::{Error, MultiValue, Table, Value};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
    maps::tile_at,
};
use crate::{
    Result, budget::Phase, game::GameParts, pack_index::PackIndex, program::GivenFields, state::EntityHandle,
};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("world.set", Writes, |game, arguments| {
        let entity = game.state.scenes.entity(&arguments.next("entity").entity()?);
        let fields = arguments.next("fields");
        let Some(entity) = entity else { return Ok(()) };
        let given = checked(game, arguments.pack, game.entities.overrides.kind_of(entity)?, &fields)?;
        game.entities.spawning.set(arguments.pack, entity, &given)
    })?;
    api.add("world.reset", Writes, |game, arguments| {
        let entity = game.state.scenes.entity(&arguments.next("entity").entity()?);
        let path = arguments.next("field").maybe(Given::string)?;
        entity.map_or(Ok(()), |entity| game.entities.spawning.reset(arguments.pack, entity, path.as_deref()))
    })?;
    api.add("world.get", Reads, |game, arguments| {
        let table = arguments.next("entity").entity()?;
        game.entities.overrides.get(arguments.pack, &table, &arguments.next("field").string()?)
    })?;
    api.add("world.fits", Reads, |game, arguments| {
        let entity = up_to_date(game, &arguments.next("entity").entity()?);
        let point = arguments.point(["x", "y"])?;
        let fields = arguments.next("fields");
        let Some(entity) = entity else { return Ok(false) };
        let given = fields.maybe(|fields| {
            checked(game, arguments.pack, game.entities.overrides.kind_of(entity)?, fields)
        })?;
        let trial = given.as_ref().map(|given| Overriding::Set { fields: &given.engine, pack: "" });
        let scene = game.state.scenes.get(entity.scene);
        scene.world().fits(game.program.catalog(), entity.id, point, trial).map_err(Error::runtime)
    })?;
    api.add("world.floor", Reads, |game, arguments| {
        let entity = game.state.scenes.entity(&arguments.next("entity").entity()?);
        let floor = entity.and_then(|entity| {
            Some((entity.scene, game.state.scenes.get(entity.scene).world().floor(entity.id)?))
        });
        let Some((scene, floor)) = floor else { return Ok((None, None, Value::Nil)) };
        let tile = floor
            .spot
            .map_or(Ok(Value::Nil), |spot| tile_at(game, EntityHandle { scene, id: floor.entity }, spot))?;
        Ok((Some(game.entities.tables.get(scene, floor.entity)?), Some(floor.slope), tile))
    })?;
    api.add("world.frame", Reads, |game, arguments| {
        let found = animated(game, arguments, |animated, _| Ok((animated.frame(), animated.progress())))?;
        let progress = found.and_then(|(_, progress)| progress);
        Ok((
            found.map(|(frame, _)| frame),
            progress.map(|(place, _)| place),
            progress.is_some_and(|(_, done)| done),
        ))
    })?;
    api.add("world.slice", Reads, |game, arguments| {
        let found = animated(game, arguments, |animated, arguments| {
            animated.slice(&arguments.next("name").string()?).map_err(Error::runtime)
        })?;
        let nothing = || MultiValue::from_iter([Value::Nil]);
        Ok(found.flatten().map_or_else(nothing, |sides| sides.map(Value::Number).into_iter().collect()))
    })?;
    api.add("world.in_slice", Reads, |game, arguments| {
        let entity = up_to_date(game, &arguments.next("entity").entity()?);
        let name = arguments.next("name").string()?;
        let tag = arguments.next("tag").maybe(Given::string)?;
        let Some(EntityHandle { scene, id }) = entity else { return Ok(Vec::new()) };
        let filter = game.program.filter(arguments.pack, tag.as_deref());
        let found =
            game.state.scenes.get(scene).world().query(game.program.catalog(), filter).in_slice(id, &name);
        found
            .map_err(Error::runtime)?
            .into_iter()
            .map(|other| game.entities.tables.get(scene, other))
            .collect()
    })
}

/// A table of fields for an entity of a kind.
pub(super) fn checked(game: &GameParts, pack: PackIndex, kind: &str, fields: &Given) -> Result<GivenFields> {
    fields.table()?;
    game.entities.overrides.check(pack, kind, &fields.json(game)?)
}

/// Gives the world what scripts have written to one entity. Nothing once it has been removed.
pub(super) fn up_to_date(game: &GameParts, table: &Table) -> Option<EntityHandle> {
    let entity = game.state.scenes.entity(table)?;
    if game.budget.execution.phase() == Phase::Rules {
        game.state.scenes.get_mut(entity.scene).pull_entity(entity.id, table);
    }
    Some(entity)
}

/// Asks about the sprite of the next argument. Nothing once that has been removed.
fn animated<T>(
    game: &GameParts,
    arguments: &mut Arguments,
    ask: impl FnOnce(&Animated, &mut Arguments) -> Result<T>,
) -> Result<Option<T>> {
    let Some(EntityHandle { scene, id }) = up_to_date(game, &arguments.next("entity").entity()?) else {
        return Ok(None);
    };
    let scene = game.state.scenes.get(scene);
    let animated = scene.world().animated(game.program.catalog(), id);
    ask(&animated.map_err(Error::runtime)?, arguments).map(Some)
}
