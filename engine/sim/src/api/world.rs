//! The functions of `world` that concern one entity, and `camera`.

use coinop_world::{Camera, DefId, Resource};
use mlua::{Error, Table};

use super::{
    Access::*,
    Api,
    arguments::Given,
    bodies::{checked, up_to_date},
};
use crate::{Result, game::GameParts, pack_index::PackIndex, state::EntityHandle};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("world.spawn", Writes, |game, arguments| {
        let def = entity_def(game, arguments.pack, &arguments.next("def").string()?)?;
        let fields = arguments.next("fields").maybe(Given::table)?;
        let overrides = arguments.next("overrides");
        let overrides =
            overrides.maybe(|fields| checked(game, arguments.pack, game.program.kind_of(def), fields))?;
        game.entities.spawning.spawn(arguments.pack, def, fields, overrides)
    })?;
    api.add("world.remove", Writes, |game, arguments| {
        let entity = game.state.scenes.entity(&arguments.next("entity").entity()?);
        entity.map_or(Ok(()), |entity| game.entities.lifecycle.remove(entity))
    })?;
    api.add("world.has_tag", Reads, |game, arguments| {
        let table = arguments.next("entity").entity()?;
        let tag = arguments.next("tag").string()?;
        let has = |EntityHandle { scene, id }| {
            game.state.scenes.get(scene).world().has_tag(game.program.catalog(), id, &tag)
        };
        Ok(game.state.scenes.entity(&table).is_some_and(has)
            || table.get::<String>("def")? == game.program.def_id(arguments.pack, &tag))
    })?;
    api.add("world.set_tag", Writes, |game, arguments| {
        let table = arguments.next("entity").entity()?;
        let tag = arguments.next("tag").string()?;
        let on = arguments.next("on").boolean()?;
        let Some(EntityHandle { scene, id }) = game.state.scenes.entity(&table) else { return Ok(()) };
        game.state.scenes.get_mut(scene).mirror_mut().forget_lists();
        game.entities
            .capacity
            .add(scene, arguments.pack, Resource::ChangedTags, |world| world.set_tag(id, &tag, on))
    })?;
    api.add("world.position", Reads, |game, arguments| {
        let table = arguments.next("entity").entity()?;
        match position(game, &table) {
            Some([x, y]) => Ok((x, y)),
            None => Ok((table.get("x")?, table.get("y")?)),
        }
    })?;
    api.add("world.teleport", Writes, |game, arguments| {
        let table = arguments.next("entity").entity()?;
        let to = arguments.point(["x", "y"])?;
        let Some(EntityHandle { scene, id }) = game.state.scenes.entity(&table) else { return Ok(()) };
        game.state.scenes.get_mut(scene).teleport(id, &table, to)
    })?;
    install_camera(api)
}

/// None once the entity has been removed.
fn position(game: &GameParts, table: &Table) -> Option<[f64; 2]> {
    let EntityHandle { scene, id } = up_to_date(game, table)?;
    game.state.scenes.get(scene).world().position(game.program.catalog(), id)
}

fn entity_def(game: &GameParts, pack: PackIndex, written: &str) -> Result<DefId> {
    let catalog = game.program.catalog();
    let name = match written.split_once('/') {
        Some((kind, id)) => format!("{kind}/{}", game.program.def_id(pack, id)),
        None => game.program.def_id(pack, written),
    };
    catalog.def(&name).ok_or_else(|| {
        let hint = game.program.suggest(pack, written, catalog.defs().map(|def| catalog.def_name(def)));
        Error::runtime(format!("no entity is defined as `{name}`{hint}"))
    })
}

fn install_camera(api: &Api) -> Result<()> {
    api.add("camera.set", Writes, |game, arguments| {
        let before = camera(game);
        let mut wanted = before;
        arguments.next("view").fields(&[&["x", "y", "zoom", "angle"]], |field| {
            let value = field.finite()?;
            match field.name {
                "x" => wanted.x = value,
                "y" => wanted.y = value,
                "zoom" => wanted.zoom = value,
                _ => wanted.angle = value,
            }
            Ok(())
        })?;
        game.state.scenes.current_mut().world_mut().set_camera(wanted);
        game.painting.canvas.note_zoom(arguments.pack, before.zoom, camera(game).zoom);
        Ok(())
    })?;
    api.add("camera.get", Reads, |game, _| {
        let camera = camera(game);
        game.sandbox.vm.lua().create_table_from([
            ("x", camera.x),
            ("y", camera.y),
            ("zoom", camera.zoom),
            ("angle", camera.angle),
        ])
    })?;
    api.add("camera.to_world", Reads, |game, arguments| {
        Ok(<(f64, f64)>::from(camera(game).to_world(arguments.point(["x", "y"])?, game.program.screen())))
    })?;
    api.add("camera.to_screen", Reads, |game, arguments| {
        Ok(<(f64, f64)>::from(camera(game).to_screen(arguments.point(["x", "y"])?, game.program.screen())))
    })
}

fn camera(game: &GameParts) -> Camera {
    game.state.scenes.current().world().camera()
}
