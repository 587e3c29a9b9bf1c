//! What rules can see of the maps and sprites that one pack names or changes, for its fingerprint.

use std::collections::{BTreeMap, BTreeSet};

use coinop_import::{
    Aseprite, digest, is_aseprite,
    limits::{MAX_GAME_MAPS_BYTES, MAX_MOD_MAPS_BYTES},
};
use serde_json::Value;

use crate::{
    def::Def,
    editor_files::read_map,
    merged::MergedPacks,
    node::{DefNode, NodeChange},
    pack_index::{BASE, PackIndex},
};

/// The fields of a sprite, beside its file, that decide its frames' times and where its slices lie.
const SEEN_FIELDS: [&str; 4] = ["size", "origin", "sheet", "animations"];

/// By "pack:path".
type SpriteDigests = BTreeMap<String, u64>;

/// There are none for a pack that has no map, and only cosmetic sprites.
pub(crate) fn digests(merged: &MergedPacks, pack: PackIndex) -> Vec<u64> {
    let defs_of = |kind: &str| {
        let family = merged.kinds.find(kind).into_iter().flat_map(|kind| &merged.kinds[kind].family);
        family.flat_map(|kind| merged.kinds[*kind].ids.values()).map(|def| &merged.defs[*def])
    };
    let maps: BTreeSet<String> =
        defs_of("base:entities").flat_map(|def| maps_named(merged, def, pack)).collect();
    let limit = if pack.is_mod() { MAX_MOD_MAPS_BYTES } else { MAX_GAME_MAPS_BYTES };
    let mut digests = Vec::new();
    let mut bytes = 0;
    for (owner, path) in maps.iter().filter_map(|name| name.split_once(':')) {
        let Some(owner) = merged.scope.index(owner) else { continue };
        let reading = read_map(merged.scope.pack(owner), path);
        digests.extend(reading.map.map(|map| map.rules_digest()));
        bytes += reading.bytes;
        // Such a pack is refused when its art is loaded.
        if bytes > limit {
            break;
        }
    }
    let mut known = SpriteDigests::new();
    digests.extend(defs_of("base:sprites").filter_map(|def| of_sprite(merged, def, pack, &mut known)));
    digests
}

/// Also those that a later pack has replaced, so that a game's fingerprint is the same with any mods.
fn maps_named(merged: &MergedPacks, def: &Def, pack: PackIndex) -> Vec<String> {
    let Some(map) = def.body.field("map") else { return Vec::new() };
    let kind = &merged.kinds[def.kind];
    if !kind
        .field_for(&merged.scope, "map", pack)
        .zip(kind.declared_by("map", BASE))
        .is_some_and(|(a, b)| std::ptr::eq(a, b))
    {
        return Vec::new();
    }
    let of_map = map.history.iter().map(|step| (step.at, step.operand["file"].clone()));
    let of_file = map
        .field("file")
        .into_iter()
        .flat_map(DefNode::steps)
        .map(|step| (step.at, Value::clone(&step.operand)));
    let own = of_map.chain(of_file).filter(|(at, _)| at.pack() == pack);
    own.filter_map(|(_, file)| Some(file.as_str()?.to_owned())).collect()
}

/// Nothing when the pack changes nothing of it that rules see, as a mod that only repaints it does not.
fn of_sprite(merged: &MergedPacks, def: &Def, pack: PackIndex, known: &mut SpriteDigests) -> Option<u64> {
    let before = seen_file(merged, def, known, |writer| writer < pack);
    let after = seen_file(merged, def, known, |writer| writer <= pack);
    before.or(after)?;
    let mut steps = Vec::new();
    for field in SEEN_FIELDS.iter().filter_map(|name| Some((*name, def.body.field(name)?))) {
        gather_steps(field.0.to_owned(), field.1, &mut steps);
    }
    // A pack that makes a sprite matter answers for what earlier ones wrote while it did not.
    steps.retain(|(_, step)| step.at.pack() == pack || before.is_none() && step.at.pack() < pack);
    let written: Vec<_> = steps.iter().map(|(path, step)| (path, step.action, &step.operand)).collect();
    (before != after || !written.is_empty()).then(|| digest(&(&def.id, after, written)))
}

/// A hash of what rules see of a sprite's file once some packs have written it; nothing while it is cosmetic.
fn seen_file(
    merged: &MergedPacks,
    def: &Def,
    known: &mut SpriteDigests,
    has_written: impl Fn(PackIndex) -> bool,
) -> Option<u64> {
    let latest =
        |field: &str| def.body.field(field)?.steps().into_iter().rfind(|step| has_written(step.at.pack()));
    let file = latest("file")?;
    let (owner, path) = file.operand.as_str()?.split_once(':')?;
    if latest("cosmetic").and_then(|step| step.operand.as_bool()).unwrap_or(!is_aseprite(path)) {
        return None;
    }
    let bytes = merged.scope.pack(merged.scope.index(owner)?).file(path)?;
    let read = || Aseprite::read(path, bytes).map_or(0, |sprite| sprite.rules_digest());
    Some(*known.entry(format!("{owner}:{path}")).or_insert_with(read))
}

fn gather_steps(path: String, node: &DefNode, steps: &mut Vec<(String, NodeChange)>) {
    let Some(fields) = node.fields() else {
        steps.extend(node.steps().into_iter().map(|step| (path.clone(), step)));
        return;
    };
    for (key, field) in fields {
        gather_steps(format!("{path}.{key}"), field, steps);
    }
}
