//! The engine's own Lua, from `prelude/`, loaded into a new VM.

use std::{cell::RefCell, collections::VecDeque, sync::LazyLock};

use mlua::{
    FromLuaMulti, Function, IntoLuaMulti, Lua, LuaString, MultiValue, StdLib, Table, Value,
    chunk::{ChunkMode, Compiler},
    state::{GcIncParams, GcMode},
};

use super::{raw, source::LOOP_GUARD};
use crate::{Result, pack_index::PackIndex};

/// The allocator refuses to pass this, and collects nothing first. So a single huge request fails at once.
const MAX_ALLOCATED_BYTES: usize = 1 << 30;
const GC_GOAL_PERCENT: i32 = 300;
/// The collector's pace against that of allocation. At half its usual pace, a collection is spread over twice the ticks.
const GC_PACE_PERCENT: i32 = 100;

/// The bytecode of one of those files, which is compiled once.
macro_rules! bytecode {
    ($name:literal) => {{
        static BYTECODE: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let source = include_str!(concat!("prelude/", $name, ".lua"));
            Compiler::new().set_optimization_level(2).compile(source).expect("the engine's own Lua is sound")
        });
        &BYTECODE
    }};
}

pub(crate) struct Prelude {
    /// The globals that all packs share, and the metatable of each pack's.
    library: Table,
    strict: Table,
    xpcall: Function,
    on_error: Function,
    tostring: Function,
    forget_orders: Function,
    copy: Function,
    view: Function,
    definitions: Function,
    constants: Table,
    native_fields: Table,
    shallow_copy: Function,
    behaviour_ticker: Function,
    entity_pairs: Function,
    entity_metatable: Function,
    widget_maker: Function,
    widget_metatable: Table,
    inspect_widgets: Function,
    interpreted: RefCell<VecDeque<Function>>,
}

pub(crate) fn new_vm() -> Result<Lua> {
    let libraries =
        StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::BIT | StdLib::MATH | StdLib::BUFFER;
    // A panic in a binding is the engine's bug, and must not pass for a script's error.
    let lua = Lua::new_with(libraries, mlua::LuaOptions::new().catch_rust_panics(false))?;
    lua.enable_jit(false);
    lua.set_memory_limit(MAX_ALLOCATED_BYTES)?;
    lua.globals().set_safeenv(true);
    // Marking a large world is the costliest part of a collection, so memory is traded for fewer of them.
    lua.gc_set_mode(GcMode::Incremental(
        GcIncParams::default().goal(GC_GOAL_PERCENT).step_multiplier(GC_PACE_PERCENT),
    ));
    Ok(lua)
}

