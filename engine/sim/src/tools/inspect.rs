//! Picking an entity, and looking at it.

use coinop_draw::{Color, DrawList, Figure, Pen, Shape};
use coinop_world::{Field, FieldValue, Filter};
use mlua::{Table, Value};
use serde_json::Value as Json;

use crate::{
    Sim,
    data::{Strictness, to_json},
    entities::{HOT, Handle, scoped},
};

/// In logical pixels: how near a click must be to an entity that it misses.
const REACH: f64 = 40.0;
const OUTLINE: Color = Color::rgba(64, 255, 140, 255);

/// Means the same entity after a restore or a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntityRef(pub(crate) u64);

#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// In full, as in `base:enemies`.
    pub kind: String,
    pub def: String,
    /// The numbers that the engine moves, the fields that the game has written, and then the engine's others.
    pub fields: Vec<(String, Json)>,
}

impl Sim {
    /// The topmost entity at a point of the screen, or else the nearest within reach. One with a collider comes
    /// before scenery.
    pub fn entity_under(&self, point: [f32; 2]) -> Option<EntityRef> {
        let (game, catalog) = (&self.game, &self.game.program.catalog);
        (game.backmost()..=game.top()).rev().find_map(|stage| {
            let scene = &game.stage(stage).scene;
            let point = scene.world.camera().to_world(point.map(f64::from), game.program.screen());
            let under = scene.world.at_point(catalog, point, 0.0, Filter::All);
            let near = scene.world.in_circle(catalog, point, REACH, Filter::All);
            let collides = |id: &&_| scene.world.has_collider(catalog, **id);
            let mut found = under.iter().chain(near.iter().rev());
            let id = found.clone().find(collides).or(found.next())?;
            Some(EntityRef(scoped(scene.serial, id.0.into())))
        })
    }

    /// In its own world. Nothing once it is removed, or before it is spawned.
    pub fn entity_place(&self, entity: EntityRef) -> Option<[f64; 2]> {
        let Handle { stage, id } = self.game.handle_of(entity.0)?;
        self.game.stage(stage).scene.world.position(&self.game.program.catalog, id)
    }

    /// Where the present camera of an entity's scene shows a place.
    pub fn to_screen(&self, entity: EntityRef, place: [f64; 2]) -> [f32; 2] {
        let camera = self
            .game
            .stage_with((entity.0 >> 32) as u32)
            .map(|stage| self.game.stage(stage).scene.world.camera());
        camera
            .map_or(place, |camera| camera.to_screen(place, self.game.program.screen()))
            .map(|side| side as f32)
    }

    pub fn inspect_entity(&mut self, entity: EntityRef) -> Option<Inspection> {
        let (game, lua) = (&self.game, self.game.lua());
        let Handle { stage, id } = game.handle_of(entity.0)?;
        let stage = game.stage(stage);
        let index = stage.scene.world.index_of(id)?;
        let (kind, def) = stage.scene.world.key_at(index).split_once('/')?;
        let mut own = Vec::new();
        if let Some(table) = stage.bridge.tables.raw_get::<Option<Table>>(id.0).ok()? {
            for (key, value) in table.pairs::<Value, Value>().flatten() {
                let name =
                    key.as_string().map(|name| name.to_string_lossy()).filter(|name| !HOT.contains(&&**name));
                let json = to_json(&lua, &game.landmarks.borrow(), &value, Strictness::Readable).ok()?.ok();
                own.extend(name.zip(json));
            }
        }
        own.sort_by(|a, b| a.0.cmp(&b.0));
        let moved = HOT
            .iter()
            .zip(stage.scene.world.hot(index))
            .map(|(name, number)| (name.to_string(), number.into()));
        let native = Field::all().filter_map(|field| {
            let value = match stage.scene.world.get(&game.program.catalog, id, field) {
                FieldValue::Bool(value) => value.into(),
                FieldValue::Number(number) => number.into(),
                FieldValue::Text(text) => text.into(),
                FieldValue::Color(color) => color.to_string().into(),
                FieldValue::Nil | FieldValue::Entity(_) => return None,
            };
            Some((field.name().to_owned(), value))
        });
        let kind = game.program.entity_kind(kind, def).unwrap_or(kind).to_owned();
        Some(Inspection { kind, def: def.to_owned(), fields: moved.chain(own).chain(native).collect() })
    }

    /// Adds the outline of each collider in the scenes that show.
    pub fn draw_colliders(&self, list: &mut DrawList) {
        let game = &self.game;
        for stage in &game.stages.borrow()[game.backmost()..] {
            let view = stage.scene.world.view(&stage.effects, 1.0, game.program.screen());
            for area in stage.scene.world.colliders(&game.program.catalog) {
                let figure =
                    Figure::Rect { size: area.size.map(|side| side as f32), radius: area.radius as f32 };
                let filled = Shape::solid(figure, area.center.map(|side| side as f32), OUTLINE.faded(0.12));
                let outline_width = list.size[0] / 640.0 / view.scale;
                let shape = Shape {
                    angle: area.angle.to_radians() as f32,
                    outline_width,
                    outline: OUTLINE,
                    ..filled
                };
                list.shape(&Pen { view, ..Pen::default() }, shape);
            }
        }
    }
}
