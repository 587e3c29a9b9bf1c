//! What a scene knows of the controls, from the events that reached it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Delivery, Signal};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Received {
    /// Each button that is down, and the actions that it was bound to when it was pressed.
    held: BTreeMap<String, Vec<String>>,
    sticks: BTreeMap<String, f32>,
    pointer: [f32; 2],
}

impl Received {
    pub(crate) fn new(pointer: [f32; 2]) -> Self {
        Self { pointer, ..Self::default() }
    }

    /// Gives the actions that are pressed or released by it.
    pub(crate) fn note(&mut self, delivery: &Delivery) -> Vec<String> {
        self.pointer = delivery.pointer;
        match &delivery.signal {
            Signal::Press { button, actions } => {
                self.held.insert(button.clone(), actions.clone());
                actions.clone()
            }
            Signal::Release { button } => self.held.remove(button).unwrap_or_default(),
            Signal::Axis { name, value } => {
                self.sticks.insert(name.clone(), *value);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn holds_action(&self, action: &str) -> bool {
        self.held.values().flatten().any(|held| held == action)
    }

    pub(crate) fn holds_button(&self, button: &str) -> bool {
        self.held.contains_key(button)
    }

    pub(crate) fn lean(&self, stick: &str) -> Option<f32> {
        self.sticks.get(stick).copied()
    }

    pub(crate) fn pointer(&self) -> [f32; 2] {
        self.pointer
    }

    pub(crate) fn set_pointer(&mut self, pointer: [f32; 2]) {
        self.pointer = pointer;
    }

    /// What would let go of every button and stick.
    pub(crate) fn releases(&self, micros: u32) -> Vec<Delivery> {
        let buttons = self.held.keys().map(|button| Signal::Release { button: button.clone() });
        let leaning = self.sticks.iter().filter(|(_, value)| **value != 0.0);
        let sticks = leaning.map(|(name, _)| Signal::Axis { name: name.clone(), value: 0.0 });
        buttons.chain(sticks).map(|signal| Delivery { micros, pointer: self.pointer, signal }).collect()
    }
}
