//! Handing input to the top scene and to every `main.lua`.

use std::{rc::Rc, sync::Arc};

use mlua::Table;

use crate::{
    Delivery, PlayerStatus, Program, Result, Signal,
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
        self.deliver_to(delivery, self.runs.mains_are_running())
    }

    /// For a scene that was covered. Outside a run every `main.lua` went on, and has heard of the players already.
    pub(super) fn deliver_missed(&self, missed: &[Delivery]) -> Result<()> {
        for delivery in missed {
            match delivery.signal {
                Signal::Status(_) => self.deliver_to(delivery, self.runs.is_on_top())?,
                _ => self.deliver(delivery)?,
            }
        }
        Ok(())
    }

    fn deliver_to(&self, delivery: &Delivery, with_mains: bool) -> Result<()> {
        let top = self.scenes.top_index();
        self.clock.set_ahead(delivery.micros);
        if delivery.signal == Signal::Blur {
            self.release_all(delivery.micros)?;
        }
        let status_before = self.scenes.top().received().status(delivery.player);
        let actions = self.scenes.get_mut(top).received_mut().note(delivery);
        // A wait that the handlers begin has come too late for this press.
        let is_press = matches!(delivery.signal, Signal::Press { .. });
        let player = delivery.player.0 + 1;
        let waiters = if is_press {
            self.scenes.top().sequences().waiting_for_press(&actions, player)
        } else {
            Vec::new()
        };
        for kind in event_types(&delivery.signal, status_before) {
            self.call_handlers(delivery, kind, &actions, with_mains)?;
        }
        self.dispatch.resume(top, &waiters)
    }

    fn call_handlers(
        &self,
        delivery: &Delivery,
        kind: &str,
        actions: &[String],
        with_mains: bool,
    ) -> Result<()> {
        let top = self.scenes.top_index();
        if let Some(handlers) =
            self.scenes.handlers(top).filter(|handlers| handlers.get(HandlerName::Input).is_some())
        {
            let event = self.event_table(delivery, kind, actions, handlers.pack, self.scenes.time(top))?;
            self.dispatch.call_scene(top, HandlerName::Input, event)?;
        }
        if with_mains {
            self.dispatch.call_mains(HandlerName::Input, |pack| {
                self.event_table(delivery, kind, actions, pack, self.runs.main_clock())
            })?;
        }
        Ok(())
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
        kind: &str,
        actions: &[String],
        pack: PackIndex,
        time: f64,
    ) -> Result<Table> {
        let lua = self.vm.lua();
        let event = lua.create_table_with_capacity(0, 8)?;
        let from = match &delivery.signal {
            Signal::Press { button, .. } | Signal::Hold { button, .. } | Signal::Release { button } => {
                let own = format!("{}:", self.program.id(pack));
                let names = actions.iter().map(|id| (id.strip_prefix(&own).unwrap_or(id), true));
                let action = actions.iter().find_map(|id| id.strip_prefix(&own));
                event.raw_set("actions", lua.create_table_from(names)?)?;
                event.raw_set("button", button.as_str())?;
                event.raw_set("action", action.or(actions.last().map(String::as_str)))?;
                Some(device(button))
            }
            Signal::Move => {
                let is_touching = self.scenes.top().received().holds_button("touch", delivery.player);
                Some(if is_touching { "touch" } else { "mouse" })
            }
            Signal::Wheel(notches) => {
                event.raw_set("value", widen(*notches))?;
                Some("mouse")
            }
            Signal::Axis { name, value } => {
                event.raw_set("axis", name.as_str())?;
                event.raw_set("value", widen(*value))?;
                Some("pad")
            }
            Signal::Text(text) => {
                event.raw_set("text", text.as_str())?;
                Some("keyboard")
            }
            Signal::Blur => None,
            Signal::Status(status) => status.map(|status| status.device.name()),
        };
        if self.program.players() > 1 && delivery.signal != Signal::Blur {
            event.raw_set("player", delivery.player.number())?;
        }
        event.raw_set("type", kind)?;
        event.raw_set("device", from)?;
        event.raw_set("x", widen(delivery.pointer[0]))?;
        event.raw_set("y", widen(delivery.pointer[1]))?;
        let speed = self.scenes.speed(self.scenes.top_index());
        event.raw_set("time", time + f64::from(delivery.micros) / 1e6 * speed)?;
        Ok(event)
    }
}

/// The `type` of each event that scripts get for it.
fn event_types(signal: &Signal, status_before: Option<PlayerStatus>) -> &'static [&'static str] {
    match signal {
        Signal::Press { .. } => &["press"],
        Signal::Hold { .. } => &["hold"],
        Signal::Release { .. } => &["release"],
        Signal::Move => &["move"],
        Signal::Wheel(_) => &["wheel"],
        Signal::Axis { .. } => &["axis"],
        Signal::Text(_) => &["text"],
        Signal::Blur => &["blur"],
        Signal::Status(status) => PlayerStatus::event_types(status_before, *status),
    }
}

/// To the nearest thousandth, so that a stick at 0.3 reads as 0.3 and not as 0.30000001.
pub(crate) fn widen(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