impl Prelude {
    /// `caught` is given each error that a script's `pcall` catches, and `on_error` each that none does.
    pub(crate) fn load(lua: &Lua, caught: Function, on_error: Function) -> Result<Self> {
        let constants = lua.create_table()?;
        let views = lua.create_table()?;
        let native_fields = lua.create_table()?;
        let mut interpreted = VecDeque::new();
        let ordered_keys = lua.create_function(|lua, (table, extra, first_only): (Table, Value, bool)| {
            raw::ordered_keys(lua, &table, extra, first_only)
        })?;
        let freeze = raw::freezer(lua)?;
        let order: Table = run(lua, &mut interpreted, bytecode!("order"), (ordered_keys, &views))?;
        let sharing: Table =
            run(lua, &mut interpreted, bytecode!("sharing"), (raw::ENTITY_KEY, &constants, views, &freeze))?;
        let entities: Table = run(lua, &mut interpreted, bytecode!("entities"), &native_fields)?;
        let (widget_maker, widget_metatable, inspect_widgets) =
            run(lua, &mut interpreted, bytecode!("widgets"), freeze)?;
        let (library, strict): (Table, Table) = run(lua, &mut interpreted, bytecode!("library"), caught)?;
        complete_library(lua, &library, &order)?;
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
            constants,
            native_fields,
            shallow_copy: entities.get("clone")?,
            behaviour_ticker: entities.get("tick")?,
            entity_pairs: entities.get("pairs")?,
            entity_metatable: entities.get("metatable")?,
            widget_maker,
            widget_metatable,
            inspect_widgets,
            interpreted: interpreted.into(),
        })
    }

    /// The standard library, with a `math` of its own.
    pub(crate) fn new_globals(&self) -> Result<Table> {
        let globals = self.shallow_copy(&self.library)?;
        globals.raw_set("math", self.shallow_copy(&globals.raw_get("math")?)?)?;
        Ok(globals)
    }

    /// From now on it is an error to read a global that is missing, or to set any.
    pub(crate) fn seal_globals(&self, globals: &Table) -> Result<()> {
        globals.set_metatable(Some(self.strict.clone()))?;
        globals.set_readonly(true);
        globals.set_safeenv(true);
        Ok(())
    }

    /// Gives whether the function returned, and its first result or its error.
    pub(crate) fn xpcall(&self, function: &Function, arguments: MultiValue) -> Result<(bool, Value)> {
        self.xpcall.call((function, &self.on_error, arguments))
    }

    pub(crate) fn tostring(&self, value: Value) -> Result<LuaString> {
        self.tostring.call(value)
    }

    /// Empties what `next` remembers of tables' orders.
    pub(crate) fn forget_orders(&self) -> Result<()> {
        self.forget_orders.call(())
    }

    pub(crate) fn shallow_copy(&self, table: &Table) -> Result<Table> {
        self.shallow_copy.call(table)
    }

    /// A deep copy, in which entities and definitions stay themselves.
    pub(crate) fn copy<T: FromLuaMulti>(&self, value: impl mlua::IntoLua) -> Result<T> {
        self.copy.call((value, false))
    }

    /// The same for another pack. `chooser` gives the metatable for the copy of a table that has one.
    pub(crate) fn copy_for<T: FromLuaMulti>(
        &self,
        value: impl mlua::IntoLua,
        is_frozen: bool,
        chooser: Option<Function>,
    ) -> Result<T> {
        self.copy.call((value, is_frozen, chooser))
    }

    /// The function behind [`Self::copy_for`], for a call on some pack's account.
    pub(crate) fn copier(&self) -> &Function {
        &self.copy
    }

    /// A deep copy that is read-only.
    pub(crate) fn frozen_copy(&self, value: &Value) -> Result<Value> {
        self.copy.call((value, true))
    }

    /// A read-only table that follows the changes of another.
    pub(crate) fn view(&self, table: &Table, chooser: Option<Function>) -> Result<Table> {
        self.view.call((table, chooser))
    }

    /// The global `defs`. `prelude/sharing.lua` describes the arguments.
    pub(crate) fn definitions(
        &self,
        pack: &str,
        names: Table,
        one: Function,
        all: Function,
    ) -> Result<Table> {
        self.definitions.call((pack, names, one, all))
    }

    /// The set of tables that a copy leaves alone.
    pub(crate) fn constants(&self) -> &Table {
        &self.constants
    }

    /// To be filled with what `prelude/entities.lua` needs from Rust.
    pub(crate) fn native_fields(&self) -> &Table {
        &self.native_fields
    }

    /// Calls many behaviours' `tick`.
    pub(crate) fn behaviour_ticker(&self) -> &Function {
        &self.behaviour_ticker
    }

    /// An iterator over pairs of entities. `prelude/entities.lua` describes the arguments.
    pub(crate) fn entity_pairs(&self, ids: mlua::Buffer, tables: Table, find: Function) -> Result<Function> {
        self.entity_pairs.call((ids, tables, find))
    }

    pub(crate) fn entity_metatable(&self, default_fields: Table, has_overrides: bool) -> Result<Table> {
        self.entity_metatable.call((default_fields, has_overrides))
    }

    /// One of the functions of a pack's `ui`.
    pub(crate) fn widget_maker(&self, kind: &str, pack: PackIndex) -> Result<Function> {
        self.widget_maker.call((kind, pack.position()))
    }

    pub(crate) fn widget_metatable(&self) -> &Table {
        &self.widget_metatable
    }

    /// The inspector is shown each widget as it is made.
    pub(crate) fn inspect_widgets(&self, inspector: Option<Function>) -> Result<()> {
        self.inspect_widgets.call(inspector)
    }

    /// One of these chunks that has no native code yet.
    pub(crate) fn take_interpreted_chunk(&self) -> Option<Function> {
        self.interpreted.borrow_mut().pop_front()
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

/// Adds the functions that `prelude/library.lua` leaves to others, and freezes what all packs share.
fn complete_library(lua: &Lua, library: &Table, order: &Table) -> Result<()> {
    raw::replace_library_functions(lua, library)?;
    raw::portable_math(lua, &library.get("math")?)?;
    for (global, name) in [("pairs", "pairs"), ("next", "next"), (LOOP_GUARD, "guard")] {
        library.raw_set(global, order.get::<Function>(name)?)?;
    }
    let strings = lua.create_table_from([("__index", library.get::<Table>("string")?)])?;
    strings.set_readonly(true);
    lua.set_type_metatable::<LuaString>(Some(strings));
    for name in ["string", "table", "bit32", "utf8"] {
        library.get::<Table>(name)?.set_readonly(true);
    }
    Ok(())
}
