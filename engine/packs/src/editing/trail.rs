//! The values that a dotted path passes through on its way into a definition.

use super::error::EditError;
use crate::{
    PatchAction, Schema, Type,
    def::Def,
    hints::excerpt,
    limits::MAX_DEPTH,
    merged::MergedPacks,
    names,
    node::{DefNode, NodeChange, NodeData, Ownership},
    schema::or_default,
    yaml::{NewValue, YamlStep},
};

/// One value on the way.
#[derive(Clone)]
pub(super) struct TrailStop<'m> {
    /// What leads here from the stop before.
    pub step: YamlStep,
    /// What the definition holds here, which may be the mark that a patch has unset it.
    pub written: Option<&'m DefNode>,
    pub schema: &'m Schema,
}

impl<'m> TrailStop<'m> {
    /// The value in force, which may be a default.
    pub(super) fn node(&self) -> Option<&'m DefNode> {
        or_default(self.written, self.schema)
    }

    pub(super) fn is_list(&self) -> bool {
        self.items().is_some()
    }

    pub(super) fn items(&self) -> Option<impl Iterator<Item = &'m DefNode> + use<'m>> {
        let NodeData::List(items) = &self.node()?.data else { return None };
        Some(items.iter().filter(|item| !item.is_unset()))
    }

    pub(super) fn item(&self, index: usize, item: &'m DefNode) -> Self {
        Self { step: YamlStep::Index(index), written: Some(item), schema: self.schema.item() }
    }

    pub(super) fn field(&self, key: &str) -> Option<Self> {
        let written = self.node().and_then(|map| map.field(key));
        Some(Self { step: YamlStep::Key(key.into()), written, schema: self.schema.property(key)? })
    }

    /// The latest change that a patch has made to this value itself.
    pub(super) fn last_patch(&self) -> Option<&'m NodeChange> {
        last_patch(self.written?)
    }
}

fn last_patch(node: &DefNode) -> Option<&NodeChange> {
    node.history.last().filter(|last| !matches!(last.action, PatchAction::Define | PatchAction::Default))
}

/// A change that a patch has made to a value, or to any within it.
pub(super) fn patch_within(node: &DefNode) -> Option<&NodeChange> {
    last_patch(node).or_else(|| node.children().find_map(patch_within))
}

pub(super) fn top_field<'m>(merged: &'m MergedPacks, def: &'m Def, name: &str) -> Option<TrailStop<'m>> {
    let schema = merged.kinds[def.kind].field_in(&merged.scope, name, &def.body)?;
    Some(TrailStop { step: YamlStep::Key(name.into()), written: def.body.field(name), schema })
}

/// It is never empty.
pub(super) fn follow<'m>(
    merged: &'m MergedPacks,
    def: &'m Def,
    path: &str,
) -> Result<Vec<TrailStop<'m>>, EditError> {
    if path.split('.').count() > MAX_DEPTH {
        return Err(EditError::NoField(format!("this path is too long; the limit is {MAX_DEPTH} steps")));
    }
    let top = names::cuts(path).find_map(|(key, rest)| Some((top_field(merged, def, key)?, rest)));
    let (mut stop, mut rest) = top.ok_or_else(|| match names::first_cut(path).0 {
        key @ ("extends" | "abstract") => {
            EditError::NoField(format!("`{key}` can be changed only in its file"))
        }
        key => EditError::NoField(merged.kinds[def.kind].unknown_field(key)),
    })?;
    let mut trail = Vec::new();
    while let Some(remaining) = rest {
        let name = &path[..path.len() - remaining.len() - 1];
        let next;
        (next, rest) = enter(&stop, name, remaining).map_err(EditError::NoField)?;
        trail.push(std::mem::replace(&mut stop, next));
    }
    trail.push(stop);
    Ok(trail)
}

