//! Pads that are told apart, for a game with several players.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Instant,
};

use coinop_sim::{Input, InputEvent, InputSource};

use super::{MAX_ECHO_DELAY, MIN_PUSH, PadChange};

/// A supposed copy that makes this many presses while its original makes none is a pad of its own after all.
const MAX_LONE_PRESSES: u32 = 3;

/// A pad gets its number when it is first used, so one that lies in a drawer is nobody's.
#[derive(Default)]
pub(super) struct SeparatePads {
    /// By their numbers.
    numbered: Vec<NumberedPad>,
    /// The ids of those that Steam Input makes. Two pads are only ever taken for one if just one of them is here.
    virtual_ids: BTreeSet<usize>,
    /// By the id of each pad that only repeats another.
    copies: BTreeMap<usize, PadCopy>,
    /// The sticks that are pushed, each after its pad's id.
    pushed: BTreeSet<(usize, &'static str)>,
}

struct NumberedPad {
    id: usize,
    is_connected: bool,
    /// When each of its buttons was last pressed, and each stick pushed.
    uses: BTreeMap<&'static str, Instant>,
}

struct PadCopy {
    original: usize,
    lone_presses: u32,
}

impl SeparatePads {
    pub(super) fn note_virtual(&mut self, id: usize) {
        self.virtual_ids.insert(id);
    }

    pub(super) fn id_of(&self, number: u8) -> Option<usize> {
        Some(self.numbered.get(usize::from(number))?.id)
    }

    pub(super) fn translate(&mut self, id: usize, change: PadChange, time: Instant) -> Vec<InputEvent> {
        if let Some(name) = self.use_in(id, change) {
            self.note_use(id, name, time);
        }
        if let PadChange::Disconnect = change {
            self.pushed.retain(|(pad, _)| *pad != id);
            self.copies.retain(|copy, PadCopy { original, .. }| *copy != id && *original != id);
        }
        let Some(number) = self.number_of(id) else { return Vec::new() };
        self.numbered[number].is_connected = !matches!(change, PadChange::Disconnect);
        let input = match change {
            PadChange::Press(button) => Input::Press { button: button.into(), at: None },
            PadChange::Release(button) => Input::Release { button: button.into(), at: None },
            PadChange::Lean(stick, value) => Input::Axis { name: stick.into(), value },
            PadChange::Connect => Input::Plug,
            PadChange::Disconnect => Input::Unplug,
        };
        vec![InputEvent { source: InputSource::Pad(u8::try_from(number).unwrap_or(u8::MAX)), input }]
    }

    fn number_of(&self, id: usize) -> Option<usize> {
        self.numbered.iter().position(|pad| pad.id == id)
    }

    /// The button that it presses, or the stick that it begins to push.
    fn use_in(&mut self, id: usize, change: PadChange) -> Option<&'static str> {
        match change {
            PadChange::Press(button) => Some(button),
            PadChange::Lean(stick, value) if value.abs() >= MIN_PUSH => {
                self.pushed.insert((id, stick)).then_some(stick)
            }
            PadChange::Lean(stick, _) => {
                self.pushed.remove(&(id, stick));
                None
            }
            PadChange::Release(_) | PadChange::Connect | PadChange::Disconnect => None,
        }
    }

    fn note_use(&mut self, id: usize, name: &'static str, time: Instant) {
        let number = match self.number_of(id) {
            Some(number) => number,
            None if self.is_copy(id, name, time) => return,
            None => self.give_number(id),
        };
        self.numbered[number].uses.insert(name, time);
        for copy in self.copies.values_mut().filter(|copy| copy.original == id) {
            copy.lone_presses = 0;
        }
    }

    /// For a use of a pad that has no number.
    fn is_copy(&mut self, id: usize, name: &str, time: Instant) -> bool {
        if let Some(copy) = self.copies.get_mut(&id) {
            let original = self.numbered.iter().find(|pad| pad.id == copy.original);
            let is_echo = original.is_some_and(|pad| pad.has_just_used(name, time));
            copy.lone_presses = if is_echo { 0 } else { copy.lone_presses + 1 };
            if copy.lone_presses < MAX_LONE_PRESSES {
                return true;
            }
            self.copies.remove(&id);
            return false;
        }
        let may_be_original = |pad: &&NumberedPad| {
            self.virtual_ids.contains(&pad.id) != self.virtual_ids.contains(&id)
                && self.copies.values().all(|copy| copy.original != pad.id)
                && pad.has_just_used(name, time)
        };
        let Some(original) = self.numbered.iter().find(may_be_original) else { return false };
        self.copies.insert(id, PadCopy { original: original.id, lone_presses: 0 });
        true
    }

    /// It takes the place of one that has gone. So a spare does for a flat pad, and so does the same pad in another
    /// socket, to which the system may give another id.
    fn give_number(&mut self, id: usize) -> usize {
        let pad = NumberedPad { id, is_connected: true, uses: BTreeMap::new() };
        match self.numbered.iter().position(|pad| !pad.is_connected) {
            Some(number) => {
                self.numbered[number] = pad;
                number
            }
            None => {
                self.numbered.push(pad);
                self.numbered.len() - 1
            }
        }
    }
}

impl NumberedPad {
    fn has_just_used(&self, name: &str, now: Instant) -> bool {
        self.uses.get(name).is_some_and(|time| now < *time + MAX_ECHO_DELAY)
    }
}
