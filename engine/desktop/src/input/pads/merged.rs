//! Pads that act as one, for a game with one player.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use coinop_sim::{Input, InputEvent, InputSource};

use super::{MAX_ECHO_DELAY, MIN_PUSH, PadChange};

/// A pad that has lain untouched for this long can go, or switch itself off, without pausing the game.
const MAX_TIME_UNTOUCHED: Duration = Duration::from_secs(60);

/// Each button and axis follows the pad that last used it. So no pad can hold one against the others, as the switches
/// and the throttle of a flight stick otherwise would.
#[derive(Default)]
pub(super) struct MergedPads {
    /// The latest press of each button that the game has heard of.
    presses: BTreeMap<&'static str, Press>,
    leans: BTreeMap<&'static str, Lean>,
    latest_use: Option<PadUse>,
}

#[derive(Clone, Copy)]
struct PadUse {
    pad: usize,
    time: Instant,
}

struct Press {
    by: PadUse,
    is_down: bool,
}

#[derive(Clone, Copy)]
struct Lean {
    pad: usize,
    value: f32,
}

impl MergedPads {
    pub(super) fn translate(&mut self, pad: usize, change: PadChange, time: Instant) -> Vec<InputEvent> {
        let now = PadUse { pad, time };
        let inputs = match change {
            PadChange::Press(button) => Vec::from_iter(self.press(button, now)),
            PadChange::Release(button) => Vec::from_iter(self.release(button, now)),
            PadChange::Lean(axis, value) => Vec::from_iter(self.lean(axis, value, now)),
            PadChange::Connect => Vec::new(),
            PadChange::Disconnect => self.disconnect(now),
        };
        inputs.into_iter().map(|input| InputEvent { source: InputSource::Pad(0), input }).collect()
    }

    /// That of the pad in the player's hands.
    pub(super) fn latest_id(&self) -> Option<usize> {
        Some(self.latest_use?.pad)
    }

    /// One that another pad has just made is its echo.
    fn press(&mut self, button: &'static str, now: PadUse) -> Option<Input> {
        let is_echo = |first: &Press| first.by.pad != now.pad && now.time < first.by.time + MAX_ECHO_DELAY;
        if self.presses.get(button).is_some_and(is_echo) {
            return None;
        }
        self.presses.insert(button, Press { by: now, is_down: true });
        self.latest_use = Some(now);
        Some(Input::Press { button: button.into(), at: None })
    }

    fn release(&mut self, button: &'static str, now: PadUse) -> Option<Input> {
        let press = self.presses.get_mut(button).filter(|press| press.is_down && press.by.pad == now.pad)?;
        press.is_down = false;
        Some(Input::Release { button: button.into(), at: None })
    }

    fn lean(&mut self, axis: &'static str, value: f32, now: PadUse) -> Option<Input> {
        let before = self.leans.get(axis).copied().unwrap_or(Lean { pad: now.pad, value: 0.0 });
        let is_push = value.abs() >= MIN_PUSH;
        let may_move = before.pad == now.pad || is_push || value.abs() > before.value.abs();
        if !may_move || value == before.value {
            return None;
        }
        self.leans.insert(axis, Lean { pad: now.pad, value });
        if is_push {
            self.latest_use = Some(now);
        }
        Some(Input::Axis { name: axis.into(), value })
    }

    /// Losing the pad in the player's hands is a loss of focus. Any other only lets go of what it held.
    fn disconnect(&mut self, now: PadUse) -> Vec<Input> {
        let is_in_hand = |latest: PadUse| {
            latest.pad == now.pad && (now.time < latest.time + MAX_TIME_UNTOUCHED || self.is_held(now.pad))
        };
        if self.latest_use.is_some_and(is_in_hand) {
            self.latest_use = None;
            self.presses.clear();
            self.leans.clear();
            return vec![Input::Blur];
        }
        let mut inputs = Vec::new();
        for button in Vec::from_iter(self.presses.keys().copied()) {
            inputs.extend(self.release(button, now));
        }
        for axis in Vec::from_iter(self.leans.keys().copied()) {
            inputs.extend(self.lean(axis, 0.0, now));
        }
        inputs
    }

    fn is_held(&self, pad: usize) -> bool {
        self.presses.values().any(|press| press.is_down && press.by.pad == pad)
            || self.leans.values().any(|lean| lean.pad == pad && lean.value.abs() >= MIN_PUSH)
    }
}
