//! The merged definitions of a game and its mods.

use std::{any::Any, borrow::Cow, sync::Arc};

use serde_json::Value;

use crate::{
    DefKind, Pack, Problem, Schema,
    def::{Def, FinishedDef},
    editing::{self, DefName, EditError, EditableField, FieldEdit, PlannedEdit, WritablePacks},
    explain::{
        self, Explained,
        patched::{self, PatchedValue},
    },
    fingerprint,
    merged::MergedPacks,
    names,
    pack_index::{GAME, PackIndex},
    script_values::ScriptField,
};

/// Everything that loaded. Kinds are named in full (`base:enemies`), and so are ids (`pack:id`).
pub struct Content {
    merged: MergedPacks,
}

impl Content {
    pub(crate) fn new(merged: MergedPacks) -> Self {
        Self { merged }
    }

    pub(crate) fn merged(&self) -> &MergedPacks {
        &self.merged
    }

    /// The packs in load order: `base`, the game, then mods.
    pub fn packs(&self) -> &[Pack] {
        self.merged.scope.packs()
    }

    pub fn game(&self) -> &Pack {
        self.merged.scope.pack(GAME)
    }

    /// In load order.
    pub fn mods(&self) -> &[Pack] {
        &self.merged.scope.packs()[GAME.position() + 1..]
    }

    pub fn pack(&self, id: &str) -> Option<&Pack> {
        Some(self.merged.scope.pack(self.merged.scope.index(id)?))
    }

