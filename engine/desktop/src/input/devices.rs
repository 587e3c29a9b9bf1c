//! Turns winit's keyboard, mouse and touch events into the simulation's, with positions still in window pixels.

use std::{mem, time::Instant};

use coinop_sim::{HeldInput, Input, InputEvent, InputSource};
use winit::{
    event::{ElementState, Ime, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{KeyCode, ModifiersState, PhysicalKey},
};

use super::{Hotkey, WindowMessage, names};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 48.0;

#[derive(Default)]
pub(crate) struct Devices {
    focused: bool,
    modifiers: ModifiersState,
    /// Only these keys repeat or are released, so one that went down in another window does nothing here.
    held: HeldInput,
    /// Unknown until it first moves.
    pointer: Option<[f32; 2]>,
    /// The first finger down is the pointer until it lifts.
    finger: Option<u64>,
}

/// What matters of winit's `KeyEvent`, which only winit can make.
struct KeyStroke<'a> {
    code: Option<KeyCode>,
    down: bool,
    repeat: bool,
    text: Option<&'a str>,
}

impl Devices {
    pub(crate) fn translate(&mut self, now: Instant, event: WindowEvent) -> Vec<WindowMessage> {
        let (source, input) = match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let code = match event.physical_key {
                    PhysicalKey::Code(code) => Some(code),
                    PhysicalKey::Unidentified(_) => None,
                };
                let down = event.state.is_pressed();
                return self
                    .key(now, &KeyStroke { code, down, repeat: event.repeat, text: event.text.as_deref() });
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return Vec::new();
            }
            WindowEvent::Ime(Ime::Commit(text)) => (InputSource::Keyboard, Some(Input::Text { text })),
            WindowEvent::Ime(Ime::Preedit(text, _)) => return vec![WindowMessage::Composition(text)],
            WindowEvent::Ime(Ime::Disabled) => return vec![WindowMessage::Composition(String::new())],
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(position.into());
                (InputSource::Mouse, Some(Input::Move { at: position.into() }))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                (InputSource::Mouse, self.mouse_button(button, state))
            }
            WindowEvent::MouseWheel { delta, .. } => (InputSource::Mouse, wheel(delta)),
            WindowEvent::Touch(touch) => {
                (InputSource::Touch, self.touch(touch.id, touch.phase, touch.location.into()))
            }
            WindowEvent::Focused(focused) => (InputSource::Window, self.set_focused(focused)),
            _ => return Vec::new(),
        };
        match input {
            Some(input) => vec![WindowMessage::Input(now, InputEvent { source, input })],
            None => Vec::new(),
        }
    }

    fn key(&mut self, now: Instant, stroke: &KeyStroke) -> Vec<WindowMessage> {
        if stroke.down
            && let Some(hotkey) = self.hotkey(stroke.code)
        {
            return if stroke.repeat { Vec::new() } else { vec![WindowMessage::Hotkey(hotkey)] };
        }
        let mut messages = Vec::new();
        // Text goes before its key, or the key that opens a text field would also type into it.
        if stroke.down
            && let Some(text) = stroke.text
            && self.types(text)
        {
            let event =
                InputEvent { source: InputSource::Keyboard, input: Input::Text { text: text.into() } };
            messages.push(if stroke.repeat {
                WindowMessage::RepeatedText(now, event)
            } else {
                WindowMessage::Input(now, event)
            });
        }
        let Some(name) = stroke.code.and_then(names::key) else { return messages };
        let button = name.into();
        let input = match (stroke.down, self.held.holds(name)) {
            (true, false) if !stroke.repeat => Input::Press { button, at: None },
            (true, true) => Input::Repeat { button },
            (false, true) => Input::Release { button, at: None },
            _ => return messages,
        };
        let event = InputEvent { source: InputSource::Keyboard, input };
        self.held.note(&event);
        messages.push(WindowMessage::Input(now, event));
        messages
    }

    fn mouse_button(&self, button: MouseButton, state: ElementState) -> Option<Input> {
        let button = names::mouse(button)?.into();
        Some(match state {
            ElementState::Pressed => Input::Press { button, at: self.pointer },
            ElementState::Released => Input::Release { button, at: self.pointer },
        })
    }

    fn set_focused(&mut self, focused: bool) -> Option<Input> {
        let was_focused = mem::replace(&mut self.focused, focused);
        if focused {
            return None;
        }
        self.held = HeldInput::default();
        self.finger = None;
        // A new window is told that it lacks the focus, which must not pause a game that has just begun.
        was_focused.then_some(Input::Blur)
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

fn wheel(delta: MouseScrollDelta) -> Option<Input> {
    let up = match delta {
        MouseScrollDelta::LineDelta(_, lines) => lines,
        MouseScrollDelta::PixelDelta(pixels) => (pixels.y / PIXELS_A_NOTCH) as f32,
    };
    (up != 0.0).then_some(Input::Wheel { dy: -up })
}

#[cfg(test)]
mod tests {
    use winit::event::{DeviceId, Touch};

    use super::*;

    fn strike(devices: &mut Devices, code: KeyCode, down: bool, repeat: bool, text: &str) -> Vec<Input> {
        let stroke = KeyStroke { code: Some(code), down, repeat, text: Some(text) };
        let inputs = devices.key(Instant::now(), &stroke).into_iter().filter_map(|message| match message {
            WindowMessage::Input(_, event) => Some(event.input),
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
    fn a_move_comes_from_the_finger_or_the_mouse_that_made_it() {
        let device_id = DeviceId::dummy();
        let position = (1.0, 1.0).into();
        let touch =
            |phase| WindowEvent::Touch(Touch { device_id, phase, location: position, force: None, id: 1 });
        let mut devices = Devices::default();
        let mut source = |event| match &devices.translate(Instant::now(), event)[..] {
            [WindowMessage::Input(_, event)] => Some(event.source),
            _ => None,
        };
        assert_eq!(source(touch(TouchPhase::Started)), Some(InputSource::Touch));
        assert_eq!(source(touch(TouchPhase::Moved)), Some(InputSource::Touch));
        assert_eq!(source(WindowEvent::CursorMoved { device_id, position }), Some(InputSource::Mouse));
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
