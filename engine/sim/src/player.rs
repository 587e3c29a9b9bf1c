//! The local players, as events, logs and front ends know them.

use coinop_packs::limits::MAX_PLAYERS;
use serde::{Deserialize, Serialize};

/// Counted from 0. Scripts and people count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player(pub u8);

impl Player {
    pub const FIRST: Self = Self(0);
    pub(crate) const MOST: usize = MAX_PLAYERS as usize;

    /// Those of a game for so many.
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn number(self) -> usize {
        self.index() + 1
    }
}

/// What a player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Device {
    /// The keys that are bound for this player. The first player's come with the pointer, and with every other key.
    Keys(Player),
    /// Counted from 0.
    Pad(u8),
}

impl Device {
    pub(crate) const KEYBOARD: Self = Self::Keys(Player::FIRST);

    /// As scripts know it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Keys(_) => "keyboard",
            Self::Pad(_) => "pad",
        }
    }

    /// Whose bindings hold for it in this player's hands. Keys keep theirs when the keyboard changes hands.
    pub(crate) fn bindings_for(self, holder: Player) -> Player {
        match self {
            Self::Keys(player) => player,
            Self::Pad(_) => holder,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerStatus {
    /// The one that they last pressed.
    pub device: Device,
    /// False while that is a pad which has been unplugged.
    pub is_connected: bool,
}

impl PlayerStatus {
    pub(crate) fn using(device: Device) -> Self {
        Self { device, is_connected: true }
    }

    /// For one from a log: the nearest that a game for so many could have had.
    pub(crate) fn within(self, count: usize) -> Self {
        let last = count as u8 - 1;
        match self.device {
            Device::Keys(player) => Self::using(Device::Keys(player.min(Player(last)))),
            Device::Pad(pad) => Self { device: Device::Pad(pad.min(last)), ..self },
        }
    }

    /// The types of the events that tell scripts of a change. None is a player who is not in.
    pub(crate) fn event_types(before: Option<Self>, after: Option<Self>) -> &'static [&'static str] {
        let is_connected = |status: Option<Self>| status.map(|status| status.is_connected);
        match (is_connected(before), is_connected(after)) {
            (None, Some(true)) => &["join"],
            (None, Some(false)) => &["join", "disconnect"],
            (Some(_), None) => &["leave"],
            (Some(true), Some(false)) => &["disconnect"],
            (Some(false), Some(true)) => &["reconnect"],
            _ => &[],
        }
    }
}

/// How fast a pad's two motors are to turn, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// Counted from 0. In a game for one, 0 is whichever pad was used last.
    pub pad: u8,
    pub strong: f32,
    pub weak: f32,
}
