//! A value of a definition while it is inherited and patched, with the history of its changes.

use std::{fmt, ops::Deref, sync::Arc};

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use crate::{limits::text_weight, scope::Location};

/// What one step did to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PatchAction {
    /// The kind's default.
    Default,
    /// Written in the definition, or in one that it extends.
    Define,
    Set,
    Add,
    Multiply,
    Prepend,
    Append,
    Before,
    After,
    Remove,
    Unset,
    /// Entries were dropped from a list because what they refer to was deleted.
    Delete,
}

impl PatchAction {
    pub(crate) fn adds_entries(self) -> bool {
        matches!(self, Self::Prepend | Self::Append | Self::Before | Self::After)
    }
}

impl fmt::Display for PatchAction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NodeChange {
    pub action: PatchAction,
    pub at: Location,
    pub operand: Arc<Value>,
}

/// A value's changes, oldest first. Copies share them, since every heir of a definition may have the same long list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History(Option<Arc<Vec<NodeChange>>>);

impl History {
    pub(crate) fn push(&mut self, change: NodeChange) {
        Arc::make_mut(self.0.get_or_insert_default()).push(change);
    }
}

impl From<Vec<NodeChange>> for History {
    fn from(changes: Vec<NodeChange>) -> Self {
        Self((!changes.is_empty()).then(|| changes.into()))
    }
}

impl Deref for History {
    type Target = [NodeChange];

    fn deref(&self) -> &[NodeChange] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }
}

/// Whose a value is, which decides whether a patch to the parent reaches it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ownership {
    Inherited,
    /// A map that the definition wrote, and that also takes its parent's keys.
    Shared,
    Own,
}

