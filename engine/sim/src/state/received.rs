//! What a scene knows of the controls and the players, from the events that reached it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Delivery, Player, PlayerStatus, Signal};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Received {
    /// Each button that is down, and the actions that it was bound to when it was pressed.
    held: BTreeMap<(Player, String), Vec<String>>,
    sticks: BTreeMap<(Player, String), f32>,
    pointer: [f32; 2],
    /// None for one who is not in. It is empty in a game for one.
    players: Vec<Option<PlayerStatus>>,
}

impl Received {
    pub(crate) fn new(pointer: [f32; 2], players: &[Option<PlayerStatus>]) -> Self {
        Self { pointer, players: players.to_vec(), ..Self::default() }
    }

    /// Gives the actions that are pressed or released by it.
    pub(crate) fn note(&mut self, delivery: &Delivery) -> Vec<String> {
        self.pointer = delivery.pointer;
        let player = delivery.player;
        match &delivery.signal {
            Signal::Press { button, actions } | Signal::Hold { button, actions } => {
                self.held.insert((player, button.clone()), actions.clone());
                actions.clone()
            }
            Signal::Release { button } => self.held.remove(&(player, button.clone())).unwrap_or_default(),
            Signal::Axis { name, value } => {
                self.sticks.insert((player, name.clone()), *value);
                Vec::new()
            }
            Signal::Status(status) => {
                self.players.resize(self.players.len().max(player.number()), None);
                self.players[player.index()] = *status;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// Without a player, whether anybody does.
    pub(crate) fn holds_action(&self, action: &str, player: Option<Player>) -> bool {
        let mut held = self.held.iter().filter(|((holder, _), _)| player.is_none_or(|only| only == *holder));
        held.any(|(_, actions)| actions.iter().any(|held| held == action))
    }

    pub(crate) fn holds_button(&self, button: &str, player: Player) -> bool {
        self.held.keys().any(|(holder, held)| *holder == player && held == button)
    }

    /// Without a player, that of whoever pushes it furthest.
    pub(crate) fn lean(&self, stick: &str, player: Option<Player>) -> Option<f32> {
        let is_meant =
            |(holder, name): &(Player, String)| name == stick && player.is_none_or(|only| only == *holder);
        let leans = self.sticks.iter().filter(|(key, _)| is_meant(key)).map(|(_, value)| *value);
        leans.max_by(|one, other| one.abs().total_cmp(&other.abs()))
    }

    pub(crate) fn players(&self) -> &[Option<PlayerStatus>] {
        &self.players
    }

    /// None for one who is not in.
    pub(crate) fn status(&self, player: Player) -> Option<PlayerStatus> {
        *self.players.get(player.index())?
    }

    pub(crate) fn pointer(&self) -> [f32; 2] {
        self.pointer
    }

    pub(crate) fn set_pointer(&mut self, pointer: [f32; 2]) {
        self.pointer = pointer;
    }

    /// Each button that is down, with its player.
    pub(crate) fn buttons(&self) -> impl Iterator<Item = &(Player, String)> {
        self.held.keys()
    }

    /// Each stick that is off centre, with its player.
    pub(crate) fn leaning(&self) -> impl Iterator<Item = &(Player, String)> {
        self.sticks.iter().filter(|(_, value)| **value != 0.0).map(|(key, _)| key)
    }

    /// What would let go of every button and stick.
    pub(crate) fn releases(&self, micros: u32) -> Vec<Delivery> {
        let buttons =
            self.buttons().map(|(player, button)| (*player, Signal::Release { button: button.clone() }));
        let sticks =
            self.leaning().map(|(player, name)| (*player, Signal::Axis { name: name.clone(), value: 0.0 }));
        let delivery = |(player, signal)| Delivery { micros, pointer: self.pointer, player, signal };
        buttons.chain(sticks).map(delivery).collect()
    }
}
