//! What is really down on the devices, whichever scene or widget has heard of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Device, Player};

/// The name of a button or a stick, and the pad that it is on.
type Control = (String, Option<u8>);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct DownInput {
    buttons: BTreeMap<Control, DownButton>,
    /// Those that are off centre.
    sticks: BTreeMap<Control, Lean>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct DownButton {
    /// Whose it was when it went down.
    pub(crate) player: Player,
    pub(crate) device: Device,
    pub(crate) age: PressAge,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum PressAge {
    /// Its own event is being handled.
    InHand,
    /// It went down earlier in this step.
    ThisStep,
    Older,
    /// It has closed a scene, so it counts for nothing until it is pressed again.
    Spent,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Lean {
    pub(crate) player: Player,
    pub(crate) value: f32,
}

impl DownInput {
    pub(crate) fn press(&mut self, button: &str, device: Device, player: Player) {
        self.buttons.insert(control(button, device), DownButton { player, device, age: PressAge::InHand });
    }

    /// Gives the player who held it.
    pub(crate) fn release(&mut self, button: &str, device: Device) -> Option<Player> {
        Some(self.buttons.remove(&control(button, device))?.player)
    }

    /// Gives how far it leant before.
    pub(crate) fn lean(&mut self, stick: &str, device: Device, lean: Lean) -> f32 {
        let stick = control(stick, device);
        let before =
            if lean.value == 0.0 { self.sticks.remove(&stick) } else { self.sticks.insert(stick, lean) };
        before.map_or(0.0, |before| before.value)
    }

    pub(crate) fn has_button(&self, player: Player, button: &str) -> bool {
        self.buttons.iter().any(|((name, _), down)| name == button && down.player == player)
    }

    pub(crate) fn has_stick(&self, player: Player, stick: &str) -> bool {
        self.sticks().any(|(name, lean)| name == stick && lean.player == player)
    }

    pub(crate) fn buttons_mut(&mut self) -> impl Iterator<Item = (&str, &mut DownButton)> {
        self.buttons.iter_mut().map(|((name, _), down)| (name.as_str(), down))
    }

    pub(crate) fn sticks(&self) -> impl Iterator<Item = (&str, Lean)> {
        self.sticks.iter().map(|((name, _), lean)| (name.as_str(), *lean))
    }

    pub(crate) fn grow_older(&mut self, from: PressAge, to: PressAge) {
        for down in self.buttons.values_mut() {
            if down.age == from {
                down.age = to;
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(super) fn forget_device(&mut self, device: Device) {
        self.buttons.retain(|_, down| down.device != device);
        self.sticks.retain(|(_, pad), _| pad.map(Device::Pad) != Some(device));
    }

    /// Their sticks keep their lean, so that one which is still pushed does not bring them in again.
    pub(super) fn forget_buttons_of(&mut self, player: Player) {
        self.buttons.retain(|_, down| down.player != player);
    }
}

fn control(name: &str, device: Device) -> Control {
    let pad = match device {
        Device::Pad(pad) => Some(pad),
        Device::Keys(_) => None,
    };
    (name.to_owned(), pad)
}
