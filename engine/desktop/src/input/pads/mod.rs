//! Gamepads. A thread of their own reads them, and the game's thread turns what they did into input.

mod listener;
mod merged;
mod motors;
mod separate;

use std::time::{Duration, Instant};

use coinop_sim::InputEvent;
use gilrs::{Axis, Button, EventType};

pub(crate) use self::{
    listener::{FoundPad, listen},
    motors::PadMotors,
};
use self::{merged::MergedPads, separate::SeparatePads};
use super::names;

/// Steam Input shows a pad twice, and the copy repeats each press within this time.
const MAX_ECHO_DELAY: Duration = Duration::from_millis(100);
/// A stick at rest trembles by less than this.
const MIN_PUSH: f32 = 0.5;

/// To a game for one, all pads are one. To a game for more, each is its own. Pads are known here by gilrs's ids.
#[derive(Default)]
pub struct Pads {
    // Both hear everything, so that either is right when another game starts.
    merged: MergedPads,
    separate: SeparatePads,
    are_separate: bool,
}

/// What a pad has done, by the names that games know.
#[derive(Clone, Copy)]
enum PadChange {
    Press(&'static str),
    Release(&'static str),
    Lean(&'static str, f32),
    Connect,
    Disconnect,
}

impl Pads {
    /// `count` is how many can play the game.
    pub fn set_players(&mut self, count: usize) {
        self.are_separate = count > 1;
    }

    /// This one is made by Steam Input, and may be the copy of another.
    pub fn note_virtual(&mut self, id: usize) {
        self.separate.note_virtual(id);
    }

    pub fn translate(&mut self, id: usize, event: EventType, time: Instant) -> Vec<InputEvent> {
        let Some(change) = PadChange::of(event) else { return Vec::new() };
        let merged = self.merged.translate(id, change, time);
        let separate = self.separate.translate(id, change, time);
        if self.are_separate { separate } else { merged }
    }

    /// The pad that the game knows by this number.
    pub fn id_of(&self, number: u8) -> Option<usize> {
        if self.are_separate { self.separate.id_of(number) } else { self.merged.latest_id() }
    }
}

impl PadChange {
    fn of(event: EventType) -> Option<Self> {
        Some(match event {
            EventType::ButtonPressed(button, _) => Self::Press(names::pad(button)?),
            EventType::ButtonReleased(button, _) => Self::Release(names::pad(button)?),
            EventType::ButtonChanged(trigger @ (Button::LeftTrigger2 | Button::RightTrigger2), value, _) => {
                Self::Lean(names::pad(trigger)?, value)
            }
            EventType::AxisChanged(Axis::LeftStickX, value, _) => Self::Lean("pad_left_x", value),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => Self::Lean("pad_left_y", -value),
            EventType::AxisChanged(Axis::RightStickX, value, _) => Self::Lean("pad_right_x", value),
            EventType::AxisChanged(Axis::RightStickY, value, _) => Self::Lean("pad_right_y", -value),
            EventType::Connected => Self::Connect,
            EventType::Disconnected => Self::Disconnect,
            _ => return None,
        })
    }
}
