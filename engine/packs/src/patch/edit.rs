//! Carries out one operation on one definition.

use std::sync::Arc;

use serde_json::Value;

use super::{
    anchor,
    batch::Recipient,
    patcher::Patcher,
    path::{self, PatchMiss, PathTarget},
};
use crate::{
    PatchAction, Schema, Type,
    hints::excerpt,
    node::{DefNode, NodeChange, NodeData, Ownership},
    schema::{ANYTHING, or_default},
    scope::Location,
    values,
    yaml::{Yaml, YamlItem},
};

/// One entry of `set`, `add` and the like.
pub(super) struct Operation<'k, 'y> {
    action: PatchAction,
    pub path: Arc<str>,
    /// The entry that `before` or `after` names.
    anchor: Option<Arc<str>>,
    written: &'y Yaml,
    pub at: Location,
    /// The operand as read for each schema met, so that a wildcard reads it once.
    operands: Vec<(&'k Schema, Arc<Operand>)>,
}

struct Operand {
    node: DefNode,
    json: Arc<Value>,
    weight: usize,
}

/// How an operation got to a definition. It can be both ways at once, and still applies once.
#[derive(Clone, Copy)]
pub(super) struct PatchReach {
    pub is_matched: bool,
    pub is_inherited: bool,
}

impl<'y> Operation<'_, 'y> {
    pub(super) fn new(action: PatchAction, path: Arc<str>, written: &'y Yaml, at: Location) -> Self {
        Self { action, path, anchor: None, written, at, operands: Vec::new() }
    }

    pub(super) fn beside(self, anchor: Arc<str>) -> Self {
        Self { anchor: Some(anchor), ..self }
    }
}

fn read_operand<'a>(
    patcher: &mut Patcher<'a, '_>,
    operation: &mut Operation<'a, '_>,
    schema: &'a Schema,
) -> Result<Arc<Operand>, PatchMiss> {
    if let Some((_, operand)) = operation.operands.iter().find(|(other, _)| std::ptr::eq(*other, schema)) {
        return Ok(operand.clone());
    }
    let Operation { action, ref path, written, at, .. } = *operation;
    let unfit = |what| {
        Err(PatchMiss::Wrong(format!("`{action}` works on {what}, and `{path}` is {}", schema.wanted())))
    };
    let is_for_lists = action.adds_entries() || action == PatchAction::Remove;
    let mut reader = patcher.reader();
    let node = match action {
        PatchAction::Set => values::read_value(&mut reader, at, path, written, schema),
        PatchAction::Add | PatchAction::Multiply if !schema.allows_numbers() => return unfit("numbers"),
        PatchAction::Add | PatchAction::Multiply => {
            DefNode::new(NodeData::Number(reader.number(at, path, written).ok_or(PatchMiss::Reported)?), at)
        }
        _ if is_for_lists && !schema.allows(Type::Array) => return unfit("lists"),
        _ if is_for_lists => {
            let item = |item: &Yaml| {
                let is_id = action == PatchAction::Remove
                    && schema.item().lists(Type::Object)
                    && schema.item().link.is_none();
                let is_id = is_id && !matches!(item.item, YamlItem::Map(_));
                if !is_id {
                    return values::read_value(&mut reader, at, path, item, schema.item());
                }
                // Where ids are text, `1.10` names that id and not the number 1.1.
                let id_is_text = schema.item().property("id").is_some_and(|id| !id.allows_numbers());
                match reader.scope.document(at).text(item) {
                    Some(id) if id_is_text => DefNode::new(NodeData::Text(id), at.to(item)),
                    _ => values::read_value(&mut reader, at, path, item, &ANYTHING),
                }
            };
            DefNode::new(NodeData::List(written.one_or_many().iter().map(item).collect()), at)
        }
        _ => DefNode::new(NodeData::Unset, at),
    };
    let json = match &operation.anchor {
        Some(anchor) => Value::from_iter([(&**anchor, node.to_json())]),
        None => node.to_json(),
    };
    let operand = Arc::new(Operand { json: Arc::new(json), weight: node.weight(), node });
    operation.operands.push((schema, operand.clone()));
    Ok(operand)
}

