//! Writes an edit as a patch, for a definition whose own file cannot be changed.

use std::collections::BTreeSet;

use super::trail::{self, TrailStop};
use crate::{
    def::Def,
    merged::MergedPacks,
    names,
    node::{DefNode, NodeData},
    pack_index::PackIndex,
    scope::Location,
    yaml::{Document, NewValue, Rewritten, Yaml, YamlItem, YamlPath, YamlStep},
};

const FILE_STEM: &str = "content/edits";
const FILE_HEAD: &str =
    "# Values that were changed in the overlay (F1). You can also edit this file by hand.\npatches:\n";

/// Where a patch goes.
pub(super) enum PatchFile<'m> {
    New { path: String, rewritten: Rewritten },
    Existing { document: &'m Document, path: YamlPath, value: NewValue },
}

/// Whether a patch, in the file of `at`, names this definition and no other.
pub(super) fn is_only_for(merged: &MergedPacks, at: Location, patch: &Yaml, def: &Def) -> bool {
    let scope = &merged.scope;
    let target = patch.get("target").and_then(|target| scope.document(at).text(target));
    let Some((kind, id)) = target.as_deref().and_then(|target| target.split_once('/')) else { return false };
    let kind = merged.kinds.meanings(scope, at.pack(), kind).next();
    let (pack, bare) = names::split(id, scope.id(at.pack()));
    kind.is_some_and(|kind| merged.kinds[kind].family.contains(&def.kind))
        && scope.current_id(format!("{pack}:{bare}")) == *def.id
}

/// The packs that a patch to the end of this trail has to come after, or to refer to.
pub(super) fn packs_involved(merged: &MergedPacks, def: &Def, trail: &[TrailStop]) -> BTreeSet<PackIndex> {
    let kind = &merged.kinds[def.kind];
    let mut packs = BTreeSet::from([def.at.pack(), kind.at.pack()]);
    if let YamlStep::Key(field) = &trail[0].step {
        packs.extend(kind.fields.get(field).and_then(|all| all.first()).map(|first| first.at.pack()));
    }
    let (whole, _) = patch_path(trail);
    for node in trail[..whole].iter().filter_map(|stop| stop.written) {
        packs.extend(node.history.iter().map(|change| change.at.pack()));
    }
    let mut pending: Vec<&DefNode> = trail[whole].written.into_iter().collect();
    while let Some(node) = pending.pop() {
        packs.extend(node.history.iter().map(|change| change.at.pack()));
        if let NodeData::Ref(_, target) | NodeData::Color(_, target) = node.data {
            packs.insert(merged.defs[target].at.pack());
        }
        pending.extend(node.children());
    }
    packs
}

/// How far along a trail a patch's path can lead, and that path. It picks an entry of a list only by its `id`.
fn patch_path(trail: &[TrailStop]) -> (usize, String) {
    let mut keys = Vec::new();
    for (index, stop) in trail.iter().enumerate() {
        let key = match &stop.step {
            YamlStep::Key(key) => Some(key.clone()),
            YamlStep::Index(_) => stop.written.and_then(DefNode::entry_id).filter(|id| {
                let items = trail[index - 1].items().into_iter().flatten();
                items.filter(|item| item.entry_id().as_ref() == Some(id)).count() == 1
            }),
        };
        let Some(key) = key else { break };
        keys.push(key);
    }
    (keys.len() - 1, keys.join("."))
}

/// A patch in `pack` that sets the value at the end of a trail, and where in its file that value will be.
pub(super) fn set<'m>(
    merged: &'m MergedPacks,
    pack: PackIndex,
    def: &Def,
    trail: &[TrailStop],
    value: NewValue,
) -> (PatchFile<'m>, YamlPath) {
    let scope = &merged.scope;
    let (whole, field) = patch_path(trail);
    let value = trail::rebuilt(&trail[whole..], value, scope.id(pack));
    let to_operand = ["set", &field].map(|key| YamlStep::Key(key.into()));
    let to_value = to_operand.iter().cloned().chain(trail[whole + 1..].iter().map(|stop| stop.step.clone()));
    let patch = new_patch(merged, pack, def, &field, value.clone());
    let patch_at =
        |root, index| YamlPath { root, steps: vec![YamlStep::Key("patches".into()), YamlStep::Index(index)] };

    // It has to come after any patch of the same pack that changes this value.
    let earlier = trail.iter().rev().filter_map(TrailStop::last_patch).find(|patch| patch.at.pack() == pack);
    let is_the_file = |at: Location| match earlier {
        Some(earlier) => at.file() == earlier.at.file(),
        None => scope.document(at).path.starts_with(FILE_STEM),
    };
    let sections =
        scope.sections_of(pack).filter(|section| section.key == "patches" && is_the_file(section.at));
    let found = sections
        .last()
        .and_then(|section| Some((scope.document(section.at).path_to(section.body.at)?, section)));
    let Some((YamlPath { root, .. }, section)) = found else {
        let name = |number| {
            if number == 1 { format!("{FILE_STEM}.yaml") } else { format!("{FILE_STEM}-{number}.yaml") }
        };
        let path =
            (1..).map(name).find(|path| scope.pack(pack).real_path(path).is_none()).unwrap_or_default();
        let text = format!("{FILE_HEAD}{}\n", patch.as_block_item("  "));
        let rewritten = Rewritten { line: text.lines().count() as u32, bytes: text.into_bytes() };
        return (PatchFile::New { path, rewritten }, patch_at(0, 0).join(to_value));
    };
    let document = scope.document(section.at);
    let patches = section.body.one_or_many();
    let takes_it = |patch: &Yaml| {
        earlier.is_none()
            && is_only_for(merged, section.at, patch, def)
            && patch.get("set").is_some_and(|set| matches!(set.item, YamlItem::Map(_)))
    };
    let (index, path, value) = match patches.iter().rposition(takes_it) {
        Some(index) => (index, patch_at(root, index).join(to_operand.clone()), value),
        None => (patches.len(), patch_at(root, patches.len()), patch),
    };
    (PatchFile::Existing { document, path, value }, patch_at(root, index).join(to_value))
}

fn new_patch(merged: &MergedPacks, pack: PackIndex, def: &Def, field: &str, value: NewValue) -> NewValue {
    let kind = merged.kinds[def.kind].name();
    let is_plain = merged.kinds.meanings(&merged.scope, pack, names::bare(kind)).next() == Some(def.kind);
    let target = format!("{}/{}", if is_plain { names::bare(kind) } else { kind }, def.id);
    let mut entries = vec![("target".into(), NewValue::Text(target.into()))];
    // The player may switch off the mod that the definition is from.
    if def.at.pack().is_mod() {
        entries.push(("optional".into(), NewValue::Bool(true)));
    }
    entries.push(("set".into(), NewValue::map([(field, value)])));
    NewValue::Map(entries)
}
