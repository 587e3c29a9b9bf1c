//! The functions of `world` that concern one entity, and `camera`.

use coinop_world::{Camera, DefId, EntityId, Stock};
use mlua::{Error, Table};

use super::{Access::*, Api, Arguments, arguments::Given};
use crate::{
    Result,
    entities::Handle,
    game::{Game, Stage},
    lua::Phase,
};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("world.spawn", Writes, |game, arguments| {
        let def = entity_def(game, arguments.pack, &arguments.next("def").string()?)?;
        game.spawn(arguments.pack, def, arguments.next("fields").maybe(Given::table)?)
    })?;
    api.add("world.remove", Writes, |game, arguments| {
        game.handle(&arguments.next("entity").entity()?).map_or(Ok(()), |handle| game.remove(handle))
    })?;
    api.add("world.has_tag", Reads, |game, arguments| {
        let (entity, tag) = (arguments.next("entity").entity()?, arguments.next("tag").string()?);
        let has = with_entity(game, &entity, |stage, id| {
            Ok(stage.scene.world.has_tag(&game.program.catalog, id, &tag))
        })?;
        Ok(has == Some(true) || entity.get::<String>("def")? == game.program.def_id(arguments.pack, &tag))
    })?;
    api.add("world.set_tag", Writes, |game, arguments| {
        let (entity, tag) = (arguments.next("entity").entity()?, arguments.next("tag").string()?);
        let on = arguments.next("on").boolean()?;
        let Some(Handle { stage, id }) = game.handle(&entity) else { return Ok(()) };
        game.stage(stage).bridge.forget_lists();
        game.add_to_world(stage, arguments.pack, Stock::ChangedTags, |world| world.set_tag(id, &tag, on))
    })?;
    api.add("world.position", Reads, |game, arguments| {
        let entity = arguments.next("entity").entity()?;
        let position = with_entity(game, &entity, |stage, id| {
            if game.phase.get() == Phase::Rules {
                stage.pull_one(id, &entity);
            }
            Ok(stage.scene.world.position(&game.program.catalog, id))
        })?;
        position.flatten().map_or_else(|| Ok((entity.get("x")?, entity.get("y")?)), |[x, y]| Ok((x, y)))
    })?;
    api.add("world.teleport", Writes, |game, arguments| {
        let (entity, position) = (arguments.next("entity").entity()?, arguments.point(["x", "y"])?);
        let moved = with_entity(game, &entity, |stage, id| {
            stage.pull_one(id, &entity);
            stage.scene.world.teleport(id, position);
            stage.push_one(id, &entity)
        });
        moved.map(drop)
    })?;
    install_tiles(api)?;
    install_camera(api)
}

/// Runs `work` unless the entity has been removed.
fn with_entity<T>(
    game: &Game,
    entity: &Table,
    work: impl FnOnce(&mut Stage, EntityId) -> Result<T>,
) -> Result<Option<T>> {
    game.handle(entity).map(|handle| work(&mut game.stage(handle.stage), handle.id)).transpose()
}

fn entity_def(game: &Game, pack: usize, written: &str) -> Result<DefId> {
    let catalog = &game.program.catalog;
    let name = match written.split_once('/') {
        Some((kind, id)) => format!("{kind}/{}", game.program.def_id(pack, id)),
        None => game.program.def_id(pack, written),
    };
    catalog.def(&name).ok_or_else(|| {
        let hint = game.program.suggest(pack, written, catalog.defs().map(|def| catalog.def_name(def)));
        Error::runtime(format!("no entity is defined as `{name}`{hint}"))
    })
}

fn install_tiles(api: &Api) -> Result<()> {
    api.add("world.tile", Reads, |game, arguments| {
        let (map, point) = (arguments.next("map").entity()?, arguments.point(["x", "y"])?);
        let tile = with_entity(game, &map, |stage, id| {
            let (world, catalog) = (&stage.scene.world, &game.program.catalog);
            Ok(world.tile_cell(catalog, id, point).and_then(|cell| world.tile_at(catalog, id, cell)))
        })?;
        Ok(tile.flatten().map(String::from))
    })?;
    api.add("world.set_tile", Writes, |game, arguments| {
        let (map, point) = (arguments.next("map").entity()?, arguments.point(["x", "y"])?);
        let character = arguments.next("character");
        let symbol: char = character.string()?.parse().map_err(|_| character.wrong("one character"))?;
        let Some(Handle { stage, id }) = game.handle(&map) else { return Ok(()) };
        let catalog = &game.program.catalog;
        let Some(cell) = game.stage(stage).scene.world.tile_cell(catalog, id, point) else { return Ok(()) };
        game.add_to_world(stage, arguments.pack, Stock::ChangedTiles, |world| {
            world.set_tile(catalog, id, cell, symbol)
        })
    })
}

fn install_camera(api: &Api) -> Result<()> {
    api.add("camera.set", Writes, |game, arguments| {
        let mut camera = game.current_stage().scene.world.camera();
        arguments.next("view").fields(&[&["x", "y", "zoom", "angle"]], |field| {
            *match field.name {
                "x" => &mut camera.x,
                "y" => &mut camera.y,
                "zoom" => &mut camera.zoom,
                _ => &mut camera.angle,
            } = field.finite()?;
            Ok(())
        })?;
        let before = game.current_stage().scene.world.camera().zoom;
        game.current_stage().scene.world.set_camera(camera);
        let after = game.current_stage().scene.world.camera().zoom;
        game.note_zoom(arguments.pack, before, after);
        Ok(())
    })?;
    api.add("camera.get", Reads, |game, _| {
        let camera = game.current_stage().scene.world.camera();
        game.lua().create_table_from([
            ("x", camera.x),
            ("y", camera.y),
            ("zoom", camera.zoom),
            ("angle", camera.angle),
        ])
    })?;
    api.add("camera.to_world", Reads, |game, arguments| convert(game, arguments, Camera::to_world))?;
    api.add("camera.to_screen", Reads, |game, arguments| convert(game, arguments, Camera::to_screen))
}

fn convert(
    game: &Game,
    arguments: &mut Arguments,
    conversion: fn(Camera, [f64; 2], [f64; 2]) -> [f64; 2],
) -> Result<(f64, f64)> {
    Ok(conversion(
        game.current_stage().scene.world.camera(),
        arguments.point(["x", "y"])?,
        game.program.screen(),
    )
    .into())
}
