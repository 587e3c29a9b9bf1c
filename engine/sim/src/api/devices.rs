//! `input` and `system`.

use mlua::{Error, Table, Value};

use super::{Access::*, Api, arguments::Given, refused};
use crate::{
    BUTTONS, Cursor, GameCard, Request, Result,
    flow::widen,
    game::Game,
    lua::raw,
    picture::card_sprite,
    program::{GAME, check_button},
};

pub(super) fn install(api: &Api) -> Result<()> {
    install_input(api)?;
    install_system(api)
}

fn install_input(api: &Api) -> Result<()> {
    api.add("input.held", Reads, |game, arguments| {
        Ok(game.stage(game.top()).scene.received.holds(&arguments.next("action").id(game, "actions")?))
    })?;
    api.add("input.axis", Reads, |game, arguments| {
        let Some(axis) = game.program.controls.axes.get(&arguments.next("axis").id(game, "axes")?) else {
            return Ok(0.0);
        };
        let received = &game.stage(game.top()).scene.received;
        let held =
            |action: &Option<String>| f64::from(action.as_ref().is_some_and(|action| received.holds(action)));
        let lean =
            axis.stick.as_ref().and_then(|stick| received.sticks.get(stick)).map_or(0.0, |lean| widen(*lean));
        let lean = ((lean.abs() - axis.dead_zone).max(0.0) / (1.0 - axis.dead_zone)).copysign(lean);
        Ok((held(&axis.positive) - held(&axis.negative) + lean).clamp(-1.0, 1.0))
    })?;
    api.add("input.pointer", Reads, |game, _| {
        Ok(<(f64, f64)>::from(game.stage(game.top()).scene.received.pointer.map(widen)))
    })?;
    api.add("input.buttons", Reads, |game, arguments| {
        let action = arguments.next("action").id(game, "actions")?;
        let first =
            game.program.controls.actions.iter().find(|(id, _)| *id == action).map(|(_, buttons)| buttons);
        Ok(game.core.borrow().bindings.get(&action).or(first).cloned())
    })?;
    api.add("input.bind", Writes, |game, arguments| {
        let (action, given) = (arguments.next("action").id(game, "actions")?, arguments.next("buttons"));
        let Some(list) = given.maybe(Given::table)? else {
            game.core.borrow_mut().bindings.remove(&action);
            return Ok(());
        };
        let buttons: Result<Vec<String>> = list.sequence_values().take(BUTTONS.len()).collect();
        let buttons = buttons.map_err(|_| given.wrong("a list of buttons' names"))?;
        refused(buttons.iter().try_for_each(|button| check_button(button)))?;
        game.core.borrow_mut().bindings.insert(action, buttons);
        Ok(())
    })
}

fn install_system(api: &Api) -> Result<()> {
    api.add("system.size", Always, |game, _| Ok(<(f64, f64)>::from(game.program.screen())))?;
    api.add("system.quit", Writes, |game, _| {
        request(game, Request::Quit);
        Ok(())
    })?;
    api.add("system.set_fullscreen", Writes, |game, arguments| {
        game.core.borrow_mut().wishes.fullscreen = arguments.next("on").boolean()?;
        Ok(())
    })?;
    api.add("system.set_cursor", Writes, |game, arguments| {
        let sprite = arguments.next("sprite");
        game.core.borrow_mut().wishes.cursor = match sprite.value {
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
        request(game, Request::Launch { game: card.id.clone() });
        Ok(())
    })
}

fn request(game: &Game, request: Request) {
    let requests = &mut game.output.borrow_mut().requests;
    if !requests.contains(&request) {
        requests.push(request);
    }
}

/// The games that can be started. No mod may be anywhere on the stack, so none can ask through the launcher.
fn cards(game: &Game) -> Result<&[GameCard]> {
    let is_mods = |frame: &raw::Frame| {
        frame.chunk.split_once(':').and_then(|(id, _)| game.program.index(id)) > Some(GAME)
    };
    let by_mod = game.warden.running() > GAME || raw::frames(&game.lua()).iter().any(is_mods);
    game.outside
        .games
        .as_deref()
        .filter(|_| !by_mod)
        .ok_or_else(|| Error::runtime("only the shipped launcher may ask this"))
}

fn card_table(game: &Game, card: &GameCard) -> Result<Table> {
    let fields = [("id", &card.id), ("name", &card.name), ("description", &card.description)];
    let table = game.lua().create_table_from(fields.map(|(name, text)| (name, text.as_str())))?;
    table.raw_set("color", card.color.as_deref())?;
    table.raw_set("sprite", Some(card_sprite(card)).filter(|sprite| game.art.borrow().has_card(sprite)))?;
    Ok(table)
}
