//! The events of a recording. Version 1 does not store which device an input came from.

use coinop_sim::{Event, Input, Reply, RequestId, Tick, Timed};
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

impl From<Event> for StoredEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Input(event) => match event.input {
                Input::Press { button, at } => Self::Press { button, at },
                Input::Release { button, at } => Self::Release { button, at },
                Input::Repeat { button } => Self::Repeat { button },
                Input::Move { at } => Self::Move { at },
                Input::Wheel { dy } => Self::Wheel { dy },
                Input::Axis { name, value } => Self::Axis { name, value },
                Input::Text { text } => Self::Text { text },
                Input::Blur => Self::Blur,
            },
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
        }
    }
}
