//! Calling the modules that entities' definitions name.

use std::rc::Rc;

use coinop_world::EntityId;
use mlua::{IntoLuaMulti, Table};

use crate::{
    Result,
    game::Game,
    lua::{Handlers, Hook},
    program::GAME,
};

impl Game {
    fn behaviours_of(&self, stage: usize, id: EntityId) -> Option<Rc<[Rc<Handlers>]>> {
        let def = self.stage(stage).scene.world.def_of(id)?;
        self.modules.borrow().behaviours.get(def.index()).cloned()
    }

    pub(crate) fn has_behaviour(&self, stage: usize, id: EntityId, hook: Hook) -> bool {
        self.behaviours_of(stage, id)
            .is_some_and(|all| all.iter().any(|behaviour| behaviour.get(hook).is_some()))
    }

    /// Calls a handler of each of an entity's behaviours, for as long as it lives.
    pub(crate) fn call_behaviours<A: IntoLuaMulti>(
        &self,
        stage: usize,
        id: EntityId,
        hook: Hook,
        arguments: impl Fn(Table) -> A,
    ) -> Result<()> {
        for behaviour in self.behaviours_of(stage, id).iter().flat_map(|all| all.iter()) {
            let Some(handler) = behaviour.get(hook) else { continue };
            if self.stage(stage).scene.world.is_alive(id) {
                let entity = self.table_of(stage, id)?;
                self.on_stage(stage, || self.call(behaviour.pack, handler, arguments(entity)))?;
            }
        }
        Ok(())
    }

    /// The entities that have a behaviour with this handler, oldest first.
    pub(crate) fn with_behaviour(&self, stage: usize, hook: Hook) -> Vec<EntityId> {
        let behaviours = &self.modules.borrow().behaviours;
        let has = |all: &Rc<[Rc<Handlers>]>| all.iter().any(|behaviour| behaviour.get(hook).is_some());
        if !behaviours.iter().any(has) {
            return Vec::new();
        }
        let world = &self.stage(stage).scene.world;
        let wanted = |index: &usize| world.def_at(*index).is_some_and(|def| has(&behaviours[def.index()]));
        let indices = (0..world.ids().len()).filter(|index| world.is_alive_at(*index)).filter(wanted);
        indices.map(|index| world.ids()[index]).collect()
    }

    /// One call into Lua runs them all, unless each is being timed. An entity that is spawned meanwhile
    /// waits for the next tick.
    pub(crate) fn tick_behaviours(&self, stage: usize, dt: f64) -> Result<()> {
        if self.is_timing() {
            let mut ids = self.with_behaviour(stage, Hook::Tick).into_iter();
            return ids.try_for_each(|id| self.call_behaviours(stage, id, Hook::Tick, |entity| (entity, dt)));
        }
        let known = self.stage(stage).bridge.tick_calls.clone();
        let calls = known.map_or_else(|| self.tick_calls(stage), Ok)?;
        if !calls.is_empty() {
            self.call(GAME, &self.kit.tick_behaviours, (calls, &self.gone, dt))?;
        }
        Ok(())
    }

    fn tick_calls(&self, stage: usize) -> Result<Table> {
        let calls = self.lua().create_table()?;
        for id in self.with_behaviour(stage, Hook::Tick) {
            let entity = self.table_of(stage, id)?;
            for behaviour in self.behaviours_of(stage, id).iter().flat_map(|all| all.iter()) {
                if let Some(handler) =
                    behaviour.get(Hook::Tick).filter(|_| !self.warden.is_off(behaviour.pack))
                {
                    calls.raw_push(&entity)?;
                    calls.raw_push(handler)?;
                    calls.raw_push(behaviour.pack)?;
                }
            }
        }
        self.stage(stage).bridge.tick_calls = Some(calls.clone());
        Ok(calls)
    }
}