/// The entry of the value called `name` that the start of `path` picks, and the rest of the path.
fn enter<'m, 'p>(
    stop: &TrailStop<'m>,
    name: &str,
    path: &'p str,
) -> Result<(TrailStop<'m>, Option<&'p str>), String> {
    let (first, after_first) = names::first_cut(path);
    if let Some(items) = stop.items() {
        let items: Vec<&DefNode> = items.collect();
        let by_position =
            first.parse().ok().filter(|index| *index < items.len()).map(|index| (index, after_first));
        let by_id = |(key, rest)| {
            let has_id =
                |item: &&DefNode| item.entry_id().is_some_and(|id| &*id == key || names::bare(&id) == key);
            Some((items.iter().position(has_id)?, rest))
        };
        let (index, rest) = by_position.or_else(|| names::cuts(path).find_map(by_id)).ok_or_else(|| {
            format!("`{name}` has no entry `{}`; it has {}, numbered from 0", excerpt(first), items.len())
        })?;
        return Ok((stop.item(index, items[index]), rest));
    }
    match stop.node() {
        Some(node) if node.fields().is_none() => {
            let value = excerpt(&node.to_json().to_string());
            return Err(format!(
                "`{name}` is `{value}`, which has no `{}`; change it as a whole",
                excerpt(first)
            ));
        }
        None if !stop.schema.allows(Type::Object) => {
            return Err(format!(
                "`{name}` has no value yet, and so no `{}`; set it as a whole",
                excerpt(first)
            ));
        }
        _ => {}
    }
    let is_known = |key: &str| {
        stop.schema.properties.contains_key(key) || stop.node().is_some_and(|map| map.field(key).is_some())
    };
    let (key, rest) = names::cuts(path).find(|(key, _)| is_known(key)).unwrap_or((first, after_first));
    let field = if key.is_empty() { None } else { stop.field(key) };
    Ok((field.ok_or_else(|| stop.schema.unknown_property(name, key))?, rest))
}

/// The ancestor that has written the value at the end of a trail, if the definition only inherits it.
pub(super) fn inherited_from<'m>(merged: &'m MergedPacks, def: &Def, trail: &[TrailStop]) -> Option<&'m Def> {
    let value = trail.last()?.written?;
    if value.ownership != Ownership::Inherited || value.is_default && value.history.is_empty() {
        return None;
    }
    let parent = |def: &Def| def.parent.map(|parent| &merged.defs[parent]);
    let mut owner = None;
    for ancestor in std::iter::successors(parent(def), |def| parent(def)) {
        let held = trail.iter().try_fold(&ancestor.body, |node, stop| match &stop.step {
            YamlStep::Key(key) => node.field(key),
            YamlStep::Index(index) => node.children().filter(|item| !item.is_unset()).nth(*index),
        });
        let Some(held) = held else { break };
        owner = Some(ancestor);
        if held.ownership != Ownership::Inherited {
            break;
        }
    }
    owner
}

/// The whole value at the first of these stops, with `value` in place of that at the last. It is written for `pack`.
pub(super) fn rebuilt(trail: &[TrailStop], value: NewValue, pack: &str) -> NewValue {
    let [here, next, ..] = trail else { return value };
    let whole = here.node().map_or(NewValue::Null, |node| copy_of(node, pack));
    whole.with(std::slice::from_ref(&next.step), rebuilt(&trail[1..], value, pack))
}

fn copy_of(node: &DefNode, pack: &str) -> NewValue {
    match &node.data {
        NodeData::Null | NodeData::Unset | NodeData::Bad => NewValue::Null,
        NodeData::Bool(flag) => NewValue::Bool(*flag),
        NodeData::Number(number) => NewValue::number(*number),
        NodeData::Text(text) => NewValue::Text(text.clone()),
        NodeData::Ref(id, _) | NodeData::Color(id, _) => match names::split(id, pack) {
            (owner, bare) if owner == pack => NewValue::Text(bare.into()),
            _ => NewValue::Text(id.clone()),
        },
        NodeData::List(items) => NewValue::List(
            items.iter().filter(|item| !item.is_unset()).map(|item| copy_of(item, pack)).collect(),
        ),
        NodeData::Map(fields) => {
            let kept = fields.iter().filter(|(_, field)| !field.is_unset());
            NewValue::Map(kept.map(|(key, field)| (key.clone(), copy_of(field, pack))).collect())
        }
    }
}
