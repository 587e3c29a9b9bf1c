//! Gamepads, read on a thread of their own. To a game they are all one pad, and each event says which it came from.

use std::{
    collections::{BTreeMap, BTreeSet},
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
const MAX_ECHO_DELAY: Duration = Duration::from_millis(30);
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

/// What each pad holds. A button is down while any pad holds it, and a stick leans as far as on any.
#[derive(Default)]
pub struct Pads {
    /// In the order in which they were first seen. One that is plugged in again keeps its place.
    pads: Vec<Pad>,
    /// The latest press of each button that the game has heard of.
    presses: BTreeMap<&'static str, PadUse>,
    latest_use: Option<PadUse>,
}

#[derive(Default)]
struct Pad {
    /// gilrs's own.
    id: usize,
    buttons: BTreeSet<&'static str>,
    axes: BTreeMap<&'static str, f32>,
}

#[derive(Clone, Copy)]
struct PadUse {
    pad: usize,
    time: Instant,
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
        self.pads.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            self.pads.push(Pad { id, ..Pad::default() });
            self.pads.len() - 1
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
        if self.is_down(button) {
            self.pads[now.pad].buttons.insert(button);
            return None;
        }
        let is_echo = |first: &PadUse| first.pad != now.pad && now.time < first.time + MAX_ECHO_DELAY;
        if self.presses.get(button).is_some_and(is_echo) {
            return None;
        }
        self.pads[now.pad].buttons.insert(button);
        self.presses.insert(button, now);
        self.latest_use = Some(now);
        Some(Input::Press { button: button.into(), at: None })
    }

    fn release(&mut self, button: &'static str, now: PadUse) -> Option<Input> {
        let was_held = self.pads[now.pad].buttons.remove(button);
        (was_held && !self.is_down(button)).then(|| Input::Release { button: button.into(), at: None })
    }

    fn lean(&mut self, axis: &'static str, value: f32, now: PadUse) -> Option<Input> {
        let before = self.furthest_lean(axis);
        self.pads[now.pad].axes.insert(axis, value);
        let after = self.furthest_lean(axis);
        if after == before {
            return None;
        }
        if value.abs() >= MIN_PUSH {
            self.latest_use = Some(now);
        }
        Some(Input::Axis { name: axis.into(), value: after })
    }

    /// Losing the pad in the player's hands is a loss of focus. Any other only lets go of what it held.
    fn disconnect(&mut self, now: PadUse) -> Vec<Input> {
        let gone = &self.pads[now.pad];
        let is_held = !gone.buttons.is_empty() || gone.axes.values().any(|value| value.abs() >= MIN_PUSH);
        let is_in_hand = |latest: PadUse| {
            latest.pad == now.pad && (is_held || now.time < latest.time + MAX_TIME_UNTOUCHED)
        };
        if self.latest_use.is_some_and(is_in_hand) {
            self.latest_use = None;
            for pad in &mut self.pads {
                pad.buttons.clear();
                pad.axes.clear();
            }
            return vec![Input::Blur];
        }
        let mut inputs = Vec::new();
        for button in self.pads[now.pad].buttons.clone() {
            inputs.extend(self.release(button, now));
        }
        for axis in self.pads[now.pad].axes.clone().into_keys() {
            inputs.extend(self.lean(axis, 0.0, now));
        }
        inputs
    }

    fn is_down(&self, button: &str) -> bool {
        self.pads.iter().any(|pad| pad.buttons.contains(button))
    }

    fn furthest_lean(&self, axis: &str) -> f32 {
        let leans = self.pads.iter().filter_map(|pad| pad.axes.get(axis).copied());
        leans.max_by(|first, second| first.abs().total_cmp(&second.abs())).unwrap_or(0.0)
    }
}
