//! The places in a run's log that may hold what the player typed.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Delivery, LogEntry, Logged, RunLog, Signal};

impl RunLog {
    pub fn has_text(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.signal(), Some(Signal::Text(_))))
    }

    pub fn drop_text(&mut self) {
        self.entries.retain(|entry| !matches!(entry.signal(), Some(Signal::Text(_))));
    }

    /// Drops each press of one of these keys that was bound to no action, with its release.
    pub fn drop_unbound_keys(&mut self, is_picked: impl Fn(&str) -> bool) {
        let mut dropped = BTreeSet::new();
        self.entries.retain(|entry| match entry.signal() {
            Some(Signal::Press { button, actions }) if actions.is_empty() && is_picked(button) => {
                dropped.insert(button.clone());
                false
            }
            Some(Signal::Release { button }) => !dropped.remove(button),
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
