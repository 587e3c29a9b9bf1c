//! The VM of one file of tests. It can reach the games that it launches, and nothing else.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use coinop_sim::{Save, json_to_lua, lua_to_json};
use mlua::{
    FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value as LuaValue, Variadic,
    VmState, chunk::ChunkMode,
};
use serde_json::Value;

use super::{failure::TestFailure, games::TestGames};

/// How long a test's own code may run without calling on a game.
const MAX_TIME_BETWEEN_CALLS: Duration = Duration::from_secs(10);
/// A test that is still playing after this long is waiting for something that will never happen.
const MAX_TIME: Duration = Duration::from_secs(300);
const MAX_MEMORY: usize = 512 << 20;
const MAX_FRAMES: usize = 8;
const INTERRUPTS_BETWEEN_CHECKS: u32 = 64;
const REMOVED: [&str; 6] = ["require", "loadstring", "getfenv", "setfenv", "newproxy", "collectgarbage"];

pub(super) struct Test {
    pub(super) name: String,
    pub(super) line: usize,
    pub(super) body: Function,
}

pub(super) struct TestVm {
    lua: Lua,
    xpcall: Function,
    clock: Rc<TestClock>,
}

struct TestClock {
    started: Cell<Instant>,
    last_call: Cell<Instant>,
}

impl TestVm {
    /// Runs a file, which declares its tests.
    pub(super) fn load(games: &Rc<TestGames>, file: &str) -> Result<(Self, Vec<Test>), TestFailure> {
        let (vm, declared) = Self::new(games)?;
        vm.call(&compile(&vm.lua, games, file)?)?;
        let tests = declared.sequence_values().map(|test| {
            let test: Table = test?;
            let body: Function = test.get("body")?;
            Ok(Test { name: test.get("name")?, line: body.info().line_defined.unwrap_or(1), body })
        });
        Ok((vm, tests.collect::<mlua::Result<_>>()?))
    }

    /// An error starts with the file and line.
    pub(super) fn call(&self, body: &Function) -> Result<(), TestFailure> {
        self.clock.started.set(Instant::now());
        self.clock.last_call.set(Instant::now());
        let handler = self.lua.create_function(|lua, error: LuaValue| Ok(locate(lua, &error)));
        match handler.and_then(|handler| self.xpcall.call::<(bool, LuaValue)>((body, handler))) {
            Ok((true, _)) => Ok(()),
            Ok((false, error)) => Err(TestFailure::new(describe(&self.lua, &error))),
            Err(error) => Err(error.into()),
        }
    }

    fn new(games: &Rc<TestGames>) -> mlua::Result<(Self, Table)> {
        let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8 | StdLib::BIT;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        lua.set_memory_limit(MAX_MEMORY)?;
        for name in REMOVED {
            lua.globals().raw_remove(name)?;
        }
        let clock = Rc::new(TestClock { started: Instant::now().into(), last_call: Instant::now().into() });
        let vm = Self { xpcall: lua.globals().get("xpcall")?, lua, clock };
        vm.limit_time();
        let expect: Table = vm.lua.load(include_str!("expect.lua")).set_name("=expect").call(())?;
        let prelude = vm.lua.load(include_str!("prelude.lua")).set_name("=prelude");
        let declared = prelude.call((vm.natives(games)?, expect))?;
        Ok((vm, declared))
    }

    fn limit_time(&self) {
        let clock = self.clock.clone();
        let count = Cell::new(0);
        self.lua.set_interrupt(move |_| {
            // Once the time is up every interrupt fails, so `pcall` cannot carry on.
            if count.get() < INTERRUPTS_BETWEEN_CHECKS {
                count.set(count.get() + 1);
            } else if clock.last_call.get().elapsed() > MAX_TIME_BETWEEN_CALLS
                || clock.started.get().elapsed() > MAX_TIME
            {
                return Err(mlua::Error::runtime("the test has run for too long; is this an endless loop?"));
            } else {
                count.set(0);
            }
            Ok(VmState::Continue)
        });
    }

