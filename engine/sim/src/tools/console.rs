//! A line of Lua, typed while the game runs.

use std::rc::Rc;

use mlua::{Error, Value};

use crate::{
    Fault, Result, Sim,
    data::{Strictness, to_json},
    game::Game,
    lua::compile,
};

impl Sim {
    /// Runs Lua as a pack, in the top scene, and gives an expression's value as text. It may change the state, and
    /// after a fault may have half written it.
    pub fn eval(&mut self, pack: &str, code: &str) -> Result<String, Fault> {
        self.turn(|game| game.eval(pack, code))
    }
}

impl Game {
    fn eval(self: &Rc<Self>, id: &str, code: &str) -> Result<String> {
        let pack = self.program.index(id).filter(|pack| !self.warden.is_off(*pack));
        let pack = pack.ok_or_else(|| Error::runtime(format!("the pack `{id}` is not running")))?;
        let bytecode = compile(&format!("return {code}")).or_else(|_| compile(code));
        let bytecode = bytecode.map_err(|error| Error::runtime(error.message))?;
        let chunk = self.load_chunk(pack, "console.lua", &bytecode, &self.environment(pack)?)?;
        let value = self.on_stage(self.top(), || self.call(pack, &chunk, ()))?;
        let text = match &value {
            Value::Nil => String::new(),
            Value::Table(_) => {
                // A copy shows what lies behind a view, such as one of the kinds in `defs`.
                let value = self.kit.copy.call((&value, false))?;
                let json = to_json(&self.lua(), &self.landmarks.borrow(), &value, Strictness::Readable)?;
                json.map(|json| json.to_string()).unwrap_or_default()
            }
            _ => self.kit.tostring.call::<mlua::LuaString>(value)?.to_string_lossy(),
        };
        self.settle()?;
        Ok(text)
    }
}
