//! The engine's own Lua, from `prelude/`, loaded into a new VM.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, sync::LazyLock};

use mlua::{
    Error, FromLuaMulti, Function, IntoLuaMulti, Lua, StdLib, Table, Value,
    chunk::{ChunkMode, Compiler},
    state::{GcIncParams, GcMode},
};

use super::{Warden, memory::ALLOCATOR_BYTES, raw, source::LOOP_GUARD, warden::split_place};
use crate::Result;

const GC_GOAL_PERCENT: i32 = 300;

/// The bytecode of one of those files, which is compiled once.
macro_rules! prelude {
    ($name:literal) => {{
        static BYTECODE: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let source = include_str!(concat!("prelude/", $name, ".lua"));
            Compiler::new().set_optimization_level(2).compile(source).expect("the engine's own Lua is sound")
        });
        &BYTECODE
    }};
}

pub(crate) struct Kit {
    /// The globals that all packs share.
    pub(super) library: Table,
    pub(super) xpcall: Function,
    pub(super) on_error: Function,
    pub(super) strict: Table,
    pub(crate) tostring: Function,
    pub(crate) forget_orders: Function,
    pub(crate) copy: Function,
    pub(crate) view: Function,
    pub(super) definitions: Function,
    /// The set of tables that `copy` leaves alone.
    pub(crate) constants: Table,
    /// Filled with what `prelude/entities.lua` needs from Rust.
    pub(crate) native: Table,
    pub(crate) clone: Function,
    pub(crate) tick_behaviours: Function,
    pub(crate) pairs_of: Function,
    pub(crate) entity_metatable: Function,
    pub(crate) widget_maker: Function,
    pub(crate) widget_metatable: Table,
    pub(crate) inspect_widgets: Function,
    /// Those of these chunks that have no native code yet.
    pub(super) interpreted: RefCell<VecDeque<Function>>,
}

impl Kit {
    pub(crate) fn new_vm() -> Result<Lua> {
        let libraries =
            StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::BIT | StdLib::MATH | StdLib::BUFFER;
        // A panic in a binding is the engine's bug, and must not pass for a script's error.
        let lua = Lua::new_with(libraries, mlua::LuaOptions::new().catch_rust_panics(false))?;
        lua.enable_jit(false);
        lua.set_memory_limit(ALLOCATOR_BYTES)?;
        lua.globals().set_safeenv(true);
        // Marking a large world is the dearest part of a collection, so memory is traded for fewer of them.
        lua.gc_set_mode(GcMode::Incremental(GcIncParams::default().goal(GC_GOAL_PERCENT)));
        Ok(lua)
    }

    pub(crate) fn load(lua: &Lua, warden: &Rc<Warden>) -> Result<Self> {
        let (constants, views, native) = (lua.create_table()?, lua.create_table()?, lua.create_table()?);
        let mut interpreted = VecDeque::new();
        let ordered_keys = lua.create_function(|lua, (table, extra, first_only): (Table, Value, bool)| {
            raw::ordered_keys(lua, &table, extra, first_only)
        })?;
        let freeze = lua.create_function(|_, table: Table| {
            table.set_readonly(true);
            Ok(table)
        })?;
        let order: Table = run(lua, &mut interpreted, prelude!("order"), (ordered_keys, &views))?;
        let sharing: Table =
            run(lua, &mut interpreted, prelude!("sharing"), (raw::ENTITY_KEY, &constants, views, &freeze))?;
        let entities: Table = run(lua, &mut interpreted, prelude!("entities"), &native)?;
        let (widget_maker, widget_metatable, inspect_widgets) =
            run(lua, &mut interpreted, prelude!("widgets"), freeze)?;
        let (library, strict): (Table, Table) =
            run(lua, &mut interpreted, prelude!("library"), caught(lua, warden)?)?;

        raw::replace_library_functions(lua, &library)?;
        raw::portable_math(lua, &library.get("math")?)?;
        for (global, name) in [("pairs", "pairs"), ("next", "next"), (LOOP_GUARD, "guard")] {
            library.raw_set(global, order.get::<Function>(name)?)?;
        }
        let strings = lua.create_table_from([("__index", library.get::<Table>("string")?)])?;
        strings.set_readonly(true);
        lua.set_type_metatable::<mlua::LuaString>(Some(strings));
        for name in ["string", "table", "bit32", "utf8"] {
            library.get::<Table>(name)?.set_readonly(true);
        }

        let warden = warden.clone();
        let on_error = lua.create_function(move |lua, error: Value| {
            if !warden.has_fault() {
                warden.in_hand.replace(raw::in_hand(lua));
            }
            warden.record(&raw::frames(lua), &describe(&error));
            Ok(())
        })?;
        Ok(Self {
            xpcall: lua.globals().get("xpcall")?,
            on_error,
            strict,
            tostring: library.get("tostring")?,
            library,
            forget_orders: order.get("forget")?,
            copy: sharing.get("copy")?,
            view: sharing.get("view")?,
            definitions: sharing.get("definitions")?,
            interpreted: interpreted.into(),
            constants,
            native,
            clone: entities.get("clone")?,
            tick_behaviours: entities.get("tick")?,
            pairs_of: entities.get("pairs")?,
            entity_metatable: entities.get("metatable")?,
            widget_maker,
            widget_metatable,
            inspect_widgets,
        })
    }
}

fn run<R: FromLuaMulti>(
    lua: &Lua,
    interpreted: &mut VecDeque<Function>,
    bytecode: &[u8],
    arguments: impl IntoLuaMulti,
) -> Result<R> {
    let chunk = lua.load(bytecode).set_mode(ChunkMode::Binary).set_name("=engine.lua").into_function()?;
    interpreted.push_back(chunk.clone());
    chunk.call(arguments)
}

/// What `pcall` hands back for an error. A fault, a spent budget or a lack of memory is thrown on instead.
fn caught(lua: &Lua, warden: &Rc<Warden>) -> Result<Function> {
    let warden = warden.clone();
    lua.create_function(move |lua, error: Value| {
        let text = describe(&error);
        if text == OUT_OF_MEMORY {
            warden.record(&raw::frames(lua), &text);
        }
        match error {
            _ if warden.has_fault() => Err(Error::runtime(text)),
            Value::Error(_) => lua.create_string(text).map(Value::String),
            _ => Ok(error),
        }
    })
}

const OUT_OF_MEMORY: &str = "not enough memory";

pub(super) fn describe(error: &Value) -> String {
    match error {
        Value::String(text) => text.to_string_lossy(),
        Value::Error(error) => message(error),
        Value::Integer(_) | Value::Number(_) | Value::Boolean(_) => error.to_string().unwrap_or_default(),
        other => format!("`error` was called with a {} in place of a message", other.type_name()),
    }
}

/// An error's own words, without mlua's wrapping and traceback.
pub(crate) fn message(error: &Error) -> String {
    match error {
        Error::CallbackError { cause, .. } => message(cause),
        Error::MemoryError(_) => OUT_OF_MEMORY.into(),
        Error::RuntimeError(text) => {
            let text = text.split("\nstack traceback:").next().unwrap_or(text);
            match split_place(text) {
                (Some(frame), rest) if !frame.chunk.contains(':') => rest.to_owned(),
                _ => text.to_owned(),
            }
        }
        other => other.to_string(),
    }
}
