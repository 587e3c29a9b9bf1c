//! Compares what a file held with what it holds after a change.

use std::{collections::HashMap, sync::Arc};

use super::{
    new_value::NewValue,
    value::{Yaml, YamlItem, YamlStep},
};

/// Whether `new` is `old` in all but that it has `value` at the end of `path`.
pub(super) fn differs_only_by(old: Option<&Yaml>, new: &Yaml, path: &[YamlStep], value: &NewValue) -> bool {
    let Some((step, rest)) = path.split_first() else { return is_read_as(value, new) };
    let is_rest_the_same = match (step, &new.item) {
        (YamlStep::Key(key), YamlItem::Map(after)) => {
            are_same_entries(old.and_then(Yaml::entries).unwrap_or_default(), after, Some(key))
        }
        (YamlStep::Index(changed), YamlItem::List(after)) => {
            let before = old.map(Yaml::one_or_many).unwrap_or_default();
            let mut pairs = before.iter().zip(after).enumerate();
            after.len() == before.len().max(changed + 1)
                && pairs.all(|(index, (old, new))| index == *changed || are_same(old, new))
        }
        _ => false,
    };
    let old = old.and_then(|old| old.child(step));
    is_rest_the_same && new.child(step).is_some_and(|new| differs_only_by(old, new, rest, value))
}

pub(super) fn are_same(old: &Yaml, new: &Yaml) -> bool {
    match (&old.item, &new.item) {
        (YamlItem::Null, YamlItem::Null) => true,
        (YamlItem::Bool(old, _), YamlItem::Bool(new, _)) => old == new,
        (YamlItem::Number(old, _), YamlItem::Number(new, _)) => old.to_bits() == new.to_bits(),
        (YamlItem::Text(old), YamlItem::Text(new)) => old == new,
        (YamlItem::List(old), YamlItem::List(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| are_same(old, new))
        }
        (YamlItem::Map(old), YamlItem::Map(new)) => are_same_entries(old, new, None),
        _ => false,
    }
}

/// In any order, since a key that overrides a merged one comes before the rest of those.
fn are_same_entries(old: &[(Arc<str>, Yaml)], new: &[(Arc<str>, Yaml)], except: Option<&Arc<str>>) -> bool {
    let counts = |(key, _): &&(Arc<str>, Yaml)| Some(key) != except;
    let new: HashMap<&str, &Yaml> = new.iter().filter(counts).map(|(key, value)| (&**key, value)).collect();
    old.iter().filter(counts).count() == new.len()
        && old.iter().filter(counts).all(|(key, old)| new.get(&**key).is_some_and(|new| are_same(old, new)))
}

pub(super) fn is_read_as(value: &NewValue, read: &Yaml) -> bool {
    match (value, &read.item) {
        (NewValue::Null, YamlItem::Null) => true,
        (NewValue::Bool(value), YamlItem::Bool(read, _)) => value == read,
        (NewValue::Number(value, _), YamlItem::Number(read, _)) => {
            value == read || value.is_nan() && read.is_nan()
        }
        (NewValue::Text(value), YamlItem::Text(read)) => value == read,
        (NewValue::List(items), YamlItem::List(read)) => {
            items.len() == read.len() && items.iter().zip(read).all(|(item, read)| is_read_as(item, read))
        }
        (NewValue::Map(entries), YamlItem::Map(read_entries)) => {
            entries.len() == read_entries.len()
                && entries
                    .iter()
                    .all(|(key, value)| read.get(key).is_some_and(|read| is_read_as(value, read)))
        }
        _ => false,
    }
}
