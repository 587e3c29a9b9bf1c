//! Spawning and removing entities.

use coinop_world::{DefId, EntityId, Field, FieldValue, Spawn};
use mlua::{Error, Table, Value};

use super::{HOT, Handle, bridge::write_numbers};
use crate::{
    Result,
    api::describe,
    game::{Game, Stage},
    lua::Hook,
};

impl Game {
    pub(crate) fn spawn(&self, pack: usize, def: DefId, fields: Option<Table>) -> Result<Table> {
        let (table, family) = self.spawn_family(pack, def, fields)?;
        family.into_iter().try_for_each(|id| self.populate(pack, id)).map(|()| table)
    }

    /// Spawns what a map's tiles ask for. A map among those stays empty, so that there is an end.
    fn populate(&self, pack: usize, map: EntityId) -> Result<()> {
        let catalog = &self.program.catalog;
        let stage = self.current_stage();
        let wanted = stage.scene.world.tile_spawns(catalog, map).into_iter();
        let wanted: Vec<_> = wanted.filter_map(|(name, place)| Some((catalog.def(name)?, place))).collect();
        drop(stage);
        for (def, [x, y]) in wanted {
            self.spawn_family(pack, def, Some(self.lua().create_table_from([("x", x), ("y", y)])?))?;
        }
        Ok(())
    }

    /// Gives the entity, and its id with those of its descendants.
    fn spawn_family(&self, pack: usize, def: DefId, fields: Option<Table>) -> Result<(Table, Vec<EntityId>)> {
        let stage = self.current.get();
        let spawn = fields.as_ref().map_or(Ok(Spawn::default()), |fields| self.read_spawn(fields))?;
        let family = {
            let Stage { scene, bridge, .. } = &mut *self.stage(stage);
            let before = scene.world.ids().len();
            scene.world.spawn(&self.program.catalog, def, spawn).map_err(Error::runtime)?;
            bridge.forget_lists();
            scene.world.ids()[before..].to_vec()
        };
        let table = self.table_of(stage, family[0])?;
        if let Some(fields) = fields {
            self.give_fields(pack, &table, &fields)?;
        }
        for &id in &family {
            self.call_behaviours(stage, id, Hook::Spawn, |entity| entity)?;
        }
        Ok((table, family))
    }

    fn read_spawn(&self, fields: &Table) -> Result<Spawn> {
        let number = |name: &str| match fields.raw_get(name)? {
            Value::Integer(number) => Ok(Some(number as f64)),
            Value::Number(number) => Ok(Some(number)),
            other if other.is_nil() || !HOT.contains(&name) => Ok(None),
            other => Err(Error::runtime(format!("`{name}` must be a number, not {}", describe(&other)))),
        };
        let parent = fields.raw_get::<Value>("parent")?.as_table().and_then(|table| self.handle(table));
        let direction = number("direction")?;
        Ok(Spawn {
            x: number("x")?,
            y: number("y")?,
            vx: number("vx")?,
            vy: number("vy")?,
            angle: number("angle")?,
            scale: number("scale")?,
            alpha: number("alpha")?,
            speed: direction.and(number("speed")?),
            direction,
            parent: parent.filter(|parent| parent.stage == self.current.get()).map(|parent| parent.id),
            target: None,
        })
    }

    fn give_fields(&self, pack: usize, table: &Table, fields: &Table) -> Result<()> {
        let mut native = Vec::new();
        fields.for_each(|key: Value, value: Value| {
            match key.as_string().and_then(|name| name.to_str().ok()).as_deref() {
                Some("def" | "alive") => {}
                Some(name) if HOT.contains(&name) => {}
                Some(name) if let Some(field) = Field::from_name(name) => native.push((field, value)),
                _ if key.is_light_userdata() => {}
                _ => table.raw_set(&key, value)?,
            }
            Ok(())
        })?;
        // A sprite must be set before its animation.
        native.sort_by_key(|(field, _)| *field as usize);
        native
            .into_iter()
            .try_for_each(|(field, value)| self.set_native(table, field.name(), value, &|| pack))
    }

    pub(crate) fn remove(&self, Handle { stage, id }: Handle) -> Result<()> {
        let already_leaving = self.stage(stage).bridge.leaving.len();
        for member in self.family(stage, id) {
            if !self.stage(stage).bridge.leaving.contains(&member)
                && self.has_behaviour(stage, member, Hook::Remove)
            {
                self.stage(stage).bridge.leaving.push(member);
                self.call_behaviours(stage, member, Hook::Remove, |entity| entity)?;
            }
        }
        self.stage(stage).bridge.leaving.truncate(already_leaving);
        for member in self.family(stage, id) {
            self.bury(&mut self.stage(stage), member)?;
        }
        let mut stage = self.stage(stage);
        stage.scene.world.remove(id);
        stage.bridge.forget_lists();
        Ok(())
    }

    /// An entity and its descendants, if it is alive.
    fn family(&self, stage: usize, id: EntityId) -> Vec<EntityId> {
        let world = &self.stage(stage).scene.world;
        let mut family = Vec::from_iter(world.is_alive(id).then_some(id));
        let mut next = 0;
        while let Some(&member) = family.get(next) {
            family.extend(world.children(member));
            next += 1;
        }
        family
    }

    /// Cuts an entity's table loose from the world, leaving it its last place and colour to be read.
    pub(crate) fn bury(&self, stage: &mut Stage, id: EntityId) -> Result<()> {
        let world = &stage.scene.world;
        let (Some(index), Value::Table(table)) = (world.index_of(id), stage.bridge.tables.raw_get(id.0)?)
        else {
            return Ok(());
        };
        if stage.bridge.behind || !stage.bridge.is_awake(id) {
            write_numbers(&table, world.hot(index))?;
        }
        if let FieldValue::Color(color) = world.get(&self.program.catalog, id, Field::Color) {
            table.raw_set("color", color.to_string())?;
        }
        table.set_metatable(Some(self.entity_metatable(world.key_at(index), false)?))?;
        self.gone.raw_set(table, true)?;
        stage.bridge.drop_entity(id)
    }
}
