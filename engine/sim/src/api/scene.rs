//! `scene` and `run`.

use mlua::{Error, Value};

use super::{Access::*, Api, Arguments, arguments::Given};
use crate::{
    Result,
    data::from_json,
    flow::{Change, Opening, Replaying},
    game::Game,
    program::GAME,
};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("scene.push", Writes, |game, arguments| {
        game.ask_for(arguments.pack, Change::Push(opening(game, arguments)?))
    })?;
    api.add("scene.switch", Writes, |game, arguments| {
        game.ask_for(arguments.pack, Change::Switch(opening(game, arguments)?))
    })?;
    api.add("scene.reset", Writes, |game, arguments| {
        game.ask_for(arguments.pack, Change::Reset(opening(game, arguments)?))
    })?;
    api.add("scene.pop", Writes, |game, arguments| {
        game.ask_for(arguments.pack, Change::Pop(arguments.next("result").json(game)?))
    })?;
    api.add("scene.data", Reads, |game, arguments| {
        let data = game.current_stage().data.clone();
        let is_foreign =
            game.scene_handlers(game.current.get()).is_some_and(|scene| scene.pack != arguments.pack);
        if is_foreign && arguments.pack > GAME { game.kit.copy.call((data, true)) } else { Ok(data) }
    })?;
    api.add("scene.time", Reads, |game, _| Ok(game.scene_time(game.current.get())))?;
    api.add("scene.name", Reads, |game, _| Ok(game.current_stage().scene.name.clone()))?;

    api.add("run.start", Writes, |game, arguments| {
        let (name, _) = scene_named(game, arguments)?;
        let opening = Opening { name, data: game.lua().create_table()?, patron: None };
        let options = arguments.next("options");
        options.maybe(Given::table)?;
        let seed = arguments.next("seed").maybe(Given::integer)?.map(i64::unsigned_abs);
        game.ask_for(arguments.pack, Change::Start { opening, options: options.json(game)?, seed })
    })?;
    api.add("run.finish", Writes, |game, arguments| {
        let from_inside = game.run_stage() == Some(game.top());
        game.ask_for(
            arguments.pack,
            Change::Finish { result: arguments.next("result").json(game)?, from_inside },
        )
    })?;
    api.add("run.resume", Writes, |game, arguments| game.ask_for(arguments.pack, Change::Resume))?;
    api.add("run.active", Reads, |game, _| Ok(game.run_stage().is_some()))?;
    api.add("run.replaying", Reads, |game, _| Ok(game.replaying.get() != Replaying::No))?;
    api.add("run.seed", Reads, |game, _| Ok(game.core.borrow().run.as_ref().map(|run| run.seed as f64)))?;
    api.add("run.options", Reads, |game, _| {
        if let Some(options) = game.run_options.borrow().clone() {
            return game.kit.copy.call((options, true));
        }
        let json = game.core.borrow().run.as_ref().and_then(|run| serde_json::from_str(&run.options).ok());
        let options = from_json(&game.lua(), &json.unwrap_or_default())?;
        game.run_options.replace(Some(options.clone()));
        game.kit.copy.call::<Value>((options, true))
    })
}

/// A scene's full name, and its pack.
fn scene_named(game: &Game, arguments: &mut Arguments) -> Result<(String, usize)> {
    let written = arguments.next("name").string()?.replace('/', ".");
    let name = game.program.full_id(arguments.pack, &written);
    let scenes = &game.modules.borrow().scenes;
    let Some(scene) = scenes.get(&name) else {
        let hint = game.program.suggest(arguments.pack, &written, scenes.keys().map(String::as_str));
        return Err(Error::runtime(format!("there is no scene `{name}` in scripts/scenes/{hint}")));
    };
    Ok((name, scene.pack))
}

fn opening(game: &Game, arguments: &mut Arguments) -> Result<Opening> {
    let (name, owner) = scene_named(game, arguments)?;
    let data = match arguments.next("data").maybe(Given::table)? {
        Some(data) if data.is_readonly() => game.kit.clone.call(data)?,
        Some(data) if owner != arguments.pack => game.kit.copy.call((data, false))?,
        Some(data) => data,
        None => game.lua().create_table()?,
    };
    let patron = [arguments.pack, game.warden.running()].into_iter().find(|pack| *pack > GAME);
    Ok(Opening { name, data, patron: patron.map(|pack| game.program.id(pack).to_owned()) })
}
