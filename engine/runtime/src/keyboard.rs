//! Tells the game what the keys are marked with. That goes in as an event, so a recording shows the same labels on
//! any keyboard.

use std::collections::BTreeMap;

use coinop_sim::{Event, Reply};
use serde_json::json;

use crate::Game;

/// The mark on each key that has another than on a US keyboard, by the key's name.
pub type KeyLabels = BTreeMap<&'static str, char>;

#[derive(Default)]
pub(crate) struct KeyboardNews {
    labels: KeyLabels,
    /// The count of the game's jumps in time when it was last found to know the labels.
    known_at: Option<u64>,
}

impl KeyboardNews {
    pub(crate) fn set_labels(&mut self, labels: &KeyLabels) {
        if self.labels != *labels {
            self.labels = labels.clone();
            self.known_at = None;
        }
    }

    /// A restart or a rewind may have taken the game back to before it heard the labels.
    pub(crate) fn update(&mut self, game: &mut Game, jumps: u64) {
        if self.known_at == Some(jumps) || game.is_stopped() || !game.is_live() {
            return;
        }
        self.known_at = Some(jumps);
        // With a US keyboard, a game hears nothing unless it has heard of another.
        if !self.labels.is_empty() || has_heard_labels(game) {
            let news =
                Reply { request: None, event: Reply::KEYBOARD_CHANGED.into(), data: json!(self.labels) };
            game.send(game.now(), Event::Reply(news));
        }
    }
}

fn has_heard_labels(game: &Game) -> bool {
    let is_news =
        |event: &Event| matches!(event, Event::Reply(reply) if reply.event == Reply::KEYBOARD_CHANGED);
    game.timeline().is_some_and(|timeline| timeline.events().any(is_news))
}
