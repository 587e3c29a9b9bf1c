//! `input`.

use super::{Access::*, Api, arguments::Given, refused};
use crate::{BUTTONS, Result, flow::widen, program::check_button};

pub(super) fn install(api: &Api) -> Result<()> {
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
