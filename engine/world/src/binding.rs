//! How a world refers to definitions by name, and how its entities follow an edit of one.

use serde::{Deserialize, Serialize};

use crate::{
    Catalog, DefId, World,
    defs::EntityDef,
    entity::flag,
    math::{Vec2, tame, vec2},
};

/// A definition that has been spawned in a world.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub key: String,
    start: Start,
    #[serde(skip)]
    pub def: Option<DefId>,
}

/// The fields that are copied into a new entity, which motion then changes. They cannot be read afresh each
/// tick, so an edit is applied as the difference from the values kept here.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Start {
    /// X, y and angle.
    placement: [f64; 3],
    speed: f64,
    direction: f64,
}

impl Start {
    fn of(def: &EntityDef) -> Self {
        Self {
            placement: [def.x, def.y, def.angle],
            speed: def.motion.speed,
            direction: def.motion.direction,
        }
    }
}

impl World {
    /// Finds every definition again by its name. This can change hot fields, as entities follow what was
    /// edited. With the same definitions it changes nothing that a snapshot holds.
    pub fn rebind(&mut self, catalog: &Catalog) {
        self.memory().forget();
        self.count_changes();
        self.binding_of = vec![None; catalog.defs().count()];
        let before: Vec<Start> = self.bindings.iter().map(|binding| binding.start).collect();
        for (number, binding) in self.bindings.iter_mut().enumerate() {
            binding.def = catalog.def(&binding.key);
            if let Some(def) = binding.def {
                binding.start = Start::of(catalog.entity(binding.def));
                self.binding_of[def.index()] = Some(number as u32);
            }
        }
        for cold in self.colds.iter_mut().flatten() {
            cold.sprite = cold.sprite_name.as_deref().and_then(|name| catalog.sprite(name));
        }
        for index in 0..self.ids.len() {
            let binding = self.headers[index].binding as usize;
            let (old, new) = (before[binding], self.bindings[binding].start);
            let (from, to) = self.reread_slot(catalog, index).unwrap_or((old.placement, new.placement));
            self.follow_placement(index, from, to);
            self.follow_motion(index, old, new);
        }
        self.poses.resize(self.ids.len());
        for index in 0..self.ids.len() {
            self.poses.hold(index, self.pose_now(catalog, index));
        }
        self.camera_track = None;
    }

    pub(crate) fn bind(&mut self, catalog: &Catalog, def: DefId) -> u32 {
        if self.binding_of.len() <= def.index() {
            self.binding_of.resize(def.index() + 1, None);
        }
        *self.binding_of[def.index()].get_or_insert_with(|| {
            let entity = catalog.entity(Some(def));
            self.bindings.push(Binding { key: entity.key.clone(), start: Start::of(entity), def: Some(def) });
            self.bindings.len() as u32 - 1
        })
    }

    /// The old and new placement of a child that its parent's definition spawned.
    fn reread_slot(&mut self, catalog: &Catalog, index: usize) -> Option<([f64; 3], [f64; 3])> {
        let (slot, old) = self.cold(index).slot?;
        let entry = self.definition(catalog, self.parent_at(index)?).children.get(slot as usize);
        let child = self.definition(catalog, index);
        let new =
            entry.filter(|entry| entry.entity == child.name()).map_or(old, |entry| entry.placement(child));
        self.cold_mut(index).slot = Some((slot, new));
        Some((old, new))
    }

    fn follow_placement(&mut self, index: usize, from: [f64; 3], to: [f64; 3]) {
        let header = self.headers[index];
        let change = |i: usize, own: u16| if header.has(own) { 0.0 } else { to[i] - from[i] };
        let (shift, turn) =
            (vec2(change(0, flag::OWN_X), change(1, flag::OWN_Y)), change(2, flag::OWN_ANGLE));
        if shift != Vec2::ZERO || turn != 0.0 {
            self.bodies[index].position += shift;
            self.bodies[index].angle += turn;
            self.jump(index);
        }
    }

    /// Scales and turns the present velocity, so that an entity that has bounced keeps its new course.
    fn follow_motion(&mut self, index: usize, old: Start, new: Start) {
        let header = self.headers[index];
        let mut velocity = self.bodies[index].velocity;
        if new.direction != old.direction && !header.has(flag::OWN_DIRECTION) {
            velocity = velocity.turned(Vec2::towards(new.direction - old.direction));
        }
        if new.speed != old.speed && !header.has(flag::OWN_SPEED) {
            if old.speed == 0.0 {
                velocity += Vec2::towards(self.cold(index).heading.unwrap_or(new.direction)) * new.speed;
            } else {
                if new.speed == 0.0 {
                    self.cold_mut(index).heading = Some((velocity * old.speed.signum()).degrees());
                }
                let scaled = velocity * (new.speed / old.speed);
                velocity = vec2(tame(scaled.x, 0.0), tame(scaled.y, 0.0));
            }
        }
        self.bodies[index].velocity = velocity;
    }
}
