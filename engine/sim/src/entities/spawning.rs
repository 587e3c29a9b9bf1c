//! The calls by which a script makes an entity or redefines one, with all that follows: handlers, children and what a
//! map holds.

use std::rc::Rc;

use coinop_world::{DefId, EntityId};
use mlua::Table;

use super::{
    behaviours::Behaviours, lifecycle::Lifecycle, map_objects::MapObjects, overrides::EntityOverrides,
};
use crate::{
    Result,
    pack_index::PackIndex,
    program::GivenFields,
    state::{EntityHandle, GameState, SceneStack},
};

pub(crate) struct Spawning {
    scenes: Rc<SceneStack>,
    behaviours: Rc<Behaviours>,
    lifecycle: Rc<Lifecycle>,
    overrides: Rc<EntityOverrides>,
    maps: Rc<MapObjects>,
}

impl Spawning {
    pub(super) fn new(
        state: &GameState,
        behaviours: &Rc<Behaviours>,
        lifecycle: &Rc<Lifecycle>,
        overrides: &Rc<EntityOverrides>,
        maps: &Rc<MapObjects>,
    ) -> Self {
        Self {
            scenes: state.scenes.clone(),
            behaviours: behaviours.clone(),
            lifecycle: lifecycle.clone(),
            overrides: overrides.clone(),
            maps: maps.clone(),
        }
    }

    /// In the current scene, for a call from `pack`'s file.
    pub(crate) fn spawn(
        &self,
        pack: PackIndex,
        def: DefId,
        fields: Option<Table>,
        overrides: Option<GivenFields>,
    ) -> Result<Table> {
        let (table, mut family) = self.lifecycle.add(pack, def, fields)?;
        if let Some(overrides) = overrides {
            let entity = EntityHandle { scene: self.scenes.current_index(), id: family[0] };
            if let Err(error) = self.overrides.give(pack, entity, &overrides) {
                self.lifecycle.remove_silently(entity.scene, &[entity.id])?;
                return Err(error);
            }
            family = self.lifecycle.family(entity.scene, entity.id);
        }
        self.announce(pack, &family)?;
        Ok(table)
    }

    pub(crate) fn set(&self, pack: PackIndex, entity: EntityHandle, given: &GivenFields) -> Result<()> {
        self.redefine(pack, entity, || self.overrides.give(pack, entity, given))
    }

    pub(crate) fn reset(&self, pack: PackIndex, entity: EntityHandle, path: Option<&str>) -> Result<()> {
        self.redefine(pack, entity, || self.overrides.reset(pack, entity, path))
    }

    fn redefine(
        &self,
        pack: PackIndex,
        entity: EntityHandle,
        change: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let EntityHandle { scene, id } = entity;
        self.scenes.with_current(scene, || {
            let newest = self.scenes.current().world().ids().last().copied();
            let behaviours = self.behaviours.of(scene, id);
            change()?;
            let mut added = Vec::new();
            if self.scenes.current().world().ids().last().copied() != newest {
                added = self.lifecycle.family(scene, id);
                added.retain(|member| Some(*member) > newest);
            }
            self.behaviours.announce_new(scene, id, behaviours.as_deref().unwrap_or_default())?;
            self.announce(pack, &added)?;
            self.maps.follow(pack, id)
        })
    }

    fn announce(&self, pack: PackIndex, family: &[EntityId]) -> Result<()> {
        self.lifecycle.announce_spawns(family)?;
        family.iter().try_for_each(|&id| self.maps.populate(pack, id))
    }
}
