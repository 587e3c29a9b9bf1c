//! Finds the mod that left bad data behind. A plain table cannot check what is put in it, so the tick is run again
//! with a look at all the data round each call into a mod.

use coinop_packs::Problem;
use mlua::{Error, Table, Value};

use crate::{Result, entities::odd_number, game::Game, program::GAME};

/// A check reads the whole state, so a tick of very many calls is not followed to its end.
const MOST_CALLS: u32 = 2000;

impl Game {
    /// Runs `call`, and blames `pack` if the data was sound before it and is not after.
    pub(super) fn audited(&self, pack: usize, call: impl FnOnce() -> Result<Value>) -> Result<Value> {
        let Some(checked) = self.audited_calls.get().filter(|count| pack > GAME && *count < MOST_CALLS)
        else {
            return call();
        };
        self.audited_calls.set(Some(checked + 1));
        let was_sound = self.odd_entity()?.is_none() && self.graph()?.is_ok();
        let value = call()?;
        if !was_sound {
            return Ok(value);
        }
        if let Some((name, message)) = self.odd_entity()? {
            let place = self.program.script_with(pack, &format!(".{name} ="));
            let (file, line) = place.unwrap_or(("scripts/main.lua", 1));
            self.warden.fail(pack, Problem::error(self.program.id(pack), file, line, &message));
            return Err(Error::runtime(message));
        }
        self.graph()?.map(|_| value).map_err(|impure| self.blame_root(&impure, Some(pack)))
    }

    fn odd_entity(&self) -> Result<Option<(&'static str, String)>> {
        for stage in self.stages.borrow().iter() {
            for entry in stage.bridge.tables.pairs::<Value, Table>() {
                if let Some(found) = odd_number(&entry?.1)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }
}
