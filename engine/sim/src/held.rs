//! Which buttons are down and which sticks lean, going by a stream of input.

use std::{collections::BTreeMap, mem};

use crate::{Input, InputEvent, InputSource};

/// Each is kept with the device that last moved it.
#[derive(Clone, Debug, Default)]
pub struct HeldInput {
    buttons: BTreeMap<String, InputSource>,
    sticks: BTreeMap<String, InputSource>,
}

impl HeldInput {
    pub fn note(&mut self, event: &InputEvent) {
        match &event.input {
            Input::Press { button, .. } => {
                self.buttons.insert(button.clone(), event.source);
            }
            Input::Release { button, .. } => {
                self.buttons.remove(button);
            }
            Input::Axis { name, value } if *value == 0.0 => {
                self.sticks.remove(name);
            }
            Input::Axis { name, .. } => {
                self.sticks.insert(name.clone(), event.source);
            }
            Input::Blur => *self = Self::default(),
            Input::Repeat { .. } | Input::Move { .. } | Input::Wheel { .. } | Input::Text { .. } => {}
        }
    }

    pub fn holds(&self, button: &str) -> bool {
        self.buttons.contains_key(button)
    }

    pub fn holds_any_button(&self) -> bool {
        !self.buttons.is_empty()
    }

    /// Takes a button to be up, and says whether it was down.
    pub fn forget(&mut self, button: &str) -> bool {
        self.buttons.remove(button).is_some()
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
