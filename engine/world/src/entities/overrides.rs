//! The fields of its definition that scripts have overridden for one entity.

use std::{collections::BTreeMap, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    catalog::Catalog,
    defs::{DefError, EntityDef},
};

/// What a definition of its own counts as, beside its values.
const BASE_WEIGHT: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Override {
    /// Null takes the field away.
    json: String,
    pack: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Overrides {
    /// By the keys that lead to each.
    values: BTreeMap<Vec<String>, Override>,
    /// The definition with those values. Nothing if an edit of it has made them wrong.
    #[serde(skip)]
    def: Option<Arc<EntityDef>>,
    #[serde(skip)]
    weight: usize,
}

impl Overrides {
    #[inline]
    pub(crate) fn def(&self) -> Option<&Arc<EntityDef>> {
        self.def.as_ref()
    }

    /// About how many values it keeps in memory.
    pub(crate) fn weight(&self) -> usize {
        self.weight
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub(crate) fn packs(&self) -> impl Iterator<Item = &str> {
        self.values.values().map(|value| value.pack.as_str())
    }

    pub(crate) fn has(&self, field: &str) -> bool {
        self.values.keys().any(|path| path[0] == field)
    }

    /// Maps merge with what is there, and all else replaces it.
    pub(crate) fn write(&mut self, path: &mut Vec<String>, fields: &Map<String, Value>, pack: &str) {
        for (key, value) in fields {
            path.push(key.clone());
            match value.as_object().filter(|inner| !inner.is_empty()) {
                Some(inner) => {
                    self.values.remove(path);
                    self.write(path, inner, pack);
                }
                None => {
                    if !value.is_object() {
                        self.clear(path);
                    }
                    self.values
                        .insert(path.clone(), Override { json: value.to_string(), pack: pack.to_owned() });
                }
            }
            path.pop();
        }
    }

    /// Forgets the value at a path, and those within it.
    pub(crate) fn clear(&mut self, path: &[String]) {
        let within = self
            .values
            .range(path.to_vec()..)
            .map(|(known, _)| known)
            .take_while(|known| known.starts_with(path));
        for known in within.cloned().collect::<Vec<_>>() {
            self.values.remove(&known);
        }
    }

    pub(crate) fn clear_pack(&mut self, pack: &str) {
        self.values.retain(|_, value| value.pack != pack);
    }

    /// Lays the values over a definition.
    pub(crate) fn apply(&mut self, catalog: &Catalog, plain: &EntityDef) -> Result<(), DefError> {
        let mut merged = Value::clone(&plain.source);
        for (path, value) in &self.values {
            put(&mut merged, path, serde_json::from_str(&value.json).unwrap_or_default());
        }
        self.weight =
            BASE_WEIGHT + weight(&merged) + self.values.values().map(|it| it.json.len() / 8).sum::<usize>();
        self.def = None;
        self.def = Some(Arc::new(catalog.vary(plain, merged)?));
        Ok(())
    }
}

fn put(target: &mut Value, path: &[String], value: Value) {
    if value.is_null() && !target.is_object() {
        return;
    }
    if !target.is_object() {
        *target = Map::new().into();
    }
    let (Some(fields), [key, rest @ ..]) = (target.as_object_mut(), path) else { return };
    match fields.get_mut(key) {
        Some(inner) if !rest.is_empty() => put(inner, rest, value),
        Some(inner) if inner.is_object() && value.is_object() => {}
        _ if value.is_null() => {
            fields.shift_remove(key);
        }
        _ if rest.is_empty() => {
            fields.insert(key.clone(), value);
        }
        _ => put(fields.entry(key).or_insert(Value::Null), rest, value),
    }
}

fn weight(value: &Value) -> usize {
    1 + match value {
        Value::String(text) => text.len() / 8,
        Value::Array(items) => items.iter().map(weight).sum(),
        Value::Object(fields) => fields.values().map(weight).sum(),
        _ => 0,
    }
}

/// An entity's definition, for a pass that changes the entities while it reads that.
pub(crate) enum HeldDef<'a> {
    Plain(&'a EntityDef),
    Own(Arc<EntityDef>),
}

impl Deref for HeldDef<'_> {
    type Target = EntityDef;

    #[inline(always)]
    fn deref(&self) -> &EntityDef {
        match self {
            Self::Plain(def) => def,
            Self::Own(def) => def,
        }
    }
}
