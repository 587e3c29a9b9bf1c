//! Says where each value of a definition came from.

use serde::Serialize;
use serde_json::Value;

use crate::{
    Action, Content, Schema,
    defs::Def,
    names,
    node::{Change, Data, Node},
    schema::{ANYTHING, or_default},
    scope::Spot,
};

/// One value of a definition.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explained {
    /// Dotted, as a patch would write it.
    pub path: String,
    /// Null for a field that was unset and has no default.
    pub value: Value,
    /// Oldest first.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    pub action: Action,
    /// What was written: the new value, the amount, or the entries.
    pub value: Value,
    pub pack: String,
    pub file: String,
    pub line: u32,
}

pub(crate) fn fields(content: &Content, def: &Def) -> Vec<Explained> {
    let kind = &content.kinds[def.kind];
    let mut walk = Walk { content, found: Vec::new() };
    for name in kind.fields.keys() {
        let schema = kind.field_in(&content.scope, name, &def.body).unwrap_or(&ANYTHING);
        let value = def.finished.as_ref().and_then(|it| it.value.get(&**name));
        walk.field(name.to_string(), def.body.field(name), schema, value, None);
    }
    walk.found
}

struct Walk<'a> {
    content: &'a Content,
    found: Vec<Explained>,
}

impl Walk<'_> {
    /// `list` holds the steps of the list that this is in, if any. A list is explained as a whole, and a
    /// value within it only if a patch singled that value out.
    fn field(
        &mut self,
        path: String,
        written: Option<&Node>,
        schema: &Schema,
        value: Option<&Value>,
        list: Option<&[Change]>,
    ) {
        let Some(node) = or_default(written, schema).or(written) else { return };
        if let Some(fields) =
            node.fields().filter(|fields| !fields.is_empty() || !schema.properties.is_empty())
        {
            for key in fields.keys().chain(schema.properties.keys().filter(|key| !fields.contains_key(*key)))
            {
                let (property, value) =
                    (schema.property(key).unwrap_or(&ANYTHING), value.and_then(|map| map.get(&**key)));
                self.field(format!("{path}.{key}"), fields.get(key), property, value, list);
            }
            return;
        }
        let mut changes = written.filter(|written| written.is_unset()).map(Node::steps).unwrap_or_default();
        if !node.is_unset() {
            changes.extend(node.steps());
        }
        let is_news = |change: &Change| {
            list.is_none_or(|list| {
                !matches!(change.action, Action::Define | Action::Default)
                    && list.iter().all(|old| old.at != change.at)
            })
        };
        if changes.iter().any(is_news) {
            let value = value.cloned().unwrap_or_else(|| node.to_json());
            let steps = changes.iter().map(|change| self.step(change)).collect();
            self.found.push(Explained { path: path.clone(), value, steps });
        }
        let Data::List(items) = &node.data else { return };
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

    fn step(&self, change: &Change) -> Step {
        let scope = &self.content.scope;
        Step {
            action: change.action,
            value: (*change.operand).clone(),
            pack: scope.id(change.at.pack()).to_owned(),
            file: scope.document(change.at).path.clone(),
            line: scope.line(change.at),
        }
    }
}

/// Where the value at `path` was last written. A default leads to the nearest value that someone wrote.
pub(crate) fn spot(def: &Def, path: &str) -> Spot {
    let path = path.replace('[', ".").replace(']', "");
    let (mut node, mut rest) = (&def.body, path.trim_matches('.'));
    while let Some((child, after)) = step(node, rest) {
        (node, rest) = (child, after);
    }
    // A map or a list is also changed by a patch to anything in it.
    let mut at = node.at;
    let mut pending = vec![node];
    while let Some(node) = pending.pop().filter(|_| rest.is_empty() && !path.is_empty()) {
        if node.at.pack() > at.pack() {
            at = node.at;
        }
        pending.extend(node.children().filter(|child| !child.is_default));
    }
    at
}

/// The child that the start of `path` names, and the rest of the path. Keys and ids may hold dots.
fn step<'n, 'p>(node: &'n Node, path: &'p str) -> Option<(&'n Node, &'p str)> {
    let ends = path.match_indices('.').map(|(end, _)| end).chain([path.len()]);
    ends.into_iter().find_map(|end| {
        let key = &path[..end];
        let child = match &node.data {
            Data::List(items) => {
                let by_position = key
                    .parse()
                    .ok()
                    .and_then(|index| items.iter().filter(|item| !item.is_unset()).nth(index));
                let has_id =
                    |item: &&Node| item.entry_id().is_some_and(|id| &*id == key || names::bare(&id) == key);
                by_position.or_else(|| items.iter().find(has_id))
            }
            _ => node.field(key),
        };
        Some((child?, path.get(end + 1..).unwrap_or("")))
    })
}
