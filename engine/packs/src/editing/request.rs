//! What an author asks to change.

use std::collections::BTreeSet;

use super::error::EditError;
use crate::{
    def::Def,
    hints::{excerpt, nearest},
    limits::MAX_VALUES,
    merged::MergedPacks,
    names,
    pack_index::GAME,
    yaml::{Document, NewValue},
};

/// A definition or a template.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DefName {
    /// As in `base:entities`.
    pub kind: String,
    /// As in `pack:id`.
    pub id: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FieldEdit {
    /// It may be named as the game would write it.
    pub def: DefName,
    /// Dotted. It picks an entry of a list by its position from 0, or by its `id`.
    pub path: String,
    /// YAML.
    pub value: String,
    pub reach: EditReach,
}

/// What may change with the definition that is named. By default only those that extend it do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EditReach {
    /// The value is changed in the definition that it is inherited from.
    pub parent: bool,
    /// A value with an anchor is changed although aliases repeat it.
    pub aliases: bool,
}

/// Packs are named by their ids.
#[derive(Clone, Debug, Default)]
pub struct WritablePacks {
    pub folders: BTreeSet<String>,
    /// The loaded mod that takes the patches which no folder can.
    pub own_mod: Option<String>,
}

impl FieldEdit {
    pub(super) fn new_value(&self) -> Result<NewValue, EditError> {
        let text = self.value.trim();
        // To YAML this would be a comment, which nobody can mean here.
        if names::hex_color(text).is_some() {
            return Ok(NewValue::Text(text.into()));
        }
        let document = Document::parse("", "", text.as_bytes(), &mut { MAX_VALUES });
        match (document.problems.first(), document.roots.as_slice()) {
            (Some(problem), _) => Err(EditError::BadValue(problem.message.clone())),
            (None, [value]) if !text.is_empty() && !text.starts_with('#') => {
                Ok(NewValue::copy_of(value, &document))
            }
            _ => Err(EditError::BadValue(format!("`{}` is not one YAML value", excerpt(text)))),
        }
    }
}

pub(crate) fn find_definition(merged: &MergedPacks, kind: &str, id: &str) -> Result<DefName, EditError> {
    Ok(name_of(merged, find(merged, kind, id)?))
}

pub(super) fn name_of(merged: &MergedPacks, def: &Def) -> DefName {
    DefName { kind: merged.kinds[def.kind].name().to_owned(), id: def.id.to_string() }
}

/// A definition of the kind, or else of one that extends it.
pub(super) fn find<'m>(merged: &'m MergedPacks, kind: &str, id: &str) -> Result<&'m Def, EditError> {
    let MergedPacks { scope, kinds, defs } = merged;
    let hint =
        |found: Option<&str>| found.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
    let Some(index) = kinds.meanings(scope, GAME, kind).next() else {
        let known =
            kinds.iter().map(|it| if it.at.pack().is_mod() { it.name() } else { names::bare(it.name()) });
        return Err(EditError::NoKind { kind: excerpt(kind), hint: hint(nearest(kind, known)) });
    };
    let full_id = if id.contains(':') { id.to_owned() } else { format!("{}:{id}", scope.id(GAME)) };
    let family = || kinds[index].family.iter().map(|kind| &kinds[*kind].ids);
    let mut found = family().filter_map(|ids| Some(&defs[*ids.get(full_id.as_str())?]));
    found.find(|def| def.deleted.is_none()).ok_or_else(|| {
        let living = family().flat_map(|ids| ids.values()).filter(|def| defs[**def].deleted.is_none());
        let ids: Vec<&str> = living.map(|def| &*defs[*def].id).collect();
        let namesake = ids.iter().copied().find(|other| names::bare(other) == id);
        let hint = hint(namesake.or_else(|| nearest(&full_id, ids.iter().copied())));
        EditError::NoDefinition { kind: kind.to_owned(), id: excerpt(&full_id), hint }
    })
}