    fn natives(&self, games: &Rc<TestGames>) -> mlua::Result<Table> {
        let natives = self.lua.create_table()?;
        let launch =
            |lua: &Lua, games: &TestGames, options| games.launch(lua_to_json(lua, &options)?, Save::new());
        let relaunch =
            |lua: &Lua, games: &TestGames, (game, options)| games.relaunch(game, lua_to_json(lua, &options)?);
        let ask = |_: &Lua, games: &TestGames, (game, name, arguments): (usize, String, Variadic<String>)| {
            games.ask(game, &name, &arguments.iter().map(String::as_str).collect::<Vec<_>>())
        };
        let print = |lua: &Lua, games: &TestGames, line: LuaValue| {
            (games.runner().print)(&describe(lua, &line));
            Ok(Value::Null)
        };
        natives.set(
            "json",
            self.native(games, |lua, _, value| Ok(lua_to_json(lua, &value)?.to_string().into()))?,
        )?;
        natives.set("globals", self.lua.globals())?;
        natives.set("launch", self.native(games, launch)?)?;
        natives.set("relaunch", self.native(games, relaunch)?)?;
        natives.set("ask", self.native(games, ask)?)?;
        natives.set("print", self.native(games, print)?)?;
        let games = games.clone();
        let module = self.lua.create_function(move |lua, name: String| {
            let file = format!("{}/{}.lua", games.runner().folder, name.replace('.', "/"));
            compile(lua, &games, &file).map_err(|failure| failure.to_string()).into_lua_multi(lua)
        });
        natives.set("module", module?)?;
        Ok(natives)
    }

    /// A function that returns its answer, or nil and a message.
    fn native<A: FromLuaMulti>(
        &self,
        games: &Rc<TestGames>,
        work: impl Fn(&Lua, &TestGames, A) -> Result<Value, TestFailure> + 'static,
    ) -> mlua::Result<Function> {
        let games = games.clone();
        let clock = self.clock.clone();
        self.lua.create_function(move |lua, arguments| {
            let answer = work(lua, &games, arguments);
            clock.last_call.set(Instant::now());
            match answer {
                Ok(answer) => Ok((json_to_lua(lua, &answer)?, None)),
                Err(message) => Ok((LuaValue::Nil, Some(message.to_string()))),
            }
        })
    }
}

fn compile(lua: &Lua, games: &TestGames, file: &str) -> Result<Function, TestFailure> {
    let text = games
        .runner()
        .pack
        .text(file)
        .ok_or_else(|| TestFailure::new(format!("there is no file `{file}`")))?;
    let text =
        text.map_err(|problem| TestFailure::new(format!("{file}:{}: {}", problem.line, problem.message)))?;
    let chunk = lua.load(text).set_name(format!("={file}")).set_mode(ChunkMode::Text);
    chunk.into_function().map_err(|error| TestFailure::new(root_cause(&error)))
}

/// The message, at the innermost line of a test's own files, and then the lines that led there.
fn locate(lua: &Lua, error: &LuaValue) -> String {
    let frames = (0..).map_while(|level| {
        lua.inspect_stack(level, |frame| {
            let source = frame.source().source?.strip_prefix('=').map(String::from)?;
            if !source.ends_with(".lua") {
                return None;
            }
            Some(format!("{source}:{}", frame.current_line()?))
        })
    });
    let mut places: Vec<String> = frames.flatten().take(MAX_FRAMES).collect();
    places.dedup();
    let mut message = describe(lua, error);
    match places.iter().position(|place| message.starts_with(&format!("{place}:"))) {
        Some(index) => _ = places.drain(..=index),
        None if places.is_empty() => {}
        None => message = format!("{}: {message}", places.remove(0)),
    }
    places.iter().fold(message, |message, place| format!("{message}\ncalled from {place}"))
}

fn describe(lua: &Lua, error: &LuaValue) -> String {
    match error {
        LuaValue::Error(error) => root_cause(error),
        LuaValue::String(text) => text.to_string_lossy(),
        other => lua_to_json(lua, other).map_or_else(|_| other.type_name().into(), |value| value.to_string()),
    }
}

fn root_cause(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } => root_cause(cause),
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => message.clone(),
        other => other.to_string(),
    }
}
