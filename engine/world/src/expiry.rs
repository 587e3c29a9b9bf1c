//! The last pass of a step: where each entity ended up, and which have come to their end.

use crate::{
    camera::CameraView,
    catalog::Catalog,
    clock::TIME_SLACK,
    defs::EntityDef,
    entities::{EntityTable, flag},
    ids::EntityId,
    math::{Bounds, Vec2, vec2},
};

/// An entity that has never been on the screen is given up on when it is leaving from this many screens away.
const MAX_SCREENS_AWAY: f64 = 4.0;

/// Ends the tracks that motion could not, and appends the entities that are too old or off screen to `expired`.
#[inline(never)]
pub(crate) fn step(
    entities: &mut EntityTable,
    catalog: &Catalog,
    viewport: &CameraView,
    now: f64,
    expired: &mut Vec<EntityId>,
) {
    entities.clear_arrivals();
    for number in 0..entities.group_count() {
        let group = entities.group(number);
        let def = &*entities.held_definition(catalog, group.rows.start);
        if !group.moves_freely(def) {
            entities.extend_tracks(catalog, def, group.rows.clone(), group.any_child);
        }
        let margin = def.off_screen_margin();
        if def.lifetime.is_none() && margin.is_none() {
            continue;
        }
        let view = viewport.view_for(def.parallax);
        for index in group.rows {
            let is_old =
                def.lifetime.is_some_and(|life| now - entities.headers()[index].born + TIME_SLACK >= life);
            if is_old || margin.is_some_and(|margin| has_left(entities, catalog, index, def, view, margin)) {
                expired.push(entities.ids()[index]);
            }
        }
    }
}

fn has_left(
    entities: &mut EntityTable,
    catalog: &Catalog,
    index: usize,
    def: &EntityDef,
    (view, shift): (Bounds, Vec2),
    margin: f64,
) -> bool {
    let bounds = def.solid_at(entities.transform_as(catalog, index, def)).bounds().moved(shift);
    let header = &mut entities.headers_mut()[index];
    if bounds.meets(view) {
        header.flags |= flag::WAS_ON_SCREEN;
        return false;
    }
    let view = view.grown(vec2(margin, margin));
    if header.has(flag::WAS_ON_SCREEN) {
        return !bounds.meets(view);
    }
    let leaving = (bounds.center() - view.center()).dot(entities.bodies()[index].velocity) > 0.0;
    leaving && !bounds.meets(view.grown(view.size() * MAX_SCREENS_AWAY))
}
