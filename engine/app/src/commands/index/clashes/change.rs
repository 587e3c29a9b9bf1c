//! One thing that a mod does to a definition, and whether it undoes what another mod did.
//!
//! The rules are those by which loading warns of a conflict, worked out from what each mod does alone.

use coinop_packs::{Content, PatchAction};
use serde_json::Value;

pub(super) struct Change {
    /// As a patch in the game would name it, such as `rules/pong:main`.
    pub(super) definition: String,
    path: Vec<String>,
    effect: Effect,
    /// It is made to the definition that this one extends too, and lives on there if this one is deleted.
    is_in_parent: bool,
}

enum Effect {
    /// By `set` or `unset`.
    Replace {
        value: Value,
        is_inherited: bool,
    },
    /// Arithmetic, or a list's entries coming and going, with the value that results.
    Adjust(Value),
    /// The path ends with the entry that is taken from a list.
    Remove,
    /// The path ends with the entry that new ones go beside.
    Anchor,
    Delete,
}

impl Change {
    pub(super) fn all_by(content: &Content, pack: &str) -> Vec<Self> {
        let mut changes = Vec::new();
        for patched in content.patched_values(pack) {
            let definition = target(content, &patched.kind, &patched.id);
            let path: Vec<String> = patched.path;
            let is_in_parent = patched.is_in_parent;
            let at_entry = |name: &str, effect| {
                let path = [&path[..], &[name.to_owned()]].concat();
                Self { definition: definition.clone(), path, effect, is_in_parent }
            };
            match (patched.action, &patched.operand) {
                (PatchAction::Remove, Value::Array(entries)) => {
                    changes.extend(entries.iter().map(|entry| at_entry(&entry_name(entry), Effect::Remove)));
                }
                (PatchAction::Before | PatchAction::After, Value::Object(anchors)) => {
                    changes.extend(anchors.keys().map(|anchor| at_entry(anchor, Effect::Anchor)));
                }
                _ => {}
            }
            let effect = match patched.action {
                PatchAction::Set | PatchAction::Unset => {
                    Effect::Replace { value: patched.value, is_inherited: patched.is_inherited }
                }
                _ => Effect::Adjust(patched.value),
            };
            changes.push(Self { definition, path, effect, is_in_parent });
        }
        for (kind, id, _) in content.deletions().filter(|(_, _, by)| *by == pack) {
            changes.push(Self {
                definition: target(content, kind, id),
                path: Vec::new(),
                effect: Effect::Delete,
                is_in_parent: false,
            });
        }
        changes
    }

    /// The field over which this conflicts with a change to the same definition by a mod that loads before it.
    pub(super) fn conflict_with(&self, earlier: &Self) -> Option<String> {
        if !self.conflicts_with(earlier) {
            return None;
        }
        let path = if self.field().len() > earlier.field().len() { self.field() } else { earlier.field() };
        Some(format!("{} {}", self.definition, path.join(".")))
    }

    fn conflicts_with(&self, earlier: &Self) -> bool {
        let within_this = rest_of(&earlier.path, &self.path);
        let within_earlier = rest_of(&self.path, &earlier.path);
        match (&self.effect, &earlier.effect) {
            (Effect::Delete, Effect::Delete) | (Effect::Remove, Effect::Remove) | (_, Effect::Anchor) => {
                false
            }
            (Effect::Delete, _) => !earlier.is_in_parent,
            (_, Effect::Delete) => !self.is_in_parent,
            (_, Effect::Remove) => within_earlier.is_some(),
            // A child keeps what was set in it. What it inherits is reported for its parent.
            (Effect::Replace { is_inherited: true, .. }, Effect::Replace { .. }) => false,
            (Effect::Replace { value: new, .. }, Effect::Adjust(old)) => {
                within_this.is_some_and(|rest| is_lost(old, find(new, rest)))
            }
            (Effect::Replace { value: new, .. }, Effect::Replace { value: old, .. }) => {
                within_this.is_some_and(|rest| is_lost(old, find(new, rest)))
                    || within_earlier
                        .and_then(|rest| find(old, rest))
                        .is_some_and(|old| is_lost(old, Some(new)))
            }
            (Effect::Remove, Effect::Adjust(_)) => within_this.is_some(),
            (Effect::Remove, Effect::Replace { value: old, .. }) => {
                within_this.is_some() || within_earlier.is_some_and(|rest| find(old, rest).is_some())
            }
            (Effect::Anchor, Effect::Replace { value: old, .. }) => {
                within_earlier.is_some_and(|rest| find(old, rest).is_none())
            }
            (Effect::Anchor | Effect::Adjust(_), _) => false,
        }
    }

    /// The path as the patch wrote it.
    fn field(&self) -> &[String] {
        match self.effect {
            Effect::Remove | Effect::Anchor => &self.path[..self.path.len() - 1],
            _ => &self.path,
        }
    }
}

fn target(content: &Content, kind: &str, id: &str) -> String {
    let is_bare_enough = content.kind_name(content.game().id(), bare(kind)) == Some(kind);
    format!("{}/{id}", if is_bare_enough { bare(kind) } else { kind })
}

fn bare(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, bare)| bare)
}

/// A patch may leave out the pack of an entry's id.
fn is_same_name(first: &str, second: &str) -> bool {
    first == second || first == bare(second) || bare(first) == second
}

fn entry_name(entry: &Value) -> String {
    let id = entry.get("id").unwrap_or(entry);
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}

/// What follows `start` in `path`, if it starts so.
fn rest_of<'a>(path: &'a [String], start: &[String]) -> Option<&'a [String]> {
    let (head, rest) = path.split_at_checked(start.len())?;
    head.iter().zip(start).all(|(first, second)| is_same_name(first, second)).then_some(rest)
}

fn find<'a>(value: &'a Value, path: &[String]) -> Option<&'a Value> {
    path.iter().try_fold(value, |value, key| match value {
        Value::Array(entries) => entries.iter().find(|entry| is_same_name(&entry_name(entry), key)),
        other => other.get(key),
    })
}

/// Whether some of `old` does not survive in `new`.
fn is_lost(old: &Value, new: Option<&Value>) -> bool {
    match (old, new) {
        (Value::Object(old), Some(Value::Object(new))) => {
            old.iter().any(|(key, old)| is_lost(old, new.get(key)))
        }
        _ => old != new.unwrap_or(&Value::Null),
    }
}
