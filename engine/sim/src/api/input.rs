//! `input`.

use mlua::Error;

use super::{Access::*, Api, arguments::Given};
use crate::{BUTTONS, Result, flow::widen, program::check_button};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("input.held", Reads, |game, arguments| {
        let action = arguments.next("action").id(game, "actions")?;
        Ok(game.state.scenes.top().received().holds_action(&action))
    })?;
    api.add("input.axis", Reads, |game, arguments| {
        let Some(axis) = game.program.axis(&arguments.next("axis").id(game, "axes")?) else { return Ok(0.0) };
        let scene = game.state.scenes.top();
        let received = scene.received();
        let held = |action: &Option<String>| {
            f64::from(action.as_ref().is_some_and(|action| received.holds_action(action)))
        };
        let lean = axis.stick.as_ref().and_then(|stick| received.lean(stick)).map_or(0.0, widen);
        let lean = ((lean.abs() - axis.dead_zone).max(0.0) / (1.0 - axis.dead_zone)).copysign(lean);
        Ok((held(&axis.positive) - held(&axis.negative) + lean).clamp(-1.0, 1.0))
    })?;
    api.add("input.pointer", Reads, |game, _| {
        Ok(<(f64, f64)>::from(game.state.scenes.top().received().pointer().map(widen)))
    })?;
    api.add("input.buttons", Reads, |game, arguments| {
        Ok(game.state.settings.buttons_of(&arguments.next("action").id(game, "actions")?))
    })?;
    api.add("input.bind", Writes, |game, arguments| {
        let action = arguments.next("action").id(game, "actions")?;
        game.state.settings.bind(action, arguments.next("buttons").maybe(buttons)?);
        Ok(())
    })
}

fn buttons(given: &Given) -> Result<Vec<String>> {
    let buttons: Result<Vec<String>> = given.table()?.sequence_values().take(BUTTONS.len()).collect();
    let buttons = buttons.map_err(|_| given.wrong("a list of buttons' names"))?;
    for button in &buttons {
        check_button(button).map_err(Error::runtime)?;
    }
    Ok(buttons)
}
