//! `scene` and `run`.

use coinop_world::{TIME_SLACK, limits::MAX_NUMBER};
use mlua::{Error, Value};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
};
use crate::{
    Result,
    budget::Phase,
    flow::{SceneChange, SceneOpening},
    game::GameParts,
    pack_index::PackIndex,
};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("scene.push", Writes, |game, arguments| {
        game.flow.changes.ask(arguments.pack, SceneChange::Push(opening(game, arguments)?))
    })?;
    api.add("scene.switch", Writes, |game, arguments| {
        game.flow.changes.ask(arguments.pack, SceneChange::Switch(opening(game, arguments)?))
    })?;
    api.add("scene.reset", Writes, |game, arguments| {
        game.flow.changes.ask(arguments.pack, SceneChange::Reset(opening(game, arguments)?))
    })?;
    api.add("scene.pop", Writes, |game, arguments| {
        game.flow.changes.ask(arguments.pack, SceneChange::Pop(arguments.next("result").json(game)?))
    })?;
    api.add("scene.data", Reads, |game, arguments| {
        let data = Value::Table(game.state.scenes.current().data().clone());
        let handlers = game.state.scenes.handlers(game.state.scenes.current_index());
        let is_foreign = handlers.is_some_and(|handlers| handlers.pack != arguments.pack);
        if is_foreign && arguments.pack.is_mod() {
            game.sandbox.vm.prelude().copy_for(&data, true, game.scripts.classes.chooser(arguments.pack)?)
        } else {
            Ok(data)
        }
    })?;
    api.add("scene.time", Reads, |game, _| Ok(game.state.scenes.time(game.state.scenes.current_index())))?;
    api.add("scene.speed", Reads, |game, _| Ok(game.state.scenes.current().clock().speed()))?;
    api.add("scene.set_speed", Writes, |game, arguments| {
        let given = arguments.next("speed");
        let limit = game.state.scenes.max_speed();
        let speed = given.number()?;
        if !(0.0..=limit).contains(&speed) {
            return Err(given.wrong(&format!("from 0 to {limit}")));
        }
        // Adding zero takes the sign off -0.
        game.state.scenes.current_mut().clock_mut().set_speed(calling_mod(game, arguments), speed + 0.0);
        Ok(())
    })?;
    api.add("scene.freeze", Writes, |game, arguments| {
        let seconds = arguments.next("seconds").finite()?.min(MAX_NUMBER);
        let ticks = ((seconds - TIME_SLACK) * f64::from(game.program.tick_rate())).ceil() as u64;
        game.state.scenes.current_mut().clock_mut().freeze(calling_mod(game, arguments), ticks);
        Ok(())
    })?;
    api.add("scene.name", Reads, |game, _| Ok(game.state.scenes.current().name().map(str::to_owned)))?;

    api.add("run.start", Writes, |game, arguments| {
        let (name, _) = scene_named(game, arguments)?;
        let opening = SceneOpening { name, data: game.sandbox.vm.new_table()?, opener: None };
        let options = arguments.next("options");
        options.maybe(Given::table)?;
        let seed = arguments.next("seed").maybe(Given::integer)?.map(i64::unsigned_abs);
        game.flow
            .changes
            .ask(arguments.pack, SceneChange::Start { opening, options: options.json(game)?, seed })
    })?;
    api.add("run.finish", Writes, |game, arguments| {
        let result = arguments.next("result").json(game)?;
        game.flow
            .changes
            .ask(arguments.pack, SceneChange::Finish { result, from_inside: game.state.runs.is_on_top() })
    })?;
    api.add("run.resume", Writes, |game, arguments| {
        game.flow.changes.ask(arguments.pack, SceneChange::Resume)
    })?;
    api.add("run.active", Reads, |game, _| Ok(game.state.runs.scene().is_some()))?;
    api.add("run.replaying", Reads, |game, _| Ok(game.state.runs.is_replaying()))?;
    api.add("run.seed", Reads, |game, _| Ok(game.state.runs.seed().map(|seed| seed as f64)))?;
    api.add("run.options", Reads, |game, _| {
        // Rules could keep a copy, and a snapshot would tell one that is shared from two that are equal.
        if game.budget.execution.phase() == Phase::Painting {
            return game.state.runs.options_for_drawing();
        }
        game.sandbox.vm.prelude().frozen_copy(&game.state.runs.options()?)
    })
}

/// The id of the mod that answers for a call, if one does.
fn calling_mod<'a>(game: &'a GameParts, arguments: &Arguments) -> Option<&'a str> {
    let caller = game.budget.execution.caller(arguments.pack);
    caller.is_mod().then(|| game.program.id(caller))
}

/// A scene's full name, and its pack.
fn scene_named(game: &GameParts, arguments: &mut Arguments) -> Result<(String, PackIndex)> {
    let written = arguments.next("name").string()?.replace('/', ".");
    let name = game.program.full_id(arguments.pack, &written);
    let Some(handlers) = game.sandbox.registry.scene(&name) else {
        let names = game.sandbox.registry.scene_names();
        let hint = game.program.suggest(arguments.pack, &written, names.iter().map(String::as_str));
        return Err(Error::runtime(format!("there is no scene `{name}` in scripts/scenes/{hint}")));
    };
    Ok((name, handlers.pack))
}

fn opening(game: &GameParts, arguments: &mut Arguments) -> Result<SceneOpening> {
    let (name, owner) = scene_named(game, arguments)?;
    let data = match arguments.next("data").maybe(Given::table)? {
        Some(data) if data.is_readonly() => game.sandbox.vm.prelude().shallow_copy(&data)?,
        Some(data) if owner != arguments.pack => {
            game.sandbox.vm.prelude().copy_for(data, false, game.scripts.classes.chooser(owner)?)?
        }
        Some(data) => data,
        None => game.sandbox.vm.new_table()?,
    };
    Ok(SceneOpening { name, data, opener: calling_mod(game, arguments).map(str::to_owned) })
}
