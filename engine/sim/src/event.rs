//! Everything that enters a simulation from outside.

use serde_json::{Value, json};

use crate::{Date, Language, RequestId};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Input(InputEvent),
    /// None of this mod's code runs from here on.
    SwitchOff {
        pack: String,
    },
    Reply(Reply),
    /// The words are in this language from here on, or with None the packs' own. No script hears of it.
    Language(Option<Language>),
}

/// Something that the player did, and what they did it with.
#[derive(Clone, Debug, PartialEq)]
pub struct InputEvent {
    pub source: InputSource,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InputSource {
    Keyboard,
    Mouse,
    Touch,
    /// Pads are numbered from 0, in the order in which they were first used.
    Pad(u8),
    Window,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// `at` moves the pointer first.
    Press {
        button: String,
        at: Option<[f32; 2]>,
    },
    Release {
        button: String,
        at: Option<[f32; 2]>,
    },
    /// A key that is held repeats. Only widgets hear it.
    Repeat {
        button: String,
    },
    Move {
        at: [f32; 2],
    },
    /// Notches, downwards.
    Wheel {
        dy: f32,
    },
    Axis {
        name: String,
        value: f32,
    },
    Text {
        text: String,
    },
    /// Focus was lost or the machine stalled: all that is held is released.
    Blur,
    /// The pad has gone. To a game for one, that is a loss of focus.
    Unplug,
    /// It is back.
    Plug,
}

/// What the outside tells the game. Scripts receive it as one of base's events.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// None for news that no one request asked for.
    pub request: Option<RequestId>,
    /// Such as "base:server_changed".
    pub event: String,
    pub data: Value,
}

/// An event and its place within the tick that delivers it.
#[derive(Clone, Debug, PartialEq)]
pub struct Timed {
    /// Microseconds after the tick's start.
    pub micros: u32,
    pub event: Event,
}

impl Event {
    pub fn input(&self) -> Option<&Input> {
        match self {
            Self::Input(event) => Some(&event.input),
            Self::SwitchOff { .. } | Self::Reply(_) | Self::Language(_) => None,
        }
    }
}

impl Reply {
    /// The event that tells scripts all that is known of the leaderboard server.
    pub const SERVER_CHANGED: &str = "base:server_changed";

    /// The event that tells scripts what the keys are marked with, where that is not as on a US keyboard.
    pub const KEYBOARD_CHANGED: &str = "base:keyboard_changed";

    /// The event that tells scripts what day it is.
    pub const DATE_CHANGED: &str = "base:date_changed";

    pub fn date_changed(today: Date) -> Self {
        Self { request: None, event: Self::DATE_CHANGED.into(), data: json!({"date": today}) }
    }

    pub fn server_changed(news: Value) -> Self {
        Self { request: None, event: Self::SERVER_CHANGED.into(), data: news }
    }
}

impl InputSource {
    /// The first device that has a button with this name.
    pub fn of_button(button: &str) -> Self {
        match button {
            "touch" => Self::Touch,
            _ if button.starts_with("mouse_") => Self::Mouse,
            _ if button.starts_with("pad_") => Self::Pad(0),
            _ => Self::Keyboard,
        }
    }
}

/// For input that names no device, such as that of a command: it comes from the first that could have made it.
impl From<Input> for InputEvent {
    fn from(input: Input) -> Self {
        let source = match &input {
            Input::Press { button, .. } | Input::Release { button, .. } | Input::Repeat { button } => {
                InputSource::of_button(button)
            }
            Input::Move { .. } | Input::Wheel { .. } => InputSource::Mouse,
            Input::Axis { .. } | Input::Unplug | Input::Plug => InputSource::Pad(0),
            Input::Text { .. } => InputSource::Keyboard,
            Input::Blur => InputSource::Window,
        };
        Self { source, input }
    }
}

impl From<InputEvent> for Event {
    fn from(event: InputEvent) -> Self {
        Self::Input(event)
    }
}

impl From<Input> for Event {
    fn from(input: Input) -> Self {
        Self::Input(input.into())
    }
}
