//! From an entity to its Lua table, and back.

use std::rc::Rc;

use coinop_world::{EntityId, Field, Filter};
use mlua::{Table, Value};
use rustc_hash::FxHashMap;

use super::HOT;
use crate::{Result, game::Game, lua::raw::ENTITY_KEY};

/// The metatables of each definition's removed and living entities, by "kind/pack:id".
pub(crate) type EntityTypes = FxHashMap<Rc<str>, [Table; 2]>;

/// A living entity.
#[derive(Clone, Copy)]
pub(crate) struct Handle {
    pub(crate) stage: usize,
    pub(crate) id: EntityId,
}

/// One number for something that is numbered within a scene. Older ones are smaller.
pub(crate) fn scoped(serial: u32, id: u64) -> u64 {
    (u64::from(serial) << 32) + id
}

/// Nothing when the table is no entity.
pub(crate) fn entity_number(table: &Table) -> Option<u64> {
    table.raw_get::<Option<f64>>(ENTITY_KEY).ok()?.map(|number| number as u64)
}

impl Game {
    /// Nothing when the entity has been removed.
    pub(crate) fn handle(&self, table: &Table) -> Option<Handle> {
        self.handle_of(entity_number(table)?)
    }

    pub(crate) fn handle_of(&self, number: u64) -> Option<Handle> {
        let handle = Handle { stage: self.stage_with((number >> 32) as u32)?, id: EntityId(number as u32) };
        self.stage(handle.stage).scene.world.is_alive(handle.id).then_some(handle)
    }

    /// The table of an entity that is alive.
    pub(crate) fn table_of(&self, stage: usize, id: EntityId) -> Result<Table> {
        let table = self.unguarded_table(stage, id)?;
        self.guard(&table)?;
        Ok(table)
    }

    fn unguarded_table(&self, stage: usize, id: EntityId) -> Result<Table> {
        let stage = self.stage(stage);
        if let Value::Table(table) = stage.bridge.tables.raw_get(id.0)? {
            return Ok(table);
        }
        let key = stage.scene.world.index_of(id).map_or("", |index| stage.scene.world.key_at(index));
        let table = self.new_entity_table(scoped(stage.scene.serial, id.0.into()), key, true)?;
        stage.bridge.tables.raw_set(id.0, &table)?;
        Ok(table)
    }

    /// A new list of some of the current scene's entities.
    pub(crate) fn list_of(&self, ids: &[EntityId]) -> Result<Table> {
        self.lend(self.tables_of(ids)?)
    }

    fn tables_of(&self, ids: &[EntityId]) -> Result<Table> {
        let list = self.lua().create_table_with_capacity(ids.len(), 0)?;
        for (index, id) in ids.iter().enumerate() {
            list.raw_seti(index + 1, self.unguarded_table(self.current.get(), *id)?)?;
        }
        Ok(list)
    }

    /// A copy of a list, for a script to do with as it likes.
    fn lend(&self, list: Table) -> Result<Table> {
        self.guard(&list)?;
        self.kit.clone.call(list)
    }

    /// A new list of the current scene's entities, or of those with a tag.
    pub(crate) fn list(&self, pack: usize, tag: Option<String>) -> Result<Table> {
        let key = (pack, tag);
        let known = self.current_stage().bridge.lists.get(&key).cloned();
        let list = match known {
            Some(list) => list,
            None => {
                let filter = self.filter(pack, key.1.as_deref());
                let ids: Vec<_> =
                    self.current_stage().scene.world.find(&self.program.catalog, filter).collect();
                let list = self.tables_of(&ids)?;
                if !list.is_empty() {
                    self.current_stage().bridge.lists.insert(key, list.clone());
                }
                list
            }
        };
        self.lend(list)
    }

    /// A tag also matches the entities of the definition that has it for an id.
    pub(crate) fn filter<'a>(&self, pack: usize, tag: Option<&'a str>) -> Filter<'a> {
        let Some(tag) = tag else { return Filter::All };
        let def = self.program.catalog.def(&self.program.def_id(pack, tag));
        def.map_or(Filter::Tag(tag), |def| Filter::TagOrDef(tag, def))
    }

    pub(crate) fn new_entity_table(&self, number: u64, key: &str, alive: bool) -> Result<Table> {
        let table = self.lua().create_table()?;
        table.raw_set(ENTITY_KEY, number as f64)?;
        table.set_metatable(Some(self.entity_metatable(key, alive)?))?;
        Ok(table)
    }

    pub(super) fn entity_metatable(&self, key: &str, alive: bool) -> Result<Table> {
        if let Some(metatables) = self.entity_types.borrow().get(key) {
            return Ok(metatables[usize::from(alive)].clone());
        }
        let key: Rc<str> = key.into();
        let make = |alive: bool| -> Result<Table> {
            let metatable: Table = self.kit.entity_metatable.call(self.default_fields(&key, alive)?)?;
            self.landmarks
                .borrow_mut()
                .entity_types
                .insert(metatable.to_pointer().addr(), (key.clone(), alive));
            Ok(metatable)
        };
        let metatables = [make(false)?, make(true)?];
        self.entity_types.borrow_mut().insert(key.clone(), metatables.clone());
        Ok(metatables[usize::from(alive)].clone())
    }

    /// What an entity reads when it has no value of its own.
    fn default_fields(&self, key: &str, alive: bool) -> Result<Table> {
        let (kind, id) = key.split_once('/').unwrap_or_default();
        let def = self.program.entity_kind(kind, id).map_or(Ok(None), |kind| self.definition(kind, id))?;
        let fields: Table = def.map_or_else(|| self.lua().create_table(), |def| self.kit.clone.call(def))?;
        fields.raw_set("def", id)?;
        fields.raw_set("alive", alive)?;
        Ok(fields)
    }

    pub(super) fn native_names(&self) -> Result<Table> {
        self.lua()
            .create_table_from(HOT.into_iter().chain(Field::all().map(Field::name)).map(|name| (name, true)))
    }
}
