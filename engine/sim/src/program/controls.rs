//! The `actions` and `axes` that packs define.

use std::collections::BTreeMap;

use coinop_packs::{Content, Problem, nearest};
use serde::Deserialize;

use super::{LookupError, did_you_mean};
use crate::BUTTONS;

/// The keys that the runtime takes for itself, and what it does with each.
const RESERVED_KEYS: [(&str, &str); 5] = [
    ("f1", "opens its overlay"),
    ("f5", "restarts the game"),
    ("f6", "lists the mods"),
    ("f11", "fills the screen"),
    ("f12", "takes a screenshot"),
];

pub(super) struct DefinedControls {
    /// Each action and its first buttons, in load order.
    pub(super) actions: Vec<(String, Vec<String>)>,
    pub(super) axes: BTreeMap<String, Axis>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Axis {
    pub(crate) negative: Option<String>,
    pub(crate) positive: Option<String>,
    pub(crate) stick: Option<String>,
    pub(crate) dead_zone: f64,
}

impl DefinedControls {
    pub(super) fn read(content: &Content, problems: &mut Vec<Problem>) -> Self {
        let mut actions = Vec::new();
        for (id, def) in content.engine_defs("base:actions") {
            let buttons = Vec::<String>::deserialize(&def["buttons"]).unwrap_or_default();
            for error in buttons.iter().filter_map(|button| check_button(button).err()) {
                problems.push(content.locate("base:actions", id, "buttons", error.to_string()));
            }
            actions.push((id.to_owned(), buttons));
        }
        let axis = |(id, def): (&str, &serde_json::Value)| {
            (id.to_owned(), Axis::deserialize(def).unwrap_or_default())
        };
        Self { actions, axes: content.engine_defs("base:axes").map(axis).collect() }
    }
}

pub(crate) fn check_button(button: &str) -> Result<(), LookupError> {
    if let Some(&(key, job)) = RESERVED_KEYS.iter().find(|(key, _)| *key == button) {
        return Err(LookupError::ReservedKey { key, job });
    }
    if BUTTONS.contains(&button) {
        return Ok(());
    }
    let meant = match button.to_lowercase().as_str() {
        "return" => Some("enter"),
        "esc" => Some("escape"),
        "shift" | "lshift" => Some("left_shift"),
        "ctrl" | "lctrl" | "control" => Some("left_ctrl"),
        "pad_a" => Some("pad_south"),
        "pad_b" => Some("pad_east"),
        "pad_x" => Some("pad_west"),
        "pad_y" => Some("pad_north"),
        other => nearest(other.trim_start_matches("arrow").trim_start_matches('_'), BUTTONS.iter().copied()),
    };
    Err(LookupError::NoButton { button: button.into(), hint: did_you_mean(meant) })
}
