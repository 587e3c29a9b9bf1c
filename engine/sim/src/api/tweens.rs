//! `tween`, and reading what a tween is to change.

use coinop_world::{Easing, Repeat, TweenField, TweenTiming};
use mlua::{Error, Table, Value};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
    is_library_of,
    time::callback,
};
use crate::{
    Result,
    game::GameParts,
    limits::MAX_TWEENED_KEY_BYTES,
    lua::{describe, entity_number},
    sequencing::TweenOrder,
    state::{CameraField, EntityHandle, Slot},
};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("tween.to", Writes, |game, arguments| start(game, arguments))?;
    api.add("tween.cancel", Writes, |game, arguments| {
        let target = target(&arguments.next("target"))?;
        let Some(table) = target.as_ref().filter(|table| entity_number(table).is_some()) else {
            return game
                .sequencing
                .tweening
                .cancel_numbers(game.state.scenes.current_index(), target.as_ref());
        };
        let Some(entity) = game.state.scenes.entity(table) else { return Ok(()) };
        game.state.scenes.get_mut(entity.scene).world_mut().cancel_tweens(entity.id);
        TweenField::ALL.into_iter().try_for_each(|field| forget_finished_tween(game, entity, field))
    })?;
    api.add("tween.ease", Always, |_, arguments| {
        Ok(easing(&arguments.next("ease"))?.apply(arguments.next("t").number()?.clamp(0.0, 1.0)))
    })
}

pub(super) fn easing(given: &Given) -> Result<Easing> {
    Easing::from_name(&given.string()?)
        .ok_or_else(|| given.wrong(&format!("one of {}", Easing::NAMES.join(", "))))
}

/// That of a tween with no options.
pub(super) fn timing(seconds: f64) -> TweenTiming {
    let easing = Easing::from_name("out_quad").unwrap_or(Easing::LINEAR);
    TweenTiming { seconds, easing, delay: 0.0, repeat: Repeat::Once }
}

/// An entity or a table, or None for `camera`.
pub(super) fn target(given: &Given) -> Result<Option<Table>> {
    let table = given.value.as_table().ok_or_else(|| given.wrong("an entity, `camera` or a table"))?;
    if is_library_of(table, "camera.to_world") {
        return Ok(None);
    }
    if table.is_readonly() {
        return Err(Error::runtime(format!(
            "`{}` is read-only, as libraries, definitions and other packs' data are",
            given.name
        )));
    }
    Ok(Some(table.clone()))
}

/// Each of a target's numbers that is to change, in order, and its last value.
pub(super) fn ends(target: Option<&Table>, fields: &Given) -> Result<Vec<(Slot, f64)>> {
    let mut ends = Vec::new();
    match target {
        None => fields.fields(&[&CameraField::NAMED.map(|(name, _)| name)], |field| {
            let named = CameraField::NAMED.into_iter().find(|(name, _)| *name == field.name);
            ends.extend(named.map(|(_, field)| Slot::Camera(field)).zip(Some(field.finite()?)));
            Ok(())
        })?,
        Some(table) if entity_number(table).is_some() => {
            fields.fields(&[&TweenField::ALL.map(TweenField::name)], |field| {
                ends.extend(TweenField::from_name(field.name).map(Slot::Entity).zip(Some(field.finite()?)));
                Ok(())
            })?;
        }
        Some(table) => fields.table()?.for_each(|key: Value, to: Value| {
            ends.push(end_in_table(table, &key, &to)?);
            Ok(())
        })?,
    }
    ends.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(ends)
}

fn end_in_table(table: &Table, key: &Value, to: &Value) -> Result<(Slot, f64)> {
    let slot = match key {
        Value::Integer(index) => Some(Slot::Index(*index)),
        Value::String(name) if name.as_bytes().len() <= MAX_TWEENED_KEY_BYTES => {
            name.to_str().ok().map(|name| Slot::Name(name.to_owned()))
        }
        _ => None,
    };
    let key = describe(key);
    let slot = slot.ok_or_else(|| {
        Error::runtime(format!(
            "a field to tween needs a whole number or a name of at most {MAX_TWEENED_KEY_BYTES} bytes, not {key}"
        ))
    })?;
    let present = slot.read(table)?;
    if finite(&present).is_none() {
        return Err(Error::runtime(format!(
            "the table's field {key} must hold a finite number to start from, not {}",
            describe(&present)
        )));
    }
    let wrong =
        || Error::runtime(format!("the field {key} must end on a finite number, not {}", describe(to)));
    Ok((slot, finite(to).ok_or_else(wrong)?))
}

fn finite(value: &Value) -> Option<f64> {
    match *value {
        Value::Integer(number) => Some(number as f64),
        Value::Number(number) if number.is_finite() => Some(number),
        _ => None,
    }
}

fn start(game: &GameParts, arguments: &mut Arguments) -> Result<()> {
    let target = target(&arguments.next("target"))?;
    let ends = ends(target.as_ref(), &arguments.next("fields"))?;
    let mut timing = timing(arguments.next("seconds").finite()?.max(0.0));
    let mut done = None;
    let pack = arguments.pack;
    arguments.next("options").fields(&[&["ease", "delay", "loop", "done"]], |option| {
        match option.name {
            "ease" => timing.easing = easing(&option)?,
            "delay" => timing.delay = option.finite()?,
            "loop" => timing.repeat = option.choice(&[("restart", Repeat::Loop), ("yoyo", Repeat::Yoyo)])?,
            _ => done = Some(callback(game, pack, &option)?),
        }
        Ok(())
    })?;
    let entity = target.as_ref().and_then(|table| game.state.scenes.entity(table));
    let payload = target.clone().map_or(Value::Nil, Value::Table);
    let began = game.state.scenes.current().world().time();
    let scene = game.state.scenes.current_index();
    let order = TweenOrder { pack: game.budget.execution.caller(pack), scene, target, timing, began };
    for (slot, to) in ends {
        let Some((scene, id)) = game.sequencing.tweening.start(&order, slot.clone(), to)? else { break };
        if let (Some(entity), Slot::Entity(field)) = (entity, slot) {
            forget_finished_tween(game, entity, field)?;
        }
        if let Some(done) = done.take() {
            game.state.scenes.get_mut(scene).set_callback(id, done, payload.clone())?;
        }
    }
    Ok(())
}

/// A tween that ended in this tick can still be stopped, until its `done` has run.
fn forget_finished_tween(game: &GameParts, entity: EntityHandle, field: TweenField) -> Result<()> {
    // Version 1 of the simulation ran `done` regardless, and its replays hold what came of that.
    if game.setup.simulation() < 2 {
        return Ok(());
    }
    let mut scene = game.state.scenes.get_mut(entity.scene);
    let finished = scene.world().finished_tween(entity.id, field);
    finished.map_or(Ok(()), |tween| scene.forget_callback(tween))
}
