//! Follows a patch's dotted path into one definition.

use std::sync::Arc;

use crate::{
    DefKind, Schema, Type,
    hints::{excerpt, hint},
    names::{self, cuts, first_cut},
    node::{DefNode, Fields, NodeData, Ownership},
    pack_index::PackIndex,
    schema::or_default,
    scope::{Location, Scope},
};

/// Why an operation did nothing to a definition.
pub(super) enum PatchMiss {
    /// The patch is wrong.
    Wrong(String),
    /// This definition lacks the value, though another might have it.
    Absent(String),
    /// The reason has been given already.
    Reported,
}

pub(super) enum PathStep {
    Name(Arc<str>),
    /// A position in a list.
    Entry(usize),
}

/// Where a path leads.
pub(super) struct PathTarget<'k> {
    /// Never empty.
    pub steps: Vec<(PathStep, &'k Schema)>,
    pub schema: &'k Schema,
    /// There is a value here, if only a default.
    pub exists: bool,
    /// So is the map or list that would hold one.
    pub has_holder: bool,
    /// The definition has not made this value its own.
    pub is_inherited: bool,
}

/// The positions of the entries that `pack` means by `id`: those with that very id or its own of that name,
/// or else anyone's of that name.
pub(super) fn entries(items: &[DefNode], id: &str, pack: &str) -> Vec<usize> {
    named(&items.iter().map(DefNode::entry_id).collect::<Vec<_>>(), id, pack)
}

/// The same, among the entries' names.
pub(super) fn named(ids: &[Option<Arc<str>>], id: &str, pack: &str) -> Vec<usize> {
    let those = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..ids.len()).filter(|index| ids[*index].as_deref().is_some_and(fits)).collect()
    };
    let exact = those(&|other| other == id || other.split_once(':') == Some((pack, id)));
    if exact.is_empty() { those(&|other| names::bare(other) == id) } else { exact }
}

/// `target` is the kind that the patch names, and `kind` that of the definition, which may extend it.
pub(super) fn find<'k>(
    scope: &Scope,
    target: &DefKind,
    kind: &'k DefKind,
    body: &DefNode,
    path: &str,
    pack: PackIndex,
) -> Result<PathTarget<'k>, PatchMiss> {
    let field = |(key, rest)| {
        let name = target.fields.get_key_value::<str>(key)?.0;
        Some((name, kind.field_for(scope, key, pack)?, rest))
    };
    let Some((top, mut schema, mut rest)) = cuts(path).find_map(field) else {
        return Err(PatchMiss::Wrong(match first_cut(path).0 {
            key @ ("extends" | "abstract") => format!("a patch cannot change `{key}`"),
            key => target.unknown_field(key),
        }));
    };
    let mut written = body.field(top);
    let mut place = PathTarget {
        steps: vec![(PathStep::Name(top.clone()), schema)],
        schema,
        exists: true,
        has_holder: true,
        is_inherited: true,
    };
    loop {
        place.is_inherited &= written.is_none_or(|node| node.ownership != Ownership::Own);
        let node = or_default(written, schema);
        let Some(remaining) = rest else { return Ok(PathTarget { schema, exists: node.is_some(), ..place }) };
        let name = &path[..path.len() - remaining.len() - 1];
        let key;
        match node.map(|node| &node.data) {
            Some(NodeData::Bad) => return Err(PatchMiss::Reported),
            Some(NodeData::List(items)) => {
                let (index, after) = entry(items, name, remaining, scope.id(pack))?;
                key = PathStep::Entry(index);
                written = Some(&items[index]);
                schema = schema.item();
                rest = after;
            }
            None | Some(NodeData::Map(_)) if schema.allows(Type::Object) => {
                let is_known = |key: &str| {
                    schema.properties.contains_key(key) || node.is_some_and(|map| map.field(key).is_some())
                };
                let (field, after) =
                    cuts(remaining).find(|(key, _)| is_known(key)).unwrap_or(first_cut(remaining));
                let property = if field.is_empty() { None } else { schema.property(field) };
                let property =
                    property.ok_or_else(|| PatchMiss::Wrong(schema.unknown_property(name, field)))?;
                key = PathStep::Name(field.into());
                written = node.and_then(|map| map.field(field));
                schema = property;
                rest = after;
            }
            _ => {
                let message = format!("`{name}` has no `{}` in it", excerpt(remaining));
                let could_have = schema.allows(Type::Object) || schema.allows(Type::Array);
                return Err(if could_have { PatchMiss::Absent(message) } else { PatchMiss::Wrong(message) });
            }
        }
        place.has_holder = node.is_some();
        place.steps.push((key, schema));
    }
}

fn entry<'p>(
    items: &[DefNode],
    name: &str,
    path: &'p str,
    pack: &str,
) -> Result<(usize, Option<&'p str>), PatchMiss> {
    for (id, rest) in cuts(path) {
        match entries(items, id, pack).as_slice() {
            [] => {}
            [index] => return Ok((*index, rest)),
            _ => {
                return Err(PatchMiss::Wrong(format!(
                    "`{name}` has several entries with the id `{id}`, so a path cannot pick one"
                )));
            }
        }
    }
    let id = first_cut(path).0;
    if id.parse::<usize>().is_ok() {
        return Err(PatchMiss::Absent(format!(
            "a path picks an entry of `{name}` by its `id`, never by position"
        )));
    }
    let ids: Vec<Arc<str>> = items.iter().filter_map(DefNode::entry_id).collect();
    let hint = hint(id, ids.iter().map(|other| if id.contains(':') { other } else { names::bare(other) }));
    Err(PatchMiss::Absent(format!("`{name}` has no entry with the id `{}`{hint}", excerpt(id))))
}

impl PathTarget<'_> {
    /// The value here, as written, if the way to it is through maps alone.
    pub(super) fn through_maps<'n>(&self, body: &'n DefNode) -> Option<&'n DefNode> {
        self.steps.iter().try_fold(
            body,
            |node, (key, _)| if let PathStep::Name(key) = key { node.field(key) } else { None },
        )
    }

    /// The slot for the value, made if need be, along with the maps and defaults on the way to it.
    pub(super) fn open<'n>(&self, body: &'n mut DefNode, at: Location) -> Option<&'n mut DefNode> {
        let mut node = body;
        for (depth, (key, schema)) in self.steps.iter().enumerate() {
            node = match (&mut node.data, key) {
                (NodeData::List(items), PathStep::Entry(index)) => items.get_mut(*index)?,
                (NodeData::Map(fields), PathStep::Name(key)) => {
                    fields.entry(key.clone()).or_insert_with(|| DefNode {
                        ownership: Ownership::Inherited,
                        ..DefNode::new(NodeData::Unset, at)
                    })
                }
                _ => return None,
            };
            if depth + 1 < self.steps.len() {
                fill(node, schema, || DefNode::map(Fields::new(), at));
            }
        }
        Some(node)
    }
}

/// Puts the default in an empty slot, or else `empty`.
pub(super) fn fill(slot: &mut DefNode, schema: &Schema, empty: impl FnOnce() -> DefNode) {
    if slot.is_unset() {
        let mut value = schema.default.clone().unwrap_or_else(empty);
        if !slot.history.is_empty() {
            value.history =
                [slot.steps(), if value.is_default { value.steps() } else { Vec::new() }].concat().into();
        }
        *slot = DefNode { ownership: slot.ownership, ..value };
    }
}
