//! What the game has seen go down and not yet come up, so that nothing sticks while input goes elsewhere.

use std::collections::BTreeSet;

use coinop_sim::Input;

#[derive(Default)]
pub(super) struct Held {
    buttons: BTreeSet<String>,
    sticks: BTreeSet<String>,
    /// Buttons that are down, as far as anyone knows, and that the game takes to be up.
    unseen: BTreeSet<String>,
}

impl Held {
    /// Notes an event that the game is to hear, and says whether it should.
    pub(super) fn admit(&mut self, event: &Input) -> bool {
        match event {
            Input::Press { button, .. } => {
                self.unseen.remove(button);
                self.buttons.insert(button.clone());
            }
            Input::Repeat { button } => return !self.unseen.contains(button),
            Input::Release { button, .. } => {
                self.buttons.remove(button);
                return !self.unseen.remove(button);
            }
            Input::Axis { name, value } if *value == 0.0 => drop(self.sticks.remove(name)),
            Input::Axis { name, .. } => drop(self.sticks.insert(name.clone())),
            Input::Blur => *self = Self::default(),
            _ => {}
        }
        true
    }

    /// Notes an event that goes to the runtime's own widgets instead.
    pub(super) fn divert(&mut self, event: &Input) {
        match event {
            Input::Press { button, .. } => drop(self.unseen.insert(button.clone())),
            Input::Release { button, .. } => drop(self.unseen.remove(button)),
            _ => {}
        }
    }

    /// Whether the event ends something that the game takes to be held.
    pub(super) fn lets_go(&self, event: &Input) -> bool {
        match event {
            Input::Release { button, .. } => self.buttons.contains(button),
            Input::Blur => !self.buttons.is_empty(),
            _ => false,
        }
    }

    /// The events that let go of everything.
    pub(super) fn release_all(&mut self) -> Vec<Input> {
        let buttons = std::mem::take(&mut self.buttons);
        self.unseen.extend(buttons.iter().cloned());
        let sticks =
            std::mem::take(&mut self.sticks).into_iter().map(|name| Input::Axis { name, value: 0.0 });
        buttons.into_iter().map(|button| Input::Release { button, at: None }).chain(sticks).collect()
    }
}
