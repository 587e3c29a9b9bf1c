//! Adding entities.

use crate::{
    catalog::Catalog,
    entities::{Body, EntityTable, flag},
    error::{AddError, WorldError, check_room},
    family::find_parent,
    ids::{DefId, EntityId},
    limits::MAX_ENTITIES,
    math::{Vec2, clamp_finite, vec2},
    resource::Resource,
};

/// What a new entity has in place of its definition's values. Numbers that are not finite count as absent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spawn {
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub vx: Option<f64>,
    pub vy: Option<f64>,
    pub speed: Option<f64>,
    pub direction: Option<f64>,
    pub angle: Option<f64>,
    pub scale: Option<f64>,
    pub alpha: Option<f64>,
    pub parent: Option<EntityId>,
    pub target: Option<EntityId>,
}

impl Spawn {
    pub fn at(x: f64, y: f64) -> Self {
        Self { x: Some(x), y: Some(y), ..Self::default() }
    }
}

/// Adds an entity, born at `now`, and the children that its definition lists. On an error nothing is added.
pub(crate) fn spawn(
    entities: &mut EntityTable,
    catalog: &Catalog,
    now: f64,
    def: DefId,
    spawn: Spawn,
) -> Result<EntityId, AddError> {
    // Removed rows would otherwise pile up in a world that does not step.
    if entities.removed() >= MAX_ENTITIES {
        entities.compact();
    }
    let parent = find_parent(entities, spawn.parent)?;
    let depth = parent.map_or(0, |parent| entities.depth(parent) + 1);
    let count = catalog.family_size(def, depth).map_err(WorldError::from)?;
    check_room(Resource::Entities, entities.living() + count)?;
    if !entities.has_ids_for(count) {
        return Err(WorldError::OutOfIds.into());
    }
    let entity = catalog.entity(Some(def));
    let index = add(entities, catalog, now, def, [entity.x, entity.y, entity.angle], &spawn, parent);
    Ok(entities.ids()[index])
}

/// Adds the children that an entity's definition lists. After an error some may have been added.
pub(crate) fn spawn_children(
    entities: &mut EntityTable,
    catalog: &Catalog,
    now: f64,
    parent: EntityId,
) -> Result<(), AddError> {
    let index = entities.index_of(parent).ok_or(WorldError::Removed)?;
    for (slot, entry) in entities.held_definition(catalog, index).children.iter().enumerate() {
        let Some(def) = catalog.def(&entry.entity) else { continue };
        let placement = entry.placement(catalog.entity(Some(def)));
        let [x, y, angle] = placement.map(Some);
        let child = spawn(
            entities,
            catalog,
            now,
            def,
            Spawn { x, y, angle, parent: Some(parent), ..Spawn::default() },
        )?;
        if let Some(child) = entities.index_of(child) {
            entities.cold_mut(child).slot = Some((slot as u32, placement));
        }
    }
    Ok(())
}

fn add(
    entities: &mut EntityTable,
    catalog: &Catalog,
    now: f64,
    def: DefId,
    [x, y, angle]: [f64; 3],
    spawn: &Spawn,
    parent: Option<usize>,
) -> usize {
    let entity = catalog.entity(Some(def));
    let mut flags = 0;
    let mut pick = |given: Option<f64>, default: f64, own: u16| {
        given.filter(|value| value.is_finite()).map_or(default, |value| {
            flags |= own;
            clamp_finite(value, default)
        })
    };
    let direction = pick(spawn.direction, entity.motion.direction, flag::OWN_DIRECTION);
    let aimed = Vec2::towards(direction) * pick(spawn.speed, entity.motion.speed, flag::OWN_SPEED);
    let own_velocity = flag::OWN_SPEED | flag::OWN_DIRECTION;
    let velocity = vec2(pick(spawn.vx, aimed.x, own_velocity), pick(spawn.vy, aimed.y, own_velocity));
    let facing = if entity.motion.face { velocity.unit().map_or(direction, Vec2::degrees) } else { 0.0 };
    let body = Body {
        position: vec2(pick(spawn.x, x, flag::OWN_X), pick(spawn.y, y, flag::OWN_Y)),
        velocity,
        angle: pick(spawn.angle, angle + facing, flag::OWN_ANGLE),
        scale: pick(spawn.scale, 1.0, 0),
        alpha: pick(spawn.alpha, 1.0, 0),
    };
    let index = entities.push(catalog, def, body, flags, now);

    if velocity == Vec2::ZERO && direction != entity.motion.direction {
        entities.cold_mut(index).heading = Some(direction);
    }
    if spawn.target.is_some() {
        entities.cold_mut(index).target = spawn.target;
    }
    if let Some(parent) = parent {
        entities.attach(index, parent);
    }
    for (slot, entry) in entity.children.iter().enumerate() {
        let Some(child) = catalog.def(&entry.entity) else { continue };
        let placement = entry.placement(catalog.entity(Some(child)));
        let child = add(entities, catalog, now, child, placement, &Spawn::default(), Some(index));
        entities.cold_mut(child).slot = Some((slot as u32, placement));
    }
    index
}
