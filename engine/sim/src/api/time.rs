//! `timer`, `tween` and random numbers.

use coinop_world::{Easing, EntityId, Refusal, Repeat, Stock, TimerId, Tween, TweenField, World};
use mlua::{Error, IntoLuaMulti, Value};

use super::{Access::*, Api, Arguments, arguments::Given, function, refused};
use crate::{
    Result,
    entities::{Handle, scoped},
    game::{Game, Stage},
    lua::Phase,
    program::GAME,
    random::Stream,
    state::Callback,
};

/// The stream of `math.random`. Those that a pack names start with a dot, so none can be this one.
const MAIN_STREAM: &str = "";

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("timer.after", Writes, |game, arguments| start_timer(game, arguments, World::after))?;
    api.add("timer.every", Writes, |game, arguments| start_timer(game, arguments, World::every))?;
    api.add("timer.cancel", Writes, |game, arguments| {
        let Some((stage, id)) = find_timer(game, arguments)? else { return Ok(()) };
        let mut stage = game.stage(stage);
        stage.scene.world.cancel(id);
        stage.forget_callback(id.0)
    })?;
    api.add("timer.remaining", Reads, |game, arguments| {
        Ok(find_timer(game, arguments)?.and_then(|(stage, id)| game.stage(stage).scene.world.remaining(id)))
    })?;
    api.add("tween.to", Writes, |game, arguments| start_tweens(game, arguments))?;
    api.add("tween.cancel", Writes, |game, arguments| {
        let Some(entity) = game.handle(&arguments.next("entity").entity()?) else { return Ok(()) };
        game.stage(entity.stage).scene.world.cancel_tweens(entity.id);
        TweenField::ALL.into_iter().try_for_each(|field| forget_finished_tween(game, entity, field))
    })?;
    api.add("tween.ease", Always, |_, arguments| {
        Ok(easing(&arguments.next("ease"))?.apply(arguments.next("t").number()?.clamp(0.0, 1.0)))
    })?;

    api.add("math.random", Reads, |game, arguments| random(game, arguments, MAIN_STREAM))?;
    api.add("random.stream", Always, |game, arguments| {
        let name = stream_name(arguments)?;
        let body = move |game: &std::rc::Rc<Game>, arguments: &mut Arguments| {
            random(game, arguments, &name)?.into_lua_multi(&game.lua())
        };
        function(game, arguments.pack, "a random stream", Reads, Box::new(body))
    })?;
    api.add("random.set_seed", Writes, |game, arguments| {
        let (name, seed) = (stream_name(arguments)?, arguments.next("seed").integer()?);
        with_stream(game, arguments.pack, &name, |stream| *stream = Stream::new(seed as u64))
    })
}

fn callback(game: &Game, pack: usize, given: &Given) -> Result<Callback> {
    let handler = game.modules.borrow().name_of(&given.function()?).ok_or_else(|| {
        Error::runtime(format!(
            "`{}` must be a function in a module's table, such as `game.spawn`, so that it can be found again \
             after a reload; a local or unnamed one cannot",
            given.name
        ))
    })?;
    Ok(Callback { handler, pack: game.program.id(pack.max(game.warden.running())).to_owned() })
}

fn keep_callback(stage: &mut Stage, id: TimerId, callback: Callback, payload: Value) -> Result<()> {
    stage.scene.callbacks.insert(id.0, callback);
    stage.payloads.raw_set(id.0 as f64, payload)
}

type StartTimer = fn(&mut World, f64, Option<EntityId>) -> Result<TimerId, Refusal>;

fn start_timer(game: &Game, arguments: &mut Arguments, start: StartTimer) -> Result<f64> {
    let seconds = arguments.next("seconds").finite()?.max(0.0);
    let callback = callback(game, arguments.pack, &arguments.next("handler"))?;
    let payload = arguments.next("data").value;
    let owner = payload
        .as_table()
        .and_then(|table| game.handle(table))
        .filter(|owner| owner.stage == game.current.get());
    let id = game.add_to_world(game.current.get(), arguments.pack, Stock::Timers, |world| {
        start(world, seconds, owner.map(|owner| owner.id))
    })?;
    let mut stage = game.current_stage();
    keep_callback(&mut stage, id, callback, payload)?;
    Ok(scoped(stage.scene.serial, id.0) as f64)
}

