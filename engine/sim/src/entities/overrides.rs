//! `world.set` and `world.get`: one entity's own values for the fields of its definition.

use std::{rc::Rc, sync::Arc};

use coinop_world::{EntityField, HOT_FIELDS, Overriding, Resource};
use mlua::{Error, Table, Value};
use serde_json::{Map, Value as Json, json};

use super::{capacity::Capacity, fields::EntityFields, lifecycle::Lifecycle, tables::EntityTables};
use crate::{
    Program, Result,
    budget::{Budget, Execution},
    data::{Strictness, json_to_lua},
    pack_index::{GAME, PackIndex},
    program::{GivenFields, is_native},
    sandbox::{Sandbox, Vm},
    state::{EntityHandle, GameState, SceneStack},
};

pub(crate) struct EntityOverrides {
    program: Arc<Program>,
    execution: Rc<Execution>,
    vm: Rc<Vm>,
    scenes: Rc<SceneStack>,
    tables: Rc<EntityTables>,
    fields: Rc<EntityFields>,
    capacity: Rc<Capacity>,
    lifecycle: Rc<Lifecycle>,
}

impl EntityOverrides {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        tables: &Rc<EntityTables>,
        fields: &Rc<EntityFields>,
        capacity: &Rc<Capacity>,
        lifecycle: &Rc<Lifecycle>,
    ) -> Self {
        Self {
            program: program.clone(),
            execution: budget.execution.clone(),
            vm: sandbox.vm.clone(),
            scenes: state.scenes.clone(),
            tables: tables.clone(),
            fields: fields.clone(),
            capacity: capacity.clone(),
            lifecycle: lifecycle.clone(),
        }
    }

    /// The full name of a living entity's kind.
    pub(crate) fn kind_of(&self, EntityHandle { scene, id }: EntityHandle) -> Result<&str> {
        let def = self.scenes.get(scene).world().def_of(id);
        def.map(|def| self.program.kind_of(def)).ok_or_else(|| Error::runtime("its definition has gone"))
    }

    /// Checks the fields that a script of `pack` has for an entity of a kind.
    pub(crate) fn check(&self, pack: PackIndex, kind: &str, fields: &Json) -> Result<GivenFields> {
        let fields = fields
            .as_object()
            .ok_or_else(|| Error::runtime("the fields must be a table with names as keys"))?;
        let mut given = GivenFields::default();
        for (name, value) in fields {
            given
                .add(self.program.content(), self.program.id(pack), kind, name, value)
                .map_err(Error::runtime)?;
        }
        Ok(given)
    }

    /// New children are not announced.
    pub(super) fn give(&self, pack: PackIndex, entity: EntityHandle, given: &GivenFields) -> Result<()> {
        let table = self.tables.get(entity.scene, entity.id)?;
        let lua = self.vm.lua();
        if !given.engine.is_empty() {
            let caller = self.program.id(self.execution.caller(pack));
            self.change(pack, entity, Overriding::Set { fields: &given.engine, pack: caller })?;
        }
        for (name, value) in &given.native {
            self.fields.set(&table, name, json_to_lua(&lua, value)?, &|| pack)?;
        }
        for (name, value) in &given.own {
            let mut merged = value.clone();
            if value.is_object()
                && let Ok(old) = self.vm.to_json(&table.get(name.as_str())?, Strictness::Exact)?
            {
                merged = merge(old, value);
            }
            // Only `false` can hide the definition's value.
            let merged = if merged.is_null() { Value::Boolean(false) } else { json_to_lua(&lua, &merged)? };
            table.raw_set(name.as_str(), merged)?;
        }
        Ok(())
    }

    /// Gives the field at a dotted path back to the definition; with no path, all that the engine reads there.
    pub(super) fn reset(&self, pack: PackIndex, entity: EntityHandle, path: Option<&str>) -> Result<()> {
        let Some(path) = path else { return self.change(pack, entity, Overriding::Reset(&[])) };
        let steps: Vec<String> = path.split('.').map(str::to_owned).collect();
        let table = self.tables.get(entity.scene, entity.id)?;
        if EntityField::from_name(path).is_some() {
            return self.fields.set(&table, path, Value::Nil, &|| pack);
        }
        let field =
            self.program.content().script_field(self.program.id(pack), self.kind_of(entity)?, &steps[0]);
        match field.map_err(Error::runtime)?.is_of_engine {
            _ if is_native(path) => {
                Err(Error::runtime(format!("`{path}` has no value to go back to; write one")))
            }
            true => self.change(pack, entity, Overriding::Reset(&steps)),
            false if steps.len() == 1 => table.raw_set(path, Value::Nil),
            false => {
                Err(Error::runtime(format!("a kind's own field is reset whole; write \"{}\"", steps[0])))
            }
        }
    }

    /// Takes away what a map's object once gave as a field of this name, whatever sort of field that is.
    pub(super) fn forget(&self, pack: PackIndex, entity: EntityHandle, name: &str) -> Result<()> {
        let table = self.tables.get(entity.scene, entity.id)?;
        if EntityField::from_name(name).is_some() {
            self.fields.set(&table, name, Value::Nil, &|| pack)
        } else if self.scenes.get(entity.scene).world().is_overridden(entity.id, name) {
            self.change(pack, entity, Overriding::Reset(&[name.to_owned()]))
        } else if HOT_FIELDS.contains(&name) {
            Ok(())
        } else {
            table.raw_set(name, Value::Nil)
        }
    }

    /// Takes away all that a mod has set on a scene's entities.
    pub(crate) fn withdraw(&self, scene: usize, pack: &str) -> Result<()> {
        let mut ids = self.scenes.get(scene).world().ids().to_vec();
        ids.retain(|id| self.scenes.get(scene).world().overriders(*id).any(|setter| setter == pack));
        let withdraw = |id| self.change(GAME, EntityHandle { scene, id }, Overriding::Withdraw(pack));
        self.scenes.with_current(scene, || ids.into_iter().try_for_each(withdraw))
    }

    /// The value at a dotted path, as the entity now has it.
    pub(crate) fn get(&self, pack: PackIndex, table: &Table, path: &str) -> Result<Value> {
        let mut steps = path.split('.');
        let name = steps.next().unwrap_or_default();
        if let Some(entity) = self.scenes.entity(table)
            && !is_native(name)
        {
            let field =
                self.program.content().script_field(self.program.id(pack), self.kind_of(entity)?, name);
            let field = field.map_err(Error::runtime)?;
            steps
                .clone()
                .try_fold(field.schema, |schema, key| schema.of_key(path, key))
                .map_err(Error::runtime)?;
            if field.is_of_engine {
                let scene = self.scenes.get(entity.scene);
                let def = scene.world().definition(self.program.catalog(), entity.id).unwrap_or(&Json::Null);
                let mut value = match (&def[name], name) {
                    (Json::Null, "animation_speed") => json!(1),
                    (Json::Null, "stretch") => json!([1, 1]),
                    (Json::Null, _) => field.schema.default_value().unwrap_or_default(),
                    (value, _) => value.clone(),
                };
                field.schema.fill_defaults(&mut value);
                return json_to_lua(&self.vm.lua(), steps.fold(&value, |value, key| &value[key]));
            }
        }
        steps.try_fold(table.get(name)?, |value: Value, key| {
            value.as_table().map_or(Ok(Value::Nil), |table| table.get(key))
        })
    }

    fn change(&self, pack: PackIndex, entity: EntityHandle, change: Overriding) -> Result<()> {
        let EntityHandle { scene, id } = entity;
        let catalog = self.program.catalog();
        if !self.scenes.get(scene).world().is_alive(id) {
            return Ok(());
        }
        let table = self.tables.get(scene, id)?;
        let had_own_children = self.scenes.get(scene).world().is_overridden(id, "children");
        self.scenes.get_mut(scene).pull_entity(id, &table);
        self.capacity
            .add(scene, pack, Resource::Overrides, |world| world.change_definition(catalog, id, change))?;
        self.scenes.get(scene).push_entity(id, &table)?;
        self.tables.note_overridden(scene, id, &table)?;

        let has_own = |field| self.scenes.get(scene).world().is_overridden(id, field);
        let changes = |field: &str| match change {
            Overriding::Set { fields, .. } => fields.contains_key(field),
            _ => true,
        };
        if changes("tags") || changes("behaviours") {
            self.scenes.get_mut(scene).mirror_mut().forget_lists();
        }
        let is_reset = had_own_children && !has_own("children");
        if is_reset || matches!(change, Overriding::Set { .. }) && changes("children") {
            self.lifecycle.replace_children(pack, entity)?;
        }
        Ok(())
    }
}

/// Maps merge, null takes a key away, and all else replaces.
fn merge(old: Json, new: &Json) -> Json {
    let Json::Object(changes) = new else { return new.clone() };
    let mut fields = if let Json::Object(fields) = old { fields } else { Map::new() };
    for (key, value) in changes {
        let old = fields.shift_remove(key).unwrap_or_default();
        if !value.is_null() {
            fields.insert(key.clone(), merge(old, value));
        }
    }
    fields.into()
}
