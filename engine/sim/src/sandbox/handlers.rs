//! What the engine reads from a `main.lua`, a scene or a behaviour.

use coinop_packs::Version;
use mlua::{Function, Table, Value};
use rustc_hash::FxHashMap;

use crate::{Program, Result, pack_index::PackIndex, program::LookupError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HandlerName {
    Start,
    Reloaded,
    Input,
    Tick,
    Draw,
    Screen,
    Notice,
    Enter,
    Cover,
    Resume,
    Leave,
    Spawn,
    Collide,
    Remove,
    Crushed,
    AnimationFrame,
    AnimationEnd,
}

/// In the order of [`HandlerName`].
const NAMES: [&str; 17] = [
    "start",
    "reloaded",
    "input",
    "tick",
    "draw",
    "screen",
    "notice",
    "enter",
    "cover",
    "resume",
    "leave",
    "spawn",
    "collide",
    "remove",
    "crushed",
    "animation_frame",
    "animation_end",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transition {
    Fade,
    Pop,
    None,
}

pub(crate) struct Handlers {
    pub(crate) pack: PackIndex,
    /// Relative to the pack.
    pub(crate) file: String,
    functions: [Option<Function>; NAMES.len()],
    /// By the event's full id.
    pub(crate) on: FxHashMap<String, Function>,
    /// By the hook's full id. Only a `main.lua` has them.
    pub(crate) hooks: FxHashMap<String, Function>,
    /// Oldest first.
    pub(crate) migrations: Vec<(Version, Function)>,
    pub(crate) overlay: bool,
    pub(crate) focus: Option<bool>,
    pub(crate) transition: Transition,
}

/// What is wrong with a module's table, and a word on the line to show.
pub(crate) struct HandlerMistake {
    pub(crate) near: String,
    pub(crate) message: String,
}

impl Handlers {
    pub(crate) fn read(
        program: &Program,
        pack: PackIndex,
        file: &str,
        module: &Table,
    ) -> Result<Self, HandlerMistake> {
        let field = |name: &str| module.raw_get(name).unwrap_or(Value::Nil);
        let overlay = field("overlay") == Value::Boolean(true);
        let transition = match field("transition").as_string().map(|name| name.to_string_lossy()).as_deref() {
            None if overlay => Transition::Pop,
            None | Some("fade") => Transition::Fade,
            Some("pop") => Transition::Pop,
            Some("none") => Transition::None,
            Some(other) => {
                let message = format!("`{other}` is no transition; write `fade`, `pop` or `none`");
                return Err(HandlerMistake { near: other.into(), message });
            }
        };
        let listeners_in = |name: &str, kind: &str| match field(name) {
            Value::Table(table) => listeners(program, pack, kind, &table),
            _ => Ok(FxHashMap::default()),
        };
        let is_main = file == "scripts/main.lua";
        Ok(Self {
            pack,
            file: file.to_owned(),
            functions: NAMES.map(|name| field(name).as_function().cloned()),
            on: listeners_in("on", "events")?,
            hooks: if is_main { listeners_in("hooks", "hooks")? } else { FxHashMap::default() },
            migrations: field("migrations")
                .as_table()
                .map_or(Ok(Vec::new()), |steps| migrations(program, pack, steps))?,
            overlay,
            focus: field("focus").as_boolean(),
            transition,
        })
    }

    /// Those of the handlers that it has.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        NAMES
            .into_iter()
            .zip(&self.functions)
            .filter(|(_, function)| function.is_some())
            .map(|(name, _)| name)
    }

    pub(crate) fn get(&self, handler_name: HandlerName) -> Option<&Function> {
        self.functions[handler_name as usize].as_ref()
    }
}

/// The functions in a table, in the order of their names.
fn by_name(table: &Table) -> Result<Vec<(String, Function)>, HandlerMistake> {
    let name = |key: Value| key.as_string().map(|name| name.to_string_lossy()).unwrap_or_default();
    let mut entries: Vec<_> =
        table.pairs::<Value, Value>().flatten().map(|(key, value)| (name(key), value)).collect();
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    let function = |(name, value)| match value {
        Value::Function(function) => Ok((name, function)),
        _ => {
            Err(HandlerMistake { message: format!("the handler of `{name}` must be a function"), near: name })
        }
    };
    entries.into_iter().map(function).collect()
}

fn migrations(
    program: &Program,
    pack: PackIndex,
    steps: &Table,
) -> Result<Vec<(Version, Function)>, HandlerMistake> {
    let present = &program.pack(pack).manifest().version;
    let step = |(name, step): (String, Function)| {
        let message = match Version::parse(&name) {
            Ok(version) if version <= *present => return Ok((version, step)),
            Ok(_) => {
                format!("there is a migration to {name}, but pack.yaml has `version: {present}`; raise it")
            }
            Err(_) => {
                "name each migration by the version that needs it, as in `[\"1.2.0\"] = function`".into()
            }
        };
        Err(HandlerMistake { near: if name.is_empty() { "migrations".into() } else { name }, message })
    };
    let mut steps = by_name(steps)?.into_iter().map(step).collect::<Result<Vec<_>, _>>()?;
    steps.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(steps)
}

fn listeners(
    program: &Program,
    pack: PackIndex,
    kind: &str,
    handlers: &Table,
) -> Result<FxHashMap<String, Function>, HandlerMistake> {
    let mut listeners = FxHashMap::default();
    for (name, handler) in by_name(handlers)? {
        let mistake = |error: LookupError| HandlerMistake { near: name.clone(), message: error.to_string() };
        // A pack may listen to an optional one that is absent.
        let is_absent = name.split_once(':').is_some_and(|(owner, _)| program.is_absent_option(pack, owner));
        if !is_absent {
            listeners.insert(program.resolve(kind, pack, &name).map_err(mistake)?, handler);
        }
    }
    Ok(listeners)
}
