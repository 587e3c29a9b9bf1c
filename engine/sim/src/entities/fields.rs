//! Reading and writing the fields that the world holds.

use std::{rc::Rc, sync::Arc};

use coinop_world::{DefId, EntityField, FieldValue, HOT_FIELDS};
use mlua::{Error, LuaString, Table, Value};

use super::{
    fixed::{FIXED_FIELDS, UNREAD_FIELDS, refusal_to_set},
    quick_fields::QuickFields,
    tables::EntityTables,
};
use crate::{
    Cause, Program, Result,
    budget::{Budget, Execution, Faults, Phase},
    data::json_to_lua,
    lua::{describe, entity_number, raw},
    pack_index::{BASE, PackIndex},
    sandbox::{Sandbox, Vm},
    scripts::{Calls, Scripts},
    setup::Setup,
    state::{EntityHandle, GameState, SceneStack},
};

pub(crate) struct EntityFields {
    program: Arc<Program>,
    setup: Rc<Setup>,
    execution: Rc<Execution>,
    faults: Rc<Faults>,
    vm: Rc<Vm>,
    scenes: Rc<SceneStack>,
    calls: Rc<Calls>,
    tables: Rc<EntityTables>,
}

impl EntityFields {
    pub(super) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        tables: &Rc<EntityTables>,
    ) -> Self {
        Self {
            program: program.clone(),
            setup: setup.clone(),
            execution: budget.execution.clone(),
            faults: budget.faults.clone(),
            vm: sandbox.vm.clone(),
            scenes: state.scenes.clone(),
            calls: scripts.calls.clone(),
            tables: tables.clone(),
        }
    }

    /// Gives `prelude/entities.lua` what it needs.
    pub(super) fn install(self: &Rc<Self>) -> Result<()> {
        let lua = self.vm.lua();
        let native = self.vm.prelude().native_fields();
        let names = EntityField::all().map(EntityField::name).chain(HOT_FIELDS);
        let marked = |(number, name)| (name, raw::field_marker(number));
        native.raw_set("names", lua.create_table_from(names.clone().enumerate().map(marked))?)?;
        let guarded = names.chain(FIXED_FIELDS).chain(["def", "alive"]);
        native.raw_set("guarded", lua.create_table_from(guarded.enumerate().map(marked))?)?;
        raw::install_field_access(
            &lua,
            native,
            QuickFields::new(&self.program, &self.execution, &self.scenes),
        )?;
        native.raw_set("fixed", lua.create_table_from(FIXED_FIELDS.map(|name| (name, true)))?)?;

        let this = self.clone();
        let get = move |_: &_, (table, name): (Table, LuaString)| this.get(&table, &name.to_str()?);
        native.raw_set("get", lua.create_function(get)?)?;

        let this = self.clone();
        let set = move |_: &_, (table, name, value): (Table, LuaString, Value)| {
            if this.execution.phase() != Phase::Rules {
                return Err(Error::runtime(
                    "an entity cannot be changed inside `draw` or `screen`, which only read",
                ));
            }
            this.set(&table, &name.to_str()?, value, &|| this.calls.calling_pack())
        };
        native.raw_set("set", lua.create_function(set)?)?;

        let this = self.clone();
        let refusal = move |_: &_, (table, name): (Table, String)| Ok(this.refusal(&table, &name));
        native.raw_set("refusal", lua.create_function(refusal)?)?;

        let this = self.clone();
        let overridden = move |_: &_, (table, name): (Table, Value)| this.overridden(&table, &name);
        native.raw_set("overridden", lua.create_function(overridden)?)?;
        let this = self.clone();
        let enter = move |_: &_, pack: usize| {
            this.calls.enter_pack(PackIndex::new(pack));
            Ok(())
        };
        native.raw_set("enter", lua.create_function(enter)?)
    }

    /// Fails if a script cannot spawn this definition with these fields.
    pub(super) fn check_at_spawn(&self, def: DefId, fields: &Table) -> Result<()> {
        let key = self.program.catalog().def_key(def);
        fields.for_each(|name: Value, _: Value| {
            let Some(name) = name.as_string().and_then(|name| name.to_str().ok()) else { return Ok(()) };
            let refusal = refusal_to_set(&self.program, self.setup.simulation(), key, &name, true);
            refusal.map_or(Ok(()), |message| Err(Error::runtime(message)))
        })
    }

    /// Gives a new entity the fields that its [`Spawn`] did not carry.
    pub(super) fn give(&self, pack: PackIndex, table: &Table, fields: &Table) -> Result<()> {
        let mut native = Vec::new();
        fields.for_each(|key: Value, value: Value| {
            match key.as_string().and_then(|name| name.to_str().ok()).as_deref() {
                Some("def" | "alive") => {}
                Some(name) if HOT_FIELDS.contains(&name) => {}
                Some(name) if let Some(field) = EntityField::from_name(name) => native.push((field, value)),
                _ if key.is_light_userdata() => {}
                _ => table.raw_set(&key, value)?,
            }
            Ok(())
        })?;
        // A sprite must be set before its animation.
        native.sort_by_key(|(field, _)| *field as usize);
        for (field, value) in native {
            self.set(table, field.name(), value, &|| pack)?;
        }
        Ok(())
    }

    /// Whether `world.set` has changed a field that scripts can read on the entity, and a copy of its value if so.
    fn overridden(&self, table: &Table, name: &Value) -> Result<(bool, Value)> {
        let name = name.as_string().and_then(|name| name.to_str().ok());
        let Some((EntityHandle { scene, id }, name)) = self.scenes.entity(table).zip(name) else {
            return Ok((false, Value::Nil));
        };
        let scene = self.scenes.get(scene);
        match scene.world().definition(self.program.catalog(), id) {
            Some(def) if scene.world().is_overridden(id, &name) && !UNREAD_FIELDS.contains(&&*name) => {
                Ok((true, json_to_lua(&self.vm.lua(), &def[&*name])?))
            }
            _ => Ok((false, Value::Nil)),
        }
    }

    fn refusal(&self, table: &Table, name: &str) -> Option<String> {
        let EntityHandle { scene, id } = self.scenes.entity(table)?;
        let scene = self.scenes.get(scene);
        let key = scene.world().key_at(scene.world().index_of(id)?);
        refusal_to_set(&self.program, self.setup.simulation(), key, name, false)
    }

    fn get(&self, table: &Table, name: &str) -> Result<Value> {
        let Some(EntityHandle { scene, id }) = self.scenes.entity(table) else { return Ok(Value::Nil) };
        if let Some(field) = EntityField::from_name(name) {
            let borrowed = self.scenes.get(scene);
            let text = |text: &str| self.vm.lua().create_string(text).map(Value::String);
            let other = match borrowed.world().get(self.program.catalog(), id, field) {
                FieldValue::Nil => return Ok(Value::Nil),
                FieldValue::Bool(value) => return Ok(Value::Boolean(value)),
                FieldValue::Number(number) => return Ok(Value::Number(number)),
                FieldValue::Text(value) => return text(&value),
                FieldValue::Color(color) => return text(&color.to_string()),
                FieldValue::Entity(other) => other,
            };
            drop(borrowed);
            return self.tables.get(scene, other).map(Value::Table);
        }
        let mut scene = self.scenes.get_mut(scene);
        let (mirror, world) = scene.mirror_and_world();
        let Some(index) = world.index_of(id) else { return Ok(Value::Nil) };
        let Some(field) = HOT_FIELDS.iter().position(|hot| *hot == name) else { return Ok(Value::Nil) };
        if self.execution.phase() == Phase::Rules {
            mirror.wake(world, index, table, field)?;
        }
        Ok(Value::Number(world.hot(index)[field]))
    }

    /// `pack` says whose bare ids are meant.
    pub(super) fn set(
        &self,
        table: &Table,
        name: &str,
        value: Value,
        pack: &dyn Fn() -> PackIndex,
    ) -> Result<()> {
        let Some(EntityHandle { scene, id }) = self.scenes.entity(table) else { return Ok(()) };
        let Some(field) = EntityField::from_name(name) else {
            if !matches!(value, Value::Integer(_) | Value::Number(_)) {
                let message = format!("an entity's `{name}` must be a number, not {}", describe(&value));
                // An entity that is awake takes the value and fails later, so no `pcall` may hide this either.
                self.faults.record(&raw::frames(&self.vm.lua()), &message, Cause::Error);
                return Err(Error::runtime(message));
            }
            // Reading a number wakes the table.
            self.get(table, name)?;
            return table.raw_set(name, value);
        };
        let value = self.field_value(scene, field, value, pack)?;
        self.scenes
            .get_mut(scene)
            .world_mut()
            .set(self.program.catalog(), id, field, value)
            .map_err(Error::runtime)
    }

    fn field_value(
        &self,
        scene: usize,
        field: EntityField,
        value: Value,
        pack: &dyn Fn() -> PackIndex,
    ) -> Result<FieldValue<'static>> {
        let name = field.name();
        Ok(match value {
            Value::Nil => FieldValue::Nil,
            Value::Boolean(value) => FieldValue::Bool(value),
            Value::Integer(number) => FieldValue::Number(number as f64),
            Value::Number(number) => FieldValue::Number(number),
            Value::String(text) => {
                let text = text.to_string_lossy();
                // Asking for the pack walks the stack, and only a bare id needs it.
                let owner = || if text.starts_with('#') || text.contains(':') { BASE } else { pack() };
                match field {
                    EntityField::Color => FieldValue::Color(self.program.color(owner(), &text)?),
                    EntityField::Sprite => {
                        FieldValue::Text(self.program.resolve("sprites", owner(), &text)?.into())
                    }
                    _ => FieldValue::Text(text.into()),
                }
            }
            Value::Table(table) if entity_number(&table).is_some() => match self.scenes.entity(&table) {
                Some(other) if other.scene == scene => FieldValue::Entity(other.id),
                Some(_) => {
                    return Err(Error::runtime(format!("`{name}` must be an entity of the same scene")));
                }
                None => FieldValue::Nil,
            },
            other => {
                return Err(Error::runtime(format!("an entity's `{name}` cannot be {}", describe(&other))));
            }
        })
    }
}
