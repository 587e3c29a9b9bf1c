//! Spawning and removing entities.

mod room;

use coinop_world::{DefId, EntityId, Field, FieldValue, Spawn, Stock};
use mlua::{Error, Table, Value};
use rustc_hash::FxHashSet;

use super::{HOT, Handle, bridge::write_numbers};
use crate::{
    Result,
    api::describe,
    game::{Game, Stage},
    lua::Hook,
};

impl Game {
    pub(crate) fn spawn(&self, pack: usize, def: DefId, fields: Option<Table>) -> Result<Table> {
        let spawn = fields.as_ref().map_or(Ok(Spawn::default()), |fields| self.read_spawn(fields))?;
        if let Some(fields) = &fields {
            self.check_fields(def, fields)?;
        }
        let family = self.add_family(pack, def, spawn)?;
        let table = self.table_of(self.current.get(), family[0])?;
        if let Some(fields) = fields {
            self.give_fields(pack, &table, &fields)?;
        }
        self.announce_spawns(&family)?;
        for id in family {
            self.populate(pack, id)?;
        }
        Ok(table)
    }

    /// Spawns what a map's tiles ask for. A map among those stays empty, so that there is an end.
    fn populate(&self, pack: usize, map: EntityId) -> Result<()> {
        let catalog = &self.program.catalog;
        let stage = self.current_stage();
        let wanted = stage.scene.world.tile_spawns(catalog, map).into_iter();
        let wanted: Vec<_> = wanted.filter_map(|(name, place)| Some((catalog.def(name)?, place))).collect();
        drop(stage);
        for (def, [x, y]) in wanted {
            self.announce_spawns(&self.add_family(pack, def, Spawn::at(x, y))?)?;
        }
        Ok(())
    }

    /// Gives the new entity's id, followed by those of its descendants.
    fn add_family(&self, pack: usize, def: DefId, spawn: Spawn) -> Result<Vec<EntityId>> {
        let stage = self.current.get();
        let family = self.add_to_world(stage, pack, Stock::Entities, |world| {
            let id = world.spawn(&self.program.catalog, def, spawn)?;
            Ok(world.index_of(id).map_or(Vec::new(), |index| world.ids()[index..].to_vec()))
        })?;
        self.stage(stage).bridge.forget_lists();
        self.note_spawned(stage, pack, &family);
        Ok(family)
    }

    fn announce_spawns(&self, family: &[EntityId]) -> Result<()> {
        let stage = self.current.get();
        family.iter().try_for_each(|&id| self.call_behaviours(stage, id, Hook::Spawn, |entity| entity))
    }

    fn check_fields(&self, def: DefId, fields: &Table) -> Result<()> {
        let key = self.program.catalog.def_key(def);
        fields.for_each(|name: Value, _: Value| {
            let name = name.as_string().and_then(|name| name.to_str().ok());
            let refusal = name.and_then(|name| self.refusal_to_set(key, &name, true));
            refusal.map_or(Ok(()), |message| Err(Error::runtime(message)))
        })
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
        let mut told = self.family(stage, id);
        told.retain(|&member| self.has_behaviour(stage, member, Hook::Remove));
        if already_leaving > 0 && !told.is_empty() {
            let mut new: FxHashSet<_> = told.iter().copied().collect();
            for leaving in &self.stage(stage).bridge.leaving {
                new.remove(leaving);
            }
            told.retain(|member| new.contains(member));
        }
        for member in told {
            self.stage(stage).bridge.leaving.push(member);
            self.call_behaviours(stage, member, Hook::Remove, |entity| entity)?;
        }
        self.stage(stage).bridge.leaving.truncate(already_leaving);
        self.remove_family(stage, id)
    }

    /// Removes entities and their descendants, and runs no handler. A child that is older than its parent was not made
    /// for it, and is let go instead.
    pub(crate) fn remove_silently(&self, stage: usize, ids: &[EntityId]) -> Result<()> {
        for &id in ids {
            let world = &mut self.stage(stage).scene.world;
            for child in world.children(id).take_while(|&child| child < id).collect::<Vec<_>>() {
                world
                    .set(&self.program.catalog, child, Field::Parent, FieldValue::Nil)
                    .map_err(Error::runtime)?;
            }
        }
        ids.iter().try_for_each(|&id| self.remove_family(stage, id))
    }

    fn remove_family(&self, stage: usize, id: EntityId) -> Result<()> {
        let family = self.family(stage, id);
        let mut stage = self.stage(stage);
        for member in family {
            self.bury(&mut stage, member)?;
        }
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
