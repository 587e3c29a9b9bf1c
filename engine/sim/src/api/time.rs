//! `timer` and random numbers.

use std::rc::Rc;

use coinop_world::{AddError, EntityId, Resource, TimerId, World};
use mlua::{Error, IntoLuaMulti};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
    function,
};
use crate::{
    Result,
    game::GameParts,
    pack_index::PackIndex,
    random::RandomStream,
    state::{Callback, scoped},
};

/// The stream of `math.random`. Those that a pack names start with a dot, so none can be this one.
const MAIN_STREAM: &str = "";

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("timer.after", Writes, |game, arguments| start_timer(game, arguments, World::after))?;
    api.add("timer.every", Writes, |game, arguments| start_timer(game, arguments, World::every))?;
    api.add("timer.cancel", Writes, |game, arguments| {
        let Some((scene, id)) = find_timer(game, arguments)? else { return Ok(()) };
        game.state.scenes.get_mut(scene).cancel_timer(id)
    })?;
    api.add("timer.remaining", Reads, |game, arguments| {
        Ok(find_timer(game, arguments)?
            .and_then(|(scene, id)| game.state.scenes.get(scene).world().remaining(id)))
    })?;

    api.add("math.random", Reads, |game, arguments| random(game, arguments, MAIN_STREAM))?;
    api.add("random.stream", Always, |game, arguments| {
        let name = stream_name(arguments)?;
        let body = move |game: &Rc<GameParts>, arguments: &mut Arguments| {
            random(game, arguments, &name)?.into_lua_multi(&game.sandbox.vm.lua())
        };
        function(game, arguments.pack, "a random stream", Reads, Box::new(body))
    })?;
    api.add("random.set_seed", Writes, |game, arguments| {
        let name = stream_name(arguments)?;
        let seed = arguments.next("seed").integer()?;
        with_stream(game, arguments.pack, &name, |stream| *stream = RandomStream::new(seed as u64))
    })
}

pub(super) fn callback(game: &GameParts, pack: PackIndex, given: &Given) -> Result<Callback> {
    let handler = game.sandbox.registry.name_of(&given.function()?).ok_or_else(|| {
        Error::runtime(format!(
            "`{}` must be a function in a module's table, such as `game.spawn`, so that it can be found again \
             after a reload; a local or unnamed one cannot",
            given.name
        ))
    })?;
    Ok(Callback { handler, pack: game.program.id(pack.max(game.budget.execution.running())).to_owned() })
}

type StartTimer = fn(&mut World, f64, Option<EntityId>) -> Result<TimerId, AddError>;

fn start_timer(game: &GameParts, arguments: &mut Arguments, start: StartTimer) -> Result<f64> {
    let seconds = arguments.next("seconds").finite()?.max(0.0);
    let callback = callback(game, arguments.pack, &arguments.next("handler"))?;
    let payload = arguments.next("data").value;
    let owner = payload
        .as_table()
        .and_then(|table| game.state.scenes.entity(table))
        .filter(|owner| owner.scene == game.state.scenes.current_index());
    let id = game.entities.capacity.add(
        game.state.scenes.current_index(),
        arguments.pack,
        Resource::Timers,
        |world| start(world, seconds, owner.map(|owner| owner.id)),
    )?;
    let mut scene = game.state.scenes.current_mut();
    scene.set_callback(id, callback, payload)?;
    Ok(scoped(scene.serial(), id.0) as f64)
}

fn find_timer(game: &GameParts, arguments: &mut Arguments) -> Result<Option<(usize, TimerId)>> {
    let Some(number) = arguments.next("id").maybe(Given::integer)? else { return Ok(None) };
    Ok(game.state.scenes.unscoped(number as u64).map(|(scene, id)| (scene, TimerId(id.into()))))
}

fn stream_name(arguments: &mut Arguments) -> Result<String> {
    let name = arguments.next("name");
    let text =
        name.string().ok().filter(|text| text.len() <= 200).ok_or_else(|| name.wrong("a short string"))?;
    Ok(format!(".{}", &*text))
}

fn with_stream<T>(
    game: &GameParts,
    pack: PackIndex,
    name: &str,
    work: impl FnOnce(&mut RandomStream) -> T,
) -> Result<T> {
    game.state.randomness.with_stream(pack, name, work).map_err(Error::runtime)
}

fn random(game: &GameParts, arguments: &mut Arguments, name: &str) -> Result<f64> {
    let first = arguments.next("low").maybe(Given::integer)?;
    let (low, high) = match (first, arguments.next("high").maybe(Given::integer)?) {
        (None, _) => return with_stream(game, arguments.pack, name, RandomStream::fraction),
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
