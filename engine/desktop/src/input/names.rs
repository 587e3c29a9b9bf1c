//! The simulation's names for the buttons of keyboards, mice and pads.

use gilrs::Button;
use winit::{
    event::MouseButton,
    keyboard::KeyCode::{self, *},
};

/// The keys for volume, media, power and the browser have no name, as they are the system's.
#[rustfmt::skip]
const KEYS: &[(KeyCode, &str)] = &[
    (KeyA, "a"), (KeyB, "b"), (KeyC, "c"), (KeyD, "d"), (KeyE, "e"), (KeyF, "f"), (KeyG, "g"), (KeyH, "h"),
    (KeyI, "i"), (KeyJ, "j"), (KeyK, "k"), (KeyL, "l"), (KeyM, "m"), (KeyN, "n"), (KeyO, "o"), (KeyP, "p"),
    (KeyQ, "q"), (KeyR, "r"), (KeyS, "s"), (KeyT, "t"), (KeyU, "u"), (KeyV, "v"), (KeyW, "w"), (KeyX, "x"),
    (KeyY, "y"), (KeyZ, "z"), (Digit0, "0"), (Digit1, "1"), (Digit2, "2"), (Digit3, "3"), (Digit4, "4"),
    (Digit5, "5"), (Digit6, "6"), (Digit7, "7"), (Digit8, "8"), (Digit9, "9"), (F1, "f1"), (F2, "f2"),
    (F3, "f3"), (F4, "f4"), (F5, "f5"), (F6, "f6"), (F7, "f7"), (F8, "f8"), (F9, "f9"), (F10, "f10"),
    (F11, "f11"), (F12, "f12"), (ArrowUp, "up"), (ArrowDown, "down"), (ArrowLeft, "left"),
    (ArrowRight, "right"), (Space, "space"), (Enter, "enter"), (Escape, "escape"), (Tab, "tab"),
    (Backspace, "backspace"), (Insert, "insert"), (Delete, "delete"), (Home, "home"), (End, "end"),
    (PageUp, "page_up"), (PageDown, "page_down"), (CapsLock, "caps_lock"), (ShiftLeft, "left_shift"),
    (ShiftRight, "right_shift"), (ControlLeft, "left_ctrl"), (ControlRight, "right_ctrl"),
    (AltLeft, "left_alt"), (AltRight, "right_alt"), (Minus, "minus"), (Equal, "equals"),
    (BracketLeft, "left_bracket"), (BracketRight, "right_bracket"), (Backslash, "backslash"),
    (Semicolon, "semicolon"), (Quote, "quote"), (Backquote, "backquote"), (Comma, "comma"),
    (Period, "period"), (Slash, "slash"), (Numpad0, "numpad_0"), (Numpad1, "numpad_1"),
    (Numpad2, "numpad_2"), (Numpad3, "numpad_3"), (Numpad4, "numpad_4"), (Numpad5, "numpad_5"),
    (Numpad6, "numpad_6"), (Numpad7, "numpad_7"), (Numpad8, "numpad_8"), (Numpad9, "numpad_9"),
    (NumpadAdd, "numpad_add"), (NumpadSubtract, "numpad_subtract"), (NumpadMultiply, "numpad_multiply"),
    (NumpadDivide, "numpad_divide"), (NumpadDecimal, "numpad_decimal"), (NumpadEnter, "numpad_enter"),
    (NumpadEqual, "numpad_equals"), (NumpadComma, "numpad_comma"), (IntlBackslash, "intl_backslash"),
    (IntlRo, "intl_ro"), (IntlYen, "intl_yen"), (Convert, "convert"), (NonConvert, "non_convert"),
    (KanaMode, "kana"), (Lang1, "lang_1"), (Lang2, "lang_2"), (SuperLeft, "left_super"),
    (SuperRight, "right_super"), (ContextMenu, "menu"), (NumLock, "num_lock"), (ScrollLock, "scroll_lock"),
    (PrintScreen, "print_screen"), (Pause, "pause"), (F13, "f13"), (F14, "f14"), (F15, "f15"), (F16, "f16"),
    (F17, "f17"), (F18, "f18"), (F19, "f19"), (F20, "f20"), (F21, "f21"), (F22, "f22"), (F23, "f23"),
    (F24, "f24"),
];

const MOUSE: &[(MouseButton, &str)] = &[
    (MouseButton::Left, "mouse_left"),
    (MouseButton::Right, "mouse_right"),
    (MouseButton::Middle, "mouse_middle"),
    (MouseButton::Back, "mouse_back"),
    (MouseButton::Forward, "mouse_forward"),
];

pub(super) const TOUCH: &str = "touch";

const PAD: &[(Button, &str)] = &[
    (Button::South, "pad_south"),
    (Button::East, "pad_east"),
    (Button::West, "pad_west"),
    (Button::North, "pad_north"),
    (Button::DPadUp, "pad_up"),
    (Button::DPadDown, "pad_down"),
    (Button::DPadLeft, "pad_left"),
    (Button::DPadRight, "pad_right"),
    (Button::LeftTrigger, "pad_left_bumper"),
    (Button::RightTrigger, "pad_right_bumper"),
    (Button::LeftTrigger2, "pad_left_trigger"),
    (Button::RightTrigger2, "pad_right_trigger"),
    (Button::LeftThumb, "pad_left_stick"),
    (Button::RightThumb, "pad_right_stick"),
    (Button::Start, "pad_start"),
    (Button::Select, "pad_select"),
];

pub(super) fn key(code: KeyCode) -> Option<&'static str> {
    find(KEYS, code)
}

pub(super) fn mouse(button: MouseButton) -> Option<&'static str> {
    find(MOUSE, button)
}

pub(super) fn pad(button: Button) -> Option<&'static str> {
    find(PAD, button)
}

fn find<T: PartialEq>(table: &[(T, &'static str)], wanted: T) -> Option<&'static str> {
    table.iter().find(|(button, _)| *button == wanted).map(|&(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_that_a_game_can_bind_comes_from_exactly_one_real_one() {
        let mut names = vec![TOUCH];
        names.extend(KEYS.iter().map(|entry| entry.1));
        names.extend(MOUSE.iter().map(|entry| entry.1));
        names.extend(PAD.iter().map(|entry| entry.1));
        names.sort_unstable();
        let mut bindable = coinop_sim::BUTTONS.to_vec();
        bindable.sort_unstable();
        assert_eq!(names, bindable);
    }
}
