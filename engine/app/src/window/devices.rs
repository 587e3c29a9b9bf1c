//! Turns winit's keyboard, mouse and touch events into the simulation's, with places still in window pixels.

use std::time::Instant;

use coinop_sim::Input;
use winit::{
    event::{ElementState, Ime, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{KeyCode, ModifiersState, PhysicalKey},
};

use super::{Hotkey, Message, names};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 48.0;

#[derive(Default)]
pub(super) struct Devices {
    focused: bool,
    modifiers: ModifiersState,
    /// Only these keys repeat or are released, so one that went down in another window does nothing here.
    held: Vec<KeyCode>,
    /// Unknown until it first moves.
    pointer: Option<[f32; 2]>,
    /// The first finger down is the pointer until it lifts.
    finger: Option<u64>,
}

/// What matters of winit's `KeyEvent`, which only winit can make.
struct Stroke<'a> {
    code: Option<KeyCode>,
    down: bool,
    repeat: bool,
    text: Option<&'a str>,
}

impl Devices {
    pub(super) fn translate(&mut self, now: Instant, event: WindowEvent) -> Vec<Message> {
        let event = match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let code = match event.physical_key {
                    PhysicalKey::Code(code) => Some(code),
                    PhysicalKey::Unidentified(_) => None,
                };
                let down = event.state.is_pressed();
                return self
                    .key(now, &Stroke { code, down, repeat: event.repeat, text: event.text.as_deref() });
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Text { text }),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(position.into());
                Some(Input::Move { at: position.into() })
            }
            WindowEvent::MouseInput { state, button, .. } => names::mouse(button).map(|name| match state {
                ElementState::Pressed => Input::Press { button: name.into(), at: self.pointer },
                ElementState::Released => Input::Release { button: name.into(), at: self.pointer },
            }),
            WindowEvent::MouseWheel { delta, .. } => {
                let up = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => (pixels.y / PIXELS_A_NOTCH) as f32,
                };
                (up != 0.0).then_some(Input::Wheel { dy: -up })
            }
            WindowEvent::Touch(touch) => self.touch(touch.id, touch.phase, touch.location.into()),
            WindowEvent::Focused(true) => {
                self.focused = true;
                None
            }
            // A new window is told that it lacks the focus, which must not pause a game that has just begun.
            WindowEvent::Focused(false) => {
                self.held.clear();
                self.finger = None;
                std::mem::take(&mut self.focused).then_some(Input::Blur)
            }
            _ => None,
        };
        event.map(|event| Message::Input(now, event)).into_iter().collect()
    }

    fn key(&mut self, now: Instant, stroke: &Stroke) -> Vec<Message> {
        if let Some(hotkey) = self.hotkey(stroke.code).filter(|_| stroke.down) {
            return if stroke.repeat { Vec::new() } else { vec![Message::Hotkey(hotkey)] };
        }
        let mut messages = Vec::new();
        // Text goes before its key, or the key that opens a text field would also type into it.
        if let Some(text) = stroke.text.filter(|text| stroke.down && self.types(text)) {
            let event = Input::Text { text: text.into() };
            messages.push(if stroke.repeat {
                Message::Retyped(now, event)
            } else {
                Message::Input(now, event)
            });
        }
        let Some((code, name)) = stroke.code.zip(stroke.code.and_then(names::key)) else { return messages };
        let button = name.into();
        let event = match (stroke.down, stroke.repeat, self.held.contains(&code)) {
            (true, false, false) => {
                self.held.push(code);
                Input::Press { button, at: None }
            }
            (true, _, true) => Input::Repeat { button },
            (false, _, true) => {
                self.held.retain(|held| *held != code);
                Input::Release { button, at: None }
            }
            _ => return messages,
        };
        messages.push(Message::Input(now, event));
        messages
    }

    fn hotkey(&self, code: Option<KeyCode>) -> Option<Hotkey> {
        match code? {
            KeyCode::F5 => Some(Hotkey::Restart),
            KeyCode::F6 => Some(Hotkey::Mods),
            KeyCode::F11 => Some(Hotkey::Fullscreen),
            KeyCode::Enter if self.modifiers.alt_key() => Some(Hotkey::Fullscreen),
            KeyCode::F12 => Some(Hotkey::Screenshot),
            _ => None,
        }
    }

    fn types(&self, text: &str) -> bool {
        // Some systems report AltGr, which does type, as Ctrl and Alt together.
        let shortcut =
            self.modifiers.super_key() || self.modifiers.control_key() && !self.modifiers.alt_key();
        !shortcut && !text.is_empty() && !text.chars().any(char::is_control)
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, at: [f32; 2]) -> Option<Input> {
        match phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(finger);
                Some(Input::Press { button: names::TOUCH.into(), at: Some(at) })
            }
            _ if self.finger != Some(finger) => None,
            TouchPhase::Started | TouchPhase::Moved => Some(Input::Move { at }),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                Some(Input::Release { button: names::TOUCH.into(), at: Some(at) })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strike(devices: &mut Devices, code: KeyCode, down: bool, repeat: bool, text: &str) -> Vec<Input> {
        let stroke = Stroke { code: Some(code), down, repeat, text: Some(text) };
        let inputs = devices.key(Instant::now(), &stroke).into_iter().filter_map(|message| match message {
            Message::Input(_, event) => Some(event),
            _ => None,
        });
        inputs.collect()
    }

    #[test]
    fn a_key_is_named_for_its_place_and_types_what_its_layout_says() {
        assert_eq!(
            strike(&mut Devices::default(), KeyCode::KeyQ, true, false, "a"),
            [Input::Text { text: "a".into() }, Input::Press { button: "q".into(), at: None }]
        );
    }

    #[test]
    fn a_held_key_repeats_until_focus_is_lost() {
        let mut devices = Devices::default();
        strike(&mut devices, KeyCode::Tab, true, false, "\t");
        assert_eq!(
            strike(&mut devices, KeyCode::Tab, true, true, "\t"),
            [Input::Repeat { button: "tab".into() }]
        );
        devices.translate(Instant::now(), WindowEvent::Focused(false));
        assert_eq!(strike(&mut devices, KeyCode::Tab, true, true, "\t"), []);
        assert_eq!(strike(&mut devices, KeyCode::Tab, false, false, ""), []);
    }

    #[test]
    fn only_a_window_that_had_the_focus_loses_it() {
        let mut devices = Devices::default();
        let mut blurs = |focused| devices.translate(Instant::now(), WindowEvent::Focused(focused)).len();
        assert_eq!([false, true, false, false].map(&mut blurs), [0, 0, 1, 0]);
    }

    #[test]
    fn alt_enter_never_reaches_the_game() {
        let mut devices = Devices { modifiers: ModifiersState::ALT, ..Devices::default() };
        assert_eq!(strike(&mut devices, KeyCode::Enter, true, false, "\r"), []);
        assert_eq!(strike(&mut devices, KeyCode::Enter, false, false, ""), []);
    }

    #[test]
    fn a_second_finger_does_not_move_the_pointer() {
        let mut devices = Devices::default();
        assert!(devices.touch(1, TouchPhase::Started, [1.0, 1.0]).is_some());
        assert_eq!(devices.touch(2, TouchPhase::Started, [2.0, 2.0]), None);
        assert_eq!(devices.touch(2, TouchPhase::Ended, [2.0, 2.0]), None);
        assert_eq!(
            devices.touch(1, TouchPhase::Ended, [3.0, 3.0]),
            Some(Input::Release { button: "touch".into(), at: Some([3.0, 3.0]) })
        );
    }
}
