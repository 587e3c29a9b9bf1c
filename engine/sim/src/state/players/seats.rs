//! Which player each device belongs to, and who is in.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Device, Player, PlayerStatus};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Seats {
    /// Of each of the game's players. None is one who is not in.
    statuses: Vec<Option<PlayerStatus>>,
    /// Each player's pad. They are only ever swapped, so no two have the same.
    pads: Vec<u8>,
    /// Who has [`Device::KEYBOARD`].
    keyboard: Player,
    /// The pads that have been used, and not unplugged since.
    used_pads: BTreeSet<u8>,
    latest_pressed: Device,
}

impl Seats {
    pub(super) fn new(count: usize) -> Self {
        let mut statuses = vec![None; count];
        statuses[0] = Some(PlayerStatus::using(Device::KEYBOARD));
        Self {
            statuses,
            pads: (0..count as u8).collect(),
            keyboard: Player::FIRST,
            used_pads: BTreeSet::new(),
            latest_pressed: Device::KEYBOARD,
        }
    }

    pub(super) fn statuses(&self) -> &[Option<PlayerStatus>] {
        &self.statuses
    }

    pub(super) fn status(&self, player: Player) -> Option<PlayerStatus> {
        *self.statuses.get(player.index())?
    }

    /// Does nothing for a player whom the game does not have.
    pub(super) fn set_status(&mut self, player: Player, status: Option<PlayerStatus>) {
        if let Some(place) = self.statuses.get_mut(player.index()) {
            *place = status;
        }
    }

    /// None for a pad that the game has no player for.
    pub(super) fn player_of(&self, device: Device) -> Option<Player> {
        match device {
            Device::KEYBOARD => Some(self.keyboard),
            Device::Keys(player) => Some(player),
            Device::Pad(pad) => self.pads.iter().position(|own| *own == pad).map(|index| Player(index as u8)),
        }
    }

    /// It becomes the device of its player, if they are in.
    pub(super) fn note_press(&mut self, device: Device) {
        self.latest_pressed = device;
        if let Device::Pad(pad) = device {
            self.used_pads.insert(pad);
        }
        if let Some(player) = self.player_of(device)
            && self.status(player).is_some()
        {
            self.set_status(player, Some(PlayerStatus::using(device)));
        }
    }

    /// Brings in the device's player, unless they are in already.
    pub(super) fn bring_in(&mut self, device: Device) {
        if let Some(player) = self.player_of(device)
            && self.status(player).is_none()
        {
            self.note_press(device);
            self.set_status(player, Some(PlayerStatus::using(device)));
        }
    }

    pub(super) fn set_connected(&mut self, pad: u8, is_connected: bool) {
        if !is_connected {
            self.used_pads.remove(&pad);
        }
        for status in self.statuses.iter_mut().flatten() {
            if status.device == Device::Pad(pad) {
                status.is_connected = is_connected;
            }
        }
    }

    /// Gives the device that was pressed last a player of its own. Returns it, if it was taken from the first player.
    pub(super) fn join(&mut self) -> Option<Device> {
        let device = self.latest_pressed;
        if self.player_of(device) != Some(Player::FIRST) || self.status(Player::FIRST).is_none() {
            self.bring_in(device);
            return None;
        }
        let free = Player::all(self.statuses.len()).find(|player| self.status(*player).is_none())?;
        // The first player must be left with something to play on.
        let kept = match device {
            Device::Pad(_) if self.keyboard == Player::FIRST => {
                self.pads.swap(0, free.index());
                Device::KEYBOARD
            }
            Device::Keys(_) if self.used_pads.contains(&self.pads[0]) => {
                self.keyboard = free;
                Device::Pad(self.pads[0])
            }
            _ => return None,
        };
        self.set_status(Player::FIRST, Some(PlayerStatus::using(kept)));
        self.set_status(free, Some(PlayerStatus::using(device)));
        Some(device)
    }

    /// What they had from the first player goes back, unless that player has taken up another pad.
    pub(super) fn leave(&mut self, player: Player) {
        if self.status(player).is_none() {
            return;
        }
        self.set_status(player, None);
        if self.keyboard == player {
            self.keyboard = Player::FIRST;
        }
        let firsts = self.pads[0];
        let is_on_pad = self.status(Player::FIRST).is_some_and(|status| status.device == Device::Pad(firsts));
        if self.pads[player.index()] < firsts && !is_on_pad {
            self.pads.swap(0, player.index());
        }
    }
}
