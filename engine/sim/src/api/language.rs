//! What a script may know of the player's language, and how it lets them choose another.

use mlua::{Error, Table};
use serde::Serialize;

use super::{Access::*, Api};
use crate::{Language, RequestKind, Result, budget::Phase, game::GameParts};

/// In earlier versions of the simulation the Settings had no row for the language, and recorded clicks count on that.
const FIRST_SIMULATION_WITH_LANGUAGES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChooseLanguage;

impl RequestKind for ChooseLanguage {
    const NAME: &str = "choose_language";
}

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("system.language", Reads, |game, _| language_table(game))?;
    api.add("system.choose_language", Writes, |game, _| {
        game.state.outbox.request_for_player("choose_language", ChooseLanguage)
    })
}

fn language_table(game: &GameParts) -> Result<Option<Table>> {
    if game.budget.execution.phase() == Phase::Rules {
        return Err(Error::runtime(
            "no rule may depend on the language; ask for it inside `draw` or `screen`",
        ));
    }
    if game.setup.simulation() < FIRST_SIMULATION_WITH_LANGUAGES {
        return Ok(None);
    }
    let words = game.sandbox.definitions.words();
    let language = words.language().cloned().unwrap_or_else(Language::english);
    let fields = [("code", language.to_string()), ("name", words.name_of(&language))];
    let table = game.sandbox.vm.lua().create_table_from(fields)?;
    table.raw_set("right_to_left", words.is_right_to_left())?;
    Ok(Some(table))
}
