//! Adding and removing entities.

use crate::{
    Catalog, DefId, EntityId, Refusal, Stock, World,
    entity::{Body, Header, flag},
    limits::MAX_ENTITIES,
    math::{Vec2, tame, vec2},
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

impl World {
    /// Adds an entity at the end of [`ids`](Self::ids), followed by the children that its definition lists.
    /// On an error nothing is added. It may [`compact`](Self::compact) the world.
    pub fn spawn(&mut self, catalog: &Catalog, def: DefId, spawn: Spawn) -> Result<EntityId, Refusal> {
        // Removed rows would otherwise pile up in a world that does not step.
        if self.removed >= MAX_ENTITIES {
            self.compact();
        }
        let parent =
            spawn.parent.map(|id| self.index_of(id).ok_or("the parent has been removed")).transpose()?;
        let count = catalog.family_size(def, parent.map_or(0, |parent| self.depth(parent) + 1))?;
        self.check_room(Stock::Entities, count)?;
        if self.last_id.checked_add(count as u32).is_none() {
            return Err(format!("a world can spawn at most {} entities in its life", u32::MAX).into());
        }
        let entity = catalog.entity(Some(def));
        let index = self.add(catalog, def, [entity.x, entity.y, entity.angle], &spawn, parent);
        Ok(self.ids[index])
    }

    /// Removes an entity and all its descendants, and returns those that were alive, the entity first.
    pub fn remove(&mut self, id: EntityId) -> &[EntityId] {
        self.scratch.removed.clear();
        if let Some(index) = self.index_of(id) {
            self.detach(index);
            self.remove_at(index);
        }
        &self.scratch.removed
    }

    fn remove_at(&mut self, index: usize) {
        self.headers[index].flags |= flag::REMOVED;
        self.removed += 1;
        self.scratch.runs.forget();
        self.scratch.removed.push(self.ids[index]);
        self.memory().note_change(index);
        let Some(cold) = self.colds[index].take() else { return };
        self.changed_tags -= cold.tags.len();
        self.changed_tiles -= cold.tiles.len();
        for child in cold.children {
            if let Some(child) = self.index_of(child) {
                self.remove_at(child);
            }
        }
    }

    fn add(
        &mut self,
        catalog: &Catalog,
        def: DefId,
        [x, y, angle]: [f64; 3],
        spawn: &Spawn,
        parent: Option<usize>,
    ) -> usize {
        let entity = catalog.entity(Some(def));
        let mut flags = flag::JUMPED;
        let mut pick = |given: Option<f64>, default: f64, own: u16| {
            given.filter(|value| value.is_finite()).map_or(default, |value| {
                flags |= own;
                tame(value, default)
            })
        };
        let direction = pick(spawn.direction, entity.motion.direction, flag::OWN_DIRECTION);
        let aimed = Vec2::towards(direction) * pick(spawn.speed, entity.motion.speed, flag::OWN_SPEED);
        let own_velocity = flag::OWN_SPEED | flag::OWN_DIRECTION;
        let velocity = vec2(pick(spawn.vx, aimed.x, own_velocity), pick(spawn.vy, aimed.y, own_velocity));
        let facing = if entity.motion.face { velocity.unit().map_or(direction, Vec2::degrees) } else { 0.0 };
        self.bodies.push(Body {
            position: vec2(pick(spawn.x, x, flag::OWN_X), pick(spawn.y, y, flag::OWN_Y)),
            velocity,
            angle: pick(spawn.angle, angle + facing, flag::OWN_ANGLE),
            scale: pick(spawn.scale, 1.0, 0),
            alpha: pick(spawn.alpha, 1.0, 0),
        });
        let (index, binding) = (self.ids.len(), self.bind(catalog, def));
        self.last_id += 1;
        self.any_jumped = true;
        self.ids.push(EntityId(self.last_id));
        self.headers.push(Header { binding, flags, born: self.clock.now() });
        self.origins.push(Vec2::ZERO);
        self.poses.resize(index + 1);
        self.scratch.runs.forget();
        self.colds.push(None);

        if velocity == Vec2::ZERO && direction != entity.motion.direction {
            self.cold_mut(index).heading = Some(direction);
        }
        if spawn.target.is_some() {
            self.cold_mut(index).target = spawn.target;
        }
        if let Some(parent) = parent {
            self.attach(index, parent);
        }
        for (slot, entry) in entity.children.iter().enumerate() {
            let Some(child) = catalog.def(&entry.entity) else { continue };
            let placement = entry.placement(catalog.entity(Some(child)));
            let child = self.add(catalog, child, placement, &Spawn::default(), Some(index));
            self.cold_mut(child).slot = Some((slot as u32, placement));
        }
        index
    }
}
