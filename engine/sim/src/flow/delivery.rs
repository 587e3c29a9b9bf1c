//! Handing input to the top scene and to every `main.lua`.

use std::{rc::Rc, sync::Arc};

use mlua::Table;

use crate::{
    Delivery, Program, Result, Signal,
    buttons::device,
    pack_index::PackIndex,
    sandbox::{HandlerName, Sandbox, Vm},
    scripts::{Dispatch, Scripts},
    state::{GameClock, GameState, Runs, SceneStack},
};

pub(crate) struct Deliverer {
    program: Arc<Program>,
    vm: Rc<Vm>,
    clock: Rc<GameClock>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    dispatch: Rc<Dispatch>,
}

impl Deliverer {
    pub(super) fn new(
        program: &Arc<Program>,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
    ) -> Self {
        Self {
            program: program.clone(),
            vm: sandbox.vm.clone(),
            clock: state.clock.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            dispatch: scripts.dispatch.clone(),
        }
    }

    pub(super) fn deliver(&self, delivery: &Delivery) -> Result<()> {
        let top = self.scenes.top_index();
        self.clock.set_ahead(delivery.micros);
        if delivery.signal == Signal::Blur {
            self.release_all(delivery.micros)?;
        }
        let actions = self.scenes.get_mut(top).received_mut().note(delivery);
        // A wait that the handlers begin has come too late for this press.
        let is_press = matches!(delivery.signal, Signal::Press { .. });
        let waiters =
            if is_press { self.scenes.top().sequences().waiting_for_press(&actions, 1) } else { Vec::new() };
        if let Some(handlers) =
            self.scenes.handlers(top).filter(|handlers| handlers.get(HandlerName::Input).is_some())
        {
            let event = self.event_table(delivery, &actions, handlers.pack, self.scenes.time(top))?;
            self.dispatch.call_scene(top, HandlerName::Input, event)?;
        }
        if self.runs.mains_are_running() {
            self.dispatch.call_mains(HandlerName::Input, |pack| {
                self.event_table(delivery, &actions, pack, self.runs.main_clock())
            })?;
        }
        self.dispatch.resume(top, &waiters)
    }

    /// Lets go of every button and stick that the top scene believes is held.
    pub(super) fn release_all(&self, micros: u32) -> Result<()> {
        let releases = self.scenes.top().received().releases(micros);
        releases.iter().try_for_each(|release| self.deliver(release))
    }

    /// Each receiver gets a table of its own, with its own action if the button is bound to one.
    fn event_table(
        &self,
        delivery: &Delivery,
        actions: &[String],
        pack: PackIndex,
        time: f64,
    ) -> Result<Table> {
        let lua = self.vm.lua();
        let event = lua.create_table_with_capacity(0, 8)?;
        let (kind, from) = match &delivery.signal {
            Signal::Press { button, .. } | Signal::Release { button } => {
                let own = format!("{}:", self.program.id(pack));
                let names = actions.iter().map(|id| (id.strip_prefix(&own).unwrap_or(id), true));
                let action = actions.iter().find_map(|id| id.strip_prefix(&own));
                event.raw_set("actions", lua.create_table_from(names)?)?;
                event.raw_set("button", button.as_str())?;
                event.raw_set("action", action.or(actions.last().map(String::as_str)))?;
                let is_press = matches!(delivery.signal, Signal::Press { .. });
                (if is_press { "press" } else { "release" }, Some(device(button)))
            }
            Signal::Move => {
                let is_touching = self.scenes.top().received().holds_button("touch");
                ("move", Some(if is_touching { "touch" } else { "mouse" }))
            }
            Signal::Wheel(notches) => {
                event.raw_set("value", widen(*notches))?;
                ("wheel", Some("mouse"))
            }
            Signal::Axis { name, value } => {
                event.raw_set("axis", name.as_str())?;
                event.raw_set("value", widen(*value))?;
                ("axis", Some("pad"))
            }
            Signal::Text(text) => {
                event.raw_set("text", text.as_str())?;
                ("text", Some("keyboard"))
            }
            Signal::Blur => ("blur", None),
        };
        event.raw_set("type", kind)?;
        event.raw_set("device", from)?;
        event.raw_set("x", widen(delivery.pointer[0]))?;
        event.raw_set("y", widen(delivery.pointer[1]))?;
        let speed = self.scenes.speed(self.scenes.top_index());
        event.raw_set("time", time + f64::from(delivery.micros) / 1e6 * speed)?;
        Ok(event)
    }
}

/// To the nearest thousandth, so that a stick at 0.3 reads as 0.3 and not as 0.30000001.
pub(crate) fn widen(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
