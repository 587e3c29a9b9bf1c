//! Says where each value of a definition came from.

pub(crate) mod patched;

use std::{fmt, sync::Arc};

use serde_json::Value;

use crate::{
    PatchAction, Schema,
    def::Def,
    merged::MergedPacks,
    names,
    node::{DefNode, NodeChange, NodeData},
    schema::{ANYTHING, or_default},
    scope::{Location, Scope},
    yaml::{Document, ValueNumber},
};

/// One value of a definition.
#[derive(Clone, Debug)]
pub struct Explained {
    /// Dotted, as a patch would write it.
    pub path: String,
    /// Null for a field that was unset and has no default.
    pub value: Value,
    /// Oldest first.
    pub steps: Vec<ExplainedStep>,
}

#[derive(Clone, Debug)]
pub struct ExplainedStep {
    pub action: PatchAction,
    /// What was written: the new value, the amount, or the entries.
    pub value: Value,
    pub pack: String,
    pub source: SourceLine,
}

impl ExplainedStep {
    pub(crate) fn new(scope: &Scope, change: &NodeChange) -> Self {
        Self {
            action: change.action,
            value: (*change.operand).clone(),
            pack: scope.id(change.at.pack()).to_owned(),
            source: SourceLine { document: scope.document(change.at).clone(), value: change.at.value() },
        }
    }
}

/// Shows as `file:line`. The line is looked for only then, which takes a second parse of its file.
#[derive(Clone)]
pub struct SourceLine {
    document: Arc<Document>,
    value: ValueNumber,
}

impl SourceLine {
    pub fn file(&self) -> &str {
        &self.document.path
    }

    pub fn line(&self) -> u32 {
        self.document.line(self.value)
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.document.path, self.line())
    }
}

impl fmt::Debug for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(crate) fn fields(merged: &MergedPacks, def: &Def) -> Vec<Explained> {
    let kind = &merged.kinds[def.kind];
    let mut explainer = Explainer { merged, found: Vec::new() };
    for name in kind.fields.keys() {
        let schema = kind.field_in(&merged.scope, name, &def.body).unwrap_or(&ANYTHING);
        let value = def.finished.as_ref().and_then(|it| it.value.get(&**name));
        explainer.field(name.to_string(), def.body.field(name), schema, value, None);
    }
    explainer.found
}

struct Explainer<'a> {
    merged: &'a MergedPacks,
    found: Vec<Explained>,
}

impl Explainer<'_> {
    /// `list` holds the steps of the list that this is in, if any. A list is explained as a whole, and a
    /// value within it only if a patch singled that value out.
    fn field(
        &mut self,
        path: String,
        written: Option<&DefNode>,
        schema: &Schema,
        value: Option<&Value>,
        list: Option<&[NodeChange]>,
    ) {
        let Some(node) = or_default(written, schema).or(written) else { return };
        if let Some(fields) =
            node.fields().filter(|fields| !fields.is_empty() || !schema.properties.is_empty())
        {
            for key in fields.keys().chain(schema.properties.keys().filter(|key| !fields.contains_key(*key)))
            {
                let property = schema.property(key).unwrap_or(&ANYTHING);
                let value = value.and_then(|map| map.get(&**key));
                self.field(format!("{path}.{key}"), fields.get(key), property, value, list);
            }
            return;
        }
        let mut changes =
            written.filter(|written| written.is_unset()).map(DefNode::steps).unwrap_or_default();
        if !node.is_unset() {
            changes.extend(node.steps());
        }
        let is_news = |change: &NodeChange| {
            list.is_none_or(|list| {
                !matches!(change.action, PatchAction::Define | PatchAction::Default)
                    && list.iter().all(|old| old.at != change.at)
            })
        };
        if changes.iter().any(is_news) {
            let value = value.cloned().unwrap_or_else(|| node.to_json());
            let steps = changes.iter().map(|change| ExplainedStep::new(&self.merged.scope, change)).collect();
            self.found.push(Explained { path: path.clone(), value, steps });
        }
        let NodeData::List(items) = &node.data else { return };
        changes.extend_from_slice(list.unwrap_or_default());
        for (index, item) in items.iter().filter(|item| !item.is_unset()).enumerate() {
            if let Some(id) = item.entry_id() {
                self.field(
                    format!("{path}.{id}"),
                    Some(item),
                    schema.item(),
                    value.and_then(|list| list.get(index)),
                    Some(&changes),
                );
            }
        }
    }
}

/// Where the value at `path` was last written. A default leads to the nearest value that someone wrote.
pub(crate) fn location(def: &Def, path: &str) -> Location {
    let path = path.replace('[', ".").replace(']', "");
    let mut node = &def.body;
    let mut rest = path.trim_matches('.');
    while let Some((child, after)) = step(node, rest) {
        node = child;
        rest = after;
    }
    // A map or a list is also changed by a patch to anything in it.
    let mut at = node.at;
    if !rest.is_empty() || path.is_empty() {
        return at;
    }
    let mut pending = vec![node];
    while let Some(node) = pending.pop() {
        if node.at.pack() > at.pack() {
            at = node.at;
        }
        pending.extend(node.children().filter(|child| !child.is_default));
    }
    at
}

/// The child that the start of `path` names, and the rest of the path. Keys and ids may hold dots.
fn step<'n, 'p>(node: &'n DefNode, path: &'p str) -> Option<(&'n DefNode, &'p str)> {
    let ends = path.match_indices('.').map(|(end, _)| end).chain([path.len()]);
    ends.into_iter().find_map(|end| {
        let key = &path[..end];
        let child = match &node.data {
            NodeData::List(items) => {
                let by_position = key
                    .parse()
                    .ok()
                    .and_then(|index| items.iter().filter(|item| !item.is_unset()).nth(index));
                let has_id = |item: &&DefNode| {
                    item.entry_id().is_some_and(|id| &*id == key || names::bare(&id) == key)
                };
                by_position.or_else(|| items.iter().find(has_id))
            }
            _ => node.field(key),
        };
        Some((child?, path.get(end + 1..).unwrap_or("")))
    })
}
