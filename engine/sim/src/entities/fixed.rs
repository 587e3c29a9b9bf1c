//! The fields that the engine reads from an entity's definition alone, so that writing one would change nothing.

use coinop_packs::PatchAction;

use crate::Program;

/// Each with what to write instead.
pub(super) const FIXED_FIELDS: [(&str, &str); 15] = [
    ("size", "write `scale`, or spawn a definition of that size"),
    ("collider", "write `scale`, or spawn a definition with that collider"),
    ("motion", "write `vx`, `vy` or `target`"),
    ("tags", "call `world.set_tag`"),
    ("shape", "write `sprite`, `color` or `scale`"),
    ("lifetime", "call `timer.after`, with a handler that removes it"),
    ("behaviours", "spawn a definition with those behaviours"),
    ("tiles", "call `world.set_tile`"),
    ("children", "spawn each with a `parent`"),
    ("emitter", "call `fx.burst`, or spawn a child that has the emitter"),
    ("trail", "spawn a child that has the trail"),
    ("blend", "spawn a definition with that blend"),
    ("parallax", "spawn a definition with that parallax"),
    ("repeat", "spawn a definition that repeats so"),
    ("remove_off_screen", "call `world.remove`"),
];
/// The first ones are refused on every entity. The others are a script's own names unless the definition uses them.
const ALWAYS_FIXED: usize = 7;
/// Version 1 of the simulation let scripts keep their own data under the other names, and under any at a spawn.
const FIXED_IN_VERSION_1: std::ops::Range<usize> = 1..ALWAYS_FIXED;

/// Why a script cannot give this field to an entity of the definition "kind/pack:id", if it cannot.
pub(super) fn refusal_to_set(
    program: &Program,
    simulation: u32,
    key: &str,
    field: &str,
    is_spawning: bool,
) -> Option<String> {
    let index = FIXED_FIELDS.iter().position(|(name, _)| *name == field)?;
    let refusal = || {
        format!("an entity's `{field}` is set only in YAML; to change it in play, {}", FIXED_FIELDS[index].1)
    };
    if FIXED_IN_VERSION_1.contains(&index) && !is_spawning {
        return Some(refusal());
    }
    if simulation < 2 {
        return None;
    }
    let content = program.content();
    let (kind, id) = key.split_once('/')?;
    let kind = program.entity_kind(kind, id)?;
    // A kind may have a field of its own by that name, which hides the engine's.
    let schema_for =
        |pack| content.fields_for(pack, kind).find(|(name, _)| *name == field).map(|(_, schema)| schema);
    if !std::ptr::eq(schema_for(id.split(':').next()?)?, schema_for("base")?) {
        return None;
    }
    let is_written = || {
        let fields = content.explain(kind, id).unwrap_or_default();
        let parts = fields.iter().filter(|part| part.path.split('.').next() == Some(field));
        parts.flat_map(|part| &part.steps).any(|step| step.action != PatchAction::Default)
    };
    (index < ALWAYS_FIXED || is_written()).then(refusal)
}
