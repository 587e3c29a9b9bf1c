//! `hook`.

use mlua::Error;

use super::{Access::*, Api};
use crate::Result;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("hook.run", Reads, |game, arguments| {
        let hook = arguments.next("hook").id(game, "hooks")?;
        if hook.split(':').next() != Some(game.program.id(arguments.pack)) {
            return Err(Error::runtime(format!("`{hook}` is another pack's hook, which only that pack runs")));
        }
        let data = arguments.next("data").table()?;
        if data.is_readonly() || data.metatable().is_some() {
            return Err(Error::runtime(
                "the data must be a plain table that can be changed; put an entity or a definition in a field of one",
            ));
        }
        let goes_ahead = game.scripts.hooks.run(arguments.pack, &hook, &data)?;
        Ok(goes_ahead.then_some(data))
    })
}
