//! The functions that scripts call, as `api/*.lua` describes them. Each reads its arguments, and calls a part
//! of the game.

mod arguments;
mod basics;
mod bodies;
mod draw;
mod effects;
mod environment;
mod floating;
mod hooks;
mod input;
pub(crate) mod language;
mod maps;
mod noise;
mod queries;
pub(crate) mod requests;
mod rich_text;
mod scene;
mod sequence;
pub(crate) mod server;
mod shading;
mod sound;
mod style;
pub(crate) mod system;
mod time;
mod tweens;
mod watching;
mod world;

use std::rc::Rc;

use coinop_packs::nearest;
use mlua::{Error, Function, IntoLuaMulti, Lua, MultiValue, Table, Value};

use crate::{
    Result, budget::Phase, game::GameParts, lua::message, pack_index::PackIndex, program::did_you_mean,
};
use arguments::Arguments;
pub(crate) use environment::globals_of;

/// When a function may be called.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Always,
    /// It reads the game's state, which does not exist while modules load.
    Reads,
    Writes,
    Paints,
}

/// The functions whose effect lasts, and is undone if the mod that called them goes.
const SETTERS: [&str; 7] = [
    "input.bind",
    "camera.set",
    "sound.set_latency",
    "sound.set_volumes",
    "fx.set_shaking",
    "system.set_fullscreen",
    "system.set_cursor",
];

/// Adds the whole API to one pack's globals.
fn install(game: &Rc<GameParts>, pack: PackIndex, globals: &Table) -> Result<()> {
    let api = Api { game, pack, globals };
    let parts = [
        basics::install,
        hooks::install,
        scene::install,
        world::install,
        bodies::install,
        maps::install,
        queries::install,
        time::install,
        tweens::install,
        sequence::install,
        noise::install,
        draw::install,
        effects::install,
        floating::install,
        shading::install,
        sound::install,
        input::install,
        system::install,
        language::install,
        requests::install,
        server::install,
    ];
    parts.iter().try_for_each(|install| install(&api))
}

struct Api<'a> {
    game: &'a Rc<GameParts>,
    pack: PackIndex,
    globals: &'a Table,
}

impl Api<'_> {
    /// `name` is `global` or `library.function`.
    fn add<R: IntoLuaMulti + 'static>(
        &self,
        name: &'static str,
        access: Access,
        body: fn(&Rc<GameParts>, &mut Arguments) -> Result<R>,
    ) -> Result<()> {
        let is_setter = SETTERS.contains(&name);
        let body = move |game: &Rc<GameParts>, arguments: &mut Arguments| {
            let result = if is_setter {
                game.state.settings.tracking_changes(arguments.pack, || body(game, arguments))
            } else {
                body(game, arguments)
            };
            result?.into_lua_multi(&game.sandbox.vm.lua())
        };
        self.set(name, function(self.game, self.pack, name, access, Box::new(body))?)
    }

    fn set(&self, name: &str, function: Function) -> Result<()> {
        let Some((library, name)) = name.split_once('.') else { return self.globals.raw_set(name, function) };
        if !self.globals.contains_key(library)? {
            self.globals.raw_set(library, strict_library(&self.game.sandbox.vm.lua(), library)?)?;
        }
        self.globals.raw_get::<Table>(library)?.raw_set(name, function)
    }
}

/// A table in which a missing name is an error that offers the nearest. `rawget` tests for one.
fn strict_library(lua: &Lua, library: &str) -> Result<Table> {
    let table = lua.create_table()?;
    let library = library.to_owned();
    let missing = lua.create_function(move |_, (table, name): (Table, String)| -> Result<()> {
        let mut names: Vec<String> = table.pairs::<String, Value>().flatten().map(|(name, _)| name).collect();
        names.sort();
        Err(Error::runtime(format!(
            "`{library}` has no `{name}`{}",
            offer(&name, names.iter().map(String::as_str))
        )))
    })?;
    let metatable = [("__index", Value::Function(missing)), ("__metatable", Value::Boolean(false))];
    table.set_metatable(Some(lua.create_table_from(metatable)?))?;
    Ok(table)
}

/// The end of a message: the nearest of some names, or else all of them.
fn offer<'a>(written: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    match nearest(written, names.clone()) {
        Some(name) => did_you_mean(Some(name)),
        None => format!("; it has `{}`", names.collect::<Vec<_>>().join("`, `")),
    }
}

type BindingBody = Box<dyn Fn(&Rc<GameParts>, &mut Arguments) -> Result<MultiValue>>;

fn function(
    game: &Rc<GameParts>,
    pack: PackIndex,
    name: &'static str,
    access: Access,
    body: BindingBody,
) -> Result<Function> {
    let game = game.clone();
    game.sandbox.vm.lua().create_function(move |_, values: MultiValue| {
        let first = values.front().and_then(Value::as_table).filter(|table| table.is_readonly()).cloned();
        let refusal = match (access, game.budget.execution.phase()) {
            (Access::Always, _) | (Access::Paints, Phase::Painting) | (Access::Writes, Phase::Rules) => None,
            (Access::Paints, _) => Some("this can only be called inside `draw`"),
            (_, Phase::Loading) => Some("this cannot be called while a module loads; call it from a handler"),
            (Access::Reads, _) => None,
            (Access::Writes, _) => Some("this cannot be called inside `draw` or `screen`, which only read"),
        };
        let outcome = match refusal {
            Some(refusal) => Err(Error::runtime(refusal)),
            None => body(&game, &mut Arguments::new(pack, values)),
        };
        outcome.map_err(|error| match error {
            Error::MemoryError(_) => error,
            _ if first.is_some_and(|first| is_library_of(&first, name)) => {
                Error::runtime(format!("write `{name}`, with a dot and not a colon"))
            }
            _ => Error::runtime(format!("{name}: {}", message(&error))),
        })
    })
}

/// A call with a colon passes the library, which is read-only, as its first argument.
fn is_library_of(table: &Table, function: &str) -> bool {
    let name = function.split_once('.').map(|(_, name)| name);
    name.is_some_and(|name| table.raw_get::<Function>(name).is_ok())
}
