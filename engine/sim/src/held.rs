//! Which buttons are down and which sticks lean, going by a stream of input.

use std::{collections::BTreeSet, mem};

use crate::{Input, InputEvent, InputSource};

/// Each is kept with its device, since two pads can hold the same.
#[derive(Clone, Debug, Default)]
pub struct HeldInput {
    buttons: BTreeSet<(String, InputSource)>,
    sticks: BTreeSet<(String, InputSource)>,
}

impl HeldInput {
    pub fn note(&mut self, event: &InputEvent) {
        let source = event.source;
        match &event.input {
            Input::Press { button, .. } => {
                self.buttons.insert((button.clone(), source));
            }
            Input::Release { button, .. } => {
                self.forget_on(source, button);
            }
            Input::Axis { name, value } if *value == 0.0 => {
                self.sticks.remove(&(name.clone(), source));
            }
            Input::Axis { name, .. } => {
                self.sticks.insert((name.clone(), source));
            }
            Input::Blur => *self = Self::default(),
            Input::Unplug => {
                self.buttons.retain(|(_, other)| *other != source);
                self.sticks.retain(|(_, other)| *other != source);
            }
            Input::Repeat { .. }
            | Input::Move { .. }
            | Input::Wheel { .. }
            | Input::Text { .. }
            | Input::Plug => {}
        }
    }

    /// On any device.
    pub fn holds(&self, button: &str) -> bool {
        self.buttons.iter().any(|(held, _)| held == button)
    }

    pub fn holds_any_button(&self) -> bool {
        !self.buttons.is_empty()
    }

    /// Takes a button to be up on every device, and says whether it was down.
    pub fn forget(&mut self, button: &str) -> bool {
        let was_down = self.holds(button);
        self.buttons.retain(|(held, _)| held != button);
        was_down
    }

    /// The same for one device.
    pub fn forget_on(&mut self, source: InputSource, button: &str) -> bool {
        self.buttons.remove(&(button.to_owned(), source))
    }

    /// Forgets everything, and gives the events that let go of it.
    pub fn release_all(&mut self) -> Vec<InputEvent> {
        let Self { buttons, sticks } = mem::take(self);
        let mut events = Vec::new();
        for (button, source) in buttons {
            events.push(InputEvent { source, input: Input::Release { button, at: None } });
        }
        for (name, source) in sticks {
            events.push(InputEvent { source, input: Input::Axis { name, value: 0.0 } });
        }
        events
    }
}
