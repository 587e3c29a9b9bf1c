//! Makes the Lua table of an entity, and lists of them.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use coinop_world::{EntityField, EntityId, FieldValue};
use mlua::{Table, Value};
use rustc_hash::FxHashMap;

use super::fixed::UNREAD_FIELDS;
use crate::{
    Program, Result,
    lua::raw::ENTITY_KEY,
    pack_index::PackIndex,
    sandbox::{Definitions, Sandbox, Vm},
    scripts::{Calls, Scripts},
    state::{GameState, Scene, SceneStack, scoped},
};

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Removed,
    Alive,
    /// Reading its definition takes a call, so only an entity that has overrides pays for that.
    Overridden,
}

pub(crate) struct EntityTables {
    program: Arc<Program>,
    vm: Rc<Vm>,
    definitions: Rc<Definitions>,
    scenes: Rc<SceneStack>,
    calls: Rc<Calls>,
    /// Those of each definition's entities, by "kind/pack:id" and then by [`Standing`].
    metatables: RefCell<FxHashMap<Rc<str>, [Table; 3]>>,
    /// The set of entities that were removed in this step.
    removed: Table,
}

impl EntityTables {
    pub(super) fn new(
        program: &Arc<Program>,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
    ) -> Result<Self> {
        Ok(Self {
            program: program.clone(),
            vm: sandbox.vm.clone(),
            definitions: sandbox.definitions.clone(),
            scenes: state.scenes.clone(),
            calls: scripts.calls.clone(),
            metatables: RefCell::default(),
            removed: sandbox.vm.new_table()?,
        })
    }

    /// The table of an entity that is alive.
    pub(crate) fn get(&self, scene: usize, id: EntityId) -> Result<Table> {
        let table = self.unprotected(scene, id)?;
        self.calls.protect(&table)?;
        Ok(table)
    }

    /// A new list of some of the current scene's entities.
    pub(crate) fn list_of(&self, ids: &[EntityId]) -> Result<Table> {
        let list = self.unprotected_list(ids)?;
        if self.calls.is_read_only() { self.copy_for_script(&list) } else { Ok(list) }
    }

    /// A new list of the current scene's entities, or of those with a tag.
    pub(crate) fn list(&self, pack: PackIndex, tag: Option<String>) -> Result<Table> {
        let key = (pack, tag);
        let known = self.scenes.current().mirror().list(&key);
        if let Some(list) = known {
            return self.copy_for_script(&list);
        }
        let filter = self.program.filter(pack, key.1.as_deref());
        let ids: Vec<_> = self.scenes.current().world().find(self.program.catalog(), filter).collect();
        let list = self.unprotected_list(&ids)?;
        if !list.is_empty() {
            self.scenes.current_mut().mirror_mut().keep_list(key, list.clone());
        }
        self.copy_for_script(&list)
    }

    /// For an entity that a snapshot holds only as having been removed.
    pub(crate) fn new_removed(&self, number: u64, key: &str) -> Result<Table> {
        let table = self.vm.new_table()?;
        table.raw_set(ENTITY_KEY, number as f64)?;
        table.set_metatable(Some(self.metatable(key, Standing::Removed)?))?;
        Ok(table)
    }

    /// Cuts an entity's table loose from the world, leaving it its last place and colour to be read.
    pub(crate) fn detach(&self, scene: &mut Scene, id: EntityId) -> Result<()> {
        let (mirror, world) = scene.mirror_and_world();
        let Some(index) = world.index_of(id) else { return Ok(()) };
        let Value::Table(table) = mirror.tables().raw_get(id.0)? else { return Ok(()) };
        mirror.detach(world, index, &table)?;
        if let FieldValue::Color(color) = world.get(self.program.catalog(), id, EntityField::Color) {
            table.raw_set("color", color.to_string())?;
        }
        table.set_metatable(Some(self.metatable(world.key_at(index), Standing::Removed)?))?;
        self.removed.raw_set(table, true)
    }

