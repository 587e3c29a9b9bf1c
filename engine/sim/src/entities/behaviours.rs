//! Calling the modules that entities' definitions name.

use std::{rc::Rc, sync::Arc};

use coinop_world::{EntityId, Revision, World};
use mlua::{IntoLuaMulti, Table};

use super::tables::EntityTables;
use crate::{
    Program, Result,
    pack_index::GAME,
    pack_status::PackStatus,
    sandbox::{HandlerName, Handlers, Registry, Sandbox, Vm},
    scripts::{Calls, Scripts},
    setup::Setup,
    state::{GameState, SceneStack},
};

pub(crate) struct Behaviours {
    program: Arc<Program>,
    setup: Rc<Setup>,
    pack_status: Rc<PackStatus>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    scenes: Rc<SceneStack>,
    calls: Rc<Calls>,
    tables: Rc<EntityTables>,
}

impl Behaviours {
    pub(super) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        tables: &Rc<EntityTables>,
    ) -> Self {
        Self {
            program: program.clone(),
            setup: setup.clone(),
            pack_status: pack_status.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            scenes: state.scenes.clone(),
            calls: scripts.calls.clone(),
            tables: tables.clone(),
        }
    }

    pub(crate) fn any_has(&self, handler_name: HandlerName) -> bool {
        self.registry.any_behaviour_has(handler_name)
    }

    pub(crate) fn has(&self, scene: usize, id: EntityId, handler_name: HandlerName) -> bool {
        self.of(scene, id).is_some_and(|all| handles(&all, handler_name))
    }

    /// Calls a handler of each of an entity's behaviours, for as long as it lives.
    pub(crate) fn call<A: IntoLuaMulti>(
        &self,
        scene: usize,
        id: EntityId,
        handler_name: HandlerName,
        arguments: impl Fn(Table) -> A,
    ) -> Result<()> {
        let Some(all) = self.of(scene, id) else { return Ok(()) };
        for behaviour in all.iter() {
            let Some(handler) = behaviour.get(handler_name) else { continue };
            if self.scenes.get(scene).world().is_alive(id) {
                let entity = self.tables.get(scene, id)?;
                self.calls.call_in(scene, behaviour.pack, handler, arguments(entity))?;
            }
        }
        Ok(())
    }

    /// Tells each behaviour of a living entity what has happened to it, even if an earlier one removes it.
    pub(crate) fn tell<A: IntoLuaMulti>(
        &self,
        scene: usize,
        id: EntityId,
        handler_name: HandlerName,
        arguments: impl Fn(Table) -> A,
    ) -> Result<()> {
        if !Revision(self.setup.simulation()).tells_every_behaviour() {
            return self.call(scene, id, handler_name, arguments);
        }
        let Some(all) = self.of(scene, id) else { return Ok(()) };
        if !handles(&all, handler_name) || !self.scenes.get(scene).world().is_alive(id) {
            return Ok(());
        }
        let entity = self.tables.get(scene, id)?;
        for behaviour in all.iter() {
            if let Some(handler) = behaviour.get(handler_name) {
                self.calls.call_in(scene, behaviour.pack, handler, arguments(entity.clone()))?;
            }
        }
        Ok(())
    }

    /// The entities that have a behaviour with this handler, oldest first.
    pub(crate) fn entities_with(&self, scene: usize, handler_name: HandlerName) -> Vec<EntityId> {
        if !self.any_has(handler_name) {
            return Vec::new();
        }
        let by_definition = self.registry.behaviours();
        let scene = self.scenes.get(scene);
        let world = scene.world();
        let wanted = |index: &usize| {
            if let Some(own) = self.overridden(world, world.ids()[*index]) {
                return handles(&own, handler_name);
            }
            world.def_at(*index).is_some_and(|def| handles(&by_definition[def.index()], handler_name))
        };
        let indices = (0..world.ids().len()).filter(|index| world.is_alive_at(*index)).filter(wanted);
        indices.map(|index| world.ids()[index]).collect()
    }

    /// One call into Lua runs them all. An entity that is spawned meanwhile waits for the next tick.
    pub(crate) fn tick(&self, scene: usize, dt: f64) -> Result<()> {
        let known = self.scenes.get(scene).mirror().tick_calls();
        let list = known.map_or_else(|| self.list_tick_calls(scene), Ok)?;
        if !list.is_empty() {
            self.calls.call(
                GAME,
                self.vm.prelude().behaviour_ticker(),
                (list, self.tables.removed_in_step(), dt),
            )?;
        }
        Ok(())
    }

    /// Calls the `spawn` of each behaviour that an entity has gained since it had those `before`.
    pub(super) fn announce_new(&self, scene: usize, id: EntityId, before: &[Rc<Handlers>]) -> Result<()> {
        for behaviour in self.of(scene, id).as_deref().unwrap_or_default() {
            if let Some(handler) = behaviour.get(HandlerName::Spawn)
                && !before.iter().any(|old| Rc::ptr_eq(old, behaviour))
                && self.scenes.get(scene).world().is_alive(id)
            {
                self.calls.call_in(scene, behaviour.pack, handler, self.tables.get(scene, id)?)?;
            }
        }
        Ok(())
    }

    pub(super) fn of(&self, scene: usize, id: EntityId) -> Option<Rc<[Rc<Handlers>]>> {
        let scene = self.scenes.get(scene);
        let def = scene.world().def_of(id)?;
        self.overridden(scene.world(), id).or_else(|| self.registry.behaviours().get(def.index()).cloned())
    }

    /// Those that `world.set` has given it.
    fn overridden(&self, world: &World, id: EntityId) -> Option<Rc<[Rc<Handlers>]>> {
        if !world.is_overridden(id, "behaviours") {
            return None;
        }
        let names =
            world.definition(self.program.catalog(), id)?["behaviours"].as_array().into_iter().flatten();
        Some(names.filter_map(|name| self.registry.behaviour(name.as_str()?)).collect())
    }

    fn list_tick_calls(&self, scene: usize) -> Result<Table> {
        let list = self.vm.new_table()?;
        for id in self.entities_with(scene, HandlerName::Tick) {
            let entity = self.tables.get(scene, id)?;
            let Some(all) = self.of(scene, id) else { continue };
            for behaviour in all.iter() {
                if let Some(handler) = behaviour.get(HandlerName::Tick)
                    && !self.pack_status.is_off(behaviour.pack)
                {
                    list.raw_push(&entity)?;
                    list.raw_push(handler)?;
                    list.raw_push(behaviour.pack.position())?;
                }
            }
        }
        self.scenes.get_mut(scene).mirror_mut().keep_tick_calls(list.clone());
        Ok(list)
    }
}

fn handles(behaviours: &[Rc<Handlers>], handler_name: HandlerName) -> bool {
    behaviours.iter().any(|behaviour| behaviour.get(handler_name).is_some())
}
