//! Handing input to the top scene and to every `main.lua`.

use mlua::Table;

use crate::{
    Result,
    buttons::device,
    game::Game,
    lua::Hook,
    run_log::{Delivery, Signal},
};

impl Game {
    pub(super) fn deliver(&self, delivery: &Delivery) -> Result<()> {
        let top = self.top();
        self.ahead.set(f64::from(delivery.micros) / 1e6);
        if delivery.signal == Signal::Blur {
            self.release_all(delivery.micros)?;
        }
        let actions = {
            let received = &mut self.stage(top).scene.received;
            received.pointer = delivery.pointer;
            match &delivery.signal {
                Signal::Press { button, actions } => {
                    received.held.insert(button.clone(), actions.clone());
                    actions.clone()
                }
                Signal::Release { button } => received.held.remove(button).unwrap_or_default(),
                Signal::Axis { name, value } => {
                    received.sticks.insert(name.clone(), *value);
                    Vec::new()
                }
                _ => Vec::new(),
            }
        };
        if let Some(scene) = self.scene_handlers(top).filter(|scene| scene.get(Hook::Input).is_some()) {
            let event = self.event_table(delivery, &actions, scene.pack, self.scene_time(top))?;
            self.call_scene(top, Hook::Input, event)?;
        }
        if self.mains_are_running() {
            self.call_mains(Hook::Input, |pack| {
                self.event_table(delivery, &actions, pack, self.main_time())
            })?;
        }
        Ok(())
    }

    /// Lets go of every button and stick that the top scene believes is held.
    pub(super) fn release_all(&self, micros: u32) -> Result<()> {
        let received = self.stage(self.top()).scene.received.clone();
        let releases = received.held.into_keys().map(|button| Signal::Release { button });
        let leaning = received.sticks.into_iter().filter(|(_, value)| *value != 0.0);
        for signal in releases.chain(leaning.map(|(name, _)| Signal::Axis { name, value: 0.0 })) {
            self.deliver(&Delivery { micros, pointer: received.pointer, signal })?;
        }
        Ok(())
    }

    /// Each receiver gets a table of its own, with its own action if the button is bound to one.
    fn event_table(&self, delivery: &Delivery, actions: &[String], pack: usize, clock: f64) -> Result<Table> {
        let event = self.lua().create_table_with_capacity(0, 8)?;
        let (kind, from) = match &delivery.signal {
            Signal::Press { button, .. } | Signal::Release { button } => {
                let own =
                    actions.iter().find_map(|id| id.strip_prefix(self.program.id(pack))?.strip_prefix(':'));
                let own_name = |id: &'_ String| {
                    id.strip_prefix(&format!("{}:", self.program.id(pack))).unwrap_or(id).to_owned()
                };
                event.raw_set(
                    "actions",
                    self.lua().create_table_from(actions.iter().map(|id| (own_name(id), true)))?,
                )?;
                event.raw_set("button", button.as_str())?;
                event.raw_set("action", own.or(actions.last().map(String::as_str)))?;
                (
                    if matches!(delivery.signal, Signal::Press { .. }) { "press" } else { "release" },
                    Some(device(button)),
                )
            }
            Signal::Move => {
                let is_touching = self.stage(self.top()).scene.received.held.contains_key("touch");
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
        event.raw_set("time", clock + f64::from(delivery.micros) / 1e6)?;
        Ok(event)
    }
}

/// To the nearest thousandth, so that a stick at 0.3 reads as 0.3 and not as 0.30000001.
pub(crate) fn widen(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
