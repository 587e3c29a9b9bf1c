//! Reading and writing the fields that the world holds.

use std::rc::Rc;

use coinop_world::{Field, FieldValue};
use mlua::{Error, LuaString, Table, Value};

use super::{HOT, Handle, entity_number, fixed::FIXED_FIELDS};
use crate::{
    Result,
    api::describe,
    game::{Game, Stage},
    lua::{Phase, raw},
};

impl Game {
    /// Gives `prelude/entities.lua` what it needs.
    pub(crate) fn install_native_fields(self: &Rc<Self>) -> Result<()> {
        let (lua, native) = (self.lua(), &self.kit.native);
        native.raw_set("names", self.native_names()?)?;
        let game = self.clone();
        let get = move |_: &_, (table, name): (Table, LuaString)| game.get_native(&table, &name.to_str()?);
        native.raw_set("get", lua.create_function(get)?)?;
        let game = self.clone();
        let set = move |_: &_, (table, name, value): (Table, LuaString, Value)| {
            if game.phase.get() != Phase::Rules {
                return Err(Error::runtime(
                    "an entity cannot be changed inside `draw` or `screen`, which only read",
                ));
            }
            game.set_native(&table, &name.to_str()?, value, &|| game.calling_pack())
        };
        native.raw_set("set", lua.create_function(set)?)?;
        let fixed = lua.create_table_from(FIXED_FIELDS.map(|(name, _)| (name, true)))?;
        native.raw_set("fixed", fixed)?;
        let game = self.clone();
        let refusal = move |_: &_, (table, name): (Table, String)| {
            let Some(Handle { stage, id }) = game.handle(&table) else { return Ok(None) };
            let world = &game.stage(stage).scene.world;
            Ok(world.index_of(id).and_then(|index| game.refusal_to_set(world.key_at(index), &name, false)))
        };
        native.raw_set("refusal", lua.create_function(refusal)?)?;
        let game = self.clone();
        let enter = move |_: &_, pack: usize| {
            game.enter_pack(pack);
            Ok(())
        };
        native.raw_set("enter", lua.create_function(enter)?)
    }

    /// The pack whose file holds the code that is running.
    fn calling_pack(&self) -> usize {
        let frames = raw::frames(&self.lua());
        let pack = frames.iter().find_map(|frame| self.program.index(frame.chunk.split_once(':')?.0));
        pack.unwrap_or(self.warden.running())
    }

    fn get_native(&self, table: &Table, name: &str) -> Result<Value> {
        let Some(Handle { stage, id }) = self.handle(table) else { return Ok(Value::Nil) };
        if let Some(field) = Field::from_name(name) {
            let value = self.stage(stage).scene.world.get(&self.program.catalog, id, field);
            let text = |text: String| self.lua().create_string(text).map(Value::String);
            return match value {
                FieldValue::Nil => Ok(Value::Nil),
                FieldValue::Bool(value) => Ok(Value::Boolean(value)),
                FieldValue::Number(number) => Ok(Value::Number(number)),
                FieldValue::Text(value) => text(value),
                FieldValue::Color(color) => text(color.to_string()),
                FieldValue::Entity(other) => self.table_of(stage, other).map(Value::Table),
            };
        }
        let Stage { bridge, scene, .. } = &mut *self.stage(stage);
        let (Some(index), Some(field)) = (scene.world.index_of(id), HOT.iter().position(|hot| *hot == name))
        else {
            return Ok(Value::Nil);
        };
        if self.phase.get() == Phase::Rules && !bridge.is_awake(id) {
            bridge.wake(&scene.world, index, table)?;
        }
        Ok(Value::Number(scene.world.hot(index)[field]))
    }

    /// `pack` says whose bare ids are meant.
    pub(super) fn set_native(
        &self,
        table: &Table,
        name: &str,
        value: Value,
        pack: &dyn Fn() -> usize,
    ) -> Result<()> {
        let Some(Handle { stage, id }) = self.handle(table) else { return Ok(()) };
        let Some(field) = Field::from_name(name) else {
            if !matches!(value, Value::Integer(_) | Value::Number(_)) {
                let message = format!("an entity's `{name}` must be a number, not {}", describe(&value));
                // An entity that is awake takes the value and fails later, so no `pcall` may hide this either.
                self.warden.record(&raw::frames(&self.lua()), &message);
                return Err(Error::runtime(message));
            }
            self.get_native(table, name)?;
            return table.raw_set(name, value);
        };
        let value = self.field_value(stage, field, value, pack).map_err(Error::runtime)?;
        let mut stage = self.stage(stage);
        stage.scene.world.set(&self.program.catalog, id, field, value).map_err(Error::runtime)
    }

    fn field_value(
        &self,
        stage: usize,
        field: Field,
        value: Value,
        pack: &dyn Fn() -> usize,
    ) -> Result<FieldValue, String> {
        Ok(match value {
            Value::Nil => FieldValue::Nil,
            Value::Boolean(value) => FieldValue::Bool(value),
            Value::Integer(number) => FieldValue::Number(number as f64),
            Value::Number(number) => FieldValue::Number(number),
            Value::String(text) => {
                let text = text.to_string_lossy();
                let owner = || if text.starts_with('#') || text.contains(':') { 0 } else { pack() };
                match field {
                    Field::Color => FieldValue::Color(self.program.color(owner(), &text)?),
                    Field::Sprite => FieldValue::Text(self.program.resolve("sprites", owner(), &text)?),
                    _ => FieldValue::Text(text),
                }
            }
            Value::Table(table) if entity_number(&table).is_some() => match self.handle(&table) {
                Some(other) if other.stage == stage => FieldValue::Entity(other.id),
                Some(_) => return Err(format!("`{}` must be an entity of the same scene", field.name())),
                None => FieldValue::Nil,
            },
            other => return Err(format!("an entity's `{}` cannot be {}", field.name(), describe(&other))),
        })
    }
}
