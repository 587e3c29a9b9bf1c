//! How entities follow an edit of their definitions.

use crate::{
    catalog::Catalog,
    entities::{EntityTable, SpawnValues, flag},
    math::{Vec2, clamp_finite, vec2},
};

pub(crate) fn rebind(entities: &mut EntityTable, catalog: &Catalog) {
    let before: Vec<SpawnValues> = entities.bindings().iter().map(|binding| binding.start).collect();
    entities.rebind(catalog);
    for index in 0..entities.ids().len() {
        let binding = entities.headers()[index].binding as usize;
        let old = before[binding];
        let new = entities.bindings()[binding].start;
        let (from, to) = reread_slot(entities, catalog, index).unwrap_or((old.placement, new.placement));
        follow_placement(entities, index, from, to);
        follow_motion(entities, index, old, new);
    }
    entities.hold_poses(catalog);
}

/// The old and new placement of a child that its parent's definition spawned.
fn reread_slot(entities: &mut EntityTable, catalog: &Catalog, index: usize) -> Option<([f64; 3], [f64; 3])> {
    let (slot, old) = entities.cold(index).slot?;
    let entry = entities.definition(catalog, entities.parent_at(index)?).children.get(slot as usize);
    let child = entities.definition(catalog, index);
    let new = entry.filter(|entry| entry.entity == child.name()).map_or(old, |entry| entry.placement(child));
    entities.cold_mut(index).slot = Some((slot, new));
    Some((old, new))
}

fn follow_placement(entities: &mut EntityTable, index: usize, from: [f64; 3], to: [f64; 3]) {
    let header = entities.headers()[index];
    let change = |i: usize, own: u16| if header.has(own) { 0.0 } else { to[i] - from[i] };
    let shift = vec2(change(0, flag::OWN_X), change(1, flag::OWN_Y));
    let turn = change(2, flag::OWN_ANGLE);
    if shift != Vec2::ZERO || turn != 0.0 {
        entities.bodies_mut()[index].position += shift;
        entities.bodies_mut()[index].angle += turn;
        entities.jump(index);
    }
}

/// Scales and turns the present velocity, so that an entity that has bounced keeps its new course.
fn follow_motion(entities: &mut EntityTable, index: usize, old: SpawnValues, new: SpawnValues) {
    let header = entities.headers()[index];
    let mut velocity = entities.bodies()[index].velocity;
    if new.direction != old.direction && !header.has(flag::OWN_DIRECTION) {
        velocity = velocity.turned(Vec2::towards(new.direction - old.direction));
    }
    if new.speed != old.speed && !header.has(flag::OWN_SPEED) {
        if old.speed == 0.0 {
            velocity += Vec2::towards(entities.cold(index).heading.unwrap_or(new.direction)) * new.speed;
        } else {
            if new.speed == 0.0 {
                entities.cold_mut(index).heading = Some((velocity * old.speed.signum()).degrees());
            }
            let scaled = velocity * (new.speed / old.speed);
            velocity = vec2(clamp_finite(scaled.x, 0.0), clamp_finite(scaled.y, 0.0));
        }
    }
    entities.bodies_mut()[index].velocity = velocity;
}
