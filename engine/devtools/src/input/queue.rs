//! The overlay's input waits here for a frame, in the order in which it came.

use egui::{Event, Key};

use super::OverlayAction;

#[derive(Default)]
pub(super) struct InputQueue {
    entries: Vec<Entry>,
}

enum Entry {
    Event(Event),
    Action(OverlayAction),
}

impl InputQueue {
    pub(super) fn add_event(&mut self, event: Event) {
        self.entries.push(Entry::Event(event));
    }

    pub(super) fn add_action(&mut self, action: OverlayAction) {
        self.entries.push(Entry::Action(action));
    }

    pub(super) fn has_action(&self, wanted: OverlayAction) -> bool {
        self.entries.iter().any(|entry| matches!(entry, Entry::Action(action) if *action == wanted))
    }

    pub(super) fn drop_actions(&mut self) {
        self.entries.retain(|entry| matches!(entry, Entry::Event(_)));
    }

    /// One frame's share, whose actions are to be performed before egui is given its events.
    pub(super) fn take(&mut self) -> (Vec<Event>, Vec<OverlayAction>) {
        let mut events = Vec::new();
        let mut actions = Vec::new();
        for entry in self.entries.drain(..self.share_length()) {
            match entry {
                Entry::Event(event) => events.push(event),
                Entry::Action(action) => actions.push(action),
            }
        }
        (events, actions)
    }

    /// egui acts on a click or on Enter at the end of a frame, so what follows one waits. It also ignores the part of a
    /// drag that is in the same frame as its release.
    fn share_length(&self) -> usize {
        let mut has_moved = false;
        for (index, entry) in self.entries.iter().enumerate() {
            let Entry::Event(event) = entry else { continue };
            match event {
                Event::PointerMoved(_) => has_moved = true,
                Event::PointerButton { pressed: false, .. } if has_moved => return index,
                Event::PointerButton { .. } | Event::Key { key: Key::Enter, pressed: true, .. } => {
                    return index + 1;
                }
                _ => {}
            }
        }
        self.entries.len()
    }
}
