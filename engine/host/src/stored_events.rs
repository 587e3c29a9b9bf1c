//! Events as version 1 of a recording stores them.

use coinop_sim::{Event, Input, Reply, Timed};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
enum Stored {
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
}

pub(crate) fn serialize<S: Serializer>(events: &[(u64, Timed)], serializer: S) -> Result<S::Ok, S::Error> {
    let store = |event: Event| match event {
        Event::SwitchOff { pack } => Stored::SwitchOff { pack },
        Event::Reply(reply) => Stored::Server { news: reply.data.to_string() },
        Event::Input(event) => match event.input {
            Input::Press { button, at } => Stored::Press { button, at },
            Input::Release { button, at } => Stored::Release { button, at },
            Input::Repeat { button } => Stored::Repeat { button },
            Input::Move { at } => Stored::Move { at },
            Input::Wheel { dy } => Stored::Wheel { dy },
            Input::Axis { name, value } => Stored::Axis { name, value },
            Input::Text { text } => Stored::Text { text },
            Input::Blur => Stored::Blur,
        },
    };
    serializer
        .collect_seq(events.iter().map(|(tick, timed)| (tick, timed.micros, store(timed.event.clone()))))
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(u64, Timed)>, D::Error> {
    let load = |stored| match stored {
        Stored::Press { button, at } => Input::Press { button, at }.into(),
        Stored::Release { button, at } => Input::Release { button, at }.into(),
        Stored::Repeat { button } => Input::Repeat { button }.into(),
        Stored::Move { at } => Input::Move { at }.into(),
        Stored::Wheel { dy } => Input::Wheel { dy }.into(),
        Stored::Axis { name, value } => Input::Axis { name, value }.into(),
        Stored::Text { text } => Input::Text { text }.into(),
        Stored::Blur => Input::Blur.into(),
        Stored::SwitchOff { pack } => Event::SwitchOff { pack },
        Stored::Server { news } => {
            Event::Reply(Reply::server_changed(serde_json::from_str(&news).unwrap_or_default()))
        }
    };
    let stored = Vec::<(u64, u32, Stored)>::deserialize(deserializer)?;
    Ok(stored.into_iter().map(|(tick, micros, event)| (tick, Timed { micros, event: load(event) })).collect())
}