    /// Where a pack is in the load order.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.merged.scope.index(id).map(PackIndex::position)
    }

    /// What a full id is called now, which is the same unless its pack has renamed it.
    pub fn current_id<'a>(&self, id: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
        self.merged.scope.current_id(id)
    }

    /// Every kind, in the order declared.
    pub fn kinds(&self) -> impl Iterator<Item = &DefKind> {
        self.merged.kinds.iter()
    }

    pub fn kind(&self, full_kind: &str) -> Option<&DefKind> {
        Some(&self.merged.kinds[self.merged.kinds.find(full_kind)?])
    }

    /// The full name of the kind that a pack means: its own, else the game's, else `base`'s.
    pub fn kind_name(&self, from_pack: &str, written: &str) -> Option<&str> {
        let kind = self
            .merged
            .kinds
            .meanings(&self.merged.scope, self.merged.scope.index(from_pack)?, written)
            .next()?;
        Some(self.merged.kinds[kind].name())
    }

    /// The full names of a kind and of all that extend it, itself first.
    pub fn kinds_extending(&self, full_kind: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.kind(full_kind)
            .into_iter()
            .flat_map(|kind| &kind.family)
            .map(|kind| self.merged.kinds[*kind].name())
    }

    /// A kind's fields as one pack sees them, where its own may hide others.
    pub fn fields_for(&self, pack: &str, full_kind: &str) -> impl Iterator<Item = (&str, &Schema)> + use<'_> {
        self.merged.scope.index(pack).zip(self.kind(full_kind)).into_iter().flat_map(move |(pack, kind)| {
            kind.fields
                .keys()
                .filter_map(move |name| Some((&**name, kind.field_for(&self.merged.scope, name, pack)?)))
        })
    }

    /// One field of a kind, for a script of `pack` to read or write. The error names the nearest.
    pub fn script_field(&self, pack: &str, full_kind: &str, name: &str) -> Result<ScriptField<'_>, String> {
        ScriptField::find(&self.merged, pack, full_kind, name)
    }

    /// The ids of a kind's own definitions and templates.
    pub fn ids(&self, full_kind: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.kind(full_kind).into_iter().flat_map(|kind| kind.ids.keys()).map(|id| &**id)
    }

    /// A kind's own definitions, in load order and then file order, without templates.
    pub fn defs(&self, full_kind: &str) -> impl Iterator<Item = (&str, &Value)> + use<'_> {
        self.finished(full_kind).map(|(id, finished)| (id, &*finished.value))
    }

    pub fn def(&self, full_kind: &str, id: &str) -> Option<&Value> {
        Some(&self.entry(full_kind, id)?.finished.as_ref()?.value)
    }

    /// What a `ref` to `full_kind` leads to: the definition and its kind, which may extend the one asked for.
    pub fn follow(&self, full_kind: &str, id: &str) -> Option<(&str, &Value)> {
        self.kinds_extending(full_kind).find_map(|kind| Some((kind, self.def(kind, id)?)))
    }

    /// A definition with only the fields that `base` declared. Where a pack's own field hides one of these,
    /// it is as if the field had not been written.
    pub fn engine_view(&self, full_kind: &str, id: &str) -> Option<&Value> {
        Some(self.entry(full_kind, id)?.finished.as_ref()?.engine_view())
    }

    /// The [engine's view](Self::engine_view) of each of a kind's own definitions.
    pub fn engine_defs(&self, full_kind: &str) -> impl Iterator<Item = (&str, &Value)> + use<'_> {
        self.finished(full_kind).map(|(id, finished)| (id, &**finished.engine_view()))
    }

    /// What `make` makes from each of those, which must depend on nothing else. It is made once, and not again after
    /// [`crate::load_again`] unless the definition has changed.
    pub fn made_from_each<T: Any + Clone + Send + Sync>(
        &self,
        full_kind: &str,
        make: fn(&Arc<Value>) -> T,
    ) -> impl Iterator<Item = (&str, T)> + use<'_, T> {
        self.finished(full_kind).map(move |(id, it)| (id, it.made.by(|| make(it.engine_view()))))
    }

    /// The bytes of `pack:content/path`.
    pub fn asset(&self, name: &str) -> Option<&Arc<[u8]>> {
        let (pack, path) = name.split_once(':')?;
        self.pack(pack)?.file(path)
    }

    /// An error at whoever last wrote the value at `path`, or as far along it as there is one. The path is
    /// dotted and may be empty; it picks a list's entry by id or by position (`size.0`, `size[0]`).
    pub fn locate(&self, full_kind: &str, id: &str, path: &str, message: impl ToString) -> Problem {
        let message = message.to_string();
        let def = self.kinds_extending(full_kind).find_map(|kind| self.entry(kind, id));
        match def {
            Some(def) => self.merged.scope.error(explain::location(def, path), message),
            None => Problem::error(names::split(id, "base").0, names::MANIFESTS[0], 1, message),
        }
    }

    /// The pack that [`Self::locate`] would name, without the work of finding a line.
    pub fn last_writer(&self, full_kind: &str, id: &str, path: &str) -> Option<&str> {
        let def = self.kinds_extending(full_kind).find_map(|kind| self.entry(kind, id))?;
        Some(self.merged.scope.id(explain::location(def, path).pack()))
    }

    /// The full kind and id of the definition or template that the game would mean by these names.
    pub fn find_definition(&self, kind: &str, id: &str) -> Result<DefName, EditError> {
        editing::find_definition(&self.merged, kind, id)
    }

    /// Each single value that a definition has or could have, in the order of its kind's fields.
    pub fn editable_fields(&self, def: &DefName) -> Vec<EditableField> {
        self.entry(&def.kind, &def.id).map(|def| editing::fields(&self.merged, def)).unwrap_or_default()
    }

    /// Works out the files that would hold an edit. Load them, and then [confirm](Self::confirm_edit) it.
    pub fn plan_edit(&self, edit: &FieldEdit, writable: &WritablePacks) -> Result<PlannedEdit, EditError> {
        editing::plan(&self.merged, edit, writable)
    }

    /// Checks that the value which an edit wrote is the one in force here, and that no patch has changed it.
    pub fn confirm_edit(&self, planned: &PlannedEdit) -> Result<(), EditError> {
        editing::confirm(&self.merged, planned)
    }

    /// Each field of a definition or template, with the steps that made it.
    pub fn explain(&self, full_kind: &str, id: &str) -> Option<Vec<Explained>> {
        let def = self.entry(full_kind, id).filter(|def| def.deleted.is_none())?;
        Some(explain::fields(&self.merged, def))
    }

    /// Each operation of one pack's patches, once for each definition or template that it reached.
    pub fn patched_values(&self, pack_id: &str) -> Vec<PatchedValue> {
        let pack = self.merged.scope.index(pack_id);
        pack.map(|pack| patched::values(&self.merged, pack)).unwrap_or_default()
    }

    /// The kind and the id of each definition that a patch has deleted, and the pack of that patch.
    pub fn deletions(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.merged.defs.iter().filter_map(|def| {
            Some((self.merged.kinds[def.kind].name(), &*def.id, self.merged.scope.id(def.deleted?.pack())))
        })
    }

    /// `{kind: {"pack:id": definition}}`, with each kind named as the game would write it.
    pub fn dump(&self) -> Value {
        let game = self.merged.scope.pack(GAME).id();
        let section = |kind: &DefKind| {
            let full = kind.name();
            let bare = names::bare(kind.name());
            let name = if self.kind_name(game, bare) == Some(full) { bare } else { full };
            (name.to_owned(), self.defs(full).map(|(id, def)| (id, def.clone())).collect())
        };
        Value::Object(self.kinds().map(section).collect())
    }

    /// A hash of all in a pack that can change how a game plays out: scripts, kinds, definitions and patches,
    /// but not art, sound, tests, comments in YAML or what is cosmetic. It is 0 for a pack that is not loaded.
    pub fn fingerprint(&self, pack_id: &str) -> u64 {
        self.merged.scope.index(pack_id).map_or(0, |pack| fingerprint::of(&self.merged, pack))
    }

    /// Whether a pack has nothing that can change how a game plays out, as a translation has not.
    pub fn is_cosmetic(&self, pack_id: &str) -> bool {
        self.merged.scope.index(pack_id).is_some_and(|pack| fingerprint::is_blank(&self.merged, pack))
    }

    fn finished(&self, full_kind: &str) -> impl Iterator<Item = (&str, &FinishedDef)> + use<'_> {
        let defs = self
            .kind(full_kind)
            .into_iter()
            .flat_map(|kind| kind.ids.values())
            .map(|def| &self.merged.defs[*def]);
        defs.filter_map(|def| Some((&*def.id, def.finished.as_deref()?)))
    }

    fn entry(&self, full_kind: &str, id: &str) -> Option<&Def> {
        Some(&self.merged.defs[*self.kind(full_kind)?.ids.get(id)?])
    }
}

impl std::fmt::Debug for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Content").field("packs", &self.packs()).finish_non_exhaustive()
    }
}