pub(crate) type Fields = IndexMap<Arc<str>, DefNode>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NodeData {
    Null,
    Bool(bool),
    Number(f64),
    Text(Arc<str>),
    /// The id and index of a definition.
    Ref(Arc<str>, usize),
    /// The id and index of a colour, which is looked up after the patches.
    Color(Arc<str>, usize),
    List(Vec<DefNode>),
    Map(Box<Fields>),
    /// Taken away by a patch.
    Unset,
    /// Already reported as wrong.
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DefNode {
    pub data: NodeData,
    /// Where it was last written.
    pub at: Location,
    pub ownership: Ownership,
    pub is_default: bool,
    /// Empty for as long as the value is as first written.
    pub history: History,
}

impl DefNode {
    pub(crate) fn new(data: NodeData, at: Location) -> Self {
        let ownership = if matches!(data, NodeData::Map(_)) { Ownership::Shared } else { Ownership::Own };
        Self { data, at, ownership, is_default: false, history: History::default() }
    }

    pub(crate) fn map(fields: Fields, at: Location) -> Self {
        Self::new(NodeData::Map(Box::new(fields)), at)
    }

    pub(crate) fn is_unset(&self) -> bool {
        matches!(self.data, NodeData::Unset)
    }

    pub(crate) fn fields(&self) -> Option<&Fields> {
        if let NodeData::Map(fields) = &self.data { Some(fields) } else { None }
    }

    pub(crate) fn field(&self, key: &str) -> Option<&DefNode> {
        self.fields()?.get(key)
    }

    /// The `id` by which a path picks this entry of a list.
    pub(crate) fn entry_id(&self) -> Option<Arc<str>> {
        self.field("id")?.as_name()
    }

    /// What `before` and `after` call this entry of a list: its `id`, or else its value.
    pub(crate) fn entry_name(&self) -> Option<Arc<str>> {
        self.field("id").unwrap_or(self).as_name()
    }

    fn as_name(&self) -> Option<Arc<str>> {
        match &self.data {
            NodeData::Text(id) | NodeData::Ref(id, _) | NodeData::Color(id, _) => Some(id.clone()),
            NodeData::Number(id) => Some(id.to_string().into()),
            _ => None,
        }
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = &DefNode> {
        let items = if let NodeData::List(items) = &self.data { items.as_slice() } else { &[] };
        items.iter().chain(self.fields().into_iter().flat_map(Fields::values))
    }

    /// The first value within this one, or this one itself, that is `text`.
    pub(crate) fn find_text(&self, text: &str) -> Option<&DefNode> {
        match &self.data {
            NodeData::Text(own) => (**own == *text).then_some(self),
            _ => self.children().find_map(|child| child.find_text(text)),
        }
    }

    /// Calls `change` on this value and on all within it.
    pub(crate) fn visit(&mut self, change: &mut impl FnMut(&mut DefNode)) {
        change(self);
        match &mut self.data {
            NodeData::List(items) => {
                for item in items {
                    item.visit(change);
                }
            }
            NodeData::Map(fields) => {
                for field in fields.values_mut() {
                    field.visit(change);
                }
            }
            _ => {}
        }
    }

    /// How many values a copy of this one counts as.
    pub(crate) fn weight(&self) -> usize {
        match &self.data {
            NodeData::Text(text) => text_weight(text),
            NodeData::Map(fields) => {
                1 + fields.iter().map(|(key, node)| text_weight(key) - 1 + node.weight()).sum::<usize>()
            }
            _ => 1 + self.children().map(DefNode::weight).sum::<usize>(),
        }
    }

    /// A copy for a child to inherit.
    pub(crate) fn inherited(&self) -> DefNode {
        let mut copy = self.clone();
        copy.visit(&mut |node| node.ownership = Ownership::Inherited);
        copy
    }

    /// This value laid over an inherited one: maps merge, and all else replaces.
    pub(crate) fn over(mut self, mut under: DefNode) -> DefNode {
        if let (NodeData::Map(own), NodeData::Map(merged), false) =
            (&mut self.data, &mut under.data, self.ownership == Ownership::Own)
        {
            for (key, node) in own.drain(..) {
                match merged.get_mut(&key) {
                    Some(slot) => *slot = node.over(slot.take()),
                    None => {
                        merged.insert(key, node);
                    }
                }
            }
            std::mem::swap(own, merged);
        } else if self.history.is_empty() && !under.is_unset() {
            self.history = under.steps().into();
            self.history.push(self.first_step());
        }
        self
    }

    /// What is left when everything inherited is taken out.
    pub(crate) fn own_part(&self) -> Option<DefNode> {
        if self.ownership == Ownership::Own {
            return Some(self.clone());
        }
        let fields = self.fields()?.iter().filter_map(|(key, node)| Some((key.clone(), node.own_part()?)));
        let fields: Fields = fields.collect();
        (self.ownership == Ownership::Shared || !fields.is_empty())
            .then(|| DefNode { ownership: self.ownership, ..DefNode::map(fields, self.at) })
    }

    pub(crate) fn take(&mut self) -> DefNode {
        std::mem::replace(self, DefNode::new(NodeData::Unset, self.at))
    }

    fn first_step(&self) -> NodeChange {
        let action = if self.is_default { PatchAction::Default } else { PatchAction::Define };
        NodeChange { action, at: self.at, operand: Arc::new(self.to_json()) }
    }

    /// Every step that made this value.
    pub(crate) fn steps(&self) -> Vec<NodeChange> {
        if self.history.is_empty() && !self.is_unset() {
            vec![self.first_step()]
        } else {
            self.history.to_vec()
        }
    }

    /// Notes a change that is about to be made.
    pub(crate) fn record(&mut self, change: NodeChange) {
        if self.history.is_empty() {
            self.history = self.steps().into();
        }
        self.at = change.at;
        self.history.push(change);
    }

    /// The value as it stands: no defaults are added, and colours keep their names.
    pub(crate) fn to_json(&self) -> Value {
        match &self.data {
            NodeData::Null | NodeData::Unset | NodeData::Bad => Value::Null,
            NodeData::Bool(value) => Value::Bool(*value),
            NodeData::Number(number) if number.fract() == 0.0 && number.abs() < 9e18 => {
                Value::from(*number as i64)
            }
            NodeData::Number(number) => Value::from(*number),
            NodeData::Text(text) | NodeData::Ref(text, _) | NodeData::Color(text, _) => Value::from(&**text),
            NodeData::List(items) => {
                items.iter().filter(|item| !item.is_unset()).map(DefNode::to_json).collect()
            }
            NodeData::Map(fields) => fields
                .iter()
                .filter(|(_, node)| !node.is_unset())
                .map(|(key, node)| (&**key, node.to_json()))
                .collect(),
        }
    }
}
