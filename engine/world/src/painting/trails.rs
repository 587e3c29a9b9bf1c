//! Ribbons along the way that entities have come. One outlives its entity until it has shrunk away.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use coinop_draw::{Color, Payer, Shape};

use super::{appearance::interpolate_keys, painter::WorldPainter, quota::Quota};
use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::EntityTable,
    ids::{DefId, EntityId},
    limits::MAX_TRAIL_POINTS,
    math::Vec2,
};

#[derive(Clone, Copy, Debug)]
struct TrailPoint {
    position: Vec2,
    /// At the end of the last step.
    age: f64,
    /// Whether the ribbon runs to here from the next older point, which it does not after a jump.
    joined: bool,
}

#[derive(Clone, Debug, Default)]
struct Trail {
    def: Option<DefId>,
    own: Option<Arc<EntityDef>>,
    payer: Payer,
    layer: i32,
    color: Option<Color>,
    scale: f32,
    alpha: f32,
    /// Where the entity was when the newest point was laid.
    anchor: [f32; 2],
    /// Newest first.
    points: VecDeque<TrailPoint>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trails {
    by_entity: BTreeMap<EntityId, Trail>,
    points: Quota,
}

impl Trails {
    pub(super) fn step(&mut self, catalog: &Catalog, dt: f64) {
        self.by_entity.retain(|_, trail| {
            let entity = trail.own.as_deref().unwrap_or(catalog.entity(trail.def));
            let Some(def) = &entity.trail else { return false };
            while trail.points.pop_back_if(|point| point.age > def.seconds + dt).is_some() {}
            for point in &mut trail.points {
                point.age += dt;
            }
            !trail.points.is_empty()
        });
        self.points.clear();
        for trail in self.by_entity.values() {
            self.points.add(trail.payer, trail.points.len());
        }
    }

    /// Lays a point where an entity has got to, if it has a trail.
    pub(super) fn extend(&mut self, entities: &EntityTable, catalog: &Catalog, index: usize, payer: Payer) {
        let def = entities.definition(catalog, index);
        let look = entities.look(index);
        let Some(ribbon) = &def.trail else { return };
        if self.points.room(payer, MAX_TRAIL_POINTS) == 0 {
            return;
        }
        let [before, after] = entities.poses().ends(index);
        let pose = entities.pose(catalog, index, 1.0);
        let trail = self.by_entity.entry(entities.ids()[index]).or_default();
        let joined = before.position == trail.anchor && pose.position == after.position;
        trail.points.push_front(TrailPoint {
            position: pose.transform().to_world(ribbon.offset),
            age: 0.0,
            joined,
        });
        trail.def = entities.def_at(index);
        trail.own = entities.own_definition(index).cloned();
        trail.layer = look.layer.unwrap_or(def.layer);
        trail.color = look.color;
        trail.scale = pose.scale.abs();
        trail.alpha = pose.alpha;
        trail.anchor = pose.position;
        trail.payer = payer;
        self.points.add(payer, 1);
    }

    pub(super) fn draw(&self, painter: &mut WorldPainter) {
        for trail in self.by_entity.values() {
            let entity = trail.own.as_deref().unwrap_or(painter.catalog.entity(trail.def));
            painter.with_parallax(entity.parallax, |painter, shift| trail.draw(painter, entity, shift));
        }
    }
}

impl Trail {
    fn draw(&self, painter: &mut WorldPainter, entity: &EntityDef, shift: Vec2) {
        let lag = painter.lag;
        let Some(def) = &entity.trail else { return };
        let pen = painter.pen(self.layer, def.blend, self.payer);
        let shown = |point: &TrailPoint| point.position + def.drift * (point.age - lag) + shift;
        for (newer, older) in self.points.iter().zip(self.points.iter().skip(1)).rev() {
            // The newest piece is cut where the entity is drawn, which is `lag` behind the last step.
            let along = ((older.age - lag) / (older.age - newer.age)).min(1.0);
            let worn = ((newer.age - lag).max(0.0) / def.seconds) as f32;
            if newer.joined && along > 0.0 && worn < 1.0 {
                let from = shown(older);
                let to = shown(older) + (shown(newer) - shown(older)) * along;
                let color =
                    interpolate_keys(&def.colors, worn, Color::mix).or(self.color).unwrap_or(entity.color);
                let width = def.width * self.scale * (1.0 - worn);
                painter
                    .list
                    .shape(&pen, Shape::line(from.to_f32(), to.to_f32(), width, color.faded(self.alpha)));
            }
        }
    }
}
