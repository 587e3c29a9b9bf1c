//! The functions of `system` that concern the window, the mods and the launcher.

use coinop_packs::Pack;
use mlua::{Error, Table, Value};
use serde::Serialize;

use super::{Access::*, Api};
use crate::{Cursor, GameCard, ManifestWords, RequestKind, Result, Tick, game::GameParts};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LaunchGame {
    pub game: String,
}

impl RequestKind for LaunchGame {
    const NAME: &str = "launch";
}

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("system.size", Always, |game, _| Ok(<(f64, f64)>::from(game.program.screen())))?;
    api.add("system.time", Reads, |game, _| Ok(game.state.clock.seconds_since(Tick::FIRST)))?;
    api.add("system.mods", Always, |game, _| {
        game.program.content().mods().iter().map(|pack| mod_table(game, pack)).collect::<Result<Vec<_>>>()
    })?;
    api.add("system.calling_mod", Always, |game, _| {
        Ok(game.scripts.calls.calling_mod().map(|pack| game.program.id(pack).to_owned()))
    })?;
    api.add("system.set_fullscreen", Writes, |game, arguments| {
        game.state.settings.presentation_mut().fullscreen = arguments.next("on").boolean()?;
        Ok(())
    })?;
    api.add("system.set_cursor", Writes, |game, arguments| {
        let sprite = arguments.next("sprite");
        game.state.settings.presentation_mut().cursor = match sprite.value {
            Value::Nil => Cursor::System,
            Value::Boolean(false) => Cursor::Hidden,
            _ => Cursor::Sprite(sprite.id(game, "sprites")?),
        };
        Ok(())
    })?;
    api.add("system.games", Reads, |game, _| {
        cards(game)?.iter().map(|card| card_table(game, card)).collect::<Result<Vec<_>>>()
    })?;
    api.add("system.launch", Writes, |game, arguments| {
        let id = arguments.next("id");
        let written = id.string()?;
        let card = cards(game)?
            .iter()
            .find(|card| card.id == *written)
            .ok_or_else(|| id.wrong("one of `system.games`"))?;
        game.state.outbox.request(LaunchGame { game: card.id.clone() });
        Ok(())
    })
}

/// The games that can be started. No mod may be anywhere on the stack, so none can ask through the launcher.
fn cards(game: &GameParts) -> Result<&[GameCard]> {
    match game.setup.games() {
        Some(cards) if game.scripts.calls.calling_mod().is_none() => Ok(cards),
        _ => Err(Error::runtime("only the shipped launcher may ask this")),
    }
}

fn card_table(game: &GameParts, card: &GameCard) -> Result<Table> {
    let own = ManifestWords { name: card.name.clone(), description: card.description.clone() };
    let words = game.sandbox.definitions.words().card(&card.id, own, &card.translations);
    let fields = [("id", &card.id), ("name", &words.name), ("description", &words.description)];
    let table = game.sandbox.vm.lua().create_table_from(fields.map(|(name, text)| (name, text.as_str())))?;
    table.raw_set("color", card.color.as_deref())?;
    table.raw_set("sprite", game.art.sprite_of(card))?;
    Ok(table)
}

fn mod_table(game: &GameParts, pack: &Pack) -> Result<Table> {
    let manifest = pack.manifest();
    let version = pack.manifest().version.to_string();
    let name = game.sandbox.definitions.words().manifest(manifest).name;
    let fields = [("id", &manifest.id), ("name", &name), ("version", &version)];
    let table = game.sandbox.vm.lua().create_table_from(fields.map(|(name, text)| (name, text.as_str())))?;
    table.raw_set(
        "cosmetic",
        game.program.index(pack.id()).is_some_and(|pack| game.lookups.is_cosmetic(pack)),
    )?;
    Ok(table)
}
