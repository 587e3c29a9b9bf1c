//! Listing and picking entities, and looking at one.

use std::cell::Ref;

use coinop_draw::{Color, DrawList, Figure, Pen, Shape};
use coinop_world::{Area, EntityField, EntityFilter, EntityId, FieldValue, HOT_FIELDS};
use mlua::{Table, Value};
use serde::Serialize;
use serde_json::Value as Json;

use crate::{
    Program,
    game::GameParts,
    sandbox::Vm,
    state::{EntityHandle, Scene, SceneStack, scoped},
};

/// In logical pixels: how near a click must be to an entity that it misses.
const MAX_MISS: f64 = 40.0;
const OUTLINE: Color = Color::rgba(64, 255, 140, 255);

/// Means the same entity after a restore or a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntityRef(u64);

impl EntityRef {
    pub(super) fn number(self) -> u64 {
        self.0
    }
}

#[derive(Debug, PartialEq, Serialize)]
pub struct EntityInfo {
    pub def: String,
    pub x: f64,
    pub y: f64,
    #[serde(skip)]
    pub entity: EntityRef,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// In full, as in `base:enemies`.
    pub kind: String,
    pub def: String,
    /// The numbers that the engine moves, the fields that the game has written, and then the engine's others.
    pub fields: Vec<(String, Json)>,
}

pub(crate) struct Inspector<'a> {
    program: &'a Program,
    vm: &'a Vm,
    scenes: &'a SceneStack,
}

impl<'a> Inspector<'a> {
    pub(crate) fn new(game: &'a GameParts) -> Self {
        Self { program: &game.program, vm: &game.sandbox.vm, scenes: &game.state.scenes }
    }

    /// Those of every scene that shows.
    pub(super) fn entities(&self) -> Vec<EntityInfo> {
        let mut entities = Vec::new();
        for scene in self.showing().iter() {
            let info = |(index, id): (usize, &EntityId)| {
                let [x, y] = scene.world().position(self.program.catalog(), *id)?;
                let (_, def) = scene.world().key_at(index).split_once('/')?;
                Some(EntityInfo {
                    def: def.to_owned(),
                    x,
                    y,
                    entity: EntityRef(scoped(scene.serial(), id.0.into())),
                })
            };
            entities.extend(scene.world().ids().iter().enumerate().filter_map(info));
        }
        entities
    }

    pub(crate) fn entity_under(&self, point: [f32; 2]) -> Option<EntityRef> {
        let catalog = self.program.catalog();
        self.showing().iter().rev().find_map(|scene| {
            let world = scene.world();
            let point = world.camera().to_world(point.map(f64::from), self.program.screen());
            let under = world.at_point(catalog, point, 0.0, EntityFilter::All);
            let near = world.in_circle(catalog, point, MAX_MISS, EntityFilter::All);
            let mut found = under.iter().chain(near.iter().rev());
            let id = found.clone().find(|id| world.has_collider(catalog, **id)).or(found.next())?;
            Some(EntityRef(scoped(scene.serial(), id.0.into())))
        })
    }

    pub(crate) fn place_of(&self, entity: EntityRef) -> Option<[f64; 2]> {
        let EntityHandle { scene, id } = self.scenes.entity_numbered(entity.0)?;
        self.scenes.get(scene).world().position(self.program.catalog(), id)
    }

    pub(crate) fn to_screen(&self, entity: EntityRef, place: [f64; 2]) -> [f32; 2] {
        let shown = match self.scenes.unscoped(entity.0) {
            Some((scene, _)) => {
                self.scenes.get(scene).world().camera().to_screen(place, self.program.screen())
            }
            None => place,
        };
        shown.map(|side| side as f32)
    }

    pub(crate) fn inspect(&self, entity: EntityRef) -> Option<Inspection> {
        let EntityHandle { scene, id } = self.scenes.entity_numbered(entity.0)?;
        let scene = self.scenes.get(scene);
        let world = scene.world();
        let index = world.index_of(id)?;
        let (kind, def) = world.key_at(index).split_once('/')?;
        let mut own = Vec::new();
        if let Some(table) = scene.mirror().tables().raw_get::<Option<Table>>(id.0).ok()? {
            for (key, value) in table.pairs::<Value, Value>().flatten() {
                let Some(name) = key.as_string().map(|name| name.to_string_lossy()) else { continue };
                if !HOT_FIELDS.contains(&name.as_str()) {
                    own.push((name, self.vm.readable(&value).ok()?));
                }
            }
        }
        own.sort_by(|a, b| a.0.cmp(&b.0));
        let moved =
            HOT_FIELDS.iter().zip(world.hot(index)).map(|(name, number)| (name.to_string(), number.into()));
        let native = EntityField::all().filter_map(|field| {
            let value = match world.get(self.program.catalog(), id, field) {
                FieldValue::Bool(value) => value.into(),
                FieldValue::Number(number) => number.into(),
                FieldValue::Text(text) => text.into(),
                FieldValue::Color(color) => color.to_string().into(),
                FieldValue::Nil | FieldValue::Entity(_) => return None,
            };
            Some((field.name().to_owned(), value))
        });
        let kind = self.program.entity_kind(kind, def).unwrap_or(kind).to_owned();
        Some(Inspection { kind, def: def.to_owned(), fields: moved.chain(own).chain(native).collect() })
    }

    pub(crate) fn draw_colliders(&self, list: &mut DrawList) {
        for scene in self.showing().iter() {
            let view = scene.world().view(scene.effects(), 1.0, self.program.screen());
            let pen = Pen { view, ..Pen::default() };
            let outline_width = list.size[0] / 640.0 / view.scale;
            let narrow = |pair: [f64; 2]| pair.map(|side| side as f32);
            for area in scene.world().colliders(self.program.catalog()) {
                match area {
                    Area::Box { center, size, radius, angle } => {
                        let figure = Figure::Rect { size: narrow(size), radius: radius as f32 };
                        let filled = Shape::solid(figure, narrow(center), OUTLINE.faded(0.12));
                        let angle = angle.to_radians() as f32;
                        list.shape(&pen, Shape { angle, outline_width, outline: OUTLINE, ..filled });
                    }
                    Area::Polygon(corners) => {
                        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                            list.shape(&pen, Shape::line(narrow(*from), narrow(*to), outline_width, OUTLINE));
                        }
                    }
                }
            }
        }
    }

    fn showing(&self) -> Ref<'a, [Scene]> {
        Ref::map(self.scenes.all(), |scenes| &scenes[self.scenes.backmost()..])
    }
}