pub(super) fn edit<'a>(
    patcher: &mut Patcher<'a, '_>,
    operation: &mut Operation<'a, '_>,
    Recipient { index, parent, count }: Recipient,
    place: &PathTarget<'a>,
    reach: PatchReach,
) -> Result<(), PatchMiss> {
    let scope = patcher.scope;
    let action = operation.action;
    let at = operation.at;
    let schema = place.schema;
    let operand = read_operand(patcher, operation, schema)?;
    let id = patcher.defs[index].id.clone();
    let path = &*operation.path;
    let defaults = place
        .steps
        .iter()
        .filter_map(|(_, schema)| schema.default.as_ref())
        .map(DefNode::weight)
        .sum::<usize>();
    if !patcher.report.spend(at, (operand.weight + defaults).saturating_mul(count)) {
        return Err(PatchMiss::Reported);
    }
    let lacks = |what| {
        PatchMiss::Absent(format!("`{id}` has no {what} in `{path}` for `{action}` to change; use `set`"))
    };
    match action {
        PatchAction::Add | PatchAction::Multiply if !place.exists => return Err(lacks("number")),
        PatchAction::Remove if !place.exists => return Ok(()),
        PatchAction::Before | PatchAction::After if !place.has_holder => return Err(lacks("list")),
        PatchAction::Unset if !place.has_holder => return Ok(()),
        _ => {}
    }
    let change = NodeChange { action, at, operand: operand.json.clone() };
    let mut value = if reach.is_inherited { operand.node.inherited() } else { operand.node.clone() };
    // A map that is replaced or unset in a parent reaches a child as `extends` would have brought it.
    let is_whole = matches!(value.data, NodeData::Map(_) | NodeData::Unset);
    let parent = if is_whole && !reach.is_matched { parent } else { None };
    let from_parent =
        parent.and_then(|parent| place.through_maps(&patcher.defs[parent].body)).map(DefNode::inherited);
    let slot = place.open(&mut patcher.defs[index].body, at).ok_or(PatchMiss::Reported)?;
    // Nothing may be filled in until the anchor is found, as a wildcard passes over a list that lacks it.
    let mut anchored_position = None;
    if let Some(name) = &operation.anchor {
        let list = or_default(Some(&*slot), schema);
        if !patcher.report.spend(at, list.map_or(0, |list| list.children().count()) / 16 * count) {
            return Err(PatchMiss::Reported);
        }
        let found = anchor::find(scope, slot, list, name, &change).map_err(|hint| {
            PatchMiss::Absent(format!("`{path}` of `{id}` has no entry `{}`{hint}", excerpt(name)))
        })?;
        if let Some(remover) = found.removed_at {
            patcher.conflicts.missing_anchor(scope, (&id, path), name, remover, &change, patcher.report);
        }
        anchored_position = Some(found.position);
    }
    let mut conflict = |old: &DefNode, new: Option<&DefNode>| {
        patcher.conflicts.replacing(scope, (&id, path), old, new, at, patcher.report)
    };
    if let PatchAction::Set | PatchAction::Unset = action {
        if let Some(inherited) = from_parent {
            value = match slot.own_part() {
                Some(own) => own.over(inherited),
                None => inherited,
            };
            conflict(slot, Some(&value));
        } else {
            if action == PatchAction::Set && slot.history.is_empty() && schema.default.is_some() {
                // The default that is replaced is the first step in the value's history.
                path::fill(slot, schema, || DefNode::new(NodeData::Unset, at));
            }
            conflict(slot, Some(&value));
            record_history(&mut value, Some(slot), &change);
            value.ownership = if reach.is_inherited { Ownership::Inherited } else { Ownership::Own };
        }
        *slot = value;
        return Ok(());
    }
    let is_new = !place.exists && slot.history.is_empty();
    path::fill(slot, schema, || DefNode::new(NodeData::List(Vec::new()), at));
    match (&slot.data, value.data) {
        (NodeData::Bad, _) => return Err(PatchMiss::Reported),
        (&NodeData::Number(old), NodeData::Number(amount)) => {
            let exact = if action == PatchAction::Add { old + amount } else { old * amount };
            if !exact.is_finite() {
                return Err(PatchMiss::Wrong(format!("this makes `{path}` of `{id}` too large a number")));
            }
            slot.record(change);
            slot.data = NodeData::Number(if schema.allows(Type::Number) { exact } else { exact.round() });
        }
        (NodeData::List(_), NodeData::List(mut added)) if action.adds_entries() => {
            for item in added.iter_mut() {
                record_history(item, None, &change);
            }
            if is_new {
                slot.history.push(change);
            } else {
                slot.record(change);
            }
            if let NodeData::List(items) = &mut slot.data {
                let end = if action == PatchAction::Prepend { 0 } else { items.len() };
                let position = anchored_position.unwrap_or(end);
                let moved = items.len() - position;
                items.splice(position..position, added);
                patcher.report.spend(at, moved / 16 * count);
            }
        }
        (NodeData::List(items), NodeData::List(unwanted)) => {
            let is_removed = entries_to_remove(items, &unwanted, scope.id(at.pack()));
            let cost = items.len() * unwanted.len() / 16;
            for (item, &is_removed) in items.iter().zip(&is_removed) {
                if is_removed {
                    conflict(item, None);
                }
            }
            if is_removed.contains(&true) {
                slot.record(change);
            }
            if let NodeData::List(items) = &mut slot.data {
                let mut is_removed = is_removed.into_iter();
                items.retain(|_| is_removed.next() == Some(false));
            }
            patcher.report.spend(at, cost.saturating_mul(count));
        }
        (_, NodeData::List(_)) => return Err(lacks("list")),
        _ => return Err(lacks("number")),
    }
    Ok(())
}

