//! Short messages that show over the game for a while, and take no input.

use coinop_packs::Content;
use serde_json::{Value, json};

use crate::chrome::{Skin, with_quotes};

const MICROS_SHOWN: u64 = 5_000_000;
const MAX_SHOWN: usize = 3;

/// Each text, and the microseconds that it has left.
#[derive(Default)]
pub(super) struct Notices(Vec<(String, u64)>);

impl Notices {
    pub(super) fn add(&mut self, content: &Content, id: &str, values: &[(&str, &str)]) {
        let text = Skin::words(content, id, values);
        self.0.retain(|(other, _)| *other != text);
        self.0.push((text, MICROS_SHOWN));
        self.0.drain(..self.0.len().saturating_sub(MAX_SHOWN));
    }

    pub(super) fn add_failure(&mut self, content: &Content, id: &str, reason: &str) {
        self.add(content, id, &[("reason", &with_quotes(reason))]);
    }

    pub(super) fn pass(&mut self, time: u64) {
        self.0.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(time));
        self.0.retain(|(_, left)| *left > 0);
    }

    pub(super) fn texts(&self) -> Vec<&str> {
        self.0.iter().map(|(text, _)| text.as_str()).collect()
    }

    pub(super) fn tree(&self) -> Option<Value> {
        let pill = |text| {
            json!({"type": "panel", "style": "highlight", "max_width": 880, "padding": [10, 22], "children": [
                {"type": "label", "text": text, "size": 18, "weight": 600, "wrap": true},
            ]})
        };
        let pills: Vec<_> = self.texts().into_iter().map(pill).collect();
        (!pills.is_empty())
            .then(|| json!({"type": "column", "align": "center", "padding": 16, "gap": 8, "children": pills}))
    }
}
