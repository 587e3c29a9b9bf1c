//! Sorts the fields that `world.set` or a map's object gives to an entity by where each is kept, and checks them.

use coinop_import::{Level, Object, Property};
use coinop_packs::{Content, Problem};
use coinop_world::{Catalog, DefId, EntityField, HOT_FIELDS, ObjectSpawn};
use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};

/// The engine multiplies an entity's own by its definition's, so each of these names two things.
const MULTIPLIED: [&str; 2] = ["scale", "alpha"];

/// A map's object cannot give these.
const RESERVED: [&str; 7] = ["def", "alive", "parent", "age", "on_floor", "on_wall", "on_ceiling"];

/// By name.
type OtherProperties<'o> = Vec<(&'o str, &'o Property)>;

#[derive(Default)]
pub(crate) struct GivenFields {
    /// Those that a script writes on the entity, such as `color` or `x`, with a sprite before its animation.
    pub(crate) native: Vec<(String, Value)>,
    /// Those that the engine reads from the definition.
    pub(crate) engine: Map<String, Value>,
    /// Those that only scripts read.
    pub(crate) own: Map<String, Value>,
}

/// Whether a script reads and writes a field of this name on the entity itself.
pub(crate) fn is_native(name: &str) -> bool {
    EntityField::from_name(name).is_some() || HOT_FIELDS.contains(&name) && !MULTIPLIED.contains(&name)
}

impl GivenFields {
    /// Adds a field for an entity of a kind, as `pack` means it. `flip_x` and the like are in no kind.
    pub(crate) fn add(
        &mut self,
        content: &Content,
        pack: &str,
        kind: &str,
        name: &str,
        value: &Value,
    ) -> Result<(), String> {
        let field = content.script_field(pack, kind, name);
        if is_native(name) {
            let value = match field {
                Ok(field) if field.is_of_engine => field.check(value)?,
                _ if ["flip_x", "flip_y"].contains(&name) && value.is_boolean() => value.clone(),
                _ if ["vx", "vy", "flash"].contains(&name) && value.is_number() => value.clone(),
                _ => return Err(format!("an entity's `{name}` cannot be `{value}`")),
            };
            self.native.push((name.to_owned(), value));
            self.native.sort_by_key(|(name, _)| EntityField::from_name(name).map(|field| field as usize));
            return Ok(());
        }
        let field = field?;
        let kept = if field.is_of_engine { &mut self.engine } else { &mut self.own };
        kept.insert(name.to_owned(), field.check(value)?);
        Ok(())
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.native.retain(|(name, _)| is_kept(name));
        self.engine.retain(|name, _| is_kept(name));
        self.own.retain(|name, _| is_kept(name));
    }

    /// Those of an object's properties that are fields of the kind. The others are returned, to be kept as they are.
    pub(crate) fn of_object<'o>(
        content: &Content,
        pack: &str,
        kind: &str,
        object: &'o Object,
        spawn: &ObjectSpawn,
    ) -> Result<(Self, OtherProperties<'o>), String> {
        let mut fields = Self::default();
        let mut others = Vec::new();
        if spawn.resize {
            fields.engine.insert("size".into(), json!(object.size.map(f64::abs)));
        }
        for (name, property) in &object.properties {
            let field = content.script_field(pack, kind, name);
            let is_of_engine = is_native(name) || field.as_ref().is_ok_and(|field| field.is_of_engine);
            let is_target = name == "target" && matches!(property, Property::Object { level: None, .. });
            let added = match plain(property) {
                _ if RESERVED.contains(&name.as_str()) => {
                    Err("every entity has a field of that name".to_owned())
                }
                Some(value) if is_of_engine || field.is_ok() => fields.add(content, pack, kind, name, &value),
                None if is_of_engine && !is_target => {
                    Err("that field of an entity takes no point or object".to_owned())
                }
                _ => {
                    others.push((name.as_str(), property));
                    Ok(())
                }
            };
            added.map_err(|why| {
                format!("the property `{name}` does not suit `{}`: {why}; change or rename it", spawn.entity)
            })?;
        }
        Ok((fields, others))
    }
}

/// Nothing for one that holds a place or an object, which depend on where the map is.
fn plain(property: &Property) -> Option<Value> {
    match property {
        Property::Bool(value) => Some((*value).into()),
        Property::Number(number) => Some((*number).into()),
        Property::Text(text) => Some(text.as_str().into()),
        Property::Point(_) | Property::Object { .. } => None,
        Property::List(items) => items.iter().map(plain).collect(),
        Property::Map(members) => {
            members.iter().map(|(name, member)| Some((name.clone(), plain(member)?))).collect()
        }
    }
}

/// The first object of a definition's map that cannot become its entity. `kind_of` gives a definition's full kind.
pub(super) fn check_objects<'a>(
    content: &Content,
    catalog: &Catalog,
    map: DefId,
    kind_of: impl Fn(DefId) -> &'a str,
) -> Option<Problem> {
    let (file, level, spawns) = catalog.map_of(map)?;
    let (pack, _) = file.split_once(':')?;
    let is_spawned = |object: &&Object| spawns.contains_key(object.kind());
    let spawned: FxHashSet<&str> =
        level.objects.iter().filter(is_spawned).map(|object| &*object.id).collect();
    let Level { file, objects, .. } = level;
    objects.iter().find_map(|object| {
        let spawn = spawns.get(object.kind())?;
        let kind = kind_of(catalog.def(&spawn.entity)?);
        let message = match (GivenFields::of_object(content, pack, kind, object, spawn), object.properties.get("target")) {
            (Err(message), _) => message,
            (_, Some(Property::Object { id, .. })) if !spawned.contains(&**id) => {
                "an entity's `target` must be another entity, and this one's is not spawned; rename the property".into()
            }
            _ => return None,
        };
        Some(Problem::error(pack, file, object.line, message))
    })
}
