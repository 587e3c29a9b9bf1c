//! Carries out one operation on one definition.

use std::sync::Arc;

use serde_json::Value;

use super::{
    Patcher,
    path::{self, Miss, Place},
};
use crate::{
    Action, Schema, Type,
    document::{Item, Yaml},
    node::{Change, Data, Hold, Node},
    schema::ANYTHING,
    scope::Spot,
};

/// One entry of `set`, `add` and the like.
pub(super) struct Operation<'k, 'y> {
    action: Action,
    pub path: Arc<str>,
    written: &'y Yaml,
    pub at: Spot,
    /// The operand as read for each schema met, so that a wildcard reads it once.
    operands: Vec<(&'k Schema, Arc<Operand>)>,
}

struct Operand {
    node: Node,
    json: Arc<Value>,
    weight: usize,
}

/// How an operation got to a definition. It can be both ways at once, and still applies once.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub is_matched: bool,
    pub is_inherited: bool,
}

impl<'y> Operation<'_, 'y> {
    pub(super) fn new(action: Action, path: Arc<str>, written: &'y Yaml, at: Spot) -> Self {
        Self { action, path, written, at, operands: Vec::new() }
    }
}

impl<'a> Patcher<'a, '_> {
    fn operand(
        &mut self,
        operation: &mut Operation<'a, '_>,
        schema: &'a Schema,
    ) -> Result<Arc<Operand>, Miss> {
        if let Some((_, operand)) = operation.operands.iter().find(|(other, _)| std::ptr::eq(*other, schema))
        {
            return Ok(operand.clone());
        }
        let Operation { action, ref path, written, at, .. } = *operation;
        let unfit = |what| {
            Err(Miss::Wrong(format!("`{action}` works on {what}, and `{path}` is {}", schema.wanted())))
        };
        let mut reader = self.reader();
        let node = match action {
            Action::Set => reader.value(at, path, written, schema),
            Action::Add | Action::Multiply if !schema.allows_numbers() => return unfit("numbers"),
            Action::Add | Action::Multiply => {
                Node::new(Data::Number(reader.number(at, path, written).ok_or(Miss::Reported)?), at)
            }
            Action::Append | Action::Remove if !schema.allows(Type::Array) => return unfit("lists"),
            Action::Append | Action::Remove => {
                let item = |item: &Yaml| {
                    let is_id = action == Action::Remove
                        && schema.item().lists(Type::Object)
                        && schema.item().link.is_none();
                    let is_id = is_id && !matches!(item.item, Item::Map(_));
                    if !is_id {
                        return reader.value(at, path, item, schema.item());
                    }
                    // Where ids are text, `1.10` names that id and not the number 1.1.
                    let id_is_text = schema.item().property("id").is_some_and(|id| !id.allows_numbers());
                    match reader.scope.document(at).text(item) {
                        Some(id) if id_is_text => Node::new(Data::Text(id), at.to(item)),
                        _ => reader.value(at, path, item, &ANYTHING),
                    }
                };
                Node::new(Data::List(written.one_or_many().iter().map(item).collect()), at)
            }
            _ => Node::new(Data::Unset, at),
        };
        let operand = Arc::new(Operand { json: Arc::new(node.to_json()), weight: node.weight(), node });
        operation.operands.push((schema, operand.clone()));
        Ok(operand)
    }

    pub(super) fn edit(
        &mut self,
        operation: &mut Operation<'a, '_>,
        index: usize,
        place: &Place<'a>,
        reach: Reach,
    ) -> Result<(), Miss> {
        let (scope, action, at, schema) = (self.scope, operation.action, operation.at, place.schema);
        let operand = self.operand(operation, schema)?;
        let (id, path) = (self.defs[index].id.clone(), &*operation.path);
        let defaults = place
            .steps
            .iter()
            .filter_map(|(_, schema)| schema.default.as_ref())
            .map(Node::weight)
            .sum::<usize>();
        if !self.report.spend(at, operand.weight + defaults) {
            return Err(Miss::Reported);
        }
        let lacks = |what| {
            Miss::Absent(format!("`{id}` has no {what} in `{path}` for `{action}` to change; use `set`"))
        };
        match action {
            Action::Add | Action::Multiply if !place.exists => return Err(lacks("number")),
            Action::Remove if !place.exists => return Ok(()),
            Action::Unset if !place.has_holder => return Ok(()),
            _ => {}
        }
        let change = Change { action, at, operand: operand.json.clone() };
        let mut value = if reach.is_inherited { operand.node.inherited() } else { operand.node.clone() };
        // A map that is replaced or unset in a parent reaches a child as `extends` would have brought it.
        let is_whole = matches!(value.data, Data::Map(_) | Data::Unset);
        let parent = self.defs[index].parent.filter(|_| is_whole && !reach.is_matched);
        let from_parent =
            parent.and_then(|parent| place.through_maps(&self.defs[parent].body)).map(Node::inherited);
        let slot = place.open(&mut self.defs[index].body, at).ok_or(Miss::Reported)?;
        let mut conflict = |old: &Node, new: Option<&Node>| {
            self.conflicts.replacing(scope, (&id, path), old, new, at, self.report)
        };
        if let Action::Set | Action::Unset = action {
            if let Some(inherited) = from_parent {
                value = match slot.own_part() {
                    Some(own) => own.over(inherited),
                    None => inherited,
                };
                conflict(slot, Some(&value));
            } else {
                if action == Action::Set && slot.history.is_empty() && schema.default.is_some() {
                    // The default that is replaced is the first step in the value's history.
                    path::fill(slot, schema, || Node::new(Data::Unset, at));
                }
                conflict(slot, Some(&value));
                stamp(&mut value, Some(slot), &change);
                value.hold = if reach.is_inherited { Hold::Inherited } else { Hold::Own };
            }
            *slot = value;
            return Ok(());
        }
        let is_new = !place.exists && slot.history.is_empty();
        path::fill(slot, schema, || Node::new(Data::List(Vec::new()), at));
        match (&slot.data, value.data) {
            (Data::Bad, _) => return Err(Miss::Reported),
            (&Data::Number(old), Data::Number(amount)) => {
                let exact = if action == Action::Add { old + amount } else { old * amount };
                if !exact.is_finite() {
                    return Err(Miss::Wrong(format!("this makes `{path}` of `{id}` too large a number")));
                }
                slot.record(change);
                slot.data = Data::Number(if schema.allows(Type::Number) { exact } else { exact.round() });
            }
            (Data::List(_), Data::List(mut added)) if action == Action::Append => {
                added.iter_mut().for_each(|item| stamp(item, None, &change));
                if is_new {
                    slot.history.push(change);
                } else {
                    slot.record(change);
                }
                if let Data::List(items) = &mut slot.data {
                    items.append(&mut added);
                }
            }
            (Data::List(items), Data::List(unwanted)) => {
                let doomed = doomed(items, &unwanted, scope.id(at.pack()));
                let cost = items.len() * unwanted.len() / 16;
                items
                    .iter()
                    .zip(&doomed)
                    .filter(|(_, doomed)| **doomed)
                    .for_each(|(item, _)| conflict(item, None));
                if doomed.contains(&true) {
                    slot.record(change);
                }
                if let Data::List(items) = &mut slot.data {
                    let mut doomed = doomed.into_iter();
                    items.retain(|_| doomed.next() == Some(false));
                }
                self.report.spend(at, cost);
            }
            (_, Data::List(_)) => return Err(lacks("list")),
            _ => return Err(lacks("number")),
        }
        Ok(())
    }
}

