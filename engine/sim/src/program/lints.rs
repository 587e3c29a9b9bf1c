//! Warnings about colliders and handlers that are valid, but can never do what was meant.

use std::{cell::LazyCell, collections::BTreeSet, sync::Arc};

use coinop_packs::{Content, Problem, nearest};
use coinop_world::Catalog;
use serde_json::Value;

pub(super) fn in_colliders(content: &Content) -> Vec<Problem> {
    let kinds = content.kinds_extending("base:entities");
    let defs: Vec<_> =
        kinds.flat_map(|kind| content.engine_defs(kind).map(move |(id, def)| (kind, id, def))).collect();
    let is_solid = |def: &Value| ["collider", "tiles", "map"].iter().any(|field| !def[field].is_null());
    let solids: Vec<_> = defs.iter().filter(|(_, _, def)| is_solid(def)).collect();
    let solid: BTreeSet<_> = solids.iter().flat_map(|(_, _, def)| words(&def["tags"])).collect();
    let known =
        LazyCell::new(|| defs.iter().flat_map(|(_, _, def)| words(&def["tags"])).collect::<BTreeSet<_>>());
    let mut warnings = Vec::new();
    for ((kind, id, def), field) in solids.into_iter().flat_map(|def| [(def, "hits"), (def, "blocked_by")]) {
        for tag in words(&def["collider"][field]).filter(|tag| !solid.contains(tag)) {
            // A tag that is near no other may be one that a script sets.
            let message = match nearest(tag, solid.iter().copied()) {
                _ if known.contains(tag) => {
                    format!("nothing tagged `{tag}` has a `collider`; give it `collider: {{}}`")
                }
                Some(near) => format!("no definition has the tag `{tag}`; did you mean `{near}`?"),
                None => continue,
            };
            warnings.push(content.locate(kind, id, &format!("collider.{field}"), message).into_warning());
        }
    }
    warnings
}

/// `kinds` and `behaviours` are those of each definition in the catalog.
pub(super) fn in_animations(
    content: &Content,
    catalog: &Catalog,
    kinds: &[Arc<str>],
    behaviours: &[Vec<String>],
) -> Vec<Problem> {
    let listens = |module: &&String| {
        let source = module.split_once(':').and_then(|(pack, name)| {
            content.pack(pack)?.text(&format!("scripts/behaviours/{}.lua", name.replace('.', "/")))?.ok()
        });
        source.is_some_and(|text| text.contains(".animation_frame(") || text.contains(".animation_end("))
    };
    let modules: BTreeSet<_> = behaviours.iter().flatten().collect();
    let listening: BTreeSet<_> = modules.into_iter().filter(listens).collect();
    let mut warnings = Vec::new();
    for def in catalog.defs().filter(|def| catalog.has_cosmetic_sprite(*def)) {
        if let Some(module) = behaviours[def.index()].iter().find(|module| listening.contains(module)) {
            let message = format!(
                "`{module}` never hears this sprite's frames, as it is cosmetic; give the sprite `cosmetic: false`"
            );
            warnings.push(
                content.locate(&kinds[def.index()], catalog.def_name(def), "sprite", message).into_warning(),
            );
        }
    }
    warnings
}

fn words(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}
