//! The objects and properties of a map as Lua values. Each is a new table, in the coordinates of the world.

use std::cell::{OnceCell, RefCell};

use coinop_import::{Object, ObjectShape, Point, Properties, Property};
use coinop_world::{EntityId, PlacedMap};
use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;

use super::tables::EntityTables;
use crate::{
    Result,
    state::{EntityHandle, Scene},
};

pub(crate) struct MapData<'a> {
    lua: &'a Lua,
    tables: &'a EntityTables,
    scene: &'a Scene,
    entity: EntityHandle,
    map: PlacedMap<'a>,
    by_id: OnceCell<FxHashMap<&'a str, &'a Object>>,
    /// The table of each object that has been referred to, so that many references cost no more than one.
    referred: RefCell<FxHashMap<&'a str, Table>>,
}

impl<'a> MapData<'a> {
    pub(crate) fn new(
        lua: &'a Lua,
        tables: &'a EntityTables,
        scene: &'a Scene,
        entity: EntityHandle,
        map: PlacedMap<'a>,
    ) -> Self {
        Self { lua, tables, scene, entity, map, by_id: OnceCell::new(), referred: RefCell::default() }
    }

    pub(crate) fn point(&self, point: Point) -> Result<Table> {
        let [x, y] = self.map.to_world(point);
        self.lua.create_table_from([("x", x), ("y", y)])
    }

    pub(crate) fn properties(&self, properties: &Properties) -> Result<Table> {
        self.members(properties, true)
    }

    pub(crate) fn property(&self, property: &Property) -> Result<Value> {
        self.value(property, true)
    }

    pub(crate) fn object(&self, object: &Object) -> Result<Table> {
        self.describe(object, true)
    }

    /// The entity that an object became, while that is alive.
    fn entity_of(&self, id: &str) -> Option<EntityId> {
        let placed = self.scene.placements().of(self.entity.id)?.objects.get(id)?;
        self.scene.world().is_alive(placed.entity).then_some(placed.entity)
    }

    fn describe(&self, object: &Object, follows: bool) -> Result<Table> {
        let table = self.point(object.center)?;
        table.raw_set("id", &*object.id)?;
        table.raw_set("name", &*object.name)?;
        table.raw_set("class", &*object.class)?;
        table.raw_set("layer", &*self.map.level().layers[object.layer].name)?;
        table.raw_set("shape", object.shape.name())?;
        table.raw_set("width", object.size[0] * self.map.scale())?;
        table.raw_set("height", object.size[1] * self.map.scale())?;
        table.raw_set("angle", object.angle)?;
        table.raw_set("properties", self.members(&object.properties, follows)?)?;
        if let ObjectShape::Text(text) = &object.shape {
            table.raw_set("text", &*text.text)?;
        }
        if !object.points.is_empty() {
            let points = object.points.iter().map(|&point| self.point(point)).collect::<Result<Vec<_>>>()?;
            table.raw_set("points", points)?;
        }
        if let Some(entity) = self.entity_of(&object.id) {
            table.raw_set("entity", self.tables.get(self.entity.scene, entity)?)?;
        }
        Ok(table)
    }

    fn members(&self, properties: &Properties, follows: bool) -> Result<Table> {
        let table = self.lua.create_table()?;
        for (name, property) in properties {
            table.raw_set(name.as_str(), self.value(property, follows)?)?;
        }
        Ok(table)
    }

    /// Unless it `follows` references, an object that is no entity is only its id, so that there is an end.
    fn value(&self, property: &Property, follows: bool) -> Result<Value> {
        Ok(match property {
            Property::Bool(value) => Value::Boolean(*value),
            Property::Number(number) => Value::Number(*number),
            Property::Text(text) => Value::String(self.lua.create_string(text)?),
            Property::Point(point) => Value::Table(self.point(*point)?),
            Property::Map(members) => Value::Table(self.members(members, follows)?),
            Property::List(items) => {
                let list = self.lua.create_table()?;
                for item in items {
                    list.raw_push(self.value(item, follows)?)?;
                }
                Value::Table(list)
            }
            Property::Object { id, level } => self.reference(id, level.as_deref(), follows)?,
        })
    }

    fn reference(&self, id: &str, level: Option<&str>, follows: bool) -> Result<Value> {
        if let Some(entity) = self.entity_of(id) {
            return self.tables.get(self.entity.scene, entity).map(Value::Table);
        }
        if level.is_some() || !follows {
            return self.lua.create_table_from([("id", Some(id)), ("level", level)]).map(Value::Table);
        }
        let objects = &self.map.level().objects;
        let by_id = self.by_id.get_or_init(|| objects.iter().map(|object| (&*object.id, object)).collect());
        let Some(object) = by_id.get(id) else { return Ok(Value::Nil) };
        if let Some(known) = self.referred.borrow().get(id) {
            return Ok(Value::Table(known.clone()));
        }
        let table = self.describe(object, false)?;
        self.referred.borrow_mut().insert(&object.id, table.clone());
        Ok(Value::Table(table))
    }
}