    /// Makes a living entity's table read what `world.set` has given it.
    pub(super) fn note_overridden(&self, scene: usize, id: EntityId, table: &Table) -> Result<()> {
        let scene = self.scenes.get(scene);
        let Some(index) = scene.world().index_of(id) else { return Ok(()) };
        table.set_metatable(Some(self.metatable(scene.world().key_at(index), Standing::Overridden)?))
    }

    pub(super) fn removed_in_step(&self) -> &Table {
        &self.removed
    }

    pub(crate) fn begin_step(&self) -> Result<()> {
        self.removed.clear()
    }

    fn unprotected(&self, scene: usize, id: EntityId) -> Result<Table> {
        let known = self.scenes.get(scene).mirror().tables().raw_get(id.0)?;
        match known {
            Value::Table(table) => Ok(table),
            _ => self.add(scene, id, false),
        }
    }

    fn unprotected_list(&self, ids: &[EntityId]) -> Result<Table> {
        let (list, missing) = self.scenes.current().mirror().tables_by_id().list(&self.vm.lua(), ids)?;
        for place in missing {
            // A script that asks for a list nearly always goes on to read where they are.
            list.raw_seti(place + 1, self.add(self.scenes.current_index(), ids[place], true)?)?;
        }
        Ok(list)
    }

    fn add(&self, scene: usize, id: EntityId, is_roomy: bool) -> Result<Table> {
        let scene = self.scenes.get(scene);
        let key = scene.world().index_of(id).map_or("", |index| scene.world().key_at(index));
        let standing = if scene.world().overriders(id).next().is_some() {
            Standing::Overridden
        } else {
            Standing::Alive
        };
        let number = scoped(scene.serial(), id.0.into());
        scene.mirror().tables_by_id().add(
            &self.vm.lua(),
            id,
            number,
            &self.metatable(key, standing)?,
            is_roomy,
        )
    }

    fn copy_for_script(&self, list: &Table) -> Result<Table> {
        self.calls.protect(list)?;
        self.vm.prelude().shallow_copy(list)
    }

    fn metatable(&self, key: &str, standing: Standing) -> Result<Table> {
        if let Some(metatables) = self.metatables.borrow().get(key) {
            return Ok(metatables[standing as usize].clone());
        }
        let key: Rc<str> = key.into();
        let make = |standing: Standing| -> Result<Table> {
            let alive = standing != Standing::Removed;
            let metatable = self
                .vm
                .prelude()
                .entity_metatable(self.default_fields(&key, alive)?, standing == Standing::Overridden)?;
            self.vm.known_tables_mut().add_entity_type(metatable.to_pointer().addr(), key.clone(), alive);
            Ok(metatable)
        };
        let metatables = [make(Standing::Removed)?, make(Standing::Alive)?, make(Standing::Overridden)?];
        self.metatables.borrow_mut().insert(key.clone(), metatables.clone());
        Ok(metatables[standing as usize].clone())
    }

    /// What an entity reads when it has no value of its own.
    fn default_fields(&self, key: &str, alive: bool) -> Result<Table> {
        let (kind, id) = key.split_once('/').unwrap_or_default();
        let def =
            self.program.entity_kind(kind, id).map_or(Ok(None), |kind| self.definitions.get(kind, id))?;
        let fields = match def {
            Some(def) => self.vm.prelude().shallow_copy(&def)?,
            None => self.vm.new_table()?,
        };
        let of_engine =
            self.program.entity_kind(kind, id).and_then(|kind| self.program.content().engine_view(kind, id));
        for name in UNREAD_FIELDS.into_iter().filter(|name| of_engine.is_some_and(|def| !def[name].is_null()))
        {
            fields.raw_set(name, Value::Nil)?;
        }
        fields.raw_set("def", id)?;
        fields.raw_set("alive", alive)?;
        Ok(fields)
    }
}
