//! The stack of scenes. A scene is known by its index here, or by its serial where that must outlast a change.
//!
//! Scripts call back into the engine at any point, so no scene is borrowed across a call.

use std::{
    cell::{Cell, Ref, RefCell, RefMut},
    rc::Rc,
    sync::Arc,
};

use coinop_world::{EntityId, Revision, World, limits::MAX_STEP};
use mlua::Table;

use super::{
    mirror::wrong_number,
    received::Received,
    scene::{Scene, SceneState},
};
use crate::{
    Program, Result,
    budget::{Budget, Faults},
    lua::entity_number,
    pack_index::{GAME, PackIndex},
    sandbox::{Handlers, Registry, Sandbox, Vm},
};

/// A living entity.
#[derive(Clone, Copy)]
pub(crate) struct EntityHandle {
    pub(crate) scene: usize,
    pub(crate) id: EntityId,
}

pub(crate) struct SceneStack {
    program: Arc<Program>,
    world_revision: Revision,
    faults: Rc<Faults>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    /// Never empty once the game has started.
    scenes: RefCell<Vec<Scene>>,
    current: Cell<usize>,
    newest_serial: Cell<u32>,
    /// The ticks since the launch, each counted by the speed of the scene that was on top.
    ticks_at_speed: Cell<f64>,
    revision: Cell<u64>,
}

impl SceneStack {
    pub(super) fn new(
        program: &Arc<Program>,
        world_revision: Revision,
        budget: &Budget,
        sandbox: &Sandbox,
    ) -> Self {
        Self {
            world_revision,
            program: program.clone(),
            faults: budget.faults.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            scenes: RefCell::default(),
            current: Cell::new(0),
            newest_serial: Cell::new(0),
            ticks_at_speed: Cell::new(0.0),
            revision: Cell::new(0),
        }
    }

