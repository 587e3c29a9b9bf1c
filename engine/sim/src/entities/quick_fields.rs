//! The usual reads and writes of the fields that the world holds, for native code. [`super::fields`] is the rule, and
//! gets every case that is not plain, so an error is never raised here.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use coinop_draw::Color;
use coinop_world::{EntityField, EntityId, FieldValue};
use serde_json::Value as Json;

use super::fixed::UNREAD_FIELDS;
use crate::{
    Program,
    budget::{Execution, Phase},
    lua::raw::{FieldAccess, Simple},
    pack_index::PackIndex,
    state::SceneStack,
};

/// How many ids of colours and sprites are remembered.
const RECENT_IDS: usize = 16;

pub(super) struct QuickFields {
    program: Arc<Program>,
    execution: Rc<Execution>,
    scenes: Rc<SceneStack>,
    /// The latest last.
    recent: RefCell<Vec<RecentId>>,
}

/// An id as a script wrote it, and what it means there.
struct RecentId {
    field: EntityField,
    written: Box<[u8]>,
    chunk: Box<[u8]>,
    meaning: Meaning,
}

enum Meaning {
    Color(Color),
    Sprite(String),
}

impl QuickFields {
    pub(super) fn new(program: &Arc<Program>, execution: &Rc<Execution>, scenes: &Rc<SceneStack>) -> Self {
        Self {
            program: program.clone(),
            execution: execution.clone(),
            scenes: scenes.clone(),
            recent: RefCell::default(),
        }
    }

    #[inline(always)]
    fn set(&self, scene: usize, id: u32, field: EntityField, value: FieldValue) -> Option<()> {
        self.scenes.get_mut(scene).world_mut().set(self.program.catalog(), EntityId(id), field, value).ok()
    }

    /// One of the hot fields, where reading it does not wake the table.
    fn sleeping_number(&self, scene: usize, id: u32, field: usize) -> Option<f64> {
        if self.execution.phase() == Phase::Rules {
            return None;
        }
        let scene = self.scenes.get(scene);
        scene.world().hot(scene.world().index_of(EntityId(id))?).get(field).copied()
    }

    #[inline(never)]
    fn set_text(
        &self,
        scene: usize,
        id: u32,
        field: EntityField,
        written: &[u8],
        chunk: &[u8],
    ) -> Option<()> {
        if !matches!(field, EntityField::Color | EntityField::Sprite) {
            return self.set(scene, id, field, FieldValue::Text(str::from_utf8(written).ok()?.into()));
        }
        if field == EntityField::Color && written.starts_with(b"#") {
            return self.set(
                scene,
                id,
                field,
                FieldValue::Color(str::from_utf8(written).ok()?.parse().ok()?),
            );
        }
        let mut recent = self.recent.borrow_mut();
        let is_it =
            |known: &RecentId| known.field == field && *known.written == *written && *known.chunk == *chunk;
        if !recent.iter().any(is_it) {
            let meaning = self.meaning(field, str::from_utf8(written).ok()?, self.pack_of(chunk)?)?;
            if recent.len() == RECENT_IDS {
                recent.remove(0);
            }
            recent.push(RecentId { field, written: written.into(), chunk: chunk.into(), meaning });
        }
        let value = match &recent.iter().find(|known| is_it(known))?.meaning {
            Meaning::Color(color) => FieldValue::Color(*color),
            Meaning::Sprite(name) => FieldValue::Text(name.into()),
        };
        self.set(scene, id, field, value)
    }

    fn pack_of(&self, chunk: &[u8]) -> Option<PackIndex> {
        let (pack, _) = str::from_utf8(chunk).ok()?.trim_start_matches('=').split_once(':')?;
        self.program.index(pack)
    }

    fn meaning(&self, field: EntityField, written: &str, pack: PackIndex) -> Option<Meaning> {
        match field {
            EntityField::Color => self.program.color(pack, written).ok().map(Meaning::Color),
            _ => self.program.resolve("sprites", pack, written).ok().map(Meaning::Sprite),
        }
    }
}

impl FieldAccess for QuickFields {
    #[inline(always)]
    fn read(&self, entity: u64, field: usize, give: impl FnOnce(Simple)) -> Option<()> {
        let (scene, id) = self.scenes.unscoped(entity)?;
        let Some(field) = EntityField::numbered(field) else {
            give(Simple::Number(self.sleeping_number(scene, id, field - EntityField::all().count())?));
            return Some(());
        };
        match self.scenes.get(scene).world().get(self.program.catalog(), EntityId(id), field) {
            FieldValue::Nil => give(Simple::Nil),
            FieldValue::Bool(value) => give(Simple::Bool(value)),
            FieldValue::Number(number) => give(Simple::Number(number)),
            FieldValue::Text(text) => give(Simple::Text(text.as_bytes())),
            FieldValue::Color(color) => give(Simple::Text(color.to_string().as_bytes())),
            FieldValue::Entity(_) => return None,
        }
        Some(())
    }

    fn read_override(&self, entity: u64, name: &[u8], give: impl FnOnce(Simple)) -> Option<()> {
        let name = str::from_utf8(name).ok()?;
        let (scene, id) = self.scenes.unscoped(entity)?;
        let scene = self.scenes.get(scene);
        if !scene.world().is_overridden(EntityId(id), name) || UNREAD_FIELDS.contains(&name) {
            return Some(());
        }
        match &scene.world().definition(self.program.catalog(), EntityId(id))?[name] {
            Json::Bool(value) => give(Simple::Bool(*value)),
            Json::Number(number) => give(Simple::Number(number.as_f64()?)),
            Json::String(text) => give(Simple::Text(text.as_bytes())),
            _ => return None,
        }
        Some(())
    }

    #[inline(always)]
    fn write(&self, entity: u64, field: usize, value: Simple, chunk: &[u8]) -> Option<()> {
        if self.execution.phase() != Phase::Rules {
            return None;
        }
        let field = EntityField::numbered(field)?;
        let (scene, id) = self.scenes.unscoped(entity)?;
        let value = match value {
            Simple::Nil => FieldValue::Nil,
            Simple::Bool(value) => FieldValue::Bool(value),
            Simple::Number(number) => FieldValue::Number(number),
            Simple::Text(text) => return self.set_text(scene, id, field, text, chunk),
            Simple::Entity(other) => FieldValue::Entity(
                self.scenes.entity_numbered(other).filter(|other| other.scene == scene)?.id,
            ),
        };
        self.set(scene, id, field, value)
    }
}
