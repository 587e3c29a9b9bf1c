//! Finds the definitions that a reload has left as they were, so that they need not be finished again.

use std::sync::Arc;

use crate::{
    DefKind, Schema,
    def::{Def, FinishedDef},
    kinds::{FieldDeclaration, Kinds},
    merged::MergedPacks,
    node::{DefNode, NodeData},
    scope::Scope,
};

/// Compares what is being merged with an earlier merge, which had no error.
struct Reuse<'a> {
    defs: &'a [Def],
    earlier: &'a MergedPacks,
}

/// For each definition, what it was finished as before, if that still holds.
pub(crate) fn unchanged(
    scope: &Scope,
    kinds: &Kinds,
    defs: &[Def],
    earlier: &MergedPacks,
) -> Vec<Option<Arc<FinishedDef>>> {
    let reuse = Reuse { defs, earlier };
    if !scope.has_the_shape_of(&earlier.scope)
        || !alike(kinds.iter(), earlier.kinds.iter(), |a, b| a.name() == b.name())
    {
        return Vec::new();
    }
    let same_kinds: Vec<_> = kinds.iter().zip(earlier.kinds.iter()).map(|(a, b)| reuse.kind(a, b)).collect();
    let find = |(index, def): (usize, &Def)| {
        let in_place = earlier.defs.get(index).filter(|old| old.kind == def.kind && old.id == def.id);
        let old = in_place.or_else(|| Some(&earlier.defs[*earlier.kinds[def.kind].ids.get(&def.id)?]))?;
        let is_same = same_kinds[def.kind] && reuse.node(&def.body, &old.body);
        if is_same { old.finished.clone() } else { None }
    };
    defs.iter().enumerate().map(find).collect()
}

fn alike<T>(
    new: impl IntoIterator<Item = T>,
    old: impl IntoIterator<Item = T>,
    same: impl Fn(T, T) -> bool,
) -> bool {
    let mut old = old.into_iter();
    new.into_iter().all(|new| old.next().is_some_and(|old| same(new, old))) && old.next().is_none()
}

/// A colour's value, unless it is left to a default.
fn written(color: &Def) -> Option<&DefNode> {
    color.body.field("value").filter(|value| !value.is_unset())
}

impl Reuse<'_> {
    fn kind(&self, new: &DefKind, old: &DefKind) -> bool {
        let field = |a: &FieldDeclaration, b: &FieldDeclaration| {
            a.at.pack() == b.at.pack() && self.schema(&a.schema, &b.schema)
        };
        alike(&new.required, &old.required, |a, b| a.0 == b.0 && a.1.pack() == b.1.pack())
            && alike(&new.fields, &old.fields, |a, b| a.0 == b.0 && alike(a.1, b.1, field))
    }

    fn schema(&self, new: &Schema, old: &Schema) -> bool {
        // Every field is named, so that a new one cannot be forgotten.
        #[rustfmt::skip]
        let Schema {
            description: _, cosmetic: _, types, link, choices, minimum, maximum, exclusive_minimum, exclusive_maximum, min_length,
            max_length, min_items, max_items, items, properties, additional_properties, closed, required, default,
            shorthand,
        } = new;
        (types, link, choices, closed, required, shorthand)
            == (&old.types, &old.link, &old.choices, &old.closed, &old.required, &old.shorthand)
            && [*minimum, *maximum] == [old.minimum, old.maximum]
            && [*exclusive_minimum, *exclusive_maximum] == [old.exclusive_minimum, old.exclusive_maximum]
            && [*min_length, *max_length] == [old.min_length, old.max_length]
            && [*min_items, *max_items] == [old.min_items, old.max_items]
            && alike(items, &old.items, |a, b| self.schema(a, b))
            && alike(additional_properties, &old.additional_properties, |a, b| self.schema(a, b))
            && alike(properties, &old.properties, |a, b| a.0 == b.0 && self.schema(a.1, b.1))
            && alike(default, &old.default, |a, b| self.node(a, b))
    }

    /// A chain of colours is followed only as far as the earlier one goes, and that had an end.
    fn node(&self, new: &DefNode, old: &DefNode) -> bool {
        let targets = |a: &usize, b: &usize| (&self.defs[*a], &self.earlier.defs[*b]);
        let both_or_neither_deleted = |(a, b): (&Def, &Def)| a.deleted.is_some() == b.deleted.is_some();
        new.at.pack() == old.at.pack()
            && match (&new.data, &old.data) {
                (NodeData::Null, NodeData::Null) | (NodeData::Unset, NodeData::Unset) => true,
                (NodeData::Bool(a), NodeData::Bool(b)) => a == b,
                (NodeData::Number(a), NodeData::Number(b)) => a.to_bits() == b.to_bits(),
                (NodeData::Text(a), NodeData::Text(b)) => a == b,
                (NodeData::Ref(a, i), NodeData::Ref(b, j)) => {
                    a == b && both_or_neither_deleted(targets(i, j))
                }
                (NodeData::Color(a, i), NodeData::Color(b, j)) => {
                    let (new, old) = targets(i, j);
                    a == b
                        && both_or_neither_deleted((new, old))
                        && old.finished.is_some()
                        && written(new).zip(written(old)).is_some_and(|(a, b)| self.node(a, b))
                }
                (NodeData::List(a), NodeData::List(b)) => alike(a, b, |a, b| self.node(a, b)),
                (NodeData::Map(a), NodeData::Map(b)) => {
                    alike(&**a, &**b, |a, b| a.0 == b.0 && self.node(a.1, b.1))
                }
                _ => false,
            }
    }
}
