//! Kinds of definition, and how a pack's name for one is resolved.

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

use indexmap::IndexMap;

use crate::{
    Schema,
    hints::{excerpt, hint},
    names,
    node::DefNode,
    pack_index::{BASE, GAME, PackIndex},
    scope::{Location, Scope},
};

/// One pack's declaration of a field.
#[derive(Clone, Debug)]
pub(crate) struct FieldDeclaration {
    pub at: Location,
    pub schema: Arc<Schema>,
}

#[derive(Debug)]
pub struct DefKind {
    name: String,
    pub description: String,
    /// The full name of the kind whose fields this one also has.
    pub extends: Option<String>,
    /// The field that a definition sets when it is not a map.
    pub shorthand: Option<String>,
    /// Its definitions cannot change how a game plays out.
    pub cosmetic: bool,
    pub(crate) at: Location,
    /// Each field's declarations in load order. There are several when a pack hides another's field.
    pub(crate) fields: IndexMap<Arc<str>, Vec<FieldDeclaration>>,
    /// Each required field, with where that was said.
    pub(crate) required: Vec<(Arc<str>, Location)>,
    /// This kind, then its parent and so on up.
    pub(crate) lineage: Vec<usize>,
    /// This kind, then all that extend it.
    pub(crate) family: Vec<usize>,
    /// The index of each definition by its full id.
    pub(crate) ids: IndexMap<Arc<str>, usize>,
}

impl DefKind {
    pub(crate) fn new(name: String, at: Location, index: usize) -> Self {
        Self {
            name,
            description: String::new(),
            extends: None,
            shorthand: None,
            cosmetic: false,
            at,
            fields: IndexMap::new(),
            required: Vec::new(),
            lineage: vec![index],
            family: vec![index],
            ids: IndexMap::new(),
        }
    }

    /// The full name, such as `base:enemies`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every field, inherited and added ones included, as the kind's own pack sees it.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &Schema)> {
        self.fields.keys().filter_map(|name| Some((&**name, self.field(name)?)))
    }

    pub fn field(&self, name: &str) -> Option<&Schema> {
        Some(pick(self.fields.get(name)?, |pack| pack <= self.at.pack()))
    }

    /// Whether any of its fields can hold a number, a colour or a flag.
    pub fn has_tunable_fields(&self) -> bool {
        self.fields.values().flatten().any(|field| field.schema.is_tunable())
    }

    pub fn is_required(&self, field: &str) -> bool {
        self.required.iter().any(|(name, _)| &**name == field)
    }

    pub(crate) fn declared_by(&self, name: &str, pack: PackIndex) -> Option<&Schema> {
        self.fields.get(name)?.iter().rfind(|field| field.at.pack() == pack).map(|field| &*field.schema)
    }

    /// The field that `pack` means by `name`: its own hides those of the packs that it builds on.
    pub(crate) fn field_for(&self, scope: &Scope, name: &str, pack: PackIndex) -> Option<&Schema> {
        Some(pick(self.fields.get(name)?, |other| scope.builds_on(pack, other)))
    }

    /// The declaration in force in a definition, which is the one meant by whoever wrote the value.
    pub(crate) fn field_in(&self, scope: &Scope, name: &str, body: &DefNode) -> Option<&Schema> {
        self.field_for(scope, name, body.field(name).unwrap_or(body).at.pack())
    }

    /// The sorts of file that a reference may name in place of an id: those that the shorthand field takes.
    pub(crate) fn file_extensions(&self) -> &[String] {
        match self.shorthand.as_deref().and_then(|name| self.field(name)?.link.as_ref()) {
            Some(crate::Link::Asset(extensions)) => extensions,
            _ => &[],
        }
    }

    pub(crate) fn unknown_field(&self, key: &str) -> String {
        let holders = self.fields().filter(|(_, field)| field.properties.contains_key(key));
        let places: Vec<_> = holders.map(|(name, _)| format!("`{name}: {{{key}: ...}}`")).collect();
        let hint = if places.is_empty() {
            hint(key, self.fields.keys().map(|name| &**name).chain(["extends", "abstract"]))
        } else {
            format!("; did you mean {}?", places.join(" or "))
        };
        format!("`{}` has no field `{}`{hint}", names::bare(&self.name), excerpt(key))
    }
}

/// The last of the declarations that is visible, or else the first.
fn pick(declarations: &[FieldDeclaration], is_visible: impl Fn(PackIndex) -> bool) -> &Schema {
    &declarations.iter().rfind(|field| is_visible(field.at.pack())).unwrap_or(&declarations[0]).schema
}

#[derive(Default)]
pub(crate) struct Kinds(IndexMap<String, DefKind>);

impl Kinds {
    pub(crate) fn add(&mut self, name: String, at: Location) -> usize {
        self.0.insert_full(name.clone(), DefKind::new(name, at, self.0.len())).0
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &DefKind> {
        self.0.values()
    }

    pub(crate) fn find(&self, full_name: &str) -> Option<usize> {
        self.0.get_index_of(full_name)
    }

    /// The kinds that `pack` could mean by `written`, best first.
    pub(crate) fn meanings(
        &self,
        scope: &Scope,
        pack: PackIndex,
        written: &str,
    ) -> impl Iterator<Item = usize> + use<> {
        let found = if written.contains(':') {
            [self.find(written), None, None]
        } else {
            [pack, GAME, BASE].map(|owner| self.find(&format!("{}:{written}", scope.id(owner))))
        };
        found.into_iter().flatten()
    }

    pub(crate) fn unknown(&self, scope: &Scope, pack: PackIndex, written: &str) -> String {
        let as_written = |kind| match names::bare(DefKind::name(kind)) {
            bare if !written.contains(':') && (!kind.at.pack().is_mod() || kind.at.pack() == pack) => bare,
            _ => kind.name(),
        };
        let hint = match self.iter().find(|kind| names::bare(kind.name()) == names::bare(written)) {
            Some(kind) => format!("; did you mean `{}`?", kind.name()),
            None if written.contains(':') && scope.index(names::split(written, "").0).is_none() => {
                "; its pack is not loaded".to_owned()
            }
            None => hint(written, self.iter().map(as_written).chain(["kinds", "patches"])),
        };
        format!("unknown kind `{}`{hint}", excerpt(written))
    }
}

impl Index<usize> for Kinds {
    type Output = DefKind;

    fn index(&self, index: usize) -> &DefKind {
        &self.0[index]
    }
}

impl IndexMut<usize> for Kinds {
    fn index_mut(&mut self, index: usize) -> &mut DefKind {
        &mut self.0[index]
    }
}