fn find_timer(game: &Game, arguments: &mut Arguments) -> Result<Option<(usize, TimerId)>> {
    let number = arguments.next("id").maybe(Given::integer)?;
    Ok(number
        .and_then(|number| Some((game.stage_with((number >> 32) as u32)?, TimerId((number as u32).into())))))
}

fn easing(given: &Given) -> Result<Easing> {
    Easing::from_name(&given.string()?)
        .ok_or_else(|| given.wrong(&format!("one of {}", Easing::NAMES.join(", "))))
}

fn start_tweens(game: &Game, arguments: &mut Arguments) -> Result<()> {
    let entity = arguments.next("entity").entity()?;
    let mut targets = Vec::new();
    arguments.next("fields").fields(&[&TweenField::ALL.map(TweenField::name)], |field| {
        targets.extend(TweenField::from_name(field.name).zip(Some(field.finite()?)));
        Ok(())
    })?;
    targets.sort_by_key(|(field, _)| *field);
    let mut tween = Tween::new(TweenField::X, 0.0, arguments.next("seconds").finite()?.max(0.0));
    tween.easing = Easing::from_name("out_quad").unwrap_or(Easing::LINEAR);
    let mut done = None;
    let pack = arguments.pack;
    arguments.next("options").fields(&[&["ease", "delay", "loop", "done"]], |option| {
        match option.name {
            "ease" => tween.easing = easing(&option)?,
            "delay" => tween.delay = option.finite()?,
            "loop" => tween.repeat = option.choice(&[("restart", Repeat::Loop), ("yoyo", Repeat::Yoyo)])?,
            _ => done = Some(callback(game, pack, &option)?),
        }
        Ok(())
    })?;
    let Some(handle @ Handle { stage, id }) = game.handle(&entity) else { return Ok(()) };
    let caller = game.caller(pack);
    let is_on_anothers = caller > GAME && caller != game.payer_of(stage, id);
    for (field, to) in targets {
        let timer = game.add_to_world(stage, pack, Stock::Tweens, |world| {
            world.tween(id, Tween { field, to, ..tween })
        })?;
        forget_finished_tween(game, handle, field)?;
        let mut stage = game.stage(stage);
        if is_on_anothers {
            stage.scene.tweeners.insert(timer.0, game.program.id(caller).to_owned());
        }
        if let Some(done) = done.take() {
            keep_callback(&mut stage, timer, done, Value::Table(entity.clone()))?;
        }
    }
    Ok(())
}

/// A tween that ended in this tick can still be stopped, until its `done` has run.
fn forget_finished_tween(game: &Game, entity: Handle, field: TweenField) -> Result<()> {
    // Version 1 of the simulation ran `done` regardless, and its replays hold what came of that.
    if game.simulation() < 2 {
        return Ok(());
    }
    let mut stage = game.stage(entity.stage);
    let finished = stage.scene.world.finished_tween(entity.id, field);
    finished.map_or(Ok(()), |tween| stage.forget_callback(tween.0))
}

fn stream_name(arguments: &mut Arguments) -> Result<String> {
    let name = arguments.next("name");
    let text =
        name.string().ok().filter(|text| text.len() <= 200).ok_or_else(|| name.wrong("a short string"))?;
    Ok(format!(".{}", &*text))
}

/// The run has its own streams, menus have theirs, and drawing has one that no state depends on.
fn with_stream<T>(game: &Game, pack: usize, name: &str, work: impl FnOnce(&mut Stream) -> T) -> Result<T> {
    if game.phase.get() != Phase::Rules {
        return Ok(work(&mut game.cosmetic_random.borrow_mut()));
    }
    let in_run = game.run_stage() == Some(game.current.get());
    let core = &mut *game.core.borrow_mut();
    let streams = core.run.as_mut().filter(|_| in_run).map_or(&mut core.streams, |run| &mut run.streams);
    refused(streams.get(game.program.id(pack), name)).map(work)
}

fn random(game: &Game, arguments: &mut Arguments, name: &str) -> Result<f64> {
    let first = arguments.next("low").maybe(Given::integer)?;
    let (low, high) = match (first, arguments.next("high").maybe(Given::integer)?) {
        (None, _) => return with_stream(game, arguments.pack, name, Stream::fraction),
        (Some(high), None) => (1, high),
        (Some(low), Some(high)) => (low, high),
    };
    if low > high {
        return Err(Error::runtime(format!("there is no whole number from {low} to {high}")));
    }
    with_stream(game, arguments.pack, name, |stream| {
        (low + stream.below(high.abs_diff(low) + 1) as i64) as f64
    })
}
