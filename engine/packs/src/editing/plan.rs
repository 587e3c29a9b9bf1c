//! Chooses where an edit is written.

use super::{
    error::EditError,
    patches::{self, PatchFile},
    request::{self, DefName, FieldEdit, WritablePacks},
    trail::{self, TrailStop},
};
use crate::{
    Pack, PatchAction,
    def::Def,
    merged::MergedPacks,
    node::{DefNode, NodeChange},
    pack_index::{GAME, PackIndex},
    scope::{Location, Scope},
    yaml::{self, Aliases, Document, NewValue, Rewritten, YamlChange, YamlPath, YamlStep},
};

/// The files of one pack as they would be after an edit.
#[derive(Clone, Debug)]
pub struct PlannedEdit {
    pub pack: String,
    /// The one that has the value, and its new bytes.
    pub file: (String, Vec<u8>),
    pub line: u32,
    /// The same for the manifest, if the pack has to name more packs there.
    pub manifest: Option<(String, Vec<u8>)>,
    def: DefName,
    field: String,
    /// Where in the file the value is.
    written_at: YamlPath,
}

pub(crate) fn plan(
    merged: &MergedPacks,
    edit: &FieldEdit,
    writable: &WritablePacks,
) -> Result<PlannedEdit, EditError> {
    let value = edit.new_value()?;
    let mut def = request::find(merged, &edit.def.kind, &edit.def.id)?;
    let mut trail = trail::follow(merged, def, &edit.path)?;
    if edit.reach.parent {
        let not_inherited = EditError::NotInherited { id: def.id.to_string(), path: edit.path.clone() };
        def = trail::inherited_from(merged, def, &trail).ok_or(not_inherited)?;
        trail = trail::follow(merged, def, &edit.path)?;
    }
    // A file that is named in place of a reference is a definition with no text of its own.
    if def.id.contains('/') {
        return Err(EditError::NoField(format!("`{}` is only a file; give it a definition first", def.id)));
    }
    let planner = Planner { merged, scope: &merged.scope, def, trail, edit, writable };
    match planner.in_a_patch_of_its_own().or_else(|| planner.in_the_definition()) {
        Some(holder) => planner.write_within(holder, value),
        None => planner.add_patch(value),
    }
}

pub(crate) fn confirm(merged: &MergedPacks, planned: &PlannedEdit) -> Result<(), EditError> {
    let scope = &merged.scope;
    let def = request::find(merged, &planned.def.kind, &planned.def.id)?;
    let trail = trail::follow(merged, def, &planned.field)?;
    let is_as_written = |at: Location| {
        let document = scope.document(at);
        (scope.id(at.pack()), &document.path) == (&planned.pack, &planned.file.0)
            && document.follow(&planned.written_at).is_some_and(|value| value.at == at.value())
    };
    if trail.last().and_then(|stop| stop.written).is_some_and(|node| is_as_written(node.at)) {
        return Ok(());
    }
    Err(match trail.iter().rev().find_map(TrailStop::last_patch) {
        Some(patch) => overridden(scope, &planned.field, patch),
        None => EditError::NoField(format!("that is no value for `{}`", planned.field)),
    })
}

fn overridden(scope: &Scope, path: &str, patch: &NodeChange) -> EditError {
    EditError::Overridden { path: path.to_owned(), action: patch.action, place: scope.place(patch.at) }
}

/// The deepest value along a trail that is written for this definition alone, in a file that can be changed.
struct WrittenHolder {
    at: Location,
    path: YamlPath,
    /// How many of the trail's stops lead to it. With none it is the whole definition.
    depth: usize,
}

struct Planner<'m> {
    merged: &'m MergedPacks,
    scope: &'m Scope,
    def: &'m Def,
    trail: Vec<TrailStop<'m>>,
    edit: &'m FieldEdit,
    writable: &'m WritablePacks,
}

