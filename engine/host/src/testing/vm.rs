//! The VM of one file of tests. It can reach the games that it launches, and nothing else.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use mlua::{
    FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value as LuaValue, Variadic,
    VmState, chunk::ChunkMode,
};
use serde_json::Value;

use super::{
    bench::Bench,
    values::{to_json, to_lua},
};

/// How long a test's own code may run without a word to a game.
const PATIENCE: Duration = Duration::from_secs(10);
/// A test that is still playing after this long is waiting for something that will never happen.
const TIME_LIMIT: Duration = Duration::from_secs(300);
const MAX_MEMORY: usize = 512 << 20;
const MAX_FRAMES: usize = 8;
const INTERRUPTS_TO_A_LOOK_AT_THE_CLOCK: u32 = 64;
const REMOVED: [&str; 6] = ["require", "loadstring", "getfenv", "setfenv", "newproxy", "collectgarbage"];

pub(super) struct Test {
    pub(super) name: String,
    pub(super) line: usize,
    pub(super) body: Function,
}

pub(super) struct Vm {
    lua: Lua,
    xpcall: Function,
    timer: Rc<Timer>,
}

struct Timer {
    started: Cell<Instant>,
    last_word: Cell<Instant>,
}

impl Vm {
    /// Runs a file, which declares its tests.
    pub(super) fn load(bench: &Rc<Bench>, file: &str) -> Result<(Self, Vec<Test>), String> {
        let (vm, declared) = Self::new(bench).map_err(|error| error.to_string())?;
        vm.call(&compile(&vm.lua, bench, file)?)?;
        let tests = declared.sequence_values().map(|test| {
            let test: Table = test?;
            let body: Function = test.get("body")?;
            Ok(Test { name: test.get("name")?, line: body.info().line_defined.unwrap_or(1), body })
        });
        Ok((vm, tests.collect::<mlua::Result<_>>().map_err(|error| error.to_string())?))
    }

    /// An error starts with the file and line.
    pub(super) fn call(&self, body: &Function) -> Result<(), String> {
        self.timer.started.set(Instant::now());
        self.timer.last_word.set(Instant::now());
        let handler = self.lua.create_function(|lua, error: LuaValue| Ok(locate(lua, &error)));
        match handler.and_then(|handler| self.xpcall.call::<(bool, LuaValue)>((body, handler))) {
            Ok((true, _)) => Ok(()),
            Ok((false, error)) => Err(describe(&error)),
            Err(error) => Err(error.to_string()),
        }
    }

    fn new(bench: &Rc<Bench>) -> mlua::Result<(Self, Table)> {
        let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8 | StdLib::BIT;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        lua.set_memory_limit(MAX_MEMORY)?;
        REMOVED.into_iter().try_for_each(|name| lua.globals().raw_remove(name))?;
        let timer = Rc::new(Timer { started: Instant::now().into(), last_word: Instant::now().into() });
        let vm = Self { xpcall: lua.globals().get("xpcall")?, lua, timer };
        vm.limit_time();
        let expect: Table = vm.lua.load(include_str!("expect.lua")).set_name("=expect").call(())?;
        let prelude = vm.lua.load(include_str!("prelude.lua")).set_name("=prelude");
        let declared = prelude.call((vm.natives(bench)?, expect))?;
        Ok((vm, declared))
    }

    fn limit_time(&self) {
        let (timer, count) = (self.timer.clone(), Cell::new(0));
        self.lua.set_interrupt(move |_| {
            // Once the time is up every interrupt fails, so `pcall` cannot carry on.
            if count.get() < INTERRUPTS_TO_A_LOOK_AT_THE_CLOCK {
                count.set(count.get() + 1);
            } else if timer.last_word.get().elapsed() > PATIENCE || timer.started.get().elapsed() > TIME_LIMIT
            {
                return Err(mlua::Error::runtime("the test has run for too long; is this an endless loop?"));
            } else {
                count.set(0);
            }
            Ok(VmState::Continue)
        });
    }