    pub(crate) fn get(&self, scene: usize) -> Ref<'_, Scene> {
        Ref::map(self.scenes.borrow(), |scenes| &scenes[scene])
    }

    pub(crate) fn get_mut(&self, scene: usize) -> RefMut<'_, Scene> {
        RefMut::map(self.scenes.borrow_mut(), |scenes| &mut scenes[scene])
    }

    /// From the bottom.
    pub(crate) fn all(&self) -> Ref<'_, [Scene]> {
        Ref::map(self.scenes.borrow(), Vec::as_slice)
    }

    pub(crate) fn all_mut(&self) -> RefMut<'_, [Scene]> {
        RefMut::map(self.scenes.borrow_mut(), Vec::as_mut_slice)
    }

    pub(crate) fn top_index(&self) -> usize {
        self.scenes.borrow().len() - 1
    }

    pub(crate) fn top(&self) -> Ref<'_, Scene> {
        self.get(self.top_index())
    }

    /// The scene that `world`, `timer` and `scene` mean.
    pub(crate) fn current_index(&self) -> usize {
        self.current.get()
    }

    pub(crate) fn current(&self) -> Ref<'_, Scene> {
        self.get(self.current.get())
    }

    pub(crate) fn current_mut(&self) -> RefMut<'_, Scene> {
        self.get_mut(self.current.get())
    }

    pub(crate) fn make_top_current(&self) {
        self.current.set(self.top_index());
    }

    /// Runs `work` with another scene as the current one.
    pub(crate) fn with_current<T>(&self, scene: usize, work: impl FnOnce() -> T) -> T {
        let before = self.current.replace(scene);
        let outcome = work();
        self.current.set(before);
        outcome
    }

    pub(crate) fn find(&self, serial: u32) -> Option<usize> {
        self.scenes.borrow().iter().position(|scene| scene.serial() == serial)
    }

    /// The lowest scene that shows.
    pub(crate) fn backmost(&self) -> usize {
        let is_overlay = |scene: usize| self.handlers(scene).is_some_and(|handlers| handlers.overlay);
        (0..=self.top_index()).rfind(|scene| !is_overlay(*scene)).unwrap_or(0)
    }

    /// None for the root, or for a scene whose module has gone.
    pub(crate) fn handlers(&self, scene: usize) -> Option<Rc<Handlers>> {
        self.registry.scene(self.get(scene).name()?)
    }

    /// The pack that answers for a scene: its own if that is a mod, or else the mod that opened it.
    pub(crate) fn account(&self, scene: usize, handlers: &Handlers) -> PackIndex {
        if handlers.pack.is_mod() {
            return handlers.pack;
        }
        self.get(scene).opener().and_then(|id| self.program.index(id)).unwrap_or(handlers.pack)
    }

    /// The same, and the game for a scene without handlers.
    pub(crate) fn owner(&self, scene: usize) -> PackIndex {
        self.handlers(scene).map_or(GAME, |handlers| self.account(scene, &handlers))
    }

    /// Seconds on a scene's own clock.
    pub(crate) fn time(&self, scene: usize) -> f64 {
        self.get(scene).clock().ticks_at_speed() / f64::from(self.program.tick_rate())
    }

    /// Real seconds for which a scene has been on top.
    pub(crate) fn age(&self, scene: usize) -> f64 {
        self.program.seconds(self.get(scene).clock().ticks())
    }

    /// That of a scene's next tick, which is 0 while it is frozen.
    pub(crate) fn speed(&self, scene: usize) -> f64 {
        let scene = self.get(scene);
        // A reload may have lowered the tick rate since the speed was set.
        if scene.clock().is_frozen() { 0.0 } else { scene.clock().speed().min(self.max_speed()) }
    }

    /// At this speed a tick is as long as a world's step can be.
    pub(crate) fn max_speed(&self) -> f64 {
        MAX_STEP * f64::from(self.program.tick_rate())
    }

    /// Moves the top scene's clock on by one tick, and gives that tick's speed.
    pub(crate) fn count_tick(&self) -> f64 {
        let top = self.top_index();
        let speed = self.speed(top);
        self.get_mut(top).clock_mut().advance(speed);
        self.ticks_at_speed.update(|ticks| ticks + speed);
        speed
    }

    pub(crate) fn ticks_at_speed(&self) -> f64 {
        self.ticks_at_speed.get()
    }

    /// None when the entity has been removed.
    pub(crate) fn entity(&self, table: &Table) -> Option<EntityHandle> {
        self.entity_numbered(entity_number(table)?)
    }

    pub(crate) fn entity_numbered(&self, number: u64) -> Option<EntityHandle> {
        let (scene, id) = self.unscoped(number)?;
        let id = EntityId(id);
        self.get(scene).world().is_alive(id).then_some(EntityHandle { scene, id })
    }

    /// The scene and the id that [`scoped`] joined, while that scene is open.
    pub(crate) fn unscoped(&self, number: u64) -> Option<(usize, u32)> {
        Some((self.find((number >> 32) as u32)?, number as u32))
    }

    /// Puts a scene on top without entering it. Without a name, it is the root.
    pub(crate) fn push(
        &self,
        name: Option<String>,
        opener: Option<String>,
        data: Table,
        received: Received,
    ) -> Result<()> {
        if name.is_some() {
            self.newest_serial.update(|serial| serial + 1);
        }
        let world = World::new(self.program.screen(), self.world_revision);
        let state = SceneState::new(self.newest_serial.get(), name, opener, received);
        self.scenes.borrow_mut().push(Scene::new(&self.vm.lua(), state, world, data)?);
        self.make_top_current();
        Ok(())
    }

    pub(crate) fn pop(&self) -> Option<Scene> {
        let scene = self.scenes.borrow_mut().pop();
        self.make_top_current();
        scene
    }

    pub(crate) fn newest_serial(&self) -> u32 {
        self.newest_serial.get()
    }

    /// The scenes' Lua tables are left empty. Widgets that were on the move stay so.
    pub(crate) fn restore(
        &self,
        newest_serial: u32,
        ticks_at_speed: f64,
        states: Vec<SceneState>,
        worlds: Vec<World>,
    ) -> Result<()> {
        let lua = self.vm.lua();
        let mut before = self.scenes.take();
        for (state, world) in states.into_iter().zip(worlds) {
            let mut scene = Scene::new(&lua, state, world, lua.create_table()?)?;
            scene.world_mut().rebind(self.program.catalog());
            if let Some(old) = before.iter_mut().find(|old| old.serial() == scene.serial()) {
                scene.take_over_from(&lua, old)?;
            }
            self.scenes.borrow_mut().push(scene);
        }
        self.newest_serial.set(newest_serial);
        self.ticks_at_speed.set(ticks_at_speed);
        self.make_top_current();
        Ok(())
    }

    /// Counts the calls into scripts that may have changed the state.
    pub(crate) fn revision(&self) -> u64 {
        self.revision.get()
    }

    pub(crate) fn next_revision(&self) {
        self.revision.update(|revision| revision + 1);
    }

    /// Gives every world what scripts have written to its entities.
    pub(crate) fn pull_entities(&self) -> Result<()> {
        // Who wrote a wrong value is not known here, so it is the game's fault until the writer is found.
        let check = |table: &Table, key: &str| match wrong_number(table, key)? {
            Some(message) => Err(self.faults.fail_for_bad_data(GAME, &message, message.clone())),
            None => Ok(()),
        };
        for scene in self.all_mut().iter_mut() {
            let (mirror, world) = scene.mirror_and_world();
            mirror.pull(world, self.revision(), check)?;
        }
        Ok(())
    }

    /// Brings the entities' tables up to date, before a script sees them.
    pub(crate) fn catch_up_entities(&self) {
        for scene in self.all_mut().iter_mut() {
            let (mirror, world) = scene.mirror_and_world();
            mirror.catch_up(world);
        }
    }

    pub(crate) fn forget_entity_lists(&self) {
        for scene in self.all_mut().iter_mut() {
            scene.mirror_mut().forget_lists();
        }
    }
}

/// One number for an entity or a timer, which are numbered within their scene. Older ones are smaller.
pub(crate) fn scoped(serial: u32, id: u64) -> u64 {
    (u64::from(serial) << 32) + id
}
