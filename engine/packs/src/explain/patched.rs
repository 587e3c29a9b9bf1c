//! Lists the values that one pack's patches changed, at the paths that the patches named.

use serde_json::Value;

use crate::{
    PatchAction,
    def::Def,
    merged::MergedPacks,
    node::{DefNode, NodeChange, NodeData, Ownership},
    pack_index::PackIndex,
    scope::Location,
};

/// One operation on one definition.
#[derive(Clone, Debug)]
pub struct PatchedValue {
    /// In full, as is `id`.
    pub kind: String,
    pub id: String,
    /// The keys of maps, and the ids of lists' entries.
    pub path: Vec<String>,
    pub action: PatchAction,
    /// What the patch wrote. For `before` and `after` it is a map from the anchor to the new entries.
    pub operand: Value,
    /// The value once every patch has run. Null if it is unset.
    pub value: Value,
    /// The definition has this value from the one that it extends.
    pub is_inherited: bool,
    /// The same operation reached the definition that this one extends.
    pub is_in_parent: bool,
}

pub(crate) fn values(merged: &MergedPacks, pack: PackIndex) -> Vec<PatchedValue> {
    let mut found = Vec::new();
    for def in merged.defs.iter().filter(|def| def.deleted.is_none()) {
        let kind = merged.kinds[def.kind].name();
        let parent = def.parent.map(|parent| &merged.defs[parent]);
        Search { kind, def, parent, pack, path: Vec::new(), found: &mut found }.children(&def.body, &[]);
    }
    found
}

fn has_change_from(node: &DefNode, at: Location) -> bool {
    node.history.iter().any(|change| change.at == at)
        || node.children().any(|child| has_change_from(child, at))
}

struct Search<'a> {
    kind: &'a str,
    def: &'a Def,
    parent: Option<&'a Def>,
    pack: PackIndex,
    path: Vec<String>,
    found: &'a mut Vec<PatchedValue>,
}

impl Search<'_> {
    fn children(&mut self, node: &DefNode, above: &[&NodeChange]) {
        if let Some(fields) = node.fields() {
            for (key, field) in fields {
                self.child(key, field, above);
            }
        }
        if let NodeData::List(items) = &node.data {
            for item in items {
                if let Some(id) = item.entry_id() {
                    self.child(&id, item, above);
                }
            }
        }
    }

    /// An entry that a patch added has that patch in its history too. `above` has those that are listed already.
    fn child(&mut self, key: &str, node: &DefNode, above: &[&NodeChange]) {
        let is_new = |change: &&NodeChange| {
            change.at.pack() == self.pack
                && !matches!(change.action, PatchAction::Define | PatchAction::Default | PatchAction::Delete)
                && above.iter().all(|listed| listed.at != change.at)
        };
        let changes: Vec<&NodeChange> = node.history.iter().filter(is_new).collect();
        self.path.push(key.to_owned());
        for change in &changes {
            self.found.push(PatchedValue {
                kind: self.kind.to_owned(),
                id: self.def.id.to_string(),
                path: self.path.clone(),
                action: change.action,
                operand: (*change.operand).clone(),
                value: node.to_json(),
                is_inherited: node.ownership == Ownership::Inherited,
                is_in_parent: self.parent.is_some_and(|parent| has_change_from(&parent.body, change.at)),
            });
        }
        if changes.iter().all(|change| change.action != PatchAction::Set) {
            self.children(node, &[above, &changes].concat());
        }
        self.path.pop();
    }
}
