//! Gamepads, read on a thread of their own. To a game they are all one pad, and each event says which it came from.

use std::{
    collections::BTreeMap,
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use coinop_sim::{Input, InputEvent, InputSource};
use gilrs::{Axis, Button, EventType, GilrsBuilder};

use super::{WindowMessage, names};
use crate::Log;

/// An event that claims to be older than this was stamped before the system's clock was changed.
const MAX_AGE: Duration = Duration::from_millis(100);
/// Steam Input shows a pad twice. A press that another pad repeats within this time is one press.
const MAX_ECHO_DELAY: Duration = Duration::from_millis(100);
/// A stick at rest trembles by less than this.
const MIN_PUSH: f32 = 0.5;
/// A pad that has lain untouched for this long can go, or switch itself off, without pausing the game.
const MAX_TIME_UNTOUCHED: Duration = Duration::from_secs(60);

pub(crate) fn listen(messages: Sender<WindowMessage>, log: &'static dyn Log) {
    thread::spawn(move || {
        let mut system = match GilrsBuilder::new().with_force_feedback(false).build() {
            Ok(system) => system,
            Err(error) => {
                log.line(&format_args!("warning: gamepads will not work: {error}"));
                return;
            }
        };
        let mut pads = Pads::default();
        loop {
            let Some(event) = system.next_event_blocking(None) else { continue };
            let now = Instant::now();
            let age = event.time.elapsed().unwrap_or_default().min(MAX_AGE);
            let stamp = now.checked_sub(age).unwrap_or(now);
            for input in pads.translate(event.id.into(), event.event, stamp) {
                if messages.send(WindowMessage::Input(stamp, input)).is_err() {
                    return;
                }
            }
        }
    });
}

/// Each button and axis follows the pad that last used it. So no pad can hold one against the others, as the switches
/// and the throttle of a flight stick otherwise would.
#[derive(Default)]
pub struct Pads {
    /// gilrs's ids, in the order in which they were first seen. A pad that is plugged in again keeps its place.
    ids: Vec<usize>,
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

impl Pads {
    /// `id` is gilrs's for the pad.
    pub fn translate(&mut self, id: usize, event: EventType, time: Instant) -> Vec<InputEvent> {
        let pad = self.number(id);
        let inputs = match event {
            EventType::Disconnected => self.disconnect(PadUse { pad, time }),
            _ => Vec::from_iter(self.change(event, PadUse { pad, time })),
        };
        let source = InputSource::Pad(u8::try_from(pad).unwrap_or(u8::MAX));
        inputs.into_iter().map(|input| InputEvent { source, input }).collect()
    }

    fn number(&mut self, id: usize) -> usize {
        self.ids.iter().position(|seen| *seen == id).unwrap_or_else(|| {
            self.ids.push(id);
            self.ids.len() - 1
        })
    }

    fn change(&mut self, event: EventType, now: PadUse) -> Option<Input> {
        match event {
            EventType::ButtonPressed(button, _) => self.press(names::pad(button)?, now),
            EventType::ButtonReleased(button, _) => self.release(names::pad(button)?, now),
            EventType::ButtonChanged(trigger @ (Button::LeftTrigger2 | Button::RightTrigger2), value, _) => {
                self.lean(names::pad(trigger)?, value, now)
            }
            EventType::AxisChanged(Axis::LeftStickX, value, _) => self.lean("pad_left_x", value, now),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => self.lean("pad_left_y", -value, now),
            EventType::AxisChanged(Axis::RightStickX, value, _) => self.lean("pad_right_x", value, now),
            EventType::AxisChanged(Axis::RightStickY, value, _) => self.lean("pad_right_y", -value, now),
            _ => None,
        }
    }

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