/// For each entry of a list, whether `remove` names it, by value or by id.
fn doomed(items: &[Node], unwanted: &[Node], pack: &str) -> Vec<bool> {
    let values: Vec<Value> = unwanted.iter().map(Node::to_json).collect();
    let named: std::collections::HashSet<&Value> = values.iter().collect();
    let mut doomed: Vec<bool> = items.iter().map(|item| named.contains(&item.to_json())).collect();
    for value in &values {
        let id = value.get("id").unwrap_or(value);
        let id = id.as_str().map_or_else(|| id.to_string(), str::to_owned);
        path::entries(items, &id, pack).into_iter().for_each(|index| doomed[index] = true);
    }
    doomed
}

/// Gives a new value, and each value in it, the history of the one that it replaces and then `change`.
fn stamp(new: &mut Node, mut old: Option<&mut Node>, change: &Change) {
    if let Some(old) = old.as_deref_mut().filter(|old| old.fields().is_none() || new.fields().is_none()) {
        new.history = if old.history.is_empty() { old.steps() } else { std::mem::take(&mut old.history) };
    }
    let operand = if new.at == change.at { change.operand.clone() } else { Arc::new(new.to_json()) };
    new.history.push(Change { operand, ..change.clone() });
    match &mut new.data {
        Data::List(items) => items.iter_mut().for_each(|item| stamp(item, None, change)),
        Data::Map(fields) => {
            for (key, field) in fields.iter_mut() {
                let old = old
                    .as_deref_mut()
                    .and_then(|old| if let Data::Map(old) = &mut old.data { old.get_mut(key) } else { None });
                stamp(field, old, change);
            }
        }
        _ => {}
    }
}
