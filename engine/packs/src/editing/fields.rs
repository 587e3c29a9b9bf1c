//! Lists the single values of a definition, for a tool to offer.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{
    request::{DefName, name_of},
    trail::{self, TrailStop},
};
use crate::{
    ExplainedStep, Schema, Type,
    def::Def,
    merged::MergedPacks,
    node::{DefNode, NodeData},
};

/// No panel has room for more, and a list may have millions.
const MAX_LISTED_ITEMS: usize = 64;

#[derive(Clone, Debug)]
pub struct EditableField {
    /// Dotted, with the entries of a list by position.
    pub path: String,
    pub description: String,
    pub control: FieldControl,
    pub presence: FieldPresence,
    /// The ancestor that has written it.
    pub inherited_from: Option<DefName>,
    /// Oldest first.
    pub steps: Vec<ExplainedStep>,
}

/// The sort of a value, and what it is now.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldControl {
    Number {
        value: f64,
        bounds: RangeInclusive<f64>,
        is_whole: bool,
    },
    /// `named` is the definition that it refers to.
    Color {
        hex: String,
        named: Option<DefName>,
    },
    Flag(bool),
    /// A reference to this definition.
    Link(DefName),
    Other(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldPresence {
    /// By the definition, an ancestor or a patch.
    Written,
    Default,
    /// The definition is without it, and its control holds a value to start from.
    Absent,
}

pub(crate) fn fields(merged: &MergedPacks, def: &Def) -> Vec<EditableField> {
    let mut lister = FieldLister { merged, def, trail: Vec::new(), found: Vec::new() };
    for name in merged.kinds[def.kind].fields.keys() {
        if let Some(stop) = trail::top_field(merged, def, name) {
            lister.visit(name.to_string(), stop);
        }
    }
    lister.found
}

struct FieldLister<'m> {
    merged: &'m MergedPacks,
    def: &'m Def,
    trail: Vec<TrailStop<'m>>,
    found: Vec<EditableField>,
}

impl<'m> FieldLister<'m> {
    fn visit(&mut self, path: String, stop: TrailStop<'m>) {
        self.trail.push(stop.clone());
        let node = stop.node();
        let written_keys = node.and_then(DefNode::fields);
        let is_tunable =
            |item: &DefNode| !matches!(item.data, NodeData::Text(_)) || stop.schema.item().lists(Type::Color);
        if let Some(items) = stop.items()
            && node.is_some_and(|list| list.children().any(is_tunable))
        {
            for (index, item) in items.take(MAX_LISTED_ITEMS).enumerate() {
                self.visit(format!("{path}.{index}"), stop.item(index, item));
            }
        } else if written_keys.is_some() || node.is_none() && can_be_begun(stop.schema) {
            let is_written = |key: &str| written_keys.is_some_and(|fields| fields.contains_key(key));
            let unwritten = stop.schema.properties.keys().filter(|key| !is_written(key));
            for key in written_keys.into_iter().flat_map(|fields| fields.keys()).chain(unwritten) {
                if let Some(field) = stop.field(key) {
                    self.visit(format!("{path}.{key}"), field);
                }
            }
        } else {
            self.add(path, &stop);
        }
        self.trail.pop();
    }

    fn add(&mut self, path: String, stop: &TrailStop) {
        let node = stop.node();
        let presence = match node {
            _ if self.trail.iter().any(|stop| stop.node().is_none()) => FieldPresence::Absent,
            Some(node) if node.is_default && stop.last_patch().is_none() => FieldPresence::Default,
            _ => FieldPresence::Written,
        };
        let control = match node {
            Some(node) => Some(self.control(node, stop.schema)),
            None => first_value(stop.schema),
        };
        let Some(control) = control else { return };
        if presence == FieldPresence::Absent
            && matches!(control, FieldControl::Other(_) | FieldControl::Link(_))
        {
            return;
        }
        let mut descriptions = self.trail.iter().rev().map(|stop| &stop.schema.description);
        let changes = node.map(DefNode::steps).unwrap_or_default();
        self.found.push(EditableField {
            path,
            description: descriptions.find(|words| !words.is_empty()).cloned().unwrap_or_default(),
            control,
            presence,
            inherited_from: trail::inherited_from(self.merged, self.def, &self.trail)
                .map(|parent| name_of(self.merged, parent)),
            steps: changes.iter().map(|change| ExplainedStep::new(&self.merged.scope, change)).collect(),
        });
    }

    fn control(&self, node: &DefNode, schema: &Schema) -> FieldControl {
        match &node.data {
            NodeData::Number(value) => number(*value, schema),
            NodeData::Bool(flag) => FieldControl::Flag(*flag),
            NodeData::Text(hex) if schema.lists(Type::Color) && hex.starts_with('#') => {
                FieldControl::Color { hex: hex.to_string(), named: None }
            }
            NodeData::Color(_, index) => {
                let color = &self.merged.defs[*index];
                let hex =
                    color.finished.as_ref().and_then(|it| it.value["value"].as_str()).unwrap_or_default();
                FieldControl::Color { hex: hex.to_owned(), named: Some(name_of(self.merged, color)) }
            }
            NodeData::Ref(_, index) => FieldControl::Link(name_of(self.merged, &self.merged.defs[*index])),
            _ => FieldControl::Other(node.to_json()),
        }
    }
}

/// Whether any one key would make a valid map.
fn can_be_begun(schema: &Schema) -> bool {
    !schema.properties.is_empty() && schema.required.is_empty()
}

fn number(value: f64, schema: &Schema) -> FieldControl {
    let least = schema.minimum.or(schema.exclusive_minimum).unwrap_or(f64::NEG_INFINITY);
    let most = schema.maximum.or(schema.exclusive_maximum).unwrap_or(f64::INFINITY);
    FieldControl::Number { value, bounds: least..=most, is_whole: !schema.allows(Type::Number) }
}

fn first_value(schema: &Schema) -> Option<FieldControl> {
    if schema.lists(Type::Number) || schema.lists(Type::Integer) {
        Some(number(schema.minimum.unwrap_or(0.0), schema))
    } else if schema.lists(Type::Color) {
        Some(FieldControl::Color { hex: "#ffffff".to_owned(), named: None })
    } else if schema.lists(Type::Boolean) {
        Some(FieldControl::Flag(false))
    } else {
        None
    }
}