/// For each entry of a list, whether `remove` names it, by value or by id.
fn entries_to_remove(items: &[DefNode], unwanted: &[DefNode], pack: &str) -> Vec<bool> {
    let values: Vec<Value> = unwanted.iter().map(DefNode::to_json).collect();
    let named: std::collections::HashSet<&Value> = values.iter().collect();
    let mut is_removed: Vec<bool> = items.iter().map(|item| named.contains(&item.to_json())).collect();
    for value in &values {
        let id = value.get("id").unwrap_or(value);
        let id = id.as_str().map_or_else(|| id.to_string(), str::to_owned);
        for index in path::entries(items, &id, pack).into_iter() {
            is_removed[index] = true;
        }
    }
    is_removed
}

/// Gives a new value, and each value in it, the history of the one that it replaces and then `change`.
fn record_history(new: &mut DefNode, mut old: Option<&mut DefNode>, change: &NodeChange) {
    if let Some(old) = old.as_deref_mut().filter(|old| old.fields().is_none() || new.fields().is_none()) {
        new.history =
            if old.history.is_empty() { old.steps().into() } else { std::mem::take(&mut old.history) };
    }
    let operand = if new.at == change.at { change.operand.clone() } else { Arc::new(new.to_json()) };
    new.history.push(NodeChange { operand, ..change.clone() });
    match &mut new.data {
        NodeData::List(items) => {
            for item in items {
                record_history(item, None, change);
            }
        }
        NodeData::Map(fields) => {
            for (key, field) in fields.iter_mut() {
                let old = old.as_deref_mut().and_then(|old| {
                    if let NodeData::Map(old) = &mut old.data { old.get_mut(key) } else { None }
                });
                record_history(field, old, change);
            }
        }
        _ => {}
    }
}