    fn natives(&self, bench: &Rc<Bench>) -> mlua::Result<Table> {
        let host = self.lua.create_table()?;
        let launch = |bench: &Bench, options| bench.launch(to_json(&options)?, None);
        let relaunch = |bench: &Bench, (game, options)| bench.relaunch(game, to_json(&options)?);
        let ask = |bench: &Bench, (game, name, arguments): (usize, String, Variadic<String>)| {
            bench.ask(game, &name, &arguments.iter().map(String::as_str).collect::<Vec<_>>())
        };
        let print = |bench: &Bench, line: LuaValue| {
            (bench.runner.print)(&describe(&line));
            Ok(Value::Null)
        };
        host.set("json", self.native(bench, |_, value| Ok(to_json(&value)?.to_string().into()))?)?;
        host.set("globals", self.lua.globals())?;
        host.set("launch", self.native(bench, launch)?)?;
        host.set("relaunch", self.native(bench, relaunch)?)?;
        host.set("ask", self.native(bench, ask)?)?;
        host.set("print", self.native(bench, print)?)?;
        let bench = bench.clone();
        let module = self.lua.create_function(move |lua, name: String| {
            let file = format!("{}/{}.lua", bench.runner.folder, name.replace('.', "/"));
            compile(lua, &bench, &file).into_lua_multi(lua)
        });
        host.set("module", module?)?;
        Ok(host)
    }

    /// A function that returns its answer, or nil and a message.
    fn native<A: FromLuaMulti>(
        &self,
        bench: &Rc<Bench>,
        work: impl Fn(&Bench, A) -> Result<Value, String> + 'static,
    ) -> mlua::Result<Function> {
        let (bench, timer) = (bench.clone(), self.timer.clone());
        self.lua.create_function(move |lua, arguments| {
            let answer = work(&bench, arguments);
            timer.last_word.set(Instant::now());
            match answer {
                Ok(answer) => Ok((to_lua(lua, &answer)?, None)),
                Err(message) => Ok((LuaValue::Nil, Some(message))),
            }
        })
    }
}

fn compile(lua: &Lua, bench: &Bench, file: &str) -> Result<Function, String> {
    let text = bench.runner.pack.text(file).ok_or_else(|| format!("there is no file `{file}`"))?;
    let text = text.map_err(|problem| format!("{file}:{}: {}", problem.line, problem.message))?;
    let chunk = lua.load(text).set_name(format!("={file}")).set_mode(ChunkMode::Text);
    chunk.into_function().map_err(|error| root_cause(&error))
}

/// The message, at the innermost line of a test's own files, and then the lines that led there.
fn locate(lua: &Lua, error: &LuaValue) -> String {
    let frames = (0..).map_while(|level| {
        lua.inspect_stack(level, |frame| {
            let source = frame.source().source?.strip_prefix('=').map(String::from)?;
            Some(format!("{source}:{}", frame.current_line().filter(|_| source.ends_with(".lua"))?))
        })
    });
    let mut places: Vec<String> = frames.flatten().take(MAX_FRAMES).collect();
    places.dedup();
    let mut message = describe(error);
    match places.iter().position(|place| message.starts_with(&format!("{place}:"))) {
        Some(index) => drop(places.drain(..=index)),
        None if places.is_empty() => {}
        None => message = format!("{}: {message}", places.remove(0)),
    }
    places.iter().fold(message, |message, place| format!("{message}\ncalled from {place}"))
}

fn describe(error: &LuaValue) -> String {
    match error {
        LuaValue::Error(error) => root_cause(error),
        LuaValue::String(text) => text.to_string_lossy(),
        other => to_json(other).map_or_else(|_| other.type_name().into(), |value| value.to_string()),
    }
}

fn root_cause(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } => root_cause(cause),
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => message.clone(),
        other => other.to_string(),
    }
}
