//! Warnings about colliders that are valid, but can never do what was meant.

use std::{cell::LazyCell, collections::BTreeSet};

use coinop_packs::{Content, Problem, nearest};
use serde_json::Value;

pub(super) fn in_colliders(content: &Content) -> Vec<Problem> {
    let kinds = content.kinds_extending("base:entities");
    let defs: Vec<_> =
        kinds.flat_map(|kind| content.engine_defs(kind).map(move |(id, def)| (kind, id, def))).collect();
    let is_solid = |def: &Value| !def["collider"].is_null() || !def["tiles"].is_null();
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

fn words(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}
