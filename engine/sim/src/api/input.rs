//! `input`.

use mlua::{Error, Table};
use serde::Deserialize;

use super::{Access::*, Api, arguments::Given};
use crate::{
    BUTTONS, Device, Player, PlayerStatus, Result, flow::widen, game::GameParts, program::check_button,
};

pub(super) fn install(api: &Api) -> Result<()> {
    install_controls(api)?;
    install_players(api)?;
    install_rumble(api)
}

fn install_controls(api: &Api) -> Result<()> {
    api.add("input.held", Reads, |game, arguments| {
        let action = arguments.next("action").id(game, "actions")?;
        let player = arguments.next("player").maybe(player)?;
        Ok(game.state.scenes.top().received().holds_action(&action, player))
    })?;
    api.add("input.axis", Reads, |game, arguments| {
        let id = arguments.next("axis").id(game, "axes")?;
        let player = arguments.next("player").maybe(player)?;
        let Some(axis) = game.program.axis(&id) else { return Ok(0.0) };
        let scene = game.state.scenes.top();
        let received = scene.received();
        let held = |action: &Option<String>| {
            f64::from(action.as_ref().is_some_and(|action| received.holds_action(action, player)))
        };
        let lean = axis.stick.as_ref().and_then(|stick| received.lean(stick, player)).map_or(0.0, widen);
        let lean = ((lean.abs() - axis.dead_zone).max(0.0) / (1.0 - axis.dead_zone)).copysign(lean);
        Ok((held(&axis.positive) - held(&axis.negative) + lean).clamp(-1.0, 1.0))
    })?;
    api.add("input.pointer", Reads, |game, _| {
        Ok(<(f64, f64)>::from(game.state.scenes.top().received().pointer().map(widen)))
    })?;
    api.add("input.buttons", Reads, |game, arguments| {
        let action = arguments.next("action").id(game, "actions")?;
        let player = arguments.next("player").maybe(|given| games_player(game, given))?;
        Ok(game.state.settings.buttons_of(&action, player.unwrap_or_default()))
    })?;
    api.add("input.bind", Writes, |game, arguments| {
        let action = arguments.next("action").id(game, "actions")?;
        let buttons = arguments.next("buttons").maybe(buttons)?;
        let player = arguments.next("player").maybe(|given| games_player(game, given))?;
        game.state.settings.bind(&action, player.unwrap_or_default(), buttons);
        Ok(())
    })
}

/// A replay joins and leaves as its log says, since a scene only ever reads what it has been told.
fn install_players(api: &Api) -> Result<()> {
    api.add("input.max_players", Always, |game, _| Ok(game.program.players()))?;
    api.add("input.players", Reads, |game, _| {
        if game.program.players() == 1 {
            return Ok(vec![player_table(game, Player::FIRST, None)?]);
        }
        let mut players = Vec::new();
        for player in Player::all(game.program.players()) {
            let status = game.state.scenes.top().received().status(player);
            if status.is_some() {
                players.push(player_table(game, player, status)?);
            }
        }
        Ok(players)
    })?;
    api.add("input.join", Writes, |game, _| {
        game.state.players.join();
        Ok(())
    })?;
    api.add("input.leave", Writes, |game, arguments| {
        game.state.players.leave(games_player(game, &arguments.next("player"))?);
        Ok(())
    })
}

fn install_rumble(api: &Api) -> Result<()> {
    api.add("input.rumble", Writes, |game, arguments| {
        let id = arguments.next("rumble").id(game, "rumbles")?;
        let player = arguments.next("player").maybe(player)?;
        let strength = arguments.next("strength").maybe(Given::finite)?.unwrap_or(1.0).clamp(0.0, 1.0);
        let def = game.program.content().engine_view("base:rumbles", &id);
        let def = def.and_then(|def| Deserialize::deserialize(def).ok()).unwrap_or_default();
        let pack = game.budget.execution.caller(arguments.pack);
        game.state.players.rumbles_mut().start(pack, player, def, strength as f32);
        Ok(())
    })?;
    api.add("input.set_rumbling", Writes, |game, arguments| {
        if arguments.pack.is_mod() {
            return Err(Error::runtime("this is the player's choice, which a mod cannot make"));
        }
        game.state.players.set_rumbling(arguments.next("on").boolean()?);
        Ok(())
    })
}

/// Any that some game could have, so that a mod can ask about a player whom this game lacks.
fn player(given: &Given) -> Result<Player> {
    let number = given.number().ok();
    let found = Player::all(Player::MOST).find(|player| number == Some(player.number() as f64));
    found.ok_or_else(|| given.wrong(&format!("a whole number from 1 to {}", Player::MOST)))
}

fn games_player(game: &GameParts, given: &Given) -> Result<Player> {
    let player = player(given)?;
    let count = game.program.players();
    if player.index() >= count {
        return Err(given.wrong(&format!("at most {count}, which is the game's `players`")));
    }
    Ok(player)
}

/// A game for one has no `status`, since its runs' logs have none.
fn player_table(game: &GameParts, player: Player, status: Option<PlayerStatus>) -> Result<Table> {
    let table = game.sandbox.vm.new_table()?;
    table.raw_set("number", player.number())?;
    table.raw_set("connected", status.is_none_or(|status| status.is_connected))?;
    if let Some(PlayerStatus { device, .. }) = status {
        table.raw_set("device", device.name())?;
        match device {
            Device::Keys(keys) => table.raw_set("keys", keys.number())?,
            Device::Pad(pad) => table.raw_set("pad", usize::from(pad) + 1)?,
        }
    }
    Ok(table)
}

fn buttons(given: &Given) -> Result<Vec<String>> {
    let buttons: Result<Vec<String>> = given.table()?.sequence_values().take(BUTTONS.len()).collect();
    let buttons = buttons.map_err(|_| given.wrong("a list of buttons' names"))?;
    for button in &buttons {
        check_button(button).map_err(Error::runtime)?;
    }
    Ok(buttons)
}
