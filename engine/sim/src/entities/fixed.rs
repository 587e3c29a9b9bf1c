//! The fields that the engine reads from an entity's definition alone, so that writing one would change nothing.

use coinop_packs::PatchAction;

use crate::Program;

pub(super) const FIXED_FIELDS: [&str; 15] = [
    "size",
    "collider",
    "motion",
    "tags",
    "shape",
    "lifetime",
    "behaviours",
    "tiles",
    "children",
    "emitter",
    "trail",
    "blend",
    "parallax",
    "repeat",
    "remove_off_screen",
];

/// The engine's fields that only `world.get` reads. On the entity itself these names are a script's own.
pub(super) const UNREAD_FIELDS: [&str; 7] =
    ["sort", "map", "stretch", "animation_speed", "light", "shader", "shader_params"];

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
    let index = FIXED_FIELDS.iter().position(|name| *name == field)?;
    let refusal = || {
        let instead = match is_spawning {
            true => format!("give it as the third argument: `world.spawn(def, fields, {{ {field} = ... }})`"),
            false => format!("call `world.set(entity, {{ {field} = ... }})`"),
        };
        format!("an entity's `{field}` comes from its definition; to change it for one entity, {instead}")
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
