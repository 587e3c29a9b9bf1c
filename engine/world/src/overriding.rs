//! Changing what one entity's definition says, and what follows for the entity at once.

use serde_json::{Map, Value};

use crate::{
    animating::playing,
    catalog::Catalog,
    defs::EntityDef,
    entities::{EntityTable, Overrides, flag},
    error::{AddError, WorldError, check_room},
    math::Vec2,
    resource::Resource,
};

const SHADER: &str = "shader";
const SHADER_PARAMS: &str = "shader_params";

/// A change to an entity's overrides.
#[derive(Clone, Copy)]
pub enum Overriding<'a> {
    /// The fields must have been checked as YAML is, and null takes one away. The pack is charged for the entity.
    Set { fields: &'a Map<String, Value>, pack: &'a str },
    /// Gives the field at a path back to the definition; with no path, every field.
    Reset(&'a [String]),
    /// The same for all that a pack has set.
    Withdraw(&'a str),
}

/// What an entity's overrides would be after a change. Nothing when none would be left.
pub(crate) fn changed(
    entities: &EntityTable,
    catalog: &Catalog,
    index: usize,
    change: Overriding,
) -> Result<Option<Overrides>, WorldError> {
    let mut overrides = entities.cold(index).overrides.clone().unwrap_or_default();
    match change {
        Overriding::Set { fields, pack } => {
            let present = &entities.definition(catalog, index).source;
            if fields.get(SHADER).is_some_and(|shader| *shader != present[SHADER]) {
                drop_shader_params(&mut overrides, present, pack);
            }
            overrides.write(&mut Vec::new(), fields, pack);
        }
        Overriding::Reset(path) => {
            if path == [SHADER] {
                overrides.clear(&[SHADER_PARAMS.into()]);
            }
            overrides.clear(path);
        }
        Overriding::Withdraw(pack) => overrides.clear_pack(pack),
    }
    if overrides.is_empty() {
        return Ok(None);
    }
    match overrides.apply(catalog, catalog.entity(entities.def_at(index))) {
        // A pack must be able to go, even if what others have set depended on it.
        Err(error) if !matches!(change, Overriding::Withdraw(_)) => Err(error.into()),
        _ => Ok(Some(overrides)),
    }
}

/// The values for one shader mean nothing to another. `present` is the definition as the entity has it.
fn drop_shader_params(overrides: &mut Overrides, present: &Value, pack: &str) {
    let names = present[SHADER_PARAMS].as_object().into_iter().flat_map(Map::keys);
    let dropped: Map<String, Value> = names.map(|name| (name.clone(), Value::Null)).collect();
    overrides.write(&mut vec![SHADER_PARAMS.into()], &dropped, pack);
}

/// On an error nothing has changed.
pub(crate) fn apply(
    entities: &mut EntityTable,
    catalog: &Catalog,
    now: f64,
    index: usize,
    change: Overriding,
) -> Result<(), AddError> {
    let overrides = changed(entities, catalog, index, change)?;
    let weight = |overrides: &Option<Overrides>| overrides.as_ref().map_or(0, Overrides::weight);
    let others = entities.held().overrides - weight(&entities.cold(index).overrides);
    if let Overriding::Set { .. } = change {
        check_room(Resource::Overrides, others + weight(&overrides))?;
    }
    let old = entities.held_definition(catalog, index);
    let age = now - entities.headers()[index].born;
    let played = playing(entities, index, &old).map(|(_, playhead)| playhead.at(age));
    entities.set_overrides(index, overrides);
    let new = entities.held_definition(catalog, index);

    if new.animation_speed != old.animation_speed {
        entities.cold_mut(index).speed_change = played.map(|played| [age, played]);
    }
    if new.blocked_by == 0 {
        entities.headers_mut()[index].flags &= !flag::SIDES;
    }
    let place = |def: &EntityDef| def.map.as_ref().map(|map| (map.file.clone(), map.level.clone()));
    if place(&new) != place(&old) {
        entities.change_cold(index, |cold| cold.map_tiles.clear());
    }
    if let Overriding::Set { fields, .. } = change {
        if fields.contains_key("tags") {
            entities.change_cold(index, |cold| cold.tags.clear());
        }
        if let Some(motion) = fields.get("motion") {
            aim(entities, index, &new, motion["speed"].as_f64(), motion["direction"].as_f64());
        }
    }
    Ok(())
}

/// A starting speed or direction takes effect at once, and the other of the two stays as it is.
fn aim(
    entities: &mut EntityTable,
    index: usize,
    def: &EntityDef,
    speed: Option<f64>,
    direction: Option<f64>,
) {
    if speed.is_none() && direction.is_none() {
        return;
    }
    let velocity = entities.bodies()[index].velocity;
    let resting = Vec2::towards(entities.cold(index).heading.unwrap_or(def.motion.direction));
    let way = direction.map(Vec2::towards).or(velocity.unit()).unwrap_or(resting);
    let speed = speed.unwrap_or(velocity.length());
    entities.bodies_mut()[index].velocity = way * speed;
    entities.headers_mut()[index].flags |= flag::OWN_SPEED | flag::OWN_DIRECTION;
    if speed == 0.0 {
        entities.cold_mut(index).heading = Some(way.degrees());
    }
}
