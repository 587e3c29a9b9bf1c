//! A line of Lua, typed while the game runs.

use std::rc::Rc;

use mlua::{Error, Value};

use crate::{Result, api::globals_of, game::GameParts, lua::compile};

pub(crate) fn eval(game: &Rc<GameParts>, id: &str, code: &str) -> Result<String> {
    let pack = game.program.index(id).filter(|pack| !game.pack_status.is_off(*pack));
    let pack = pack.ok_or_else(|| Error::runtime(format!("the pack `{id}` is not running")))?;
    let bytecode = compile(&format!("return {code}")).or_else(|_| compile(code));
    let bytecode = bytecode.map_err(|error| Error::runtime(error.message))?;
    let chunk = game.scripts.modules.load_chunk(pack, "console.lua", &bytecode, &globals_of(game, pack)?)?;
    let value = game.scripts.calls.call_in(game.state.scenes.top_index(), pack, &chunk, ())?;
    let text = match &value {
        Value::Nil => String::new(),
        // A copy shows what lies behind a view, such as one of the kinds in `defs`.
        Value::Table(_) => {
            game.sandbox.vm.readable(&game.sandbox.vm.prelude().copy::<Value>(&value)?)?.to_string()
        }
        _ => game.sandbox.vm.prelude().tostring(value)?.to_string_lossy(),
    };
    game.flow.navigation.apply_changes()?;
    Ok(text)
}
