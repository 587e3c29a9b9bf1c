//! Finds the entry of a list beside which `before` and `after` put theirs.

use std::sync::Arc;

use serde_json::Value;

use super::{patcher::Patcher, path};
use crate::{
    PatchAction,
    hints::{excerpt, hint},
    node::{DefNode, NodeChange},
    scope::{Location, Scope},
    yaml::{Yaml, YamlItem},
};

pub(super) struct Anchored {
    /// Where the new entries go.
    pub position: usize,
    /// The other mod's patch that took the anchor away, if one did.
    pub removed_at: Option<Location>,
}

/// Each anchor that an operation names, with the entries to put beside it.
pub(super) fn read<'y>(
    patcher: &mut Patcher,
    at: Location,
    action: PatchAction,
    path: &str,
    operand: &'y Yaml,
) -> &'y [(Arc<str>, Yaml)] {
    if let YamlItem::Map(anchors) = &operand.item {
        return anchors;
    }
    let example = format!("`{action}: {{{}: {{ENTRY: [NEW]}}}}`", excerpt(path));
    patcher.report.error(at.to(operand), format!("`{action}` must name an entry of the list: {example}"));
    &[]
}

/// `list` is the value in force, which is `slot` or its default. The error is a hint at what was meant.
pub(super) fn find(
    scope: &Scope,
    slot: &DefNode,
    list: Option<&DefNode>,
    anchor: &str,
    change: &NodeChange,
) -> Result<Anchored, String> {
    let pack = change.at.pack();
    let is_before = change.action == PatchAction::Before;
    let items = list.into_iter().flat_map(DefNode::children);
    let names: Vec<Option<Arc<str>>> = items.map(DefNode::entry_name).collect();
    let found = path::named(&names, anchor, scope.id(pack));
    let position = if is_before { found.first().copied() } else { found.last().map(|last| last + 1) };
    if let Some(position) = position {
        return Ok(Anchored { position, removed_at: None });
    }
    // A mod that replaces an entry must not keep out the mods that only go beside it.
    match remover(slot, anchor, scope.id(pack)) {
        Some(at) if at.pack().is_mod() && at.pack() != pack => {
            Ok(Anchored { position: if is_before { 0 } else { names.len() }, removed_at: Some(at) })
        }
        _ => Err(hint(anchor, names.iter().flatten().map(|name| &**name))),
    }
}

/// The patch that took an entry from a list, if the list ever had it.
fn remover(list: &DefNode, anchor: &str, pack: &str) -> Option<Location> {
    let mut is_present = false;
    let mut remover = None;
    for change in list.history.iter() {
        let is_named = !path::named(&names_in(change), anchor, pack).is_empty();
        let was_present = is_present;
        is_present = match change.action {
            PatchAction::Remove => is_present && !is_named,
            action if action.adds_entries() => is_present || is_named,
            _ => is_named,
        };
        if was_present && !is_present {
            remover = Some(change.at);
        }
    }
    remover
}

/// The names of the entries that one step wrote.
fn names_in(change: &NodeChange) -> Vec<Option<Arc<str>>> {
    let entries = match &*change.operand {
        Value::Object(by_anchor) => by_anchor.values().next().and_then(Value::as_array),
        other => other.as_array(),
    };
    let name = |entry: &Value| match entry.get("id").unwrap_or(entry) {
        Value::String(name) => Some(name.as_str().into()),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    };
    entries.into_iter().flatten().map(name).collect()
}