impl Planner<'_> {
    fn is_folder(&self, pack: PackIndex) -> bool {
        self.writable.folders.contains(self.scope.id(pack))
    }

    /// Each value along the trail that has text of its own, the deepest first, with its depth.
    fn written_values(&self) -> impl Iterator<Item = (usize, &DefNode)> {
        let with_text = |(index, stop): (usize, &'_ TrailStop<'_>)| {
            let node = stop.written.filter(|node| !node.is_unset())?;
            // The lines of a text that is read as a list all have the place of that text.
            let is_line = matches!(stop.step, YamlStep::Index(_))
                && self.trail[index - 1]
                    .written
                    .is_some_and(|list| list.at == node.at && list.history.is_empty());
            (!is_line && (!node.is_default || stop.last_patch().is_some())).then_some(index)
        };
        let indexes = self.trail.iter().enumerate().rev().filter_map(with_text);
        indexes.filter_map(|index| Some((index + 1, self.trail[index].written?)))
    }

    /// A value that a patch gives to this definition and no other.
    fn in_a_patch_of_its_own(&self) -> Option<WrittenHolder> {
        let (depth, node) = self.written_values().next()?;
        let stop = &self.trail[depth - 1];
        let action = stop.last_patch()?.action;
        let is_operand = action == PatchAction::Set || action.adds_entries() && !stop.is_list();
        if !is_operand || !self.is_folder(node.at.pack()) {
            return None;
        }
        let document = self.scope.document(node.at);
        let path = document.path_to(node.at.value())?;
        let patch = document.follow(&YamlPath { root: path.root, steps: path.steps.get(..2)?.to_vec() })?;
        patches::is_only_for(self.merged, node.at, patch, self.def).then_some(WrittenHolder {
            at: node.at,
            path,
            depth,
        })
    }

    fn in_the_definition(&self) -> Option<WrittenHolder> {
        let at = self.def.at;
        if !self.is_folder(at.pack()) {
            return None;
        }
        let document = self.scope.document(at);
        let whole = document.path_to(at.value())?;
        let within = |(depth, node): (usize, &DefNode)| {
            if (node.at.pack(), node.at.file()) != (at.pack(), at.file()) {
                return None;
            }
            let path = document.path_to(node.at.value())?;
            (path.root == whole.root && path.steps.starts_with(&whole.steps)).then_some(WrittenHolder {
                at,
                path,
                depth,
            })
        };
        self.written_values().find_map(within).or(Some(WrittenHolder { at, path: whole.clone(), depth: 0 }))
    }

    fn write_within(&self, holder: WrittenHolder, value: NewValue) -> Result<PlannedEdit, EditError> {
        let WrittenHolder { at, path, depth } = holder;
        let pack = self.scope.pack(at.pack());
        let document = self.scope.document(at);
        let steps = |stops: &[TrailStop]| stops.iter().map(|stop| stop.step.clone()).collect::<Vec<_>>();
        let written_at = path.clone().join(steps(&self.trail[depth..]));
        // A list or a default is not merged with what is written over it, so all of it has to be written.
        let last = self.trail.len() - 1;
        let is_all_or_nothing =
            |stop: &TrailStop| stop.is_list() || stop.node().is_some_and(|node| node.is_default);
        let whole = (depth.saturating_sub(1)..last)
            .find(|index| is_all_or_nothing(&self.trail[*index]))
            .unwrap_or(last);
        // A copy would take in what patches have done, and they might then do it again.
        let is_in_patch = path.steps.first() == Some(&YamlStep::Key("patches".into()));
        if whole < last
            && !is_in_patch
            && let Some(patch) = self.trail[whole].written.and_then(trail::patch_within)
        {
            return Err(overridden(self.scope, &self.edit.path, patch));
        }
        let value = trail::rebuilt(&self.trail[whole..], value, pack.id());
        let steps_to_whole = steps(&self.trail[depth..whole + 1]);

        let is_shorthand = document.follow(&path).is_some_and(|body| depth == 0 && body.entries().is_none());
        let shorthand = self.merged.kinds[self.def.kind].shorthand.as_deref().zip(document.follow(&path));
        let change = match shorthand {
            Some((field, body)) if is_shorthand => {
                let in_full = NewValue::map([(field, NewValue::copy_of(body, document))]);
                self.change(path, in_full.with(&steps_to_whole, value))
            }
            _ => self.change(path.join(steps_to_whole), value),
        };
        Ok(self.planned(pack, &document.path, rewrite(pack, document, &change)?, written_at))
    }

    /// The game takes the patch if it is a folder and no mod is involved, since the change then ships with it.
    fn add_patch(&self, value: NewValue) -> Result<PlannedEdit, EditError> {
        let involved = patches::packs_involved(self.merged, self.def, &self.trail);
        let index = if self.is_folder(GAME) && !involved.iter().any(|pack| pack.is_mod()) {
            GAME
        } else {
            let own_mod = self.writable.own_mod.as_ref().and_then(|id| self.scope.index(id));
            own_mod.ok_or_else(|| EditError::NeedsOwnMod(self.scope.id(self.def.at.pack()).to_owned()))?
        };
        let pack = self.scope.pack(index);
        let (file, written_at) = patches::set(self.merged, index, self.def, &self.trail, value);
        let mut planned = match file {
            PatchFile::New { path, rewritten } => self.planned(pack, &path, rewritten, written_at),
            PatchFile::Existing { document, path, value } => self.planned(
                pack,
                &document.path,
                rewrite(pack, document, &self.change(path, value))?,
                written_at,
            ),
        };

        // A mod that is named in the manifest loads first, and can be referred to.
        let is_new = |other: &&PackIndex| {
            other.is_mod() && **other != index && !pack.manifest().depends_on(self.scope.id(**other))
        };
        let mut with_manifest = pack.clone();
        for other in involved.iter().filter(is_new) {
            let steps = ["optional", self.scope.id(*other)].map(|key| YamlStep::Key(key.into())).into();
            let change = self.change(YamlPath { root: 0, steps }, NewValue::Text("*".into()));
            let path = &pack.manifest_source().path;
            let Rewritten { bytes, .. } = rewrite(&with_manifest, with_manifest.manifest_source(), &change)?;
            with_manifest = pack.with_file(path, &bytes).unwrap_or(with_manifest);
            planned.manifest = Some((path.clone(), bytes));
        }
        Ok(planned)
    }

    fn change(&self, path: YamlPath, value: NewValue) -> YamlChange {
        YamlChange {
            path,
            value,
            aliases: if self.edit.reach.aliases { Aliases::Follow } else { Aliases::Refuse },
        }
    }

    fn planned(&self, pack: &Pack, file: &str, rewritten: Rewritten, written_at: YamlPath) -> PlannedEdit {
        PlannedEdit {
            pack: pack.id().to_owned(),
            file: (file.to_owned(), rewritten.bytes),
            line: rewritten.line,
            manifest: None,
            def: request::name_of(self.merged, self.def),
            field: self.edit.path.clone(),
            written_at,
        }
    }
}

fn rewrite(pack: &Pack, document: &Document, change: &YamlChange) -> Result<Rewritten, EditError> {
    let bytes = pack.file(&document.path).map_or(&[][..], |bytes| bytes);
    yaml::rewrite(document, bytes, change).map_err(|source| EditError::NotSpliced {
        pack: pack.id().to_owned(),
        file: document.path.clone(),
        source,
    })
}
