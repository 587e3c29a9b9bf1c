//! The names of buttons and sticks. Keys are named for their place on a US keyboard, whatever the layout.

#[rustfmt::skip]
pub const BUTTONS: &[&str] = &[
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "f13", "f14", "f15", "f16", "f17", "f18", "f19", "f20", "f21", "f22", "f23", "f24",
    "up", "down", "left", "right", "space", "enter", "escape", "tab", "backspace",
    "insert", "delete", "home", "end", "page_up", "page_down", "caps_lock",
    "num_lock", "scroll_lock", "print_screen", "pause", "menu",
    "left_shift", "right_shift", "left_ctrl", "right_ctrl", "left_alt", "right_alt", "left_super", "right_super",
    "minus", "equals", "left_bracket", "right_bracket", "backslash", "semicolon", "quote", "backquote",
    "comma", "period", "slash", "intl_backslash", "intl_ro", "intl_yen",
    "convert", "non_convert", "kana", "lang_1", "lang_2",
    "numpad_0", "numpad_1", "numpad_2", "numpad_3", "numpad_4",
    "numpad_5", "numpad_6", "numpad_7", "numpad_8", "numpad_9",
    "numpad_add", "numpad_subtract", "numpad_multiply", "numpad_divide", "numpad_decimal", "numpad_enter",
    "numpad_equals", "numpad_comma",
    "mouse_left", "mouse_right", "mouse_middle", "mouse_back", "mouse_forward",
    "touch",
    "pad_south", "pad_east", "pad_west", "pad_north", "pad_up", "pad_down", "pad_left", "pad_right",
    "pad_left_bumper", "pad_right_bumper", "pad_left_trigger", "pad_right_trigger",
    "pad_left_stick", "pad_right_stick", "pad_start", "pad_select",
];

/// Right and down are positive; a trigger goes from 0 to 1.
pub const STICKS: &[&str] =
    &["pad_left_x", "pad_left_y", "pad_right_x", "pad_right_y", "pad_left_trigger", "pad_right_trigger"];

pub(crate) fn device(button: &str) -> &'static str {
    match button {
        "touch" => "touch",
        _ if button.starts_with("mouse_") => "mouse",
        _ if button.starts_with("pad_") => "pad",
        _ => "keyboard",
    }
}
