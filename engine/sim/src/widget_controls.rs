//! What the player's input means to widgets, whatever the game has bound.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use coinop_ui::{Edit, Nav, WidgetInput};
use serde::{Deserialize, Serialize};

use crate::{Input, InputSource};

/// A stick moves the focus when it passes the first lean, and can do so again once it is back within the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.3;

/// A game's own is part of its state, so the order of the fields is that of a snapshot's bytes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WidgetControls {
    pointer: [f32; 2],
    /// Which way each pad's left stick last pushed the focus, across and down.
    leans: BTreeMap<u8, [i8; 2]>,
    /// The one that the input in hand comes from.
    #[serde(skip)]
    pad: u8,
    /// The shift keys that are down.
    shifts: BTreeSet<String>,
}

impl WidgetControls {
    /// Give it all input, so that it knows of the pointer, Shift and the stick. `is_editing` is whether a text
    /// field has the keyboard.
    pub fn translate(&mut self, input: &Input, is_editing: bool) -> Option<WidgetInput> {
        if let Input::Move { at } | Input::Press { at: Some(at), .. } | Input::Release { at: Some(at), .. } =
            input
        {
            self.pointer = *at;
        }
        self.track_shift(input);
        let translated = match input {
            Input::Move { .. } => WidgetInput::Move(self.pointer),
            Input::Wheel { dy } => WidgetInput::Wheel(*dy),
            Input::Blur => WidgetInput::Blur,
            Input::Press { button, .. } if is_main_pointer(button) => WidgetInput::Down(self.pointer),
            Input::Release { button, .. } if is_main_pointer(button) => WidgetInput::Up(self.pointer),
            Input::Release { .. } | Input::Unplug | Input::Plug => return None,
            Input::Press { button, .. } => self.press(button, is_editing)?,
            Input::Repeat { button } => self.repeat(button)?,
            Input::Axis { name, value } => self.lean(name, *value)?,
            Input::Text { text } => WidgetInput::Text(text.clone()),
        };
        let is_typing = matches!(translated, WidgetInput::Text(_) | WidgetInput::Edit(_));
        (is_editing || !is_typing).then_some(translated)
    }

    /// Call it before each input, so that one pad's trembling does not let go of another's stick.
    pub fn set_source(&mut self, source: InputSource) {
        if let InputSource::Pad(pad) = source {
            self.pad = pad;
        }
    }

    pub(crate) fn pointing_at(pointer: [f32; 2]) -> Self {
        Self { pointer, ..Self::default() }
    }

    pub(crate) fn pointer(&self) -> [f32; 2] {
        self.pointer
    }

    pub(crate) fn set_pointer(&mut self, at: [f32; 2]) {
        self.pointer = at;
    }

    pub(crate) fn track_shift(&mut self, input: &Input) {
        match input {
            Input::Press { button, .. } if button.ends_with("_shift") => {
                self.shifts.insert(button.clone());
            }
            Input::Release { button, .. } => {
                self.shifts.remove(button);
            }
            Input::Blur => self.shifts.clear(),
            _ => {}
        }
    }

    /// For a key or a pad's button.
    pub(crate) fn press(&self, button: &str, is_editing: bool) -> Option<WidgetInput> {
        let nav = match button.strip_prefix("pad_").unwrap_or(button) {
            "up" => Nav::Up,
            "down" => Nav::Down,
            "left" => Nav::Left,
            "right" => Nav::Right,
            "tab" if !self.shifts.is_empty() => Nav::Previous,
            "left_bumper" => Nav::Previous,
            "tab" | "right_bumper" => Nav::Next,
            // The field gets it as text.
            "space" if is_editing => return None,
            "enter" | "numpad_enter" | "space" | "south" => Nav::Accept,
            "escape" | "east" => Nav::Cancel,
            "backspace" => return Some(WidgetInput::Edit(Edit::Backspace)),
            "delete" => return Some(WidgetInput::Edit(Edit::Delete)),
            "home" => return Some(WidgetInput::Edit(Edit::Home)),
            "end" => return Some(WidgetInput::Edit(Edit::End)),
            _ => return None,
        };
        Some(if button.starts_with("pad_") { WidgetInput::Pad(nav) } else { WidgetInput::Nav(nav) })
    }

    /// A key that is held moves and edits, but does not accept or cancel again.
    pub(crate) fn repeat(&self, button: &str) -> Option<WidgetInput> {
        self.press(button, false)
            .filter(|input| !matches!(input, WidgetInput::Nav(Nav::Accept | Nav::Cancel)))
    }

    pub(crate) fn lean(&mut self, stick: &str, value: f32) -> Option<WidgetInput> {
        let axis = ["pad_left_x", "pad_left_y"].iter().position(|name| *name == stick)?;
        let lean = &mut self.leans.entry(self.pad).or_default()[axis];
        let way = value.signum() as i8;
        if value.abs() < LET_GO {
            *lean = 0;
        }
        if value.abs() < PUSHED || mem::replace(lean, way) == way {
            return None;
        }
        Some(WidgetInput::Pad([[Nav::Left, Nav::Right], [Nav::Up, Nav::Down]][axis][usize::from(way > 0)]))
    }
}

pub(crate) fn is_main_pointer(button: &str) -> bool {
    matches!(button, "mouse_left" | "touch")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(button: &str) -> Input {
        Input::Press { button: button.into(), at: None }
    }

    #[test]
    fn tab_goes_backwards_while_shift_is_down() {
        let mut controls = WidgetControls::default();
        controls.translate(&press("left_shift"), false);
        assert!(matches!(controls.translate(&press("tab"), false), Some(WidgetInput::Nav(Nav::Previous))));
        controls.translate(&Input::Blur, false);
        assert!(matches!(controls.translate(&press("tab"), false), Some(WidgetInput::Nav(Nav::Next))));
    }

    #[test]
    fn space_and_backspace_depend_on_whether_a_field_has_the_keyboard() {
        let mut controls = WidgetControls::default();
        assert!(matches!(controls.translate(&press("space"), false), Some(WidgetInput::Nav(Nav::Accept))));
        assert!(controls.translate(&press("space"), true).is_none());
        assert!(controls.translate(&press("backspace"), false).is_none());
        assert!(matches!(controls.translate(&press("backspace"), true), Some(WidgetInput::Edit(_))));
    }

    #[test]
    fn a_stick_moves_the_focus_once_until_it_is_let_go() {
        let mut controls = WidgetControls::default();
        let moves = [0.7, 0.9, 0.5, 0.7, 0.1, 0.7].map(|value| {
            controls.translate(&Input::Axis { name: "pad_left_y".into(), value }, false).is_some()
        });
        assert_eq!(moves, [true, false, false, false, false, true]);
    }
}
