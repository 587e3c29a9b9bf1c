//! A run as data: what it began with, the input that it received, and what it came to.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{Player, PlayerStatus};

#[derive(Clone, Debug, PartialEq)]
pub struct RunLog {
    pub scene: String,
    pub seed: u64,
    pub ticks: u64,
    /// As JSON, like the result.
    pub options: String,
    pub pointer: [f32; 2],
    pub off: Vec<String>,
    /// Each player as the run began, or None for one who was not in. It is empty in a game for one.
    pub players: Vec<Option<PlayerStatus>>,
    pub entries: Vec<LogEntry>,
    pub result: Option<String>,
}

/// A replay ended in another way than its run did.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the run {run}, but its replay {replay}")]
pub struct OutcomeMismatch {
    run: String,
    replay: String,
}

impl RunLog {
    /// False for a run that goes on, or was given up.
    pub fn finished(&self) -> bool {
        self.result.is_some()
    }

    pub fn result(&self) -> Option<Value> {
        serde_json::from_str(self.result.as_ref()?).ok()
    }

    pub fn options(&self) -> Value {
        serde_json::from_str(&self.options).unwrap_or_default()
    }

    /// Says how a replay of this run differs from it, if it does. A player may read this.
    pub fn check_outcome(&self, replay: &Self) -> Result<(), OutcomeMismatch> {
        if self.ticks == replay.ticks && self.result == replay.result {
            return Ok(());
        }
        Err(OutcomeMismatch { run: self.ending(replay), replay: replay.ending(self) })
    }

    /// This and the next five concern the places in a log that may hold what the player typed.
    pub fn has_text(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.signal(), Some(Signal::Text(_))))
    }

    pub fn drop_text(&mut self) {
        self.entries.retain(|entry| !matches!(entry.signal(), Some(Signal::Text(_))));
    }

    /// Drops each press of one of these keys that was bound to no action, with its release.
    pub fn drop_unbound_keys(&mut self, is_picked: impl Fn(&str) -> bool) {
        let mut dropped = BTreeSet::new();
        let mut keeps = |delivery: &Delivery| match &delivery.signal {
            Signal::Press { button, actions } | Signal::Hold { button, actions }
                if actions.is_empty() && is_picked(button) =>
            {
                dropped.insert(button.clone());
                false
            }
            Signal::Release { button } => !dropped.remove(button),
            _ => true,
        };
        self.entries.retain_mut(|entry| match &mut entry.what {
            Logged::Input(delivery) => keeps(delivery),
            Logged::Resume { missed, .. } => {
                missed.retain(&mut keeps);
                true
            }
            _ => true,
        });
    }

    pub fn edit_widget_values(&mut self, edit: impl Fn(&mut Value)) {
        for entry in &mut self.entries {
            if let Logged::Widget { value, .. } = &mut entry.what {
                edit_json(value, &edit);
            }
        }
    }

    /// Those that scenes which covered the run gave back to it.
    pub fn edit_results(&mut self, edit: impl Fn(&mut Value)) {
        for entry in &mut self.entries {
            if let Logged::Resume { result, .. } = &mut entry.what {
                edit_json(result, &edit);
            }
        }
    }

    pub fn edit_options(&mut self, edit: impl Fn(&mut Value)) {
        edit_json(&mut self.options, edit);
    }

    /// Leaves out the fields of the result that the other run has too.
    fn ending(&self, other: &Self) -> String {
        let Some(mut result) = self.result() else {
            return format!("was unfinished after {} ticks", self.ticks);
        };
        if let (Some(fields), Some(theirs)) = (result.as_object_mut(), other.result()) {
            fields.retain(|key, field| theirs.get(key) != Some(field));
        }
        match in_words(&result) {
            words if words.is_empty() => format!("finished after {} ticks", self.ticks),
            words => format!("finished after {} ticks with {words}", self.ticks),
        }
    }
}

/// Such as `level 2, score 31`.
fn in_words(value: &Value) -> String {
    let part = |value: &Value| match value {
        Value::Array(_) | Value::Object(_) => format!("({})", in_words(value)),
        _ => in_words(value),
    };
    let parts: Vec<String> = match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().map(part).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| format!("{key} {}", part(field))).collect(),
        _ => vec![value.to_string()],
    };
    parts.join(", ")
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    /// How many of the run's ticks came before.
    pub tick: u64,
    pub what: Logged,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Logged {
    Input(Delivery),
    /// A widget's handler was called, with this JSON.
    Widget {
        key: String,
        value: String,
        micros: u32,
    },
    Cover,
    Resume {
        result: String,
        pointer: [f32; 2],
        /// What became of the players while the run was covered, and what is still held.
        missed: Vec<Delivery>,
    },
    SwitchOff(String),
}

/// An event after bindings, as scripts receive it.
#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub micros: u32,
    pub pointer: [f32; 2],
    pub player: Player,
    pub signal: Signal,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Press {
        button: String,
        actions: Vec<String>,
    },
    Release {
        button: String,
    },
    Move,
    Wheel(f32),
    Axis {
        name: String,
        value: f32,
    },
    Text(String),
    Blur,
    /// A button that went down unheard, or before the scene was covered, is still down.
    Hold {
        button: String,
        actions: Vec<String>,
    },
    /// The player has joined, or changed their device; or with None, has left.
    Status(Option<PlayerStatus>),
}

impl LogEntry {
    fn signal(&self) -> Option<&Signal> {
        if let Logged::Input(Delivery { signal, .. }) = &self.what { Some(signal) } else { None }
    }
}

fn edit_json(json: &mut String, edit: impl Fn(&mut Value)) {
    let mut value = serde_json::from_str(json).unwrap_or_default();
    edit(&mut value);
    *json = value.to_string();
}
