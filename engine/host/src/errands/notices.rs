//! Short messages that show over the game, and take no input.

use coinop_packs::Content;
use serde_json::{Value, json};

use crate::chrome::{Skin, with_quotes};

const MICROS_SHOWN: u64 = 5_000_000;
const MAX_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Notices {
    /// Each text, and the microseconds that it has left.
    passing: Vec<(String, u64)>,
    /// A text that stays, and so is small.
    lasting: Option<String>,
}

impl Notices {
    pub(super) fn add(&mut self, content: &Content, id: &str, values: &[(&str, &str)]) {
        let text = Skin::words(content, id, values);
        self.passing.retain(|(other, _)| *other != text);
        self.passing.push((text, MICROS_SHOWN));
        self.passing.drain(..self.passing.len().saturating_sub(MAX_SHOWN));
    }

    pub(super) fn set_lasting(&mut self, content: &Content, id: Option<&str>) {
        self.lasting = id.map(|id| Skin::words(content, id, &[]));
    }

    pub(super) fn add_failure(&mut self, content: &Content, id: &str, reason: &str) {
        self.add(content, id, &[("reason", &with_quotes(reason))]);
    }

    pub(super) fn pass(&mut self, time: u64) {
        for (_, left) in &mut self.passing {
            *left = left.saturating_sub(time);
        }
        self.passing.retain(|(_, left)| *left > 0);
    }

    pub(super) fn texts(&self) -> Vec<&str> {
        self.lasting.iter().chain(self.passing.iter().map(|(text, _)| text)).map(String::as_str).collect()
    }

    pub(super) fn tree(&self) -> Option<Value> {
        let pill = |text: &str, size: u32, padding: [u32; 2]| {
            json!({"type": "panel", "style": "highlight", "max_width": 880, "padding": padding, "children": [
                {"type": "label", "text": text, "size": size, "weight": 600, "wrap": true},
            ]})
        };
        let lasting = self.lasting.iter().map(|text| pill(text, 14, [4, 14]));
        let pills: Vec<_> =
            lasting.chain(self.passing.iter().map(|(text, _)| pill(text, 18, [10, 22]))).collect();
        (!pills.is_empty())
            .then(|| json!({"type": "column", "align": "center", "padding": 16, "gap": 8, "children": pills}))
    }
}
