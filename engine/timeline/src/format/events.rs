//! The events of a recording. Which device an input came from is stored only for a pad other than the first.

use coinop_sim::{Event, Input, InputEvent, InputSource, Reply, RequestId, Tick, Timed};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTimedEvent {
    tick: u64,
    /// After the start of the tick.
    micros: u32,
    event: StoredEvent,
}

/// `news` and `data` are JSON.
#[derive(Serialize, Deserialize)]
enum StoredEvent {
    Press { button: String, at: Option<[f32; 2]> },
    Release { button: String, at: Option<[f32; 2]> },
    Repeat { button: String },
    Move { at: [f32; 2] },
    Wheel { dy: f32 },
    Axis { name: String, value: f32 },
    Text { text: String },
    Blur,
    SwitchOff { pack: String },
    Server { news: String },
    Reply { request: Option<u64>, event: String, data: String },
    Language { language: Option<String> },
    // Version 2 begins here.
    OnPad { pad: u8, input: StoredPadInput },
}

#[derive(Serialize, Deserialize)]
enum StoredPadInput {
    Press { button: String, at: Option<[f32; 2]> },
    Release { button: String, at: Option<[f32; 2]> },
    Axis { name: String, value: f32 },
    Unplug,
    Plug,
}

pub(super) fn fits_version_1(event: &Event) -> bool {
    let Event::Input(event) = event else { return true };
    !matches!(event.clone().into(), StoredEvent::OnPad { .. })
}

impl From<(Tick, Timed)> for StoredTimedEvent {
    fn from((tick, timed): (Tick, Timed)) -> Self {
        Self { tick: tick.0, micros: timed.micros, event: timed.event.into() }
    }
}

impl From<StoredTimedEvent> for (Tick, Timed) {
    fn from(stored: StoredTimedEvent) -> Self {
        (Tick(stored.tick), Timed { micros: stored.micros, event: stored.event.into() })
    }
}

impl From<InputEvent> for StoredEvent {
    fn from(event: InputEvent) -> Self {
        let pad = match event.source {
            InputSource::Pad(pad) => pad,
            _ => 0,
        };
        let on_pad = |input| Self::OnPad { pad, input };
        match event.input {
            Input::Press { button, at } if pad > 0 => on_pad(StoredPadInput::Press { button, at }),
            Input::Release { button, at } if pad > 0 => on_pad(StoredPadInput::Release { button, at }),
            Input::Axis { name, value } if pad > 0 => on_pad(StoredPadInput::Axis { name, value }),
            Input::Unplug => on_pad(StoredPadInput::Unplug),
            Input::Plug => on_pad(StoredPadInput::Plug),
            Input::Press { button, at } => Self::Press { button, at },
            Input::Release { button, at } => Self::Release { button, at },
            Input::Repeat { button } => Self::Repeat { button },
            Input::Move { at } => Self::Move { at },
            Input::Wheel { dy } => Self::Wheel { dy },
            Input::Axis { name, value } => Self::Axis { name, value },
            Input::Text { text } => Self::Text { text },
            Input::Blur => Self::Blur,
        }
    }
}

impl From<StoredPadInput> for Input {
    fn from(stored: StoredPadInput) -> Self {
        match stored {
            StoredPadInput::Press { button, at } => Self::Press { button, at },
            StoredPadInput::Release { button, at } => Self::Release { button, at },
            StoredPadInput::Axis { name, value } => Self::Axis { name, value },
            StoredPadInput::Unplug => Self::Unplug,
            StoredPadInput::Plug => Self::Plug,
        }
    }
}

impl From<Event> for StoredEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Input(event) => event.into(),
            Event::SwitchOff { pack } => Self::SwitchOff { pack },
            Event::Reply(Reply { request: None, event, data }) if event == Reply::SERVER_CHANGED => {
                Self::Server { news: data.to_string() }
            }
            Event::Reply(Reply { request, event, data }) => {
                Self::Reply { request: request.map(|id| id.0), event, data: data.to_string() }
            }
            Event::Language(language) => Self::Language { language: language.map(String::from) },
        }
    }
}

impl From<StoredEvent> for Event {
    fn from(stored: StoredEvent) -> Self {
        let parse = |json: &str| serde_json::from_str(json).unwrap_or_default();
        match stored {
            StoredEvent::Press { button, at } => Input::Press { button, at }.into(),
            StoredEvent::Release { button, at } => Input::Release { button, at }.into(),
            StoredEvent::Repeat { button } => Input::Repeat { button }.into(),
            StoredEvent::Move { at } => Input::Move { at }.into(),
            StoredEvent::Wheel { dy } => Input::Wheel { dy }.into(),
            StoredEvent::Axis { name, value } => Input::Axis { name, value }.into(),
            StoredEvent::Text { text } => Input::Text { text }.into(),
            StoredEvent::Blur => Input::Blur.into(),
            StoredEvent::SwitchOff { pack } => Self::SwitchOff { pack },
            StoredEvent::Server { news } => Self::Reply(Reply::server_changed(parse(&news))),
            StoredEvent::Reply { request, event, data } => {
                Self::Reply(Reply { request: request.map(RequestId), event, data: parse(&data) })
            }
            StoredEvent::Language { language } => Self::Language(language.and_then(|tag| tag.parse().ok())),
            StoredEvent::OnPad { pad, input } => {
                Self::Input(InputEvent { source: InputSource::Pad(pad), input: input.into() })
            }
        }
    }
}
